//! Journal first, tell second. Only this file sends a table's state to anyone.

use yosumi_protocol::{
    Hold, MoveTimes, Notice, Payload, Phase, Player, PublicKey, RequestId, Revision, RunningScore,
    SignedState, TableState, Update,
};

use super::Table;
use crate::{
    club::GameResult,
    game::Viewer,
    host::{Effect, GameToStore, SavedTable, WriteId, shared::Shared},
    keys::Checkpoint,
    record::{self, RecordFile},
    time::Moment,
};

const MAX_ENDINGS: usize = 3;

/// One revision, ready to be told once it is durable.
pub(super) struct Published {
    pub checkpoint: Checkpoint,
    /// Only for those who see more than the public does.
    private_views: Vec<(PublicKey, Payload)>,
    /// Only when the game is over.
    record: Option<RecordFile>,
    result: Option<GameResult>,
    score: RunningScore,
    times: MoveTimes,
}

/// What members are told that is not worth a journal entry.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Live {
    present: Vec<PublicKey>,
    spectators: u16,
    hold: Option<Hold>,
    running_clock: Option<Player>,
}

pub(super) fn receipt_of(state: &TableState, key: PublicKey) -> RequestId {
    state.receipts.iter().find(|(of, _)| *of == key).map(|(_, id)| *id).unwrap_or_default()
}

fn keep(of: &Checkpoint, record: RecordFile, result: Option<GameResult>) -> Effect {
    let (table, game, state) = (of.state().id, of.state().game, of.signed().clone());
    Effect::Keep(Box::new(GameToStore { table, game, record, state, result }))
}

impl Table {
    pub(super) fn commit(&mut self, shared: &mut Shared) {
        if !std::mem::take(&mut self.changed) {
            return;
        }
        self.begin_tenure(shared);
        self.state.revision = Revision(self.state.revision.0.saturating_add(1));
        self.state.view = self.game.view(Viewer::Public);
        self.publish(Checkpoint::sign(self.state.clone(), &shared.identity), shared);
    }

    /// `checkpoint` is of the game as it stands.
    pub(super) fn publish(&mut self, checkpoint: Checkpoint, shared: &mut Shared) {
        self.keep_score();
        let state = checkpoint.state();
        let saved = self.saved(checkpoint.signed().clone(), shared.now.moment);
        let private_views = self.humans().filter_map(|(_, key)| {
            let theirs: Vec<Player> = self.players_of(key).collect();
            Some((key, self.game.has_secrets().then(|| self.game.view(Viewer::Players(&theirs)))?))
        });
        let is_over = matches!(state.phase, Phase::Over { .. });
        let times = self.move_times();
        let published = Published {
            private_views: private_views.collect(),
            record: is_over.then(|| record::with_times(state, &times)).flatten(),
            result: is_over.then(|| GameResult::of(state, &*self.game)).flatten(),
            score: self.night.score.clone(),
            times,
            checkpoint,
        };
        self.unsynced.push_back((shared.journal(self.state.id, Some(saved)), published));
    }

    pub(super) fn saved(&mut self, state: SignedState, now: Moment) -> SavedTable {
        SavedTable {
            state,
            hidden: self.game.has_secrets().then(|| self.game.view(Viewer::Journal)),
            password: self.password,
            mandate: self.mandate(),
            superseded: self.superseded,
            clocks: self.clock_log(now),
            score: self.night.score.clone(),
        }
    }

    pub fn synced(&mut self, upto: WriteId, shared: &mut Shared) {
        while self.unsynced.front().is_some_and(|(write, _)| *write <= upto) {
            let Some((_, published)) = self.unsynced.pop_front() else { break };
            let earlier = self.told.as_ref().and_then(|told| told.record.as_ref());
            if let Some(record) = published.record.clone().filter(|_| earlier.is_none()) {
                shared.emit(keep(&published.checkpoint, record, published.result.clone()));
            }
            let game = published.checkpoint.state().game;
            let before = self.told.replace(published);
            self.endings.extend(before.filter(|it| it.checkpoint.state().game != game));
            if self.endings.len() > MAX_ENDINGS {
                self.endings.pop_front();
            }
            self.members.iter_mut().for_each(|member| member.is_behind = true);
        }
    }

