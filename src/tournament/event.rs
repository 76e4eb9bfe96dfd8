//! An event's state, and what can be asked of it.

use std::collections::{BTreeMap, BTreeSet};

use yosumi_protocol::{
    Account, Fixture, Name, Order, Player, PublicKey, Stage, TableOptions, TimeControl,
};

use super::{Change, Command, Entry, Pairing, Recalls, Round, Setup};
use crate::{i18n::Message, name::name_key};

/// Counts an event's entrants from 0, in the order of entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntrantId(pub u32);

impl EntrantId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entrant {
    pub id: EntrantId,
    pub name: Name,
    /// The machine that plays this entry. `None` from a roster, and after a swap.
    pub key: Option<PublicKey>,
    pub account: Option<Account>,
    pub withdrawn: bool,
    /// The machine that was swapped out. It may still be running, and must not win the entry back.
    pub(super) barred: Option<PublicKey>,
    /// How often a machine has taken the entry since the organiser last freed it.
    pub(super) bindings: u8,
    /// Whether they entered themselves while someone on the organiser's list was awaited.
    pub(super) came_unlisted: bool,
    /// Whether any machine may take the entry, because its own may have given up its key.
    pub(super) is_freed: bool,
    /// Whether it was merged into the same person's other entry.
    pub(super) is_replaced: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    pub(super) setup: Setup,
    pub(super) log: Vec<Entry>,
    /// Places in the log, each with its entry's words as they were. Its ids may be others' now.
    pub(super) undone: BTreeMap<usize, Message>,
    pub(super) missed: BTreeSet<Fixture>,
    pub(super) recalls: BTreeMap<(Fixture, Player), Recalls>,
    pub(super) entrants: Vec<Entrant>,
    pub(super) by_name: BTreeMap<String, EntrantId>,
    pub(super) by_key: BTreeMap<PublicKey, EntrantId>,
    pub(super) active: usize,
    pub(super) rounds: Vec<Round>,
    /// The seats of the current round.
    pub(super) seats: BTreeMap<EntrantId, (Fixture, Player)>,
    pub(super) ahead: Vec<Vec<EntrantId>>,
    pub(super) planned_rounds: u16,
    pub(super) clock: Option<TimeControl>,
    pub(super) port: Option<u16>,
    pub(super) web_port: Option<u16>,
    pub(super) paused: bool,
    pub(super) over: bool,
}

