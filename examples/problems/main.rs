//! Finds the endgame problems, and proves them again. See `docs/computer-player.md`.

mod candidate;

use std::process::ExitCode;

use clap::Parser;
use yosumi::unstable::{
    game::blokus::Variant,
    problems::{Grade, Problem},
};

use crate::candidate::Candidate;

/// How many problems of each variant a grade has.
const SHARES: [(Variant, usize); 3] = [(Variant::Duo, 19), (Variant::Junior, 2), (Variant::Two, 3)];

#[derive(Parser)]
enum Command {
    /// Plays seeded games until every grade is full, and prints assets/problems/endgames.txt.
    Find {
        #[arg(long, default_value_t = 1)]
        seed: u32,
        /// Give up on a variant after this many games.
        #[arg(long, default_value_t = 20_000)]
        games: u32,
    },
    /// Proves every built-in problem by complete search.
    Prove,
}

/// At most one problem from a game, so that no two are alike.
fn find_in(variant: Variant, share: usize, seeds: impl Iterator<Item = u64>) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    for (games, seed) in (1..).zip(seeds) {
        let count = |grade| found.iter().filter(|it| it.problem.grade == grade).count();
        if Grade::ALL.into_iter().all(|grade| count(grade) == share) {
            break;
        }
        // Left to chance, the single square would answer nearly half of them.
        let is_fresh = |Candidate { problem: new, .. }: &Candidate| {
            let kind = |it: &Problem| (it.grade, it.answer.piece());
            found.iter().filter(|it| kind(&it.problem) == kind(new)).count() < (share / 4).max(1)
        };
        let wanted = Candidate::all_in_game(variant, seed)
            .into_iter()
            .filter(|it| count(it.problem.grade) < share && is_fresh(it))
            .min_by_key(|it| count(it.problem.grade));
        if let Some(candidate) = wanted {
            let (variant, grade) = (variant.word(), candidate.problem.grade.number());
            eprintln!("{variant} game {games}: grade {grade}, {}", candidate.measures);
            found.push(candidate);
        }
    }
    found
}

fn find(seed: u32, games: u32) -> ExitCode {
    let seeds = (0..games).map(|game| u64::from(seed) << 24 | u64::from(game));
    let of_variant = |(variant, share)| find_in(variant, share, seeds.clone());
    let mut found: Vec<Candidate> = SHARES.into_iter().flat_map(of_variant).collect();
    // Of two that are as hard, the emptier board comes first.
    found.sort_by_key(|it| it.problem.moves.len());
    found.sort_by(|a, b| a.measures.difficulty().total_cmp(&b.measures.difficulty()));
    println!("# Written by `cargo run --release --example problems -- find --seed {seed}`.");
    println!("# A problem is its grade, its variant, the answer, what that wins by, and the game.");
    for Candidate { problem, measures } in &found {
        println!("# {measures}\n{problem}");
    }
    let wanted = Grade::ALL.len() * SHARES.iter().map(|(_, share)| share).sum::<usize>();
    if found.len() < wanted {
        eprintln!("Only {} of {wanted} problems were found. Raise --games.", found.len());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn prove() -> ExitCode {
    let mut positions = 0;
    for (number, problem) in (1..).zip(Problem::all()) {
        let Some(visited) = problem.prove() else {
            eprintln!("Problem {number} does not hold: {problem}");
            return ExitCode::FAILURE;
        };
        positions += visited;
    }
    println!("Proved {} problems, in {positions} positions.", Problem::all().len());
    ExitCode::SUCCESS
}

fn main() -> ExitCode {
    match Command::parse() {
        Command::Find { seed, games } => find(seed, games),
        Command::Prove => prove(),
    }
}
