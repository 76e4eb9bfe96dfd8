//! The owner's commands for members, and the longer lists of `scores`.

use serde_json::{Value, json};
use yosumi::unstable::app::club::*;
use yosumi_protocol::GameKind;

use crate::{fixtures::*, support::Machine};

#[test]
fn members_are_listed_renamed_and_removed_while_the_club_is_open() {
    let (house, laptop) = (Machine::new(), Machine::new());
    assert!(house.run(&["club", "members"]).stdout.contains("no members"));
    let mut host = house.start(&["club"]);
    let club = Club::at(&context(&laptop), host.expect("listening on ").parse().unwrap());
    club.register(&name("Aki"), "sesame", true).unwrap();
    enrol(&mut database(&context(&house)), ["Bo"]);
    let names = || {
        let listed: Value =
            serde_json::from_str(&house.run(&["club", "members", "--json"]).stdout).unwrap();
        listed["members"].as_array().unwrap().iter().map(|it| it["name"].clone()).collect::<Value>()
    };
    for (new, cause) in
        [("bo", "Another member"), (" ", "visible"), (&"x".repeat(65), "at most 64")]
    {
        assert!(house.run(&["club", "rename", "Aki", new]).stderr.contains(cause));
    }
    assert_eq!(house.run(&["club", "rename", "aki", "秋子"]).stdout, "Aki is now called 秋子.\n");
    assert_eq!(names(), json!(["Bo", "秋子"]));
    club.change_password("sesame", "barley").unwrap();

    assert!(house.run(&["club", "remove", "秋子"]).stderr.contains("--yes"));
    assert_eq!(club.signed_in().unwrap().unwrap().name, name("秋子"));
    assert_eq!(house.run(&["club", "remove", "秋子", "--yes"]).status, Some(0));
    assert!(matches!(club.collection(), Err(ClubError::SignedOut(_))));
    assert_eq!(names(), json!(["Bo"]));
}

#[test]
fn scores_shows_everyone_and_a_range_of_dates() {
    let (house, laptop) = (Machine::new(), Machine::new());
    let database = &mut database(&context(&house));
    // Enough of the longest names to fill a later page.
    let accounts = Vec::from_iter((0..112).map(|number| {
        let digits = format!("{number:03}")
            .chars()
            .map(|it| char::from_u32(0x1f600 + it as u32 - 48).unwrap())
            .collect::<String>();
        enrol(database, [&("🎲".repeat(61) + &digits)])[0]
    }));
    for (game, table) in (1..).zip(accounts.chunks(4)) {
        database.enter(&result(game, GameKind::BLOKUS, table)).unwrap();
    }
    let mut host = house.start(&["club"]);
    let address = host.expect("listening on ");
    let run = |flags: &[&str]| laptop.run(&[&["scores", "--club", &address], flags].concat());
    let count = |flags: &[&str]| {
        let scores: Value =
            serde_json::from_str(&run(&[flags, &["--json"]].concat()).stdout).unwrap();
        let top = scores["top"].as_array().unwrap();
        assert!(top.iter().all(|it| it["provisional"] == true));
        std::collections::BTreeSet::from_iter(top.iter().map(|it| it["name"].to_string())).len()
    };
    assert_eq!([count(&[]), count(&["--all"])], [10, 112]);
    assert_eq!(count(&["--all", "--from", "２０２６/12/25", "--to", "2026-12-25"]), 112);
    assert_eq!([count(&["--from", "2026-12-26"]), count(&["--to", "2026-1-5"])], [0, 0]);
    assert!(run(&[]).stdout.contains("? Provisional: from fewer than 10"));
    for flags in [
        &["--from", "12/11/2026"][..],
        &["--to", "2026-02-30"],
        &["--to", "26-12-25"],
        &["--from", "2026-02-02", "--to", "2026-02-01"],
    ] {
        let run = run(flags);
        assert!(run.status == Some(2) && run.stderr.contains(flags[0]), "{run:?}");
    }
}
