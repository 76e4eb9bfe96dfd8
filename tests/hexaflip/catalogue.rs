//! The tiles, their prices, and those that are given away.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::StdRng};
use unicode_width::UnicodeWidthStr;
use yosumi::unstable::{
    game::{
        Kit,
        hexaflip::{MIN_COLLECTION, Tier, Tile, gift_tile, starter_tiles},
    },
    i18n::Lang,
};
use yosumi_protocol::{Item, Level};

use crate::games::{FIRST, equipped};

fn total(tiles: &[Tile]) -> u32 {
    tiles.iter().map(|tile| u32::from(tile.strength())).sum()
}

fn hand_of(kit: Kit) -> Vec<Tile> {
    equipped([kit, Kit::Lent]).best_hand(FIRST).unwrap()
}

#[test]
fn a_released_tile_keeps_its_id_and_values() {
    let listed: String =
        Tile::all().map(|it| format!("{} {}\n", it.item().0, it.values())).collect();
    assert!(listed.starts_with(include_str!("../golden/hexaflip/tiles.txt")), "{listed}");
    assert_eq!([0, Tile::all().len() as u16 + 1].map(|id| Tile::from_item(Item(id))), [None; 2]);
}

#[test]
fn no_two_tiles_share_values_or_a_name_and_every_name_is_short() {
    assert!(Tile::all().len() >= 60);
    assert!(Tile::all().all(|tile| Tile::from_values(tile.values()) == Some(tile)));
    let names = Tile::all().flat_map(|tile| Lang::ALL.map(|lang| lang.text(&tile.name())));
    let names: HashSet<String> = names.filter(|name| name.width() <= 8).collect();
    assert_eq!(names.len(), 2 * Tile::all().len());
}

#[test]
fn the_stronger_is_the_dearer_and_a_few_wins_buy_better_than_any_starter() {
    for (a, b) in Tile::all().flat_map(|a| Tile::all().map(move |b| (a, b))) {
        assert_eq!(a.price().cmp(&b.price()), a.strength().cmp(&b.strength()));
    }
    assert!(Tier::Epic.tiles().all(|tile| (200..=400).contains(&tile.price())));
}

#[test]
fn every_new_account_is_as_strong_as_a_guest_and_gifts_are_weak() {
    let (random, mut seen) = (&mut StdRng::seed_from_u64(1), HashSet::new());
    for _ in 0..50 {
        let tiles = starter_tiles(random);
        assert_eq!((tiles.len(), total(&tiles)), (MIN_COLLECTION, total(&hand_of(Kit::Lent))));
        assert!(seen.insert(tiles), "each account has its own tiles");
        assert_eq!(gift_tile(random).tier(), Tier::Common);
    }
}

#[test]
fn each_level_of_the_computer_has_a_hand_of_its_own() {
    let hands: Vec<_> = Level::RANGE.map(|level| hand_of(Kit::Computer(Level(level)))).collect();
    assert!(hands.iter().all(|hand| hand.len() == MIN_COLLECTION && *hand != hand_of(Kit::Lent)));
    assert_eq!(hands.iter().collect::<HashSet<_>>().len(), hands.len());
    assert!(total(&hands[0]) < total(&hands[4]) && total(&hands[4]) < total(&hands[8]));
}
