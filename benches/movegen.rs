//! Lists the legal placements of every position of the oracle's Classic or Trigon games.
//!
//!     cargo bench --bench movegen -- [--trigon] [--against COMMAND]...
//!
//! `COMMAND` is another generator. It is given the games' `.blksgf` files as arguments, lists the
//! moves before each move in them, and prints the number of positions, the number of moves, and its
//! CPU microseconds a position.

use std::{
    error::Error,
    fs,
    hint::black_box,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use clap::Parser;
use cpu_time::ThreadTime;
use yosumi::unstable::{game::blokus::Position, record};

/// The sides take turns this many times, and each keeps its best.
const ROUNDS: usize = 5;
const ROUND_TIME: Duration = Duration::from_millis(200);

#[derive(Parser)]
struct Arguments {
    #[arg(long)]
    trigon: bool,
    /// Another generator to time beside ours.
    #[arg(long, value_name = "COMMAND")]
    against: Vec<String>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

struct Timing {
    positions: usize,
    moves: usize,
    microseconds: f64,
}

fn ours(positions: &[Position]) -> Timing {
    let (mut buffer, mut moves, mut passes) = (Vec::new(), 0, 0);
    let start = ThreadTime::now();
    while start.elapsed() < ROUND_TIME {
        moves = 0;
        for position in black_box(positions) {
            position
                .turn()
                .into_iter()
                .for_each(|seat| position.list_placements(seat, &mut buffer));
            moves += black_box(&buffer).len();
        }
        passes += 1;
    }
    let microseconds = start.elapsed().as_secs_f64() * 1e6 / (passes * positions.len()) as f64;
    Timing { positions: positions.len(), moves, microseconds }
}

fn theirs(command: &str, files: &[PathBuf]) -> Result<Timing, Box<dyn Error>> {
    let words = shlex::split(command).unwrap_or_default();
    let (program, arguments) = words.split_first().ok_or("--against needs a command")?;
    let output = Command::new(program).args(arguments).args(files).output()?;
    let text = String::from_utf8(output.stdout)?;
    let [positions, moves, microseconds] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(format!("expected three numbers from {program}, not {text:?}").into());
    };
    Ok(Timing {
        positions: positions.parse()?,
        moves: moves.parse()?,
        microseconds: microseconds.parse()?,
    })
}

fn game_files(is_trigon: bool) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let (folder, prefix) =
        if is_trigon { ("oracle/boards", "trigon") } else { ("oracle", "classic") };
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(folder);
    let mut files = Vec::new();
    for entry in fs::read_dir(&folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        files.extend(
            (name.starts_with(prefix) && name.ends_with(".blksgf")).then(|| folder.join(name)),
        );
    }
    files.sort();
    Ok(files)
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { trigon, against, .. } = Arguments::parse();
    let (files, mut positions) = (game_files(trigon)?, Vec::new());
    for file in &files {
        let reading = record::read(&fs::read(file)?).map_err(|it| it.fault.cause.to_string())?;
        reading.record.for_each_move(|_, line, before| {
            positions.extend(line.played.placement().map(|_| *before));
        });
    }

    let (mut our_best, mut their_bests) = (f64::INFINITY, vec![f64::INFINITY; against.len()]);
    let mut moves = 0;
    for _ in 0..ROUNDS {
        let us = ours(&positions);
        (our_best, moves) = (our_best.min(us.microseconds), us.moves);
        for (command, best) in against.iter().zip(&mut their_bests) {
            let them = theirs(command, &files)?;
            if (them.positions, them.moves) != (us.positions, us.moves) {
                return Err(format!("{command} did not list the same number of moves").into());
            }
            *best = best.min(them.microseconds);
        }
    }
    println!("{} positions, {} moves on average", positions.len(), moves / positions.len());
    println!("{our_best:6.2} us a position: yosumi");
    for (command, best) in against.iter().zip(their_bests) {
        println!("{best:6.2} us a position, {:.2} times as long: {command}", best / our_best);
    }
    Ok(())
}
