//! The `CA` property, which is read before the file is decoded.

use encoding_rs::{Encoding, UTF_8};

use super::start_of;
use crate::{i18n::msg, record::Remark};

/// The encoding that an SGF file names. The nodes cannot be parsed yet, since the second byte of a
/// character may look like a bracket or an escape.
pub(in crate::record) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let ascii = String::from_utf8_lossy(bytes);
    let (_, rest) = ascii[start_of(&ascii)?..].split_once("CA[")?;
    let (label, _) = rest.split_once(']')?;
    // A file whose label can be read as ASCII is not in UTF-16, whatever it says.
    Some(Encoding::for_label_no_replacement(label.as_bytes())?.output_encoding())
}

/// A text editor that saves a file as UTF-8 leaves its `CA` as it was.
pub(in crate::record) fn outdated_charset(bytes: &[u8]) -> Option<Remark> {
    let declared = declared_encoding(bytes).filter(|&it| it != UTF_8)?;
    let is_utf_8 = !bytes.is_ascii() && str::from_utf8(bytes).is_ok();
    let cause = msg!("record-sgf-charset", encoding = declared.name());
    (is_utf_8 && Encoding::for_bom(bytes).is_none()).then(|| Remark::new(1, cause))
}
