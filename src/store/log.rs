//! An append-only file of checksummed entries: the layout of journals and tickets.
//!
//! A header names the kind of file and its version. Each entry is its length, a checksum of the
//! length, a checksum of the body, and the body. With the length checked on its own, a damaged
//! length cannot pass for a write that was cut short.

use std::{fs, path::Path};

use super::{Access, atomic::folder_of, unwritable, write_atomically};
use crate::i18n::Message;

const NUMBER: usize = 4;
const MAGIC: usize = 8;

/// A kind of log, at the version that this release writes.
#[derive(Debug, Clone, Copy)]
pub struct Format {
    pub magic: &'static [u8; MAGIC],
    pub version: u32,
}

/// How a log ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tail {
    Whole,
    /// The last write was cut short, so it was never synced and nobody was told of it.
    Torn,
    /// What follows this many bytes cannot be trusted.
    Damaged {
        at: usize,
    },
    /// A later release wrote the file.
    NewerVersion,
}

impl Format {
    pub fn header(self) -> Vec<u8> {
        let mut header = [&self.magic[..], &self.version.to_le_bytes()].concat();
        header.extend(crc32fast::hash(&header).to_le_bytes());
        header
    }

    /// Replaces a file by a log of this one entry, and makes its folder if need be.
    pub fn write_single(self, path: &Path, body: &[u8], access: Access) -> Result<(), Message> {
        fs::create_dir_all(folder_of(path))
            .and_then(|()| write_atomically(path, &[self.header(), entry(body)].concat(), access))
            .map_err(|cause| unwritable(path, cause))
    }

    /// Decodes the entries up to the first that is not sound. `decode` reads those of every version.
    pub fn scan<T>(self, bytes: &[u8], decode: impl Fn(&[u8]) -> Option<T>) -> (Vec<T>, Tail) {
        let magic = self.magic;
        let after_header =
            |version| bytes.strip_prefix(Self { magic, version }.header().as_slice());
        let Some(mut rest) = (1..=self.version).find_map(after_header) else {
            return (Vec::new(), self.foreign_header(bytes));
        };
        let mut entries = Vec::new();
        while !rest.is_empty() {
            let at = bytes.len() - rest.len();
            match first_entry(rest, at).map(|(body, after)| (decode(body), after)) {
                Ok((Some(entry), after)) => {
                    entries.push(entry);
                    rest = after;
                }
                Ok((None, _)) => return (entries, Tail::Damaged { at }),
                Err(tail) => return (entries, tail),
            }
        }
        (entries, Tail::Whole)
    }

    fn foreign_header(self, bytes: &[u8]) -> Tail {
        let later = number(bytes, MAGIC).filter(|&version| version > self.version);
        let magic = self.magic;
        if later.is_some_and(|version| bytes.starts_with(&Self { magic, version }.header())) {
            Tail::NewerVersion
        } else if self.header().starts_with(bytes) {
            Tail::Torn
        } else {
            Tail::Damaged { at: 0 }
        }
    }
}

/// The bodies of all sound entries, whatever damage lies before or between them, the last first.
pub fn salvage(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    (0..bytes.len()).rev().filter_map(|at| Some(first_entry(&bytes[at..], at).ok()?.0))
}

/// The body of the entry that `rest` begins with, and what follows it. `at` is its offset.
fn first_entry(rest: &[u8], at: usize) -> Result<(&[u8], &[u8]), Tail> {
    let (Some(length), Some(length_sum), Some(body_sum)) =
        (number(rest, 0), number(rest, NUMBER), number(rest, 2 * NUMBER))
    else {
        return Err(Tail::Torn);
    };
    if crc32fast::hash(&rest[..NUMBER]) != length_sum {
        return Err(Tail::Damaged { at });
    }
    let (body, after) = rest[3 * NUMBER..].split_at_checked(length as usize).ok_or(Tail::Torn)?;
    if crc32fast::hash(body) == body_sum { Ok((body, after)) } else { Err(Tail::Damaged { at }) }
}

fn number(bytes: &[u8], at: usize) -> Option<u32> {
    bytes.get(at..)?.first_chunk().copied().map(u32::from_le_bytes)
}

/// A body in the form in which it is appended.
pub fn entry(body: &[u8]) -> Vec<u8> {
    let length = (body.len() as u32).to_le_bytes();
    let sums = [crc32fast::hash(&length).to_le_bytes(), crc32fast::hash(body).to_le_bytes()];
    [&length, sums.as_flattened(), body].concat()
}
