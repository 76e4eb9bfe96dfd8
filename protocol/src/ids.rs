//! The small values that messages are made of.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

macro_rules! number {
    ($($(#[$doc:meta])* $name:ident($inner:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub struct $name(pub $inner);
    )*};
}

number! {
    /// A table, through all its rematches and hosts.
    TableId(u64);
    /// One game, and so one record.
    GameId(u64);
    /// Counts the changes to a table.
    Revision(u64);
    /// Counts the actions of one client, from 1.
    RequestId(u64);
    /// Someone who plays, by their place in the turn order, from 0. They may have several seats.
    Player(u8);
    /// A place on the board and in the record, from 0. It is shown from `01`.
    Seat(u8);
    /// Which game a table plays. A number, not an enum, so that later releases can add games.
    GameKind(u16);
    /// The strength of a computer player, from 1 to 9.
    Level(u8);
    /// A club's database, wherever it is served from.
    ClubId(u64);
    /// An account, within its club.
    AccountId(u64);
    /// A kind of thing that an account can own, such as one tile of a catalogue. All games
    /// share these numbers.
    Item(u16);
    /// An Ed25519 public key.
    PublicKey([u8; 32]);
    /// An Ed25519 signature, in its two halves.
    Signature([[u8; 32]; 2]);
}

impl Player {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl GameKind {
    pub const BLOKUS: Self = Self(1);
    pub const HEXAFLIP: Self = Self(2);
    /// Blokus in the variants that `BLOKUS` lacks, or from a set-up position.
    pub const BOARDS: Self = Self(3);

    /// Whether every release can show it. A client names the others in `Request::Games`.
    pub fn is_known_to_all(self) -> bool {
        [Self::BLOKUS, Self::HEXAFLIP].contains(&self)
    }

    /// The game as people and clubs count it: all Blokus is one.
    pub fn family(self) -> Self {
        if self == Self::BOARDS { Self::BLOKUS } else { self }
    }
}

impl Level {
    pub const RANGE: RangeInclusive<u8> = 1..=9;
}

/// An account, among those of all clubs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Account {
    pub club: ClubId,
    pub id: AccountId,
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}", self.index() + 1)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// The colour of a seat's pieces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Colour {
    Blue,
    Yellow,
    Red,
    Green,
}

impl Colour {
    /// In the default turn order.
    pub const ALL: [Self; 4] = [Self::Blue, Self::Yellow, Self::Red, Self::Green];
}

/// A game's own action, view or refusal, which the session layer carries without reading.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Payload(pub Vec<u8>);

/// A moment as the host's wall clock showed it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WallTime {
    pub unix_seconds: i64,
    pub utc_offset_seconds: i32,
}
