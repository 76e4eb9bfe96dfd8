//! How an entry changes an event.

use std::collections::BTreeSet;

use yosumi_protocol::{Account, Fixture, Player, PublicKey};

use super::{
    Change, Entrant, EntrantId, Entry, Event, Format, Pairing, Round, Seating, Setup, seating,
};
use crate::name::name_key;

impl Event {
    /// An entry that does not [fit](Self::fits) changes nothing.
    pub fn apply(&mut self, entry: &Entry) {
        if self.fits(entry) {
            self.change(&entry.change);
            self.log.push(entry.clone());
        }
    }

    /// Whether all that the entry names is there. One from a file may be anything.
    pub fn fits(&self, entry: &Entry) -> bool {
        let known = |id: &EntrantId| id.index() < self.entrants.len();
        match &entry.change {
            Change::Entered { name, .. } => self.entrant_named(name).is_none(),
            Change::Bound { entrant: id, .. }
            | Change::TimeAdded { entrant: id, .. }
            | Change::Unbound(id)
            | Change::Withdrawn(id)
            | Change::Reinstated(id)
            | Change::Absent(id) => known(id),
            Change::Renamed(renaming) => self.can_rename(renaming),
            Change::Seated(seating) => self.can_seat(seating),
            Change::Exchanged(a, b) => known(a) && known(b) && self.shown_round().is_some(),
            Change::Started(number) => self.shown_round().is_some_and(|it| it.number == *number),
            Change::OnBoard { fixture, .. }
            | Change::Reopened(fixture)
            | Change::Missed(fixture) => self.pairing(*fixture).is_some(),
            Change::Undone(indices) => self.without(indices).is_some(),
            Change::Reported { fixture, result } | Change::Ruled { fixture, result, .. } => {
                self.has_started(fixture.round)
                    && self.pairing(*fixture).is_some_and(|it| it.seats.len() == result.seats.len())
            }
            Change::Listening { .. }
            | Change::Clock(_)
            | Change::Paused
            | Change::Resumed
            | Change::Rounds(_)
            | Change::Freed
            | Change::Copied
            | Change::Guarded(_)
            | Change::Finished => true,
        }
    }

    fn can_seat(&self, Seating { round, tables, byes, .. }: &Seating) -> bool {
        let mut seen = BTreeSet::new();
        let mut everyone = tables.iter().flat_map(Pairing::entrants).chain(byes.iter().copied());
        let is_sound = |(index, table): (usize, &Pairing)| {
            usize::from(table.number) == index + 1
                && table.result.is_none()
                && self.setup.sizes().any(|size| size == table.seats.len())
                && table.absent.iter().all(|&id| table.seats.contains(&Some(id)))
        };
        usize::from(*round) == self.started_rounds().count() + 1
            && tables.iter().enumerate().all(is_sound)
            && everyone.all(|id| id.index() < self.entrants.len() && seen.insert(id))
    }

    pub(super) fn change(&mut self, change: &Change) {
        match *change {
            Change::Listening { port, web_port } => {
                (self.port, self.web_port) = (Some(port), web_port);
            }
            Change::Entered { ref name, key, account } => {
                let id = EntrantId(self.entrants.len() as u32);
                self.by_name.insert(name_key(name), id);
                self.by_key.extend(key.map(|key| (key, id)));
                let came_unlisted = key.is_some() && self.not_joined().next().is_some();
                let name = name.clone();
                self.entrants.push(Entrant {
                    id,
                    name,
                    key,
                    account,
                    withdrawn: true,
                    barred: None,
                    bindings: 0,
                    came_unlisted,
                    is_freed: false,
                    is_replaced: false,
                });
                self.set_withdrawn(id, false);
            }
            Change::Bound { entrant, key, account } => self.bind(entrant, key, account),
            Change::Unbound(id) => {
                self.unbind(id);
                self.entrants[id.index()].bindings = 0;
            }
            Change::Renamed(ref renaming) => self.apply_renaming(renaming.clone()),
            Change::Withdrawn(id) => self.set_withdrawn(id, true),
            Change::Reinstated(id) => {
                self.set_withdrawn(id, false);
                self.set_absent(id, false);
                self.restore_seat(id);
            }
            Change::Absent(id) => self.set_absent(id, true),
            Change::Seated(ref seating) => self.show(seating.clone()),
            Change::Exchanged(a, b) => self.exchange(a, b),
            Change::Started(_) => self.rounds.iter_mut().for_each(|it| it.has_started = true),
            Change::OnBoard { fixture, on_board } => {
                self.pairing_mut(fixture).on_board = on_board;
                self.missed.remove(&fixture);
            }
            Change::Reported { fixture, ref result }
            | Change::Ruled { fixture, ref result, .. } => {
                self.pairing_mut(fixture).result = Some(result.clone());
            }
            Change::Clock(clock) => {
                self.clock = clock;
                let shown = self.rounds.iter_mut().filter(|round| !round.has_started);
                shown.for_each(|round| round.clock = clock);
            }
            Change::TimeAdded { .. } => {}
            Change::Paused => self.paused = true,
            Change::Resumed => self.paused = false,
            Change::Rounds(rounds) => {
                self.planned_rounds = rounds;
                self.drop_stale_seating();
            }
            Change::Finished => {
                (self.over, self.paused) = (true, false);
                self.drop_stale_seating();
            }
            Change::Undone(ref indices) => {
                if let Some(earlier) = self.without(indices) {
                    let before = std::mem::replace(self, earlier);
                    self.note_recalls(&before);
                }
            }
            Change::Freed => self.entrants.iter_mut().for_each(|it| it.is_freed = it.key.is_some()),
            Change::Reopened(fixture) => self.pairing_mut(fixture).result = None,
            Change::Copied => {}
            Change::Guarded(password) => self.setup.password = Some(password),
            Change::Missed(fixture) => _ = self.missed.insert(fixture),
        }
        if matches!(change, Change::Started(_)) {
            self.recalls.clear();
            self.count_round_robin();
        }
    }

