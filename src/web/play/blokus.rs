//! Blokus as outlines and lists of cells. Only this file knows that the cells are squares.
//!
//! A cell is its index in the geometry's `cells`. An edge is 1 long, and y points down.

use serde_json::{Value, json};
use yosumi_protocol::{Payload, Seat};

use crate::{
    client::{Shown, Table},
    game::blokus::{Blokus, MoveLine, Orientation, Piece, Placement, Rule, Rules, Square},
    i18n::{Lang, Message, msg},
    present,
};

/// In a list of placements each cell is one character, from this one on.
const FIRST_CELL: u32 = 0x100;

/// Numbers a board's squares in reading order.
#[derive(Clone, Copy)]
struct Cells {
    side: usize,
}

impl Cells {
    fn of(rules: Rules) -> Self {
        Self { side: rules.variant.board_side().into() }
    }

    fn square(self, cell: usize) -> Option<Square> {
        (cell < self.side * self.side).then_some(())?;
        Square::new((cell % self.side) as i32, (cell / self.side) as i32)
    }

    fn list(self, squares: impl IntoIterator<Item = Square>) -> Vec<usize> {
        squares
            .into_iter()
            .map(|it| usize::from(it.y()) * self.side + usize::from(it.x()))
            .collect()
    }

    fn placement(self, cells: &[usize]) -> Option<Placement> {
        let squares: Option<Vec<Square>> = cells.iter().map(|&it| self.square(it)).collect();
        Placement::from_squares(crate::game::blokus::Tiling::Squares, &squares?)
    }
}

/// Its corners, clockwise.
fn outline((x, y): (i32, i32)) -> [(i32, i32); 4] {
    [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
}

pub(super) fn geometry(rules: Rules, lang: Lang) -> Value {
    let cells = Cells::of(rules);
    let squares = || (0..).map_while(move |cell| cells.square(cell));
    let piece = |piece: Piece| {
        let name = msg!("page-piece", letter = piece.letter(), size = piece.size());
        let outlines = Vec::from_iter(piece.offsets(Orientation::default()).map(outline));
        json!({ "name": lang.text(&name), "cells": outlines, "count": 1 })
    };
    let starts = |seat| cells.list(rules.start_squares(seat).iter().copied());
    json!({
        "cells": Vec::from_iter(squares().map(|it| outline((it.x().into(), it.y().into())))),
        "names": Vec::from_iter(squares().map(|it| it.to_string())),
        "turns": 4,
        "pieces": Vec::from_iter(Piece::all().map(piece)),
        "starts": Vec::from_iter(rules.variant.seats().map(starts)),
    })
}

/// The moves, and for each piece where `seat` may place it.
pub(super) fn state(game: &Blokus, seat: Option<Seat>) -> Value {
    let (cells, position) = (Cells::of(game.rules()), game.position());
    let line = |line: &MoveLine| match line.played.placement() {
        Some(it) => json!([line.seat.0, it.piece().index(), cells.list(it.squares())]),
        None => json!([line.seat.0, null, []]),
    };
    let mut legal = vec![String::new(); Piece::COUNT];
    for placement in seat.map(|seat| position.placements(seat)).unwrap_or_default() {
        let covered = cells.list(placement.squares()).into_iter();
        let covered = covered.filter_map(|cell| char::from_u32(FIRST_CELL + cell as u32));
        legal[placement.piece().index()].extend(covered);
    }
    let corners = seat.map(|seat| cells.list(position.open_corners(seat).squares()));
    json!({
        "moves": Vec::from_iter(game.lines().iter().map(line)),
        "finished": Vec::from_iter(game.rules().variant.seats().map(|it| position.is_finished(it))),
        "legal": legal,
        "corners": corners.unwrap_or_default(),
    })
}

pub(super) fn payload(game: &Blokus, covered: &[usize]) -> Option<Payload> {
    Some(Cells::of(game.rules()).placement(covered)?.code().to_payload())
}

/// Why this client's next piece may not cover these cells. `None` if it may.
pub(super) fn verdict(table: &Table, covered: &[usize], lang: Lang) -> Option<Value> {
    let Shown::Blokus(game) = &table.game else { return None };
    let cells = Cells::of(game.rules());
    let code = cells.placement(covered)?.code();
    let illegal = game.position().check_for(present::next_seat(table)?, code).err()?;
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
