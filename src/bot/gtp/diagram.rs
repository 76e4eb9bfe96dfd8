//! A board as `showboard` draws it, in the signs that scripts know from Pentobi.

use crate::{
    game::blokus::{Cell, Position, Tiling},
    record::column_name,
};

/// For each seat, its sign and its ANSI colour.
const SIGNS: [(char, u8); 4] = [('X', 34), ('O', 33), ('#', 31), ('@', 32)];

/// `+` is a starting square.
pub(super) fn diagram(position: &Position, coloured: bool) -> String {
    let geometry = position.rules().variant.geometry();
    let (tiling, columns) = (geometry.tiling(), geometry.columns());
    let sign = |cell: Cell| {
        let Some(square) = geometry.square(cell) else { return " ".into() };
        match position.seat_at(square).map(|seat| SIGNS[seat.index()]) {
            Some((sign, ansi)) if coloured => format!("\x1b[1;{ansi}m{sign}\x1b[0m"),
            Some((sign, _)) => sign.to_string(),
            None if geometry.start_squares().contains(&square) => "+".into(),
            None => if tiling == Tiling::Squares { "." } else { " " }.into(),
        }
    };
    let left_side = |cell @ (x, y): Cell| match tiling {
        Tiling::Triangles if geometry.square(cell).or(geometry.square((x - 1, y))).is_some() => {
            ['/', '\\'][tiling.class(cell)]
        }
        _ => ' ',
    };
    let indent = if tiling == Tiling::Squares { "" } else { " " };
    let mut text = String::new();
    for y in geometry.rows() {
        let cells = (columns.start..=columns.end).map(|x| (x.into(), y.into()));
        let row: String = cells.map(|cell| format!("{}{}", left_side(cell), sign(cell))).collect();
        text += &format!("\n{:2}{indent}{}", geometry.rows().end - y, row.trim_end());
    }
    let names = (0..columns.end - columns.start).map(|x| format!("{:>2}", column_name(x)));
    format!("{text}\n  {indent}{}", names.collect::<String>().to_ascii_uppercase())
}
