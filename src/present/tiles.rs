//! An account's tiles, what has come and gone, and the store.

use yosumi_protocol::club::{Change, Collection, How};

use super::Confirmation;
use crate::{
    game::hexaflip::{self, Tile},
    i18n::{Message, msg},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stack {
    pub tile: Tile,
    pub count: u32,
    /// A new account's tiles are all new, so none of them is marked.
    pub is_new: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ware {
    pub tile: Tile,
    /// How many of it the buyer has.
    pub owned: u32,
    /// The points that the buyer is short of.
    pub lacking: u64,
}

/// The strongest first.
pub fn stacks(collection: &Collection) -> Vec<Stack> {
    let stack = |(tile, count): (Tile, u32)| {
        let has_come = |it: &Change| {
            it.item == tile.item() && !matches!(it.how, How::LostTo(_) | How::Starter)
        };
        Stack { tile, count, is_new: collection.changes.iter().any(has_come) }
    };
    hexaflip::Collection::of_items(&collection.items).stacks().into_iter().map(stack).collect()
}

/// What came and went since the collection was last looked at, the earliest first.
pub fn news(collection: &Collection) -> Vec<(Message, How)> {
    let tell = |Change { item, how }: &Change| {
        let tile = Tile::from_item(*item)?.name();
        let text = match how {
            How::Starter => return None,
            How::Refill => msg!("tiles-given", tile = tile),
            How::WonFrom(name) => msg!("tiles-won", tile = tile, name = name),
            How::LostTo(name) => msg!("tiles-lost", tile = tile, name = name),
            How::Bought => msg!("tiles-bought", tile = tile),
        };
        Some((text, how.clone()))
    };
    let count = collection.changes.iter().filter(|it| it.how == How::Starter).count();
    let welcome = (count > 0).then(|| (msg!("tiles-starter", count = count), How::Starter));
    welcome.into_iter().chain(collection.changes.iter().filter_map(tell)).collect()
}

impl Ware {
    /// A guest may look around.
    pub fn new(tile: Tile, buyer: Option<&Collection>) -> Self {
        Self {
            tile,
            owned: buyer.map_or(0, |it| hexaflip::Collection::of_items(&it.items).count(tile)),
            lacking: buyer.map_or(0, |it| u64::from(tile.price()).saturating_sub(it.balance())),
        }
    }
}

/// The cheapest first.
pub fn wares(buyer: Option<&Collection>) -> Vec<Ware> {
    let mut wares: Vec<Ware> = Tile::all().map(|tile| Ware::new(tile, buyer)).collect();
    wares.sort_by_key(|it| (it.tile.price(), it.tile));
    wares
}

pub fn purchase(tile: Tile, buyer: &Collection) -> Confirmation {
    let left = buyer.balance().saturating_sub(tile.price().into());
    Confirmation {
        title: msg!("store-confirm", tile = tile.name(), tier = tile.tier().name()),
        text: msg!("store-cost", price = tile.price(), left = left),
        agree: msg!("store-agree"),
    }
}
