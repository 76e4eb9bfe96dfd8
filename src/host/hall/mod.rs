//! A tournament at a host. The event says what should be, and each tick makes the tables and the
//! connections so. A restart therefore needs no steps of its own.
//!
//! An entry of the event's log is acted on only once it is durable, like a change to a table.

mod organiser;
mod room;
mod tables;
mod visitors;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use yosumi_protocol::{Farewell, Fixture, Stage, TableId};

use self::visitors::Visitor;
use super::{ConnectionId, Effect, Host, Organiser, WriteId, shared::Shared, table::GRACE};
use crate::{
    time::Moment,
    tournament::{Change, EntrantId, Entry, Event, Pairing, Standing},
};
pub use room::{LiveTable, Room};

pub(super) struct Hall {
    /// Validated, but perhaps not yet durable.
    event: Event,
    /// As far as it is durable.
    told: Arc<Event>,
    unsynced: VecDeque<(WriteId, Vec<Entry>, Option<Organiser>)>,
    digest: Digest,
    visitors: BTreeMap<ConnectionId, Visitor>,
    fixtures: BTreeMap<Fixture, TableId>,
    last_heard: Moment,
    /// The stage of `told`, and when it began.
    stage: (Stage, Moment),
    /// How long an event that runs by itself shows a round's results.
    interlude: Duration,
    shown: Option<Arc<Room>>,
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

    fn run_by_itself(&mut self, shared: &mut Shared) {
        let (stage, since) = self.stage;
        let is_resting =
            matches!(stage, Stage::After(_)) && shared.now.moment - since < self.interlude;
        if !self.awaits_disk()
            && !is_resting
            && let Some(Ok(entries)) =
                self.event.due().map(|it| self.event.decide(it, shared.now.wall))
        {
            self.log(entries, None, shared);
        }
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
        self.shared.is_room_paused = event.is_paused();
        self.hall = Some(Hall {
            told: Arc::new(event.clone()),
            unsynced: VecDeque::new(),
            digest: Digest::of(&event),
            visitors: BTreeMap::new(),
            fixtures,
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
        self.with_hall(Self::collect_results);
    }

    pub(super) fn tend_hall(&mut self) {
        self.with_hall(|host, hall| {
            host.collect_results(hall);
            hall.run_by_itself(&mut host.shared);
            if hall.digest.log_length != hall.told.log().len() {
                hall.digest = Digest::of(&hall.told);
            }
            host.set_tables(hall);
            host.lead_visitors(hall);
            // Clients leave by themselves. One that does not must not keep the host.
            if hall.stage.0 == Stage::Over && host.shared.now.moment - hall.stage.1 > GRACE {
                host.send_away(hall, Farewell::Stopping, Visitor::has_been_told);
            }
            host.show_room(hall);
        });
    }

    pub(super) fn hall_synced(&mut self, upto: WriteId) {
        self.with_hall(|host, hall| {
            while let Some((_, entries, asker)) = hall.unsynced.pop_front_if(|it| it.0 <= upto) {
                for entry in &entries {
                    Arc::make_mut(&mut hall.told).apply(entry);
                    host.shared.emit(Effect::Announce(hall.told.describe(entry)));
                    if let Change::TimeAdded { fixture, player, seconds, .. } = entry.change {
                        host.add_time(hall, fixture, player, Duration::from_secs(seconds.into()));
                    }
                }
                asker.into_iter().for_each(|asker| host.answer_organiser(asker, Ok(())));
                host.shared.is_room_paused = hall.told.is_paused();
                let stage = hall.told.stage();
                if stage != hall.stage.0 {
                    hall.stage = (stage, host.shared.now.moment);
                }
            }
        });
    }
}
