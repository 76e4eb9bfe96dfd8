//! The levels, and the use of a clock.

use std::{ops::Range, sync::atomic::AtomicBool, time::Duration};

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi_protocol::Level;

use super::{Aim, Budget, Candidate, Network, Search};
use crate::game::blokus::{Placement, Position};

/// Up to the default level, even a slow machine answers within a second.
pub(super) const PROMPT_ANSWER: Duration = Duration::from_millis(600);
/// What a move may lose between the search and the host's clock.
const CLOCK_SAFETY: Duration = Duration::from_millis(500);
/// A search varies this many of each colour's first pieces.
const OPENING_PIECES: usize = 2;
const OPENING_CHOICES: u32 = 6;
const OPENING_TEMPERATURE: f32 = 2.5;
/// What is added to each choice's reward.
const OPENING_LUCK: Range<f32> = 0.0..0.06;

/// A way of choosing moves.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Style {
    /// The larger of two placements drawn at random, with no thought of blocking anyone.
    Carefree,
    /// A draw from the move prior. A higher temperature draws poor moves more often.
    Instinct {
        temperature: f32,
    },
    Search(Budget),
}

impl Style {
    /// A level below 1 counts as 1, and one above 9 as 9.
    pub fn of(level: Level) -> Self {
        let search = |simulations| Budget::simulations(simulations).on_all_cores();
        match level.0 {
            ..=1 => Self::Carefree,
            2 => Self::Instinct { temperature: 3.0 },
            3 => Self::Instinct { temperature: 1.3 },
            4 => Self::Search(Budget::simulations(3).within(PROMPT_ANSWER)),
            5 => Self::Search(Budget::simulations(16).within(PROMPT_ANSWER)),
            6 => Self::Search(search(80)),
            7 => Self::Search(search(500)),
            8 => Self::Search(search(4000)),
            9.. => Self::Search(search(40_000)),
        }
    }

    /// Changes the budget, if there is one.
    pub fn adjusted(self, change: impl FnOnce(Budget) -> Budget) -> Self {
        match self {
            Self::Search(budget) => Self::Search(change(budget)),
            other => other,
        }
    }

    /// A placement for the seat on turn, if it has one.
    pub fn choose(self, position: &Position, seed: u64, cancel: &AtomicBool) -> Option<Placement> {
        self.choose_with(|| Network::built_in(position.rules().variant), position, seed, cancel)
    }

    /// Like `choose`, with other weights. They are asked for only if they are needed.
    pub fn choose_with<'a>(
        self,
        network: impl FnOnce() -> &'a Network,
        position: &Position,
        seed: u64,
        cancel: &AtomicBool,
    ) -> Option<Placement> {
        let seat = position.turn().filter(|_| !position.must_pass())?;
        let mut random = StdRng::seed_from_u64(seed_at(position, seed));
        match self {
            Self::Carefree => {
                let mut moves = Vec::new();
                position.list_placements(seat, &mut moves);
                moves.choose_multiple(&mut random, 2).copied().max_by_key(|it| it.piece().size())
            }
            Self::Instinct { temperature } => {
                draw(network(), position, temperature, &mut random).first().copied()
            }
            Self::Search(budget) => {
                Some(search_for_move(network(), budget, position, seed, cancel).first()?.placement)
            }
        }
    }
}

/// A caller may use one seed for a whole game.
fn seed_at(position: &Position, seed: u64) -> u64 {
    seed ^ u64::from(position.next_ply()) << 48
}

/// The moves that a search considers for the seat on turn, the one to play first.
pub(super) fn search_for_move(
    network: &Network,
    mut budget: Budget,
    position: &Position,
    seed: u64,
    cancel: &AtomicBool,
) -> Vec<Candidate> {
    let placed = position.turn().map_or(0, |seat| position.placed(seat).len());
    // Until the colours meet, searching adds little to the prior.
    if placed < 3 && position.rules().variant.seat_count() > 2 {
        budget = budget.shared_by(4);
    }
    let seed = seed_at(position, seed);
    let search = Search { network, aim: Aim::Play, budget, seed, cancel };
    if placed < OPENING_PIECES { open(search, position) } else { search.run(position).candidates }
}

/// Gives a few drawn moves an equal look, and puts first any that is about the best of them. A plain
/// search settles on one opening, which a person soon knows by heart.
fn open(search: Search, position: &Position) -> Vec<Candidate> {
    let random = &mut StdRng::seed_from_u64(search.seed);
    let budget = search.budget.shared_by(OPENING_CHOICES);
    let judge = |it| Search { aim: Aim::Judge(it), budget, ..search }.run(position).candidates;
    let drawn = draw(search.network, position, OPENING_TEMPERATURE, random);
    let mover = position.mover().unwrap_or_default().index();
    let found = drawn.into_iter().take(OPENING_CHOICES as usize).flat_map(judge);
    highest_first(found.map(|it| (it.forecast.rewards[mover] + random.gen_range(OPENING_LUCK), it)))
}

/// The legal placements, in the order in which they are drawn from the prior.
fn draw(
    network: &Network,
    position: &Position,
    temperature: f32,
    random: &mut StdRng,
) -> Vec<Placement> {
    let (moves, logits) = network.rate_moves(position);
    highest_first(with_noise(&logits, temperature, random).into_iter().zip(moves))
}

/// Adds Gumbel noise, so that the highest is a draw from the softmax at this temperature.
pub fn with_noise(logits: &[f32], temperature: f32, random: &mut impl Rng) -> Vec<f32> {
    let mut gumbel = || -(-random.gen_range(f32::EPSILON..1.0).ln()).ln();
    logits.iter().map(|logit| logit / temperature + gumbel()).collect()
}

fn highest_first<T>(rated: impl Iterator<Item = (f32, T)>) -> Vec<T> {
    let mut rated = Vec::from_iter(rated);
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    rated.into_iter().map(|(_, it)| it).collect()
}

/// How long the player on turn can afford to think, with this much on their clock.
pub fn time_for_move(position: &Position, left: Duration, increment: Duration) -> Duration {
    let variant = position.rules().variant;
    let theirs = variant.seats().filter(|&seat| {
        !position.is_finished(seat)
            && variant.player_of(seat).is_none_or(|player| Some(player) == position.mover())
    });
    let pieces: u32 = theirs.map(|seat| u32::from(position.hand(seat).count())).sum();
    // The last pieces are placed at once or never, so they need no share.
    share_of_clock(left, increment, pieces / 2 + 2)
}

/// The time for one move, when the clock has to last for this many.
pub(super) fn share_of_clock(left: Duration, increment: Duration, moves: u32) -> Duration {
    let spare = left.saturating_sub(CLOCK_SAFETY);
    (spare / moves).saturating_add(increment).min(spare / 2)
}
