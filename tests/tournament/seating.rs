//! Who sits where, in each format.

use std::collections::BTreeSet;

use yosumi::unstable::{
    game::blokus::Variant::{Classic, Duo, Three},
    tournament::{Command, EntrantId, Fill, Format, Round, Setup},
};

use crate::harness::{Harness, name, setup};

fn first_movers(round: &Round) -> Vec<EntrantId> {
    round.tables.iter().map(|table| table.seats[0].unwrap()).collect()
}

fn short_handed(round: &Round) -> Vec<EntrantId> {
    let short = round.tables.iter().filter(|table| table.entrants().count() < 4);
    short.flat_map(|table| table.entrants()).collect()
}

/// The people and the seats at each table.
fn shape(harness: &Harness) -> Vec<(usize, usize)> {
    harness
        .round()
        .tables
        .iter()
        .map(|table| (table.entrants().count(), table.seats.len()))
        .collect()
}

#[track_caller]
fn assert_seats_the_field(harness: &Harness) {
    let mut seated: Vec<EntrantId> = harness.round().entrants().collect();
    seated.sort();
    assert_eq!(seated, harness.event.field().map(|entrant| entrant.id).collect::<Vec<_>>());
}

#[test]
fn sixteen_players_meet_each_other_once_in_five_rounds() {
    for seed in 0..10 {
        let harness = Harness::new(Setup { seed, ..setup(Classic, 5) }, 16).played();
        assert_eq!((harness.meetings().len(), harness.repeats()), (16 * 15 / 2, 0));
        assert_eq!(harness.spread(first_movers), 1);
    }
}

#[test]
fn no_multiple_of_four_from_20_to_200_has_a_repeat_in_four_rounds_and_all_move_first_once() {
    for players in (20..=200).step_by(4) {
        let harness =
            Harness::new(Setup { seed: players as u64, ..setup(Classic, 4) }, players).played();
        assert_eq!(harness.meetings().len(), players * 12 / 2, "{players} players");
        assert_eq!((harness.repeats(), harness.spread(first_movers)), (0, 0), "{players} players");
    }
}

#[test]
fn any_number_is_seated_and_short_tables_and_first_moves_are_shared_out() {
    for players in (3..=35).chain([61, 62, 63]) {
        let harness = Harness::new(setup(Classic, 4), players).played();
        assert_seats_the_field(&harness);
        assert!(harness.spread(first_movers) <= 1, "{players} players");
        if players >= 21 {
            assert_eq!(harness.repeats(), 0, "{players} players");
            assert!(harness.spread(short_handed) <= 1, "{players} players");
        }
    }
}

#[test]
fn empty_seats_become_smaller_tables_or_stand_ins() {
    for (variant, fill, players, tables, byes) in [
        (Classic, Fill::Fewer, 3, &[(3, 3)][..], 0),
        (Classic, Fill::Fewer, 5, &[(3, 3), (2, 3)], 0),
        (Classic, Fill::Fewer, 13, &[(4, 4), (3, 3), (3, 3), (3, 3)], 0),
        (Classic, Fill::StandIns, 10, &[(4, 4), (3, 4), (3, 4)], 0),
        (Three, Fill::Fewer, 7, &[(3, 3), (2, 3), (2, 3)], 0),
        (Duo, Fill::Fewer, 5, &[(2, 2), (2, 2)], 1),
        (Duo, Fill::StandIns, 3, &[(2, 2), (1, 2)], 0),
    ] {
        let mut harness = Harness::new(Setup { fill, ..setup(variant, 3) }, players);
        harness.obey(Command::Seat);
        assert_eq!((shape(&harness).as_slice(), harness.round().byes.len()), (tables, byes));
        for &(_, seats) in tables {
            let game = harness.event.setup().game_for(seats).unwrap();
            assert_eq!(usize::from(game.player_count()), seats);
        }
    }
}

#[test]
fn repeats_that_cannot_be_avoided_are_as_few_as_can_be() {
    // A second table of four draws on two first tables, so it holds two old pairs at the least.
    assert_eq!(Harness::new(setup(Classic, 2), 8).played().repeats(), 4);
    // With three first tables, one.
    assert_eq!(Harness::new(setup(Classic, 2), 12).played().repeats(), 3);
}

