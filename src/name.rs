//! When two names, or two typed words, are the same.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// What is left of a name without its case, width and Unicode form, its spacing, and characters
/// that cannot be seen. Clubs store this, so it must never change.
pub fn name_key(name: &str) -> String {
    let visible = name.chars().filter(|&c| !is_invisible(c));
    // Unicode's compatibility caseless match (definition D146).
    let folded: String =
        visible.nfd().default_case_fold().nfkd().default_case_fold().nfkc().collect();
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Narrow and in lower case, for comparing what people type.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfkc().flat_map(char::to_lowercase).collect()
    }
}

/// Whether the two would be mistaken for each other.
pub fn same_name(a: &str, b: &str) -> bool {
    name_key(a) == name_key(b)
}

/// [`name_key`] without accents, as a name is typed on a keyboard that lacks them. Marks that make
/// another letter, as in й and ガ, stay.
pub fn accent_key(name: &str) -> String {
    let mut key = String::new();
    for letter in name_key(name).chars() {
        match (letter, letter.nfd().next()) {
            ('ł', _) => key.push('l'),
            ('ø', _) => key.push('o'),
            ('đ' | 'ð', _) => key.push('d'),
            ('ı', _) => key.push('i'),
            ('æ', _) => key.push_str("ae"),
            ('œ', _) => key.push_str("oe"),
            ('ё', _) => key.push('е'),
            ('\u{300}'..='\u{36f}', _) => {}
            (_, Some(base @ ('a'..='z' | 'α'..='ω'))) => key.push(base),
            _ => key.push(letter),
        }
    }
    key
}

/// Soft hyphens, zero-width spaces and joiners, direction marks, fillers and variation selectors.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{ffa0}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}
