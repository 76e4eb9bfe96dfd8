//! Boards and pieces in plain ASCII. Colour is an extra: each one also has a letter.

mod block;
mod board;
mod columns;
mod hexes;
mod pieces;
mod qr;
mod triangles;

use anstyle::{AnsiColor, Style};
pub use block::{Block, clip, clip_name, pad, paint, width};
pub use board::{Board, Overlay};
pub use columns::{Align, columns};
pub use hexes::{Honeycomb, card, small_tile, tile};
pub use pieces::{each_copy, hand, orientations};
pub use qr::{hand_over_lines, qr_code};
use yosumi_protocol::Colour;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const REVERSE: Style = Style::new().invert();
pub const ALERT: Style = AnsiColor::Magenta.on_default().bold();

/// The capital that stands for a colour, in every language.
pub fn letter(colour: Colour) -> char {
    match colour {
        Colour::Blue => 'B',
        Colour::Yellow => 'Y',
        Colour::Red => 'R',
        Colour::Green => 'G',
    }
}

/// The colour's letter on the colour itself.
pub fn swatch(colour: Colour) -> String {
    paint(fill(colour), format!(" {} ", letter(colour)))
}

/// The style of a covered square.
pub fn fill(colour: Colour) -> Style {
    let (text, ground) = match colour {
        Colour::Blue => (AnsiColor::BrightWhite, AnsiColor::Blue),
        Colour::Yellow => (AnsiColor::Black, AnsiColor::Yellow),
        Colour::Red => (AnsiColor::BrightWhite, AnsiColor::Red),
        Colour::Green => (AnsiColor::Black, AnsiColor::Green),
    };
    text.on(ground)
}

/// The style of a colour's marks on the terminal's own background.
fn ink(colour: Colour) -> Style {
    let text = match colour {
        Colour::Blue => AnsiColor::BrightBlue,
        Colour::Yellow => AnsiColor::Yellow,
        Colour::Red => AnsiColor::BrightRed,
        Colour::Green => AnsiColor::Green,
    };
    text.on_default().bold()
}
