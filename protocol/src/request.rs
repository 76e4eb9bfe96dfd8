//! What a client sends.

use serde::{Deserialize, Serialize};

use crate::{
    Colour, GameKind, Language, Level, Name, Payload, Player, PublicKey, RecordKey, RequestId,
    Revision, Signature, SignedState, TableId, TableOptions, frame::messages,
};

messages! {
    /// A message from a client. A host answers an unknown kind with `Notice::Unsupported`.
    Request {
        /// A heartbeat, answered with `Pong`.
        0x0001 Ping(()),
        /// Asks for `Tables`.
        0x0002 List(()),
        /// Asks which of the client's earlier seats are here. Answered with `Found`.
        0x0003 Find(Vec<Search>),
        0x0004 Join(Box<Join>),
        /// The client's SPAKE2 message, after `PasswordNeeded`.
        0x0005 PasswordStart(Vec<u8>),
        /// Shows that the client derived the same key, after `PasswordReply`.
        0x0006 PasswordProof([u8; 32]),
        0x0007 Act(Act),
        /// The client is going on purpose. The host closes the connection.
        0x0008 Leave(()),
        /// An organiser's command as JSON, the language of the answer, and the signature of this
        /// TLS session by the host's own key.
        0x0009 Organise((String, Language, Signature)),
        /// Asks whether any of these games ended here, in this run of the host or an earlier one.
        /// Answered with `FinalRecord`. A connection has one open at a time.
        0x0010 FindRecord(Vec<RecordKey>),
        /// A heartbeat at a table with clocks, answered with `Pong`. One goes before each move too.
        0x0018 Thinking(Thinking),
        /// A person is at this client, and stays when its table returns to the lobby. Answered with
        /// `RunningScore`, unless a script runs the table.
        0x0030 JoinNight(()),
        /// Answered like `Act`.
        0x0031 Arrange(crate::Arrange),
        /// Proves a link's secret, in place of the password: the HMAC-SHA256, under the secret, of
        /// `yosumi: proof of a link` and this TLS session's binding. It has no answer. If it is
        /// wrong, the client is a stranger. A connection has one try.
        0x0038 Link([u8; 32]),
        /// Gives this key the seat that a hand-over code stands for. `Find` shows whether it did.
        0x0039 Redeem(([u8; 16], PublicKey)),
        /// From a player in a game: the port that it would take the game over on, or 0 if that is
        /// not known. It lets the host pass its address on, and asks for `Standbys`.
        0x0040 Standby(u16),
        /// The games that the client can show, before a `Join`. It has no answer. A client that
        /// does not say is let in only to `BLOKUS` and `HEXAFLIP`.
        0x0048 Games(Vec<GameKind>),
        /// Before a `Join`: the times that go with its `newest` state. It has no answer.
        0x0050 MoveTimes(crate::MoveTimes),
    }
}

/// How long a client has had a position, with its own clock running, without moving. The host takes
/// the rest of the turn as the network's delay.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thinking {
    pub table: TableId,
    /// The `moved_at` of the newest state that the client has.
    pub position: Revision,
    pub used_ms: u32,
}

/// A seat that the client may still have. The table is unknown if it never heard back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub key: PublicKey,
    pub table: Option<TableId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    pub key: PublicKey,
    /// The key's signature of this TLS session, useless on any other.
    pub proof: Signature,
    pub name: Name,
    /// Keys that are signed in to an account somewhere, each with its signature of this TLS session.
    /// The first that the host's club knows makes the client that account, under its name.
    pub devices: Vec<(PublicKey, Signature)>,
    pub wish: Wish,
    /// The newest state that the client holds, in case the host lacks it.
    pub newest: Option<SignedState>,
}

impl Search {
    /// A host looks at no more in one `Find`.
    pub const MAX: usize = 32;
}

impl Join {
    /// A host looks at no more.
    pub const MAX_DEVICES: usize = 8;
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    Play {
        table: TableChoice,
        colour: Option<Colour>,
    },
    Watch(TableChoice),
    /// Back to the seat that the key holds.
    Return(TableId),
    /// Opens a table at a club, and runs it.
    Open(Box<NewTable>),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewTable {
    pub kind: GameKind,
    /// The position to start from.
    pub view: Payload,
    pub options: TableOptions,
    /// The levels of the last players, who are the computer.
    pub computers: Vec<Level>,
    /// The secret of the table's password.
    pub password: Option<[u8; 32]>,
    pub colour: Option<Colour>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableChoice {
    #[default]
    Any,
    Named(Name),
    Id(TableId),
}

/// An action, with what makes it safe to repeat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Act {
    pub table: TableId,
    pub id: RequestId,
    /// The revision that the client was showing.
    pub revision: Revision,
    pub action: Action,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// A move, for whichever of the client's players is on turn.
    Play(Payload),
    Rename(Player, Name),
    ChooseColour(Player, Colour),
    /// Seats another person at the client's machine.
    AddLocal(Name),
    AddComputer(Level),
    /// Exchanges two places in the turn order.
    Swap(Player, Player),
    /// Starts the game, or continues one that is waiting for absent players.
    Start,
    Pause,
    Resume,
    Resign(Player),
    /// Proposes to withdraw the player's last move and those after it.
    Takeback(Player),
    AnswerTakeback(bool),
    AnswerRematch(bool),
    /// In the lobby this frees the seat. In a game the player forfeits.
    Remove(Player),
    /// Lets someone else play for an absent player.
    Substitute(Player, Substitute),
    /// Ends a substitution.
    GiveBack(Player),
    /// A spectator takes a vacant seat.
    Sit,
    /// Closes the table for good, leaving the record so far.
    Close,
    /// A choice that is not a move, such as a hand. Several players may be making theirs at once.
    Choose(Player, Payload),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Substitute {
    /// The next person to join, or a spectator who sits.
    Newcomer,
    Computer(Level),
}
