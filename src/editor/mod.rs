//! The editor that the window and text mode both show and drive. It has no files and no clock.
//!
//! Every edit is one step of [`Editor::undo`]. One that is refused changes nothing.

mod analysis;
mod autoplay;
mod fields;
mod graft;
mod history;
mod layout;
mod lines;
mod moves;
mod navigation;
mod set_up;

pub use autoplay::Autoplay;
pub use fields::Field;
use history::History;
pub use history::Revision;
pub use layout::{Branch, Layout};
pub use moves::Entry;
pub use navigation::Go;

use crate::{
    date::Time,
    game::blokus::{Blokus, Illegal, MoveLine, Position},
    i18n::Message,
    record::{NodeId, Record, Tree},
};

/// Why an edit was not made.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refused {
    Illegal(Illegal),
    Because(Message),
}

impl Refused {
    pub fn message(&self) -> Message {
        match self {
            Self::Illegal(illegal) => illegal.message(),
            Self::Because(message) => message.clone(),
        }
    }
}

impl From<Illegal> for Refused {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl From<Message> for Refused {
    fn from(message: Message) -> Self {
        Self::Because(message)
    }
}

/// On success, what the person should be told about the edit's side effects. Usually nothing.
pub type Outcome = Result<Vec<Message>, Refused>;

#[derive(Debug, Clone)]
pub struct Editor {
    record: Record,
    cursor: NodeId,
    history: History,
    /// Whether the game is being written down, so that another move may be meant as a correction.
    is_recording: bool,
}

impl Editor {
    /// With the cursor at the end of the main line.
    pub fn new(record: Record) -> Self {
        let header = &record.header;
        let is_recording = header.game_id().is_none()
            && header.start != Time::Unknown
            && header.end == Time::Unknown
            && !record.final_position().is_over();
        Self { cursor: record.tree().main_end(), record, history: History::default(), is_recording }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn tree(&self) -> &Tree {
        self.record.tree()
    }

    /// The last move shown on the board.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// The move lines that lead to the cursor, for marking last moves and numbering the pieces.
    pub fn lines(&self) -> Vec<MoveLine> {
        self.tree().path(self.cursor).into_iter().filter_map(|it| self.tree().line(it)).collect()
    }

    pub fn comment(&self) -> &str {
        &self.tree().notes(self.cursor).comment
    }

    /// The board at the cursor, with the turn of the seat that would place next.
    pub fn position(&self) -> Position {
        self.launch().tip.position
    }

    /// The position at the cursor if the game ends there, for its scores and ranks.
    pub fn ending(&self) -> Option<Position> {
        Some(self.record.position_at(self.cursor)).filter(Position::is_over)
    }

    /// For "Play from here". `None` if the game is over at the cursor.
    pub fn game_from_here(&self) -> Option<Blokus> {
        Some(self.record.game_at(self.cursor)).filter(|game| !game.position().is_over())
    }
}
