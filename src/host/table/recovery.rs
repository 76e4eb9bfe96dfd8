//! Bringing a table back, after a restart or on another machine.
//!
//! A restored table goes on telling the checkpoint that it was restored from, under the old
//! signature. Until its first change it can therefore still give way to a newer one that a
//! returning player brings.

use std::time::Duration;

use yosumi_protocol::{Mandate, MoveTimes, Payload, Phase, Tenure};

use super::Table;
use crate::{
    game::{self, Game},
    host::{SavedTable, shared::Shared},
    keys::{Checkpoint, Relation},
    record::{
        Record,
        merge::{CatchUp, catch_up},
    },
    time::Moment,
};

/// How long a table that nobody is running waits for every player.
const UNATTENDED_WAIT: Duration = Duration::from_secs(60);
const WAIT_FOR_BYSTANDERS: Duration = Duration::from_secs(15);
/// A client that has missed more changes of host than this is asked before it goes on.
const MAX_TENURES: usize = 16;

/// Whether a saved table is known to be the newest there is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Recovery {
    /// From this host's intact journal. Play goes on once anyone is back.
    Whole,
    /// From a damaged journal or a player's copy. Play waits for every player.
    Doubtful,
}

pub(super) struct Restored {
    from: Checkpoint,
    mandate: Option<Mandate>,
    /// Set while play waits.
    gathering: Option<(Recovery, Moment)>,
    /// The file that the game is continued from, which may be further on than any signed state.
    record: Option<Record>,
}

/// The game of a checkpoint, if the two are consistent. They may come from a peer.
fn game_of(checkpoint: &Checkpoint, hidden: Option<&Payload>) -> Option<Box<dyn Game>> {
    let state = checkpoint.state();
    let game = game::restore(state.kind, hidden.unwrap_or(&state.view))?;
    let is_over = matches!(state.phase, Phase::Over { .. });
    let fits = state.players.len() == usize::from(game.player_count())
        && is_over == game.is_over()
        && state.moved_at <= state.revision;
    fits.then_some(game)
}

impl Table {
    pub fn restore(
        saved: SavedTable,
        recovery: Recovery,
        number: u64,
        shared: &mut Shared,
    ) -> Option<Self> {
        let from = Checkpoint::open(saved.state)?;
        let game = game_of(&from, saved.hidden.as_ref())?;
        let is_own = from.signer() == shared.identity.public();
        let gathering =
            Some((if is_own { recovery } else { Recovery::Doubtful }, shared.now.moment));
        let mut table = Self::new(number, from.state().clone(), game, saved.password, shared);
        if table.state.started.is_some() {
            shared.count_game();
        }
        (table.superseded, table.night.score) = (saved.superseded, saved.score);
        table.times.clone_from(&saved.clocks.times);
        table.reset_clock(saved.clocks);
        table.begin_outage(shared.now.moment);
        table
            .start_from(Restored { from, mandate: saved.mandate, gathering, record: None }, shared);
        Some(table)
    }

    fn start_from(&mut self, restored: Restored, shared: &mut Shared) {
        let checkpoint = restored.from.clone();
        self.state = checkpoint.state().clone();
        if checkpoint.signer() != shared.identity.public() {
            self.state.owner = restored.mandate.map(|mandate| mandate.by);
        }
        self.restored = Some(restored);
        self.publish(checkpoint, shared);
    }

