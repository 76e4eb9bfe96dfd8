//! How a number of players is split into tables.

use std::ops::Range;

use super::ids;
use crate::tournament::{Fill, Pairing, Seating, Setup};

/// The fullest tables come first.
pub(super) struct Layout {
    pub full: usize,
    pub tables: Vec<Table>,
}

pub(super) struct Table {
    /// Its part of a row.
    pub slots: Range<usize>,
    /// With stand-ins. A bye is a table with none.
    pub seats: usize,
}

impl Layout {
    pub fn new(setup: &Setup, players: usize) -> Self {
        let full = setup.table_size();
        let count = players.div_ceil(full);
        let mut next = 0;
        let table = |index| {
            let people = players / count + usize::from(index < players % count);
            let seats = match setup.fill {
                Fill::StandIns => full,
                Fill::Fewer if people == 1 => 0,
                Fill::Fewer => setup.sizes().filter(|&size| size >= people).min().unwrap_or(full),
            };
            next += people;
            Table { slots: next - people..next, seats }
        };
        Self { full, tables: (0..count).map(table).collect() }
    }

    /// Whether a table has fewer people than a full one.
    pub fn is_short(&self, table: &Table) -> bool {
        table.slots.len() < self.full
    }

    pub fn seating(&self, round: u16, row: &[usize]) -> Seating {
        let (mut tables, mut byes) = (Vec::new(), Vec::new());
        for table in &self.tables {
            let people = ids(&row[table.slots.clone()]);
            match table.seats {
                0 => byes.extend(people),
                seats => {
                    let seats = (0..seats).map(|seat| people.get(seat).copied()).collect();
                    tables.push(Pairing::new(tables.len() as u16 + 1, seats));
                }
            }
        }
        Seating { round, is_final: false, tables, byes, ahead: Vec::new() }
    }
}
