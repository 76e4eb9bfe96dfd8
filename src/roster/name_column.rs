//! The columns that the organiser names, after `--name-column` or in answer to a question.

use unicode_normalization::UnicodeNormalization;

use super::{
    headings::{HEADER_WITHIN, folded},
    sheet::{Row, Sheet, column, column_count, column_letters},
};
use crate::name::same_name;

pub(super) struct NameColumns {
    /// One, or two to be joined.
    pub columns: Vec<usize>,
    /// The first player's row, where a heading or a cell such as `B2` shows it.
    pub first: Option<usize>,
}

/// The sheet that `Players!B` names, and what follows it.
pub(super) fn sheet_in<'a>(typed: &'a str, sheets: &[Sheet]) -> Option<(usize, &'a str)> {
    typed.match_indices('!').find_map(|(at, _)| {
        let name = typed[..at].trim_matches('\'');
        Some((sheets.iter().position(|sheet| same_name(&sheet.name, name))?, &typed[at + 1..]))
    })
}

/// `None` unless it names one column that has something in it, or two.
pub(super) fn parse(typed: &str, rows: &[Row]) -> Option<NameColumns> {
    let typed: String = typed.nfkc().collect();
    let pair = |(at, separator): (usize, &str)| {
        let (one, other) = (find(&typed[..at], rows)?, find(&typed[at + separator.len()..], rows)?);
        (one.0 != other.0).then(|| (vec![one.0, other.0], one.1.or(other.1)))
    };
    let single = find(&typed, rows).map(|(column, first)| (vec![column], first));
    let (columns, first) =
        single.or_else(|| typed.match_indices([',', '+', ';', '、', ' ']).find_map(pair))?;
    Some(NameColumns { columns, first })
}

/// By its letter, its number, a cell in it, or its heading.
fn find(typed: &str, rows: &[Row]) -> Option<(usize, Option<usize>)> {
    let typed = typed.trim();
    let (letters, digits) =
        typed.split_at(typed.find(|c: char| c.is_ascii_digit()).unwrap_or(typed.len()));
    let lettered =
        (0..column_count(rows)).find(|&it| column_letters(it).eq_ignore_ascii_case(letters));
    let placed = match (lettered, digits.parse::<usize>().ok()) {
        (Some(column), None) if digits.is_empty() => Some((column, None)),
        (Some(column), Some(line)) => {
            rows.iter().position(|row| row.line >= line).map(|first| (column, Some(first)))
        }
        (None, Some(number)) if letters.is_empty() => number.checked_sub(1).map(|it| (it, None)),
        _ => None,
    };
    let wanted = folded(typed);
    let headed = || {
        rows.iter()
            .take(HEADER_WITHIN)
            .enumerate()
            .filter_map(|(index, row)| {
                let (column, _) = row.filled().find(|(_, cell)| folded(cell) == wanted)?;
                Some((row.is_lone(), column, index + 1))
            })
            // A title may have the same word as the heading under it.
            .min_by_key(|&(is_lone, ..)| is_lone)
            .map(|(_, column, first)| (column, Some(first)))
    };
    placed.filter(|&(it, _)| column(rows, it).next().is_some()).or_else(headed)
}
