//! Game records: the tree, and the formats that it is read from and written to.
//!
//! [`Header`] knows nothing of Blokus, so that the records of other games can share it.

mod assemble;
mod blk;
mod conditions;
mod cursor;
mod decode;
mod drawing;
mod export;
mod gpcc;
mod header;
mod header_reader;
mod hexaflip;
mod main_line;
pub mod merge;
mod model;
mod move_time;
mod notes;
mod read_any;
mod reading;
mod result;
mod script;
mod set_up;
mod sgf;
mod svg;
mod table;
mod tree;
mod typed;
mod version;

pub use blk::write as write_blk;
pub use conditions::Computer;
pub use drawing::Drawing;
pub use export::{Target, export};
pub use header::{Header, Key, SeatEntry, Value};
pub use header_reader::{parse_colour, parse_name, parse_reason};
pub use hexaflip::{HEXAFLIP, HexaFlipRecord};
pub use model::Record;
pub(crate) use model::Tip;
pub use notes::{Comment, Notes};
pub use read_any::{AnyReading, read, read_any};
pub use reading::{Export, Format, ReadError, Reading, Remark, too_large};
pub use sgf::{Frame, column_name, game_name};
pub use table::{RecordFile, is_finished, of_table, with_text, with_times};
pub use tree::{NodeId, Tree};
pub use version::from_newer_release;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// The most moves in one record, variations included.
pub const MAX_MOVES: usize = 500_000;
/// The longest line of a `.blk` file.
pub const MAX_LINE_BYTES: usize = 64 << 10;
