//! Boards as inline SVG, in the colours and marks of a record's picture.
//!
//! For a replay, each part says from which move it shows and until which. The script only hides
//! and shows parts, so it needs no game's rules.

mod triangles;

use std::collections::BTreeSet;

use maud::{Markup, PreEscaped, html};
use yosumi_protocol::{Colour, Seat};

use super::games::Played;
use crate::{
    client::Shown,
    colour::{colour_word, paint},
    game::{
        blokus::{Blokus, Change, Move, Placement, Square, Tiling},
        hexaflip::{Cell, HexaFlip, Values},
    },
    i18n::Lang,
};

const HEXAGON: &str = "M0-29l25 14.5v29L0 29l-25-14.5v-29z";
/// Where a tile's values go, clockwise from the north-east.
const VALUES_AT: [(i8, i8); 6] = [(8, -10), (16, 4), (8, 18), (-8, 18), (-16, 4), (-8, -10)];

/// A part of a picture, shown after move `from`, and before move `until` if there is one.
struct Layer {
    from: usize,
    until: Option<usize>,
    shape: Markup,
}

fn word(colour: Colour) -> &'static str {
    colour_word(colour, Lang::English)
}

/// What every picture on a page refers to.
pub(super) fn definitions() -> Markup {
    html! {
        svg.definitions aria-hidden="true" { defs {
            pattern id="grid" width="1" height="1" patternUnits="userSpaceOnUse" {
                rect.cell x=".03" y=".03" width=".94" height=".94" {}
            }
            (triangles::definitions())
            path id="hexagon" d=(HEXAGON) {}
            @for colour in Colour::ALL {
                @let (fill, ink, mark) = paint(colour);
                pattern id=(word(colour)) width="1" height="1" viewBox="0 0 24 24"
                    patternUnits="userSpaceOnUse" {
                    rect x=".5" y=".5" width="23" height="23" rx="2" fill=(fill) {}
                    g fill=(ink) opacity=".5" { (PreEscaped(mark)) }
                }
                g id={ "tile-" (word(colour)) } {
                    path d=(HEXAGON) fill=(fill) {}
                    g fill=(ink) opacity=".5" transform="translate(-12 -12)" { (PreEscaped(mark)) }
                }
            }
        } }
    }
}

pub(super) fn swatch(colour: Colour, lang: Lang) -> Markup {
    html! {
        svg.swatch viewBox="0 0 1 1" role="img" aria-label=(colour_word(colour, lang)) {
            path d="M0 0h1v1H0z" fill={ "url(#" (word(colour)) ")" } {}
        }
    }
}

/// The present position, and with `replay` every earlier one too.
pub(super) fn board(played: &Played, replay: bool, label: &str) -> Markup {
    let (frame, ground, layers) = match &played.game {
        Shown::Blokus(game) => {
            let ((left, top), (right, bottom)) = game.rules().variant.geometry().bounds();
            let frame = [left, top, right - left, bottom - top].map(triangles::rounded);
            (frame.map(|it| it.to_string()).join(" "), grid(game), pieces(played, game, replay))
        }
        Shown::HexaFlip(game) => ("-31 -58 296 296".to_owned(), honeycomb(), tiles(played, game)),
    };
    html! {
        svg.board viewBox=(frame) role="img" aria-label=(label) {
            (ground)
            @for Layer { from, until, shape } in layers {
                @if replay {
                    g.off[until.is_some()] data-from=(from) data-until=[until] { (shape) }
                } @else if until.is_none() {
                    (shape)
                }
            }
        }
    }
}

fn grid(game: &Blokus) -> Markup {
    let geometry = game.rules().variant.geometry();
    let (tiling, (width, height)) = (geometry.tiling(), geometry.bounds().1);
    html! {
        @match tiling {
            Tiling::Squares => { rect width=(width) height=(height) fill="url(#grid)" {} }
            Tiling::Triangles => { (triangles::filled(runs(geometry.squares().squares()), "grid")) }
        }
        @for start in geometry.start_squares() {
            @let (x, y) = tiling.centre(start.cell());
            circle.start cx=(triangles::rounded(x)) cy=(triangles::rounded(y)) r=".2" {}
        }
    }
}

