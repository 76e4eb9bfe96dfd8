//! A seating that is already on the screens, after someone has come or gone.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{History, Layout, Row, declared_absent, draw};
use crate::tournament::{EntrantId, Event, Format, Pairing, Round, Seating};

/// `None` if the seating that `after` shows is still good. People may be in their chairs, so as few
/// as possible move.
pub(in crate::tournament) fn mend(before: &Event, after: &Event) -> Option<Seating> {
    let shown = after.shown_round()?;
    let field: BTreeSet<EntrantId> = after.field().map(|entrant| entrant.id).collect();
    let mut seating = if shown.is_final {
        let seating = draw(after, shown.number, true);
        (seating != draw(before, shown.number, true)).then_some(seating)?
    } else if field == shown.entrants().collect() {
        return None;
    } else if after.setup.format == Format::RoundRobin {
        draw(after, shown.number, false)
    } else {
        refill(after, shown, &field)
    };
    for table in &mut seating.tables {
        let was = |id| after.seat_of(id).and_then(|(fixture, _)| after.pairing(fixture));
        table.absent = declared_absent(after, table);
        let on_boards =
            table.entrants().filter(|&id| was(id).is_some_and(|old| old.on_board)).count();
        table.on_board = after.setup.on_boards || 2 * on_boards > table.seats.len();
    }
    Some(seating)
}

fn refill(event: &Event, shown: &Round, field: &BTreeSet<EntrantId>) -> Seating {
    let (layout, history) = (Layout::new(&event.setup, field.len()), History::of(event));
    let staying = |table: &Pairing| -> Row {
        table.entrants().filter(|id| field.contains(id)).map(EntrantId::index).collect()
    };
    let mut tables: Vec<Row> = shown.tables.iter().map(staying).collect();
    let unseated = field.iter().filter(|&&id| event.seat_of(id).is_none());
    let mut waiting: Row = unseated.map(|id| id.index()).collect();

    let count = layout.tables.iter().filter(|table| table.seats > 0).count();
    while tables.len() > count {
        let emptiest = (0..tables.len()).rev().min_by_key(|&index| tables[index].len());
        waiting.extend(tables.swap_remove(emptiest.unwrap_or(0)));
    }
    tables.resize(count, Row::new());
    // The layout's fullest tables go to those that are fullest now, whatever their numbers.
    let mut numbers: Vec<usize> = (0..count).collect();
    numbers.sort_by_key(|&index| Reverse(tables[index].len()));
    for (&index, table) in numbers.iter().zip(&layout.tables) {
        let keeps = table.slots.len().min(tables[index].len());
        waiting.extend(tables[index].drain(keeps..));
    }
    let mut row = Row::new();
    for (&index, table) in numbers.iter().zip(&layout.tables) {
        let people = &mut tables[index];
        while people.len() < table.slots.len() {
            let cost = |&at: &usize| {
                let met =
                    people.iter().map(|&other| u32::from(history.meetings.of(waiting[at], other)));
                (Reverse(history.short[waiting[at]]), met.sum::<u32>())
            };
            let best = (0..waiting.len()).min_by_key(cost);
            people.push(waiting.remove(best.expect("the layout has a slot for each player")));
        }
        row.append(people);
    }
    row.append(&mut waiting);

    let mut seating = layout.seating(shown.number, &row);
    for (table, index) in seating.tables.iter_mut().zip(numbers) {
        table.number = index as u16 + 1;
    }
    seating.tables.sort_by_key(|table| table.number);
    seating
}