#[test]
fn late_entries_and_drop_outs_bring_no_repeat() {
    for (format, variant) in [(Format::Fixed, Classic), (Format::Swiss, Duo)] {
        let mut harness = Harness::new(Setup { format, ..setup(variant, 5) }, 40);
        for round in 0..5 {
            harness.play_round();
            assert_seats_the_field(&harness);
            harness.obey(Command::Withdraw(name(&format!("P{round}"))));
            harness.obey(Command::Add(["A", "B"].map(|it| name(&format!("{it}{round}"))).into()));
        }
        assert_eq!(harness.repeats(), 0, "{format:?}");
    }
}

#[test]
fn drawing_again_gives_other_tables_and_still_no_repeat() {
    let mut harness = Harness::new(setup(Classic, 5), 16);
    for round in 1..=5 {
        harness.obey(Command::Seat);
        let tables = |harness: &Harness| -> BTreeSet<BTreeSet<EntrantId>> {
            harness.round().tables.iter().map(|table| table.entrants().collect()).collect()
        };
        let before = tables(&harness);
        harness.obey(Command::Seat);
        assert_eq!(tables(&harness) == before, round == 5, "only the last round is forced");
        harness.play_round();
    }
    assert_eq!(harness.repeats(), 0);
}

#[test]
fn a_shown_seating_is_mended_with_few_moves() {
    let mut harness = Harness::new(setup(Classic, 4), 24);
    harness.obey(Command::Seat);
    harness.obey(Command::OnBoard { table: 2, on_board: true });
    let before: Vec<_> = (1..=6).map(|table| harness.table(table)).collect();
    harness.obey(Command::Withdraw(before[2][0].clone()));
    assert_eq!(shape(&harness), [(4, 4), (4, 4), (3, 3), (4, 4), (4, 4), (4, 4)]);
    harness.obey(Command::Add(vec![name("Late")]));
    assert_eq!(harness.table(3), [&before[2][1..], &[name("Late")]].concat());
    assert!([1, 2, 4, 5, 6].iter().all(|&it| harness.table(it) == before[usize::from(it) - 1]));

    harness.obey(Command::Add(vec![name("Later")]));
    assert_seats_the_field(&harness);
    assert_eq!(harness.round().tables.len(), 7);
    assert!(harness.round().tables.iter().all(|table| table.on_board == (table.number == 2)));
    for number in 0..22 {
        let player = name(&format!("P{number}"));
        if player != before[2][0] {
            harness.obey(Command::Withdraw(player));
        }
        assert_seats_the_field(&harness);
    }
}

#[test]
fn swiss_seats_like_with_like() {
    let mut harness = Harness::new(Setup { format: Format::Swiss, ..setup(Classic, 4) }, 64);
    harness.obey(Command::Start);
    (1..=16).for_each(|table| harness.result(table, &[1, 2, 3, 4]));
    harness.obey(Command::Seat);
    for table in 1..=16 {
        let points = harness.table(table).into_iter().map(|name| harness.standing(&name).twelfths);
        assert_eq!(points.collect::<Vec<_>>(), [72 - 24 * u32::from((table - 1) / 4); 4]);
    }
    assert_eq!(harness.repeats(), 0, "among equals, nobody meets again");
}

#[test]
fn at_swiss_tables_of_three_and_four_the_leaders_meet() {
    for (seed, players) in (0..24).zip([7, 13, 14, 30].into_iter().cycle()) {
        let variant = [Classic, Three, Classic][seed as usize % 3];
        let chosen = Setup { seed, format: Format::Swiss, ..setup(variant, 4) };
        let mut harness = Harness::new(chosen, players);
        harness.play_round();
        for _ in 2..=4 {
            harness.obey(Command::Seat);
            let tables = (1..=harness.round().tables.len() as u16).map(|table| {
                let points =
                    harness.table(table).into_iter().map(|it| harness.standing(&it).twelfths);
                (points.clone().max().unwrap(), points.min().unwrap())
            });
            let tables = Vec::from_iter(tables);
            assert!(tables.windows(2).all(|it| it[0].1 >= it[1].0), "seed {seed}: {tables:?}");
            harness.play_round();
        }
    }
}

