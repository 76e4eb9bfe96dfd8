//! The end of a game, and the vote on another.

use rand::Rng;
use yosumi_protocol::{Farewell, GameId, Occupant, Phase, Player, PublicKey, Rematch};

use super::{Departure, Table};
use crate::host::shared::Shared;

impl Table {
    pub(super) fn end_game(&mut self, shared: &mut Shared) {
        let awaited: Vec<Player> = self.humans().map(|(player, _)| player).collect();
        let rematch = match shared.may_start_game()
            && !awaited.is_empty()
            && self.state.options.fixture.is_none()
        {
            true => Rematch::Offered { awaited },
            false => Rematch::NotOffered,
        };
        self.set_phase(Phase::Over { ended: shared.now.wall, rematch });
    }

    fn set_rematch(&mut self, outcome: Rematch) {
        if let Phase::Over { ended, .. } = self.state.phase {
            self.set_phase(Phase::Over { ended, rematch: outcome });
        }
    }

    pub(super) fn answer_rematch(&mut self, key: PublicKey, agreed: bool, shared: &mut Shared) {
        let theirs: Vec<Player> = self.players_of(key).collect();
        if agreed {
            self.agree_to_rematch(key);
        } else if self.goes_on_without(&theirs) {
            self.lifetime.departed(key, Departure::Left, shared.now.moment);
            self.lifetime.left_with_record(key);
            self.dismiss(key, Farewell::Removed, shared);
        } else {
            self.set_rematch(Rematch::DeclinedBy(theirs[0]));
        }
    }

    pub(super) fn agree_to_rematch(&mut self, key: PublicKey) {
        let mut awaited = self.state.phase.rematch_awaits().unwrap_or_default().to_vec();
        awaited.retain(|&player| self.player(player).mover() != Occupant::Human(key));
        self.set_rematch(Rematch::Offered { awaited });
    }

    pub(super) fn advance_rematch(&mut self, shared: &mut Shared) {
        let Some(awaited) = self.state.phase.rematch_awaits() else { return };
        let is_gone = |&player: &Player| match self.player(player).mover() {
            Occupant::Human(key) => {
                !self.is_connected(key)
                    && (self.lifetime.has_left(key)
                        || !self.lifetime.expects_return(shared.now.moment))
            }
            _ => !self.is_present(player),
        };
        let gone: Vec<Player> = self.players().filter(is_gone).collect();
        let is_settled = |player: &Player| {
            gone.contains(player) || self.night.wants_lobby && self.can_be_led_to_lobby(*player)
        };
        if let Some(&first) = gone.first().filter(|_| !self.goes_on_without(&gone)) {
            self.set_rematch(Rematch::DeclinedBy(first));
        } else if !shared.may_start_game() {
            self.set_rematch(Rematch::NotOffered);
        } else if awaited.iter().all(is_settled) && self.lifetime.has_record() {
            // The next game takes the last one's place in the journal, hence the wait for its record.
            match std::mem::take(&mut self.night.wants_lobby) || !gone.is_empty() {
                true => self.return_to_lobby(shared),
                false => self.begin_rematch(shared),
            }
        }
    }

    fn begin_rematch(&mut self, shared: &mut Shared) {
        self.game = self.game.rematch();
        self.state.kind = self.game.kind();
        self.state.game = GameId(shared.secret_random.r#gen());
        self.state.players.rotate_left(1);
        self.state.stand_ins.clear();
        self.wind_clocks();
        self.players().for_each(|player| self.note_stand_in(player));
        self.lifetime.await_record();
        self.begin_game(shared);
    }
}
