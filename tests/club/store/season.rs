//! A club over time: dates, members who change or go, backups and upgrades.

use std::path::Path;

use yosumi::unstable::{club::GameResult, store::club::Database};
use yosumi_protocol::{club::*, *};

use super::{Site, corrections::enrol_again};
use crate::{fixtures::*, support::Machine};

const BLOKUS: GameKind = GameKind::BLOKUS;
const DAY: i64 = 24 * 60 * 60;

pub fn a_range_of_dates_counts_its_own_games_and_few_games_are_provisional(site: &Site) {
    let database = &mut site.open();
    let [aki, bo, cy] = enrol(database, ["Aki", "Bo", "Cy"]);
    // Just after midnight there, when it is still the day before in Greenwich.
    let on = |day: i64| WallTime { unix_seconds: day * DAY - 32_400, utc_offset_seconds: 32_400 };
    for day in 100..110 {
        let order = if day < 109 { [aki, bo] } else { [cy, aki] };
        database
            .enter(&GameResult { ended: on(day), ..result(day as u64, BLOKUS, &order) })
            .unwrap();
    }
    let mut page = |first_day, last_day| {
        let query = ScoreQuery { first_day, last_day, ..ScoreQuery::new(BLOKUS, RankBy::Points) };
        database.score_page(query, Some(bo.id)).unwrap()
    };
    let rows = |page: &ScorePage| {
        Vec::from_iter(
            page.scores.top.iter().map(|it| format!("{} {}/{}", it.name, it.points, it.games)),
        )
    };
    let ever = page(None, None);
    assert_eq!(rows(&ever), ["Aki 900/10", "Cy 100/1", "Bo 0/9"]);
    assert_eq!(ever.provisional, ["Cy", "Bo"].map(name));
    assert_eq!(page(Some(100), Some(109)), ever);
    assert_eq!(rows(&page(Some(108), None)), ["Cy 100/1", "Aki 100/2", "Bo 0/1"]);
    let first = page(None, Some(100));
    assert_eq!(
        (rows(&first), first.scores.history.len()),
        (vec!["Aki 100/1".into(), "Bo 0/1".into()], 1)
    );
    assert_eq!((first.scores.top[0].rating, first.provisional.len()), (Some(1105), 2));
    assert_eq!(page(Some(110), None).scores.own.unwrap().rank, None);
}

pub fn a_renamed_member_keeps_everything_and_a_removed_one_costs_others_nothing(site: &Site) {
    let database = &mut site.open();
    let [aki, bo] = enrol(database, ["Aki", "Bo"]);
    database.enter(&result(1, BLOKUS, &[aki, bo])).unwrap();
    let own =
        |database: &mut Database| database.scores(BLOKUS, RankBy::Points, Some(aki.id)).unwrap();
    assert_eq!(database.rename_member(bo.id, &name("ＡＫＩ")), Ok(Err(ClubRefusal::NameTaken)));
    for new in ["Bo", "BO", "'; DROP TABLE club; --"] {
        assert_eq!(database.rename_member(bo.id, &name(new)), Ok(Ok(())));
        assert_eq!(database.identify(key("Bo"), NOW).unwrap().unwrap().name, name(new));
        assert_eq!(own(database).history[0].opponents, [name(new)]);
    }
    database.rename_member(bo.id, &name("Bo")).unwrap().unwrap();

    let before = own(database).own;
    database.remove_member(bo.id).unwrap();
    assert_eq!((database.identify(key("Bo"), NOW), database.find("Bo")), (Ok(None), Ok(None)));
    let newcomer = enrol_again(database, "Bo");
    assert_ne!(newcomer, bo);
    // Undoing another game rates all of them anew.
    for (revision, order) in [(1, &[newcomer, aki][..]), (2, &[])] {
        database.enter_event_result(&table_result(9, revision, order)).unwrap();
    }
    let after = own(database);
    assert_eq!(
        (after.own, after.listed, &after.history[0].opponents),
        (before, 1, &vec![name("?")])
    );
    let members =
        database.members().unwrap().into_iter().map(|it| (it.name, it.games, it.last_game));
    assert_eq!(
        Vec::from_iter(members),
        [(name("Aki"), 1, Some(NOW.unix_seconds)), (name("Bo"), 0, None)]
    );
}

pub fn a_backup_brings_everything_back_under_a_running_host(site: &Site) {
    let (machine, host) = (Machine::new(), &mut site.open());
    let (data, file) = (&context(&machine).data, &machine.data().join("backup.sqlite3"));
    let [aki, bo] = enrol(host, ["あき 🎲", "Bo"]);
    let trophy = items(host, bo)[0];
    host.enter(&duel(1, aki, bo, trophy)).unwrap();
    host.enter_event_result(&table_result(2, 5, &[bo, aki])).unwrap();
    let everything = |it: &mut Database| {
        let scores = [BLOKUS, GameKind::HEXAFLIP]
            .map(|kind| it.scores(kind, RankBy::Wins, Some(aki.id)).unwrap());
        let keys = (it.keys().unwrap().to_bytes(), it.identify(key("Bo"), NOW).unwrap());
        (
            it.info().unwrap(),
            it.members().unwrap(),
            it.ledger().unwrap(),
            items(it, aki),
            scores,
            keys,
        )
    };
    let then = everything(host);
    assert_eq!(site.open().back_up(file, data), Ok(None));
    assert_eq!(site.open().restore(file, data), Ok(None), "nothing is lost, so nothing is kept");

    let [cy] = enrol(host, ["Cy"]);
    host.enter(&result(3, BLOKUS, &[cy, aki])).unwrap();
    host.remove_member(bo.id).unwrap();
    let later = everything(host);
    let kept = site.open().restore(file, data).unwrap().unwrap();
    assert_eq!(everything(host), then);
    assert!(enrol_again(host, "Dai").id > cy.id, "a game under way may still name Cy's account");
    audit(host, &[aki, bo]);

    site.open().restore(&kept, data).unwrap().unwrap();
    assert_eq!(everything(host), later);
}

/// Its rows are put into a database of version 1 first, since a server cannot open the file.
pub fn the_golden_club_is_migrated_in_place(site: &Site) {
    let machine = Machine::new();
    let golden = Path::new("tests/golden/club-v1/club.sqlite3");
    site.open().restore(golden, &context(&machine).data).unwrap();
    tamper(&site.0, "DROP TABLE club_event_tables");
    tamper(&site.0, "UPDATE club SET version = 1");
    let database = &mut site.open();
    assert_eq!(list(database, BLOKUS), ["1 Bo 100/1/1", "2 あき 0/0/1"]);
    let accounts = ["あき", "Bo"].map(|it| database.find(it).unwrap().unwrap().account);
    database.enter_event_result(&table_result(77, 1, &accounts)).unwrap();
    assert_eq!(list(database, BLOKUS), ["1 あき 100/1/2", "1 Bo 100/1/2"]);
    audit(database, &accounts);
}
