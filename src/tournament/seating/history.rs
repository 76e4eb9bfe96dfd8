//! What the rounds so far have dealt each player.

use crate::tournament::Event;

/// How often each two players share a table.
#[derive(Clone)]
pub(super) struct Meetings {
    players: usize,
    counts: Vec<u8>,
}

impl Meetings {
    pub fn of(&self, a: usize, b: usize) -> u8 {
        self.counts[a * self.players + b]
    }

    pub fn add(&mut self, a: usize, b: usize, change: i8) {
        let count = self.of(a, b).saturating_add_signed(change);
        self.counts[a * self.players + b] = count;
        self.counts[b * self.players + a] = count;
    }

    pub fn add_table(&mut self, players: &[usize]) {
        for (index, &a) in players.iter().enumerate() {
            players[..index].iter().for_each(|&b| self.add(a, b, 1));
        }
    }
}

pub(super) struct History {
    pub meetings: Meetings,
    /// By player: their byes, and their tables with fewer people than a full one.
    pub short: Vec<i64>,
    /// By player: how often they had each place in the turn order.
    pub turns: Vec<Vec<u32>>,
}

impl History {
    pub fn of(event: &Event) -> Self {
        let (players, full) = (event.entrants.len(), event.setup.table_size());
        let mut history = Self {
            meetings: Meetings { players, counts: vec![0; players * players] },
            short: vec![0; players],
            turns: vec![vec![0; full]; players],
        };
        for table in event.ordinary_tables() {
            let people: Vec<usize> = table.entrants().map(|id| id.index()).collect();
            history.meetings.add_table(&people);
            for (turn, &player) in people.iter().enumerate() {
                history.short[player] += i64::from(people.len() < full);
                history.turns[player][turn] += 1;
            }
        }
        for id in event.started_rounds().flat_map(|round| &round.byes) {
            history.short[id.index()] += 1;
        }
        history
    }
}
