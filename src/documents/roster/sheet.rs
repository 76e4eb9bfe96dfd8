//! From the bytes that a spreadsheet saves to rows of cells.

use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1252};

use crate::{
    i18n::msg,
    record::{self, Remark},
};

pub(super) const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// For a list of one column, where a comma is part of a name.
pub(super) const NO_DELIMITER: u8 = 0x1f;

/// A row that is not blank.
pub(super) struct Row {
    pub line: usize,
    /// Trimmed.
    pub cells: Vec<String>,
    /// Whether a quotation mark that is never closed has swallowed the lines after it.
    pub runs_on: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

pub(super) fn text(bytes: &[u8]) -> Result<String, Remark> {
    if is_western(bytes) {
        return text(WINDOWS_1252.decode(bytes).0.as_bytes());
    }
    match record::decode(bytes) {
        (_, Some(fault)) => Err(Remark { cause: msg!("roster-encoding"), ..fault }),
        (text, None) => Ok(unfenced(&text.replace('\u{feff}', ""))),
    }
}

/// A list that was pasted from a chat comes between Markdown's fences. Their lines are left blank.
fn unfenced(text: &str) -> String {
    let is_fence = |line: &str| ["```", "~~~"].iter().any(|it| line.trim_start().starts_with(it));
    text.split('\n')
        .map(|line| if is_fence(line) { "" } else { line })
        .collect::<Vec<_>>()
        .join("\n")
}

/// Excel's plain "CSV" is in the system's code page. An accent read as Shift_JIS makes a lone
/// Japanese character inside a Latin word, which Japanese names do not have.
fn is_western(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() || Encoding::for_bom(bytes).is_some() || bytes.contains(&0) {
        return false;
    }
    let utf_8 = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let is_damaged_utf_8 = utf_8.filter(|c| !c.is_ascii()).count() >= bytes.utf8_chunks().count();
    let (japanese, _, is_malformed) = SHIFT_JIS.decode(bytes);
    let chars: Vec<char> = format!(" {japanese} ").chars().collect();
    let foreign = || chars.windows(3).filter(|it| !it[1].is_ascii());
    let in_words =
        foreign().filter(|it| it[0].is_ascii_alphabetic() || it[2].is_ascii_alphabetic());
    let has_runs = bytes.windows(4).any(|run| run.iter().all(|byte| !byte.is_ascii()));
    !is_damaged_utf_8 && !has_runs && (is_malformed || 2 * in_words.count() > foreign().count())
}

/// The delimiter that Excel's `sep=` line names, and the text with that line left blank.
pub(super) fn declared_delimiter(text: &str) -> Option<(u8, &str)> {
    let first = text.lines().next()?;
    match first.trim_start_matches('"').to_ascii_lowercase().strip_prefix("sep=")?.as_bytes() {
        &[delimiter, ..] if delimiter.is_ascii() => Some((delimiter, &text[first.len()..])),
        _ => None,
    }
}

pub(super) fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    let (mut rows, mut read, mut lines) = (Vec::new(), 0, 1);
    // Text that is already decoded, in rows of any length, cannot fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let raw = text.get(read..end).unwrap_or_default();
        let line = lines + raw.len() - raw.trim_start_matches('\n').len();
        (read, lines) = (end, lines + raw.matches('\n').count());
        let runs_on = raw.trim().contains('\n') && raw.matches('"').count() % 2 == 1;
        let cells: Vec<String> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { line, cells, runs_on });
        }
    }
    rows
}
