//! Pieces off the board: the tray, and small pictures of a hand.

use std::{
    cmp::Reverse,
    iter,
    ops::{Range, RangeInclusive},
    sync::LazyLock,
};

use egui::{Painter, Pos2, Rect, Vec2, emath::GuiRounding, vec2};

use super::pen::{Pen, cell_size, even_step, rect_of};
use crate::{
    game::blokus::{Hand, Orientation, Piece, Tiling, Variant},
    ui::window::widgets::{Outline, Tiles},
};

const LARGEST_CELL: f32 = 21.0;

/// A piece lying flat.
#[derive(Clone, Copy)]
struct Flat {
    piece: Piece,
    orientation: Orientation,
    /// In sides.
    size: Vec2,
}

/// The pieces of all tilings, in the tray's order.
static FLAT: LazyLock<Vec<Flat>> = LazyLock::new(|| {
    let flat = (0..).map_while(Piece::from_id).map(|piece| {
        let orientation = piece.flattest();
        Flat { piece, orientation, size: bounds(piece, orientation).size() }
    });
    let mut flat: Vec<_> = flat.collect();
    flat.sort_by_key(|it| {
        let halves = (it.size * 2.0).round();
        Reverse((it.piece.size(), halves.y as u8, halves.x as u8))
    });
    flat
});

/// From the largest piece to the smallest.
pub fn tray_order(tiling: Tiling) -> impl Iterator<Item = (Piece, Orientation)> {
    let own = FLAT.iter().filter(move |it| it.piece.tiling() == tiling);
    own.map(|it| (it.piece, it.orientation))
}

fn bounds(piece: Piece, orientation: Orientation) -> Rect {
    rect_of(piece.tiling().bounds(piece.cells(orientation)))
}

/// The piece's cells, with the reference cell centred on a point.
pub fn by_reference(
    piece: Piece,
    orientation: Orientation,
    at: Pos2,
    step: f32,
) -> impl Iterator<Item = Outline> {
    let (tiling, reference) = (piece.tiling(), piece.cells(orientation).next().unwrap_or_default());
    let pen = Pen::new(tiling, tiling.centre(reference), at, step);
    piece.cells(orientation).map(move |cell| pen.outline(cell))
}

/// The piece's cells, with the whole piece centred on a point.
pub fn centred(
    piece: Piece,
    orientation: Orientation,
    at: Pos2,
    step: f32,
) -> impl Iterator<Item = Outline> {
    let pen = Pen::new(piece.tiling(), bounds(piece, orientation).center(), at, step);
    piece.cells(orientation).map(move |cell| pen.outline(cell))
}

/// A piece's own place, which it keeps through the game, and shares with its twin in Junior.
pub struct Slot {
    pub piece: Piece,
    /// As seen on the screen.
    pub orientation: Orientation,
    pub area: Rect,
    pub step: f32,
}

impl Slot {
    pub fn outlines(&self) -> impl Iterator<Item = Outline> {
        centred(self.piece, self.orientation, self.area.center(), self.step)
    }
}

/// All the variant's pieces on shelves, as large as the area allows.
pub fn slots(variant: Variant, area: Rect, scale: f32) -> Vec<Slot> {
    let gap = cell_size(variant.tiling());
    let pieces: Vec<&Flat> = FLAT.iter().filter(|it| variant.hand().contains(it.piece)).collect();
    let sizes: Vec<Vec2> = pieces.iter().map(|it| it.size + Vec2::splat(gap)).collect();
    let step_for = |columns: u8| {
        let height: f32 = shelves(&sizes, columns.into()).iter().map(|(_, size)| size.y).sum();
        (area.width() / f32::from(columns)).min(area.height() / height).min(LARGEST_CELL / gap)
    };
    let columns = (12..=90).max_by(|&a, &b| step_for(a).total_cmp(&step_for(b))).unwrap_or(90);
    let step = even_step(variant.tiling(), step_for(columns), scale);
    let shelves = shelves(&sizes, columns.into());
    let height: f32 = shelves.iter().map(|(_, size)| size.y * step).sum();
    let spare = (area.height() - height) / shelves.len() as f32;
    let (mut slots, mut top) = (Vec::new(), area.top());
    for (range, shelf) in shelves {
        let slack = ((area.width() - shelf.x * step) / range.len() as f32).min(step);
        let mut left = area.center().x - (shelf.x * step + slack * range.len() as f32) / 2.0;
        for index in range {
            let Flat { piece, orientation, .. } = *pieces[index];
            let size = vec2(sizes[index].x * step + slack, shelf.y * step + spare);
            let area = Rect::from_min_size(Pos2::new(left, top).round_to_pixels(scale), size);
            slots.push(Slot { piece, orientation, area, step });
            left += size.x;
        }
        top += shelf.y * step + spare;
    }
    slots
}

/// Which of these sizes share each shelf, and the shelf's own size.
fn shelves(sizes: &[Vec2], columns: f32) -> Vec<(Range<usize>, Vec2)> {
    let mut shelves: Vec<(Range<usize>, Vec2)> = Vec::new();
    for (index, &size) in sizes.iter().enumerate() {
        match shelves.last_mut() {
            Some((range, shelf)) if shelf.x + size.x <= columns => {
                (range.end, *shelf) = (index + 1, vec2(shelf.x + size.x, shelf.y.max(size.y)));
            }
            _ => shelves.push((index..index + 1, size)),
        }
    }
    shelves
}

/// The pieces that a colour has left, flowing from the top left, as large as the area allows.
pub fn paint_hand(painter: &Painter, area: Rect, variant: Variant, hand: Hand, tiles: Tiles) {
    /// The sizes of a cell that are tried, in points.
    const CELLS: RangeInclusive<u8> = 2..=13;
    let (tiling, scale) = (variant.tiling(), painter.pixels_per_point());
    let gap = 0.7 * cell_size(tiling);
    let copies = FLAT.iter().flat_map(|it| iter::repeat_n(it, hand.copies(it.piece).into()));
    let pieces: Vec<&Flat> = copies.filter(|it| it.piece.tiling() == tiling).collect();
    let sizes: Vec<Vec2> = pieces.iter().map(|it| it.size + Vec2::splat(gap)).collect();
    let step_for = |cell: u8| even_step(tiling, f32::from(cell) / cell_size(tiling), scale);
    let shelves_for = |step: f32| shelves(&sizes, area.width() / step + gap);
    let fits = |&step: &f32| {
        let height: f32 = shelves_for(step).iter().map(|(_, size)| size.y).sum();
        (height - gap) * step <= area.height()
    };
    let Some(step) = CELLS.rev().map(step_for).find(fits) else { return };
    let (mut top, mut all) = (area.top(), Vec::new());
    for (range, shelf) in shelves_for(step) {
        let mut left = area.left();
        for &Flat { piece, orientation, size } in pieces[range].iter().copied() {
            let corner = Pos2::new(left, top + (shelf.y - gap - size.y) * step);
            let middle = corner.round_to_pixels(scale) + size / 2.0 * step;
            all.extend(centred(piece, orientation, middle, step));
            left += (size.x + gap) * step;
        }
        top += shelf.y * step;
    }
    tiles.paint(painter, all);
}
