//! Rows of styled text, and their layout.

use std::fmt::{self, Display};

use anstream::adapter::strip_str;
use anstyle::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Japanese punctuation that must not begin a row.
const CLOSING: &str = "。、）」：？！ー";

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The columns that a row takes on a terminal.
pub fn width(row: &str) -> usize {
    strip_str(row).map(UnicodeWidthStr::width).sum()
}

/// Adds spaces on the right, up to this width.
pub fn pad(row: &str, columns: usize) -> String {
    format!("{row}{}", " ".repeat(columns.saturating_sub(width(row))))
}

/// Cuts a row that is too wide, which loses its styles, and ends it with `~`.
pub fn clip(row: &str, columns: usize) -> String {
    if width(row) <= columns {
        return row.to_owned();
    }
    let plain = strip_str(row).to_string();
    format!("{}~", &plain[..fitting(&plain, columns.saturating_sub(1))])
}

/// Like [`clip`], but keeps the number that tells "Owl 2" from "Owl".
pub fn clip_name(name: &str, columns: usize) -> String {
    let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
    match columns.checked_sub(name.len() - stem.len()).filter(|&left| left > 2) {
        Some(left) => clip(stem, left) + &name[stem.len()..],
        None => clip(name, columns),
    }
}

/// The length in bytes of the longest start of some plain text that fits.
fn fitting(text: &str, columns: usize) -> usize {
    let mut used = 0;
    let overflow = text.char_indices().find(|(_, c)| {
        used += c.width().unwrap_or(0);
        used > columns
    });
    overflow.map_or(text.len(), |(index, _)| index)
}

/// Where a row that is too wide is best broken: at a space, or next to a wide character.
fn row_end(text: &str, columns: usize) -> usize {
    let limit = fitting(text, columns);
    let is_wide = |c: char| c.width() == Some(2);
    let pairs = text.chars().zip(text.char_indices().skip(1));
    let breaks = pairs.take_while(|(_, (index, _))| *index <= limit).filter(|&(a, (_, b))| {
        b == ' ' || ((is_wide(a) || is_wide(b)) && !CLOSING.contains(b) && !"（「".contains(a))
    });
    breaks.last().map_or(limit, |(_, (index, _))| index)
}

/// Rows that may hold ANSI styles. Print one through a `Console` or `anstream`, which drop the
/// styles where they are not wanted.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Block(pub Vec<String>);

impl Block {
    /// Plain text, broken into rows of at most this width. Its own line breaks are kept.
    pub fn wrapped(text: &str, columns: usize) -> Self {
        let (mut rows, columns) = (Vec::new(), columns.max(2));
        for mut rest in text.split('\n') {
            while fitting(rest, columns) < rest.len() {
                let (row, after) = rest.split_at(row_end(rest, columns).max(fitting(rest, 2)));
                rows.push(row.trim_end().to_owned());
                rest = after.trim_start();
            }
            rows.push(rest.to_owned());
        }
        Self(rows)
    }

    /// Blocks from left to right, going on below when a shelf is full.
    pub fn shelved(items: impl IntoIterator<Item = Self>, columns: usize, gap: usize) -> Self {
        let (mut full, mut shelf) = (Self::default(), Self::default());
        for item in items {
            if shelf.height() > 0 && shelf.width() + gap + item.width() > columns {
                full.append(std::mem::take(&mut shelf));
                full.push("");
            }
            shelf = if shelf.height() == 0 { item } else { shelf.beside(&item, gap) };
        }
        full.append(shelf);
        full
    }

    /// The same for single rows, which need no blank row between shelves.
    pub fn flowed(items: impl IntoIterator<Item = String>, columns: usize, gap: usize) -> Self {
        let rows = Self::shelved(items.into_iter().map(|it| Self(vec![it])), columns, gap).0;
        rows.into_iter().filter(|row| !row.is_empty()).collect()
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|row| width(row)).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, row: impl Into<String>) {
        self.0.push(row.into());
    }

    pub fn append(&mut self, below: Self) {
        self.0.extend(below.0);
    }

    pub fn beside(&self, right: &Self, gap: usize) -> Self {
        let columns = self.width() + gap;
        let row = |index: usize| {
            let left = self.0.get(index).map_or("", String::as_str);
            match right.0.get(index).filter(|right| !right.is_empty()) {
                Some(right) => pad(left, columns) + right,
                None => left.to_owned(),
            }
        };
        (0..self.height().max(right.height())).map(row).collect()
    }

    pub fn painted(self, style: Style) -> Self {
        self.0.iter().map(|row| paint(style, row)).collect()
    }

    /// Puts `first` before the first row, and as many spaces before the others.
    pub fn hanging(self, first: &str) -> Self {
        let indent = " ".repeat(width(first));
        let prefixes = std::iter::once(first).chain(std::iter::repeat(indent.as_str()));
        prefixes.zip(self.0).map(|(prefix, row)| format!("{prefix}{row}")).collect()
    }
}

impl FromIterator<String> for Block {
    fn from_iter<I: IntoIterator<Item = String>>(rows: I) -> Self {
        Self(rows.into_iter().collect())
    }
}

/// Each row ends with a line break.
impl Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
