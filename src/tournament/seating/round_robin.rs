//! Everyone meets everyone once: by the circle method, with extra games for those who came late.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{History, design::circle, ids};
use crate::tournament::{EntrantId, Event, Pairing, Round, Seating};

/// The rounds that have started, and as many more as the field needs at the least.
pub(in crate::tournament) fn round_robin_length(event: &Event) -> u16 {
    let is_in = |id: &EntrantId| !event.entrant(*id).withdrawn;
    let mut unmet = vec![event.active.saturating_sub(1); event.entrants.len()];
    let mut met = BTreeSet::new();
    for table in event.ordinary_tables() {
        let pair: BTreeSet<EntrantId> = table.entrants().filter(is_in).collect();
        if pair.len() == 2 && met.insert(pair.clone()) {
            pair.iter().for_each(|id| unmet[id.index()] -= 1);
        }
    }
    let unmet = || event.field().map(|entrant| unmet[entrant.id.index()]);
    let by_tables = (unmet().sum::<usize>() / 2).div_ceil((event.active / 2).max(1));
    let rounds = event.started_rounds().count() + unmet().max().unwrap_or(0).max(by_tables);
    rounds.clamp(1, usize::from(u16::MAX) - 1) as u16
}

/// `field` is in random order.
pub(super) fn draw(event: &Event, round: u16, field: &[usize], history: &History) -> Seating {
    let ring = event
        .started_rounds()
        .next()
        .map_or_else(|| field.iter().copied().map(Some).collect(), ring_of);
    let is_new = |a: usize, b: usize| a != b && history.meetings.of(a, b) == 0;
    let mut free: BTreeSet<usize> = field.iter().copied().collect();
    let mut pairs = Vec::new();
    for seats in circle(ring.len().next_multiple_of(2).max(2), usize::from(round) - 1) {
        let at = |seat: usize| ring.get(seats[seat]).copied().flatten();
        let (Some(a), Some(b)) = (at(0), at(1)) else { continue };
        if is_new(a, b) && free.contains(&a) && free.contains(&b) {
            free.retain(|&player| player != a && player != b);
            pairs.push((a, b));
        }
    }
    let mut waiting = Vec::from_iter(free.iter().copied());
    waiting.sort_by_cached_key(|&a| Reverse(field.iter().filter(|&&b| is_new(a, b)).count()));
    for &a in &waiting {
        let partner = waiting.iter().find(|&&b| free.contains(&b) && is_new(a, b));
        if let Some(&b) = partner.filter(|_| free.contains(&a)) {
            free.retain(|&player| player != a && player != b);
            pairs.push((a, b));
        }
    }
    let table = |(number, (a, b)): (u16, (usize, usize))| {
        // Over all pairs, this gives everyone the first move in half their games.
        let order = if (a < b) == ((a + b) % 2 == 1) { [a, b] } else { [b, a] };
        Pairing::new(number, ids(&order).into_iter().map(Some).collect())
    };
    let (tables, byes) = ((1..).zip(pairs).map(table).collect(), ids(&Vec::from_iter(free)));
    Seating { round, is_final: false, tables, byes, ahead: Vec::new() }
}

/// The circle whose first round this was. Whoever faces its gap has the bye.
fn ring_of(first: &Round) -> Vec<Option<usize>> {
    let byes = first.byes.iter().map(|id| vec![id.index()]);
    let tables = first.tables.iter().map(|table| table.entrants().map(EntrantId::index).collect());
    let pairs: Vec<Vec<usize>> = byes.chain(tables).collect();
    let mut ring = vec![None; 2 * pairs.len()];
    for (seats, people) in circle(ring.len().max(2), 0).iter().zip(&pairs) {
        seats.iter().zip(people).for_each(|(&seat, &player)| ring[seat] = Some(player));
    }
    ring
}
