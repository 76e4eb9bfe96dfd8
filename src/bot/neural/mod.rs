//! The learned part of the player: what the network of `yosumi-neural` is told, and what it says.

mod cells;
mod colours;
mod layout;
mod memory;
mod planes;
pub mod reading;
mod shapes;
mod squares;
mod survey;
mod triangles;

use std::{
    cell::RefCell,
    sync::{Arc, LazyLock},
};

use yosumi_neural::Weights;

pub use self::memory::{Impression, Key};
use self::{memory::Memory, reading::Reading};
use super::Forecast;
use crate::game::blokus::{Placement, Position, Variant};

/// How many moves an [`Impression`] keeps.
const BREADTH: usize = 24;

pub struct Network {
    weights: Box<Weights>,
    memory: Memory,
}

impl Network {
    pub fn new(weights: Box<Weights>) -> Self {
        Self { weights, memory: Memory::default() }
    }

    /// The network that the program carries for this variant.
    pub fn built_in(variant: Variant) -> &'static Self {
        macro_rules! carried {
            ($name:literal) => {{
                static NETWORK: LazyLock<Network> = LazyLock::new(|| {
                    let bytes = include_bytes!(concat!("../../../assets/bot/", $name, ".weights"));
                    Network::new(Weights::from_bytes(bytes).expect("weights of this version"))
                });
                &NETWORK
            }};
        }
        match variant {
            Variant::Classic | Variant::Three => carried!("classic"),
            Variant::Two | Variant::Teams => carried!("two"),
            Variant::Duo => carried!("duo"),
            Variant::Junior => carried!("junior"),
            Variant::Trigon | Variant::TrigonTwo | Variant::TrigonThree => carried!("trigon"),
        }
    }

    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// Runs the network, and shows `look` the result.
    fn read<T>(&self, position: &Position, look: impl FnOnce(&Reading) -> T) -> T {
        thread_local!(static READING: RefCell<Reading> = RefCell::default());
        READING.with_borrow_mut(|reading| {
            reading.read(&self.weights, position);
            look(reading)
        })
    }

    /// The seat on turn, if there is one, must be able to place.
    pub(super) fn impression(&self, position: &Position, key: Key) -> Arc<Impression> {
        self.memory.recall(key, || {
            if position.is_over() {
                let mut end = Forecast::as_it_stands(position);
                end.judge(position);
                return Impression::new(end, &[], &[], 0);
            }
            self.read(position, |reading| {
                let (moves, logits) = (reading.placements(), &reading.state.logits);
                Impression::new(reading.forecast(position), moves, logits, BREADTH)
            })
        })
    }

    /// How the game will end, and whether that is certain because nobody can place.
    pub fn evaluate(&self, position: &Position) -> (Forecast, bool) {
        let mut position = *position;
        position.pass_as_needed();
        (self.impression(&position, Key::of(&position)).forecast, position.is_over())
    }

    /// The legal placements of the seat on turn, and the logit of each.
    pub fn rate_moves(&self, position: &Position) -> (Vec<Placement>, Vec<f32>) {
        if position.is_over() {
            return Default::default();
        }
        self.read(position, |reading| (reading.placements().to_vec(), reading.state.logits.clone()))
    }
}
