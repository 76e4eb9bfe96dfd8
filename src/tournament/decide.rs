//! Whether an organiser's command can be obeyed, and the entries that obey it.

use std::collections::BTreeSet;

use yosumi_protocol::{Fixture, Name, Player, WallTime};

use super::{
    Cause, Change, Command, Entrant, Entry, Event, Format, Games, Pairing, Round, Setup,
    entry::stamped, seating,
};
use crate::{
    i18n::{Message, msg},
    name::name_key,
};

const MOST_ADDED_SECONDS: u32 = 3600;

impl Event {
    /// For an event with no game in play.
    pub fn decide(&self, command: Command, at: WallTime) -> Result<Vec<Entry>, Message> {
        self.decide_with(command, &Games::default(), at)
    }

    pub fn decide_with(
        &self,
        command: Command,
        games: &Games,
        at: WallTime,
    ) -> Result<Vec<Entry>, Message> {
        let can_be_undone = command != Command::Undo;
        let mut entries = self.decide_unasked(command, games, at)?;
        for (index, entry) in entries.iter_mut().enumerate().filter(|_| can_be_undone) {
            entry.cause = if index == 0 { Cause::Command } else { Cause::SameCommand };
        }
        Ok(entries)
    }

    /// For what the host does by itself, which `undo` does not take back.
    pub fn decide_unasked(
        &self,
        command: Command,
        games: &Games,
        at: WallTime,
    ) -> Result<Vec<Entry>, Message> {
        let changes = match command {
            Command::Undo => self.undo(games)?,
            Command::Result(ruling) => self.with_seats_mended(vec![self.rule(ruling)?]),
            Command::Rename(name, to) => self.with_seats_mended(vec![self.rename(&name, to)?]),
            _ if self.over => return Err(msg!("event-is-over")),
            Command::Add(names) => self.with_seats_mended(self.add(names)?),
            Command::Withdraw(name) => self.with_seats_mended(vec![self.withdraw(&name)?]),
            Command::Reinstate(name) => self.with_seats_mended(self.reinstate(&name)?),
            Command::NoShow(name) => vec![self.declare_absent(&name)?],
            Command::Swap(name) => vec![self.swap(&name)?],
            Command::Seat => vec![self.seat()?],
            Command::Exchange(a, b) => vec![self.exchange_seats(&a, &b)?],
            Command::Start => self.start(games)?,
            Command::OnBoard { table, on_board } => vec![self.put_on_board(table, on_board)?],
            Command::Clock(Some(clock)) if clock.initial_ms == 0 => {
                return Err(msg!("event-clock-empty"));
            }
            Command::Clock(clock) => vec![Change::Clock(clock)],
            Command::AddTime(name, seconds) => vec![self.add_time(&name, seconds)?],
            Command::Pause if self.paused => return Err(msg!("event-is-paused")),
            Command::Pause => vec![Change::Paused],
            Command::Resume if !self.paused => return Err(msg!("event-not-paused")),
            Command::Resume => vec![Change::Resumed],
            Command::Rounds(rounds) => vec![self.set_rounds(rounds)?],
            Command::Finish => vec![self.finish()?],
            Command::Abandon => vec![Change::Finished],
        };
        Ok(stamped(changes, at))
    }

    /// Follows the changes with a new seating, if they spoil the one that is shown.
    pub(super) fn with_seats_mended(&self, mut changes: Vec<Change>) -> Vec<Change> {
        if self.shown_round().is_some() {
            let changed = self.after(&changes);
            changes.extend(seating::mend(self, &changed).map(Change::Seated));
        }
        changes
    }

    pub(super) fn named(&self, name: &Name) -> Result<&Entrant, Message> {
        self.entrant_named(name).ok_or_else(|| msg!("event-no-such-entrant", name = name))
    }