/// Without `replay`, each colour is one path, which keeps a page of many boards small.
fn pieces(played: &Played, game: &Blokus, replay: bool) -> Vec<Layer> {
    let (variant, lines) = (game.rules().variant, || (1..).zip(game.lines()));
    let mut layers = Vec::new();
    if replay {
        for (from, line) in lines() {
            let (Move::Place(piece) | Move::SetUp(_, Change::Put(piece))) = line.played else {
                continue;
            };
            let taken = Move::SetUp(line.seat, Change::Take(piece));
            let until = lines().skip(from).find(|(_, it)| it.played == taken).map(|it| it.0);
            let shape = squares(variant.tiling(), piece.squares(), played.colour(line.seat));
            layers.push(Layer { from, until, shape });
        }
    } else {
        for seat in variant.seats() {
            let own = game.position().covered_by(seat).squares();
            let shape = squares(variant.tiling(), own, played.colour(seat));
            layers.push(Layer { from: 0, until: None, shape });
        }
    }
    for (from, line) in lines() {
        let until = lines().skip(from).find(|(_, it)| !it.played.is_pass()).map(|it| it.0);
        let latest = line.played.placement().filter(|_| replay || until.is_none());
        layers.extend(latest.map(|piece| Layer { from, until, shape: outline(piece) }));
    }
    layers
}

/// The first cell and the length of each unbroken run of squares in a row.
fn runs(squares: impl Iterator<Item = Square>) -> Vec<((i32, i32), i32)> {
    let all: BTreeSet<Square> = squares.collect();
    let has = |x, y| Square::new(x, y).is_some_and(|square| all.contains(&square));
    let firsts = all.iter().map(|square| square.cell()).filter(|&(x, y)| !has(x - 1, y));
    firsts.map(|(x, y)| ((x, y), (x..).take_while(|&x| has(x, y)).count() as i32)).collect()
}

/// A run of squares is a line as thick as a square.
fn squares(tiling: Tiling, squares: impl Iterator<Item = Square>, colour: Colour) -> Markup {
    if tiling == Tiling::Triangles {
        return triangles::filled(runs(squares), word(colour));
    }
    let runs = runs(squares).into_iter().map(|((x, y), length)| format!("M{x} {y}.5h{length}"));
    html! { path.pieces d=(runs.collect::<String>()) stroke={ "url(#" (word(colour)) ")" } {} }
}

fn outline(placement: Placement) -> Markup {
    let sides = placement.piece().tiling().border(placement.cells());
    html! { path.latest d=(sides.into_iter().map(triangles::path).collect::<String>()) {} }
}

fn centre(cell: Cell) -> String {
    let x = u32::from(cell.column()) * 52 + u32::from(cell.is_shifted()) * 26;
    format!("translate({x} {})", u32::from(cell.row()) * 45)
}

fn honeycomb() -> Markup {
    html! { @for cell in Cell::all() { use.cell href="#hexagon" transform=(centre(cell)) {} } }
}

/// A tile is drawn again each time that it is flipped.
fn tiles(played: &Played, game: &HexaFlip) -> Vec<Layer> {
    let lines = || (1..).zip(game.lines());
    let mut layers = Vec::new();
    for (ply, line) in lines() {
        let (cell, values) = (line.played.cell, line.played.values);
        let flips = lines().filter(|(_, later)| later.flipped.contains(&cell));
        let mut owners: Vec<(usize, Seat)> = vec![(ply, line.seat)];
        owners.extend(flips.map(|(ply, later)| (ply, later.seat)));
        for (index, &(from, seat)) in owners.iter().enumerate() {
            let until = owners.get(index + 1).map(|next| next.0);
            layers.push(Layer { from, until, shape: tile(cell, values, played.colour(seat)) });
        }
    }
    layers.extend(lines().map(|(from, line)| Layer {
        from,
        until: Some(from + 1).filter(|_| from < game.lines().len()),
        shape: html! { use.latest href="#hexagon" transform=(centre(line.played.cell)) {} },
    }));
    layers
}

fn tile(cell: Cell, values: Values, colour: Colour) -> Markup {
    html! {
        g.tile transform=(centre(cell)) fill=(paint(colour).1) {
            use href={ "#tile-" (word(colour)) } {}
            @for (value, (x, y)) in values.to_array().into_iter().zip(VALUES_AT) {
                text x=(x) y=(y) { (value) }
            }
        }
    }
}
