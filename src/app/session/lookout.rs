//! Asks the other players' addresses for the game, again and again while the client wants that.

use std::time::Duration;

use tokio::task::JoinSet;

use crate::{
    client::{Lookout, Sighting},
    net::probe,
    time::Moment,
};

const BETWEEN_ROUNDS: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Probes {
    running: JoinSet<Option<Sighting>>,
    next_round: Moment,
}

impl Probes {
    /// Returns what has been found since the last call.
    pub fn poll(&mut self, lookout: Option<Lookout>, now: Moment) -> Vec<Sighting> {
        let finished = std::iter::from_fn(|| self.running.try_join_next());
        let found = finished.flatten().flatten().collect();
        if let Some(Lookout { table, addresses }) = lookout
            && self.running.is_empty()
            && now >= self.next_round
        {
            self.next_round = now + BETWEEN_ROUNDS;
            addresses.into_iter().for_each(|it| _ = self.running.spawn(probe(it, table)));
        }
        found
    }
}
