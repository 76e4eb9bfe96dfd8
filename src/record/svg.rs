//! A position of Blokus as an SVG picture.

use std::fmt::Write;

use yosumi_protocol::Colour;

use super::{
    NodeId, Record,
    drawing::{CELL, Drawing, MARGIN, face, square},
};
use crate::{
    colour::paint,
    game::blokus::{Cell, Change, Geometry, Move, MoveLine, Placement, Point, Tiling},
};

/// A triangle needs a longer side than a square to hold a number.
const TRIANGLE_SIDE: f32 = 36.0;
/// Only a record with many set-ups has more positions on a line. Its first ones are left out.
const MAX_DRAWINGS: usize = 200;

/// Where a board's points are in the picture.
#[derive(Clone, Copy)]
struct Sheet(&'static Geometry);

impl Sheet {
    /// To a tenth of a pixel.
    fn at(self, (x, y): Point) -> Point {
        let scale = if self.0.tiling() == Tiling::Squares { CELL as f32 } else { TRIANGLE_SIDE };
        let along = |length: f32| ((MARGIN as f32 + length * scale) * 10.0).round() / 10.0;
        let (left, top) = self.0.bounds().0;
        (along(x - left), along(y - top))
    }

    fn centre(self, cell: Cell) -> Point {
        self.at(self.0.tiling().centre(cell))
    }

    fn path(self, cell: Cell) -> String {
        let corners = self.0.tiling().outline(cell).map(|corner| self.at(corner));
        format!("M{}z", corners.map(|(x, y)| format!("{x} {y}")).collect::<Vec<_>>().join(" "))
    }

    /// The path of the edges that no two of a piece's cells share.
    fn rim(self, placement: Placement) -> String {
        let mut edges: Vec<[Point; 2]> = Vec::new();
        for cell in placement.cells() {
            let corners: Vec<_> = self.0.tiling().outline(cell).map(|it| self.at(it)).collect();
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                match edges.iter().position(|edge| edge.contains(&from) && edge.contains(&to)) {
                    Some(shared) => _ = edges.remove(shared),
                    None => edges.push([from, to]),
                }
            }
        }
        edges.iter().map(|[(x, y), (to_x, to_y)]| format!("M{x} {y}L{to_x} {to_y}")).collect()
    }
}

impl Record {
    /// The positions on the way to a node, and last the one there. A pass has none of its own, and
    /// a set-up has one.
    pub fn drawings(
        &self,
        node: NodeId,
        numbered: bool,
    ) -> impl DoubleEndedIterator<Item = Drawing> {
        let tree = self.tree();
        let is_new = |&step: &NodeId| {
            !tree.is_within_set_up(step) && !tree.line(step).is_some_and(|it| it.played.is_pass())
        };
        let mut steps: Vec<NodeId> =
            tree.ancestry(node).filter(is_new).take(MAX_DRAWINGS).collect();
        if tree.is_within_set_up(node) {
            steps.insert(0, node);
        }
        steps.into_iter().rev().map(move |step| draw(self, step, numbered))
    }
}

pub(super) fn draw(record: &Record, node: NodeId, numbered: bool) -> Drawing {
    let (variant, tree) = (record.rules().variant, record.tree());
    let sheet = Sheet(variant.geometry());
    let (right, bottom) = sheet.at(sheet.0.bounds().1);
    let size = [right, bottom].map(|end| end as u32 + MARGIN / 2).into();
    let mut drawing = Drawing::new(&record.header, variant.player_count(), size);
    board(&mut drawing.lasting, sheet);
    let position = record.position_at(node);
    let lines: Vec<_> = tree.path(node).into_iter().filter_map(|step| tree.line(step)).collect();
    for &line in &lines {
        if let Move::Place(placement) | Move::SetUp(_, Change::Put(placement)) = line.played
            && position.placed(line.seat).contains(&placement)
        {
            let colour = record.header.seats[line.seat.index()].colour;
            let numbered = numbered && !line.played.is_set_up();
            piece(&mut drawing.lasting, sheet, placement, line, colour, numbered);
        }
    }
    let last = lines.iter().rfind(|line| !line.played.is_pass());
    if let Some(placement) = last.and_then(|line| line.played.placement()) {
        drawing.add_mark(&sheet.rim(placement));
    }
    drawing.add_legend(&record.header, |seat| position.score(seat).total());
    drawing
}

fn board(svg: &mut String, sheet: Sheet) {
    let (geometry, out) = (sheet.0, MARGIN / 2);
    match geometry.tiling() {
        Tiling::Squares => {
            let end = sheet.at(geometry.bounds().1).0 as u32;
            let lines = (MARGIN..=end).step_by(CELL as usize);
            let grid: String =
                lines.map(|at| format!("M{at} {MARGIN}V{end}M{MARGIN} {at}H{end}")).collect();
            let length = end - MARGIN;
            _ = writeln!(
                svg,
                r##"<rect x="{MARGIN}" y="{MARGIN}" width="{length}" height="{length}" fill="#eceef1"/>
<path d="{grid}" stroke="#c3c8cf"/>"##
            );
        }
        Tiling::Triangles => {
            let grid: String =
                geometry.squares().squares().map(|it| sheet.path(it.cell())).collect();
            _ = writeln!(svg, r##"<path d="{grid}" fill="#eceef1" stroke="#c3c8cf"/>"##);
        }
    }
    for index in geometry.columns().start.min(geometry.rows().start)..geometry.columns().end {
        let number = index + 1;
        if geometry.columns().contains(&index) {
            let (x, y) = (sheet.centre((index.into(), 0)).0, out + 6);
            _ = write!(svg, r#"<text x="{x}" y="{y}">{number:02}</text>"#);
        }
        if geometry.rows().contains(&index) {
            let y = sheet.at((0.0, (f32::from(index) + 0.5) * geometry.tiling().pitch().1)).1 + 4.0;
            _ = write!(svg, r#"<text x="{out}" y="{y}">{number:02}</text>"#);
        }
        svg.push('\n');
    }
    for start in geometry.start_squares() {
        let (x, y) = sheet.centre(start.cell());
        _ = writeln!(svg, r##"<circle cx="{x}" cy="{y}" r="4" fill="#8a919b"/>"##);
    }
}

fn piece(
    svg: &mut String,
    sheet: Sheet,
    placement: Placement,
    line: MoveLine,
    colour: Colour,
    numbered: bool,
) {
    _ = writeln!(svg, "<g><title>{line}</title>");
    for cell in placement.cells() {
        let number = (numbered && cell == placement.code().reference()).then_some(line.ply);
        let (x, y) = sheet.centre(cell);
        // A face is drawn for a square, from its top left.
        let (x, y) = (x - CELL as f32 / 2.0, y - CELL as f32 / 2.0);
        match sheet.0.tiling() {
            Tiling::Squares => square(svg, (x, y), colour, number),
            Tiling::Triangles => {
                let (path, fill, face) = (sheet.path(cell), paint(colour).0, face(colour, number));
                _ = writeln!(
                    svg,
                    r##"<path d="{path}" fill="{fill}" stroke="#fff"/><g transform="translate({x:.1} {y:.1})">{face}</g>"##
                );
            }
        }
    }
    *svg += "</g>\n";
}
