//! The hosts nearby, for the Join screens.

use yosumi_protocol::Name;

use super::{Context, Wake};
use crate::{client::Address, net::Finder};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NearbyHost {
    pub name: Name,
    pub address: Address,
}

/// Searches until it is dropped.
pub struct HostSearch(Option<Finder>);

impl HostSearch {
    pub fn start(context: &Context, wake: Wake) -> Self {
        Self(Finder::start(context.bind, move || wake()))
    }

    pub fn hosts(&self) -> Vec<NearbyHost> {
        let sightings = self.0.iter().flat_map(Finder::sightings);
        sightings.map(|seen| NearbyHost { name: seen.name, address: seen.address }).collect()
    }
}
