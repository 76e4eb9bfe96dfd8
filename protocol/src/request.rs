//! What a client sends.

use serde::{Deserialize, Serialize};

use crate::{
    Colour, Level, Name, Payload, Player, PublicKey, RequestId, Revision, Signature, SignedState,
    TableId, frame::messages,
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
    }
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
    pub wish: Wish,
    /// The newest state that the client holds, in case the host lacks it.
    pub newest: Option<SignedState>,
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Substitute {
    /// The next person to join, or a spectator who sits.
    Newcomer,
    Computer(Level),
}
