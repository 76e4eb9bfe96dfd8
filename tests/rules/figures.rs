//! Every figure of the oracle.

use serde_json::{Value, json};
use yosumi::unstable::game::blokus::{Move, Position, Scoring, Variant};

use crate::{oracle, rules};

/// Larger counts take too long in an unoptimised build.
const QUICK_PERFT: u64 = 1_500_000;

#[test]
fn games_have_the_oracles_lines_counts_and_scores() {
    let games = oracle::json_lines("expected.jsonl");
    assert_eq!(games.len(), 34);
    for expected in games {
        let id = expected["id"].as_str().unwrap();
        let game = oracle::game(id, Scoring::Advanced);
        let lines: Vec<String> = game.lines().iter().map(ToString::to_string).collect();
        assert_eq!(lines, oracle::move_lines(id), "{id}");
        assert!(game.position().is_over(), "{id}");

        let (mut listed, mut counted) = (Vec::new(), Vec::new());
        for (index, line) in game.lines().iter().enumerate() {
            let position = game.position_after(index);
            listed.push(position.placements(line.seat).len());
            counted.push(position.count_placements(line.seat));
        }
        assert_eq!(json!(listed), expected["legal"], "{id}");
        assert_eq!(json!(counted), expected["legal"], "{id}");

        let scores = game.rules().variant.seats().map(|seat| game.position().score(seat));
        let (left, totals): (Vec<_>, Vec<_>) = scores.map(|s| (s.squares_left, s.total())).unzip();
        assert_eq!(json!(left), expected["squares_left"], "{id}");
        assert_eq!(json!(totals), expected["advanced"], "{id}");
    }
}

fn perft(position: &Position, depth: usize) -> u64 {
    let Some(seat) = position.turn() else { return 1 };
    if depth == 1 {
        return position.count_placements(seat).max(1).into();
    }
    let after = |played| {
        let mut next = *position;
        next.play_unchecked(played);
        perft(&next, depth - 1)
    };
    if position.must_pass() {
        return after(Move::Pass);
    }
    position.placements(seat).into_iter().map(|placement| after(Move::Place(placement))).sum()
}

fn start_of(case: &Value) -> Position {
    match case["game"].as_str() {
        None => {
            Position::new(rules(Variant::from_word(case["variant"].as_str().unwrap()).unwrap()))
        }
        Some(id) => oracle::game(id, Scoring::Basic)
            .position_after(case["after_ply"].as_u64().unwrap() as usize),
    }
}

/// Checks the perft figures that `wanted` picks, and returns how many those were.
fn check_perft(wanted: impl Fn(u64) -> bool) -> usize {
    let mut checked = 0;
    for case in oracle::json_lines("perft.jsonl") {
        let position = start_of(&case);
        let counts = case["perft"].as_array().unwrap().iter().map(|count| count.as_u64().unwrap());
        for (depth, count) in (1..).zip(counts).filter(|&(_, count)| wanted(count)) {
            assert_eq!(perft(&position, depth), count, "depth {depth} of {case}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn shallow_perft() {
    assert_eq!(check_perft(|count| count <= QUICK_PERFT), 34);
}

#[test]
#[ignore = "counts two billion positions: run it with --release"]
fn deep_perft() {
    assert_eq!(check_perft(|count| count > QUICK_PERFT), 10);
}
