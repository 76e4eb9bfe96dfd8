//! Rows of triangles with their sides drawn in: `/b\b/ \ /`.

use anstyle::Style;

use super::{DIM, paint};
use crate::game::blokus::{Cell, Tiling};

pub fn points_up(cell: Cell) -> bool {
    Tiling::Triangles.class(cell) == 0
}

/// Two columns to a triangle, from the first cell on, and one to close the row. A text of two
/// characters also takes the place of its triangle's left side.
pub fn with_sides((left, y): Cell, cells: &[Option<(Style, String)>]) -> String {
    let draw = |(x, index): (i32, usize)| {
        let before = index.checked_sub(1).and_then(|it| cells[it].as_ref());
        let own = cells.get(index).and_then(Option::as_ref);
        let slash = if points_up((x, y)) { '/' } else { '\\' };
        // A side is filled in where it lies within one colour.
        let side = match (before, own) {
            (_, Some((_, text))) if text.len() > 1 => String::new(),
            (Some((a, _)), Some((b, _))) if a.get_bg_color().is_some() && a == b => {
                paint(*a, slash)
            }
            (None, None) => " ".to_owned(),
            _ => paint(DIM, slash),
        };
        side + &own.map_or(" ".to_owned(), |(style, text)| paint(*style, text))
    };
    (left..).zip(0..=cells.len()).map(draw).collect::<String>().trim_end().to_owned()
}
