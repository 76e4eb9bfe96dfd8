//! Pentobi's `.blksgf`, a dialect of SGF.

mod board;
mod charset;
mod info;
mod read;
mod result;
mod set_up;
mod syntax;
mod time;
mod write;

use std::borrow::Cow;

pub use board::{Frame, column_name, game_name};
pub(super) use charset::{declared_encoding, doubtful_charset};
pub(super) use read::{own_header, read};
pub(super) use syntax::start_of;
pub use write::{write, write_whole};

/// The names in the `foreign` text of a node's notes.
pub(super) fn property_names(foreign: &str) -> impl Iterator<Item = Cow<'_, str>> {
    syntax::properties(foreign).map(|property| property.name)
}

// What SGF has no place for goes in private properties, which other programs carry along.

/// The `.blk` header, in one value, since SGF does not keep several in order.
const HEADER: &str = "YH";
/// A pass by a seat, composed with `SKIP` if it is for one turn. With `TURN` it is no pass, but a
/// set-up that only gives the seat the turn.
const PASS: &str = "YP";
const SKIP: &str = "skip";
const TURN: &str = "turn";
/// The main line ends here, and what follows are variations.
const MAIN_END: &str = "YE";
/// The orientation in which the board was written, to fit fixed corners.
const TURNED: &str = "YT";
/// The seconds that a move took.
const TIME_USED: &str = "YS";
/// The seconds left on the mover's clock, in a game of three or four.
const TIME_LEFT: &str = "YL";
