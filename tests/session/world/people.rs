//! Players who move at random, and now and then do everything else that a player can.

use rand::{Rng, rngs::StdRng, seq::SliceRandom};
use yosumi::unstable::{
    client::{Command, Shown},
    game::{
        blokus::Code,
        hexaflip::{self, Cell, HexaFlip, Stage, hand_payload, hand_size, trophy_payload},
    },
};
use yosumi_protocol::{Action, Level, Occupant, Payload, Player, Substitute};

use super::World;

fn random_choice(game: &HexaFlip, me: Player, random: &mut StdRng) -> Payload {
    if game.stage() == Stage::Trophy {
        return trophy_payload(*game.trophy_choices().choose(random).unwrap());
    }
    let collection = game.collection(me).unwrap();
    let tiles = collection.best(collection.size());
    hand_payload(&Vec::from_iter(tiles.choose_multiple(random, hand_size(me)).copied()))
}

impl World {
    pub(super) fn random_move(&mut self, machine: usize, game: &Shown) -> Payload {
        match game {
            Shown::Blokus(game) => {
                let (position, mut placements) = (game.position(), Vec::new());
                position.for_each_placement(position.turn().unwrap(), |it| placements.push(it));
                let code = placements.choose(&mut self.random).unwrap().code();
                self.machines[machine].witness.offer(game, code);
                code.to_payload()
            }
            Shown::HexaFlip(game) => {
                let cells =
                    (1..=25).filter_map(Cell::new).filter(|&it| game.board().get(it).is_none());
                let cell = *Vec::from_iter(cells).choose(&mut self.random).unwrap();
                let tile =
                    *game.hand(game.board().mover()).unwrap().choose(&mut self.random).unwrap();
                hexaflip::Move { cell, values: tile.values() }.to_payload()
            }
        }
    }

    pub fn legal_move(&mut self, machine: usize) -> Action {
        let game = self.table(machine).game.clone();
        Action::Play(self.random_move(machine, &game))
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
        } else if let (Some(me), Shown::HexaFlip(game)) = (table.my_choice(), &table.game) {
            Action::Choose(me, random_choice(game, me, random))
        } else if table.options.fixture.is_some() && !table.is_my_turn() {
            return;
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
