//! Rows of cells, whatever file they came from, and how many of them a roster may have.

use csv::StringRecord;

use crate::i18n::{Message, msg};

pub(super) const MAX_ROWS: usize = 20_000;
pub(super) const MAX_COLUMNS: usize = 1_000;
pub(super) const MAX_CELLS: usize = 1_000_000;
pub(super) const MAX_TEXT_BYTES: usize = 8 << 20;

pub(super) struct Sheet {
    /// Empty for a text file.
    pub name: String,
    pub rows: Vec<Row>,
}

/// A row that is not blank.
#[derive(Clone)]
pub(super) struct Row {
    pub line: usize,
    /// Trimmed, and without the empty ones at the end.
    pub cells: StringRecord,
    /// How many cells the row was written with.
    pub width: usize,
    /// Whether a quotation mark that is never closed has swallowed the lines after it.
    pub runs_on: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// Whether it fills one cell only, as a title does.
    pub fn is_lone(&self) -> bool {
        self.filled().count() == 1
    }
}

pub(super) fn column_count(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// The cells of a column that are not empty.
pub(super) fn column(rows: &[Row], column: usize) -> impl Iterator<Item = &str> + Clone {
    rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}

/// As a spreadsheet labels it: A to Z, and then AA.
pub(super) fn column_letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// What a file has used of the limits. Every row is made here, so none gets past them.
#[derive(Default)]
pub(super) struct Usage {
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl Usage {
    /// `None` for a blank row, which costs nothing. `cells` come with their columns, in order.
    pub fn row(
        &mut self,
        line: usize,
        cells: impl Iterator<Item = (usize, impl AsRef<str>)>,
    ) -> Result<Option<Row>, Message> {
        let mut kept: Option<StringRecord> = None;
        for (column, cell) in cells {
            let cell = cell.as_ref().trim();
            if cell.is_empty() {
                continue;
            }
            self.bytes += cell.len();
            if column >= MAX_COLUMNS || self.bytes > MAX_TEXT_BYTES {
                return Err(too_large());
            }
            let kept = kept.get_or_insert_default();
            (kept.len()..column).for_each(|_| kept.push_field(""));
            kept.push_field(cell);
        }
        let Some(cells) = kept else { return Ok(None) };
        self.rows += 1;
        self.cells += cells.len();
        if self.rows > MAX_ROWS || self.cells > MAX_CELLS {
            return Err(too_large());
        }
        Ok(Some(Row { line, cells, width: MAX_COLUMNS, runs_on: false }))
    }
}

pub(super) fn too_large() -> Message {
    msg!(
        "roster-too-large",
        megabytes = MAX_TEXT_BYTES >> 20,
        rows = MAX_ROWS,
        columns = MAX_COLUMNS,
        cells = MAX_CELLS,
    )
}
