//! Pentobi's `.blksgf`, a dialect of SGF.

mod board;
mod info;
mod read;
mod syntax;
mod write;

pub use board::{Frame, game_name};
pub(super) use read::read;
pub(super) use syntax::start_of;
pub use write::write;

// What SGF has no place for goes in private properties, which other programs carry along.

/// The lines of the `.blk` header.
const HEADER: &str = "YH";
/// A pass by a seat, with a second value `SKIP` if it is for one turn.
const PASS: &str = "YP";
const SKIP: &str = "skip";
/// The main line ends here, and what follows are variations.
const MAIN_END: &str = "YE";
/// The orientation in which the board was written, to fit fixed corners.
const TURNED: &str = "YT";
