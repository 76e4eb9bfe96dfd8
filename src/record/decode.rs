//! From a file's bytes to text with `\n` line ends.

use std::borrow::Cow;

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Remark, sgf};
use crate::i18n::msg;

/// The text, or the lines before the first one that cannot be decoded, and that fault.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Remark>) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let bytes = &bytes[mark..];
    if let Some(text) = encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        return (unify_line_ends(text), None);
    }
    let mut text = unify_line_ends(valid_start(encoding, bytes).into()).into_owned();
    text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
    let fault = Remark::new(text.lines().count() + 1, msg!("record-encoding"));
    (text.into(), Some(fault))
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

fn valid_start(encoding: &'static Encoding, bytes: &[u8]) -> String {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    _ = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    text
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(utf_16) = unmarked_utf_16(bytes) {
        return utf_16;
    }
    let Err(not_utf_8) = str::from_utf8(bytes) else { return UTF_8 };
    let lossy = String::from_utf8_lossy(bytes);
    if sgf::start_of(&lossy).is_some() {
        // Pentobi's default is UTF-8, which this is not. SGF's own is Latin-1.
        let label = lossy.split_once("CA[").and_then(|(_, rest)| rest.split_once(']'));
        let named = label.and_then(|(label, _)| Encoding::for_label(label.as_bytes()));
        return named.map_or(WINDOWS_1252, Encoding::output_encoding);
    }
    // Shift_JIS accepts nearly anything, and would turn damaged UTF-8 or Latin-1 into wrong names.
    let damaged_utf_8 = bytes[..not_utf_8.valid_up_to()].iter().filter(|&&b| b >= 0x80).count() > 5;
    let has_common_japanese = bytes.iter().any(|byte| (0x81..=0x9f).contains(byte));
    let has_pair = bytes.windows(2).any(|pair| pair.iter().all(|&byte| byte >= 0x80));
    if !damaged_utf_8 && (has_common_japanese || has_pair) { SHIFT_JIS } else { UTF_8 }
}

/// Every record has some ASCII in its first lines, which UTF-16 pads with a zero on one side.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    // Text in bytes has no zero this early, though a comment further on may.
    if str::from_utf8(bytes).is_ok() && !bytes.iter().take(8).any(|&byte| byte == 0) {
        return None;
    }
    let units = bytes[..bytes.len().min(4096)].chunks_exact(2);
    let padded = |zero: usize| units.clone().filter(|unit| unit[zero] == 0).count();
    let (little, big) = (padded(1), padded(0));
    (little.max(big) * 5 > units.len()).then_some(if little > big { UTF_16LE } else { UTF_16BE })
}
