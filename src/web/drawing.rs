//! Boards as inline SVG, in the colours and marks of a record's picture.
//!
//! For a replay, each part says from which move it shows and until which. The script only hides
//! and shows parts, so it needs no game's rules.

use std::collections::BTreeSet;

use maud::{Markup, PreEscaped, html};
use yosumi_protocol::{Colour, Seat};

use super::games::Played;
use crate::{
    client::Shown,
    colour::{colour_word, paint},
    game::{
        blokus::{Blokus, Square},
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
            let side = game.rules().variant.board_side();
            (format!("0 0 {side} {side}"), grid(game), pieces(played, game, replay))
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
    let variant = game.rules().variant;
    html! {
        rect width=(variant.board_side()) height=(variant.board_side()) fill="url(#grid)" {}
        @for start in variant.start_squares() {
            circle.start cx={ (start.x()) ".5" } cy={ (start.y()) ".5" } r=".2" {}
        }
    }
}

/// Without `replay`, each colour is one path, which keeps a page of many boards small.
fn pieces(played: &Played, game: &Blokus, replay: bool) -> Vec<Layer> {
    let placed = (1..).zip(game.lines());
    let placed: Vec<_> =
        placed.filter_map(|(ply, line)| Some((ply, line.seat, line.played.placement()?))).collect();
    let lasting = |from, shape| Layer { from, until: None, shape };
    let mut layers = Vec::new();
    if replay {
        for &(ply, seat, placement) in &placed {
            layers.push(lasting(ply, squares(placement.squares(), played.colour(seat))));
        }
    } else {
        for seat in game.rules().variant.seats() {
            let own = placed.iter().filter(|it| it.1 == seat).flat_map(|it| it.2.squares());
            layers.push(lasting(0, squares(own, played.colour(seat))));
        }
    }
    for (index, &(from, _, placement)) in placed.iter().enumerate() {
        let until = placed.get(index + 1).map(|next| next.0);
        if replay || until.is_none() {
            layers.push(Layer { from, until, shape: outline(placement.squares()) });
        }
    }
    layers
}

fn rows_and_columns(squares: impl Iterator<Item = Square>) -> BTreeSet<(i32, i32)> {
    squares.map(|square| (square.y().into(), square.x().into())).collect()
}

/// Each run of squares in a row is a line as thick as a square.
fn squares(squares: impl Iterator<Item = Square>, colour: Colour) -> Markup {
    let all = rows_and_columns(squares);
    let runs = all.iter().filter(|&&(y, x)| !all.contains(&(y, x - 1))).map(|&(y, x)| {
        let length = (x..).take_while(|&x| all.contains(&(y, x))).count();
        format!("M{x} {y}.5h{length}")
    });
    html! { path.pieces d=(runs.collect::<String>()) stroke={ "url(#" (word(colour)) ")" } {} }
}

fn outline(squares: impl Iterator<Item = Square>) -> Markup {
    let all = rows_and_columns(squares);
    let edges = all.iter().flat_map(|&(y, x)| {
        // The neighbour across each edge, where the edge starts, and which way it runs.
        [
            ((y - 1, x), x, y, 'h'),
            ((y + 1, x), x, y + 1, 'h'),
            ((y, x - 1), x, y, 'v'),
            ((y, x + 1), x + 1, y, 'v'),
        ]
    });
    let outer = edges.filter(|edge| !all.contains(&edge.0));
    let path: String = outer.map(|(_, x, y, way)| format!("M{x} {y}{way}1")).collect();
    html! { path.latest d=(path) {} }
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