    /// Where an entrant is playing, or is about to.
    fn open_seat(&self, entrant: &Entrant) -> Option<(Fixture, Player, &Pairing)> {
        let (fixture, player) = self.seat_of(entrant.id)?;
        Some((fixture, player, self.pairing(fixture).filter(|table| table.result.is_none())?))
    }

    fn add(&self, names: Vec<Name>) -> Result<Vec<Change>, Message> {
        if self.final_has_started() {
            return Err(msg!("event-final-started"));
        }
        if self.entrants.len() + names.len() > Setup::MAX_ENTRANTS {
            return Err(msg!("event-full", most = Setup::MAX_ENTRANTS));
        }
        let mut keys = BTreeSet::new();
        let enter = |name: Name| match name_key(&name) {
            key if key.is_empty() => Err(msg!("event-empty-name")),
            key if self.by_name.contains_key(&key) || !keys.insert(key.clone()) => {
                Err(msg!("event-name-entered", name = &name))
            }
            _ => Ok(Change::Entered { name, key: None, account: None }),
        };
        names.into_iter().map(enter).collect()
    }

    fn withdraw(&self, name: &Name) -> Result<Change, Message> {
        match self.named(name)? {
            entrant if entrant.withdrawn => Err(msg!("event-has-withdrawn", name = &entrant.name)),
            entrant => Ok(Change::Withdrawn(entrant.id)),
        }
    }

    fn reinstate(&self, name: &Name) -> Result<Vec<Change>, Message> {
        let entrant = self.named(name)?;
        let is_absent =
            self.open_seat(entrant).is_some_and(|(.., it)| it.absent.contains(&entrant.id));
        let reopened = self.walkover_against(entrant).map(Change::Reopened);
        match entrant.withdrawn || is_absent || reopened.is_some() {
            true => Ok(reopened.into_iter().chain([Change::Reinstated(entrant.id)]).collect()),
            false => Err(msg!("event-not-withdrawn", name = &entrant.name)),
        }
    }

    /// In this round, and by the host. One who has withdrawn is reinstated for the next round only.
    fn walkover_against(&self, entrant: &Entrant) -> Option<Fixture> {
        let (own, _) = self.seat_of(entrant.id).filter(|_| !entrant.withdrawn)?;
        let is_walkover = self.in_force().rev().find_map(|entry| match entry.change {
            Change::Reported { fixture, ref result } if fixture == own => {
                Some(result.game.is_none())
            }
            Change::Ruled { fixture, .. } if fixture == own => Some(false),
            _ => None,
        })?;
        (is_walkover && self.pairing(own)?.no_shows().any(|id| id == entrant.id)).then_some(own)
    }

    fn declare_absent(&self, name: &Name) -> Result<Change, Message> {
        let entrant = self.named(name)?;
        match self.open_seat(entrant) {
            None => Err(msg!("event-not-playing", name = &entrant.name)),
            Some((.., table)) if table.absent.contains(&entrant.id) => {
                Err(msg!("event-is-absent", name = &entrant.name))
            }
            Some(_) => Ok(Change::Absent(entrant.id)),
        }
    }

    fn swap(&self, name: &Name) -> Result<Change, Message> {
        let entrant = self.named(name)?;
        match entrant.key.or(entrant.barred) {
            Some(_) => Ok(Change::Unbound(entrant.id)),
            None => Err(msg!("event-not-bound", name = &entrant.name)),
        }
    }

    fn between_rounds(&self) -> Result<(), Message> {
        let Some(round) = self.current_round().filter(|it| it.has_started) else { return Ok(()) };
        let mut tables: Vec<_> = round.unfinished().map(|it| it.number.to_string()).collect();
        if tables.len() > 10 {
            tables.splice(10.., ["…".to_owned()]);
        }
        match tables.is_empty() {
            true => Ok(()),
            false => {
                Err(msg!("event-round-in-play", round = round.number, tables = tables.join(", ")))
            }
        }
    }

