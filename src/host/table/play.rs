//! The game itself: moves, pauses, exits and takebacks.

use std::time::Duration;

use rand::Rng;
use yosumi_protocol::{
    Name, Occupant, OutReason, Payload, Phase, Player, PublicKey, Refusal, Revision, Takeback,
};

use super::{Table, actions::require};
use crate::{
    bot::Task,
    clock_log::ClockLog,
    game::Viewer,
    host::{Effect, Question, shared::Shared},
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
        match self.state.phase {
            Phase::Lobby => Err(Refusal::NotStarted),
            Phase::Playing { .. } => Ok(()),
            Phase::Over { .. } => Err(Refusal::GameOver),
        }
    }

    /// The player who is to move, if they may do so now.
    pub(super) fn free_to_move(&self, shared: &Shared) -> Option<Player> {
        let running = matches!(self.state.phase, Phase::Playing { paused_by: None, .. });
        let free = running && self.hold(shared).is_none() && !self.lifetime.is_closed();
        self.game.to_act().filter(|_| free && self.position_is_told())
    }

    pub(super) fn play_for(
        &mut self,
        key: PublicKey,
        action: &Payload,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        self.require_playing()?;
        let mover = self.players_of(key).find(|&player| self.game.to_act() == Some(player));
        let mover = mover.ok_or(Refusal::NotYourTurn)?;
        require(self.position_is_told(), Refusal::Stale)?;
        require(self.free_to_move(shared).is_some(), Refusal::Paused)?;
        self.play(mover, action, shared)
    }

    fn play(
        &mut self,
        mover: Player,
        action: &Payload,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        self.game.act(action)?;
        self.position_changed(shared);
        let increment = self.state.options.clock.map_or(0, |clock| clock.increment_ms);
        let time_left = &mut self.player_mut(mover).time_left_ms;
        *time_left = time_left.saturating_add(increment);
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
    pub(super) fn pause(&mut self, by: Option<Name>) -> Result<(), Refusal> {
        self.require_playing()?;
        if let Phase::Playing { paused_by, .. } = &mut self.state.phase {
            let already = if by.is_some() { Refusal::Paused } else { Refusal::NotPaused };
            require(paused_by.is_some() != by.is_some(), already)?;
            *paused_by = by;
        }
        Ok(())
    }

    pub(super) fn resign(&mut self, player: Player, shared: &mut Shared) -> Result<(), Refusal> {
        self.put_out(player, OutReason::Resigned, shared)
    }

    pub(super) fn put_out(
        &mut self,
        player: Player,
        reason: OutReason,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        self.require_playing()?;
        require(!self.game.is_decided(), Refusal::GameOver)?;
        require(!self.game.is_out(player), Refusal::AlreadyOut)?;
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

    /// Computers, those who are out, and those at the proposer's own machine are not asked.
    pub(super) fn propose_takeback(
        &mut self,
        by: Player,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        self.require_playing()?;
        require(!self.game.is_out(by), Refusal::AlreadyOut)?;
        let ply = self.game.takeback_ply(by).ok_or(Refusal::NothingToTakeBack)?;
        let proposer = self.player(by).mover();
        let others = self.humans().filter(|&(_, key)| Occupant::Human(key) != proposer);
        let awaited: Vec<Player> =
            others.map(|(player, _)| player).filter(|&it| !self.game.is_out(it)).collect();
        require(awaited.iter().all(|&player| self.is_present(player)), Refusal::PlayerAway)?;
        let open = self.takeback_mut().filter(|open| open.is_none()).ok_or(Refusal::Busy)?;
        *open = Some(Takeback { by, ply, awaited });
        self.takeback_since = shared.now.moment;
        self.take_back_if_agreed(shared);
        Ok(())
    }

    pub(super) fn answer_takeback(
        &mut self,
        key: PublicKey,
        agreed: bool,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let theirs: Vec<Player> = self.players_of(key).collect();
        let open = self.takeback_mut().and_then(Option::as_mut).ok_or(Refusal::NothingToAnswer)?;
        let is_asked = open.awaited.iter().any(|player| theirs.contains(player));
        let withdraws = !agreed && theirs.contains(&open.by);
        require(is_asked || withdraws, Refusal::NothingToAnswer)?;
        open.awaited.retain(|player| !theirs.contains(player));
        if agreed {
            self.take_back_if_agreed(shared)
        } else {
            self.drop_takeback()
        }
        Ok(())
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