impl Event {
    pub fn new(setup: Setup) -> Self {
        let mut event = Self {
            log: Vec::new(),
            undone: BTreeMap::new(),
            missed: BTreeSet::new(),
            recalls: BTreeMap::new(),
            entrants: Vec::new(),
            by_name: BTreeMap::new(),
            by_key: BTreeMap::new(),
            active: 0,
            rounds: Vec::new(),
            seats: BTreeMap::new(),
            ahead: Vec::new(),
            planned_rounds: setup.rounds,
            clock: setup.options.clock,
            port: None,
            web_port: setup.web_port,
            paused: false,
            over: false,
            setup,
        };
        event.count_round_robin();
        event
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// It only grows, so its length tells whether the event has changed.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The entries that have not been undone.
    pub fn in_force(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.numbered_in_force().map(|(_, entry)| entry)
    }

    pub(super) fn numbered_in_force(&self) -> impl DoubleEndedIterator<Item = (usize, &Entry)> {
        self.log.iter().enumerate().filter(|&(index, _)| !self.is_undone(index))
    }

    /// `index` is a place in the log.
    pub fn is_undone(&self, index: usize) -> bool {
        self.undone.contains_key(&index)
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// `id` is one of this event's.
    pub fn entrant(&self, id: EntrantId) -> &Entrant {
        &self.entrants[id.index()]
    }

    pub fn entrant_with_key(&self, key: PublicKey) -> Option<&Entrant> {
        self.by_key.get(&key).map(|&id| self.entrant(id))
    }

    /// Whether the key has an entry, or once had.
    pub fn has_known(&self, key: PublicKey) -> bool {
        let had_it = |entry: &Entry| match entry.change {
            Change::Entered { key: theirs, .. } => theirs == Some(key),
            Change::Bound { key: theirs, .. } => theirs == key,
            _ => false,
        };
        self.by_key.contains_key(&key) || self.log.iter().any(had_it)
    }

    pub fn entrant_named(&self, name: &str) -> Option<&Entrant> {
        self.by_name.get(&name_key(name)).map(|&id| self.entrant(id))
    }

    pub fn not_entered(&self, names: &[Name]) -> Vec<Name> {
        names.iter().filter(|name| self.entrant_named(name).is_none()).cloned().collect()
    }

    /// Those who have not withdrawn.
    pub fn field(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|entrant| !entrant.withdrawn)
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn round(&self, number: u16) -> Option<&Round> {
        self.rounds.get(usize::from(number).checked_sub(1)?)
    }

    pub fn is_final(&self, round: u16) -> bool {
        self.round(round).is_some_and(|round| round.is_final)
    }

    pub fn has_started(&self, round: u16) -> bool {
        self.round(round).is_some_and(|round| round.has_started)
    }

    /// The last that was seated, whether or not it has started or ended.
    pub fn current_round(&self) -> Option<&Round> {
        self.rounds.last()
    }

    pub(super) fn started_rounds(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.rounds.iter().filter(|round| round.has_started)
    }

    /// The round that is seated and has not started.
    pub(super) fn shown_round(&self) -> Option<&Round> {
        self.current_round().filter(|round| !round.has_started)
    }

    pub fn pairing(&self, fixture: Fixture) -> Option<&Pairing> {
        self.round(fixture.round)?.table(fixture.table)
    }

    /// In the current round.
    pub fn seat_of(&self, id: EntrantId) -> Option<(Fixture, Player)> {
        self.seats.get(&id).copied()
    }

    /// How many rounds there are before any final. In a round robin it follows the field.
    pub fn planned_rounds(&self) -> u16 {
        self.planned_rounds
    }

    /// For the rounds that have not started.
    pub fn clock(&self) -> Option<TimeControl> {
        self.clock
    }

    /// The options of a table, with its fixture and its round's clock.
    pub fn options_for(&self, fixture: Fixture) -> TableOptions {
        TableOptions {
            clock: self.round(fixture.round).map_or(self.clock, |round| round.clock),
            order: Order::Joined,
            fixture: Some(fixture),
            ..self.setup.options.clone()
        }
    }

    /// The TCP port that the host last listened on.
    pub fn port(&self) -> Option<u16> {
        self.port
    }

    /// The port that the web page was last served on, or else the one that was asked for.
    pub fn web_port(&self) -> Option<u16> {
        self.web_port
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn stage(&self) -> Stage {
        match self.current_round() {
            _ if self.over => Stage::Over,
            None => Stage::Registering { wanted: self.setup.auto_players },
            Some(round) if !round.has_started => Stage::Seated(round.number),
            Some(round) => match round.unfinished().count() as u32 {
                0 => Stage::After(round.number),
                tables_left => Stage::Playing { round: round.number, tables_left },
            },
        }
    }

    /// The number of the next round to start, and whether it is the final. `None` if none is left.
    pub fn next_round(&self) -> Option<(u16, bool)> {
        let last = self.started_rounds().next_back();
        let number = last.map_or(0, |round| round.number).checked_add(1)?;
        if self.over || last.is_some_and(|round| round.is_final) {
            None
        } else if number <= self.planned_rounds {
            Some((number, false))
        } else {
            (self.setup.final_tables > 0).then_some((number, true))
        }
    }

    /// What an automatic event does now.
    pub fn due(&self) -> Option<Command> {
        let wanted = self.setup.auto_players.filter(|_| !self.paused)? as usize;
        let can_start = self.active >= Setup::MIN_ENTRANTS && self.next_round().is_some();
        match self.stage() {
            Stage::Over | Stage::Playing { .. } => None,
            Stage::Registering { .. } | Stage::Seated(1) => {
                let joined = self.field().filter(|entrant| entrant.key.is_some()).count();
                (can_start && joined >= wanted).then_some(Command::Start)
            }
            Stage::Seated(_) | Stage::After(_) if can_start => Some(Command::Start),
            Stage::Seated(_) | Stage::After(_) => Some(Command::Finish),
        }
    }
}
