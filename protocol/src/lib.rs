//! The wire types, greeting and framing of yosumi. This crate holds no rules.
//!
//! bincode is positional, so a released body, and every enum inside it, never changes. A new need
//! gets a new frame kind. `docs/protocol.md` in the repository describes the conversation.

pub mod blokus;
pub mod boards;
pub mod club;
mod encoding;
mod frame;
mod greeting;
mod hall;
pub mod hexaflip;
mod ids;
mod line;
mod night;
mod notice;
mod recovery;
mod refusal;
mod request;
mod standby;
mod table;
mod times;

pub use encoding::{Malformed, decode, encode};
pub use frame::{Frame, FrameCodec, MAX_FRAME_BYTES, Message};
pub use greeting::{Greeting, Mismatch};
pub use hall::{Call, Hall, Placing, Stage};
pub use ids::{
    Account, AccountId, ClubId, Colour, GameId, GameKind, Item, Level, Payload, Player, PublicKey,
    RequestId, Revision, Seat, Signature, TableId, WallTime,
};
pub use line::{Label, Line, Name};
pub use night::{Arrange, Arrangement, NextGame, RunningScore, ScoreLine};
pub use notice::{Farewell, Found, Hold, Notice, TableSummary, Update};
pub use recovery::{FinalRecord, RecordKey};
pub use refusal::Refusal;
pub use request::{
    Act, Action, Join, NewTable, Request, Search, Substitute, TableChoice, Thinking, Wish,
};
pub use standby::Scope;
pub use table::{
    Fixture, Language, Mandate, Occupant, Order, OutReason, Phase, PlayerState, Rematch,
    SignedState, StandIn, TableOptions, TableState, Takeback, Tenure, TimeControl,
};
pub use times::{MoveTime, MoveTimes};

/// The TCP port that a host listens on unless told otherwise.
pub const DEFAULT_PORT: u16 = 24420;
/// A player who stays away from a game for a trophy for this long has abandoned it.
pub const MINUTES_TO_ABANDON: u64 = 2;
/// For a choice that others wait on with a clock, or with the game decided.
pub const MINUTES_TO_CHOOSE: u64 = 2;
