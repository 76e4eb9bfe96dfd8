//! Rounds without a repeat meeting, by construction.

use std::cmp::Reverse;

use super::{Layout, Row};

/// How many shifts the search for a difference matrix may try.
const TRIES: u32 = 20_000;

/// As many of the rounds as a construction gives. Empty seats are played by ghosts, the numbers past
/// the field's end.
pub(super) fn plan(field: &[usize], layout: &Layout, rounds: usize) -> Vec<Row> {
    let (size, count) = (layout.full, layout.tables.len());
    if size * count - field.len() > count {
        return Vec::new();
    }
    let design = match size {
        2 => (0..rounds.min(2 * count - 1)).map(|round| circle(2 * count, round)).collect(),
        _ => transversal(size, count, rounds),
    };
    let row = |tables: Vec<Vec<usize>>| {
        let people =
            |table: Vec<usize>| table.iter().filter_map(|&it| field.get(it)).copied().collect();
        let mut tables: Vec<Row> = tables.into_iter().map(people).collect();
        tables.sort_by_key(|table| Reverse(table.len()));
        tables.concat()
    };
    design.into_iter().map(row).collect()
}

/// The rounds that follow a first one, however that came about: under other names, it is a plan's.
pub(super) fn following(first: &[usize], layout: &Layout, rounds: usize) -> Vec<Row> {
    let numbers: Row = (0..first.len()).collect();
    let mut plan = plan(&numbers, layout, rounds + 1).into_iter();
    let mut players = numbers;
    for (number, &player) in plan.next().into_iter().flatten().zip(first) {
        players[number] = player;
    }
    plan.map(|row| row.into_iter().map(|number| players[number]).collect()).collect()
}

/// A round of the circle method, for an even number of players: the last stays, and the rest turn.
pub(super) fn circle(players: usize, round: usize) -> Vec<Vec<usize>> {
    let ring = players - 1;
    let pair = |step: usize| match step {
        0 => vec![round % ring, ring],
        _ => vec![(round + step) % ring, (round + ring - step) % ring],
    };
    (0..players / 2).map(pair).collect()
}

/// The players stand in `size` columns of `count`. Each round shifts the columns and seats the rows.
/// Nobody meets twice as long as no two columns are ever shifted by the same difference.
fn transversal(size: usize, count: usize, rounds: usize) -> Vec<Vec<Vec<usize>>> {
    let mut matrix = Matrix { size, count, shifts: vec![0; size], best: Vec::new(), tries: TRIES };
    matrix.extend(size * rounds.min(count));
    let round = |shifts: &[usize]| {
        let player = |row, column: usize| column * count + matrix.sum(row, shifts[column]);
        (0..count).map(|row| (0..size).map(|column| player(row, column)).collect()).collect()
    };
    let mut design: Vec<Vec<Vec<usize>>> = matrix.best.chunks_exact(size).map(round).collect();
    if design.len() < rounds && count.is_multiple_of(size) {
        // Those of one column have not met yet.
        design.push((0..count).map(|table| (table * size..(table + 1) * size).collect()).collect());
    }
    design
}

/// A difference matrix in the making, row after row.
struct Matrix {
    size: usize,
    count: usize,
    shifts: Vec<usize>,
    best: Vec<usize>,
    tries: u32,
}

impl Matrix {
    /// A cyclic group of even order has no complete matrix; that of the field of 2^k elements has.
    fn sum(&self, a: usize, b: usize) -> usize {
        if self.count.is_power_of_two() { a ^ b } else { (a + b) % self.count }
    }

    fn extend(&mut self, wanted: usize) -> bool {
        if self.shifts.len() > self.best.len() {
            self.best.clone_from(&self.shifts);
        }
        if self.shifts.len() >= wanted {
            return true;
        }
        let column = self.shifts.len() % self.size;
        for shift in 0..if column == 0 { 1 } else { self.count } {
            let Some(tries) = self.tries.checked_sub(1) else { return false };
            self.tries = tries;
            if self.is_new(column, shift) {
                self.shifts.push(shift);
                if self.extend(wanted) {
                    return true;
                }
                self.shifts.pop();
            }
        }
        false
    }

    fn is_new(&self, column: usize, shift: usize) -> bool {
        let (done, row) = self.shifts.split_at(self.shifts.len() - column);
        done.chunks(self.size).all(|old| {
            (0..column)
                .all(|other| self.sum(shift, old[other]) != self.sum(old[column], row[other]))
        })
    }
}
