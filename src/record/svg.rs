//! A position as an SVG picture.

use std::fmt::Write;

use yosumi_protocol::Colour;

use super::{NodeId, Record};
use crate::{
    colour::{INK, paint},
    game::blokus::{MoveLine, Placement},
};

const CELL: u32 = 24;
/// Room for the coordinates.
const MARGIN: u32 = 28;
const LEGEND_ROW: u32 = 26;

fn escaped(text: &str) -> String {
    let allowed = text.replace(['\u{fffe}', '\u{ffff}'], "");
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn edge(cells: u8) -> u32 {
    MARGIN + u32::from(cells) * CELL
}

pub(super) fn write(record: &Record, node: NodeId, numbered: bool) -> String {
    let variant = record.rules().variant;
    let side = variant.board_side();
    let width = edge(side) + MARGIN / 2;
    let height = width + u32::from(variant.seat_count()) * LEGEND_ROW;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="11" text-anchor="middle" fill="{INK}">
<title>{}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
"##,
        escaped(&title(record))
    );
    board(&mut svg, record);
    for line in record.tree().path(node).into_iter().filter_map(|step| record.tree().line(step)) {
        if let Some(placement) = line.played.placement() {
            piece(
                &mut svg,
                placement,
                line,
                record.header.seats[line.seat.index()].colour,
                numbered,
            );
        }
    }
    let position = record.position_at(node);
    for (seat, entry) in variant.seats().zip(&record.header.seats) {
        let top = width + u32::from(seat.0) * LEGEND_ROW - 4;
        square(&mut svg, (MARGIN, top), entry.colour, None);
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

fn board(svg: &mut String, record: &Record) {
    let variant = record.rules().variant;
    let side = variant.board_side();
    let (length, end) = (u32::from(side) * CELL, edge(side));
    let grid = (0..=side).map(edge).map(|at| format!("M{at} {MARGIN}V{end}M{MARGIN} {at}H{end}"));
    let grid: String = grid.collect();
    _ = writeln!(
        svg,
        r##"<rect x="{MARGIN}" y="{MARGIN}" width="{length}" height="{length}" fill="#eceef1"/>
<path d="{grid}" stroke="#c3c8cf"/>"##
    );
    for index in 0..side {
        let (middle, number, out) = (edge(index) + CELL / 2, index + 1, MARGIN / 2);
        _ = writeln!(
            svg,
            r#"<text x="{middle}" y="{}">{number:02}</text><text x="{out}" y="{}">{number:02}</text>"#,
            out + 6,
            middle + 4
        );
    }
    for start in variant.start_squares() {
        let (x, y) = (edge(start.x()) + CELL / 2, edge(start.y()) + CELL / 2);
        _ = writeln!(svg, r##"<circle cx="{x}" cy="{y}" r="4" fill="#8a919b"/>"##);
    }
}

fn piece(svg: &mut String, placement: Placement, line: MoveLine, colour: Colour, numbered: bool) {
    let code = placement.code();
    _ = writeln!(svg, "<g><title>{line}</title>");
    for it in placement.squares() {
        let is_reference = (it.x() + 1, it.y() + 1) == (code.x, code.y);
        let number = (numbered && is_reference).then_some(line.ply);
        square(svg, (edge(it.x()), edge(it.y())), colour, number);
    }
    *svg += "</g>\n";
}

fn square(svg: &mut String, (x, y): (u32, u32), colour: Colour, number: Option<u32>) {
    let (fill, ink, mark) = paint(colour);
    let face = match number {
        Some(number) => {
            format!(r#"<text x="12" y="16" font-weight="bold" fill="{ink}">{number}</text>"#)
        }
        None => format!(r#"<g fill="{ink}" opacity=".35">{mark}</g>"#),
    };
    _ = writeln!(
        svg,
        r#"<g transform="translate({x} {y})"><rect x=".5" y=".5" width="23" height="23" rx="2" fill="{fill}"/>{face}</g>"#
    );
}
