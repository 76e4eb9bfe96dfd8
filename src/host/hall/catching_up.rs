//! A host that resumes an older copy of its event, and the players who hold what it lacks.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use yosumi_protocol::{Fixture, Occupant, PlayerState, TableId};

use super::Hall;
use crate::{
    clock_log::ClockLog,
    game,
    host::{Host, Recovery, SavedTable, table::Table, vetting::Applicant},
    keys::Checkpoint,
    time::Moment,
    tournament::{EntrantId, Event, Games},
};

/// How long a table waits for the rest of its players once the first is back.
const WAIT_FOR_THE_REST: Duration = Duration::from_secs(60);

/// A game must not go on from an old position while a player may be bringing a newer one.
pub(super) struct CatchingUp {
    /// The latest round that is known to have started anywhere.
    round: u16,
    /// When the first player came back to a table, or with `None` to the room.
    first_back: BTreeMap<Option<Fixture>, Moment>,
    gathered: BTreeSet<Option<Fixture>>,
}

impl CatchingUp {
    pub fn of(event: &Event) -> Option<Self> {
        let round = event.rounds().iter().filter(|round| round.has_started).count() as u16;
        let (first_back, gathered) = Default::default();
        event.is_copy().then_some(Self { round, first_back, gathered })
    }
}

impl Hall {
    /// Whether the table waits for its players before its game may go on.
    pub(super) fn holds_back(&self, fixture: Fixture) -> bool {
        let waits =
            |it: &CatchingUp| fixture.round <= it.round && !it.gathered.contains(&Some(fixture));
        self.catching_up.as_ref().is_some_and(waits) && self.told.plays_at_host(fixture)
    }

    /// Whether more may be heard of rounds that this copy lacks.
    pub(super) fn awaits_news(&self) -> bool {
        self.catching_up.as_ref().is_some_and(|it| !it.gathered.contains(&None))
    }

    /// Whether a player should keep their copy of a table that is not running.
    pub(super) fn will_want(&self, newest: &Checkpoint) -> bool {
        let is_ahead =
            |fixture: Fixture| self.catching_up.is_some() && !self.told.has_started(fixture.round);
        newest.state().options.fixture.is_some_and(|it| self.holds_back(it) || is_ahead(it))
    }
}

impl Host {
    pub(super) fn catch_up(&mut self, hall: &mut Hall) {
        let Some(mut catching_up) = hall.catching_up.take() else { return };
        let (event, now) = (hall.told.clone(), self.shared.now);
        let has_ended = |fixture| self.table_of(hall, fixture).is_some_and(Table::is_done);
        let missed = hall.event.overtaken_by(catching_up.round, has_ended, now.wall);
        hall.log(missed, None, &mut self.shared);
        let present: BTreeSet<EntrantId> = hall.present().collect();
        let mut gather = |place: Option<Fixture>, entrants: &mut dyn Iterator<Item = EntrantId>| {
            let with_machines = entrants.filter(|&id| event.entrant(id).key.is_some());
            let back: Vec<bool> = with_machines.map(|id| present.contains(&id)).collect();
            let first_back = back
                .contains(&true)
                .then(|| *catching_up.first_back.entry(place).or_insert(now.moment));
            if !back.contains(&false)
                || first_back.is_some_and(|it| now.moment - it > WAIT_FOR_THE_REST)
            {
                catching_up.gathered.insert(place);
            }
        };
        gather(None, &mut event.field().map(|entrant| entrant.id));
        if let Some(round) = event.current_round().filter(|round| round.has_started) {
            for table in round.unfinished() {
                let mut awaited = table.entrants().filter(|id| !table.absent.contains(id));
                gather(Some(round.fixture(table)), &mut awaited);
            }
        }
        // Once the copy has started a round of its own, there is nothing left to hear.
        let is_current = hall.event.has_started(catching_up.round.saturating_add(1))
            && catching_up.gathered.contains(&None);
        hall.catching_up = (!is_current).then_some(catching_up);
    }

    fn table_of<'a>(&'a self, hall: &'a Hall, fixture: Fixture) -> Option<&'a Table> {
        hall.fixtures.get(&fixture).and_then(|id| self.tables.get(id)).or(hall.aside.get(&fixture))
    }

    /// Takes an entrant's copy of their game, if this host signed it and has nothing as new.
    pub(super) fn take_newer_game(&mut self, hall: &mut Hall, applicant: &Applicant) -> Option<()> {
        let Applicant { join, times, .. } = applicant;
        let theirs = Checkpoint::open(join.newest.clone()?)?;
        let (state, began) = (theirs.state(), hall.event.log().first()?.at);
        let fixture = state.options.fixture?;
        let is_of_event = hall.has_entrant(join.key)
            && state.players.iter().any(|player| player.belongs_to(join.key))
            && state.started?.unix_seconds >= began.unix_seconds
            && theirs.signer() == self.shared.identity.public()
            && theirs.vouches_for(&theirs);
        if !is_of_event || hall.event.pairing(fixture).is_some_and(|it| it.result.is_some()) {
            return None;
        }
        if let Some(catching_up) = &mut hall.catching_up {
            catching_up.round = catching_up.round.max(fixture.round);
        }
        // A game with hidden hands cannot go on from a player's copy, but its end can be taken.
        let game = game::restore(state.kind, &state.view)?;
        let live: Option<TableId> = hall.fixtures.get(&fixture).copied();
        let ours = self.table_of(hall, fixture);
        let has_moves = game.next_ply() > state.first_ply || game.is_over();
        if !has_moves || ours.is_some_and(|ours| !ours.gives_way_to(&theirs)) {
            return None;
        }
        // A restored table that is running takes a newer state by itself, and keeps its players.
        if live == Some(state.id) && !game.is_over() {
            return None;
        }
        let saved = SavedTable {
            score: Default::default(),
            state: theirs.signed().clone(),
            hidden: None,
            password: None,
            mandate: None,
            superseded: false,
            clocks: ClockLog { times: times.clone(), ..ClockLog::default() },
        };
        let mut old = hall.fixtures.remove(&fixture).and_then(|id| self.tables.remove(&id));
        old.iter_mut().for_each(|table| table.set_aside(&mut self.shared));
        if let Some(old) = old.or(hall.aside.remove(&fixture)).filter(|it| it.id() != state.id) {
            self.discard(hall, old);
        }
        self.tables_opened += 1;
        let table = Table::restore(saved, Recovery::Whole, self.tables_opened, &mut self.shared)?;
        hall.aside.insert(fixture, table);
        Some(())
    }

    pub(super) fn games(&self, hall: &Hall) -> Games {
        let event = &hall.event;
        let entrant = |seat: &PlayerState| {
            let by_key = match seat.occupant {
                Occupant::Computer(_) => return None,
                Occupant::Human(key) => event.entrant_with_key(key),
                Occupant::Vacant | Occupant::Reserved => None,
            };
            Some(by_key.or_else(|| event.entrant_named(&seat.name))?.id)
        };
        let next = event.next_round().map(|(round, _)| round);
        let ahead =
            hall.aside.iter().filter(|(it, table)| Some(it.round) == next && table.has_moves());
        Games {
            played_to: self.played_to(hall),
            ahead: ahead
                .map(|(&it, table)| (it, table.seats().iter().map(entrant).collect()))
                .collect(),
        }
    }
}
