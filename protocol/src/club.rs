//! A club's service: accounts, highscores, collections and the store.
//!
//! A client that is at no table sends one request at a time, and each has one reply.
//!
//! At a host with a password, `Notice::Locked` comes before each reply until the client has proved
//! that password. Until then it reaches only `Info` and the account that its `Pass` stands for.

use serde::{Deserialize, Serialize};

use crate::{
    ClubId, GameId, GameKind, Item, Label, Name, PublicKey, RequestId, Signature, WallTime,
    frame::messages,
};

messages! {
    /// Any of these may be answered with `Refused`.
    ClubRequest {
        /// Answered with `Info`.
        0x0101 Info(()),
        /// Is there an account of this name? Answered with `Account`.
        0x0102 LookUp(Name),
        /// A new account's name, and OPAQUE's registration request. Answered with `Challenge`.
        0x0103 Register((Name, Vec<u8>)),
        /// OPAQUE's registration record. Answered with `Account`.
        0x0104 FinishRegistering((Vec<u8>, Device)),
        /// A name and OPAQUE's KE1. Answered with `Challenge`.
        0x0105 SignIn((Name, Vec<u8>)),
        /// OPAQUE's KE3. Answered with `Account`.
        0x0106 FinishSigningIn((Vec<u8>, Device)),
        /// A registration request, straight after signing in. Answered with `Challenge`.
        0x0107 ChangePassword(Vec<u8>),
        /// The new registration record. Signs other devices out. Answered with `Done`.
        0x0108 FinishChanging(Vec<u8>),
        /// Whose device is this? Answered with `Account`.
        0x0109 Identify(Pass),
        /// Answered with `Done`.
        0x010a SignOut(Pass),
        /// Answered with `Scores`.
        0x010b Scores((GameKind, RankBy, Option<Pass>)),
        /// Answered with `Collection`.
        0x010c Collection(Pass),
        /// The changes up to a collection's `mark` have been seen. Answered with `Done`.
        0x010d MarkSeen((Pass, u64)),
        /// Answered with `Collection`.
        0x010e Buy((Pass, Purchase)),
        /// Answered with `ScorePage`.
        0x010f ScorePage((ScoreQuery, Option<Pass>)),
    }
}

messages! {
    ClubReply {
        0x8101 Refused(ClubRefusal),
        0x8102 Done(()),
        0x8103 Info(ClubInfo),
        /// The name as the account spells it, if there is one.
        0x8104 Account(Option<Name>),
        /// OPAQUE's registration response, or its KE2.
        0x8105 Challenge(Vec<u8>),
        0x8106 Scores(Scores),
        0x8107 Collection(Collection),
        0x8108 ScorePage(ScorePage),
    }
}

/// Whether a frame of this kind is for the club's service, in this release or a later one.
pub fn is_request(kind: u16) -> bool {
    kind >> 8 == 0x01
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClubRefusal {
    /// The club's database does not answer.
    Outage,
    Busy,
    Unsupported,
    /// The request is malformed, badly signed or out of order.
    BadRequest,
    /// Nothing of the name can be seen.
    BlankName,
    NameTaken,
    UnknownName,
    WrongPassword,
    TooManyGuesses {
        wait_seconds: u32,
    },
    TooManyAccounts {
        wait_seconds: u32,
    },
    NotSignedIn,
    /// The store does not sell that item at that price.
    NotForSale,
    TooFewPoints {
        price: u32,
        balance: u64,
    },
    /// A later release's reason, in words, for a client that has no code for it.
    Other(Label),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubInfo {
    pub id: ClubId,
    /// Such as "Aki's club".
    pub name: Name,
}

/// A device's key, and its signature of this TLS session.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    pub key: PublicKey,
    pub proof: Signature,
}

/// The key that will stand for an account from now on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub pass: Pass,
    /// Whether it lasts until it is signed out. If not, the club forgets it after some days.
    pub remembered: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RankBy {
    #[default]
    Points,
    Wins,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreQuery {
    pub kind: GameKind,
    pub by: RankBy,
    /// The first and last dates whose games count, in days since 1970-01-01. A game's date is that
    /// of the place where it ended.
    pub first_day: Option<i32>,
    pub last_day: Option<i32>,
    /// The first page, at 0, has ten rows and the asker's own place and history. Others have more
    /// rows and nothing else.
    pub skip: u32,
}

impl ScoreQuery {
    /// The first page, over all time.
    pub fn new(kind: GameKind, by: RankBy) -> Self {
        Self { kind, by, first_day: None, last_day: None, skip: 0 }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScorePage {
    pub scores: Scores,
    /// Those whose rating comes from few games.
    pub provisional: Vec<Name>,
    /// Whether the others were left out, for want of the host's password.
    pub is_own_only: bool,
}

impl ScorePage {
    pub fn is_provisional(&self, standing: &Standing) -> bool {
        self.provisional.contains(&standing.name)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// At most ten, but on a later page.
    pub top: Vec<Standing>,
    /// How many accounts have a place.
    pub listed: u32,
    /// That of the account that asked, if it is signed in.
    pub own: Option<Standing>,
    /// Its last games, the latest first.
    pub history: Vec<Played>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// From 1, shared by equals. `None` before the first game that counts.
    pub rank: Option<u32>,
    pub name: Name,
    /// All that were ever earned.
    pub points: u64,
    pub wins: u32,
    pub games: u32,
    /// `None` before the first game against another account.
    pub rating: Option<i32>,
}

/// A game in an account's history.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub game: GameId,
    pub ended: WallTime,
    pub event: Label,
    pub rank: u8,
    pub score: i32,
    pub points: u32,
    /// The rating afterwards, if the game was rated.
    pub rating: Option<i32>,
    /// The other players, the best placed first.
    pub opponents: Vec<Name>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    /// Each item that is owned, and how many of it.
    pub items: Vec<(Item, u32)>,
    pub earned: u64,
    pub spent: u64,
    /// What has not been marked as seen, the oldest first.
    pub changes: Vec<Change>,
    /// For `MarkSeen`.
    pub mark: u64,
    /// Whether the account is in a game for a trophy.
    pub staked: bool,
}

impl Collection {
    /// The points that are left to spend.
    pub fn balance(&self) -> u64 {
        self.earned.saturating_sub(self.spent)
    }
}

/// One item that came or went.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub item: Item,
    pub how: How,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum How {
    /// It came with the account.
    Starter,
    /// It was given to a collection that had become too small.
    Refill,
    WonFrom(Name),
    LostTo(Name),
    Bought,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purchase {
    /// Random. A repeat buys nothing more.
    pub id: RequestId,
    pub item: Item,
    /// The price that the buyer was shown.
    pub price: u32,
}
