//! Points, tie-breaks and the final, on events small enough to work out on paper.

use yosumi::unstable::{
    event_export::standings_csv,
    game::blokus::Variant::{self, Classic, Duo},
    i18n::Lang,
    tournament::{
        Cause, Change, Command, Entry, Fill, Pairing, RoundResult, Ruling, Seating, Setup,
        TieBreak, points_text,
    },
};

use crate::harness::{Harness, NOON, name, setup};

/// Each round is its tables, such as `A3 B9`: players in turn order, with their squares left.
fn event(variant: Variant, rounds: &[&[&str]]) -> Harness {
    let mut names: Vec<_> = rounds.concat().join(" ").split(' ').map(|it| name(&it[..1])).collect();
    names.sort();
    names.dedup();
    let mut harness = Harness::of(setup(variant, rounds.len() as u16), names);
    for (round, tables) in (1..).zip(rounds) {
        let id = |seat: &str| harness.event.entrant_named(&seat[..1]).map(|entrant| entrant.id);
        let pairing = |(number, table): (u16, &&str)| {
            Pairing::new(number, table.split(' ').map(id).collect())
        };
        let pairings = (1..).zip(*tables).map(pairing).collect();
        let seating =
            Seating { round, is_final: false, tables: pairings, byes: vec![], ahead: vec![] };
        harness.apply(&[Entry { at: NOON, change: Change::Seated(seating), cause: Cause::Other }]);
        harness.obey(Command::Start);
        for (number, table) in (1..).zip(*tables) {
            let left: Vec<u32> = table.split(' ').map(|seat| seat[1..].parse().unwrap()).collect();
            harness.result(number, &left);
        }
    }
    harness
}

/// Such as `1A=6 2B=0`: rank, name and points.
fn listed(harness: &Harness) -> String {
    let rows = harness.event.standings().into_iter();
    let rows = rows.map(|row| format!("{}{}={}", row.rank, row.name, points_text(row.twelfths)));
    rows.collect::<Vec<_>>().join(" ")
}

fn why(harness: &Harness, name: &str) -> String {
    harness.standing(name).tie.unwrap().why.to_string()
}

#[test]
fn places_earn_points_and_ties_share_them() {
    for (variant, table, standings) in [
        (Classic, "A9 B1 C5 D7", "1B=6 2C=4 3D=2 4A=0"),
        (Classic, "A1 B1 C5 D7", "1A=5 1B=5 3C=2 4D=0"),
        (Classic, "A1 B5 C5 D5", "1A=6 2B=2 2C=2 2D=2"),
        (Classic, "A5 B5 C5 D5", "1A=3 1B=3 1C=3 1D=3"),
        (Classic, "A1 B2 C3", "1A=6 2B=3 3C=0"),
        (Classic, "A1 B1 C3", "1A=4.5 1B=4.5 3C=0"),
        (Duo, "A4 B2", "1B=6 2A=0"),
        (Duo, "A2 B2", "1A=3 1B=3"),
    ] {
        assert_eq!(listed(&event(variant, &[&[table]])), standings);
    }
}

#[test]
fn a_no_show_is_last_and_the_computer_takes_no_place() {
    let mut harness = event(Classic, &[&["A1 B2 C3 D4"]]);
    harness.obey(Command::Result(Ruling {
        table: 1,
        no_shows: Some(vec![name("a")]),
        ..Ruling::default()
    }));
    assert_eq!(listed(&harness), "1B=6 2C=4 3D=2 4A=0");
    assert_eq!(harness.standing("A").wins, 0);

    let mut harness = Harness::new(Setup { fill: Fill::StandIns, ..setup(Classic, 1) }, 3);
    harness.obey(Command::Start);
    harness.result(1, &[2, 3, 4, 1]);
    let points = harness.event.standings().into_iter().map(|row| row.twelfths / 12);
    assert_eq!(points.collect::<Vec<_>>(), [6, 3, 0]);
}

#[test]
fn a_lone_player_has_a_bye_however_the_computer_does() {
    let mut harness = Harness::new(Setup { fill: Fill::StandIns, ..setup(Duo, 1) }, 3);
    harness.obey(Command::Start);
    harness.result(2, &[30, 2]);
    let row = harness.standing(&harness.table(2)[0]);
    assert_eq!((row.rounds, row.wins), (vec![RoundResult::Bye { twelfths: 72 }], 0));
    assert_eq!(row.counted_games, 0);
}

#[test]
fn naming_the_no_show_of_a_game_of_two_is_a_whole_result() {
    let mut harness = Harness::of(setup(Duo, 1), vec![name("A"), name("B")]);
    harness.obey(Command::Start);
    let no_shows = Some(vec![name("A")]);
    harness.obey(Command::Result(Ruling { table: 1, no_shows, ..Ruling::default() }));
    assert_eq!((listed(&harness).as_str(), harness.standing("B").counted_games), ("1B=6 2A=0", 0));
}

#[test]
fn wins_break_a_tie_first() {
    let harness = event(Classic, &[&["A1 B2 C3 D4"], &["C1 D2 B3 A80"]]);
    assert_eq!(listed(&harness), "1C=8 2A=6 3B=6 4D=4");
    assert_eq!(why(&harness, "B"), "Behind A on wins (0 to 1)");
    assert_eq!(harness.standing("D").tie, None);
}

