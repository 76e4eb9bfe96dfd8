//! HexaFlip on the screen: the parts of a game, which know nothing of sessions, and the screens
//! of an account's tiles.

mod bench;
mod board;
mod comb;
mod face;
mod holdings;
mod my_tiles;
mod picker;
mod shelf;
mod store;
mod trophy;

pub use bench::{Areas, Bench, Turn};
pub use board::{BoardView, Scene};
pub use face::{paint_backs, portrait};
pub use my_tiles::MyTiles;
pub use picker::HandPicker;
pub use store::HexaStore;
pub use trophy::TrophyPicker;
