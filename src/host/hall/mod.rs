//! A tournament at a host. The event says what should be, and each tick makes the tables and the
//! connections so. A restart therefore needs no steps of its own.
//!
//! An entry of the event's log is acted on only once it is durable, like a change to a table.

mod catching_up;
mod hand_over;
mod organiser;
mod snapshot;
mod tables;
mod visitors;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
    time::Duration,
};

pub use snapshot::{EventSnapshot, LiveTable};
use yosumi_protocol::{Farewell, Fixture, GameKind, Stage, TableId};

use self::{catching_up::CatchingUp, visitors::Visitor};
use super::{
    ConnectionId, Effect, Host, Organiser, WriteId,
    shared::Shared,
    table::{GRACE, Table},
};
use crate::{
    time::Moment,
    tournament::{Change, EntrantId, Entry, Event, Pairing, Standing},
};

pub(super) struct Hall {
    /// Validated, but perhaps not yet durable.
    event: Event,
    /// As far as it is durable.
    told: Arc<Event>,
    unsynced: VecDeque<(WriteId, Vec<Entry>, Option<Organiser>)>,
    digest: Digest,
    visitors: BTreeMap<ConnectionId, Visitor>,
    fixtures: BTreeMap<Fixture, TableId>,
    /// Games that are not among the host's tables, and may come back.
    aside: BTreeMap<Fixture, Table>,
    /// The last write that the disk has confirmed.
    synced: WriteId,
    catching_up: Option<CatchingUp>,
    last_heard: Moment,
    /// The stage of `told`, and when it began.
    stage: (Stage, Moment),
    /// How long an event that runs by itself shows a round's results.
    interlude: Duration,
    shown: Option<Arc<EventSnapshot>>,
}

/// What is worked out from `told` once for each change to it.
struct Digest {
    log_length: usize,
    standings: Arc<Vec<Standing>>,
    /// The no-shows of the round before the current one.
    missed_last: BTreeSet<EntrantId>,
}

impl Digest {
    fn of(event: &Event) -> Self {
        let last = event.rounds().iter().nth_back(1).into_iter().flat_map(|round| &round.tables);
        Self {
            log_length: event.log().len(),
            standings: Arc::new(event.standings()),
            missed_last: last.flat_map(Pairing::no_shows).collect(),
        }
    }
}

impl Hall {
    fn log(&mut self, entries: Vec<Entry>, asker: Option<Organiser>, shared: &mut Shared) {
        if entries.is_empty() && asker.is_none() {
            return;
        }
        entries.iter().for_each(|entry| self.event.apply(entry));
        let write = shared.next_write();
        shared.emit(Effect::Log(write, entries.clone()));
        self.unsynced.push_back((write, entries, asker));
    }

    pub fn kind(&self) -> GameKind {
        self.event.setup().kind
    }

    pub fn heard(&mut self, now: Moment) {
        self.last_heard = now;
    }

    pub fn awaits_disk(&self) -> bool {
        !self.unsynced.is_empty()
    }

    /// An event that an organiser runs keeps its host, for its web page and for corrections.
    pub fn is_finished(&self) -> bool {
        self.told.is_over() && self.told.setup().auto_players.is_some() && self.visitors.is_empty()
    }

    pub fn is_needed(&self) -> bool {
        !self.told.is_over() || !self.visitors.is_empty()
    }
}

impl Host {
    /// From now on every `Join` is to this event. Its unfinished tables have been restored.
    pub fn run_event(&mut self, event: Event, interlude: Duration) {
        let now = self.shared.now.moment;
        let mut tables: Vec<_> = self.tables.values_mut().collect();
        tables.sort_by_key(|table| std::cmp::Reverse(table.number()));
        let mut fixtures = BTreeMap::new();
        for table in tables {
            let Some(fixture) = table.fixture() else { continue };
            // It was closed, and opened anew, just before the host went down.
            if *fixtures.entry(fixture).or_insert(table.id()) != table.id() {
                table.close(&mut self.shared);
            }
        }
        self.shared.is_event_paused = event.is_paused();
        self.require_password(event.setup().password);
        self.hall = Some(Hall {
            told: Arc::new(event.clone()),
            unsynced: VecDeque::new(),
            digest: Digest::of(&event),
            visitors: BTreeMap::new(),
            fixtures,
            aside: BTreeMap::new(),
            synced: WriteId::default(),
            catching_up: CatchingUp::of(&event),
            last_heard: Moment::default(),
            stage: (event.stage(), now),
            interlude,
            shown: None,
            event,
        });
    }

    fn with_hall<T>(&mut self, work: impl FnOnce(&mut Self, &mut Hall) -> T) -> Option<T> {
        let mut hall = self.hall.take()?;
        let outcome = work(self, &mut hall);
        self.hall = Some(hall);
        Some(outcome)
    }

    pub(super) fn log_results(&mut self) {
        self.with_hall(|host, hall| {
            host.collect_results(hall);
            host.send_event_results(&hall.event);
        });
    }

    pub(super) fn tend_hall(&mut self) {
        self.with_hall(|host, hall| {
            host.collect_results(hall);
            host.catch_up(hall);
            host.run_by_itself(hall);
            if hall.digest.log_length != hall.told.log().len() {
                hall.digest = Digest::of(&hall.told);
            }
            host.send_event_results(&hall.told);
            host.set_tables(hall);
            host.lead_visitors(hall);
            // Clients leave by themselves. One that does not must not keep the host.
            if hall.stage.0 == Stage::Over && host.shared.now.moment - hall.stage.1 > GRACE {
                host.send_away(hall, Farewell::Stopping, Visitor::has_been_told);
            }
            host.show_event(hall);
        });
    }

    fn run_by_itself(&mut self, hall: &mut Hall) {
        let ((stage, since), now) = (hall.stage, self.shared.now);
        let is_resting = matches!(stage, Stage::After(_)) && now.moment - since < hall.interlude;
        if !hall.awaits_disk()
            && !is_resting
            && !hall.awaits_news()
            && let Some(command) = hall.event.due()
            && let Ok(entries) = hall.event.decide_unasked(command, &self.games(hall), now.wall)
        {
            hall.log(entries, None, &mut self.shared);
        }
    }

    /// `sign` is -1 for a change that is undone.
    fn change_clocks(&mut self, hall: &Hall, change: &Change, sign: i64) {
        match *change {
            Change::TimeAdded { fixture, player, seconds, .. } => {
                self.add_time(hall, fixture, player, sign * i64::from(seconds));
            }
            Change::Undone(ref indices) => {
                let undone = indices.iter().filter_map(|&index| hall.told.log().get(index));
                undone.for_each(|entry| self.change_clocks(hall, &entry.change, -1));
            }
            _ => {}
        }
    }

    pub(super) fn hall_synced(&mut self, upto: WriteId) {
        self.with_hall(|host, hall| {
            hall.synced = upto;
            while let Some((_, entries, asker)) = hall.unsynced.pop_front_if(|it| it.0 <= upto) {
                for entry in &entries {
                    Arc::make_mut(&mut hall.told).apply(entry);
                    host.shared.emit(Effect::Announce(hall.told.describe(entry)));
                    host.change_clocks(hall, &entry.change, 1);
                }
                host.send_event_results(&hall.told);
                asker.into_iter().for_each(|asker| host.answer_organiser(asker, Ok(())));
                host.shared.is_event_paused = hall.told.is_paused();
                let stage = hall.told.stage();
                if stage != hall.stage.0 {
                    hall.stage = (stage, host.shared.now.moment);
                }
            }
        });
    }
}
