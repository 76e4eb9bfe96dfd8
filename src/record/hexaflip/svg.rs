//! A position of HexaFlip as an SVG picture.

use std::{f32::consts::TAU, fmt::Write};

use yosumi_protocol::{Colour, Player};

use super::HexaFlipRecord;
use crate::{
    colour::paint,
    game::hexaflip::{Cell, PLAYERS, Values},
    record::drawing::{CELL, Drawing, MARGIN, face},
};

/// From a cell's centre to its corners.
const RADIUS: f32 = 46.0;
const WIDTH: f32 = 1.732 * RADIUS;
/// The part of a cell that a tile covers.
const TILE: f32 = 0.95;

impl HexaFlipRecord {
    /// The empty board, and the position after each move up to this ply.
    pub fn drawings(&self, ply: usize, numbered: bool) -> impl DoubleEndedIterator<Item = Drawing> {
        (0..=ply).map(move |ply| self.draw(ply, numbered))
    }

    fn draw(&self, ply: usize, numbered: bool) -> Drawing {
        let game = self.game.after(ply);
        let size = [5.5 * WIDTH, 8.0 * RADIUS].map(|length| length as u32 + 2 * MARGIN).into();
        let mut drawing = Drawing::new(&self.header, PLAYERS.len() as u8, size);
        for cell in Cell::all() {
            let Some(placed) = game.board().get(cell) else {
                let (path, (x, y)) = (outline(cell), centre(cell));
                _ = writeln!(
                    drawing.lasting,
                    r##"<path d="{path}" fill="#eceef1"/><text x="{x:.1}" y="{y:.1}" dy="5" font-size="14" fill="#8a919b">{cell}</text>"##
                );
                continue;
            };
            let line = game.lines().iter().find(|line| numbered && line.played.cell == cell);
            let colour = self.header.seats[placed.owner.index()].colour;
            tile(&mut drawing.lasting, cell, placed.values, colour, line.map(|it| it.ply));
        }
        game.lines().last().inspect(|last| drawing.add_mark(&outline(last.played.cell)));
        drawing.add_legend(&self.header, |seat| game.board().owned_by(Player(seat.0)).into());
        drawing
    }
}

fn centre(cell: Cell) -> (f32, f32) {
    let across = f32::from(cell.column()) + if cell.is_shifted() { 1.0 } else { 0.5 };
    let down = 1.0 + 1.5 * f32::from(cell.row());
    (MARGIN as f32 + across * WIDTH, MARGIN as f32 + down * RADIUS)
}

/// A point this many radii from a cell's centre, and this many sixths of a turn clockwise from up.
fn around(cell: Cell, sixths: f32, reach: f32) -> (f32, f32) {
    let ((x, y), (sin, cos)) = (centre(cell), (sixths * TAU / 6.0).sin_cos());
    (x + sin * reach * RADIUS, y - cos * reach * RADIUS)
}

fn outline(cell: Cell) -> String {
    let corners = (0..6u8).map(|corner| around(cell, corner.into(), TILE));
    format!("M{}z", Vec::from_iter(corners.map(|(x, y)| format!("{x:.1} {y:.1}"))).join(" "))
}

fn tile(svg: &mut String, cell: Cell, values: Values, colour: Colour, number: Option<u32>) {
    let ((fill, ink, _), path, face) = (paint(colour), outline(cell), face(colour, number));
    let (x, y) = centre(cell);
    let (left, top) = (x - CELL as f32 / 2.0, y - CELL as f32 / 2.0);
    _ = write!(
        svg,
        r#"<path d="{path}" fill="{fill}"/><g transform="translate({left:.1} {top:.1})">{face}</g>"#
    );
    // The first value faces north-east.
    for (side, value) in (0u8..).zip(values.to_array()) {
        let (x, y) = around(cell, f32::from(side) + 0.5, 0.58);
        _ = write!(
            svg,
            r#"<text x="{x:.1}" y="{y:.1}" dy="5.5" font-size="16" font-weight="bold" fill="{ink}">{value}</text>"#
        );
    }
    svg.push('\n');
}
