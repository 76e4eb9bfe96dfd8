//! The `.blk` format.

mod read;
mod write;

pub(super) use read::{blank_record, read};
pub(super) use write::header_lines;
pub use write::write;