    /// It sends the players home, so it must not drop a round by mistake.
    fn finish(&self) -> Result<Change, Message> {
        self.between_rounds()?;
        let can_go_on =
            self.active >= Setup::MIN_ENTRANTS && self.started_rounds().next().is_some();
        match self.next_round().filter(|_| can_go_on) {
            Some((_, true)) => Err(msg!("event-final-unplayed")),
            Some((round, false)) => Err(msg!("event-round-unplayed", round = round)),
            None => Ok(Change::Finished),
        }
    }

    fn seat(&self) -> Result<Change, Message> {
        self.between_rounds()?;
        if self.active < Setup::MIN_ENTRANTS {
            return Err(msg!("event-too-few", least = Setup::MIN_ENTRANTS));
        }
        let (round, is_final) = self.next_round().ok_or_else(|| msg!("event-no-round-left"))?;
        Ok(Change::Seated(seating::draw_with_marks(self, round, is_final)))
    }

    fn start(&self, games: &Games) -> Result<Vec<Change>, Message> {
        if self.paused {
            return Err(msg!("event-is-paused"));
        }
        let seated = self.shown_round().is_none().then(|| self.seat()).transpose()?;
        let number = self.started_rounds().count() as u16 + 1;
        let seated = self.with_seats_as_played(Vec::from_iter(seated), games);
        Ok(seated.into_iter().chain([Change::Started(number)]).collect())
    }

    fn exchange_seats(&self, a: &Name, b: &Name) -> Result<Change, Message> {
        let round = self.shown_round().ok_or_else(|| msg!("event-nothing-shown"))?;
        let find = |name| {
            let entrant = self.named(name)?;
            let found = round.entrants().find(|&id| id == entrant.id);
            found.ok_or_else(|| msg!("event-not-playing", name = &entrant.name))
        };
        match (find(a)?, find(b)?) {
            (a, b) if a == b => Err(msg!("event-same-player")),
            (a, b) => Ok(Change::Exchanged(a, b)),
        }
    }

    fn put_on_board(&self, table: u16, on_board: bool) -> Result<Change, Message> {
        let round = self.current_round().ok_or_else(|| msg!("event-nothing-shown"))?;
        match table_of(round, table)? {
            _ if self.setup.on_boards => Err(msg!("event-all-on-boards")),
            table if table.result.is_some() => Err(msg!("event-has-result", table = table.number)),
            table => Ok(Change::OnBoard { fixture: round.fixture(table), on_board }),
        }
    }

    fn add_time(&self, name: &Name, seconds: u32) -> Result<Change, Message> {
        let entrant = self.named(name)?;
        let round = self.current_round().filter(|round| round.has_started);
        let Some((round, (fixture, player, table))) = round.zip(self.open_seat(entrant)) else {
            return Err(msg!("event-not-playing", name = &entrant.name));
        };
        if round.clock.is_none() || table.on_board {
            Err(msg!("event-no-clock", name = &entrant.name))
        } else if !(1..=MOST_ADDED_SECONDS).contains(&seconds) {
            Err(msg!("event-seconds-range", most = MOST_ADDED_SECONDS))
        } else {
            Ok(Change::TimeAdded { entrant: entrant.id, fixture, player, seconds })
        }
    }

    fn set_rounds(&self, rounds: u16) -> Result<Change, Message> {
        if self.setup.format == Format::RoundRobin {
            return Err(msg!("event-round-robin-length"));
        }
        if self.final_has_started() {
            return Err(msg!("event-final-started"));
        }
        Setup::check_rounds(rounds, (self.started_rounds().count() as u16).max(1))?;
        Ok(Change::Rounds(rounds))
    }
}

pub(super) fn table_of(round: &Round, table: u16) -> Result<&Pairing, Message> {
    round.table(table).ok_or_else(|| {
        msg!("event-no-such-table", table = table, round = round.number, last = round.tables.len())
    })
}