    /// Looks at a returning client's newest checkpoint, and the times that they have with it.
    pub(super) fn consider(&mut self, theirs: Checkpoint, times: MoveTimes, shared: &mut Shared) {
        // Only its own host can have a later state of such a table.
        let can_move = self.fixture().is_none() && !self.game.has_secrets();
        let newest = self.unsynced.back().map(|(_, published)| published).or(self.told.as_ref());
        let Some(ours) = newest.map(|newest| &newest.checkpoint) else { return };
        let relation = ours.relation(&theirs);
        if matches!(relation, Relation::Same | Relation::Older) || !ours.vouches_for(&theirs) {
            return;
        }
        let is_known_host = ours.state().hosts.iter().any(|tenure| tenure.host == theirs.signer());
        let is_successor = ours.signer() != shared.identity.public();
        if !is_known_host && !is_successor {
            // One player's word must not stop a table that most of the others are still at.
            let present = self.humans().filter(|&(_, key)| self.is_connected(key)).count();
            if can_move
                && self.is_playing()
                && !self.superseded
                && 2 * present <= self.humans().count()
            {
                self.superseded = true;
                // The same revision again, so that a restart does not forget this.
                self.publish(ours.clone(), shared);
            }
        } else if relation == Relation::Newer
            && let Some(game) = game_of(&theirs, None)
            && let Some(restored) = self.restored.take()
        {
            self.game = game;
            if !times.moves.is_empty() {
                self.times = times;
            }
            self.forget_turn();
            self.lifetime.await_record();
            self.start_from(Restored { from: theirs, ..restored }, shared);
        }
    }

    pub(super) fn is_gathering(&self) -> bool {
        self.is_playing() && self.restored.as_ref().is_some_and(|it| it.gathering.is_some())
    }

    /// Ends the wait, if it is time to.
    pub(super) fn gather(&mut self, now: Moment) {
        let Some(Restored { from, gathering: Some((recovery, since)), .. }) = &self.restored else {
            return;
        };
        // The old host's own player went down with it.
        let lost = from.state().owner.filter(|&owner| Some(owner) != self.state.owner);
        let is_back = |key| {
            self.is_connected(*self.handed_over.get(&key).unwrap_or(&key)) || Some(key) == lost
        };
        // Those who are out, or have a stand-in, may hold newer moves too, but may be long gone.
        let all_back = self.humans().all(|(player, key)| is_back(key) || self.game.is_out(player))
            && (self.keys().all(is_back) || now - *since > WAIT_FOR_BYSTANDERS);
        // A table that started by itself is run by a script, which cannot say "go on".
        let is_unattended = !self.has_owner_present() || self.state.options.starts_when_full;
        let enough = match recovery {
            Recovery::Whole => {
                self.has_remote_member() || self.humans().all(|(_, key)| is_back(key))
            }
            Recovery::Doubtful => is_unattended && now - *since > UNATTENDED_WAIT,
        };
        if all_back || enough {
            self.stop_gathering();
        }
    }

    /// For a table that must go on even if none of its players is back, unless moves may be lost.
    pub(super) fn stop_gathering_after(&mut self, wait: Duration, now: Moment) {
        if let Some(Restored { gathering: Some((Recovery::Whole, since)), .. }) = self.restored
            && now - since > wait
        {
            self.stop_gathering();
        }
    }

    pub fn catch_up_with(&mut self, record: Record) {
        if let Some(restored) = &mut self.restored {
            restored.record = Some(record);
        }
    }

    fn stop_gathering(&mut self) {
        let Some(restored) = &mut self.restored else { return };
        restored.gathering = None;
        // Only now, since this change shuts out the states that players may bring.
        if let Some(record) = restored.record.take()
            && let CatchUp::To(view) = catch_up(&self.state, &record)
            && let Some(game) = game::restore(self.state.kind, &view)
            && self.is_playing()
        {
            let placements = std::mem::replace(&mut self.game, game).placements_made();
            self.take_times(&record, placements);
            self.forget_turn();
            self.drop_takeback();
            self.mark_moved();
        }
    }

    /// Goes on here, whoever is missing.
    pub(super) fn lift_hold(&mut self) {
        self.superseded = false;
        self.stop_gathering();
    }

    /// This host's right to the table, if it had it from another.
    pub fn mandate(&self) -> Option<Mandate> {
        match &self.restored {
            Some(restored) => restored.mandate,
            None => self.state.hosts.last()?.mandate,
        }
    }

    /// Called before each change is signed. The first after a restore begins this host's tenure.
    pub(super) fn begin_tenure(&mut self, shared: &Shared) {
        let Some(Restored { mandate, .. }) = self.restored.take() else { return };
        let hosts = &mut self.state.hosts;
        hosts.push(Tenure { host: shared.identity.public(), after: self.state.revision, mandate });
        hosts.drain(..hosts.len().saturating_sub(MAX_TENURES));
    }
}
