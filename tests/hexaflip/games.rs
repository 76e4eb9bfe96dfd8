//! Games to test with.

use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use yosumi::unstable::game::{
    Game, Kit,
    hexaflip::{Cell, HexaFlip, Move, PLAYERS, Tile},
};
use yosumi_protocol::{Item, Player};

pub const FIRST: Player = PLAYERS[0];
pub const SECOND: Player = PLAYERS[1];

pub fn tile(id: u16) -> Tile {
    Tile::from_item(Item(id)).unwrap()
}

pub fn cell(number: u8) -> Cell {
    Cell::new(number).unwrap()
}

pub fn at(number: u8, values: &str) -> Move {
    Move { cell: cell(number), values: values.parse().unwrap() }
}

pub fn one_of_each(ids: impl IntoIterator<Item = u16>) -> Kit {
    Kit::Owned(ids.into_iter().map(|id| (Item(id), 1)).collect())
}

pub fn equipped(kits: [Kit; 2]) -> HexaFlip {
    let mut game = HexaFlip::new();
    game.equip(kits.into(), true);
    game
}

/// At the first move, with each player's best hand.
pub fn begun(kits: [Kit; 2]) -> HexaFlip {
    let mut game = equipped(kits);
    PLAYERS.iter().for_each(|&it| game.choose(it, &game.usual_choice(it).unwrap()).unwrap());
    game
}

/// Two collections with no tile in common.
pub fn two_accounts() -> [Kit; 2] {
    [one_of_each(1..=20), one_of_each(21..=40)]
}

/// Makes up to this many random moves.
pub fn play(game: &mut HexaFlip, moves: usize, seed: u64) {
    let random = &mut StdRng::seed_from_u64(seed);
    for _ in 0..moves {
        let Some(player) = game.to_act() else { return };
        let values = game.hand(player).unwrap().into_iter().choose(random).unwrap().values();
        let cell = game.board().empty_cells().choose(random).unwrap();
        game.act(&Move { cell, values }.to_payload()).unwrap();
    }
}
