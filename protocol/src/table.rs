//! The state of a table: what a host signs, journals and tells, and what a new host starts from.

use serde::{Deserialize, Serialize};

use crate::{
    Account, Colour, GameId, GameKind, Label, Level, Name, Payload, Player, PublicKey, RequestId,
    Revision, Signature, TableId, WallTime,
};

/// An encoded [`TableState`], signed by the last of its `hosts`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedState {
    /// The layout of `body`.
    pub format: u16,
    pub body: Vec<u8>,
    pub signature: Signature,
}

/// Everything lasting and public about a table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableState {
    pub id: TableId,
    pub name: Name,
    pub revision: Revision,
    /// The revision at which the position or the seating last changed. An action made on an
    /// earlier one is stale.
    pub moved_at: Revision,
    /// The latest hosts, the present one last.
    pub hosts: Vec<Tenure>,
    /// The key of the hosting player, who runs the table.
    pub owner: Option<PublicKey>,
    pub options: TableOptions,
    /// In turn order.
    pub players: Vec<PlayerState>,
    pub phase: Phase,
    pub kind: GameKind,
    pub game: GameId,
    pub started: Option<WallTime>,
    /// Above 1 for a game that began from a position, which counts for no club.
    pub first_ply: u32,
    /// The game as a spectator may see it.
    pub view: Payload,
    pub stand_ins: Vec<StandIn>,
    /// The last action accepted from each client, so that a repeat changes nothing.
    pub receipts: Vec<(PublicKey, RequestId)>,
}

/// One host's spell at a table. Each restart and each take-over begins one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tenure {
    pub host: PublicKey,
    /// The revision that this host started from.
    pub after: Revision,
    /// Present when the table has changed hands.
    pub mandate: Option<Mandate>,
}

/// A seated player's signed word that a host may continue their table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mandate {
    pub by: PublicKey,
    pub signature: Signature,
}

/// What is chosen when a table opens, besides the game's own rules.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableOptions {
    pub event: Label,
    pub place: Label,
    pub clock: Option<TimeControl>,
    pub order: Order,
    /// Whether the game starts as soon as the seats are full.
    pub starts_when_full: bool,
    /// Whether players may ask the computer for hints. Everyone sees that they may.
    pub hints: bool,
    /// The language of the record's header.
    pub language: Language,
    /// Whether nothing is at stake, in a game that could be played for a trophy.
    pub friendly: bool,
    /// Set at a tournament's tables.
    pub fixture: Option<Fixture>,
}

/// A table's place in a tournament. Both numbers count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fixture {
    pub round: u16,
    pub table: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub initial_ms: u32,
    pub increment_ms: u32,
}

/// Who moves first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    #[default]
    Joined,
    Random,
}

/// A two-letter ISO 639-1 code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language(pub [u8; 2]);

impl Language {
    pub const ENGLISH: Self = Self(*b"en");
    pub const JAPANESE: Self = Self(*b"ja");
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerState {
    pub name: Name,
    pub colour: Colour,
    /// Whether they asked for the colour. Otherwise it follows their place while in the lobby.
    pub chose_colour: bool,
    pub occupant: Occupant,
    /// `None` for a guest and for the computer.
    pub account: Option<Account>,
    /// Who plays for them at present, if anyone.
    pub substitute: Option<(Occupant, Name)>,
    pub time_left_ms: u32,
}

impl PlayerState {
    /// Who moves for this player now.
    pub fn mover(&self) -> Occupant {
        self.substitute.as_ref().map_or(self.occupant, |(occupant, _)| *occupant)
    }

    /// The account that plays here now. A stand-in does not play with its things, or for it.
    pub fn playing_account(&self) -> Option<Account> {
        self.account.filter(|_| self.substitute.is_none())
    }

    /// Whether the key holds this place, or is standing in at it.
    pub fn belongs_to(&self, key: PublicKey) -> bool {
        [self.occupant, self.mover()].contains(&Occupant::Human(key))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    /// Anyone may sit here.
    Vacant,
    /// Kept for whoever joins under the player's name, in a game continued from a bare record.
    Reserved,
    /// Several people at one machine share a key.
    Human(PublicKey),
    Computer(Level),
}

/// A note for the record: from this ply on, someone else played for a player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandIn {
    pub player: Player,
    pub from_ply: u32,
    pub name: Name,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Lobby,
    Playing { paused_by: Option<Name>, takeback: Option<Takeback> },
    Over { ended: WallTime, rematch: Rematch },
}

impl Phase {
    pub fn is_playing(&self) -> bool {
        matches!(self, Self::Playing { .. })
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Over { .. })
    }

    pub fn paused_by(&self) -> Option<&Name> {
        let Self::Playing { paused_by, .. } = self else { return None };
        paused_by.as_ref()
    }

    pub fn takeback(&self) -> Option<&Takeback> {
        let Self::Playing { takeback, .. } = self else { return None };
        takeback.as_ref()
    }

    /// Who has yet to answer, while a rematch is on offer.
    pub fn rematch_awaits(&self) -> Option<&[Player]> {
        let Self::Over { rematch: Rematch::Offered { awaited }, .. } = self else { return None };
        Some(awaited)
    }
}

/// A proposal to withdraw the moves from `ply` on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Takeback {
    pub by: Player,
    pub ply: u32,
    pub awaited: Vec<Player>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rematch {
    Offered {
        awaited: Vec<Player>,
    },
    DeclinedBy(Player),
    /// The host has started all the games that it was asked to.
    NotOffered,
}

/// Why a player is out of a game that goes on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum OutReason {
    Resigned,
    Time,
    Forfeit,
}
