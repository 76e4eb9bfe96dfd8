//! The turn order at each table.

use std::collections::BTreeMap;

use super::{History, Layout, Row};

/// The plan's first round, with each table in turn order.
pub(super) fn order(plan: &[Row], layout: &Layout, history: &History) -> Row {
    let played = || layout.tables.iter().filter(|table| table.seats > 0);
    let tables: Vec<&[usize]> =
        plan.iter().flat_map(|row| played().map(|table| &row[table.slots.clone()])).collect();
    let mut row = plan[0].clone();
    for (table, first) in played().zip(first_movers(&tables, &plan[0], history)) {
        let people = &mut row[table.slots.clone()];
        people.sort_by_key(|&player| player != first);
        arrange(people, 1, history);
    }
    row
}

/// Who moves first at each table, as evenly as these tables allow. A table gives its first move to
/// whoever has had the fewest, among all that it can reach by passing first moves along.
fn first_movers(tables: &[&[usize]], field: &[usize], history: &History) -> Vec<usize> {
    let mut counts: Vec<u32> = history.turns.iter().map(|turns| turns[0]).collect();
    let mut firsts = vec![usize::MAX; tables.len()];
    let mut held: Vec<Vec<usize>> = vec![Vec::new(); counts.len()];
    for start in 0..tables.len() {
        let fewest = field.iter().map(|&player| counts[player]).min().unwrap_or(0);
        let (mut queue, mut reached_at) = (vec![start], BTreeMap::new());
        let (mut next, mut best) = (0, tables[start][0]);
        while let Some(&table) = queue.get(next).filter(|_| next == 0 || counts[best] > fewest) {
            for &player in tables[table] {
                reached_at.entry(player).or_insert_with(|| {
                    queue.extend(&held[player]);
                    table
                });
                if counts[player] < counts[best] {
                    best = player;
                }
            }
            next += 1;
        }
        counts[best] += 1;
        loop {
            let table = reached_at[&best];
            held[best].push(table);
            best = std::mem::replace(&mut firsts[table], best);
            if table == start {
                break;
            }
            held[best].retain(|&other| other != table);
        }
    }
    firsts
}

/// Orders the players from `turn` on so that they repeat their earlier turns least, and says how much.
fn arrange(people: &mut [usize], turn: usize, history: &History) -> u32 {
    let orders = (turn..people.len()).map(|chosen| {
        let mut order = people.to_vec();
        order.swap(turn, chosen);
        (history.turns[order[turn]][turn].pow(2) + arrange(&mut order, turn + 1, history), order)
    });
    let Some((cost, order)) = orders.min_by_key(|(cost, _)| *cost) else { return 0 };
    people.copy_from_slice(&order);
    cost
}
