//! The record of a game at a table. Every machine that has the same state and times writes the
//! same bytes.

use yosumi_protocol::{GameKind, MoveTime, MoveTimes, Payload, Phase, Seat, TableState, WallTime};

use super::{HEXAFLIP, Header, HexaFlipRecord, Key, NodeId, Record, SeatEntry, Value, write_blk};
use crate::{
    date::Time,
    game::{
        blokus::{Blokus, Event},
        hexaflip::{HexaFlip, PLAYERS},
        ranking::StandIns,
    },
};

/// Later moves that are taken back lose their times, so that a record always fits in one frame.
const MAX_WITHDRAWN_TIMES: usize = 250;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecordFile {
    /// The same all through a game, and free of users' text.
    pub name: String,
    pub text: String,
    pub finished: bool,
}

/// The record without its moves' times.
pub fn of_table(state: &TableState) -> Option<RecordFile> {
    with_times(state, &MoveTimes::default())
}

/// `None` before the game starts, and for a game that this release does not know.
pub fn with_times(state: &TableState, times: &MoveTimes) -> Option<RecordFile> {
    let times = times.of(state.game);
    let text = match state.kind.family() {
        GameKind::BLOKUS => write_blk(&blokus_record(state, times)?),
        GameKind::HEXAFLIP => hexaflip_record(state, times)?.write(),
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
    let mut header = Header {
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
    };
    header.set_conditions(state);
    header
}

fn blokus_record(state: &TableState, times: &[MoveTime]) -> Option<Record> {
    let (mut record, placements) = Record::with_placements(&Blokus::from_view(&state.view)?);
    for (index, (node, &time)) in placements.into_iter().zip(times).enumerate() {
        if index < MAX_WITHDRAWN_TIMES || record.tree.is_on_main_line(node) {
            record.tree.notes_mut(node).time = time;
        }
    }
    let variant = record.rules().variant;
    if state.players.len() != usize::from(variant.player_count()) {
        return None;
    }
    let colours: Vec<_> = state.players.iter().map(|player| player.colour).collect();
    let seats = variant.seats().zip(variant.seat_colours(&colours)).map(|(seat, colour)| {
        let name = variant.player_of(seat).map(|player| state.players[player.index()].name.clone());
        SeatEntry { colour, name: name.unwrap_or_default() }
    });
    record.header = header(state, state.started?, seats.collect());
    Some(record)
}

fn hexaflip_record(state: &TableState, times: &[MoveTime]) -> Option<HexaFlipRecord> {
    let game = HexaFlip::from_view(&state.view).filter(|_| state.players.len() == PLAYERS.len())?;
    let seats =
        state.players.iter().map(|it| SeatEntry { colour: it.colour, name: it.name.clone() });
    let played = game.lines().len();
    let mut record = HexaFlipRecord::of_game(header(state, state.started?, seats.collect()), game);
    record.times.iter_mut().zip(times).take(played).for_each(|(kept, &time)| *kept = time);
    Some(record)
}

impl Record {
    /// What this main line knows of the times of a table's game, as [`MoveTimes`] lists them.
    pub fn times_for(&self, view: &Payload) -> Vec<MoveTime> {
        let Some(game) = Blokus::from_view(view) else { return Vec::new() };
        let (played, placements) = Self::with_placements(&game);
        let main_line: Vec<NodeId> = self.tree.onwards(NodeId::ROOT).collect();
        let time = |node: NodeId| {
            let ours = *main_line.get(played.tree.ply(node) as usize)?;
            let is_same = self.tree.line(ours) == played.tree.line(node);
            (is_same && played.tree.is_on_main_line(node)).then(|| self.tree.notes(ours).time)
        };
        placements.into_iter().map(|node| time(node).unwrap_or_default()).collect()
    }

    /// A game with an empty header. Whatever was taken back becomes a variation.
    pub fn of_game(game: &Blokus) -> Self {
        Self::with_placements(game).0
    }

    /// The same, with the node of each placement in the order of play.
    fn with_placements(game: &Blokus) -> (Self, Vec<NodeId>) {
        let (mut record, mut placements) = (Self::new(game.rules()), Vec::new());
        let tree = &mut record.tree;
        for event in game.events() {
            let end = tree.main_end();
            match *event {
                Event::Moved(line) | Event::Passed(line) => {
                    let node = tree.create(end, line);
                    tree.children_mut(end).insert(0, node);
                    *tree.main_end_mut() = node;
                    placements.extend(line.played.placement().map(|_| node));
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
        (record, placements)
    }
}
