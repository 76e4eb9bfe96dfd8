//! The computer's HexaFlip. It knows the board and its own hand, and guesses at the other.

mod instinct;
mod playouts;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi_protocol::Level;

use super::style::{PROMPT_ANSWER, share_of_clock};
use crate::game::{
    Game, Task,
    hexaflip::{HexaFlip, Move, Tile, Values},
};

/// A way of choosing moves.
#[derive(Clone, Copy)]
enum Style {
    Random,
    /// Flips the most that it can with this chance, and otherwise plays at random.
    Greedy(f64),
    /// Also guards its weak sides, and saves its strong tiles.
    Instinct,
    Search {
        candidates: usize,
        playouts: usize,
        limit: Duration,
    },
}

impl Style {
    fn of(level: Level) -> Self {
        let search = |candidates, playouts, limit| Self::Search { candidates, playouts, limit };
        match level.0 {
            ..=1 => Self::Random,
            2 => Self::Greedy(0.5),
            3 => Self::Greedy(1.0),
            4 => Self::Instinct,
            5 => search(4, 100, PROMPT_ANSWER),
            6 => search(8, 500, Duration::from_secs(1)),
            7 => search(16, 2000, Duration::from_secs(2)),
            8 => search(32, 8000, Duration::from_secs(3)),
            9.. => search(64, 40_000, Duration::from_secs(5)),
        }
    }
}

/// A move for the player on turn, whose view the task must hold.
pub(super) fn think(task: &Task, cancel: &AtomicBool) -> Option<Move> {
    choose(&HexaFlip::from_view(&task.view)?, task.level, task.seed, task.clock, cancel)
}

/// A good move for the player on turn, within a second.
pub fn hexaflip_hint(game: &HexaFlip, cancel: &AtomicBool) -> Option<Move> {
    choose(game, Level(6), 0, None, cancel)
}

fn choose(
    game: &HexaFlip,
    level: Level,
    seed: u64,
    clock: Option<(Duration, Duration)>,
    cancel: &AtomicBool,
) -> Option<Move> {
    let (started, board, player) = (Instant::now(), game.board(), game.to_act()?);
    let hand: Vec<Values> = game.hand(player)?.into_iter().map(Tile::values).collect();
    // A caller may use one seed for a whole game.
    let mut random = StdRng::seed_from_u64(seed ^ u64::from(game.next_ply()) << 48);

    let (mut rated, mut distinct) = (Vec::new(), hand.clone());
    distinct.dedup();
    instinct::rate_moves(board, &distinct, |played, worth| rated.push((played, worth)));
    rated.shuffle(&mut random);
    let any = rated.first()?.0;
    let greediest = rated.iter().map(|it| it.0).max_by_key(|&it| board.flips(player, it).count());
    rated.sort_by_key(|&(_, worth)| -worth);
    let mut likeliest = rated.into_iter().map(|(played, _)| played);

    match Style::of(level) {
        Style::Random => Some(any),
        Style::Greedy(chance) => greediest.filter(|_| random.gen_bool(chance)).or(Some(any)),
        Style::Instinct => likeliest.next(),
        Style::Search { candidates, playouts, limit } => {
            let share = |(left, increment)| share_of_clock(left, increment, hand.len() as u32 + 1);
            let limit = clock.map(share).map_or(limit, |share| share.min(limit));
            let must_stop = || cancel.load(Ordering::Relaxed) || started.elapsed() >= limit;
            let candidates: Vec<Move> = likeliest.take(candidates).collect();
            playouts::best_of(game, &hand, &candidates, playouts, &mut random, must_stop)
        }
    }
}
