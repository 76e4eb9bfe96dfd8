//! Players who mistype the name that is on the organiser's list.

use yosumi::unstable::{game::blokus::Variant::Duo, tournament::Command};

use crate::{
    harness::{Harness, name, setup},
    organising::join,
    venue::Venue,
};

/// Aki has joined, and Margaret is awaited.
fn harness() -> Harness {
    let mut harness = Harness::of(setup(Duo, 3), vec![name("Aki"), name("Margaret")]);
    join(&mut harness, "Aki", 1, None).unwrap();
    harness
}

fn correction() -> Command {
    Command::Rename(name("Margret"), name("margaret"))
}

fn field(harness: &Harness) -> Vec<&str> {
    harness.event.field().map(|entrant| entrant.name.as_str()).collect()
}

#[test]
fn a_name_is_doubted_only_while_someone_on_the_list_is_awaited() {
    let mut harness = harness();
    join(&mut harness, "Walk-in", 2, None).unwrap();
    let is_told = |harness: &Harness, name| {
        harness.event.hall(&[], harness.event.entrant_named(name).map(|it| it.id)).is_unlisted
    };
    assert!(is_told(&harness, "Walk-in") && !is_told(&harness, "Aki"));
    join(&mut harness, "Margaret", 3, None).unwrap();
    assert!(!is_told(&harness, "Walk-in"));
    harness.assert_refuses(Command::Rename(name("Walk-in"), name("Margaret")), "entered already");
    harness.obey(Command::Rename(name("Walk-in"), name("WALK-IN")));
    harness.obey(Command::Rename(name("Walk-in"), name("Cy")));
    assert_eq!(field(&harness), ["Aki", "Margaret", "Cy"]);
    assert_eq!(harness.event.entrant_named("Walk-in"), None);
}

#[test]
fn a_japanese_name_is_found_with_or_without_its_space() {
    let mut harness = Harness::of(setup(Duo, 1), ["山田 花子", "佐藤空", "Ann A"].map(name).into());
    assert_eq!(join(&mut harness, "山田花子", 1, None).unwrap(), "山田 花子");
    assert_eq!(join(&mut harness, "佐藤　空", 2, None).unwrap(), "佐藤空");
    assert_eq!(join(&mut harness, "Anna", 3, None).unwrap(), "Anna");
}

#[test]
fn a_correction_mends_the_seating() {
    let mut harness = harness();
    join(&mut harness, "Margret", 2, None).unwrap();
    harness.obey(Command::Seat);
    harness.obey(correction());
    assert_eq!((field(&harness), harness.round().entrants().count()), (vec!["Aki", "Margaret"], 2));
    assert_eq!(join(&mut harness, "Margret", 2, None).unwrap(), "Margaret");
    assert_eq!(harness.event.standings().len(), 2);
}

#[test]
fn whoever_has_played_under_the_wrong_name_keeps_their_points() {
    let mut harness = harness();
    join(&mut harness, "Margret", 2, None).unwrap();
    harness.obey(Command::Withdraw(name("Margaret")));
    harness.obey(Command::Start);
    harness.result(1, &[5, 5]);
    harness.obey(correction());
    assert_eq!(
        (field(&harness), harness.standing("Margaret").twelfths),
        (vec!["Aki", "Margaret"], 36)
    );
    assert_eq!(join(&mut harness, "Margret", 2, None).unwrap(), "Margaret");
}

#[test]
fn two_entries_that_have_both_played_stay_apart() {
    let mut harness = harness();
    harness.play_round();
    join(&mut harness, "Margret", 2, None).unwrap();
    harness.play_round();
    harness.assert_refuses(correction(), "have both played");
}

#[test]
fn the_organiser_sees_who_is_awaited_and_sends_a_latecomer_to_their_seat() {
    let mut venue = Venue::open("--ui none --variant duo");
    venue.order("add Aki Margaret");
    venue.order("start");
    let first = venue.table_of("Aki").1["players"][0].as_str().unwrap().to_owned();
    let _late = venue.computer("Margret");
    venue.host.expect("# Margret joined, and is not on the list");
    // `start` is answered once it is on disk, which can be before its table has opened.
    let mut statuses = (0..100).map(|_| venue.order("status"));
    let status = statuses.find(|it| it.contains("(to move)")).expect("a table that awaits a move");
    for words in
        ["Not joined yet: Aki, Margaret", "Not on the list: Margret", &format!("{first} (to move)")]
    {
        assert!(status.contains(words), "{status}");
    }
    venue.order("rename Margret Margaret");
    let _aki = venue.computer("Aki");
    let result = venue.host.expect("# Round 1, table 1: ");
    assert!(result.contains("Margaret") && !result.contains("no-show"), "{result}");
    venue.host.kill();
    assert!(venue.order("status").contains("No host answers"));
}
