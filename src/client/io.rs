//! What goes into a client and what comes out.

use std::{net::SocketAddr, path::PathBuf};

use yosumi_protocol::{
    Colour, Frame, GameId, Level, MoveTimes, Name, NewTable, Payload, PublicKey, Request, Revision,
    RunningScore, TableChoice, TableId, TableState,
};

use super::{Address, Command, Event, Target, Trouble};
use crate::{
    clock_log::ClockLog,
    game::Task,
    i18n::Message,
    keys::{Channel, Checkpoint, Identity, Invitation, PasswordSecret},
    record::RecordFile,
};

#[derive(Debug, Clone)]
pub struct Config {
    pub host: Target,
    /// The key remembered for that address.
    pub known_key: Option<PublicKey>,
    pub name: Name,
    pub colour: Option<Colour>,
    /// Keys that are signed in to an account at some club, the likeliest first.
    pub devices: Vec<Identity>,
    pub table: TableChoice,
    /// A table to open at a club, and run.
    pub opens: Option<NewTable>,
    pub watch: bool,
    pub can_pick: bool,
    /// Whether a person is at it, who stays for a games night. A script knows only rematches.
    pub is_person: bool,
    pub password: Option<PasswordSecret>,
    pub invitation: Option<Invitation>,
    /// The level and seed of a computer that plays this client's seat.
    pub computer: Option<(Level, u64)>,
    /// Seats held earlier, which no live process has. The most likely comes first.
    pub tickets: Vec<Ticket>,
    /// Any host that is reached is asked whether these ended there.
    pub unfinished: Vec<UnfinishedGame>,
    /// The port that this client would take a game over on, or 0 if that is not known. Without it,
    /// the client gives the other players no address, and gets none.
    pub standby_port: Option<u16>,
    /// For this client's key and password exchanges. It must be unpredictable.
    pub secret_seed: [u8; 32],
}

impl Config {
    /// A guest who takes any free seat.
    pub fn new(host: Target, name: Name, secret_seed: [u8; 32]) -> Self {
        Self {
            host,
            known_key: None,
            name,
            colour: None,
            devices: Vec::new(),
            table: TableChoice::Any,
            opens: None,
            watch: false,
            can_pick: false,
            is_person: false,
            password: None,
            invitation: None,
            computer: None,
            tickets: Vec::new(),
            unfinished: Vec::new(),
            standby_port: None,
            secret_seed,
        }
    }
}

/// What a player keeps on disk: enough to get their seat back, and to become the host.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ticket {
    pub identity: Identity,
    /// As the player asked for it, which may not be what the table calls them.
    pub name: Name,
    pub password: Option<PasswordSecret>,
    /// `None` until the host has answered.
    pub checkpoint: Option<Checkpoint>,
    /// As far as this client saw them.
    pub clocks: ClockLog,
    /// Where the other players would host the game.
    pub standbys: Vec<SocketAddr>,
    pub score: RunningScore,
}

/// An earlier game whose end this machine lacks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UnfinishedGame {
    pub game: GameId,
    /// If this machine has a seat in it: its table, its last host, and the record so far.
    pub seat: Option<(TableId, PublicKey, PathBuf)>,
}

/// A host's announcement. Anyone can make one, so it is only ever a place to look.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sighting {
    pub name: Name,
    pub address: Address,
    pub key: PublicKey,
    pub taken_over: Vec<TableId>,
}

#[derive(Debug)]
pub enum Input {
    Command(Command),
    /// The latest `Dial` got through the greeting and TLS, to the holder of this key.
    Connected(PublicKey, Channel),
    Received(Frame),
    Disconnected(Trouble),
    /// Answers `Claim`. `None` if another process was quicker.
    Claimed(Option<Box<Ticket>>),
    /// Answers `KeepRecord`.
    RecordKept(Result<PathBuf, Message>),
    Thought(Revision, Result<Payload, Message>),
    Sighted(Sighting),
    /// This process has become the game's host.
    HostingNow,
    /// Due several times a second.
    Tick,
}

/// The shell carries these out in order, and shows the model only after the last.
#[derive(Debug)]
pub enum Effect {
    /// Nothing more may come from any earlier connection.
    Dial(Target),
    Send(Request),
    /// After what was sent.
    HangUp,
    /// Asks for the sole use of one of `Config::tickets`.
    Claim(PublicKey),
    SaveTicket(Box<Ticket>),
    DiscardTicket,
    RememberHost(Address, PublicKey),
    /// The present game's final record.
    KeepRecord(RecordFile),
    /// The last state and the final record of a game whose end this machine missed.
    KeepMissedRecord(Box<Checkpoint>, RecordFile),
    /// Moves this client's version of the present game to another name.
    SetVersionAside(RecordFile, String),
    /// The shell writes this state's record later, so that no move waits to be shown.
    KeepRecordSoFar(Box<TableState>, MoveTimes),
    Think(Revision, Task),
    Tell(Event),
}