    fn pairing_mut(&mut self, Fixture { round, table }: Fixture) -> &mut Pairing {
        &mut self.rounds[usize::from(round) - 1].tables[usize::from(table) - 1]
    }

    pub(super) fn bind(&mut self, id: EntrantId, key: PublicKey, account: Option<Account>) {
        self.unbind(id);
        self.by_key.insert(key, id);
        let entrant = &mut self.entrants[id.index()];
        (entrant.key, entrant.account, entrant.barred) = (Some(key), account, None);
        entrant.bindings = entrant.bindings.saturating_add(1);
    }

    fn unbind(&mut self, id: EntrantId) {
        let entrant = &mut self.entrants[id.index()];
        (entrant.barred, entrant.is_freed) = (entrant.key.take(), false);
        if let Some(key) = entrant.barred {
            self.by_key.remove(&key);
        }
    }

    pub(super) fn set_withdrawn(&mut self, id: EntrantId, withdrawn: bool) {
        let was = std::mem::replace(&mut self.entrants[id.index()].withdrawn, withdrawn);
        self.active = self.active + usize::from(was) - usize::from(withdrawn);
        self.count_round_robin();
        self.drop_stale_seating();
    }

    fn set_absent(&mut self, id: EntrantId, is_absent: bool) {
        let Some((fixture, _)) = self.seat_of(id) else { return };
        let table = self.pairing_mut(fixture);
        if table.result.is_none() {
            table.absent.retain(|&other| other != id);
            table.absent.extend(is_absent.then_some(id));
        }
    }

    pub(super) fn count_round_robin(&mut self) {
        if self.setup.format == Format::RoundRobin && !self.final_has_started() {
            self.planned_rounds = seating::round_robin_length(self);
        }
    }

    /// Forgets a seating for a round that will not be played.
    fn drop_stale_seating(&mut self) {
        let is_stale = |round: &Round| {
            self.next_round() != Some((round.number, round.is_final))
                || self.active < Setup::MIN_ENTRANTS
        };
        if self.shown_round().is_some_and(is_stale) {
            self.rounds.pop();
            self.ahead.clear();
            self.index_seats();
        }
    }

    fn show(&mut self, Seating { round: number, is_final, tables, byes, ahead }: Seating) {
        self.rounds.retain(|round| round.has_started);
        let clock = self.clock;
        self.rounds.push(Round { number, is_final, has_started: false, tables, byes, clock });
        self.ahead = ahead;
        self.index_seats();
    }

    fn exchange(&mut self, a: EntrantId, b: EntrantId) {
        let swap = |id: &mut EntrantId| {
            *id = if *id == a {
                b
            } else if *id == b {
                a
            } else {
                *id
            }
        };
        let Some(round) = self.rounds.last_mut() else { return };
        let absent: Vec<_> = round.tables.iter().flat_map(|it| it.absent.clone()).collect();
        for table in &mut round.tables {
            table.seats.iter_mut().flatten().for_each(swap);
            table.absent = table.entrants().filter(|id| absent.contains(id)).collect();
        }
        round.byes.iter_mut().for_each(swap);
        self.index_seats();
    }

    fn index_seats(&mut self) {
        self.seats.clear();
        let Some(round) = self.rounds.last() else { return };
        for table in &round.tables {
            let seats = table.seats.iter().zip(0..=u8::MAX);
            let placed =
                |(id, seat): (&Option<_>, u8)| Some(((*id)?, (round.fixture(table), Player(seat))));
            self.seats.extend(seats.filter_map(placed));
        }
    }
}