#[test]
fn the_swiss_bye_goes_to_the_lowest_who_has_had_none() {
    for (seed, fill) in (0..10).zip([Fill::Fewer, Fill::StandIns].into_iter().cycle()) {
        let mut harness =
            Harness::new(Setup { seed, fill, format: Format::Swiss, ..setup(Duo, 5) }, 7);
        let mut had_one = Vec::new();
        for round in 1..=5 {
            let standings = harness.event.standings();
            let lowest = standings.iter().rfind(|it| !had_one.contains(&it.entrant)).unwrap();
            harness.play_round();
            let alone = harness.round().entrants().last().unwrap();
            assert!(round == 1 || alone == lowest.entrant, "seed {seed}, round {round}");
            had_one.push(alone);
        }
    }
}

#[test]
fn drawing_again_keeps_the_real_boards_and_the_no_shows() {
    let mut harness = Harness::new(setup(Classic, 2), 12);
    harness.obey(Command::Seat);
    harness.obey(Command::OnBoard { table: 2, on_board: true });
    harness.obey(Command::NoShow(name("P3")));
    harness.obey(Command::Seat);
    let tables = &harness.round().tables;
    assert_eq!(Vec::from_iter(tables.iter().map(|it| it.on_board)), [false, true, false]);
    assert_eq!(Vec::from_iter(tables.iter().flat_map(|it| it.absent.clone())), [EntrantId(3)]);
}

#[test]
fn swiss_for_two_has_no_repeat_and_no_second_bye() {
    for (players, rounds) in [(5, 3), (8, 4), (9, 5), (16, 5), (33, 7)] {
        let harness =
            Harness::new(Setup { format: Format::Swiss, ..setup(Duo, rounds) }, players).played();
        assert_eq!(harness.repeats(), 0, "{players} players");
        assert_eq!(harness.spread(|round| round.byes.clone()), players % 2, "{players} players");
        assert!(harness.spread(first_movers) <= 2, "{players} players");
    }
}

#[test]
fn a_round_robin_has_every_pair_once_in_the_fewest_rounds() {
    for players in 2..=17 {
        let harness = Harness::new(Setup { format: Format::RoundRobin, ..setup(Duo, 1) }, players);
        let rounds = players - 1 + players % 2;
        assert_eq!(usize::from(harness.event.planned_rounds()), rounds);
        let harness = harness.played();
        assert_eq!(harness.event.rounds().len(), rounds, "{players} players");
        assert_eq!((harness.meetings().len(), harness.repeats()), (players * (players - 1) / 2, 0));
        assert_eq!(harness.spread(first_movers), 1 - players % 2);
    }
}

#[test]
fn a_late_entry_to_a_round_robin_still_meets_everyone() {
    let mut harness = Harness::new(Setup { format: Format::RoundRobin, ..setup(Duo, 1) }, 7);
    harness.play_round();
    harness.play_round();
    harness.obey(Command::Add(vec![name("Late")]));
    harness.obey(Command::Withdraw(name("P0")));
    let harness = harness.played();
    let among_the_rest = harness.meetings().keys().filter(|(a, _)| a.index() > 0).count();
    assert_eq!((among_the_rest, harness.repeats()), (7 * 6 / 2, 0));
}

#[test]
fn a_thousand_players_have_next_to_no_repeat() {
    let played = |format| Harness::new(Setup { format, ..setup(Classic, 4) }, 1001).played();
    let fixed = played(Format::Fixed);
    assert_eq!((fixed.repeats(), fixed.spread(short_handed)), (0, 1));
    // A Swiss table cannot avoid one where few have the same points.
    assert!(played(Format::Swiss).repeats() < 20);
}

#[test]
fn sixteen_still_meet_once_when_the_first_seating_was_changed() {
    let mut harness = Harness::new(setup(Classic, 5), 15);
    harness.obey(Command::Seat);
    harness.obey(Command::Add(vec![name("Late")]));
    harness.obey(Command::Exchange(harness.table(1)[0].clone(), harness.table(2)[3].clone()));
    assert_eq!(harness.played().repeats(), 0);
}
