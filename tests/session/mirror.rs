//! A host that resumes an older copy of its event, while its players hold what came after.

use std::time::Duration;

use rand::{Rng, SeedableRng, rngs::StdRng};
use yosumi::unstable::{
    game::blokus::Variant,
    store::events::format,
    tournament::{Cause, Change, Command, Entry, Event, Pairing, Ruling},
};
use yosumi_protocol::{Fixture, Stage};

use crate::{
    faults::for_seeds,
    hall::{event, room},
    world::{Break, Setup, seconds},
};

const PLAYERS: [usize; 4] = [1, 2, 3, 4];

fn tables(event: &Event) -> impl Iterator<Item = (Fixture, &Pairing)> {
    event.rounds().iter().flat_map(|round| round.tables.iter().map(|it| (round.fixture(it), it)))
}

#[test]
fn an_older_copy_takes_the_players_games_and_plays_none_again() {
    for_seeds(40, |seed| {
        let random = &mut StdRng::seed_from_u64(!seed);
        let mut world = room(Setup::of(Variant::Duo), 4, seed, |it| it.auto_players = Some(4));
        PLAYERS.iter().for_each(|&machine| world.machines[machine].plays = true);
        world.run_for(Duration::from_millis(random.gen_range(500..8000)));
        let (mut log, journal) =
            (world.machines[0].event_log.clone(), world.machines[0].disk.journal.clone());
        let at = event(&world).log().last().unwrap().at;
        log.extend(format::entry(&Entry { at, change: Change::Copied, cause: Cause::Other }));

        let lost_at = world.now + Duration::from_millis(random.gen_range(0..12_000));
        world.run_until("the loss of the host", |world| {
            world.now >= lost_at || event(world).stage() == Stage::After(2)
        });
        let lost = event(&world);
        world.crash_host(0, Break::Reset);
        (world.machines[0].event_log, world.machines[0].disk.journal) = (log, journal);
        world.resume_host(0);

        for _ in 0..300 {
            world.run_for(seconds(1));
            let resumed = event(&world);
            // The players have gone on to a later game, so the organiser reads this from a record.
            for (fixture, _) in tables(&resumed).filter(|&(it, _)| resumed.is_missed(it)) {
                let ranks = lost.pairing(fixture).unwrap().finishers().map(|it| it.1.place.rank);
                let (round, table, places) = (Some(fixture.round), fixture.table, ranks.collect());
                world.organise(Command::Result(Ruling { round, table, places, ..<_>::default() }));
            }
            if resumed.is_over() {
                break;
            }
        }
        let resumed = event(&world);
        assert!(resumed.is_over(), "{}", resumed.progress());
        let ranks = |it: &Pairing| Vec::from_iter(it.finishers().map(|it| (it.0, it.1.place.rank)));
        for (fixture, table) in tables(&lost).filter(|(_, table)| table.result.is_some()) {
            assert_eq!(ranks(resumed.pairing(fixture).unwrap()), ranks(table), "{fixture:?}");
        }
        for machine in PLAYERS {
            // A table that was lost before its first move has nothing to bring, and opens anew.
            let begun = world.machines[machine].records.values().filter(|it| it.contains("\n001 "));
            assert_eq!(begun.count(), 2, "a game began twice");
        }
    });
}
