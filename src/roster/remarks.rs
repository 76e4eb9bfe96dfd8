//! Rows that are shaped unlike the players around them: sections' titles, and footers.

use super::{
    cells::{has_words, is_full_name, share},
    sheet::Row,
};

pub(super) const MOST_FOOTER_ROWS: usize = 4;

/// Their indices. `named` is the column of the names.
pub(super) fn remarks(rows: &[Row], named: usize) -> Vec<usize> {
    [sections(rows, named), unnumbered(rows, named), footer(rows, named)]
        .into_iter()
        .flatten()
        .flatten()
        .collect()
}

/// A table that is parted from its first row on into groups, each under a lone word.
fn sections(rows: &[Row], named: usize) -> Option<Vec<usize>> {
    let lone = Vec::from_iter((0..rows.len()).filter(|&it| rows[it].is_lone()));
    let heads_a_group = |&index: &usize| {
        let group = rows.get(index + 1..index + 3);
        !is_full_name(rows[index].cell(named))
            && group.is_some_and(|group| !group.iter().any(Row::is_lone))
    };
    (lone.len() > 1 && lone[0] == 0 && lone.iter().all(heads_a_group)).then_some(lone)
}

/// The rows after the last number of a numbered table. A late entry has a full name, a club or an
/// address to show for itself.
fn unnumbered(rows: &[Row], named: usize) -> Option<Vec<usize>> {
    let number =
        |row: &Row, column: usize| row.cell(column).trim_end_matches('.').parse::<u32>().ok();
    let counts = |&it: &usize| rows.iter().take(2).map(|row| number(row, it)).eq([1, 2].map(Some));
    let column = (0..named).find(counts)?;
    let end = rows.iter().position(|row| number(row, column).is_none())?;
    let is_person = |row: &Row| {
        let mut others = row.filled().filter(|&(other, _)| other != named && other != column);
        is_full_name(row.cell(named)) || others.any(|(_, it)| has_words(it) || it.contains('@'))
    };
    let is_tail = rows.len() - end <= MOST_FOOTER_ROWS
        && rows[end..].iter().all(|row| number(row, column).is_none());
    is_tail.then(|| (end..rows.len()).filter(|&it| !is_person(&rows[it])).collect())
}

/// Last rows with a figure or a sentence, where no name has one, after a blank line or with a colon.
fn footer(rows: &[Row], named: usize) -> Option<Vec<usize>> {
    let start = rows.iter().rposition(|row| !is_prose(row.cell(named)))? + 1;
    let (above, first) = (&rows[..start], rows.get(start)?);
    let is_set_off =
        first.line > above[start - 1].line + 1 || first.cell(named).contains([':', '：']);
    let is_footer = is_set_off
        && start > 1
        && rows.len() - start <= MOST_FOOTER_ROWS
        && share(above.iter().map(|row| row.cell(named)), is_prose) == 0.0;
    is_footer.then(|| (start..rows.len()).collect())
}

fn is_prose(cell: &str) -> bool {
    let is_handle = cell.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let last_of_many = cell.split_whitespace().skip(3).last();
    !is_handle && cell.contains(char::is_numeric)
        || last_of_many.is_some_and(|word| word.starts_with(char::is_lowercase))
}
