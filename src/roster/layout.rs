//! Which columns hold the names, and where the first player is. Each is settled only where no other
//! reading fits the cells.

use super::{
    cells::{has_words, is_category, is_full_name, share},
    headings::{
        HEADER_WITHIN, is_in_doubt, known_headers, may_head_a_part, name_columns, says_name,
    },
    sheet::{Row, column, column_count},
};

pub(super) struct Layout<'a> {
    /// The first of them that a row fills is its name. Each is one column, or two to be joined.
    pub choices: Vec<Vec<usize>>,
    pub above: &'a [Row],
    /// From the first player on.
    pub rows: &'a [Row],
}

pub(super) enum Doubt {
    Columns,
    /// The names are in these columns.
    FirstRow(Vec<usize>),
}

impl<'a> Layout<'a> {
    /// `columns` and `first` are what the organiser has said. There is at least one row.
    pub fn of(
        rows: &'a [Row],
        columns: Option<&[usize]>,
        first: Option<usize>,
    ) -> Result<Self, Doubt> {
        let headers = known_headers(rows);
        let known = headers.last().copied();
        let choices = match (columns, known) {
            (Some(columns), _) => vec![columns.to_vec()],
            (None, Some(index)) => {
                let (header, below) = (&rows[index], &rows[index + 1..]);
                let choices = name_columns(header, below);
                if is_in_doubt(header, below, &choices) {
                    return Err(Doubt::Columns);
                }
                choices
            }
            (None, None) => vec![vec![column_by_shape(rows).ok_or(Doubt::Columns)?]],
        };
        // In "Aki Ito, Player", the word that we know may be the first player's role.
        let may_be_a_player = |row: &Row| {
            is_full_name(row.cell(choices[0][0])) && !row.filled().any(|(_, cell)| says_name(cell))
        };
        let is_unsure = columns.is_some() && known.is_some_and(|it| may_be_a_player(&rows[it]));
        if first.is_none() && (is_unsure || headers.len() > 1) {
            return Err(Doubt::FirstRow(choices[0].clone()));
        }
        let first = first.or(known.map(|index| index + 1)).or_else(|| first_row(rows, &choices[0]));
        let (above, rows) =
            rows.split_at(first.ok_or_else(|| Doubt::FirstRow(choices[0].clone()))?);
        Ok(Self { choices, above, rows })
    }
}

/// The first row that is as wide as the table, and no comment. Those above it may be titles.
pub(super) fn top_of_table(rows: &[Row]) -> usize {
    let is_table = 2 * rows.iter().filter(|row| row.is_lone()).count() <= rows.len();
    let is_above = |row: &Row| row.is_lone() && (is_table || is_comment(row));
    rows.iter().take(HEADER_WITHIN).position(|row| !is_above(row)).unwrap_or(0)
}

fn is_comment(row: &Row) -> bool {
    row.cell(0).starts_with("# ")
}

/// The first column of words, if no other could be the names or a part of them.
fn column_by_shape(rows: &[Row]) -> Option<usize> {
    let rows = &rows[top_of_table(rows)..];
    // The first row may be a header.
    let below = rows.get(1..).filter(|below| !below.is_empty()).unwrap_or(rows);
    let all = 0..column_count(rows);
    let words =
        Vec::from_iter(all.clone().map(|it| column(below, it).filter(|it| has_words(it)).count()));
    let most = words.iter().copied().max().unwrap_or(0);
    let mut wordy = all.clone().filter(|&it| 2 * words[it] > most);
    let Some(named) = wordy.next() else {
        let mut filled = all.filter(|&it| column(rows, it).next().is_some());
        return filled.next().filter(|_| filled.next().is_none());
    };
    let full_names = |it: usize| share(column(below, it), is_full_name);
    let groups = |it: usize| is_category(column(rows, it)) || is_category(column(below, it));
    let is_rival = |other: usize| {
        let heading = rows[0].cell(other);
        let stands_out = full_names(named) >= 0.75 && full_names(other) < 0.5;
        may_head_a_part(heading)
            || says_name(heading)
            || groups(named)
            || !(groups(other) || stands_out)
    };
    (!wordy.any(is_rival)).then_some(named)
}

/// What the cells beside the names say of a row at the top of a table.
enum Evidence {
    Header,
    Player,
    Both,
    Nothing,
}

fn evidence(row: &Row, below: &[Row], names: &[usize]) -> Evidence {
    let name = row.cell(names[0]);
    let (mut headings, mut odd_values, mut values) = (0, 0, 0);
    for (index, cell) in row.filled().filter(|(index, _)| !names.contains(index)) {
        let cells = column(below, index);
        let is_figure = !has_words(cell) && cell.contains(char::is_alphanumeric);
        if !is_figure && cells.clone().next() == Some("1") && cells.clone().nth(1) == Some("2") {
            return Evidence::Header;
        } else if is_figure || cells.clone().any(|it| it == cell) {
            values += 1;
        } else if has_words(cell) && share(cells, |it| !has_words(it)) > 0.5 {
            // Over a column of ratings, "unrated" or "N/A" may be the first player's.
            let is_lower = |text: &str| text.starts_with(char::is_lowercase);
            let is_odd = is_lower(cell) && !is_lower(name) || cell.eq_ignore_ascii_case("n/a");
            *if is_odd { &mut odd_values } else { &mut headings } += 1;
        }
    }
    let is_named = names.iter().any(|&it| says_name(row.cell(it)));
    match (headings, odd_values, values) {
        _ if is_named && values == 0 && !row.is_lone() => Evidence::Header,
        (0, 0, 0) => Evidence::Nothing,
        (0, 0, _) if !is_named => Evidence::Player,
        (1, _, 0) if is_full_name(name) => Evidence::Both,
        (1.., _, 0) => Evidence::Header,
        _ => Evidence::Both,
    }
}

fn first_row(rows: &[Row], names: &[usize]) -> Option<usize> {
    let comments = rows[..top_of_table(rows)].iter().take_while(|row| is_comment(row)).count();
    let rows = &rows[comments..];
    let top = top_of_table(rows);
    let (row, below) = (&rows[top], &rows[top + 1..]);
    let is_player = match evidence(row, below, names) {
        Evidence::Header => return Some(comments + top + 1),
        Evidence::Both => false,
        Evidence::Player => true,
        Evidence::Nothing if below.is_empty() => true,
        // Among nothing but words, a header differs from a player only by having no full name.
        Evidence::Nothing => {
            (row.is_lone() || is_full_name(row.cell(names[0])))
                && !stands_apart(&rows[top..], names[0])
        }
    };
    let is_title = |index: usize| rows[index].width == 1 || stands_apart(&rows[index..], names[0]);
    (is_player && !(0..top).any(is_title)).then_some(comments)
}

/// Whether the first row is unlike the list under it, as a title or a heading would be.
fn stands_apart(rows: &[Row], named: usize) -> bool {
    let (name, below) = (rows[0].cell(named), &rows[1..]);
    let is_capitals =
        |it: &str| it.contains(char::is_uppercase) && !it.contains(char::is_lowercase);
    let has_gap = |pair: &[Row]| pair[1].line > pair[0].line + 1;
    let is_unlike = below.len() > 1
        && (has_gap(rows) && !below.windows(2).any(has_gap)
            || !is_full_name(name) && share(column(below, named), is_full_name) > 0.9
            || name.chars().count() > 4
                && is_capitals(name)
                && !column(below, named).any(is_capitals));
    let is_heading = says_name(name) || !name.contains(' ') && may_head_a_part(name);
    is_unlike || is_heading || name.is_empty() || name.ends_with([':', '：'])
}
