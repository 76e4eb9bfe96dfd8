//! Pieces off the board.

use std::{iter, ops::RangeInclusive};

use anstyle::Style;
use yosumi_protocol::Colour;

use super::{
    Block, DIM, fill, paint,
    triangles::{points_up, with_sides},
};
use crate::game::blokus::{Cell, Hand, Orientation, Piece, Tiling};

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
            let letter = |cell| match piece.tiling() {
                Tiling::Triangles if !spaced && points_up(cell) => {
                    piece.letter().to_ascii_uppercase()
                }
                _ => piece.letter(),
            };
            shape(piece, piece.flattest(), style, spaced, letter)
        };
        Block::shelved(each_copy(pieces).map(draw), columns, 2)
    };
    Some(lay_out(true)).filter(|block| block.height() <= rows).unwrap_or_else(|| lay_out(false))
}

/// Junior's twins come twice.
pub fn each_copy(hand: Hand) -> impl Iterator<Item = Piece> {
    hand.pieces().flat_map(move |piece| iter::repeat_n(piece, hand.copies(piece).into()))
}

/// How a cell of the piece that is being considered is written.
pub(super) fn preview_mark(tiling: Tiling, cell: Cell, reference: Cell) -> char {
    match tiling {
        _ if cell == reference => '@',
        Tiling::Squares => '#',
        Tiling::Triangles if points_up(cell) => 'A',
        Tiling::Triangles => 'V',
    }
}

/// A piece's orientations under their names, with `@` as the reference cell.
pub fn orientations(piece: Piece, colour: Colour, columns: usize) -> Block {
    let (tiling, is_square) = (piece.tiling(), piece.tiling() == Tiling::Squares);
    let gap = if is_square { 3 } else { 2 };
    let draw = |orientation: Orientation| {
        let reference = piece.cells(orientation).next().unwrap_or_default();
        let mark = |cell| preview_mark(tiling, cell, reference);
        let mut block = Block(vec![piece.name(orientation)]);
        block.append(shape(piece, orientation, fill(colour), is_square, mark));
        block
    };
    let all: Vec<Block> = tiling.orientations().map(draw).collect();
    let one_shelf = Block::shelved(all.clone(), usize::MAX, gap);
    if one_shelf.width() <= columns {
        return one_shelf;
    }
    let halves = all.chunks(all.len() / 2).map(|half| Block::shelved(half.to_vec(), columns, gap));
    halves.flat_map(|half| half.0).collect()
}

fn span(numbers: impl Iterator<Item = i32> + Clone) -> RangeInclusive<i32> {
    numbers.clone().min().unwrap_or(0)..=numbers.max().unwrap_or(0)
}

/// `spaced` gives each cell two columns.
fn shape(
    piece: Piece,
    orientation: Orientation,
    style: Style,
    spaced: bool,
    mark: impl Fn(Cell) -> char,
) -> Block {
    let cells = piece.cells(orientation);
    let (columns, width) = (span(cells.clone().map(|(x, _)| x)), 1 + usize::from(spaced));
    let row = |y| {
        let marks = columns.clone().map(|x| cells.clone().find(|&it| it == (x, y)).map(&mark));
        if spaced && piece.tiling() == Tiling::Triangles {
            let marks: Vec<_> = marks.map(|it| Some((style, it?.to_string()))).collect();
            return with_sides((*columns.start(), y), &marks);
        }
        marks
            .map(|it| it.map_or(" ".repeat(width), |it| paint(style, format!("{it:width$}"))))
            .collect()
    };
    span(cells.clone().map(|(_, y)| y)).map(row).collect()
}
