//! A position as an SVG picture.

use std::fmt::Write;

use yosumi_protocol::Colour;

use super::{NodeId, Record};
use crate::{
    colour::{INK, paint},
    game::blokus::{Cell, Change, Geometry, Move, MoveLine, Placement, Point, Tiling},
};

const CELL: u32 = 24;
/// A triangle needs a longer side than a square to hold a number.
const TRIANGLE_SIDE: f32 = 36.0;
/// Room for the coordinates.
const MARGIN: u32 = 28;
const LEGEND_ROW: u32 = 26;

fn escaped(text: &str) -> String {
    let allowed = text.replace(['\u{fffe}', '\u{ffff}'], "");
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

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
}

pub(super) fn write(record: &Record, node: NodeId, numbered: bool) -> String {
    let variant = record.rules().variant;
    let sheet = Sheet(variant.geometry());
    let (right, bottom) = sheet.at(sheet.0.bounds().1);
    let [width, legend] = [right, bottom].map(|end| end as u32 + MARGIN / 2);
    let height = legend + u32::from(variant.seat_count()) * LEGEND_ROW;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="11" text-anchor="middle" fill="{INK}">
<title>{}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
"##,
        escaped(&title(record))
    );
    board(&mut svg, sheet);
    let position = record.position_at(node);
    for line in record.tree().path(node).into_iter().filter_map(|step| record.tree().line(step)) {
        if let Move::Place(placement) | Move::SetUp(_, Change::Put(placement)) = line.played
            && position.placed(line.seat).contains(&placement)
        {
            let colour = record.header.seats[line.seat.index()].colour;
            piece(&mut svg, sheet, placement, line, colour, numbered && !line.played.is_set_up());
        }
    }
    for (seat, entry) in variant.seats().zip(&record.header.seats) {
        let top = legend + u32::from(seat.0) * LEGEND_ROW - 4;
        square(&mut svg, (MARGIN as f32, top as f32), entry.colour, None);
        let (x, y, score) = (MARGIN + CELL + 8, top + 17, position.score(seat).total());
        let name = escaped(&entry.name);
        _ = writeln!(
            svg,
            r#"<text x="{x}" y="{y}" font-size="14" text-anchor="start">{seat} {name} ({score})</text>"#
        );
    }
    svg + "</svg>\n"
}

fn title(record: &Record) -> String {
    let names = record.rules().variant.players().map(|player| record.header.label_of(player));
    format!("{} {}", record.header.tournament, names.collect::<Vec<_>>().join(", ")).trim().into()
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

fn face(colour: Colour, number: Option<u32>) -> String {
    let (_, ink, mark) = paint(colour);
    match number {
        Some(number) => {
            format!(r#"<text x="12" y="16" font-weight="bold" fill="{ink}">{number}</text>"#)
        }
        None => format!(r#"<g fill="{ink}" opacity=".35">{mark}</g>"#),
    }
}

fn square(svg: &mut String, (x, y): Point, colour: Colour, number: Option<u32>) {
    let (fill, face) = (paint(colour).0, face(colour, number));
    _ = writeln!(
        svg,
        r#"<g transform="translate({x} {y})"><rect x=".5" y=".5" width="23" height="23" rx="2" fill="{fill}"/>{face}</g>"#
    );
}
