//! From the bytes of a file that people write to text with `\n` line ends.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::i18n::{Message, msg};

/// No text has a zero among this many first bytes, though a comment further on may.
const BYTES_WITHOUT_ZERO: usize = 64;

#[derive(Debug, Clone)]
pub struct Undecodable {
    /// The first line that cannot be read, from 1.
    pub line: usize,
    pub cause: Message,
    /// The lines above it.
    pub before: String,
}

/// A byte-order mark names the encoding, and otherwise chardetng finds it.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Undecodable> {
    decode_as(bytes, None)
}

/// For a format that can declare its encoding. A byte-order mark still comes first.
pub fn decode_as<'a>(
    bytes: &'a [u8],
    declared: Option<&'static Encoding>,
) -> Result<Cow<'a, str>, Undecodable> {
    let (encoding, bytes) = match Encoding::for_bom(bytes) {
        Some((marked, length)) => (marked, &bytes[length..]),
        None => (declared.unwrap_or_else(|| detect(bytes)), bytes),
    };
    let decoded = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    let is_whole = decoded.is_some();
    let text = unify_line_ends(decoded.unwrap_or_else(|| valid_start(encoding, bytes).into()));
    if text.bytes().take(BYTES_WITHOUT_ZERO).any(|byte| byte == 0) {
        return Err(Undecodable { line: 1, cause: msg!("file-not-text"), before: String::new() });
    }
    if is_whole {
        return Ok(text);
    }
    let before = text[..text.rfind('\n').map_or(0, |end| end + 1)].to_owned();
    let cause = msg!("file-encoding", encoding = encoding.name());
    Err(Undecodable { line: before.lines().count() + 1, cause, before })
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

fn valid_start(encoding: &'static Encoding, bytes: &[u8]) -> String {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    _ = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    text
}

fn unify_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    // DOS tools end a file with Ctrl-Z.
    if !text.contains('\r') && !text.ends_with('\u{1a}') {
        return text;
    }
    let mut unified = String::with_capacity(text.len());
    let mut characters = text.trim_end_matches('\u{1a}').chars().peekable();
    while let Some(character) = characters.next() {
        // SGF allows LF CR as well as CR LF.
        match character {
            '\r' => _ = characters.next_if_eq(&'\n'),
            '\n' => _ = characters.next_if_eq(&'\r'),
            _ => {}
        }
        unified.push(if character == '\r' { '\n' } else { character });
    }
    unified.into()
}
