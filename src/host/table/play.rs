//! The game itself: moves, pauses, exits and takebacks.

use std::time::Duration;

use rand::Rng;
use yosumi_protocol::{
    Name, Occupant, OutReason, Payload, Phase, Player, PublicKey, Refusal, Revision, Takeback,
};

use super::Table;
use crate::{
    clock_log::ClockLog,
    game::{Task, Viewer},
    host::{Effect, Question, shared::Shared},
    permissions::{self, asked_for_takeback, may_go_out, require},
    time::from_ms,
};

const TIME_TO_ANSWER: Duration = Duration::from_secs(60);

impl Table {
    pub(super) fn begin_game(&mut self, shared: &mut Shared) {
        tracing::info!(table = self.number, game = %self.state.game, "game begins");
        shared.count_game();
        self.reset_clock(ClockLog::default());
        self.seed = shared.game_random.r#gen();
        (self.state.started, self.state.first_ply) = (Some(shared.now.wall), self.game.next_ply());
        self.set_phase(Phase::Playing { paused_by: None, takeback: None });
        self.position_changed(shared);
        self.began_at = self.state.moved_at;
    }

    pub(super) fn require_playing(&self) -> Result<(), Refusal> {
        permissions::require_playing(&self.state)
    }

    /// The player who is to move, if they may do so now.
    pub(super) fn free_to_move(&self, shared: &Shared) -> Option<Player> {
        let running = matches!(self.state.phase, Phase::Playing { paused_by: None, .. });
        let free = running && self.hold(shared).is_none() && !self.lifetime.is_closed();
        self.game.to_act().filter(|_| free && self.position_is_told())
    }

    /// For the player on turn, who must have been able to see the position.
    pub(super) fn play_turn(
        &mut self,
        action: &Payload,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        require(self.position_is_told(), Refusal::Stale)?;
        self.play(self.game.to_act().ok_or(Refusal::NotYourTurn)?, action, shared)
    }

    fn play(
        &mut self,
        mover: Player,
        action: &Payload,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let ply = self.game.next_ply();
        self.game.act(action)?;
        let used_ms = self.time_spent(mover, ply, shared.now.moment);
        self.position_changed(shared);
        let increment = self.state.options.clock.map_or(0, |clock| clock.increment_ms);
        let time_left = &mut self.player_mut(mover).time_left_ms;
        *time_left = time_left.saturating_add(increment);
        let left_ms = self.state.options.clock.map(|_| self.player(mover).time_left_ms);
        self.note_time(used_ms, left_ms);
        Ok(())
    }

    pub(super) fn position_changed(&mut self, shared: &mut Shared) {
        self.waiting_since = shared.now.moment;
        self.end_turn(shared.now.moment);
        self.drop_takeback();
        self.mark_moved();
        if self.game.is_over() {
            self.end_game(shared);
        }
    }

    /// Pauses in someone's name, or resumes.
    pub(super) fn pause(&mut self, by: Option<Name>) {
        if let Phase::Playing { paused_by, .. } = &mut self.state.phase {
            *paused_by = by;
        }
    }

    pub(super) fn put_out(
        &mut self,
        player: Player,
        reason: OutReason,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        may_go_out(&self.state, &*self.game, player)?;
        tracing::info!(table = self.number, player = player.0, ?reason, "player is out");
        self.game.retire(player, reason);
        self.position_changed(shared);
        Ok(())
    }

    fn takeback_mut(&mut self) -> Option<&mut Option<Takeback>> {
        match &mut self.state.phase {
            Phase::Playing { takeback, .. } => Some(takeback),
            _ => None,
        }
    }

    pub(super) fn drop_takeback(&mut self) {
        self.takeback_mut().map(Option::take);
    }

    pub(super) fn propose_takeback(&mut self, by: Player, shared: &mut Shared) {
        let (ply, awaited) =
            (self.game.takeback_ply(by), asked_for_takeback(&self.state, &*self.game, by));
        if let Some(open) = self.takeback_mut() {
            *open = ply.map(|ply| Takeback { by, ply, awaited });
        }
        self.takeback_since = shared.now.moment;
        self.take_back_if_agreed(shared);
    }

    pub(super) fn answer_takeback(&mut self, key: PublicKey, agreed: bool, shared: &mut Shared) {
        let theirs: Vec<Player> = self.players_of(key).collect();
        match self.takeback_mut() {
            Some(Some(open)) if agreed => {
                open.awaited.retain(|player| !theirs.contains(player));
                self.take_back_if_agreed(shared);
            }
            _ => self.drop_takeback(),
        }
    }

    /// Silence is a no, so that the proposer is not left waiting.
    pub(super) fn expire_takeback(&mut self, shared: &Shared) {
        if self.hold(shared).is_some() {
            self.takeback_since = shared.now.moment;
        } else if shared.now.moment - self.takeback_since > TIME_TO_ANSWER {
            self.changed |= self.takeback_mut().and_then(Option::take).is_some();
        }
    }

    fn take_back_if_agreed(&mut self, shared: &mut Shared) {
        let open = self.takeback_mut();
        let Some(agreed) = open.and_then(|it| it.take_if(|it| it.awaited.is_empty())) else {
            return;
        };
        self.take_back_clocks(agreed.ply, shared.now.moment);
        self.game.take_back(agreed.ply);
        self.state.stand_ins.retain(|note| note.from_ply < agreed.ply);
        self.players().for_each(|player| self.note_stand_in(player));
        self.position_changed(shared);
    }

    /// Keeps exactly one question open while a computer is to move, and none otherwise.
    pub(super) fn prompt_computer(&mut self, shared: &mut Shared) {
        let due = self.free_to_move(shared).and_then(|player| match self.player(player).mover() {
            Occupant::Computer(level) => Some((player, level)),
            _ => None,
        });
        let position = due.map(|_| self.state.moved_at);
        if std::mem::replace(&mut self.thinking, position) == position {
            return;
        }
        let Some((player, level)) = due else {
            return shared.emit(Effect::StopThinking(self.state.id));
        };
        let task = Task {
            kind: self.state.kind,
            view: self.game.view(Viewer::Players(&[player])),
            level,
            seed: self.seed.wrapping_add(self.game.next_ply().into()),
            clock: (self.state.options.clock).map(|clock| {
                (from_ms(self.player(player).time_left_ms), from_ms(clock.increment_ms))
            }),
        };
        let question = Question { table: self.state.id, position: self.state.moved_at };
        shared.emit(Effect::Think(question, task));
    }

    pub fn thought(&mut self, position: Revision, action: Option<Payload>, shared: &mut Shared) {
        if self.thinking.take_if(|asked| *asked == position).is_none() {
            return;
        }
        let Some(mover) = self.game.to_act() else { return };
        if action.is_none_or(|action| self.play(mover, &action, shared).is_err()) {
            // A computer that cannot find a legal move must not hang the game.
            let _ = self.put_out(mover, OutReason::Forfeit, shared);
        }
    }
}
