//! Rows that sum a table up, or remark on it, and are no player.

use super::{
    cells::{amount, is_full_name, share},
    headings::{folded, is_names_heading},
    remarks::{MOST_FOOTER_ROWS, remarks},
    sheet::{Row, column},
};

/// A total under another word is found by its arithmetic.
const LABELS: [&str; 10] =
    ["grand total", "subtotal", "totals", "total", "average", "合計", "小計", "総計", "平均", "計"];
/// Smaller numbers add up by chance: the third player is number 1 + 2.
const SMALLEST_SURE_SUM: f64 = 20.0;
const SMALLEST_LIKELY_SUM: f64 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowKind {
    Player,
    Total,
    Unsure,
}

/// "Total", "Total: 12", "Total players" or "合計 12名", but not "Total Eclipse".
pub(super) fn is_label(cell: &str) -> bool {
    let cell = folded(cell);
    LABELS.iter().filter_map(|label| cell.strip_prefix(label)).any(|rest| {
        let is_count = |c: char| c.is_ascii_digit();
        let bare = rest.trim_start_matches([' ', ':', '=', '(']);
        bare.is_empty() || bare != rest && bare.starts_with(is_count) || is_names_heading(bare)
    })
}

/// What each row is. `named` is the column of the names.
pub(super) fn kinds(rows: &[Row], named: usize) -> Vec<RowKind> {
    let is_total = |row: &Row| is_label(row.cell(named)) || row.cell(named).is_empty();
    let end = rows.iter().rposition(|row| !is_total(row)).map_or(0, |last| last + 1);
    let mut kinds = Vec::from_iter((0..rows.len()).map(|index| kind(rows, index, end, named)));
    let mut doubtful = remarks(&rows[..end], named);
    // The last row with an amount may be a sum, with a footer under it.
    let has_amount =
        |row: &Row| row.filled().any(|(other, cell)| other != named && amount(cell).is_some());
    if let Some(last) = rows[..end].iter().rposition(has_amount)
        && end - last <= MOST_FOOTER_ROWS + 1
    {
        kinds[last] = kind(rows, last, last + 1, named);
        doubtful.extend((last + 1..end).filter(|_| kinds[last] != RowKind::Player));
    }
    for index in doubtful {
        if kinds[index] == RowKind::Player {
            kinds[index] = RowKind::Unsure;
        }
    }
    kinds
}

/// What the row at `index` is. From `end` on, all the rows are labelled as totals.
fn kind(rows: &[Row], index: usize, end: usize, named: usize) -> RowKind {
    let (row, above) = (&rows[index], &rows[..index]);
    let is_labelled = is_label(row.cell(named));
    if !is_labelled && index + 1 != end {
        return RowKind::Player;
    }
    let above =
        &above[above.iter().rposition(|it| is_label(it.cell(named))).map_or(0, |it| it + 1)..];
    let sum = sum_in(row, above, named);
    if is_labelled {
        return if index >= end || sum.is_some() { RowKind::Total } else { RowKind::Unsure };
    }
    let Some(before) = above.last().filter(|_| above.len() > 1) else { return RowKind::Player };
    let leaves_a_gap = before.filled().any(|(other, _)| {
        row.cell(other).is_empty() && column(above, other).count() == above.len()
    });
    let is_unlike = leaves_a_gap
        || !is_full_name(row.cell(named)) && share(column(above, named), is_full_name) > 0.9;
    match sum {
        Some((SMALLEST_SURE_SUM.., terms)) if terms > 2 || is_unlike => RowKind::Total,
        Some((SMALLEST_SURE_SUM.., _)) => RowKind::Unsure,
        Some((sum, 3..)) if is_unlike || sum >= SMALLEST_LIKELY_SUM => RowKind::Unsure,
        // A remark under the table.
        _ if row.is_lone() && leaves_a_gap && row.line > before.line + 1 => RowKind::Unsure,
        _ => RowKind::Player,
    }
}

/// The largest cell that is the sum of two amounts or more above it, and how many they are.
fn sum_in(row: &Row, above: &[Row], named: usize) -> Option<(f64, usize)> {
    let sums = row.filled().filter(|&(other, _)| other != named).filter_map(|(other, cell)| {
        let terms = Vec::from_iter(column(above, other).filter_map(amount).filter(|&it| it != 0.0));
        let total = amount(cell).filter(|it| (it - terms.iter().sum::<f64>()).abs() < 0.005)?;
        (terms.len() > 1).then_some((total, terms.len()))
    });
    sums.max_by(|a, b| a.0.total_cmp(&b.0))
}
