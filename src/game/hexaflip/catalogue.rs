//! The tiles that can be owned. They are listed in `assets/hexaflip/tiles.txt`.

use std::{cmp::Reverse, sync::LazyLock};

use yosumi_protocol::Item;

use super::Values;

struct Entry {
    values: Values,
    english: &'static str,
    japanese: &'static str,
}

/// In the order of their ids, from 1. A golden test holds that no line is lost or moved.
static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entry = |line: &'static str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [_id, values, english, japanese] => {
            Some(Entry { values: values.parse().ok()?, english, japanese })
        }
        _ => None,
    };
    let lines = include_str!("../../../assets/hexaflip/tiles.txt").lines();
    lines.filter(|line| !line.starts_with('#')).filter_map(entry).collect()
});

/// A band of strengths.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
}

impl Tier {
    /// The weakest first.
    pub const ALL: [Self; 5] =
        [Self::Common, Self::Uncommon, Self::Rare, Self::Epic, Self::Legendary];

    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        Tile::all().filter(move |tile| tile.tier() == self)
    }
}

/// A tile of the catalogue. Tiles are ordered by id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u16);

impl Tile {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (1..ENTRIES.len() as u16 + 1).map(Self)
    }

    pub fn from_item(Item(id): Item) -> Option<Self> {
        (1..=ENTRIES.len()).contains(&usize::from(id)).then_some(Self(id))
    }

    /// No two tiles have the same values.
    pub fn from_values(values: Values) -> Option<Self> {
        Self::all().find(|tile| tile.values() == values)
    }

    fn entry(self) -> &'static Entry {
        &ENTRIES[usize::from(self.0) - 1]
    }

    pub fn item(self) -> Item {
        Item(self.0)
    }

    pub fn values(self) -> Values {
        self.entry().values
    }

    /// The sum of its values.
    pub fn strength(self) -> u8 {
        self.values().strength()
    }

    pub fn tier(self) -> Tier {
        match self.strength() {
            ..=23 => Tier::Common,
            24..=29 => Tier::Uncommon,
            30..=35 => Tier::Rare,
            36..=41 => Tier::Epic,
            42.. => Tier::Legendary,
        }
    }

    /// In points, of which a win earns 100. The curve is steep, so that two wins buy a rare tile
    /// and the best stay something to play for.
    pub fn price(self) -> u32 {
        const STEP: u32 = 5;
        u32::from(self.strength()).pow(4) / (6400 * STEP) * STEP
    }

    /// In English, and in Japanese.
    pub fn names(self) -> (&'static str, &'static str) {
        (self.entry().english, self.entry().japanese)
    }

    /// A key that sorts the strongest first. Of two equals, the one with higher peaks flips more.
    pub fn best_first(self) -> impl Ord {
        let peaks: u32 = self.values().to_array().iter().map(|&it| u32::from(it).pow(2)).sum();
        (Reverse((self.strength(), peaks)), self)
    }
}

impl From<Tile> for Values {
    fn from(tile: Tile) -> Self {
        tile.values()
    }
}
