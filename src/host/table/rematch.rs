//! The end of a game, and the vote on another.

use rand::Rng;
use yosumi_protocol::{GameId, Occupant, Phase, Player, PublicKey, Refusal, Rematch};

use super::Table;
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

    pub(super) fn answer_rematch(&mut self, key: PublicKey, agreed: bool) -> Result<(), Refusal> {
        let mut awaited =
            self.state.phase.rematch_awaits().ok_or(Refusal::NothingToAnswer)?.to_vec();
        let theirs: Vec<Player> = self.players_of(key).collect();
        awaited.retain(|player| !theirs.contains(player));
        self.set_rematch(if agreed {
            Rematch::Offered { awaited }
        } else {
            Rematch::DeclinedBy(theirs[0])
        });
        Ok(())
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
        if let Some(gone) = self.players().find(is_gone) {
            self.set_rematch(Rematch::DeclinedBy(gone));
        } else if !shared.may_start_game() {
            self.set_rematch(Rematch::NotOffered);
        } else if awaited.is_empty() && self.lifetime.has_record() {
            // The rematch takes the last game's place in the journal, hence the wait for its record.
            self.begin_rematch(shared);
        }
    }

    fn begin_rematch(&mut self, shared: &mut Shared) {
        self.game = self.game.rematch();
        self.state.kind = self.game.kind();
        self.state.game = GameId(shared.secret_random.r#gen());
        self.state.players.rotate_left(1);
        self.state.stand_ins.clear();
        let time = self.state.options.clock.map_or(0, |clock| clock.initial_ms);
        for player in self.players() {
            self.player_mut(player).time_left_ms = time;
            self.note_stand_in(player);
        }
        self.lifetime.await_record();
        self.begin_game(shared);
    }
}
