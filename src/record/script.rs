//! The moves of a file as they stand there, before the rules have seen them. Every reader makes
//! a script, and `assemble` makes the tree.

use yosumi_protocol::{MoveTime, Seat};

use super::{Comment, MAX_MOVES, Notes, Remark};
use crate::{
    game::blokus::Code,
    i18n::{Message, msg},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Place(Code),
    /// For good, unless the seat places again later.
    Pass,
    /// For one turn, whatever follows.
    Skip,
    /// No move: the seat is next, and those before it miss their turns.
    TakeTurn,
    // The lines of a set-up.
    Put(Code),
    Take(Code),
    Turn,
}

impl Action {
    pub fn is_set_up(self) -> bool {
        matches!(self, Self::Put(_) | Self::Take(_) | Self::Turn)
    }
}

/// Comments and properties as they are gathered.
#[derive(Debug, Clone, Default)]
pub(super) struct Jottings {
    pub lines: String,
    pub foreign: String,
}

impl Jottings {
    pub fn is_empty(&self) -> bool {
        self.lines.trim().is_empty() && self.foreign.is_empty()
    }

    pub fn add_line(&mut self, line: &str) {
        self.lines += line;
        self.lines.push('\n');
    }

    pub fn append(&mut self, later: Self) {
        self.lines += &later.lines;
        self.foreign += &later.foreign;
    }

    pub fn to_notes(&self) -> Notes {
        let comment =
            if self.lines.is_empty() { Comment::default() } else { Comment::new(&self.lines) };
        Notes { comment, foreign: self.foreign.clone(), ..Notes::default() }
    }
}

/// A step's place in its script. `None` is the empty board.
pub(super) type StepId = Option<usize>;

#[derive(Debug, Clone)]
pub(super) struct Step<A = Action> {
    /// In the file.
    pub line: usize,
    pub parent: StepId,
    pub starts_variation: bool,
    /// As typed, where the format numbers its moves.
    pub ply: Option<u32>,
    pub seat: Seat,
    pub action: A,
    pub time: MoveTime,
    pub jottings: Jottings,
}

/// The steps are in depth-first order, the main line first.
#[derive(Debug)]
pub(super) struct Script<A = Action> {
    pub opening: Jottings,
    pub steps: Vec<Step<A>>,
}

impl<A> Default for Script<A> {
    fn default() -> Self {
        Self { opening: Jottings::default(), steps: Vec::new() }
    }
}

impl<A> Script<A> {
    pub fn last(&self) -> StepId {
        self.steps.len().checked_sub(1)
    }

    pub fn jottings(&mut self, step: StepId) -> &mut Jottings {
        step.map_or(&mut self.opening, |step| &mut self.steps[step].jottings)
    }

    pub fn push(&mut self, step: Step<A>) -> Result<(), Stop> {
        if self.steps.len() == MAX_MOVES {
            let cause = msg!("record-too-many-moves", limit = MAX_MOVES);
            return Err(Stop::Refused(Remark::new(step.line, cause)));
        }
        self.steps.push(step);
        Ok(())
    }
}

/// Why a reader stopped before the end.
#[derive(Debug)]
pub(super) enum Stop {
    /// What came before is good.
    Damaged(Remark),
    /// No part of the file is opened.
    Refused(Remark),
}

impl From<Remark> for Stop {
    fn from(fault: Remark) -> Self {
        Self::Damaged(fault)
    }
}

pub(super) fn wrong_ply(found: u32, expected: u32) -> Message {
    msg!("record-wrong-ply", found = format!("{found:03}"), expected = format!("{expected:03}"))
}

pub(super) fn wrong_seat(found: Seat, turn: Seat) -> Message {
    msg!("record-wrong-seat", found = found.to_string(), turn = turn.to_string())
}

pub(super) fn illegal_move(code: impl ToString, seat: Seat, rule: Message) -> Message {
    msg!("record-illegal", code = code.to_string(), seat = seat.to_string(), rule = rule)
}
