//! Pieces off the board.

use anstyle::Style;
use yosumi_protocol::Colour;

use super::{Block, DIM, fill, paint};
use crate::game::blokus::{Hand, Orientation, Piece};

/// The pieces of a hand, each drawn with its own letter, within this many columns and if possible
/// rows. Those that are not in `placeable` are dimmed.
pub fn hand(
    pieces: Hand,
    placeable: Hand,
    colour: Colour,
    (columns, rows): (usize, usize),
) -> Block {
    let lay_out = |spaced: bool| {
        let draw = |piece: Piece| {
            let style = if placeable.contains(piece) { fill(colour) } else { DIM };
            let cell = if spaced { format!("{piece} ") } else { piece.to_string() };
            shape(piece, flattest(piece), style, &cell, &cell)
        };
        Block::shelved(pieces.pieces().map(draw), columns, 2)
    };
    Some(lay_out(true)).filter(|block| block.height() <= rows).unwrap_or_else(|| lay_out(false))
}

/// A piece's eight orientations under their names, with `@` as the reference square.
pub fn orientations(piece: Piece, colour: Colour, columns: usize) -> Block {
    const GAP: usize = 3;
    let draw = |orientation: Orientation| {
        let mut block = Block(vec![format!("{piece}{}", orientation.number())]);
        block.append(shape(piece, orientation, fill(colour), "# ", "@ "));
        block
    };
    let all: Vec<Block> = Orientation::all().map(draw).collect();
    let one_shelf = Block::shelved(all.clone(), usize::MAX, GAP);
    if one_shelf.width() <= columns {
        return one_shelf;
    }
    let halves = all.chunks(4).map(|half| Block::shelved(half.to_vec(), columns, GAP));
    halves.flat_map(|half| half.0).collect()
}

fn flattest(piece: Piece) -> Orientation {
    let height =
        |orientation: &Orientation| span(piece.offsets(*orientation).map(|(_, y)| y)).count();
    Orientation::all().min_by_key(height).unwrap_or_default()
}

/// Offsets always include the reference square's 0.
fn span(offsets: impl Iterator<Item = i32>) -> std::ops::RangeInclusive<i32> {
    let (least, most) = offsets.fold((0, 0), |(least, most), n| (n.min(least), n.max(most)));
    least..=most
}

fn shape(
    piece: Piece,
    orientation: Orientation,
    style: Style,
    cell: &str,
    reference: &str,
) -> Block {
    let offsets = piece.offsets(orientation);
    let draw = |offset: (i32, i32)| match offset {
        (0, 0) => paint(style, reference),
        _ if offsets.clone().any(|covered| covered == offset) => paint(style, cell),
        _ => " ".repeat(cell.len()),
    };
    let row = |y| span(offsets.clone().map(|(x, _)| x)).map(|x| draw((x, y))).collect::<String>();
    span(offsets.clone().map(|(_, y)| y)).map(row).collect()
}
