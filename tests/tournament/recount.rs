//! Standings worked out from the records and the log of corrections alone, by the rules in
//! `docs/tournaments.md` and with none of the product's tournament code.

use std::{cmp::Reverse, collections::BTreeMap, fs};

use serde_json::Value;
use yosumi::unstable::{game::blokus::Move, record};

use crate::venue::{Venue, list};

#[derive(Debug)]
pub struct Seat {
    pub name: String,
    pub no_show: bool,
    place: u64,
    left: u64,
}

/// By round and table.
pub type Games = BTreeMap<(u64, u64), Vec<Seat>>;

#[derive(Debug, Default, Clone, PartialEq)]
pub struct Row {
    pub name: String,
    pub rank: u64,
    pub points: f64,
    pub wins: u64,
    pub opponents_points: f64,
    pub squares_left: u64,
}

fn json_lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

/// What a player placed in their own colour, going by the record's `Stand-in` lines.
fn own_squares(text: &str, seat: usize, name: &str) -> u64 {
    let key = format!("Stand-in 0{}: ", seat + 1);
    let notes = Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix(&key)));
    let is_own = |ply: u32| {
        let latest = notes.iter().rfind(|note| note[..3].parse::<u32>().unwrap() <= ply);
        latest.is_none_or(|note| &note[4..] == name)
    };
    let game = record::read(text.as_bytes()).unwrap().record.game();
    let lines = game.lines();
    let own = lines.iter().filter(|line| line.seat.index() == seat && is_own(line.ply));
    own.map(|line| match line.played {
        Move::Place(placement) => u64::from(placement.piece().size()),
        Move::Pass | Move::Skip | Move::SetUp(..) => 0,
    })
    .sum()
}

/// Of an event in which the computer had no seat of its own.
pub fn games(venue: &Venue) -> Games {
    let records = venue.machine.records();
    let mut call = vec!["check", "--json"];
    call.extend(records.iter().map(|path| path.to_str().unwrap()));
    let mut games = Games::new();
    for (path, checked) in records.iter().zip(json_lines(&venue.machine.run(&call).stdout)) {
        assert_eq!(checked["finished"], true, "{path:?}");
        let text = fs::read_to_string(path).unwrap();
        let last =
            |key: &str| text.lines().rev().find_map(|it| it.strip_prefix(&format!("{key}: ")));
        let ranks = list(&checked["ranks"]).iter().take_while(|rank| rank.is_u64());
        let seat = |seat: usize| {
            let name = checked["players"][seat].as_str()?.to_owned();
            let own = own_squares(&text, seat, &name);
            Some(Seat { name, no_show: own == 0, place: 0, left: 89 - own })
        };
        let [round, table] = ["Round", "Table"].map(|key| last(key).unwrap().parse().unwrap());
        let mut seats: Vec<Seat> = (0..ranks.count()).filter_map(seat).collect();
        let lefts: Vec<u64> = seats.iter().map(|seat| seat.left).collect();
        for seat in &mut seats {
            seat.place = lefts.iter().filter(|&&left| left < seat.left).count() as u64 + 1;
        }
        assert!(games.insert((round, table), seats).is_none(), "two records of {round}.{table}");
    }
    for entry in json_lines(&venue.order("log --json")).filter(|entry| entry["kind"] == "result") {
        let [round, table] = ["round", "table"].map(|key| entry[key].as_u64().unwrap());
        for (index, seat) in games.get_mut(&(round, table)).unwrap().iter_mut().enumerate() {
            seat.place = entry["result"]["places"][index].as_u64().unwrap();
            seat.left = entry["result"]["squares_left"][index].as_u64().unwrap();
            seat.no_show = entry["result"]["no_shows"][index] == true;
        }
    }
    games
}

fn points(table: &[Seat], seat: &Seat) -> f64 {
    let scale: &[f64] = if table.len() == 4 { &[6.0, 4.0, 2.0, 0.0] } else { &[6.0, 3.0, 0.0] };
    let sharing = table.iter().filter(|other| other.place == seat.place).count();
    let shared: f64 = scale[seat.place as usize - 1..][..sharing].iter().sum();
    if seat.no_show { 0.0 } else { shared / sharing as f64 }
}

/// After so many rounds, and the one-table final that follows them if `with_final`. Equals are in
/// the order of their names.
pub fn standings(games: &Games, rounds: u64, with_final: bool) -> Vec<Row> {
    let tables = || games.range(..(rounds + 1, 0)).map(|(_, table)| table);
    let seats = || tables().flat_map(|table| table.iter().map(move |seat| (table, seat)));
    let mut rows: BTreeMap<&str, Row> = BTreeMap::new();
    for (table, seat) in seats() {
        let row = rows.entry(&seat.name).or_default();
        row.name.clone_from(&seat.name);
        row.points += points(table, seat);
        row.wins += u64::from(seat.place == 1 && !seat.no_show);
        row.squares_left += if seat.no_show { 0 } else { seat.left };
    }
    let finish = |seat: &Seat| if seat.no_show { 9 } else { seat.place };
    let merit = |row: &Row| {
        let (mut duels, mut opponents, mut played) = (0, 0.0, 0);
        for (table, seat) in seats().filter(|(_, seat)| seat.name == row.name) {
            let others = || table.iter().filter(|other| other.name != row.name);
            for other in others() {
                let theirs = &rows[other.name.as_str()];
                if (theirs.points, theirs.wins) == (row.points, row.wins) {
                    duels += (finish(other) as i64 - finish(seat) as i64).signum();
                }
            }
            let met: Vec<f64> =
                others().filter(|it| !it.no_show).map(|it| rows[it.name.as_str()].points).collect();
            if !seat.no_show {
                opponents += met.iter().sum::<f64>() * 3.0 / met.len().max(1) as f64;
                played += 1;
            }
        }
        let mut finalists = games.get(&(rounds + 1, 1)).into_iter().flatten();
        let in_final =
            finalists.find(|seat| with_final && seat.name == row.name).map_or(99, finish);
        let average = (row.squares_left * 840).checked_div(played).unwrap_or(u64::MAX);
        let more = ((row.points * 12.0) as u64, row.wins, duels, (opponents * 12.0) as u64);
        ((in_final, Reverse(more), average), Row { opponents_points: opponents, ..row.clone() })
    };
    let mut ranked: Vec<_> = rows.values().map(merit).collect();
    ranked.sort_by_key(|(merit, _)| *merit);
    let rank = |own| ranked.iter().filter(|(merit, _)| merit < own).count() as u64 + 1;
    ranked.iter().map(|(merit, row)| Row { rank: rank(merit), ..row.clone() }).collect()
}
