//! The version of the formats. It is looked for before all else, since a later version may change
//! any other line, and such a record is neither damaged nor to be salvaged.

use super::{
    Key, Remark,
    decode::decode,
    header_reader::{excerpt, split_line},
    sgf,
    typed::bare,
};
use crate::{i18n::msg, name::fold};

/// Version 2 adds set-ups, which a reader of version 1 would take for damage. A record that has none
/// is still written as version 1.
pub(super) const WITH_SET_UPS: u32 = 2;
const FORMAT_VERSION: u32 = WITH_SET_UPS;

/// Why a file is refused, if it is a record in a version that this release does not read.
pub fn from_newer_release(bytes: &[u8]) -> Option<Remark> {
    unknown_version(&decode(bytes).0)
}

pub(super) fn unknown_version(text: &str) -> Option<Remark> {
    match sgf::start_of(text) {
        None => in_lines(text),
        Some(start) => {
            let (line, header) = sgf::own_header(text, start)?;
            Some(Remark { line, ..in_lines(&header)? })
        }
    }
}

fn in_lines(text: &str) -> Option<Remark> {
    (1..).zip(text.split('\n')).find_map(|(at, line)| {
        let line = bare(line);
        let (key, value) = split_line(&line)?;
        let is_unknown = matches!(Key::parse(key)?, (Key::Version, _))
            && !matches!(fold(value).trim().parse(), Ok(1..=FORMAT_VERSION));
        is_unknown.then(|| Remark::new(at, msg!("record-newer-version", version = excerpt(value))))
    })
}
