//! Opens, oversees and closes the tables of the round in play.

use std::time::Duration;

use yosumi_protocol::{Fixture, Name, Player, TableId};

use super::Hall;
use crate::{
    host::{
        Host, Template,
        table::{Ending, Holder, HouseRules},
    },
    tournament::{EntrantId, Pairing, SeatResult, TableResult},
};

impl Host {
    pub(super) fn collect_results(&mut self, hall: &mut Hall) {
        let Some(round) = hall.event.current_round() else { return };
        let ending =
            |fixture| Some((fixture, self.tables.get(hall.fixtures.get(&fixture)?)?.ending()?));
        let awaited = round.unfinished().filter(|pairing| !pairing.on_board);
        let endings: Vec<_> = awaited.map(|it| round.fixture(it)).filter_map(ending).collect();
        for (fixture, Ending { game, record, places }) in endings {
            let Some(pairing) = hall.event.pairing(fixture) else { continue };
            let seats =
                places.into_iter().zip(&pairing.seats).map(|((place, has_stand_in), id)| {
                    let is_declared = id.is_some_and(|id| pairing.absent.contains(&id));
                    SeatResult { place, no_show: has_stand_in || is_declared }
                });
            let result =
                TableResult { seats: seats.collect(), game: Some(game), record: Some(record) };
            let entries = hall.event.report(fixture, result, self.shared.now.wall);
            hall.log(entries, None, &mut self.shared);
        }
    }

    pub(super) fn set_tables(&mut self, hall: &mut Hall) {
        let event = hall.told.clone();
        let is_wanted = |pairing: &Pairing| pairing.result.is_none() && !pairing.on_board;
        hall.fixtures.retain(|&fixture, id| {
            let Some(table) = self.tables.get_mut(id) else { return false };
            let stays = table.is_done()
                || !event.is_over() && event.pairing(fixture).is_some_and(is_wanted);
            if !stays {
                table.close(&mut self.shared);
            }
            stays
        });
        let Some(round) = event.current_round().filter(|it| it.has_started && !event.is_over())
        else {
            return;
        };
        let rules = HouseRules {
            stand_in: event.setup().stand_in,
            patience: Duration::from_secs(event.setup().grace_seconds.into()),
            last_heard: hall.last_heard,
        };
        for pairing in round.tables.iter().filter(|pairing| is_wanted(pairing)) {
            let fixture = round.fixture(pairing);
            let holder = |seat: &Option<EntrantId>| {
                let entrant = event.entrant((*seat)?);
                Some(Holder {
                    name: entrant.name.clone(),
                    key: entrant.key,
                    account: entrant.account,
                    is_excused: pairing.absent.contains(&entrant.id),
                    is_expected: !entrant.withdrawn
                        && !hall.digest.missed_last.contains(&entrant.id),
                })
            };
            let holders: Vec<_> = pairing.seats.iter().map(holder).collect();
            if let Some(&id) = hall.fixtures.get(&fixture) {
                self.with_table(id, |table, shared| table.oversee(&holders, &rules, shared));
            } else if hall.event.pairing(fixture).is_some_and(is_wanted) {
                let opened = self.open_fixture(hall, fixture, &holders);
                hall.fixtures.extend(opened.map(|id| (fixture, id)));
            }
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

    pub(super) fn add_time(
        &mut self,
        hall: &Hall,
        fixture: Fixture,
        player: Player,
        extra: Duration,
    ) {
        if let Some(&id) = hall.fixtures.get(&fixture) {
            self.with_table(id, |table, shared| table.add_time(player, extra, shared.now.moment));
        }
    }
}
