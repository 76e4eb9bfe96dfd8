//! Whole events that run by themselves, with computer clients over real sockets.

use std::fs;

use serde_json::Value;

use crate::{
    recount::{self, Row},
    venue::{Guest, Venue, list},
};

fn row(json: &Value) -> Row {
    Row {
        name: json["name"].as_str().unwrap().to_owned(),
        rank: json["rank"].as_u64().unwrap(),
        points: json["points"].as_f64().unwrap(),
        wins: json["wins"].as_u64().unwrap(),
        opponents_points: json["opponents_points"].as_f64().unwrap(),
        squares_left: json["squares_left"].as_u64().unwrap(),
    }
}

#[track_caller]
fn assert_ends_well(venue: &mut Venue, guests: Vec<Guest>) {
    venue.host.expect("# The event is over.");
    for guest in guests {
        let finished = guest.process.wait();
        assert_eq!(finished.status, Some(0), "{}", finished.stderr);
    }
    let idle = venue.machine.start(&["--version"]);
    assert_eq!(std::mem::replace(&mut venue.host, idle).wait().status, Some(0));
}

/// Each game's end is waited for on its own, so that a slow machine has time for a round.
fn await_start(venue: &mut Venue, round: &str) {
    while venue.host.expect("# ") != format!("{round} started.") {}
}

#[test]
fn sixty_one_players_get_through_a_drop_out_a_correction_and_a_killed_host() {
    let mut venue =
        Venue::open("--ui none --players 61 --rounds 4 --final 1 --event Open --place Nagano");
    let mut guests: Vec<Guest> = (1..=61).map(|it| venue.computer(&format!("P{it:02}"))).collect();

    await_start(&mut venue, "Round 2");
    // From here the round waits for the missing player, however fast the others are.
    drop(guests.pop());
    venue.order("result 1 --round 1 --places 4,3,1,1 --left 30,20,5,5 --reason Misread");
    venue.order("withdraw P61");
    await_start(&mut venue, "Round 3");
    venue.host.expect("record: ");
    venue.crash_and_restart();
    await_start(&mut venue, "The final");
    assert!(guests.iter().all(|it| it.machine.records().len() >= 3), "players keep their games");
    assert_ends_well(&mut venue, guests);

    let games = recount::games(&venue);
    let mut listed: Vec<Row> = list(&venue.status()["standings"]).iter().map(row).collect();
    listed.sort_by_key(|row| (row.rank, row.name.clone()));
    assert_eq!((listed.len(), listed), (61, recount::standings(&games, 4, true)));

    let tables = |round| games.keys().filter(|(number, _)| *number == round).count();
    assert_eq!([1, 2, 3, 4, 5].map(tables), [16, 16, 15, 15, 1]);
    assert!(games.values().flatten().all(|seat| !seat.no_show || seat.name == "P61"));
    let before_final = recount::standings(&games, 4, false);
    let leaders = before_final.iter().filter(|row| row.rank <= 4).map(|row| &row.name);
    let leaders: Vec<_> = leaders.collect();
    assert!(games[&(5, 1)].iter().all(|seat| leaders.contains(&&seat.name)));
    let record = fs::read_to_string(&venue.machine.records()[0]).unwrap();
    assert!(record.contains("Tournament: Open\nPlace: Nagano\n"), "{record}");
}

#[test]
fn three_players_play_a_round_robin_of_hexaflip() {
    let mut venue = Venue::open("--ui none --players 3 --game hexaflip --format round-robin");
    let guests = ["Aki", "Bo", "Cy"].map(|name| venue.computer(name));
    assert_ends_well(&mut venue, guests.into());
    let status = venue.status();
    let points = list(&status["standings"]).iter().map(|json| row(json).points);
    assert_eq!((list(&status["rounds"]).len(), points.sum::<f64>()), (3, 18.0));
}

#[test]
fn stand_ins_fill_the_tables_and_are_not_listed() {
    let mut venue =
        Venue::open("--ui none --players 3 --variant duo --format swiss --stand-ins --rounds 2");
    let guests = ["Aki", "Bo", "Cy"].map(|name| venue.computer(name));
    assert_ends_well(&mut venue, guests.into());
    assert_eq!((venue.machine.records().len(), list(&venue.status()["standings"]).len()), (4, 3));
}
