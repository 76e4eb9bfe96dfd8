//! The lines of an event's log.

use yosumi_protocol::{Account, Fixture, Label, Name, Player, PublicKey, TimeControl, WallTime};

use super::{EntrantId, Pairing, TableResult};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub at: WallTime,
    pub change: Change,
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
    /// A game ended at the host.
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
    changes.into_iter().map(|change| Entry { at, change }).collect()
}
