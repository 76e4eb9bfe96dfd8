//! Players who move at random, and now and then do everything else that a player can.

use rand::{Rng, rngs::StdRng, seq::SliceRandom};
use yosumi::unstable::{
    client::Command,
    game::blokus::{Blokus, Code},
};
use yosumi_protocol::{Action, Level, Occupant, Substitute};

use super::World;

pub fn random_move(game: &Blokus, random: &mut StdRng) -> Code {
    let mut placements = Vec::new();
    game.position().for_each_placement(game.position().turn().unwrap(), |it| placements.push(it));
    placements.choose(random).unwrap().code()
}

impl World {
    pub fn legal_move(&mut self, machine: usize) -> Action {
        let game = self.game(machine).clone();
        let code = random_move(&game, &mut self.random);
        self.machines[machine].witness.offer(&game, code);
        Action::Play(code.to_payload())
    }

    pub(super) fn let_play(&mut self, machine: usize) {
        let this = &self.machines[machine];
        let Some(model) = this.client.as_ref().map(|client| client.core.model()) else { return };
        let is_free = this.plays && !model.pending && model.ending.is_none();
        let Some(table) = model.table.as_ref().filter(|_| is_free) else { return };
        let random = &mut self.random;
        let me = table.mine().next().map(|me| me.player);
        let away = table.players.iter().find(|person| {
            matches!(person.occupant, Occupant::Human(_))
                && !person.present
                && person.substitute.is_none()
        });
        let action = if table.asks_rematch() {
            Action::AnswerRematch(this.witness.games() <= self.rematches)
        } else if !table.is_playing() || table.hold.is_some() {
            return;
        } else if table.asks_takeback() {
            Action::AnswerTakeback(random.gen_bool(0.9))
        } else if table.paused_by().is_some() {
            Action::Resume
        } else if let Some(lent) = table.players.iter().find(|person| person.lent) {
            Action::GiveBack(lent.player)
        } else if let Some(me) = me.filter(|_| random.gen_bool(self.whims)) {
            match (random.gen_range(0..20), away) {
                (0, _) => Action::Resign(me),
                (1..=3, _) => Action::Pause,
                (4..=6, _) => Action::Play("0000a0".parse::<Code>().unwrap().to_payload()),
                (7..=14, Some(away)) => {
                    Action::Substitute(away.player, Substitute::Computer(Level(1)))
                }
                _ => Action::Takeback(me),
            }
        } else if table.is_my_turn() && (table.takeback().is_none() || random.gen_bool(0.1)) {
            // Even with the link down: the move waits, and may be stale when it arrives.
            self.legal_move(machine)
        } else {
            return;
        };
        self.command(machine, Command::Act(action));
    }
}
