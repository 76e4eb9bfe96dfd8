//! What is attached to a move, or to the whole game.

use std::ops::Deref;

use yosumi_protocol::MoveTime;

use super::MAX_LINE_BYTES;

/// Room is left for the `* ` before each line.
const MAX_COMMENT_LINE_BYTES: usize = MAX_LINE_BYTES - 2;

/// Any text, in the form that every format keeps unchanged: lines are parted by `\n` and have no
/// white space at their ends, and neither the first nor the last is blank.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Comment(String);

impl Comment {
    /// A line too long for a record is broken, and not cut short.
    pub fn new(text: &str) -> Self {
        let mut clean = String::new();
        for mut line in text.replace("\r\n", "\n").split(['\n', '\r']) {
            loop {
                let fits = (0..=line.len().min(MAX_COMMENT_LINE_BYTES)).rev();
                let end = fits.into_iter().find(|&end| line.is_char_boundary(end)).unwrap_or(0);
                clean.push_str(line[..end].trim_end());
                clean.push('\n');
                line = &line[end..];
                if line.is_empty() {
                    break;
                }
            }
        }
        Self(clean.trim_matches('\n').to_owned())
    }

    /// Adds its `*` lines to a record's text.
    pub(super) fn write_to(&self, text: &mut String) {
        for line in self.lines() {
            text.extend([if line.is_empty() { "*" } else { "* " }, line, "\n"]);
        }
    }
}

impl Deref for Comment {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Notes {
    pub comment: Comment,
    /// Of a placement. It is a fact about that one move, so neither `is_empty` nor `append` sees it.
    pub time: MoveTime,
    /// The SGF properties that mean nothing here, such as another program's mark on a move, in SGF's
    /// own syntax. A `.blksgf` file thus loses nothing by being edited.
    pub(crate) foreign: String,
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        self.comment.is_empty() && self.foreign.is_empty()
    }

    pub fn append(&mut self, later: Self) {
        if !self.comment.is_empty() && !later.comment.is_empty() {
            self.comment.0.push('\n');
        }
        self.comment.0.push_str(&later.comment);
        self.foreign += &later.foreign;
    }
}
