//! The lines of an event's log.

use yosumi_protocol::{Account, Fixture, Label, Name, Player, PublicKey, TimeControl, WallTime};

use super::{EntrantId, Pairing, TableResult};
use crate::keys::PasswordSecret;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub at: WallTime,
    pub change: Change,
    pub cause: Cause,
}

/// Parts the log into the commands that `undo` takes back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// The first entry of an organiser's command.
    Command,
    SameCommand,
    /// A player, a game, the host, or an `undo`.
    Other,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    /// Where the players, and browsers, will look for the host.
    Listening {
        port: u16,
        web_port: Option<u16>,
    },
    /// The entrant gets the next id.
    Entered {
        name: Name,
        key: Option<PublicKey>,
        account: Option<Account>,
    },
    Bound {
        entrant: EntrantId,
        key: PublicKey,
        account: Option<Account>,
    },
    Unbound(EntrantId),
    Renamed(Renaming),
    Withdrawn(EntrantId),
    Reinstated(EntrantId),
    /// Declared a no-show in the current round.
    Absent(EntrantId),
    /// It replaces a seating that has not started.
    Seated(Seating),
    Exchanged(EntrantId, EntrantId),
    Started(u16),
    OnBoard {
        fixture: Fixture,
        on_board: bool,
    },
    /// A game ended at the host, or was a walkover.
    Reported {
        fixture: Fixture,
        result: TableResult,
    },
    /// The organiser entered a result, or corrected one.
    Ruled {
        fixture: Fixture,
        result: TableResult,
        corrects: bool,
        reason: Label,
    },
    Clock(Option<TimeControl>),
    TimeAdded {
        entrant: EntrantId,
        fixture: Fixture,
        player: Player,
        seconds: u32,
    },
    Paused,
    Resumed,
    Rounds(u16),
    Finished,
    /// The entries at these places in the log no longer count.
    Undone(Vec<usize>),
    /// Machines give up their keys when an event ends. If it goes on, they join again by name.
    Freed,
    /// A walkover is set aside, and the game is played after all.
    Reopened(Fixture),
    /// Ends a mirror's copy of the log. More may have happened than the copy holds.
    Copied,
    /// The table's game ended after the copy was made, and no player has brought it.
    Missed(Fixture),
    /// The event was resumed with this password, which replaces that of its setup.
    Guarded(PasswordSecret),
}

impl Change {
    /// The same in every language.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Listening { .. } => "listening",
            Self::Entered { .. } => "entered",
            Self::Bound { .. } => "checked-in",
            Self::Unbound(_) => "swap",
            Self::Renamed(_) => "rename",
            Self::Withdrawn(_) => "withdraw",
            Self::Reinstated(_) => "reinstate",
            Self::Absent(_) => "no-show",
            Self::Seated(_) => "seat",
            Self::Exchanged(..) => "exchange",
            Self::Started(_) => "start",
            Self::OnBoard { .. } => "board",
            Self::Reported { .. } => "game",
            Self::Ruled { .. } => "result",
            Self::Clock(_) => "clock",
            Self::TimeAdded { .. } => "add-time",
            Self::Paused => "pause",
            Self::Resumed => "resume",
            Self::Rounds(_) => "rounds",
            Self::Finished => "finish",
            Self::Undone(_) => "undo",
            Self::Freed => "freed",
            Self::Reopened(_) => "reopened",
            Self::Copied => "copied",
            Self::Missed(_) => "missed",
            Self::Guarded(_) => "guarded",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Renaming {
    /// The entry that is called `to` from now on.
    pub entrant: EntrantId,
    pub from: Name,
    pub to: Name,
    /// The same person's other entry. It gives up its machine, is called `from`, and withdraws.
    pub replaces: Option<EntrantId>,
}

/// A round as it is drawn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seating {
    pub round: u16,
    pub is_final: bool,
    pub tables: Vec<Pairing>,
    pub byes: Vec<EntrantId>,
    /// Later rounds that were planned with this one, each as its players table by table. The next
    /// draw starts from them.
    pub ahead: Vec<Vec<EntrantId>>,
}

pub(super) fn stamped(changes: impl IntoIterator<Item = Change>, at: WallTime) -> Vec<Entry> {
    changes.into_iter().map(|change| Entry { at, change, cause: Cause::Other }).collect()
}
