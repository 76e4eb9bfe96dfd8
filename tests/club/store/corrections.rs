//! A tournament's results, which can be replaced.

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi::unstable::{
    club::{Entrant, EventResult},
    store::club::{Database, Entered, NewDevice},
};
use yosumi_protocol::{club::*, *};

use super::Site;
use crate::fixtures::*;

const NAMES: [&str; 5] = ["Aki", "Bo", "Cy", "Dai", "Eri"];

fn seen_by_each(database: &mut Database, accounts: &[Account]) -> Vec<Scores> {
    let scores =
        |it: &Account| database.scores(GameKind::BLOKUS, RankBy::Points, Some(it.id)).unwrap();
    accounts.iter().map(scores).collect()
}

pub fn any_run_of_corrections_ends_as_if_the_right_results_had_come_first(site: &Site) {
    let (database, random) = (&mut site.open(), &mut StdRng::seed_from_u64(16));
    let accounts = enrol(database, NAMES);
    // In the order of rating: each game's id, and who finished where.
    let mut right: Vec<(u64, Vec<usize>)> = Vec::new();
    let mut told = Vec::new();
    for revision in 1..=60 {
        let (table, mut order) = (random.gen_range(1..=8), vec![0, 1, 2, 3, 4]);
        order.shuffle(random);
        order.truncate(*[0, 2, 2, 3, 4].choose(random).unwrap());
        let finishers = Vec::from_iter(order.iter().map(|&at| accounts[at]));
        if revision % 5 == 0 && !order.is_empty() {
            database.enter(&result(100 + revision, GameKind::BLOKUS, &finishers)).unwrap();
            right.push((100 + revision, order));
        } else {
            told.push(table_result(table, revision, &finishers));
            database.enter_event_result(told.last().unwrap()).unwrap();
            match right.iter_mut().find(|(of, _)| *of == table) {
                Some((_, earlier)) => *earlier = order,
                None => right.push((table, order)),
            }
            right.retain(|(_, order)| !order.is_empty());
        }
        if let Some(stale) = told.choose(random) {
            assert_eq!(database.enter_event_result(stale), Ok(Entered::Earlier));
        }

        let fresh = &mut Database::in_memory(1);
        let theirs = enrol(fresh, NAMES);
        for (game, order) in &right {
            let finishers = Vec::from_iter(order.iter().map(|&at| theirs[at]));
            let mut result = result(*game, GameKind::BLOKUS, &finishers);
            result.finishers.iter_mut().filter(|_| *game < 100).for_each(|it| it.score = 0);
            fresh.enter(&result).unwrap();
        }
        assert_eq!(seen_by_each(database, &accounts), seen_by_each(fresh, &theirs), "{revision}");
    }
}

pub fn a_real_board_finds_its_members_by_name(site: &Site) {
    let database = &mut site.open();
    let [aki, _, _] = enrol(database, ["Aki", "Bo", "Cy"]);
    let device = NewDevice { key: key("Late"), remembered: true, from: None };
    database.register(&name("Late"), &<_>::default(), device, after(60)).unwrap().unwrap();
    let board = |revision, order: [&str; 4]| {
        let entrant = |typed| if typed == "Cy" { Entrant::Guest } else { Entrant::Listed };
        let places = (1..).zip(order).map(|(rank, it)| (name(it), entrant(it), rank, 0));
        EventResult { places: places.collect(), ..table_result(1, revision, &[]) }
    };
    database.enter_event_result(&board(1, ["ａｋｉ", "Bo", "Cy", "Late"])).unwrap();
    assert_eq!(list(database, GameKind::BLOKUS), ["1 Aki 100/1/1", "2 Bo 0/0/1"]);

    database.rename_member(aki.id, &name("Akiko")).unwrap().unwrap();
    enrol_again(database, "Aki");
    database.enter_event_result(&board(2, ["Bo", "ａｋｉ", "Cy", "Late"])).unwrap();
    assert_eq!(list(database, GameKind::BLOKUS), ["1 Bo 100/1/1", "2 Akiko 0/0/1"]);
}

pub fn enrol_again(database: &mut Database, typed: &str) -> Account {
    database.enrol(typed, key("another machine")).unwrap().unwrap()
}

pub fn a_result_of_version_1_keeps_its_points_until_it_is_corrected(site: &Site) {
    let database = &mut site.open();
    let [aki, bo] = enrol(database, ["Aki", "Bo"]);
    database.enter(&result(7, GameKind::BLOKUS, &[aki, bo])).unwrap();
    let table = |revision, order: &[Account]| EventResult {
        game: GameId(7),
        ..table_result(1, revision, order)
    };
    // Today's rules would place them the other way round, at every resume.
    for revision in [1, 2] {
        assert_eq!(database.enter_event_result(&table(revision, &[bo, aki])), Ok(Entered::Earlier));
    }
    assert_eq!(list(database, GameKind::BLOKUS), ["1 Aki 100/1/1", "2 Bo 0/0/1"]);
    database.enter_event_result(&table_result(1, 3, &[])).unwrap();
    assert!(list(database, GameKind::BLOKUS).is_empty());
}
