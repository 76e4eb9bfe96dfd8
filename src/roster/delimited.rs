//! CSV, its kin with other separators, and a plain list.

use super::{
    headings::known_header,
    sheet::{Row, Usage, too_large},
};
use crate::i18n::Message;

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// Only under a known heading, since players put a team before their name with it.
const BAR: u8 = b'|';
/// For a list of one column, where a comma is part of a name.
const NO_DELIMITER: u8 = 0x1f;
/// The delimiter is chosen from this many rows.
const SAMPLE_ROWS: usize = 200;
/// More than a spreadsheet has columns. An empty cell takes far more memory than its one byte.
const MOST_DELIMITERS_A_LINE: usize = 20_000;

pub(super) fn read(text: &str) -> Result<Vec<Row>, Message> {
    let delimiters =
        |line: &str| line.bytes().filter(|it| *it == BAR || DELIMITERS.contains(it)).count();
    if text.lines().any(|line| delimiters(line) > MOST_DELIMITERS_A_LINE) {
        return Err(too_large());
    }
    let text = unfenced(text);
    let (delimiter, text) = match declared_delimiter(&text) {
        Some((declared, rest)) => (delimiter(rest, &[declared], None), rest),
        None => (delimiter(&text, &DELIMITERS, Some(BAR)), text.as_str()),
    };
    rows(text, delimiter).collect()
}

fn delimiter(text: &str, usual: &[u8], rare: Option<u8>) -> u8 {
    let sample = |delimiter: u8| -> Vec<Row> {
        rows(text, delimiter).take(SAMPLE_ROWS).map_while(Result::ok).collect()
    };
    let splits_header = |&delimiter: &u8| {
        let rows = sample(delimiter);
        known_header(&rows).is_some_and(|index| rows[index].width > 1)
    };
    let splits_most = |&delimiter: &u8| {
        let rows = sample(delimiter);
        2 * rows.iter().filter(|row| row.width > 1).count() > rows.len()
    };
    // Under a lone "Name", a comma may be part of one. Numbers beside it show that it is not.
    let is_headed_list = || {
        let rows = sample(NO_DELIMITER);
        let has_figures = |row: &&Row| row.cell(0).contains(|c: char| c.is_ascii_digit());
        known_header(&rows).is_some() && 2 * rows.iter().filter(has_figures).count() < rows.len()
    };
    let headed = usual.iter().copied().chain(rare).find(splits_header);
    let chosen =
        headed.or_else(|| usual.iter().copied().find(splits_most).filter(|_| !is_headed_list()));
    chosen.unwrap_or(NO_DELIMITER)
}

/// A list that was pasted from a chat comes between Markdown's fences. Their lines are left blank.
fn unfenced(text: &str) -> String {
    let is_fence = |line: &str| ["```", "~~~"].iter().any(|it| line.trim_start().starts_with(it));
    let lines = text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line });
    let mut kept: String = lines.collect();
    // Files that were joined have a byte order mark each.
    kept.retain(|c| c != '\u{feff}');
    kept
}

/// The delimiter that Excel's `sep=` line names, and the text with that line left blank.
fn declared_delimiter(text: &str) -> Option<(u8, &str)> {
    let first = text.lines().next()?;
    match first.trim_start_matches('"').as_bytes() {
        &[b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter, ..] if delimiter.is_ascii() => {
            Some((delimiter, &text[first.len()..]))
        }
        _ => None,
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row, Message>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    let (mut usage, mut read, mut lines) = (Usage::default(), 0, 1);
    std::iter::from_fn(move || {
        // Text that is already decoded, in rows of any length, cannot fail.
        while reader.read_record(&mut record).unwrap_or(false) {
            let end = reader.position().byte() as usize;
            let raw = text.get(read..end).unwrap_or_default();
            let line = lines + raw.len() - raw.trim_start_matches('\n').len();
            (read, lines) = (end, lines + raw.matches('\n').count());
            // Under a lone heading, the separators of an empty row are not split off.
            if raw
                .bytes()
                .all(|it| it.is_ascii_whitespace() || it == b'"' || DELIMITERS.contains(&it))
            {
                continue;
            }
            if let Some(row) = usage.row(line, record.iter().enumerate()).transpose() {
                let runs_on = raw.trim().contains('\n') && raw.matches('"').count() % 2 == 1;
                return Some(row.map(|row| Row { width: record.len(), runs_on, ..row }));
            }
        }
        None
    })
}
