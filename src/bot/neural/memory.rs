//! What the network said of recent positions.
//!
//! A search meets again much of what the last move's search saw, and a review more still. Memory
//! only saves time: an answer is the same whether it is remembered or worked out.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Arc, Mutex, PoisonError},
};

use yosumi_neural::simd::softmax;

use crate::{
    bot::Forecast,
    game::blokus::{Placement, Position},
};

/// About 20 MB when all are in use.
const SLOTS: usize = 1 << 16;
/// The network is surer of its first choice than a search should be.
const SHARPNESS: f32 = 0.7;
/// More than any board has room for.
const MAX_MOVES: u32 = 1 << 15;

/// The network's view of a position.
pub struct Impression {
    pub forecast: Forecast,
    /// The likeliest moves with their priors, the highest first.
    pub moves: Vec<(Placement, f32)>,
    /// Whether there are less likely moves.
    pub is_cut: bool,
}

impl Impression {
    pub fn new(forecast: Forecast, moves: &[Placement], logits: &[f32], breadth: usize) -> Self {
        // Whole numbers sort faster than pairs: the logit's rank above, the move's index below.
        let highest = logits.iter().fold(f32::MIN, |high, &it| if it > high { it } else { high });
        let rank = |logit: f32| ((highest - logit).min(127.0) * 1024.0) as u32;
        let keys = logits.iter().zip(0..MAX_MOVES).map(|(&it, index)| rank(it) * MAX_MOVES + index);
        let mut order: Vec<u32> = keys.collect();
        let is_cut = order.len() > breadth;
        if is_cut {
            order.select_nth_unstable(breadth);
            order.truncate(breadth);
        }
        order.sort_unstable();
        let order = order.iter().map(|key| (key % MAX_MOVES) as usize);
        let mut priors: Vec<f32> = order.clone().map(|index| logits[index] * SHARPNESS).collect();
        softmax(&mut priors);
        Self { forecast, moves: order.map(|index| moves[index]).zip(priors).collect(), is_cut }
    }
}

/// The same for positions that differ only in the order of their moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    pub fn of(position: &Position) -> Self {
        let (mut hasher, variant) = (DefaultHasher::new(), position.rules().variant);
        (position.rules(), position.turn(), position.mover()).hash(&mut hasher);
        // In `three`, whose turn it is to move for the shared seat.
        variant.seats().last().map(|seat| position.with_turn(seat).mover()).hash(&mut hasher);
        for seat in variant.seats() {
            let last_counts = position.ended_with_smallest(seat);
            (position.covered_by(seat), position.hand(seat)).hash(&mut hasher);
            (position.is_finished(seat), last_counts).hash(&mut hasher);
        }
        variant.players().for_each(|player| position.out_order(player).hash(&mut hasher));
        Self(hasher.finish())
    }
}

type Slot = Mutex<Option<(Key, Arc<Impression>)>>;

pub struct Memory(Box<[Slot]>);

impl Default for Memory {
    fn default() -> Self {
        Self((0..SLOTS).map(|_| Slot::default()).collect())
    }
}

impl Memory {
    pub fn recall(&self, key: Key, work_out: impl FnOnce() -> Impression) -> Arc<Impression> {
        let slot = &self.0[key.0 as usize % SLOTS];
        let lock = || slot.lock().unwrap_or_else(PoisonError::into_inner);
        let known = lock().clone().filter(|(held, _)| *held == key);
        let (_, impression) = known.unwrap_or_else(|| {
            let found = (key, Arc::new(work_out()));
            lock().insert(found).clone()
        });
        impression
    }
}
