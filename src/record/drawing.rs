//! An SVG picture of a position of any game. Every other kind of picture is made from one of these.

use std::fmt::Write;

use unicode_width::UnicodeWidthChar;
use yosumi_protocol::{Colour, Player, Seat};

use super::Header;
use crate::colour::{INK, paint};

/// The side of a square.
pub(super) const CELL: u32 = 24;
/// Room for the coordinates.
pub(super) const MARGIN: u32 = 28;
const LEGEND_ROW: u32 = 26;
/// Of a letter in the legend, at most about. A Japanese one takes two.
const LETTER_WIDTH: u32 = 8;

/// It is in parts, so that an animation need draw only what each move adds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drawing {
    pub width: u32,
    pub height: u32,
    /// The board and the pieces, from the bottom up.
    pub lasting: String,
    /// What lies over those and changes with each move: the mark on the last one, and the scores.
    pub passing: String,
    title: String,
}

impl Drawing {
    /// In the head of a PNG or a GIF, it says that yosumi drew the picture.
    pub const SIGNATURE: &[u8] = b"Software\0yosumi";

    /// Blank, with room for a board of this size and for the legend under it.
    pub(super) fn new(header: &Header, players: u8, (width, board_height): (u32, u32)) -> Self {
        let names: Vec<_> = (0..players).map(|it| header.label_of(Player(it))).collect();
        let height = board_height + header.seats.len() as u32 * LEGEND_ROW;
        Self {
            width,
            height,
            lasting: format!("<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"),
            passing: String::new(),
            title: escaped(format!("{} {}", header.tournament, names.join(", ")).trim()),
        }
    }

    /// Each seat's colour, name and score.
    pub(super) fn add_legend(&mut self, header: &Header, score: impl Fn(Seat) -> i32) {
        let (x, rows) = (MARGIN + CELL + 8, header.seats.len() as u32);
        let room = (self.width - x) / LETTER_WIDTH - "01  (-110)".len() as u32;
        for (seat, entry) in (0..).map(Seat).zip(&header.seats) {
            let top = self.height - (rows - u32::from(seat.0)) * LEGEND_ROW - 4;
            square(&mut self.passing, (MARGIN as f32, top as f32), entry.colour, None);
            let (y, name, score) = (top + 17, escaped(&fitted(&entry.name, room)), score(seat));
            _ = writeln!(
                self.passing,
                r#"<text x="{x}" y="{y}" font-size="14" text-anchor="start">{seat} {name} ({score})</text>"#
            );
        }
    }

    /// Rings the last move.
    pub(super) fn add_mark(&mut self, path: &str) {
        _ = writeln!(
            self.passing,
            r#"<path class="last-move" d="{path}" fill="none" stroke="{INK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>"#
        );
    }

    pub fn to_svg(&self) -> String {
        self.svg_of(&[&*self.lasting, &self.passing].concat())
    }

    /// A picture of the same size with only these elements.
    pub fn svg_of(&self, elements: &str) -> String {
        let Self { width, height, title, .. } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="11" text-anchor="middle" fill="{INK}">
<title>{title}</title>
{elements}</svg>
"#
        )
    }
}

fn escaped(text: &str) -> String {
    let allowed = text.replace(['\u{fffe}', '\u{ffff}'], "");
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A name that is cut to this many narrow letters, so that the score after it stays in the picture.
fn fitted(name: &str, mut room: u32) -> String {
    let fits = |letter: &char| {
        room = room.saturating_sub(letter.width().unwrap_or(0) as u32);
        room > 0
    };
    let kept: String = name.chars().take_while(fits).collect();
    if kept.len() < name.len() { kept + "…" } else { kept }
}

/// What goes on a cell, drawn for a square from its top left: a move's number, or the colour's mark.
pub(super) fn face(colour: Colour, number: Option<u32>) -> String {
    let (_, ink, mark) = paint(colour);
    match number {
        Some(number) => {
            format!(r#"<text x="12" y="16" font-weight="bold" fill="{ink}">{number}</text>"#)
        }
        None => format!(r#"<g fill="{ink}" opacity=".35">{mark}</g>"#),
    }
}

pub(super) fn square(svg: &mut String, (x, y): (f32, f32), colour: Colour, number: Option<u32>) {
    let (fill, face) = (paint(colour).0, face(colour, number));
    _ = writeln!(
        svg,
        r#"<g transform="translate({x} {y})"><rect x=".5" y=".5" width="23" height="23" rx="2" fill="{fill}"/>{face}</g>"#
    );
}
