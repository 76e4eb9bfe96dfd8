//! Opens, oversees and closes the tables of the round in play.

use std::time::Duration;

use yosumi_protocol::{Fixture, Name, Player, TableId};

use super::Hall;
use crate::{
    host::{
        Host, Template,
        table::{Ending, Holder, HouseRules, Table},
    },
    tournament::EntrantId,
};

impl Hall {
    /// An undo that is not durable yet stops a table at once, before a move can come.
    fn plays(&self, fixture: Fixture) -> bool {
        self.told.plays_at_host(fixture) && self.event.has_started(fixture.round)
    }

    pub(super) fn holders(&self, fixture: Fixture) -> Vec<Option<Holder>> {
        let Some(pairing) = self.told.pairing(fixture) else { return Vec::new() };
        let holder = |(seat, player): (&Option<EntrantId>, u8)| {
            let entrant = self.told.entrant((*seat)?);
            Some(Holder {
                name: entrant.name.clone(),
                key: entrant.key,
                account: entrant.account,
                is_excused: pairing.absent.contains(&entrant.id),
                is_expected: !entrant.withdrawn && !self.digest.missed_last.contains(&entrant.id),
                recalls: self.told.recalls(fixture, Player(player)),
            })
        };
        pairing.seats.iter().zip(0..).map(holder).collect()
    }

    fn is_seated_at(&self, table: &Table, fixture: Fixture) -> bool {
        table.is_for(&self.holders(fixture), &self.told.options_for(fixture))
    }
}

impl Host {
    pub(super) fn collect_results(&mut self, hall: &mut Hall) {
        let Some(round) = hall.event.current_round() else { return };
        let ending =
            |fixture| Some((fixture, self.tables.get(hall.fixtures.get(&fixture)?)?.ending()?));
        let awaited = round.unfinished().filter(|pairing| !pairing.on_board);
        let endings: Vec<_> = awaited.map(|it| round.fixture(it)).filter_map(ending).collect();
        endings.into_iter().for_each(|(fixture, ending)| self.report(hall, fixture, ending));
    }

    fn report(&mut self, hall: &mut Hall, fixture: Fixture, ending: Ending) {
        hall.log(hall.event.report(fixture, ending, self.shared.now.wall), None, &mut self.shared);
    }

    pub(super) fn set_tables(&mut self, hall: &mut Hall) {
        let event = hall.told.clone();
        self.set_tables_aside(hall);
        let Some(round) = event.current_round().filter(|it| it.has_started && !event.is_over())
        else {
            return;
        };
        let rules = HouseRules {
            stand_in: event.setup().stand_in,
            patience: Duration::from_secs(event.setup().grace_seconds.into()),
            last_heard: hall.last_heard,
        };
        for pairing in round.unfinished().filter(|pairing| !pairing.on_board) {
            let fixture = round.fixture(pairing);
            let holders = hall.holders(fixture);
            if let Some(&id) = hall.fixtures.get(&fixture) {
                let walkover = self.with_table(id, |table, shared| {
                    table.oversee(&holders, &rules, shared);
                    table.walkover(&holders, &rules, shared)
                });
                // A command that is on its way to the disk may have called the player back.
                if let Some(walkover) = walkover.flatten().filter(|_| !hall.awaits_disk()) {
                    self.report(hall, fixture, walkover);
                }
                continue;
            }
            let has_ended = hall.aside.get(&fixture).is_some_and(Table::is_done);
            let is_due = hall.plays(fixture) && hall.event.plays_at_host(fixture);
            if has_ended || is_due && !hall.holds_back(fixture) {
                let opened = self.bring_back(hall, fixture).or_else(|| {
                    is_due.then(|| self.open_fixture(hall, fixture, &holders)).flatten()
                });
                hall.fixtures.extend(opened.map(|id| (fixture, id)));
            }
        }
    }

    /// A game that should not be running is kept for as long as an `undo` could want it.
    fn set_tables_aside(&mut self, hall: &mut Hall) {
        for (fixture, id) in std::mem::take(&mut hall.fixtures) {
            let Some(table) = self.tables.get(&id) else { continue };
            let is_held_back = hall.holds_back(fixture);
            let stays = if table.is_done() {
                hall.told.has_started(fixture.round)
            } else {
                hall.plays(fixture)
                    && !is_held_back
                    && (table.has_moves() || hall.is_seated_at(table, fixture))
            };
            if stays {
                hall.fixtures.insert(fixture, id);
            } else if let Some(mut table) = self.tables.remove(&id) {
                table.set_aside(&mut self.shared);
                if !is_held_back {
                    table.record_moves(&mut self.shared);
                }
                hall.aside.insert(fixture, table);
            }
        }
        if hall.aside.is_empty() {
            return;
        }
        let (played_to, event) = (self.played_to(hall), &hall.told);
        let is_spent = |fixture: &Fixture, table: &mut Table| {
            fixture.round < played_to || !event.has_started(fixture.round) && !table.has_moves()
        };
        for (_, table) in Vec::from_iter(hall.aside.extract_if(.., is_spent)) {
            self.discard(hall, table);
        }
    }

    /// The latest round that has started and has a move.
    pub(super) fn played_to(&self, hall: &Hall) -> u16 {
        let live = hall.fixtures.iter().filter_map(|(it, id)| Some((it, self.tables.get(id)?)));
        let played = live.chain(&hall.aside).filter(|(_, table)| table.has_moves());
        let rounds = played.map(|(fixture, _)| fixture.round);
        rounds.filter(|&round| hall.told.has_started(round)).max().unwrap_or(0)
    }

    fn bring_back(&mut self, hall: &mut Hall, fixture: Fixture) -> Option<TableId> {
        let mut table = hall.aside.remove(&fixture)?;
        if !hall.is_seated_at(&table, fixture) {
            self.discard(hall, table);
            return None;
        }
        table.bring_back(hall.synced, &mut self.shared);
        Some(self.add(table))
    }

    /// The moves of a table that is set aside are left as a record.
    pub(super) fn discard(&mut self, hall: &Hall, mut table: Table) {
        if table.has_moves() {
            table.synced(hall.synced, &mut self.shared);
            table.close(&mut self.shared);
            self.add(table);
        } else {
            self.shared.journal(table.id(), None);
        }
    }

    fn open_fixture(
        &mut self,
        hall: &Hall,
        fixture: Fixture,
        holders: &[Option<Holder>],
    ) -> Option<TableId> {
        let setup = hall.told.setup();
        let template = Template {
            game: setup.game_for(holders.len()).filter(|_| self.shared.disk_trouble.is_none())?,
            options: hall.told.options_for(fixture),
            computers: Vec::new(),
            password: None,
        };
        let mut table = self.new_table(template, Some(Name::clean(&fixture.table.to_string())));
        table.begin_fixture(holders, setup.stand_in, &mut self.shared);
        Some(self.add(table))
    }

    pub(super) fn add_time(&mut self, hall: &Hall, fixture: Fixture, player: Player, seconds: i64) {
        if let Some(&id) = hall.fixtures.get(&fixture) {
            self.with_table(id, |table, shared| table.add_time(player, seconds, shared.now.moment));
        }
    }
}
