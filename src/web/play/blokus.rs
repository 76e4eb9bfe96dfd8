//! Blokus as outlines and lists of cells, so that the page needs to know no board.
//!
//! A cell is its index in the geometry's `cells`. An edge is 1 long, and y points down.

use serde_json::{Value, json};
use yosumi_protocol::{Payload, Seat};

use super::view::colour_name;
use crate::{
    game::blokus::{
        Blokus, Cell, Change, Move, MoveLine, Orientation, Piece, Placement, Position, Rule, Rules,
        Square, Tiling,
    },
    i18n::{Lang, Message, msg},
    learn::{Picture, Step, steps},
    present,
};

/// In a list of placements each cell is one character, from this one on.
const FIRST_CELL: u32 = 0x100;

/// Numbers a board's squares in reading order.
pub(super) struct Cells {
    tiling: Tiling,
    squares: Vec<Square>,
}

impl Cells {
    pub fn of(rules: Rules) -> Self {
        let geometry = rules.variant.geometry();
        Self { tiling: geometry.tiling(), squares: geometry.squares().squares().collect() }
    }

    pub fn list(&self, squares: impl IntoIterator<Item = Square>) -> Vec<usize> {
        squares.into_iter().filter_map(|it| self.squares.binary_search(&it).ok()).collect()
    }

    pub fn placement(&self, cells: &[usize]) -> Option<Placement> {
        let squares: Option<Vec<_>> =
            cells.iter().map(|&it| self.squares.get(it).copied()).collect();
        Placement::from_squares(self.tiling, &squares?)
    }

    /// Its corners, clockwise, to a thousandth of an edge.
    fn outline(&self, cell: Cell) -> Vec<[f64; 2]> {
        let rounded = |length: f32| (f64::from(length) * 1000.0).round() / 1000.0;
        self.tiling.outline(cell).map(|(x, y)| [x, y].map(rounded)).collect()
    }
}

pub(super) fn geometry(rules: Rules, lang: Lang) -> Value {
    let (cells, variant) = (Cells::of(rules), rules.variant);
    let piece = |piece: Piece| {
        let name = msg!("page-piece", letter = piece.letter(), size = piece.size());
        let outlines =
            Vec::from_iter(piece.cells(Orientation::default()).map(|it| cells.outline(it)));
        json!({ "name": lang.text(&name), "cells": outlines, "count": variant.hand().copies(piece) })
    };
    let starts = |seat| cells.list(rules.start_squares(seat).iter().copied());
    json!({
        "cells": Vec::from_iter(cells.squares.iter().map(|it| cells.outline(it.cell()))),
        "names": Vec::from_iter(cells.squares.iter().map(Square::to_string)),
        "turns": cells.tiling.turns(),
        "pieces": Vec::from_iter(variant.hand().pieces().map(piece)),
        "starts": Vec::from_iter(variant.seats().map(starts)),
        "partners": Vec::from_iter(variant.seats().map(|it| Some(variant.partner(it)?.0))),
        "rules": lang.text(&present::rules::in_brief(variant)),
        "picturedRules": (cells.tiling == Tiling::Squares).then(|| pictured_rules(&cells, lang)),
    })
}

/// Those of the lesson's steps that have pictures.
fn pictured_rules(cells: &Cells, lang: Lang) -> Vec<Value> {
    let outlines = |list: Vec<Cell>| Vec::from_iter(list.into_iter().map(|it| cells.outline(it)));
    let (columns, rows) = Picture::SIZE;
    let picture = |picture: Picture| {
        let placed = picture.placed().into_iter().filter(|(_, list)| !list.is_empty());
        let placed =
            placed.map(|(it, list)| json!({ "colour": colour_name(it), "cells": outlines(list) }));
        json!({
            "size": Picture::SIZE,
            "cells": outlines((0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))).collect()),
            "placed": Vec::from_iter(placed),
            "tried": outlines(picture.tried()),
            "start": picture.start().map(|it| cells.tiling.centre(it)),
            "isAllowed": picture.is_allowed(),
        })
    };
    let rule = |step: Step| {
        let pictures = Vec::from_iter(step.pictures.into_iter().map(picture));
        json!({ "title": lang.text(&step.title), "pictures": pictures })
    };
    steps().into_iter().filter(|step| !step.pictures.is_empty()).map(rule).collect()
}

/// The moves, and for each piece where `seat` may place it.
pub(super) fn state(position: &Position, lines: &[MoveLine], seat: Option<Seat>) -> Value {
    let (cells, variant) = (Cells::of(position.rules()), position.rules().variant);
    let pieces = variant.hand().pieces();
    let index = |it: Placement| pieces.clone().take_while(|&piece| piece != it.piece()).count();
    let line = |&MoveLine { seat: Seat(seat), played, .. }: &MoveLine| match played {
        Move::Place(it) => json!([seat, index(it), cells.list(it.squares())]),
        Move::Pass | Move::Skip => json!([seat, null, []]),
        Move::SetUp(_, Change::Put(it)) => {
            json!([seat, index(it), cells.list(it.squares()), "put"])
        }
        Move::SetUp(_, Change::Take(it)) => {
            json!([seat, index(it), cells.list(it.squares()), "take"])
        }
        Move::SetUp(_, Change::Turn) => json!([seat, null, [], "turn"]),
    };
    let mut legal = vec![String::new(); pieces.clone().count()];
    for placement in seat.map(|seat| position.placements(seat)).unwrap_or_default() {
        let covered = cells.list(placement.squares()).into_iter();
        let covered = covered.filter_map(|cell| char::from_u32(FIRST_CELL + cell as u32));
        legal[index(placement)].extend(covered);
    }
    let corners = seat.map(|seat| cells.list(position.open_corners(seat).squares()));
    json!({
        "moves": Vec::from_iter(lines.iter().map(line)),
        "finished": Vec::from_iter(variant.seats().map(|it| position.is_finished(it))),
        "legal": legal,
        "corners": corners.unwrap_or_default(),
    })
}

pub(super) fn payload(game: &Blokus, covered: &[usize]) -> Option<Payload> {
    Some(Cells::of(game.rules()).placement(covered)?.code().to_payload())
}

/// Why the seat's piece may not cover these cells. `None` if it may.
pub(super) fn verdict(
    position: &Position,
    seat: Seat,
    covered: &[usize],
    lang: Lang,
) -> Option<Value> {
    let cells = Cells::of(position.rules());
    let illegal = position.check_for(seat, cells.placement(covered)?.code()).err()?;
    let text = lang.text(&reason(illegal.rule).unwrap_or_else(|| illegal.message()));
    Some(json!({ "cells": covered, "text": text, "faults": cells.list(illegal.squares) }))
}

/// Short, and without coordinates, since the page marks the cells.
fn reason(rule: Rule) -> Option<Message> {
    match rule {
        Rule::Overlap => Some(msg!("page-rule-overlap")),
        Rule::MissesStart => Some(msg!("page-rule-start")),
        Rule::EdgeContact => Some(msg!("page-rule-edge")),
        Rule::NoCornerContact => Some(msg!("page-rule-corner")),
        Rule::OffBoard | Rule::PieceUsed | Rule::GameOver | Rule::NoSuchPiece(_) => None,
    }
}
