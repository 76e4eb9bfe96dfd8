//! Who sits where.
//!
//! A round is worked on as a row of players, which a [`Layout`] cuts into tables. Players are their
//! entrant's index.

mod design;
mod history;
mod layout;
mod mend;
mod round_robin;
mod search;
mod turns;

use std::cmp::Reverse;

use history::History;
use layout::Layout;
pub(super) use mend::mend;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
pub(super) use round_robin::round_robin_length;
use search::Search;

use super::{Change, EntrantId, Event, Format, Pairing, Seating};

/// The players of a round, table by table.
type Row = Vec<usize>;

/// How many fixed rounds are planned together.
const HORIZON: usize = 10;

/// The event has at least two players. Drawing again moves no real board, and forgets no no-show.
pub(super) fn draw_with_marks(event: &Event, round: u16, is_final: bool) -> Seating {
    let mut seating = draw(event, round, is_final);
    let shown = event.shown_round();
    for table in &mut seating.tables {
        let was = shown.and_then(|round| round.table(table.number));
        table.on_board = event.setup.on_boards || was.is_some_and(|old| old.on_board);
        table.absent = declared_absent(event, table);
    }
    seating
}

/// Those at a new table who are no-shows in the seating that is shown.
fn declared_absent(event: &Event, table: &Pairing) -> Vec<EntrantId> {
    let old_tables = || event.shown_round().into_iter().flat_map(|round| &round.tables);
    table.entrants().filter(|id| old_tables().any(|old| old.absent.contains(id))).collect()
}

fn draw(event: &Event, round: u16, is_final: bool) -> Seating {
    if is_final {
        return final_tables(event, round);
    }
    // Drawing again gives another seating, but the order of results changes nothing.
    let draws = event.in_force().filter(|it| matches!(it.change, Change::Seated(_))).count();
    let mut random = StdRng::seed_from_u64(event.setup.seed ^ ((draws as u64) << 48));
    let mut field: Row = event.field().map(|entrant| entrant.id.index()).collect();
    field.shuffle(&mut random);
    let (layout, history) = (Layout::new(&event.setup, field.len()), History::of(event));
    let plan = match event.setup.format {
        Format::RoundRobin => return round_robin::draw(event, round, &field, &history),
        Format::Swiss if round > 1 => swiss(event, &layout, &history, &mut random),
        Format::Swiss => vec![field],
        Format::Fixed => {
            let rounds = usize::from(event.planned_rounds - round + 1).min(HORIZON);
            fixed(event, &field, rounds, &layout, &history, &mut random)
        }
    };
    let row = turns::order(&plan, &layout, &history);
    let ahead = plan[1..].iter().map(|row| ids(row)).collect();
    Seating { ahead, ..layout.seating(round, &row) }
}

fn ids(players: &[usize]) -> Vec<EntrantId> {
    players.iter().map(|&player| EntrantId(player as u32)).collect()
}

/// The best of a new plan and the rest of the last one.
fn fixed(
    event: &Event,
    field: &[usize],
    rounds: usize,
    layout: &Layout,
    history: &History,
    random: &mut StdRng,
) -> Vec<Row> {
    let sorted = |row: &[usize]| {
        let mut row = row.to_vec();
        row.sort_unstable();
        row
    };
    let mut fresh = design::plan(field, layout, rounds);
    if let [first] = event.started_rounds().collect::<Vec<_>>()[..] {
        let mut tables: Vec<_> = first.tables.iter().collect();
        tables.sort_by_key(|table| Reverse(table.entrants().count()));
        let seated = tables.into_iter().flat_map(Pairing::entrants).chain(first.byes.clone());
        let played: Row = seated.map(EntrantId::index).collect();
        if sorted(&played) == sorted(field) {
            fresh = design::following(&played, layout, rounds);
        }
    }
    let mut starts = vec![fresh];
    let mut carried: Vec<Row> =
        event.ahead.iter().map(|row| row.iter().map(|id| id.index()).collect()).collect();
    carried.extend(event.shown_round().map(|it| it.entrants().map(EntrantId::index).collect()));
    carried.retain(|row| sorted(row) == sorted(field));
    if !carried.is_empty() {
        // Whoever draws again would like to see other tables, which a last round alone is not.
        starts.insert(usize::from(event.ahead.is_empty()), carried);
    }
    let mut best: Option<(i64, Vec<Row>)> = None;
    for mut plan in starts {
        plan.resize_with(rounds, || field.choose_multiple(random, field.len()).copied().collect());
        let (cost, plan) = Search::new(plan, layout, history, None).run(random);
        if best.as_ref().is_none_or(|(least, _)| cost < *least) {
            best = Some((cost, plan));
        }
        if cost == 0 {
            break;
        }
    }
    best.map(|(_, plan)| plan).unwrap_or_default()
}

fn swiss(event: &Event, layout: &Layout, history: &History, random: &mut StdRng) -> Vec<Row> {
    let mut points = vec![0; event.entrants.len()];
    let mut row = Row::new();
    for standing in event.standings().iter().filter(|standing| !standing.withdrawn) {
        points[standing.entrant.index()] = standing.twelfths.into();
        row.push(standing.entrant.index());
    }
    // The bye, which ends the row, is for the lowest of those who have had the fewest.
    let has_bye = layout.full == 2 && row.len() % 2 == 1;
    let lowest = (0..row.len()).rev().min_by_key(|&at| history.short[row[at]]);
    let bye = lowest.filter(|_| has_bye).map(|at| row.remove(at));
    let layout = &Layout::new(&event.setup, row.len());
    let search = |plan| Search::new(plan, layout, history, Some(&points));
    let (_, plan) = search(vec![row]).run(random);
    vec![search(plan).with_first_movers_spread(history).into_iter().chain(bye).collect()]
}

/// The best at table 1, and the best of each table moving first.
fn final_tables(event: &Event, round: u16) -> Seating {
    let places = usize::from(event.setup.final_tables) * event.setup.table_size();
    let standings = event.standings().into_iter().filter(|standing| !standing.withdrawn);
    let row: Row = standings.take(places).map(|standing| standing.entrant.index()).collect();
    let seating = Layout::new(&event.setup, row.len()).seating(round, &row);
    Seating { is_final: true, byes: Vec::new(), ..seating }
}
