//! An account's collection and the store, as the front ends see them.

use std::sync::Mutex;

use rand::{Rng, rngs::OsRng};
use yosumi_protocol::{
    Item, PublicKey, RequestId,
    club::{ClubRefusal, Collection, Purchase},
};

use super::{Club, ClubError, call::ask};
use crate::{game::hexaflip::Tile, sync::lock};

/// Purchases that got no answer, by device. Buying the same again repeats the same request.
static UNANSWERED: Mutex<Vec<(PublicKey, Purchase)>> = Mutex::new(Vec::new());

impl Club {
    pub fn collection(&self) -> Result<Collection, ClubError> {
        self.as_member(|call, _, pass| {
            let collection = ask!(call, Collection(pass) => Collection)?;
            // This shows what became of them, so whoever buys the same now wants another.
            lock(&UNANSWERED).retain(|(key, _)| *key != pass.key);
            Ok(collection)
        })
    }

    /// Takes the `mark` of the collection that was shown. Later changes stay new.
    pub fn mark_seen(&self, mark: u64) -> Result<(), ClubError> {
        self.as_member(|call, _, pass| ask!(call, MarkSeen((pass, mark)) => Done))
    }

    /// Returns the collection afterwards. Trying again after a lost answer does not buy twice.
    pub fn buy(&self, item: Item) -> Result<Collection, ClubError> {
        let price = Tile::from_item(item).ok_or(ClubRefusal::NotForSale)?.price();
        self.as_member(|call, _, pass| {
            let earlier = lock(&UNANSWERED)
                .extract_if(.., |(key, it)| (*key, it.item) == (pass.key, item))
                .next();
            let new = Purchase { id: RequestId(OsRng.r#gen()), item, price };
            let purchase = earlier.map_or(new, |(_, purchase)| purchase);
            // Repeating a purchase that was refused is harmless too.
            ask!(call, Buy((pass, purchase)) => Collection)
                .inspect_err(|_| lock(&UNANSWERED).push((pass.key, purchase)))
        })
    }
}
