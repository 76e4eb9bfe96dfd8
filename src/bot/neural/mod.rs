//! The learned part of the player: an evaluation and a move prior, and the file that holds them.

pub mod features;
pub mod layout;
pub mod planes;
pub mod policy;
pub mod sight;
pub mod simd;
pub mod squares;
pub mod survey;
pub mod triangles;
pub mod value;

use std::sync::LazyLock;

use yosumi_protocol::Seat;

use self::{
    features::Features,
    layout::Layout,
    policy::Policy,
    simd::{logistic, vectorised},
    squares::Squares,
    survey::Survey,
    triangles::Triangles,
    value::Value,
};
use super::Forecast;
use crate::game::blokus::{Placement, Position, Tiling, Variant};

/// A weights file is this, and then each tensor's numbers as little-endian `f32`. The version
/// changes with the meaning of any input.
const HEADER: &[u8] = b"yosumi weights 2\n";

#[derive(Clone)]
pub struct Network {
    pub value: Value,
    pub policy: Policy,
}

impl Network {
    pub fn zero() -> Box<Self> {
        Box::new(Self { value: Value::ZERO, policy: Policy::ZERO })
    }

    /// The network that the program carries for this variant's board and pieces.
    pub fn built_in(variant: Variant) -> &'static Self {
        macro_rules! carried {
            ($name:literal) => {{
                static NETWORK: LazyLock<Box<Network>> = LazyLock::new(|| {
                    let bytes = include_bytes!(concat!("../../../assets/bot/", $name, ".weights"));
                    Network::from_bytes(bytes).expect("the built-in weights are of this version")
                });
                &NETWORK
            }};
        }
        match variant {
            Variant::Classic | Variant::Two | Variant::Three | Variant::Teams => {
                carried!("classic")
            }
            Variant::Duo => carried!("duo"),
            Variant::Junior => carried!("junior"),
            Variant::Trigon | Variant::TrigonTwo | Variant::TrigonThree => carried!("trigon"),
        }
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.value.tensors().into_iter().chain(self.policy.tensors()).flatten()
    }

    /// `None` unless these are weights of this version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Self>> {
        let mut numbers = bytes.strip_prefix(HEADER)?.chunks(size_of::<f32>());
        let mut network = Self::zero();
        for weight in network.weights() {
            let number = f32::from_le_bytes(numbers.next()?.try_into().ok()?);
            *weight = number.is_finite().then_some(number)?;
        }
        numbers.next().is_none().then_some(network)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        bytes.extend(self.clone().weights().flat_map(|weight| weight.to_le_bytes()));
        bytes
    }

    /// How the game will end, and whether that is certain because nobody can place.
    pub fn evaluate(&self, position: &Position) -> (Forecast, bool) {
        match position.rules().variant.tiling() {
            Tiling::Squares => self.evaluate_on::<Squares>(position),
            Tiling::Triangles => self.evaluate_on::<Triangles>(position),
        }
    }

    fn evaluate_on<L: Layout>(&self, position: &Position) -> (Forecast, bool) {
        vectorised(
            #[inline(always)]
            || {
                let survey = Survey::<L>::new(position);
                let mut forecast = Forecast::as_it_stands(position);
                let seats = position.rules().variant.seats();
                let mut playing = seats.filter(|&seat| survey.can_place(seat)).peekable();
                let is_over = position.is_over() || playing.peek().is_none();
                if !is_over {
                    let outputs = self.value.run(&Features::new(&survey)).outputs;
                    for lane in playing.map(|seat| seat.index()) {
                        forecast.squares_left[lane] *= logistic(outputs[lane][0]);
                        forecast.all_placed[lane] = logistic(outputs[lane][1]);
                    }
                }
                forecast.judge(position);
                (forecast, is_over)
            },
        )
    }

    /// The legal placements of the seat on turn, and the logit of each.
    pub fn rate_moves(&self, position: &Position) -> (Vec<Placement>, Vec<f32>) {
        let Some(seat) = position.turn() else { return Default::default() };
        match position.rules().variant.tiling() {
            Tiling::Squares => self.rate_moves_on::<Squares>(position, seat),
            Tiling::Triangles => self.rate_moves_on::<Triangles>(position, seat),
        }
    }

    fn rate_moves_on<L: Layout>(
        &self,
        position: &Position,
        seat: Seat,
    ) -> (Vec<Placement>, Vec<f32>) {
        vectorised(
            #[inline(always)]
            || {
                let mut moves = Vec::with_capacity(1024);
                position.for_each_placement(seat, |placement| moves.push(placement));
                let logits = self.policy.logits(&Survey::<L>::new(position), seat, &moves);
                (moves, logits)
            },
        )
    }
}
