//! The solver against plain minimax, and the proofs of the built-in problems.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi::unstable::{
    game::blokus::{Move, Position, Rules, Scoring, Variant},
    problems::{Grade, Problem, Solver, TooLarge, after, lead_of, played_out},
};
use yosumi_protocol::Player;

use crate::{oracle, problems::wrong_move};

/// Every line to the end, with nothing of the solver's. `None` beyond so many positions.
fn minimax(position: &Position, player: Player, budget: &mut u32) -> Option<i32> {
    *budget = budget.checked_sub(1)?;
    let variant = position.rules().variant;
    let (Some(seat), Some(mover)) = (position.turn(), position.mover()) else {
        let scores = position.standings();
        return Some(scores[player.index()].score - scores[1 - player.index() % 2].score);
    };
    let placements = position.placements(seat).into_iter().map(Move::Place);
    let mut leads = Vec::new();
    for played in placements.chain(position.must_pass().then_some(Move::Pass)) {
        let mut next = *position;
        next.play_unchecked(played);
        leads.push(minimax(&next, player, budget)?);
    }
    match variant.side_of(mover) == variant.side_of(player) {
        true => leads.into_iter().max(),
        false => leads.into_iter().min(),
    }
}

/// Holds the solver against minimax from the end of a game backwards, for as long as minimax
/// needs no more than `budget` positions. Returns how far back it got.
fn compare_backwards(positions: &[Position], budget: u32) -> usize {
    let mut compared = 0;
    for position in positions.iter().rev() {
        let (player, mut budget) = (position.mover().unwrap(), budget);
        let moves = position.placements(position.turn().unwrap());
        let lead = |&it| minimax(&after(position, it), player, &mut budget);
        let Some(leads) = moves.iter().map(lead).collect::<Option<Vec<_>>>() else { break };
        let best = *leads.iter().max().unwrap();
        // One table serves narrow and wide windows in turn, as it does in play.
        let mut solver = Solver::new(position).unwrap();
        for (&placement, &lead) in moves.iter().zip(&leads) {
            assert_eq!(solver.reaches(placement, best), Ok(lead == best));
        }
        assert_eq!(solver.best_lead(), Ok(best));
        for (&placement, &lead) in moves.iter().zip(&leads) {
            assert_eq!(solver.lead_after(placement), Ok(lead), "{placement} in {position:?}");
        }
        let end =
            played_out(position, moves[0]).into_iter().fold(*position, |at, it| after(&at, it));
        assert_eq!((end.is_over(), lead_of(&end, player)), (true, leads[0]));
        compared += 1;
    }
    compared
}

#[test]
fn the_solver_agrees_with_plain_minimax_on_every_two_sided_board() {
    let mut random = StdRng::seed_from_u64(1);
    for variant in [Variant::Duo, Variant::Junior, Variant::Two, Variant::Teams, Variant::TrigonTwo]
    {
        let mut compared = 0;
        while compared < 10 {
            let mut position = Position::new(Rules { variant, ..Rules::default() });
            let mut positions = Vec::new();
            while let Some(seat) = position.turn() {
                positions.push(position);
                let mut moves = Vec::new();
                position.list_placements(seat, &mut moves);
                position = after(&position, *moves.choose(&mut random).unwrap());
            }
            compared += compare_backwards(&positions, 500);
        }
    }
}

#[test]
fn the_solver_counts_the_bonuses_for_placing_every_piece() {
    for id in ["two-09", "two-11"] {
        let game = oracle::game(id, Scoring::Advanced);
        let placed = game.lines().iter().enumerate().filter(|it| it.1.played.placement().is_some());
        let positions = Vec::from_iter(placed.map(|(count, _)| game.position_after(count)));
        let (end, searched) = (game.position(), compare_backwards(&positions, 3000));
        let first = positions[positions.len() - searched];
        let is_emptied = |seat| end.hand(seat).is_empty() && !first.hand(seat).is_empty();
        assert!(Variant::Two.seats().any(is_emptied), "no bonus is at stake in {id}");
    }
}

#[test]
fn it_takes_only_two_sides_and_keeps_to_its_limit() {
    let start = |variant| Position::new(Rules { variant, ..Rules::default() });
    assert!(Solver::new(&start(Variant::Classic)).is_none());
    assert_eq!(Solver::new(&start(Variant::Duo)).unwrap().limited(50).best_lead(), Err(TooLarge));
}

#[test]
fn there_are_over_a_hundred_different_problems_in_the_order_of_their_grades() {
    let all = Problem::all();
    let openings = BTreeSet::from_iter(all.iter().map(|it| &it.moves[..14]));
    let ids = BTreeSet::from_iter(all.iter().map(Problem::id));
    assert!(all.len() >= 100);
    assert!(all.iter().all(|it| it.game().position().check(it.answer.code()).is_ok()));
    assert_eq!((openings.len(), ids.len()), (all.len(), all.len()));
    assert!(all.is_sorted_by_key(|it| it.grade));
    assert!(
        Grade::ALL.iter().all(|&grade| all.iter().filter(|it| it.grade == grade).count() >= 20)
    );
}

/// `cargo run --release --example problems -- prove` proves them all.
#[test]
fn a_sample_of_every_grade_is_proved() {
    for problem in Problem::all().iter().step_by(8) {
        assert!(problem.prove().is_some(), "{problem}");
    }
}

#[test]
fn a_proof_fails_for_a_wrong_answer_or_margin() {
    let problem = &Problem::all()[0];
    assert_eq!(Problem { answer: wrong_move(problem), ..problem.clone() }.prove(), None);
    assert_eq!(Problem { lead: problem.lead + 1, ..problem.clone() }.prove(), None);
}
