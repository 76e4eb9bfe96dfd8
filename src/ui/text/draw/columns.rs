//! Cells in columns.

use super::{Block, pad, width};

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Each column is as wide as its widest cell. One beyond `aligns` goes to the left.
pub fn columns(rows: &[Vec<String>], aligns: &[Align]) -> Block {
    let widest = |at| rows.iter().filter_map(|row| row.get(at)).map(|it: &String| width(it)).max();
    let widths: Vec<usize> = (0..).map_while(widest).collect();
    let cell = |(at, text): (usize, &String)| match aligns.get(at) {
        Some(Align::Right) => " ".repeat(widths[at] - width(text)) + text,
        _ => pad(text, widths[at]),
    };
    let line = |row: &Vec<String>| {
        row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
