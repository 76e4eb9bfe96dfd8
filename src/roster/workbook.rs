//! `.xlsx` and `.ods`. calamine reads them, once they are known to fit in memory.

use std::{
    fmt::Display,
    io::{Cursor, Read, Write},
};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::sheet::{MAX_CELLS, MAX_TEXT_BYTES, Row, Sheet, Usage, too_large};
use crate::i18n::{Message, msg};

const MAX_UNPACKED_BYTES: usize = 32 << 20;
const MAX_SHEETS: usize = 100;
/// Where an `.ods` has its cells.
const ODS_CONTENT: &str = "content.xml";

type Archive = Cursor<Vec<u8>>;

/// The sheets that are not hidden.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Message> {
    let (archive, is_ods) = unpack(bytes)?;
    let mut usage = Usage::default();
    if is_ods {
        sheets(Ods::new(archive).map_err(damaged)?, |book, name| ods_rows(book, name, &mut usage))
    } else {
        sheets(Xlsx::new(archive).map_err(damaged)?, |book, name| xlsx_rows(book, name, &mut usage))
    }
}

fn damaged(cause: impl Display) -> Message {
    msg!("roster-damaged-workbook", cause = cause.to_string().chars().take(100).collect::<String>())
}

fn too_large_unpacked() -> Message {
    msg!("roster-workbook-too-large", megabytes = MAX_UNPACKED_BYTES >> 20, sheets = MAX_SHEETS)
}

/// The archive again, uncompressed, and whether it is an `.ods`. calamine sets no bound on what it
/// inflates, and copies a font for each style, so it is given no pictures and no styles.
fn unpack(bytes: &[u8]) -> Result<(Archive, bool), Message> {
    let mut packed = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut unpacked = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let (mut left, mut is_ods) = (MAX_UNPACKED_BYTES, false);
    for index in 0..packed.len() {
        let part = packed.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let has_end = |end: &str| name.to_ascii_lowercase().ends_with(end);
        if has_end("styles.xml") || ![".xml", ".rels", "mimetype"].into_iter().any(has_end) {
            continue;
        }
        if part.size() > left as u64 {
            return Err(too_large_unpacked());
        }
        // The size that the archive states may be false.
        let mut content = Vec::with_capacity(part.size() as usize);
        part.take(left as u64 + 1).read_to_end(&mut content).map_err(damaged)?;
        left = left.checked_sub(content.len()).ok_or_else(too_large_unpacked)?;
        if name == ODS_CONTENT {
            is_ods = true;
            check_repeats(&content)?;
        }
        unpacked.start_file(name, stored).map_err(damaged)?;
        unpacked.write_all(&content).map_err(damaged)?;
    }
    Ok((unpacked.finish().map_err(damaged)?, is_ods))
}

fn sheets<Book: Reader<Archive>>(
    mut book: Book,
    mut rows: impl FnMut(&mut Book, &str) -> Result<Vec<Row>, Message>,
) -> Result<Vec<Sheet>, Message> {
    let shown = book.sheets_metadata().iter().filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    if names.len() > MAX_SHEETS {
        return Err(too_large_unpacked());
    }
    names.into_iter().map(|name| Ok(Sheet { rows: rows(&mut book, &name)?, name })).collect()
}

fn text(value: &Data) -> String {
    match value {
        Data::Bool(ticked) => ticked.to_string().to_uppercase(),
        // An `.ods` has its errors in the user's language.
        Data::Error(calamine::CellErrorType::Other(_)) => "#VALUE!".to_owned(),
        value => value.to_string(),
    }
}

/// Cell by cell: a range would hold every empty cell between two that are far apart.
fn xlsx_rows(book: &mut Xlsx<Archive>, name: &str, usage: &mut Usage) -> Result<Vec<Row>, Message> {
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
    let (mut rows, mut next) = (Vec::new(), reader.next_cell());
    while let Ok(Some(first)) = &next {
        let row = first.get_position().0;
        let cells = std::iter::from_fn(|| {
            let cell = next.as_ref().ok()?.as_ref().filter(|it| it.get_position().0 == row)?;
            let found = (cell.get_position().1 as usize, text(&cell.get_value().clone().into()));
            next = reader.next_cell();
            Some(found)
        });
        rows.extend(usage.row(row as usize + 1, cells)?);
    }
    next.map(|_| rows).map_err(damaged)
}

fn ods_rows(book: &mut Ods<Archive>, name: &str, usage: &mut Usage) -> Result<Vec<Row>, Message> {
    let range = book.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    let rows = (top as usize + 1..).zip(range.rows()).filter_map(|(line, cells)| {
        usage.row(line, (left as usize..).zip(cells.iter().map(text))).transpose()
    });
    rows.collect()
}

/// A few bytes of an `.ods` can repeat a cell or a row a million times. calamine spells out every
/// sheet as it opens the file, from the first cell to the last, so this measures them beforehand.
fn check_repeats(content: &[u8]) -> Result<(), Message> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let count = |tag: &BytesStart, name: &str| {
        let given = tag.try_get_attribute(name).map_err(damaged)?;
        given.map_or(Ok(1.0), |it| it.value.parse::<u32>().map(f64::from).map_err(damaged))
    };
    // Floats, since the products need not be exact and must not overflow.
    let (mut cells, mut bytes) = (0.0, 0.0);
    let (mut row, mut column, mut row_repeats, mut gap) = (0.0, 0.0, 0.0_f64, 0.0);
    let (mut height, mut width) = (0.0, 0.0_f64);
    // While in a cell: how many copies are made of its text.
    let mut copies: Option<f64> = None;
    loop {
        let event = reader.read_event().map_err(damaged)?;
        let (name, tag) = match &event {
            Event::Start(tag) => (tag.name().0, Some(tag)),
            Event::End(end) => (end.name().0, None),
            Event::Eof => return Ok(()),
            _ => ("", None),
        };
        let mut length = if name.is_empty() { event.len() as f64 } else { 0.0 };
        match (name, tag, copies) {
            ("table:table-cell" | "table:covered-table-cell", Some(tag), None) => {
                let repeats = count(tag, "table:number-columns-repeated")?;
                let is_filled = ["value", "formula"].iter().any(|it| tag.contains(it));
                column += repeats;
                // Empty cells are spelled out too, but for the last run of a row.
                cells += std::mem::replace(&mut gap, if is_filled { 0.0 } else { repeats });
                if is_filled {
                    (height, width) = (row, width.max(column));
                    cells += repeats;
                    length = if repeats.max(row_repeats) > 1.0 { tag.len() as f64 } else { 0.0 };
                }
                copies = Some(repeats * row_repeats.max(1.0));
            }
            ("table:table-cell" | "table:covered-table-cell", None, _) => copies = None,
            ("table:table-row", Some(tag), None) => {
                row_repeats = count(tag, "table:number-rows-repeated")?;
                (row, column, gap) = (row + row_repeats.max(1.0), 0.0, 0.0);
            }
            ("table:table", None, None) => {
                cells += height * width;
                (row, height, width) = (0.0, 0.0, 0.0);
            }
            ("text:s", Some(tag), _) => length = count(tag, "text:c")?,
            ("text:p" | "text:tab" | "text:line-break", Some(_), _) => length = 1.0,
            (_, _, Some(_)) if name.starts_with("table:table") => return Err(damaged(name)),
            _ => {}
        }
        bytes += length * copies.unwrap_or(0.0);
        if cells + height * width > MAX_CELLS as f64 || bytes > MAX_TEXT_BYTES as f64 {
            return Err(too_large());
        }
    }
}
