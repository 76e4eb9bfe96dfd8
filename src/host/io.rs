//! What goes into a host and what comes out.

use std::{net::IpAddr, sync::Arc};

use yosumi_protocol::{
    FinalRecord, Frame, GameId, Label, Level, Mandate, Notice, Payload, RecordKey, Revision,
    RunningScore, SignedState, TableId, TableOptions, WallTime,
};

use super::{EventSnapshot, HandOver};
use crate::{
    clock_log::ClockLog,
    club::{ClubQuery, Finding, GameResult},
    game::{Game, Task},
    i18n::{Lang, Message},
    keys::{Channel, Identity, PasswordSecret},
    record::RecordFile,
    time::Moment,
    tournament::{Command, Entry},
};

#[derive(Debug, Clone, Copy, Default)]
pub struct Now {
    pub moment: Moment,
    /// Only for records. Clocks and time-outs use `moment`.
    pub wall: WallTime,
}

/// One socket, from accept to close. Later connections have higher numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectionId(pub u64);

/// Counts journal writes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WriteId(pub u64);

/// Counts queries to the club.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct QueryId(pub u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The hosting player's client, in this process. It runs the table that it joins.
    Local,
    Remote(IpAddr),
}

#[derive(Debug)]
pub struct Config {
    pub identity: Identity,
    /// For ids and password exchanges. It must be unpredictable.
    pub secret_seed: [u8; 32],
    /// For turn orders and computer players.
    pub game_seed: u64,
    /// How many games may start, rematches and restored games included.
    pub games: Option<u32>,
    /// Whether there is a club to run queries to. Without one, everyone is a guest.
    pub has_club: bool,
}

/// What a new table is made from.
#[derive(Debug)]
pub struct Template {
    pub game: Box<dyn Game>,
    pub options: TableOptions,
    /// The levels of the last players, who are the computer.
    pub computers: Vec<Level>,
    pub password: Option<PasswordSecret>,
}

/// All that it takes to bring a table back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedTable {
    pub state: SignedState,
    /// The game with its secrets, if it has any that `state` lacks.
    pub hidden: Option<Payload>,
    pub password: Option<PasswordSecret>,
    /// This host's right to a state that another host signed.
    pub mandate: Option<Mandate>,
    /// Whether the game is known to have gone on at another host.
    pub superseded: bool,
    pub clocks: ClockLog,
    pub score: RunningScore,
}

/// Names the position that a computer player was asked about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question {
    pub table: TableId,
    pub position: Revision,
}

/// What outlasts a table. Both are on disk before the host is told `RecordKept`.
#[derive(Debug, Clone)]
pub struct GameToStore {
    pub table: TableId,
    pub game: GameId,
    pub record: RecordFile,
    /// What `record` was written from, for players who missed the end.
    pub state: SignedState,
    /// For the club, which may enter it much later.
    pub result: Option<GameResult>,
}

/// Who awaits the outcome of an organiser's command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Organiser {
    /// In this process, under a number of the shell's choosing.
    Local(u64),
    Remote(ConnectionId, Lang),
}

#[derive(Debug)]
pub enum Input {
    Accepted(ConnectionId, Origin),
    /// The greeting and the TLS handshake are done.
    Secured(ConnectionId, Channel),
    Received(ConnectionId, Frame),
    Disconnected(ConnectionId),
    /// This write and all before it are on disk.
    Synced(WriteId),
    /// The journal cannot be written. The shell keeps trying, and says `Synced` when it can.
    WriteFailed(Label),
    RecordKept(TableId, GameId),
    /// Answers `FindRecord`.
    RecordFound(ConnectionId, Option<Box<FinalRecord>>),
    Thought(Question, Option<Payload>),
    /// Every query is answered, if only with an outage.
    Found(QueryId, Finding),
    Organise(u64, Command),
    /// Answered with `Organised`, as a command is.
    HandOver(u64, HandOver),
    /// Due several times a second. A long gap tells the host that it was asleep.
    Tick,
    /// The last input. Unfinished games stay in the journal.
    Stop,
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "effects are carried out at once, not kept")]
pub enum Effect {
    Send(ConnectionId, Notice),
    /// After what was sent to it.
    Close(ConnectionId),
    /// The table's new state, or `None` when it is gone for good.
    Journal(WriteId, TableId, Option<SavedTable>),
    /// For the tournament's log. They are on disk before any later write to the journal is.
    Log(WriteId, Vec<Entry>),
    /// An entry of that log is durable, or someone has come in by the link.
    Announce(Message),
    Show(Arc<EventSnapshot>),
    Organised(u64, Result<(), Message>),
    /// A request for the club's service, which answers the connection itself. The flag is whether
    /// the connection is let in, or lacks the host's password.
    ClubRequest(ConnectionId, Origin, Channel, Frame, bool),
    Keep(Box<GameToStore>),
    /// Asks the disk for the first of these games that ended here, in any run.
    FindRecord(ConnectionId, Vec<RecordKey>),
    Ask(QueryId, ClubQuery),
    Think(Question, Task),
    StopThinking(TableId),
}
