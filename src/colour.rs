//! The players' colours, as files and pictures write them.

use yosumi_protocol::Colour;

use crate::i18n::Lang;

pub const INK: &str = "#22262b";

pub fn colour_word(colour: Colour, language: Lang) -> &'static str {
    let (english, japanese) = match colour {
        Colour::Blue => ("blue", "青"),
        Colour::Yellow => ("yellow", "黄"),
        Colour::Red => ("red", "赤"),
        Colour::Green => ("green", "緑"),
    };
    if language == Lang::Japanese { japanese } else { english }
}

/// The fill, the ink that is legible on it, and a mark for those who cannot tell the fills apart.
pub fn paint(colour: Colour) -> (&'static str, &'static str, &'static str) {
    match colour {
        Colour::Blue => ("#2166c4", "#fff", r#"<circle cx="12" cy="12" r="4"/>"#),
        Colour::Yellow => ("#f2c230", INK, r#"<path d="M12 7l5 9H7z"/>"#),
        Colour::Red => ("#cf3a32", "#fff", r#"<path d="M12 7l5 5-5 5-5-5z"/>"#),
        Colour::Green => ("#1f8a56", "#fff", r#"<path d="M8 8h8v8H8z"/>"#),
    }
}
