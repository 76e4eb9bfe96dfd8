//! A reviewed game whose figures are set here, so that no search sways them.

use std::{fs, path::Path};

use yosumi::unstable::{
    game::blokus::Placement,
    problems::Problem,
    record::{Record, write_blk},
    review::{Choice, Judgement, Outlook, Review, Turn},
};

/// A move that gives away so many points of a lead of ten.
pub fn costing(turn: &Turn, placement: Placement, points: f32) -> Choice {
    let mut outlook = Outlook { prospects: [0.5, 0.5, 0.0, 0.0], scores: [-20.0, -20.0, 0.0, 0.0] };
    outlook.scores[turn.before.mover().unwrap().index()] += 10.0 - points;
    Choice { placement, replies: Vec::new(), outlook }
}

/// The legal moves that were not played. The review takes the first for the best.
pub fn others(turn: &Turn) -> Vec<Placement> {
    let all = turn.before.placements(turn.line.seat).into_iter().rev();
    all.filter(|&it| it != turn.placement).collect()
}

/// A game of Duo in which the moves of these plies are mistakes, and the rest the best.
pub fn reviewed(mistakes: &[u32]) -> (Record, Review, Vec<Turn>) {
    let problem = Problem::all().iter().find(|it| it.variant.word() == "duo").unwrap();
    let record = Record::of_game(&problem.game());
    let turns: Vec<Turn> = Turn::all_of(&record).collect();
    let verdict = |turn: &Turn| {
        let choices = match mistakes.contains(&turn.line.ply) {
            true => vec![costing(turn, turn.placement, 5.0), costing(turn, others(turn)[0], 0.0)],
            false => vec![costing(turn, turn.placement, 0.0)],
        };
        turn.verdict(Judgement::new(&turn.before, turn.placement, choices, 1_000_000).unwrap())
    };
    let review = Review { verdicts: turns.iter().map(verdict).collect() };
    (record, review, turns)
}

/// Writes that game with its review, and returns its moves.
pub fn write_reviewed(path: &Path, mistakes: &[u32]) -> Vec<Turn> {
    let (record, review, turns) = reviewed(mistakes);
    fs::write(path, write_blk(&review.kept_in(record))).unwrap();
    turns
}
