//! Which shortcut a key is, on keyboards of any layout.

use egui::Key;

/// `printed` is what the key types with no modifier, and `on_us` is the key at its place on a US
/// keyboard. A key is what is printed on it. The place counts only for the digits, which need Shift
/// on a French keyboard, and for scripts that have no Latin letters.
pub fn shortcut_key(printed: Option<char>, on_us: Option<Key>) -> Option<Key> {
    let is_digit = |key: Key| key.name().parse::<u8>().is_ok();
    match printed {
        Some(letter) if letter.is_ascii_alphabetic() => key_of(letter),
        _ if on_us.is_some_and(is_digit) => on_us,
        Some(other) if is_latin(other) && !other.is_control() => key_of(other),
        _ => on_us,
    }
}

/// Greek is the first of Unicode's other scripts.
pub fn is_latin(character: char) -> bool {
    character < '\u{370}'
}

pub fn key_of(character: char) -> Option<Key> {
    Key::from_name(character.encode_utf8(&mut [0; 4]))
}

/// The letter or digit that a US keyboard has at this scan code.
pub fn on_us_keyboard(scan_code: u32) -> Option<Key> {
    const ROWS: [(u32, &str); 4] =
        [(2, "1234567890"), (16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")];
    let in_row =
        |(first, row): (u32, &str)| row.chars().nth(scan_code.checked_sub(first)? as usize);
    ROWS.into_iter().find_map(in_row).and_then(key_of)
}
