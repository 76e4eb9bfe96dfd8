//! The network that guides yosumi's search. It knows cells, colours and moves, but no rules.
//!
//! Each cell has a vector, which a few blocks mix with those of the cells that touch it. A move is
//! rated from the vectors under and around it. The pooled vectors, with counts of each colour's
//! room and pieces, give the evaluation. No weight depends on a direction, so a turned board looks
//! the same, and one design serves squares and triangles.
//!
//! This is a crate of its own so that it is optimised in every build, the tests' included. Its
//! interface may change in any release.

mod backward;
mod forward;
mod input;
mod matrix;
pub mod simd;
mod weights;

pub use backward::{Slopes, Tape};
pub use forward::Activations;
pub use input::*;
pub use weights::{OUTPUTS, Tensor, Weights};