    /// Whether everyone has been told the position as it stands.
    pub(super) fn position_is_told(&self) -> bool {
        let told = self.told.as_ref().map(|told| told.checkpoint.state());
        told.is_some_and(|told| told.revision >= self.state.moved_at)
    }

    pub(super) fn told_record(&self) -> Option<&RecordFile> {
        self.told.as_ref()?.record.as_ref()
    }

    /// Asks for the record so far. Returns whether there is one.
    pub(super) fn keep_record_so_far(&self, shared: &mut Shared) -> bool {
        let Some(told) = &self.told else { return false };
        let state = told.checkpoint.state();
        // A game that is given up is void, which frees what was staked on it.
        let result = if self.lifetime.is_closed() {
            GameResult::of(&self.state, &*self.game)
        } else {
            told.result.clone()
        };
        let record = record::with_times(state, &told.times);
        record.map(|it| shared.emit(keep(&told.checkpoint, it, result))).is_some()
    }

    pub(super) fn hold(&self, shared: &Shared) -> Option<Hold> {
        self.host_hold(shared).or_else(|| self.supply_hold())
    }

    /// Whether the host can change nothing here for now.
    pub(super) fn is_held_up(&self, shared: &Shared) -> bool {
        self.host_hold(shared).is_some() || self.lifetime.is_closed()
    }

    fn host_hold(&self, shared: &Shared) -> Option<Hold> {
        let gathering = self.is_gathering().then_some(Hold::Gathering);
        let disk = shared.disk_trouble.clone().map(Hold::Disk);
        let room = (shared.is_event_paused && self.is_playing()).then_some(Hold::Room);
        disk.or(self.superseded.then_some(Hold::Superseded)).or(gathering).or(room)
    }

    pub(super) fn tell(&mut self, shared: &mut Shared) {
        let Some(told) = &self.told else { return };
        // The state that is on its way will carry the rest of the news with it.
        if !self.unsynced.is_empty() && shared.disk_trouble.is_none() {
            return;
        }
        let keys = self.members.iter().map(|member| member.key);
        let present: Vec<PublicKey> = keys.filter(|&key| self.has_seat_for(key)).collect();
        let running_clock = self.running_clock(shared.now.moment);
        let live = Live {
            spectators: (self.members.len() - present.len()) as u16,
            present,
            hold: self.hold(shared),
            running_clock: running_clock.map(|(player, _)| player),
        };
        let has_night = self.allows_night();
        for member in &mut self.members {
            if has_night && member.is_person && member.told_score.as_ref() != Some(&told.score) {
                member.told_score = Some(told.score.clone());
                shared.send(member.connection, Notice::RunningScore(told.score.clone()));
            }
            let news = std::mem::take(&mut member.is_behind) || live != self.told_live;
            if !news || told.checkpoint.state().revision < member.seated_at {
                continue;
            }
            let last_seen = member.last_seen.take();
            let missed =
                self.endings.iter().find(|it| Some(it.checkpoint.state().game) == last_seen);
            for published in missed.into_iter().chain([told]) {
                if let Some(times) = member.news_of(&published.times) {
                    shared.send(member.connection, times);
                }
                let private = published.private_views.iter().find(|(key, _)| *key == member.key);
                let update = Update {
                    state: published.checkpoint.signed().clone(),
                    private_view: private.map(|(_, view)| view.clone()),
                    receipt: receipt_of(published.checkpoint.state(), member.key),
                    is_owner: member.owns(&self.state),
                    present: live.present.clone(),
                    spectators: live.spectators,
                    hold: live.hold.clone(),
                    running_clock: running_clock.filter(|_| published.record.is_none()),
                    record: published.record.as_ref().map(|file| file.text.clone()),
                };
                shared.send(member.connection, Notice::Update(Box::new(update)));
            }
        }
        self.told_live = live;
    }
}
