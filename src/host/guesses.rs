//! Slows wrong passwords, for each address on its own so that one guesser locks nobody else out.

use std::{collections::BTreeMap, time::Duration};

use super::Origin;
use crate::{
    club::{Limit, Tally},
    time::Moment,
};

/// Further addresses share one count, so changing address gains a guesser little.
const MAX_ADDRESSES: usize = 256;

#[derive(Default)]
pub(super) struct Guesses {
    /// The number of wrong guesses and the time of the last. `None` is the shared count.
    wrong: BTreeMap<Option<Origin>, (u32, Moment)>,
}

impl Guesses {
    fn bucket(&self, origin: Origin) -> Option<Origin> {
        let has_room = self.wrong.len() < MAX_ADDRESSES || self.wrong.contains_key(&Some(origin));
        has_room.then_some(origin)
    }

    /// How long before a guess from there is looked at.
    pub fn wait(&self, origin: Origin, now: Moment) -> Duration {
        self.wrong.get(&self.bucket(origin)).map_or(Duration::ZERO, |&(tries, last)| {
            Limit::TABLE_GUESSER.wait(Tally { tries, since_last: now - last })
        })
    }

    pub fn count_wrong(&mut self, origin: Origin, now: Moment) {
        self.wrong.retain(|_, (_, last)| now - *last < Limit::MEMORY);
        let (count, last) = self.wrong.entry(self.bucket(origin)).or_default();
        (*count, *last) = (count.saturating_add(1), now);
    }
}
