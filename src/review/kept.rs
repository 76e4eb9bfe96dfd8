//! A review as one line of a record's header, which readers that do not know it carry along.
//!
//! Each judgement is filed under a checksum of its position and move. Whatever program edits the
//! moves, a judgement is therefore shown only where it is still true.

use std::collections::HashMap;

use super::{Choice, Judgement, Outlook, Review, Turn};
use crate::{
    game::blokus::{Code, Placement, Position},
    record::{Header, MAX_LINE_BYTES, Record, Value},
};

const KEY: &str = "Review";
/// What a line of this version starts with.
const VERSION: &str = "1;";
/// No game is expected to end with a score further from zero.
const LARGEST_SCORE: f32 = 250.0;

fn is_of_this_version((key, value): &(Value, Value)) -> bool {
    key.eq_ignore_ascii_case(KEY) && value.starts_with(VERSION)
}

impl Review {
    /// What the record keeps that is true of its main line as it now is.
    pub fn kept(record: &Record) -> Self {
        let lines = record.header.others.iter().filter(|line| is_of_this_version(line));
        let entries = lines.flat_map(|(_, value)| value[VERSION.len()..].split(';'));
        let entries: HashMap<_, _> = entries.filter_map(|it| it.trim().split_once(' ')).collect();
        if entries.is_empty() {
            return Self::default();
        }
        let verdict = |turn: Turn| {
            let entry = entries.get(checksum(&turn.before, turn.placement).as_str())?;
            Some(turn.verdict(read_judgement(entry, &turn)?))
        };
        Self { verdicts: Turn::all_of(record).filter_map(verdict).collect() }
    }

    /// The record with this review in place of the one that it kept. One of a later version stays.
    pub fn kept_in(&self, mut record: Record) -> Record {
        if self.verdicts.is_empty() {
            return record;
        }
        let mut line = String::new();
        for verdict in &self.verdicts {
            let entry = write_judgement(&verdict.judgement);
            // Only set-ups can make a game this long.
            if line.len() + entry.len() > MAX_LINE_BYTES - 100 {
                break;
            }
            line += &entry;
        }
        put(&mut record.header, (Value::clean(KEY), Value::clean(&format!("{VERSION}{line}"))));
        record
    }

    /// Gives one header the review of another, if that has one.
    pub fn carry(from: &Header, to: &mut Header) {
        if let Some(line) = from.others.iter().find(|line| is_of_this_version(line)) {
            put(to, line.clone());
        }
    }
}

fn put(header: &mut Header, line: (Value, Value)) {
    match header.others.iter().position(is_of_this_version) {
        Some(index) => header.others[index] = line,
        None => header.others.push(line),
    }
}

/// Of all that a judgement depends on.
fn checksum(before: &Position, placement: Placement) -> String {
    let rules = before.rules();
    let mut words = [rules.variant.word(), rules.corners.word(), rules.scoring.word()].join(" ");
    for seat in rules.variant.seats() {
        let out = rules.variant.player_of(seat).and_then(|player| before.out_order(player));
        let out = out.map_or(0, |order| order + 1);
        words += &format!("; {} {out}", u8::from(before.is_finished(seat)));
        words.extend(before.placed(seat).iter().map(|placed| format!(" {placed}")));
    }
    let turn = before.turn().zip(before.mover());
    words.extend(turn.map(|(seat, mover)| format!("; {} {} {placement}", seat.0, mover.0)));
    format!("{:08x}", crc32fast::hash(words.as_bytes()))
}

fn write_judgement(judgement: &Judgement) -> String {
    let Judgement { before, played, simulations, .. } = judgement;
    let players = usize::from(before.rules().variant.player_count());
    let figures = |all: [f32; 4]| all.map(|it| it.to_string())[..players].join("/");
    let mut entry = format!(" {} {simulations}", checksum(before, played.placement));
    for Choice { placement, replies, outlook } in judgement.choices() {
        entry += &format!(", {} {}", figures(outlook.prospects), figures(outlook.scores));
        entry.extend([placement].into_iter().chain(replies).map(|it| format!(" {it}")));
    }
    entry + ";"
}

/// `None` if it is damaged, so that the move is judged again.
fn read_judgement(entry: &str, turn: &Turn) -> Option<Judgement> {
    let mut parts = entry.split(',');
    let simulations = parts.next()?.trim().parse().ok()?;
    let choices = parts.map(|part| read_choice(part, &turn.before)).collect::<Option<_>>()?;
    Judgement::new(&turn.before, turn.placement, choices, simulations)
}

fn read_choice(text: &str, before: &Position) -> Option<Choice> {
    let players = usize::from(before.rules().variant.player_count());
    let mut words = text.split_whitespace();
    let mut figures = |least: f32, most: f32| {
        let figure = |word: &str| word.parse().ok().filter(|it| (least..=most).contains(it));
        let read: Vec<f32> = words.next()?.split('/').map(figure).collect::<Option<_>>()?;
        let padded = std::array::from_fn(|player| read.get(player).copied().unwrap_or(0.0));
        (read.len() == players).then_some(padded)
    };
    let outlook =
        Outlook { prospects: figures(0.0, 1.0)?, scores: figures(-LARGEST_SCORE, LARGEST_SCORE)? };
    let mut line = words.map(|word| word.parse::<Code>().ok()?.placement());
    let choice =
        Choice { placement: line.next()??, replies: line.collect::<Option<_>>()?, outlook };
    (choice.played_from(before).len() > choice.replies.len()).then_some(choice)
}
