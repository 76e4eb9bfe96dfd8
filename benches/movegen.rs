//! Lists the legal placements of every position of the oracle's Classic games.
//!
//!     cargo bench --bench movegen -- [--against COMMAND]
//!
//! `COMMAND` is another generator. It is given the games' `.blksgf` files as arguments, lists the
//! moves before each move in them, and prints the number of positions, the number of moves, and its
//! CPU microseconds a position.

#[path = "../tests/rules/oracle.rs"]
mod oracle;

use std::{error::Error, hint::black_box, process::Command, time::Duration};

use clap::Parser;
use cpu_time::ThreadTime;
use yosumi::unstable::game::blokus::{Position, Scoring};

/// The two sides take turns this many times, and each keeps its best.
const ROUNDS: usize = 5;
const ROUND_TIME: Duration = Duration::from_millis(200);

#[derive(Parser)]
struct Arguments {
    /// Another generator to time beside ours.
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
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

fn theirs(command: &str, games: &[String]) -> Result<Timing, Box<dyn Error>> {
    let words = shlex::split(command).unwrap_or_default();
    let (program, arguments) = words.split_first().ok_or("--against needs a command")?;
    let files = games.iter().map(|id| oracle::path(&format!("{id}.blksgf")));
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

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { against, .. } = Arguments::parse();
    let expected = oracle::json_lines("expected.jsonl");
    let ids = expected.iter().filter_map(|game| game["id"].as_str());
    let games: Vec<String> = ids.filter(|id| id.starts_with("classic")).map(Into::into).collect();
    let mut positions = Vec::new();
    for game in games.iter().map(|id| oracle::game(id, Scoring::Basic)) {
        let before_each_line = (0..game.lines().len()).map(|lines| game.position_after(lines));
        positions.extend(before_each_line.filter(|position| !position.must_pass()));
    }

    let (mut our_best, mut their_best, mut moves) = (f64::INFINITY, f64::INFINITY, 0);
    for _ in 0..ROUNDS {
        let us = ours(&positions);
        (our_best, moves) = (our_best.min(us.microseconds), us.moves);
        if let Some(command) = &against {
            let them = theirs(command, &games)?;
            if (them.positions, them.moves) != (us.positions, us.moves) {
                return Err("the two sides did not list the same number of moves".into());
            }
            their_best = their_best.min(them.microseconds);
        }
    }
    println!("{} positions, {} moves on average", positions.len(), moves / positions.len());
    println!("yosumi  {our_best:.2} us a position");
    if against.is_some() {
        println!("other   {their_best:.2} us a position");
        println!("ratio   {:.1} times as fast", their_best / our_best);
    }
    Ok(())
}
