//! What a host sends.

use serde::{Deserialize, Serialize};

use crate::{
    GameKind, Hall, Label, Mandate, Name, Payload, Player, PublicKey, Refusal, RequestId,
    SignedState, TableId, frame::messages,
};

messages! {
    /// A message from a host. A client skips an unknown kind.
    Notice {
        0x8001 Pong(()),
        0x8002 Tables(Vec<TableSummary>),
        0x8003 Found(Vec<Found>),
        /// The `Join` waits until the client has shown that it knows the password.
        0x8004 PasswordNeeded(()),
        /// The host's SPAKE2 message.
        0x8005 PasswordReply(Vec<u8>),
        /// Shows that the host knows the password too.
        0x8006 PasswordAccepted([u8; 32]),
        /// The whole table. The first one answers a `Join`.
        0x8007 Update(Box<Update>),
        /// An action, or with no id a `Join`, changed nothing.
        0x8008 Refused((Option<RequestId>, Refusal)),
        /// The host is closing this connection.
        0x8009 Farewell(Farewell),
        /// The kind of a request that this host does not know.
        0x800a Unsupported(u16),
        /// The tournament that a `Join` led to. Updates of any of its tables may follow.
        0x800b Hall(Box<Hall>),
        /// Answers `Organise` in JSON, once any change is on disk, or says in words why it cannot.
        0x800c Organised(Result<String, String>),
        /// Answers `FindRecord` with the first of its games that ended here.
        0x8010 FinalRecord(Option<Box<crate::FinalRecord>>),
        /// The secret of the table's password, for a player who returns to their seat and may have
        /// to take the table over. It comes before the answer to the `Join`.
        0x8011 TablePassword([u8; 32]),
        /// This host has no password, and admits only by its link. A refusal follows.
        0x8038 LinkNeeded(()),
        /// The secret of the link to the table that this client is opening with a password.
        0x8039 TableLink([u8; 16]),
        /// The answer that follows is for a stranger: an empty `Tables`, or the club's reply. To be
        /// told more, prove the host's password with `PasswordStart`, and ask again.
        0x8028 Locked(()),
        /// After `JoinNight`, and then before each `Update` that it has changed with.
        0x8030 RunningScore(crate::RunningScore),
        /// Follows a new entrant's first `Hall`: the organiser's list awaits this name, which
        /// differs from theirs only by accents. A `Join` of the same key under it takes that entry.
        0x8029 ListedAs(Name),
        /// Where the other players would host the game. It comes again when one is added.
        0x8040 Standbys(Vec<std::net::SocketAddr>),
        /// Before an `Update` with a new move: the number of placements whose times this connection
        /// has been told already, and the times of the rest.
        0x8050 MoveTimes((u32, crate::MoveTimes)),
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableSummary {
    pub id: TableId,
    pub name: Name,
    pub kind: GameKind,
    /// The names of those seated.
    pub players: Vec<Name>,
    pub vacancies: u8,
    pub started: bool,
    pub needs_password: bool,
}

/// A table that a `Search` led to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub key: PublicKey,
    pub table: TableId,
    /// This host's right to the table, if it took it over.
    pub mandate: Option<Mandate>,
}

/// A table as one client may see it. Each update is whole, so a missed one costs nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    pub state: SignedState,
    /// This client's view of the game, where it differs from the public one.
    pub private_view: Option<Payload>,
    /// The last action of this client that `state` includes.
    pub receipt: RequestId,
    /// Whether this client runs the table.
    pub is_owner: bool,
    /// The keys of the connected players.
    pub present: Vec<PublicKey>,
    pub spectators: u16,
    pub hold: Option<Hold>,
    /// Whose clock is running, and the milliseconds left on it now.
    pub running_clock: Option<(Player, u32)>,
    /// The host's record, once the game is over, so that all hold the same bytes.
    pub record: Option<String>,
}

/// Why a host accepts no moves for now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hold {
    /// The table was restored, and waits for players who may hold newer moves.
    Gathering,
    /// The host cannot write its journal. It keeps trying.
    Disk(Label),
    /// The game went on at another host.
    Superseded,
    /// A game for a trophy waits for the club's database.
    Club,
    /// This player's collection is at stake at another table.
    Staked(Player),
    /// The organiser has paused the room.
    Room,
    /// A later release's reason, in words, for a client that has no code for it.
    Other(Label),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    /// The hosting player removed this client.
    Removed,
    /// The same key connected again.
    Replaced,
    TableClosed,
    /// The host is stopping. It may resume the game later.
    Stopping,
}
