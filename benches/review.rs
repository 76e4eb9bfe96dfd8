//! How long a review takes, and how well it agrees with a search 20 times as long.
//!
//!     cargo bench --bench review -- [VARIANT [GAMES [SIMULATIONS [SEED]]]]
//!
//! The games are seeded, and played between mixed levels. The long search gives every move its whole
//! budget, so it takes over 20 times as long as the review.

use std::{env, sync::atomic::AtomicBool, thread, time::Instant};

use cpu_time::ProcessTime;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi::unstable::{
    bot::{Budget, Reviewer, Style},
    game::blokus::{Blokus, Rules, Variant},
    record::Record,
    review::{Grade, Review, Verdict},
};
use yosumi_protocol::Level;

const LONGER: u32 = 20;
const LEVELS: [u8; 6] = [1, 2, 3, 4, 5, 6];
const GRADES: [Grade; 5] =
    [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

static NEVER: AtomicBool = AtomicBool::new(false);

fn play(variant: Variant, seed: u64) -> Record {
    let mut levels = LEVELS;
    levels.shuffle(&mut StdRng::seed_from_u64(seed));
    let mut game = Blokus::new(Rules { variant, ..Rules::default() });
    while let Some(mover) = game.position().mover() {
        // Without a time limit or more threads, so that a seed gives the same game on any machine.
        let style = Style::of(Level(levels[mover.index()]));
        let style = style.adjusted(|budget| Budget::simulations(budget.simulations));
        game.place(style.choose(game.position(), seed, &NEVER).unwrap().code()).unwrap();
    }
    Record::of_game(&game)
}

/// The long search's grade of each move, and the review's.
fn compare(review: &Review, simulations: u32) -> Vec<(Grade, Grade)> {
    let long = Reviewer { budget: Budget::simulations(simulations * LONGER), cancel: &NEVER };
    let grades = |Verdict { judgement, .. }: &Verdict| {
        let second = long.judge_closely(&judgement.before, judgement.played.placement).unwrap();
        (second.grade(), judgement.grade())
    };
    let chosen: Vec<_> = review.verdicts.iter().filter(|it| !it.judgement.is_forced()).collect();
    let threads = thread::available_parallelism().unwrap().get();
    thread::scope(|scope| {
        let share = |first| chosen.iter().copied().skip(first).step_by(threads).map(grades);
        let all = (0..threads).map(share).map(|it| scope.spawn(|| Vec::from_iter(it)));
        Vec::from_iter(all).into_iter().flat_map(|it| it.join().unwrap()).collect()
    })
}

fn main() {
    let arguments: Vec<_> = env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    let number =
        |at: usize, usual| arguments.get(at).map_or(usual, |it| it.parse().expect("a number"));
    let variant = arguments.first().map_or(Some(Variant::Classic), |it| Variant::from_word(it));
    let (games, simulations, seed) =
        (number(1, 4), number(2, Reviewer::USUAL_SIMULATIONS), number(3, 1));
    let reviewer =
        Reviewer { budget: Budget::simulations(simulations).on_all_cores(), cancel: &NEVER };
    let mut grades = Vec::new();
    println!("seed  moves  review  (CPU time)  long search (CPU time)");
    for seed in seed..seed + games {
        let record = play(variant.expect("a variant"), seed.into());
        let (wall, cpu) = (Instant::now(), ProcessTime::now());
        let review = reviewer.review(&record, |_, _| ());
        let (wall, cpu, long) = (wall.elapsed(), cpu.elapsed(), ProcessTime::now());
        grades.extend(compare(&review, simulations));
        let [wall, cpu, long] = [wall, cpu, long.elapsed()].map(|it| it.as_secs_f32());
        println!("{seed:4}{:7}{wall:6.1} s{cpu:10.1} s{long:22.1} s", review.verdicts.len());
    }

    println!("\nlong search \\ review{}", GRADES.map(|it| format!("{:>12}", it.word())).concat());
    for long in GRADES {
        let count = |short| grades.iter().filter(|&&it| it == (long, short)).count();
        println!("{:20}{}", long.word(), GRADES.map(|it| format!("{:12}", count(it))).concat());
    }
    println!();
    for long in [Grade::Blunder, Grade::Best] {
        let all = grades.iter().filter(|it| it.0 == long);
        let (marked, all) = (all.clone().filter(|it| it.1.is_marked()).count(), all.count());
        let share = 100.0 * marked as f32 / all.max(1) as f32;
        println!(
            "the long search says {}: {marked} of {all} are marked ({share:.1}%)",
            long.word()
        );
    }
}
