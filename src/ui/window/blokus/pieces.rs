//! Pieces off the board: the tray, and small pictures of a hand.

use std::{cmp::Reverse, sync::LazyLock};

use egui::{Painter, Pos2, Rect, Vec2, emath::GuiRounding, vec2};
use yosumi_protocol::Colour;

use crate::{
    game::blokus::{Hand, Orientation, Piece},
    ui::window::widgets::Tiles,
};

const LARGEST_STEP: f32 = 21.0;

/// The pieces in the tray's order, each lying flat, with its size in squares.
static FLAT: LazyLock<Vec<(Piece, Orientation, Vec2)>> = LazyLock::new(|| {
    let flat = Piece::all().map(|piece| {
        let size = |orientation| bounds(piece, orientation).size();
        let lowest = Orientation::all().min_by_key(|&it| size(it).y as u8).unwrap_or_default();
        (piece, lowest, size(lowest))
    });
    let mut flat: Vec<_> = flat.collect();
    flat.sort_by_key(|(piece, _, size)| Reverse((piece.size(), size.y as u8, size.x as u8)));
    flat
});

/// From the largest piece to the smallest.
pub fn tray_order() -> impl DoubleEndedIterator<Item = (Piece, Orientation)> + Clone {
    FLAT.iter().map(|&(piece, orientation, _)| (piece, orientation))
}

/// In squares, about the middle of the reference square.
fn bounds(piece: Piece, orientation: Orientation) -> Rect {
    squares(piece, orientation, Pos2::ZERO, 1.0).fold(Rect::NOTHING, Rect::union)
}

/// The piece's squares, with the reference square centred on a point.
pub fn squares(
    piece: Piece,
    orientation: Orientation,
    at: Pos2,
    step: f32,
) -> impl Iterator<Item = Rect> {
    let square = move |(x, y)| {
        Rect::from_center_size(at + vec2(x as f32, y as f32) * step, Vec2::splat(step))
    };
    piece.offsets(orientation).map(square)
}

/// The piece's squares, with the whole piece centred on a point.
pub fn centred(
    piece: Piece,
    orientation: Orientation,
    at: Pos2,
    step: f32,
) -> impl Iterator<Item = Rect> {
    squares(piece, orientation, at - bounds(piece, orientation).center().to_vec2() * step, step)
}

/// A piece's own place, which it keeps through the game.
pub struct Slot {
    pub piece: Piece,
    /// As seen on the screen.
    pub orientation: Orientation,
    pub area: Rect,
    pub step: f32,
}

impl Slot {
    pub fn squares(&self) -> impl Iterator<Item = Rect> {
        centred(self.piece, self.orientation, self.area.center(), self.step)
    }
}

/// All 21 pieces on shelves, as large as the area allows.
pub fn slots(area: Rect, scale: f32) -> Vec<Slot> {
    let step_for = |columns: u8| {
        let height: f32 = shelves(columns).iter().map(|(_, size)| size.y).sum();
        (area.width() / f32::from(columns)).min(area.height() / height).min(LARGEST_STEP)
    };
    let columns = (12..=90).max_by(|&a, &b| step_for(a).total_cmp(&step_for(b))).unwrap_or(90);
    let step = (step_for(columns) * scale).floor().max(1.0) / scale;
    let shelves = shelves(columns);
    let height: f32 = shelves.iter().map(|(_, size)| size.y * step).sum();
    let spare = (area.height() - height) / shelves.len() as f32;
    let (mut slots, mut top) = (Vec::new(), area.top());
    for (range, shelf) in shelves {
        let slack = ((area.width() - shelf.x * step) / range.len() as f32).min(step);
        let mut left = area.center().x - (shelf.x * step + slack * range.len() as f32) / 2.0;
        for &(piece, orientation, size) in &FLAT[range] {
            let size = vec2((size.x + 1.0) * step + slack, shelf.y * step + spare);
            let area = Rect::from_min_size(Pos2::new(left, top).round_to_pixels(scale), size);
            slots.push(Slot { piece, orientation, area, step });
            left += size.x;
        }
        top += shelf.y * step + spare;
    }
    slots
}

/// Which pieces share each shelf, and its size in squares with one of space for each piece.
fn shelves(columns: u8) -> Vec<(std::ops::Range<usize>, Vec2)> {
    let mut shelves: Vec<(std::ops::Range<usize>, Vec2)> = Vec::new();
    for (index, (_, _, size)) in FLAT.iter().enumerate() {
        let (width, height) = (size.x + 1.0, size.y + 1.0);
        match shelves.last_mut() {
            Some((range, shelf)) if shelf.x + width <= columns.into() => {
                (range.end, *shelf) =
                    (index + 1, Vec2 { x: shelf.x + width, y: shelf.y.max(height) });
            }
            _ => shelves.push((index..index + 1, Vec2 { x: width, y: height })),
        }
    }
    shelves
}

/// A small picture of the pieces that a colour has left, flowing from the top left.
pub fn paint_hand(painter: &Painter, area: Rect, hand: Hand, colour: Colour, opacity: f32) {
    let scale = painter.pixels_per_point();
    // A whole hand is 85 squares long with its gaps, and at most 3 high.
    let (rows, length) =
        if area.height() * 12.0 > area.width() { (2.0, 46.0) } else { (1.0, 85.0) };
    let step =
        ((area.width() / length).min(area.height() / (rows * 4.0 - 1.0)) * scale).floor().max(1.0)
            / scale;
    let mut corner = area.min.round_to_pixels(scale);
    let mut all = Vec::new();
    for &(piece, orientation, size) in FLAT.iter().filter(|(piece, ..)| hand.contains(*piece)) {
        if corner.x + size.x * step > area.right() {
            corner = Pos2::new(area.left(), corner.y + 4.0 * step).round_to_pixels(scale);
        }
        all.extend(centred(
            piece,
            orientation,
            corner + vec2(size.x / 2.0, 3.0 - size.y / 2.0) * step,
            step,
        ));
        corner.x += (size.x + 1.0) * step;
    }
    Tiles::new(colour).opacity(opacity).paint(painter, all);
}
