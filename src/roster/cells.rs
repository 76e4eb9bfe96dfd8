//! What a cell holds, judged by its shape and in no particular language.

use std::collections::BTreeSet;

use crate::event_export::needs_guard;

/// Not a number, a date, a time, an address or a tick box.
pub(super) fn has_words(cell: &str) -> bool {
    let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
    let digits = cell.chars().filter(char::is_ascii_digit).count();
    let is_date = digits > 4 && digits >= letters;
    let is_time = cell
        .as_bytes()
        .windows(4)
        .any(|it| matches!(it, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']));
    let is_address =
        cell.contains("://") || cell.split_once('@').is_some_and(|(_, at)| at.contains('.'));
    letters > 0 && !is_date && !is_time && !is_address && !["TRUE", "FALSE"].contains(&cell)
}

/// Two words or more that begin with a capital, or are in a script that has none.
pub(super) fn is_full_name(cell: &str) -> bool {
    let is_proper =
        |word: &&str| word.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    has_words(cell)
        && !cell.contains(|c: char| c.is_ascii_digit())
        && cell.split_whitespace().filter(is_proper).count() > 1
}

/// The share of the cells that pass the test, or 0 if there are none.
pub(super) fn share<'a>(cells: impl Iterator<Item = &'a str>, test: impl Fn(&str) -> bool) -> f64 {
    let (passed, all) =
        cells.fold((0, 0), |(passed, all), it| (passed + u32::from(test(it)), all + 1));
    f64::from(passed) / f64::from(all.max(1))
}

/// Whether a column sorts people into groups, as a club or a class does, and so cannot name them.
pub(super) fn is_category<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let different = cells.clone().collect::<BTreeSet<_>>().len();
    2 * different <= cells.clone().count() || cells.into_iter().all(|cell| cell.len() == 1)
}

/// An amount, as its digits. A column's separators and decimals are alike, so its sums hold.
pub(super) fn amount(cell: &str) -> Option<f64> {
    let digits = || cell.chars().filter(char::is_ascii_digit).collect::<String>().parse().ok();
    cell.parse().ok().or_else(digits).filter(|_| !has_words(cell) || cell.ends_with('円'))
}

/// Without what keeps a spreadsheet from taking it for a formula or a number.
pub(super) fn unguarded(cell: &str) -> &str {
    let quoted = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.or(cell.strip_prefix('\'').filter(|rest| needs_guard(rest))).unwrap_or(cell)
}
