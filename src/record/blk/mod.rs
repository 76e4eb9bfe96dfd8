//! The `.blk` format.

mod write;

pub use write::write;
