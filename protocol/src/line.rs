//! Text that is safe in a record and on a terminal, by construction.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Serialize};

/// A player's or a table's name.
pub type Name = Line<64>;
/// A longer value, such as an event or a place.
pub type Label = Line<200>;

/// One trimmed line of at most `MAX` characters, with no control characters. Decoding cleans too,
/// so a peer cannot send anything else.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Line<const MAX: usize>(String);

impl<const MAX: usize> Line<MAX> {
    pub const MAX_CHARS: usize = MAX;

    /// Turns line breaks and tabs into spaces, drops other controls, trims, and cuts to length.
    pub fn clean(text: &str) -> Self {
        let printable: String = text.chars().filter_map(printable).collect();
        let cut: String = printable.trim().chars().take(MAX).collect();
        Self(cut.trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn printable(c: char) -> Option<char> {
    match c {
        '\t' | '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        // Direction overrides would reorder whatever is printed after the text.
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => None,
        _ if c.is_control() => None,
        _ => Some(c),
    }
}

impl<const MAX: usize> From<String> for Line<MAX> {
    fn from(text: String) -> Self {
        Self::clean(&text)
    }
}

impl<const MAX: usize> Deref for Line<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> fmt::Display for Line<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
