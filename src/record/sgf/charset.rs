//! The `CA` property, which is read before the file is decoded.

use encoding_rs::{Encoding, UTF_8};

use super::start_of;
use crate::{
    i18n::msg,
    record::{Remark, header_reader::excerpt},
};

/// The nodes cannot be parsed yet, since the second byte of a character may look like a bracket or an
/// escape.
fn label(bytes: &[u8]) -> Option<String> {
    let ascii = String::from_utf8_lossy(bytes);
    let (_, rest) = ascii[start_of(&ascii)?..].split_once("CA[")?;
    Some(rest.split_once(']')?.0.to_owned())
}

/// The encoding that an SGF file names.
pub(in crate::record) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    // A file whose label can be read as ASCII is not in UTF-16, whatever it says.
    Some(Encoding::for_label_no_replacement(label(bytes)?.as_bytes())?.output_encoding())
}

/// A warning, if the label may have garbled the text.
pub(in crate::record) fn doubtful_charset(bytes: &[u8]) -> Option<Remark> {
    let label = label(bytes).filter(|_| !bytes.is_ascii() && Encoding::for_bom(bytes).is_none())?;
    let cause = match (declared_encoding(bytes), str::from_utf8(bytes).is_ok()) {
        (None, false) => msg!("record-sgf-charset-unknown", label = excerpt(&label)),
        // A text editor that saves a file as UTF-8 leaves its `CA` as it was.
        (Some(declared), true) if declared != UTF_8 => {
            msg!("record-sgf-charset", encoding = declared.name())
        }
        _ => return None,
    };
    Some(Remark::new(1, cause))
}
