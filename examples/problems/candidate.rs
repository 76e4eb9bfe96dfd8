//! Which positions of a game make good problems, and how hard they are.

use std::{fmt, num::NonZero, sync::atomic::AtomicBool};

use yosumi::unstable::{
    bot::{Budget, Style},
    game::blokus::{Placement, Position, Rules, Variant},
    problems::{Grade, Problem, Solver, TooLarge, after, is_on_side, lead_of, played_out},
};
use yosumi_protocol::{Level, Player, Seat};

/// The placements of each colour that level 3 draws, so that games differ. Level 4 plays the rest.
const OPENING: usize = 5;
/// A game that ends further apart than this has hardly turned on one move.
const CLOSE: i32 = 4;
/// A person can look through this many placements, and no fewer make a choice.
const CHOICES: std::ops::RangeInclusive<usize> = 5..=60;
/// At least so many wrong placements are as large as the answer, or "the largest piece" would find it.
const DECOYS: usize = 2;
const MOST_DEPTH: usize = 10;
/// The positions that it may take to find every placement's exact result. This keeps a problem
/// within a person's reach, and the program's reply to any move prompt.
const MOST_POSITIONS: u64 = 60_000;
/// The difficulty at which each grade after the first begins.
const GRADE_FLOORS: [f32; 4] = [8.0, 10.5, 12.5, 15.0];
/// The levels that are tried on a problem, and how often each must find the answer in a row.
const LEVELS: std::ops::RangeInclusive<u8> = 3..=7;
const TRIES: u64 = 3;

static NEVER: AtomicBool = AtomicBool::new(false);

pub struct Measures {
    /// Legal placements.
    choices: usize,
    /// Placements to the end of the game, with the best play.
    depth: usize,
    /// The lowest that finds the answer, or one above all that were tried.
    level: u8,
}

impl Measures {
    /// A move more to see, twice the choices and a level higher each add one.
    pub fn difficulty(&self) -> f32 {
        (self.depth + usize::from(self.level - LEVELS.start())) as f32
            + (self.choices as f32).log2()
    }

    fn grade(&self) -> Grade {
        Grade::ALL[GRADE_FLOORS.iter().filter(|&&floor| self.difficulty() >= floor).count()]
    }
}

impl fmt::Display for Measures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} choices, depth {}, level {}", self.choices, self.depth, self.level)
    }
}

pub struct Candidate {
    pub problem: Problem,
    pub measures: Measures,
}

/// On one thread and with no clock, so that a seed always gives the same move.
fn choice_of(level: Level, position: &Position, seed: u64) -> Option<Placement> {
    let repeatable = |budget| Budget { time: None, threads: NonZero::<usize>::MIN, ..budget };
    Style::of(level).adjusted(repeatable).choose(position, seed, &NEVER)
}

/// The placement that wins, if exactly one does.
fn only_winner(position: &Position) -> Result<Option<Placement>, TooLarge> {
    let Some(solver) = Solver::new(position) else { return Ok(None) };
    // Who wins is found in a small part of the positions that every exact result takes.
    let (mut solver, mut winner) = (solver.limited(MOST_POSITIONS / 4), None);
    if solver.moves().len() > *CHOICES.end() {
        return Err(TooLarge);
    }
    for placement in solver.moves() {
        if solver.reaches(placement, 1)? && winner.replace(placement).is_some() {
            return Ok(None);
        }
    }
    Ok(winner)
}

impl Candidate {
    /// Plays a game, and walks back from its end for as long as the positions can be solved.
    pub fn all_in_game(variant: Variant, seed: u64) -> Vec<Self> {
        let mut position = Position::new(Rules { variant, ..Rules::default() });
        let (mut positions, mut moves) = (Vec::new(), Vec::new());
        let level = |it: &Position| Level(if it.placed(Seat(0)).len() <= OPENING { 3 } else { 4 });
        while let Some(placement) = choice_of(level(&position), &position, seed) {
            positions.push(position);
            moves.push(placement);
            position = after(&position, placement);
        }
        if lead_of(&position, Player(0)).abs() > CLOSE {
            return Vec::new();
        }
        let mut found = Vec::new();
        for (count, position) in positions.iter().enumerate().rev() {
            match only_winner(position) {
                Ok(Some(answer)) => found.extend(Self::of(position, &moves[..count], answer)),
                Ok(None) => {}
                Err(TooLarge) => break,
            }
        }
        found
    }

    /// `None` unless the only winning placement makes a fair problem.
    fn of(position: &Position, moves: &[Placement], answer: Placement) -> Option<Self> {
        let mut solver = Solver::new(position)?.limited(MOST_POSITIONS);
        let (variant, player, legal) =
            (position.rules().variant, position.mover()?, solver.moves());
        let as_large = legal.iter().filter(|it| it.piece().size() >= answer.piece().size());
        let is_contested =
            variant.seats().any(|it| !is_on_side(position, it, player) && position.can_place(it));
        if !CHOICES.contains(&legal.len()) || as_large.count() <= DECOYS || !is_contested {
            return None;
        }
        legal.iter().try_for_each(|&it| solver.lead_after(it).map(drop)).ok()?;
        let depth = Some(played_out(position, answer).len()).filter(|&it| it <= MOST_DEPTH)?;
        let finds = |&level: &u8| {
            (0..TRIES).all(|seed| choice_of(Level(level), position, seed) == Some(answer))
        };
        let level = { LEVELS }.find(finds).unwrap_or(LEVELS.end() + 1);
        let measures = Measures { choices: legal.len(), depth, level };
        let (grade, lead) = (measures.grade(), solver.lead_after(answer).ok()?);
        let problem = Problem { grade, variant, answer, lead, moves: moves.to_vec() };
        Some(Self { problem, measures })
    }
}
