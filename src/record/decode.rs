//! From a record's bytes to its text.

use std::borrow::Cow;

use super::{Remark, sgf};
use crate::text::{self, Undecodable};

/// The text, or the lines before the first one that cannot be decoded, and that fault.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Remark>) {
    match text::decode_as(bytes, sgf::declared_encoding(bytes)) {
        Ok(text) => (text, None),
        Err(Undecodable { line, cause, before }) => (before.into(), Some(Remark::new(line, cause))),
    }
}