#[test]
fn then_head_to_head_whatever_the_opponents_and_the_squares() {
    let harness =
        event(Duo, &[&["B30 A31", "C1 D2"], &["A1 E2", "C1 B40"], &["E1 D2"], &["E1 F2"]]);
    assert!(listed(&harness).contains("3B=6 4A=6"), "{}", listed(&harness));
    assert_eq!(harness.standing("A").tie.unwrap().by, TieBreak::HeadToHead);
}

#[test]
fn then_the_opponents_points() {
    let harness = event(Duo, &[&["A1 C9", "B8 D9"], &["D1 C2"], &["D1 C2"]]);
    assert_eq!(listed(&harness), "1D=12 2B=6 3A=6 4C=0");
    assert_eq!(why(&harness, "A"), "Behind B on opponents' points (0 to 12)");
}

#[test]
fn a_three_player_table_counts_as_a_full_one_for_opponents_points() {
    let harness = event(Classic, &[&["A1 B2 C3 D4", "E1 F2 G3"]]);
    let opponents = |name| points_text(harness.standing(name).opponents_twelfths);
    assert_eq!(["A", "D", "E", "G"].map(opponents), ["6", "12", "4.5", "13.5"]);
}

#[test]
fn then_squares_left_by_the_game_so_that_missing_one_is_no_advantage() {
    let harness = event(Duo, &[&["A1 C30", "B2 D20"], &["A1 C6"], &["B2 E50"]]);
    assert_eq!(why(&harness, "B"), "Behind A on squares left a game (2 to 1)");
    let harness = event(Duo, &[&["A1 C10", "B1 D15"], &["E1 C10"], &["B1 F50"]]);
    assert_eq!(why(&harness, "D"), "Behind C on squares left a game (15 to 10)");
}

#[test]
fn a_bye_is_worth_a_win_s_points() {
    let harness = Harness::new(setup(Duo, 1), 3).played();
    let row = harness.standing(&harness.name_of(harness.round().byes[0]));
    assert_eq!((row.rank, row.twelfths, row.wins), (2, 72, 0));
}

#[test]
fn the_best_who_remain_play_the_final_and_it_alone_orders_them() {
    let mut harness = Harness::new(Setup { final_tables: 2, ..setup(Classic, 2) }, 16);
    harness.play_round();
    harness.play_round();
    let before = harness.event.standings();
    let names: Vec<_> = before.iter().map(|row| row.name.clone()).collect();
    harness.obey(Command::Seat);
    assert_eq!([harness.table(1), harness.table(2)].concat(), names[..8]);
    harness.obey(Command::Withdraw(names[7].clone()));
    assert_eq!(harness.table(2), [4, 5, 6, 8].map(|index| names[index].clone()));

    harness.obey(Command::Start);
    harness.result(1, &[9, 7, 7, 1]);
    harness.result(2, &[4, 3, 2, 1]);
    let after = harness.event.standings();
    let order = [3, 1, 2, 0, 8, 6, 5, 4, 7, 9];
    for (row, was) in after.iter().zip(order) {
        assert_eq!((&row.name, row.twelfths), (&names[was], before[was].twelfths));
    }
    assert_eq!(after[3].tie.as_ref().unwrap().by, TieBreak::Final);
    assert_eq!(harness.event.next_round(), None);
}

#[test]
fn finalists_who_share_a_place_are_told_that_their_points_decide() {
    let mut harness = Harness::new(Setup { final_tables: 1, ..setup(Classic, 1) }, 4);
    harness.obey(Command::Start);
    harness.result(1, &[1, 2, 3, 4]);
    harness.obey(Command::Start);
    harness.result(1, &[5, 5, 7, 8]);
    let rows = harness.event.standings();
    let notes = Vec::from_iter(rows.iter().map(|row| row.note().map(|it| it.to_string())));
    let level = format!("Level with {} in the final, and behind on points", rows[0].name);
    assert_eq!(notes, [None, Some(level), None, None]);
}

#[test]
fn the_csv_is_marked_as_utf_8_and_names_stay_text() {
    let names = ["=1+1", "＠秋, \"A\"", "007", "'; DROP TABLE"];
    let mut harness = Harness::of(setup(Classic, 1), names.map(name).into());
    harness.obey(Command::Start);
    let place = |seated: &yosumi_protocol::Name| names.iter().position(|it| *it == seated.as_str());
    let left: Vec<u32> =
        harness.table(1).iter().map(|it| place(it).unwrap().min(2) as u32).collect();
    harness.result(1, &left);
    assert_eq!(
        standings_csv(&harness.event, Lang::Japanese),
        "\u{feff}\"順位\",\"名前\",\"勝点\",\"勝利数\",\"相手の勝点\",\"残り\",\"第1回戦\",\"備考\"\r\n\
         1,\"'=1+1\",6,1,6,0,6,\"\"\r\n\
         2,\"'＠秋, \"\"A\"\"\",4,0,8,1,4,\"\"\r\n\
         3,\"'007\",1,0,11,2,1,\"\"\r\n\
         3,\"'; DROP TABLE\",1,0,11,2,1,\"007 とすべての条件で同点\"\r\n"
    );
}
