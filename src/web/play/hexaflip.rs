//! HexaFlip for the page. It is made from one client's model, so it has no hand but that client's.

use serde_json::{Value, json};
use yosumi_protocol::{Action, Item, Payload, Player};

use crate::{
    client::{Shown, Table},
    game::hexaflip::{
        Cell, HexaFlip, Move, MoveLine, PLAYERS, Stage, Tile, hand_payload, hand_size,
        trophy_payload,
    },
    i18n::{Lang, Message, msg},
};

/// Of a hexagon whose edges are 1 long.
const WIDTH: f64 = 1.732;
/// Clockwise from the top, so that a tile's nth value lies on the edge after the nth corner.
const CORNERS: [(f64, f64); 6] =
    [(0.0, -1.0), (0.5, -0.5), (0.5, 0.5), (0.0, 1.0), (-0.5, 0.5), (-0.5, -0.5)];

pub(super) fn geometry() -> Value {
    let outline = |cell: Cell| {
        let across = f64::from(cell.column()) + if cell.is_shifted() { 0.5 } else { 0.0 };
        CORNERS.map(|(x, y)| ((across + x) * WIDTH, f64::from(cell.row()) * 1.5 + y))
    };
    json!({
        "cells": Vec::from_iter(Cell::all().map(outline)),
        "names": Vec::from_iter(Cell::all().map(|it| it.to_string())),
        "turns": 1,
        "pieces": [],
        "starts": [],
    })
}

pub(super) fn tile(tile: Tile, lang: Lang) -> Value {
    let about = msg!("page-tile-about", tier = tile.tier().name(), strength = tile.strength());
    json!({
        "id": tile.item().0,
        "name": lang.text(&tile.name()),
        "about": lang.text(&about),
        "values": tile.values().to_array(),
    })
}

pub(super) fn state(game: &HexaFlip, me: Option<Player>, lang: Lang) -> Value {
    let tiles = |tiles: Vec<Tile>| Vec::from_iter(tiles.into_iter().map(|it| tile(it, lang)));
    let line = |line: &MoveLine| {
        let Move { cell, values } = line.played;
        let name = Tile::from_values(values).map(Tile::name);
        json!({
            "seat": line.seat.0,
            "cell": cell.index(),
            "name": lang.text(&name.unwrap_or_else(|| Message::verbatim(values.to_string()))),
            "values": values.to_array(),
            "flips": Vec::from_iter(line.flipped.iter().map(|it| it.index())),
        })
    };
    let slot = |me: Player, held: Tile| {
        let flips = |cell: Cell| {
            let flips = game.board().flips(me, Move { cell, values: held.values() });
            (cell.index(), Vec::from_iter(flips.map(Cell::index)))
        };
        let places = Vec::from_iter(game.board().empty_cells().map(flips));
        json!({ "tile": tile(held, lang), "places": places })
    };
    let hand = me.and_then(|me| {
        Some(Vec::from_iter(game.slots(me)?.into_iter().map(|it| Some(slot(me, it?)))))
    });
    let picker = me.filter(|&me| game.stage() == Stage::Hands && !game.has_picked(me));
    let pick = picker.and_then(|me| {
        let collection = game.collection(me)?;
        let owned = tiles(collection.best(collection.size()));
        Some(json!({ "size": hand_size(me), "owned": owned }))
    });
    json!({
        "moves": Vec::from_iter(game.lines().iter().map(line)),
        "left": PLAYERS.map(|it| game.tiles_left(it)),
        "seat": me.map(|it| it.0),
        "hand": hand.unwrap_or_default(),
        "pick": pick,
        "trophies": tiles(if me == game.winner() { game.trophy_choices() } else { Vec::new() }),
    })
}

pub(super) fn payload(tile: u16, cells: &[usize]) -> Option<Payload> {
    let (tile, cell) = (Tile::from_item(Item(tile))?, Cell::all().nth(*cells.first()?)?);
    Some(Move { cell, values: tile.values() }.to_payload())
}

pub(super) fn choice(table: &Table, tiles: &[u16]) -> Option<Action> {
    let Shown::HexaFlip(game) = &table.game else { return None };
    let tiles: Vec<Tile> =
        tiles.iter().map(|&it| Tile::from_item(Item(it))).collect::<Option<_>>()?;
    let choice = match game.stage() {
        Stage::Trophy => trophy_payload(*tiles.first()?),
        _ => hand_payload(&tiles),
    };
    Some(Action::Choose(table.my_choice()?, choice))
}
