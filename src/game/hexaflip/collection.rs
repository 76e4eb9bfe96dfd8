//! What a player picks a hand from, and the tiles that are given or lent.

use std::{collections::BTreeMap, iter};

use rand::{Rng, seq::IteratorRandom};
use yosumi_protocol::{Item, Level};

use super::{Tier, Tile};
use crate::game::Kit;

/// Nobody plays with fewer tiles.
pub const MIN_COLLECTION: usize = 13;

/// How many tiles of each tier, the weakest first.
type Mix = [usize; 4];

const STARTER_MIX: Mix = [4, 6, 3, 0];

/// A guest's tiles. They have the mix and the total strength of a new account's.
const LENT: [u16; MIN_COLLECTION] = [7, 9, 10, 11, 17, 18, 21, 23, 24, 27, 29, 32, 37];

/// By level. The middle levels have what a new account has.
const COMPUTER_MIXES: [Mix; 9] = [
    [7, 6, 0, 0],
    [6, 6, 1, 0],
    [5, 6, 2, 0],
    STARTER_MIX,
    STARTER_MIX,
    STARTER_MIX,
    [3, 6, 4, 0],
    [2, 5, 5, 1],
    [1, 4, 6, 2],
];

fn lent_tiles() -> impl Iterator<Item = Tile> {
    LENT.into_iter().filter_map(|id| Tile::from_item(Item(id)))
}

fn total_strength(tiles: impl Iterator<Item = Tile>) -> u32 {
    tiles.map(|tile| u32::from(tile.strength())).sum()
}

/// A new account's 13 tiles, all different. Every account gets the same total strength.
pub fn starter_tiles(rng: &mut impl Rng) -> Vec<Tile> {
    // About one draw in twelve has the right total.
    const DRAWS: usize = 500;
    let fair = total_strength(lent_tiles());
    let draw = || {
        let tiers = Tier::ALL.into_iter().zip(STARTER_MIX);
        tiers.flat_map(|(tier, count)| tier.tiles().choose_multiple(rng, count)).collect::<Vec<_>>()
    };
    iter::repeat_with(draw)
        .take(DRAWS)
        .find(|tiles| total_strength(tiles.iter().copied()) == fair)
        .unwrap_or_else(|| lent_tiles().collect())
}

/// A tile for a collection that has fallen under 13. It is weak, so that losing gains nothing.
pub fn gift_tile(rng: &mut impl Rng) -> Tile {
    Tier::Common.tiles().choose(rng).expect("the catalogue has common tiles")
}

fn computer_tiles(Level(level): Level) -> impl Iterator<Item = Tile> {
    // It shares no factor with a tier's size, so no tile comes twice.
    const STRIDE: usize = 5;
    let index = usize::from(level).clamp(1, COMPUTER_MIXES.len()) - 1;
    Tier::ALL.into_iter().zip(COMPUTER_MIXES[index]).flat_map(move |(tier, count)| {
        let tiles: Vec<Tile> = tier.tiles().collect();
        (0..count).map(move |nth| tiles[(3 * index + STRIDE * nth) % tiles.len()])
    })
}

/// Tiles, and how many of each.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Collection(BTreeMap<Tile, u32>);

impl Collection {
    /// Items that this release's catalogue lacks are left out.
    pub fn of_items(items: &[(Item, u32)]) -> Self {
        let mut collection = Self::default();
        for (tile, count) in items.iter().filter_map(|it| Some((Tile::from_item(it.0)?, it.1))) {
            collection.add(tile, count);
        }
        collection
    }

    /// What a kit lets its player pick from, and whether all of that is their own.
    pub(super) fn of_kit(kit: &Kit) -> (Self, bool) {
        match kit {
            Kit::Lent => (lent_tiles().collect(), false),
            Kit::Computer(level) => (computer_tiles(*level).collect(), false),
            Kit::Owned(items) => {
                let mut collection = Self::of_items(items);
                let lacking = MIN_COLLECTION.saturating_sub(collection.size());
                lent_tiles().take(lacking).for_each(|tile| collection.add(tile, 1));
                (collection, lacking == 0)
            }
        }
    }

    fn add(&mut self, tile: Tile, count: u32) {
        if count > 0 {
            self.0.insert(tile, self.count(tile).saturating_add(count));
        }
    }

    pub fn to_items(&self) -> Vec<(Item, u32)> {
        self.0.iter().map(|(tile, &count)| (tile.item(), count)).collect()
    }

    pub fn count(&self, tile: Tile) -> u32 {
        self.0.get(&tile).copied().unwrap_or(0)
    }

    /// The number of tiles, counting each copy.
    pub fn size(&self) -> usize {
        self.0.values().fold(0, |sum, &count| sum.saturating_add(count as usize))
    }

    /// Each tile with its count, the strongest first.
    pub fn stacks(&self) -> Vec<(Tile, u32)> {
        let mut stacks: Vec<_> = self.0.iter().map(|(&tile, &count)| (tile, count)).collect();
        stacks.sort_by_key(|(tile, _)| tile.best_first());
        stacks
    }

    /// This many tiles, the strongest first.
    pub fn best(&self, size: usize) -> Vec<Tile> {
        let copies = |(tile, count)| iter::repeat_n(tile, count as usize);
        self.stacks().into_iter().flat_map(copies).take(size).collect()
    }

    /// Whether it has all of these at once.
    pub fn holds(&self, tiles: &[Tile]) -> bool {
        let wanted: Self = tiles.iter().copied().collect();
        wanted.0.into_iter().all(|(tile, count)| count <= self.count(tile))
    }
}

impl FromIterator<Tile> for Collection {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut collection = Self::default();
        tiles.into_iter().for_each(|tile| collection.add(tile, 1));
        collection
    }
}
