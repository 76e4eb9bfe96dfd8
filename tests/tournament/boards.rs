//! Events on real boards.

use yosumi::unstable::{
    game::blokus::{Rules, Scoring, Variant},
    tournament::{Colours, Command, Ruling, Setup, Timer},
};
use yosumi_protocol::{
    Colour::{Blue, Green, Red, Yellow},
    Refusal, WallTime,
};

use crate::{
    harness::{Harness, NOON, name, setup},
    organising::join,
    venue::{Venue, list},
};

fn advanced(variant: Variant, players: usize) -> Harness {
    let rules = Rules { variant, scoring: Scoring::Advanced, ..Rules::default() };
    let mut harness = Harness::new(Setup::for_rules(7, rules).for_boards(), players);
    harness.obey(Command::Start);
    harness
}

fn scores(left: &[u32], bonuses: &[u8]) -> Command {
    let (left, bonuses) = (left.to_vec(), bonuses.to_vec());
    Command::Result(Ruling { table: 1, left, bonuses, ..Ruling::default() })
}

fn places(harness: &Harness) -> Vec<(u8, i32)> {
    harness.round().tables[0].finishers().map(|(_, it)| (it.place.rank, it.place.score)).collect()
}

#[test]
fn every_seat_is_a_person_at_a_real_board_however_the_field_changes() {
    for variant in
        [Variant::Classic, Variant::Three, Variant::Duo, Variant::Trigon, Variant::Junior]
    {
        let mut harness = Harness::new(setup(variant, 3).for_boards(), 2);
        harness.obey(Command::Seat);
        for number in 2..12 {
            assert!(
                harness.round().tables.iter().all(|it| it.on_board && !it.seats.contains(&None))
            );
            harness.obey(Command::Add(vec![name(&format!("P{number}"))]));
        }
        harness.assert_refuses(Command::OnBoard { table: 1, on_board: false }, "is a real board");
        assert_eq!(join(&mut harness, "Stranger", 1, None), Err(Refusal::UnknownName));
    }
}

#[test]
fn a_table_has_the_colours_of_its_variant() {
    let setup = setup(Variant::Classic, 1).for_boards();
    let of_players = vec![vec![Blue], vec![Yellow], vec![Red]];
    assert_eq!(setup.colours(3), Colours { of_players, shared: Some(Green) });
    assert_eq!(setup.colours(2).of_players, [[Blue, Red], [Yellow, Green]]);
}

#[test]
fn trigon_has_smaller_tables_of_its_own_and_teams_have_no_events() {
    let trigon = setup(Variant::Trigon, 1).for_boards();
    assert_eq!(trigon.colours(3).shared, None);
    let most_left = [4, 3, 2].map(|players| trigon.game_for(players).unwrap().most_left());
    assert_eq!(most_left, [110, 110, 220]);
    assert!(!advanced(Variant::Junior, 2).event.setup().has_bonuses());
    assert_eq!(setup(Variant::Teams, 1).check().unwrap_err().key(), "event-no-teams");
}

#[test]
fn bonuses_count_under_advanced_scoring() {
    let mut harness = advanced(Variant::Classic, 4);
    harness.obey(scores(&[3, 0, 9, 3], &[]));
    assert_eq!(places(&harness), [(2, -3), (1, 15), (4, -9), (2, -3)]);
    harness.assert_refuses(scores(&[0, 0, 9, 3], &[]), "the bonuses decide");
    harness.assert_refuses(scores(&[0, 0, 9, 3], &[15, 20, 5, 0]), "can only be 0");
    harness.assert_refuses(scores(&[0, 0, 9, 3], &[0, 20, 0, 0]), "can only be 15 / 20");
    harness.obey(scores(&[0, 0, 9, 3], &[15, 20, 0, 0]));
    assert_eq!(places(&harness), [(2, 15), (1, 20), (4, -9), (3, -3)]);

    // One of two colours is finished, which outweighs the other's squares.
    let mut harness = advanced(Variant::Two, 2);
    harness.obey(scores(&[20, 8], &[15, 0]));
    assert_eq!(places(&harness), [(1, -5), (2, -8)]);

    let mut basic = Harness::new(setup(Variant::Duo, 1), 2);
    basic.obey(Command::Start);
    basic.assert_refuses(scores(&[0, 8], &[15, 0]), "no bonuses");
}

#[test]
fn the_round_s_timer_stands_still_in_a_pause() {
    let mut harness = Harness::new(Setup { round_minutes: Some(40), ..setup(Variant::Duo, 1) }, 2);
    assert_eq!(harness.event.timer(), None);
    let noon = NOON.unix_seconds;
    for (command, second) in [(Command::Start, 0), (Command::Pause, 60), (Command::Resume, 90)] {
        let at = WallTime { unix_seconds: noon + second, ..NOON };
        harness.apply(&harness.event.decide(command, at).unwrap());
    }
    let timer = Timer { started: noon + 30, paused_at: None, seconds: Some(2400) };
    assert_eq!(harness.event.timer(), Some(timer));
}

#[test]
fn no_game_runs_at_the_host_of_an_event_on_boards() {
    let mut venue = Venue::open("--ui none --boards --scoring advanced --rounds 1 --grace 0");
    venue.order("add Aki Bo Cy Dee Eli");
    let seated = venue.machine.run(&["tournament", "seat"]);
    assert!(seated.stdout.contains("(blue, red)") && seated.stderr.is_empty(), "{seated:?}");
    venue.order("start");
    venue.crash_and_restart();
    assert!(venue.order("result 1 --left 0,0,4 --bonus 15,20,0").contains("(0 left, bonus 20)"));
    venue.order("result 2 --left 12,30");
    venue.order("finish");
    let status = venue.status();
    let points = list(&status["standings"]).iter().map(|row| row["points"].as_f64().unwrap());
    assert_eq!(Vec::from_iter(points), [6.0, 6.0, 3.0, 0.0, 0.0]);
    assert!(venue.machine.records().is_empty() && !venue.order("status").contains("Not joined"));
}
