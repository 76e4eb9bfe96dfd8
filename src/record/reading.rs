//! What readers and writers give back.

use super::{MAX_FILE_BYTES, Record};
use crate::i18n::{Message, msg};

/// Warnings past this many are only counted.
const MAX_WARNINGS: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Blk,
    /// Pentobi's.
    Blksgf,
    /// A list of GPCC Duo codes. It is read, and not written.
    Gpcc,
}

/// A cause for an error or a warning, and the line that it is about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    /// From 1. What concerns the whole file is put on its first line.
    pub line: usize,
    pub cause: Message,
}

impl Remark {
    pub fn new(line: usize, cause: Message) -> Self {
        Self { line, cause }
    }
}

#[derive(Debug, Clone)]
pub struct Reading {
    pub record: Record,
    pub format: Format,
    pub warnings: Vec<Remark>,
    /// Whether the file has text that is not in the record.
    pub leaves_text_out: bool,
}

#[derive(Debug, Clone)]
pub struct ReadError {
    pub fault: Remark,
    /// The record as far as the fault, unless there is nothing worth opening.
    pub salvage: Option<Box<Record>>,
}

impl From<Remark> for ReadError {
    fn from(fault: Remark) -> Self {
        Self { fault, salvage: None }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Export {
    pub text: String,
    /// What the file lacks, or has in another form.
    pub warnings: Vec<Message>,
}

#[derive(Debug, Default)]
pub(super) struct Warnings {
    kept: Vec<Remark>,
    count: usize,
}

impl Warnings {
    pub fn add(&mut self, line: usize, cause: Message) {
        self.count += 1;
        if self.count <= MAX_WARNINGS {
            self.kept.push(Remark::new(line, cause));
        }
    }

    pub fn into_list(mut self) -> Vec<Remark> {
        self.kept.sort_by_key(|warning| warning.line);
        if let Some(last) = self.kept.last().filter(|_| self.count > MAX_WARNINGS) {
            let more = msg!("record-more-warnings", count = self.count - MAX_WARNINGS);
            self.kept.push(Remark::new(last.line, more));
        }
        self.kept
    }
}

pub fn too_large() -> Remark {
    Remark::new(1, msg!("record-too-large", limit = MAX_FILE_BYTES >> 20))
}
