//! Budgets, threads, hints and the exact endgame.

use std::{collections::HashSet, num::NonZero, time::Duration};

use yosumi::unstable::{
    bot::{Aim, Budget, Findings, Network, Search, hints},
    game::blokus::{Change, Move, Position, Scoring, Variant},
};
use yosumi_protocol::{Player, Seat};

use crate::{NEVER, oracle, position};

fn search(position: &Position, budget: Budget) -> Findings {
    let network = Network::built_in(position.rules().variant);
    Search { network, aim: Aim::Compare, budget, seed: 1, cancel: &NEVER }.run(position)
}

#[test]
fn a_simulation_budget_is_spent_exactly_and_repeatably() {
    let position = position("classic-01", 24);
    let findings = search(&position, Budget::simulations(100));
    assert_eq!(findings.simulations, 100);
    assert_eq!(findings, search(&position, Budget::simulations(100)));
    assert_eq!(search(&position, Budget::simulations(0)).candidates.len(), 1);
}

#[test]
fn what_the_network_remembers_changes_no_result() {
    let (earlier, position) = (position("duo-02", 10), position("duo-02", 11));
    let fresh = || Network::new(Network::built_in(Variant::Duo).weights().clone().into());
    let search = |network: &Network, position| {
        let budget = Budget::simulations(200);
        Search { network, aim: Aim::Compare, budget, seed: 1, cancel: &NEVER }.run(position)
    };
    let experienced = fresh();
    search(&experienced, &earlier);
    assert_eq!(search(&experienced, &position), search(&fresh(), &position));
}

#[test]
fn memory_and_time_each_end_a_search() {
    let (position, endless) = (position("duo-01", 8), Budget::simulations(u32::MAX));
    let findings = search(&position, Budget { memory: 30_000, ..endless });
    assert!((30_000..32_000).contains(&findings.memory), "{}", findings.memory);
    assert!(!search(&position, endless.within(Duration::from_millis(20))).candidates.is_empty());
}

/// The first player's final lead with best play, by trying everything.
fn minimax(mut position: Position) -> i32 {
    position.pass_as_needed();
    let Some(seat) = position.turn() else {
        let standings = position.standings();
        return standings[0].score - standings[1].score;
    };
    let leads = position.placements(seat).into_iter().map(|placement| {
        let mut next = position;
        next.play_unchecked(Move::Place(placement));
        minimax(next)
    });
    if position.mover() == Some(Player(0)) { leads.max() } else { leads.min() }.unwrap()
}

#[test]
fn endgames_are_solved_exactly_on_one_thread_or_several() {
    let mut with_wrong_moves = 0;
    for id in ["duo-01", "duo-02", "duo-03", "duo-11", "two-01", "two-02", "two-03", "two-12"] {
        let game = oracle::game(id, Scoring::Basic);
        let is_small = |position: &Position| {
            let seats = game.rules().variant.seats();
            !position.must_pass() && seats.map(|s| position.count_placements(s)).sum::<u32>() <= 14
        };
        let start = (8..).map(|lines| game.position_after(lines)).find(is_small).unwrap();
        for threads in [1, 3] {
            let threads = NonZero::new(threads).unwrap();
            let findings = search(&start, Budget { threads, ..Budget::simulations(100_000) });
            let mut leads = Vec::new();
            for candidate in &findings.candidates {
                let mut next = start;
                next.play_unchecked(Move::Place(candidate.placement));
                let left = candidate.forecast.squares_left;
                assert!(candidate.solved, "{id}");
                assert_eq!(left[1] + left[3] - left[0] - left[2], minimax(next) as f32, "{id}");
                leads.push(minimax(next));
            }
            assert_eq!(leads[0], minimax(start), "{id}");
            with_wrong_moves += usize::from(leads.iter().any(|&lead| lead != leads[0]));
        }
    }
    assert!(with_wrong_moves >= 4);
}

#[test]
fn a_move_is_solved_only_when_every_reply_is_searched() {
    // The winner takes back two pieces, and has the board to themselves.
    let mut position = position("three-12", usize::MAX);
    for (seat, placement) in position.clone().pieces() {
        if seat != Seat(0) || "ao".contains(placement.piece().letter()) {
            position.play_unchecked(Move::SetUp(seat, Change::Take(placement)));
        }
    }
    position.play_unchecked(Move::SetUp(Seat(1), Change::Turn));
    (1..4).for_each(|_| position.play_unchecked(Move::Pass));
    let (first, mut next) = (position.placements(Seat(0))[0], position);
    next.play_unchecked(Move::Place(first));
    let replies = next.count_placements(Seat(0));
    assert!(next.hand(Seat(0)).count() == 1 && replies > 30, "{replies}");

    let network = Network::built_in(position.rules().variant);
    for (simulations, is_enough) in [(replies, false), (replies + 1, true)] {
        let (aim, budget) = (Aim::Judge(first), Budget::simulations(simulations));
        let findings = Search { network, aim, budget, seed: 1, cancel: &NEVER }.run(&position);
        assert_eq!(findings.candidates[0].solved, is_enough);
    }
}

#[test]
fn hints_are_distinct_legal_moves_with_sane_prospects() {
    for (id, lines) in [("classic-02", 20), ("three-01", 23), ("duo-03", 7)] {
        let position = position(id, lines);
        let hints = hints(&position, 3, Budget::simulations(60), &NEVER);
        assert_eq!(hints.iter().map(|hint| hint.placement).collect::<HashSet<_>>().len(), 3);
        for hint in hints {
            assert_eq!(position.check(hint.placement.code()), Ok(hint.placement));
            let players = f32::from(position.rules().variant.player_count());
            assert!((hint.forecast.prospects.iter().sum::<f32>() - players / 2.0).abs() < 0.01);
        }
    }
    for lines in [26, 29] {
        assert_eq!(hints(&position("duo-01", lines), 3, Budget::simulations(9), &NEVER), []);
    }
}
