//! What every front end shows, and the commands with which it drives the client.

use std::{io, path::PathBuf};

use yosumi_protocol::{
    Action, Arrangement, Farewell, Hall, Hold, Mismatch, Name, Occupant, PublicKey, Refusal,
    TableId, TableSummary,
};

use super::{Address, Shown, Table};
use crate::{
    game::blokus::Code,
    i18n::{Message, msg},
};

/// Everything that a client knows.
#[derive(Debug, Clone, PartialEq)]
pub struct Model {
    pub host: Target,
    pub link: Link,
    /// `None` until the host has let this client in. It stays after an `ending`.
    pub table: Option<Table>,
    /// The tournament, if the host runs one. `table` is then the one that this client was last led
    /// to, which stays through the wait for the next.
    pub hall: Option<Hall>,
    /// Nothing happens until this gets a [`Command::Answer`].
    pub question: Option<Question>,
    /// Whether an action awaits the host's word.
    pub pending: bool,
    /// The game as it will be if the host accepts the move that is on its way. Boards draw it, so
    /// that a long link is not felt. Nothing else believes it.
    pub foreseen: Option<Shown>,
    /// Set once the present game is over and its record is on this machine's disk.
    pub record: Option<PathBuf>,
    /// Another host, which has taken this game over and may have most of its players.
    /// [`Command::Follow`] goes there.
    pub rival: Option<Address>,
    /// Set once, at the very end. The client does nothing more.
    pub ending: Option<Ending>,
}

impl Model {
    /// Whether this machine could continue the game as its host now.
    pub fn can_take_over(&self) -> bool {
        let seated = |table: &Table| {
            table.is_playing() && !table.is_spectator() && !table.rules().has_secrets()
        };
        matches!(self.link, Link::Lost(_))
            && self.host != Target::Local
            && self.ending.is_none()
            && self.hall.is_none()
            && self.table.as_ref().is_some_and(seated)
    }

    /// Advice while everyone else is missing here, and so may have taken the game over. Without
    /// discovery nothing else would tell, so a new address must be on offer.
    pub fn may_have_moved(&self) -> Option<Message> {
        let table =
            self.table.as_ref().filter(|it| it.is_playing() && !it.rules().has_secrets())?;
        let others = || {
            let others = table.players.iter().filter(|person| !person.mine);
            others.filter(|person| matches!(person.occupant, Occupant::Human(_)))
        };
        let is_deserted = others().next().is_some() && others().all(|person| !person.present);
        let was_cut_off = self.host == Target::Local || table.hold == Some(Hold::Gathering);
        (is_deserted && was_cut_off && self.hall.is_none() && self.ending.is_none())
            .then(|| msg!("advice-may-have-moved"))
    }

    /// What to say when the game may go on to its end without this machine.
    pub fn unfinished_copy(&self) -> Option<Message> {
        let is_away = match self.ending {
            Some(Ending::Dismissed(Farewell::TableClosed)) => false,
            _ => self.ending.is_some() || self.link != Link::Up,
        };
        (is_away
            && self.host != Target::Local
            && self.table.as_ref().is_some_and(Table::is_playing))
        .then(|| msg!("advice-copy-unfinished"))
    }

    /// Whether the host has let this client in, to a table or a tournament.
    pub fn is_admitted(&self) -> bool {
        self.table.is_some() || self.hall.is_some()
    }

    /// The address at which this client is admitted and connected now.
    pub fn reached(&self) -> Option<&Address> {
        let Target::Remote(address) = &self.host else { return None };
        (self.link == Link::Up && self.is_admitted()).then_some(address)
    }

    /// The table, if this client may move at it now.
    pub fn my_turn(&self) -> Option<&Table> {
        let free = self.link == Link::Up && !self.pending && self.ending.is_none();
        self.table.as_ref().filter(|table| free && table.is_my_turn())
    }
}

/// Where the host is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Target {
    /// In this process.
    Local,
    Remote(Address),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Link {
    /// For the first time.
    Connecting,
    Up,
    /// The client keeps trying, for as long as it takes.
    Lost(Trouble),
}

/// Why there is no connection.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Trouble {
    UnknownName,
    ConnectionRefused,
    TimedOut,
    Network(io::ErrorKind),
    Mismatch(Mismatch),
    /// The host broke the protocol, in this way.
    Garbled(Message),
    Closed,
    Silent,
    HostStopped,
    /// A host answers, but not one that has this game.
    GameNotThere,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Question {
    /// Answered with `Password`, or `No`.
    Password { after_wrong_one: bool },
    /// The host's key is not the one remembered for its address. `Yes` trusts the new one.
    ChangedKey { remembered: PublicKey, offered: PublicKey },
    /// Answered with `Play` or `Watch`, or `No`.
    PickTable(Vec<TableSummary>),
    /// The host's version of the game lacks moves that this client saw. `Yes` keeps this client's
    /// version as a record of its own and goes on with the host's.
    SecondVersion,
    /// A tournament's list has this name, which differs from the entrant's only by accents. `Yes`
    /// takes that entry, and `No` goes on under their own.
    ListedAs(Name),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    Yes,
    /// Ends with [`Ending::Declined`].
    No,
    Password(String),
    Play(TableId),
    Watch(TableId),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Each one is answered by exactly one `Accepted` or `Refused`, unless the client ends first.
    /// While the link is down it waits, and is sent on return.
    Act(Action),
    /// Answered like `Act`.
    Arrange(Arrangement),
    Answer(Answer),
    /// Looks for the present game at another address.
    Follow(Address),
    /// Leaves the table. In a game the seat is kept, and joining again takes it back.
    Leave,
}

impl Command {
    pub fn place(code: Code) -> Self {
        Self::Act(Action::Play(code.to_payload()))
    }
}

/// Something to tell the player once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// The model that comes with this event shows the action's effect.
    Accepted,
    Refused(Refusal),
    /// News in words: who came, left, paused or resigned. Moves are read from the game itself.
    Note(Message),
    /// Trouble on this machine, such as a record that could not be written.
    Warning(Message),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ending {
    /// After [`Command::Leave`].
    Left,
    /// The game is over and there is no rematch. The name is of who declined, if anyone did.
    NoRematch(Option<Name>),
    /// The tournament is over. The model's `hall` has its standings.
    EventOver,
    /// The host was never reached.
    Unreachable(Trouble),
    NotAdmitted(Refusal),
    /// This question got `No`.
    Declined(Question),
    Dismissed(Farewell),
    /// Anything else, in words.
    Failed(Message),
}

impl Ending {
    /// Whether the client ended as intended.
    pub fn is_success(&self) -> bool {
        matches!(self, Self::Left | Self::NoRematch(_) | Self::EventOver)
    }
}
