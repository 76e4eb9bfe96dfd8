//! The record of a game at a table. Every machine that has the same state writes the same bytes.

use yosumi_protocol::{GameKind, Phase, Seat, TableState, WallTime};

use super::{HEXAFLIP, Header, HexaFlipRecord, Key, Record, SeatEntry, Value, write_blk};
use crate::{
    date::Time,
    game::{
        blokus::{Blokus, Event},
        hexaflip::{HexaFlip, PLAYERS},
        ranking::StandIns,
    },
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecordFile {
    /// The same all through a game, and free of users' text.
    pub name: String,
    pub text: String,
    pub finished: bool,
}

/// `None` before the game starts, and for a game that this release does not know.
pub fn of_table(state: &TableState) -> Option<RecordFile> {
    let text = match state.kind.family() {
        GameKind::BLOKUS => write_blk(&blokus_record(state, state.started?)?),
        GameKind::HEXAFLIP => hexaflip_record(state, state.started?)?.write(),
        _ => return None,
    };
    with_text(state, text)
}

/// Like [`of_table`], with a text that has already been written.
pub fn with_text(state: &TableState, text: String) -> Option<RecordFile> {
    let started = state.started.filter(|_| state.phase != Phase::Lobby)?;
    let extension = match state.kind.family() {
        GameKind::BLOKUS => "blk",
        GameKind::HEXAFLIP => HEXAFLIP,
        _ => return None,
    };
    let start = Time::from(started).local().unwrap_or_default().strftime("%Y-%m-%d_%H%M%S");
    let name = format!("{start}_{}.{extension}", state.game);
    Some(RecordFile { name, text, finished: matches!(state.phase, Phase::Over { .. }) })
}

/// Whether a file that [`of_table`] wrote has an end time.
pub fn is_finished(bytes: &[u8]) -> bool {
    let second_line = bytes.split(|&byte| byte == b'\n').nth(1).map(String::from_utf8_lossy);
    second_line.as_deref().and_then(|line| line.split_once([':', '：'])).is_some_and(
        |(key, time)| matches!(Key::parse(key), Some((Key::End, _))) && !time.trim().is_empty(),
    )
}

fn header(state: &TableState, started: WallTime, seats: Vec<SeatEntry>) -> Header {
    let fillers = StandIns::of_table(state).fillers.into_iter();
    let stand_ins = (fillers.map(|player| (player, 1, &state.players[player.index()].name)))
        .chain(state.stand_ins.iter().map(|it| (it.player, it.from_ply, &it.name)))
        .map(|(player, ply, name)| (Key::StandIn(Seat(player.0)), format!("{ply:03} {name}")));
    let fixture = state.options.fixture.into_iter().flat_map(|fixture| {
        [(Key::Round, fixture.round.to_string()), (Key::Table, fixture.table.to_string())]
    });
    let others = [(Key::Game, state.game.to_string())].into_iter().chain(fixture).chain(stand_ins);
    Header {
        language: state.options.language.into(),
        start: started.into(),
        end: match state.phase {
            Phase::Over { ended, .. } => ended.into(),
            _ => Time::Unknown,
        },
        tournament: Value::clean(&state.options.event),
        place: Value::clean(&state.options.place),
        seats,
        others: others.map(|(key, value)| (key.name().into(), value.into())).collect(),
    }
}

fn blokus_record(state: &TableState, started: WallTime) -> Option<Record> {
    let mut record = Record::of_game(&Blokus::from_view(&state.view)?);
    let variant = record.rules().variant;
    if state.players.len() != usize::from(variant.player_count()) {
        return None;
    }
    let colours: Vec<_> = state.players.iter().map(|player| player.colour).collect();
    let seats = variant.seats().zip(variant.seat_colours(&colours)).map(|(seat, colour)| {
        let name = variant.player_of(seat).map(|player| state.players[player.index()].name.clone());
        SeatEntry { colour, name: name.unwrap_or_default() }
    });
    record.header = header(state, started, seats.collect());
    Some(record)
}

fn hexaflip_record(state: &TableState, started: WallTime) -> Option<HexaFlipRecord> {
    let game = HexaFlip::from_view(&state.view).filter(|_| state.players.len() == PLAYERS.len())?;
    let seats =
        state.players.iter().map(|it| SeatEntry { colour: it.colour, name: it.name.clone() });
    Some(HexaFlipRecord::of_game(header(state, started, seats.collect()), game))
}

impl Record {
    /// A game with an empty header. Whatever was taken back becomes a variation.
    pub fn of_game(game: &Blokus) -> Self {
        let mut record = Self::new(game.rules());
        let tree = &mut record.tree;
        for event in game.events() {
            let end = tree.main_end();
            match *event {
                Event::Moved(line) | Event::Passed(line) => {
                    let node = tree.create(end, line);
                    tree.children_mut(end).insert(0, node);
                    *tree.main_end_mut() = node;
                }
                Event::Out(out) => record.outs.push(out),
                Event::Takeback(ply) => {
                    let kept = tree.ancestry(end).find(|&node| tree.ply(node) + 1 == ply);
                    let Some(kept) = kept.filter(|&kept| kept != end) else { continue };
                    // Withdrawn lines stand in the order in which they were played.
                    tree.children_mut(kept).rotate_left(1);
                    *tree.main_end_mut() = kept;
                }
            }
        }
        record
    }
}
