//! The match runner. See `docs/computer-player.md`.

mod score;
mod side;

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::atomic::AtomicBool,
};

use clap::Parser;
use rand::{Rng, SeedableRng, rngs::StdRng};
use yosumi::unstable::{
    bot::Style,
    game::blokus::{Blokus, Corners, Rules, Scoring, Variant},
    record::{Record, write_blk},
};
use yosumi_protocol::{Level, Name};

use crate::side::{Outcome, Side};

/// Plays a match between two sides, on one thread each, with fixed corners and advanced scoring.
///
/// A side is `level:N`, `simulations:N`, `even` (as many simulations as take no more CPU time than
/// the other side does), `even:SHARE` (than this share of it) or `gtp:COMMAND`. Add `@FILE` to any
/// but the last for other weights.
/// In teams, `selfish:` before one of them makes each partner play for their own place.
#[derive(Parser)]
struct Arguments {
    first: String,
    second: String,
    #[arg(long, default_value = "classic", value_parser = variant)]
    variant: Variant,
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draw each colour's first pieces, this many, as level 3 does. Without it, two strong sides
    /// repeat a few lines, and the interval is far too narrow.
    #[arg(long, default_value_t = 2, value_name = "PIECES")]
    opening: u8,
    /// The budget of `even` in the first game. In a short match, a poor guess costs that game.
    #[arg(long, default_value_t = 300, value_name = "SIMULATIONS")]
    first_guess: u32,
    /// Keep the games in this folder.
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
}

fn variant(word: &str) -> Result<Variant, &'static str> {
    Variant::from_word(word).ok_or("not a variant")
}

fn drawn_opening(rules: Rules, pieces: u8, seed: u64) -> Outcome<Blokus> {
    let (mut game, never) = (Blokus::new(rules), AtomicBool::new(false));
    for _ in 0..u32::from(pieces) * u32::from(rules.variant.seat_count()) {
        let placement = Style::of(Level(3)).choose(game.position(), seed, &never);
        let placement = placement.ok_or("the opening is as long as a game")?;
        game.place(placement.code()).map_err(|illegal| illegal.message())?;
    }
    Ok(game)
}

fn play(
    mut game: Blokus,
    sides: &mut [Side; 2],
    seating: &[usize],
    seeds: [u64; 2],
) -> Outcome<Blokus> {
    sides.iter_mut().zip(seeds).try_for_each(|(side, seed)| side.begin_game(seed))?;
    while let Some(player) = game.position().mover() {
        let side = seating[player.index()];
        let placement = sides[side].choose(&game, seeds[side])?;
        game.place(placement.code()).map_err(|illegal| illegal.message())?;
    }
    Ok(game)
}

fn keep(game: &Blokus, sides: &[Side; 2], seating: &[usize], path: &Path) -> Outcome<()> {
    let (mut record, variant) = (Record::of_game(game), game.rules().variant);
    for (seat, entry) in variant.seats().zip(&mut record.header.seats) {
        let side = variant.player_of(seat).map(|player| &sides[seating[player.index()]]);
        entry.name = Name::clean(side.map_or("", |side| &side.name));
    }
    let written =
        File::create_new(path).and_then(|mut it| it.write_all(write_blk(&record).as_bytes()));
    Ok(written.map_err(|error| format!("{}: {error}", path.display()))?)
}

fn in_percent(scores: &[f64]) -> String {
    let [mean, low, high] = score::interval(scores).map(|share| share * 100.0);
    format!("{mean:.1}% (95% interval {low:.1} to {high:.1})")
}

fn run(arguments: Arguments) -> Outcome<()> {
    let Arguments { first, second, variant, games, seed, opening, first_guess, records } =
        arguments;
    let rules = Rules { variant, corners: Corners::Fixed, scoring: Scoring::Advanced };
    let side = |name| Side::new(name, variant, first_guess);
    let mut sides = [side(&first)?, side(&second)?];
    records.iter().try_for_each(fs::create_dir_all)?;
    // What a side spends once, on starting and on its tables, is not counted.
    let mut at_start = [0.0; 2];
    for (side, at_start) in sides.iter_mut().zip(&mut at_start) {
        side.choose(&Blokus::new(rules), seed)?;
        *at_start = side.cpu_seconds()?;
    }

    let (mut random, seatings) = (StdRng::seed_from_u64(seed), score::seatings(variant));
    let (mut scores, mut ends, mut used) = (Vec::new(), HashSet::new(), [0.0; 2]);
    for (number, seating) in (1..=games).zip(seatings.iter().cycle()) {
        // Every seating gets the same opening, so that its luck cancels out.
        let round = u64::from(number - 1) / seatings.len() as u64;
        let start = drawn_opening(rules, opening, seed << 32 ^ round)?;
        let game = play(start, &mut sides, seating, random.r#gen())?;
        if let Some(folder) = &records {
            let file = format!("{}-{seed}-{number:04}.blk", variant.word());
            keep(&game, &sides, seating, &folder.join(file))?;
        }
        scores.push(score::pairwise(game.position(), seating));
        ends.insert(*game.position());
        used = [sides[0].cpu_seconds()? - at_start[0], sides[1].cpu_seconds()? - at_start[1]];
        (0..2).for_each(|side| sides[side].keep_pace(number, used[side], used[1 - side]));
        // Enough to report a long match that has to be stopped.
        let ([ours, theirs], score) = (used, in_percent(&scores));
        eprint!("\r{number} of {games}: {score}, {ours:.1} to {theirs:.1} CPU s ");
    }
    eprintln!();

    let mut out = io::stdout();

    writeln!(out, "{}, {games} games ({} distinct), seed {seed}", variant.word(), ends.len())?;
    writeln!(out, "the first side scores {}", in_percent(&scores))?;
    for (side, seconds) in sides.iter().zip(used) {
        let budget = side.mean_budget(games).map(|mean| format!(" ({mean:.0} simulations)"));
        writeln!(out, "{seconds:8.1} CPU s  {}{}", side.name, budget.unwrap_or_default())?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse()) else { return ExitCode::SUCCESS };
    eprintln!("arena: {error}");
    ExitCode::FAILURE
}
