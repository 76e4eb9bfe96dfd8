//! A host's database worker: the real database, which goes down, and is given some results twice.

use std::collections::BTreeMap;

use rand::Rng;
use yosumi::unstable::{
    club::{ClubQuery, Finding},
    keys::Identity,
    store::club::Database,
};
use yosumi_protocol::{Account, club::Collection};

use super::World;

pub struct Club {
    pub database: Database,
    pub is_down: bool,
    /// By machine: the key that is signed in there, and its account.
    pub members: BTreeMap<usize, (Identity, Account)>,
}

impl Club {
    /// Each of these machines is signed in, under the name that its player uses.
    pub fn with_members(machines: &[usize], seed: u64) -> Self {
        let mut database = Database::in_memory(seed);
        let members = machines.iter().map(|&machine| {
            let device = Identity::from_secret([machine as u8; 32]);
            let account = database.enrol(&format!("P{machine}"), device.public()).unwrap().unwrap();
            (machine, (device, account))
        });
        Self { members: members.collect(), database, is_down: false }
    }
}

impl World {
    pub fn club(&mut self) -> &mut Club {
        self.club.as_mut().expect("the setup has members")
    }

    pub fn collection(&mut self, machine: usize) -> Collection {
        let now = self.host_now().wall;
        let club = self.club();
        club.database.collection(club.members[&machine].1.id, now).unwrap()
    }

    pub(super) fn run_query(&mut self, host: usize, query: &ClubQuery) -> Finding {
        self.enter_results(host);
        let now = self.host_now().wall;
        let club = self.club();
        if club.is_down { Finding::Outage } else { club.database.run(query, now) }
    }

    pub(super) fn enter_results(&mut self, host: usize) {
        let Some(club) = self.club.as_mut().filter(|club| !club.is_down) else { return };
        self.machines[host].results.retain(|result| {
            club.database.enter(result).unwrap();
            // As if the host had died before it could cross the result off.
            self.random.gen_bool(0.3)
        });
    }
}
