//! People are ranked among themselves, by their own placements.

use rand::{SeedableRng, rngs::StdRng};
use yosumi::unstable::{
    game::{
        blokus::{Blokus, Scoring, Variant},
        ranking::{Place, StandIns, rank},
    },
    record::{Record, Value},
};
use yosumi_protocol::{Name, OutReason, Player, Seat};

use crate::{after, oracle, play_at_random, rules};

fn played_out(variant: Variant, seed: u64) -> Blokus {
    let (mut game, random) = (Blokus::new(rules(variant)), &mut StdRng::seed_from_u64(seed));
    while !game.position().is_over() {
        play_at_random(&mut game, random);
    }
    game
}

fn places(game: &Blokus, changes: &[(u8, u32, bool)]) -> Vec<Place> {
    let changes = changes.iter().map(|&(player, ply, began)| (Player(player), ply, began));
    let stand_ins = StandIns { changes: changes.collect(), fillers: Vec::new() };
    rank(game, &stand_ins).into_iter().flatten().collect()
}

#[test]
fn without_stand_ins_people_rank_as_the_board_does() {
    for expected in oracle::json_lines("expected.jsonl") {
        let game = oracle::game(expected["id"].as_str().unwrap(), Scoring::Advanced);
        let board = game.position().standings().into_iter().map(|it| (it.rank, it.score));
        assert!(places(&game, &[]).iter().map(|it| (it.rank, it.score)).eq(board));
    }
}

#[test]
fn a_stand_ins_squares_count_for_nobody() {
    let game = played_out(Variant::Classic, 1);
    let own = game.lines().iter().filter(|it| it.seat == Seat(1) && !(5..40).contains(&it.ply));
    let squares: usize =
        own.flat_map(|it| it.played.placement()).map(|it| it.squares().count()).sum();
    let (with, without) = (places(&game, &[(1, 5, true), (1, 40, false)]), places(&game, &[]));
    assert_eq!((with[1].score, with[1].rank, with[1].no_show), (squares as i32 - 89, 4, false));
    assert_eq!([0, 2, 3].map(|it| with[it].score), [0, 2, 3].map(|it| without[it].score));
}

#[test]
fn whoever_leaves_a_won_game_before_their_last_piece_still_wins() {
    let game = (0..).map(|seed| played_out(Variant::Duo, seed)).find(|game| {
        let standings = game.position().standings();
        standings[0].score > standings[1].score + 5
    });
    let game = game.unwrap();
    let theirs = game.lines().iter().filter(|it| it.seat == Seat(0));
    let last = theirs.filter(|it| it.played.placement().is_some()).map(|it| it.ply).max().unwrap();
    assert_eq!(places(&game, &[(0, last, true)])[0].rank, 1);
}

#[test]
fn a_no_show_is_below_someone_who_resigned() {
    let mut game = Blokus::new(rules(Variant::Duo));
    (0..4).for_each(|_| play_at_random(&mut game, &mut StdRng::seed_from_u64(1)));
    game.put_out(Player(0), OutReason::Resigned);
    let places = places(&game, &[(1, 2, true)]);
    assert_eq!(
        Vec::from_iter(places.iter().map(|it| (it.rank, it.no_show))),
        [(1, false), (2, true)]
    );
}

#[test]
fn a_game_that_ends_before_ones_turn_is_a_win_with_no_squares_counted() {
    let mut game = after(rules(Variant::Duo), "0505a0");
    game.put_out(Player(0), OutReason::Resigned);
    let places = places(&game, &[]);
    assert_eq!(places[1], Place { rank: 1, score: -89, left: None, no_show: false });
    assert_eq!(places[0], Place { rank: 2, score: -88, left: Some(88), no_show: false });
}

#[test]
fn the_records_result_says_where_people_rank_otherwise_than_the_board() {
    let mut record = Record::of_game(&oracle::game("classic-03", Scoring::Basic));
    for (seat, name) in record.header.seats.iter_mut().zip(["Aki", "Bo", "Cy", "Computer"]) {
        seat.name = Name::clean(name);
    }
    let on_board = record.result().unwrap();
    let score = |player: usize| record.final_position().standings()[player].score;
    let people = format!("1. Cy {}, 2. Aki {}, 3. Bo no-show", score(2), score(0));
    record.header.set_other(Value::clean("Stand-in 02"), Value::clean("002 Computer 2"));
    record.header.set_other(Value::clean("Stand-in 04"), Value::clean("001 Computer"));
    let expected = format!("{people} (own moves only; with the stand-ins' moves: {on_board})");
    assert_eq!(record.result().unwrap(), expected);
}
