//! Pieces that are put on the board, or taken off it, without a move: for problems, for handicaps,
//! and for an illegal move that stood at a real board.

use std::fmt;

use yosumi_protocol::Seat;

use super::{Code, Illegal, Move, Placement, Position, Square};

/// One line of a set-up. A set-up is any number of the first two, and then `Turn`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Change {
    /// From the seat's hand to any empty squares, whatever they touch.
    Put(Placement),
    /// From the board back to the seat's hand.
    Take(Placement),
    /// The game goes on with the seat, and every colour that had passed is in it again.
    Turn,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Put(placement) => write!(f, "+{placement}"),
            Self::Take(placement) => write!(f, "-{placement}"),
            Self::Turn => f.write_str("turn"),
        }
    }
}

impl Position {
    pub fn allows(&self, seat: Seat, change: Change) -> bool {
        seat.0 < self.rules().variant.seat_count()
            && !self.is_ended_by_exits()
            && match change {
                Change::Put(placement) => self.check_put(seat, placement.code()).is_ok(),
                Change::Take(placement) => self.placed(seat).contains(&placement),
                Change::Turn => true,
            }
    }
}

/// A position that a person is arranging, in any order and with second thoughts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SetUp {
    board: Position,
}

impl SetUp {
    /// `None` if exits have ended the game.
    pub fn new(from: &Position) -> Option<Self> {
        let mut set_up = Self { board: *from };
        set_up.set_turn(from.turn().unwrap_or_default()).then_some(set_up)
    }

    /// As it stands, for drawing. Its turn is that of the seat that is to play.
    pub fn position(&self) -> &Position {
        &self.board
    }

    pub fn turn(&self) -> Seat {
        self.board.turn().unwrap_or_default()
    }

    /// Returns `false` if the variant has no such seat.
    pub fn set_turn(&mut self, seat: Seat) -> bool {
        let is_allowed = self.board.allows(seat, Change::Turn);
        if is_allowed {
            self.board.play_unchecked(Move::SetUp(seat, Change::Turn));
        }
        is_allowed
    }

    /// The seat must be one of the variant's.
    pub fn put(&mut self, seat: Seat, code: Code) -> Result<(), Illegal> {
        let placement = self.board.check_put(seat, code)?;
        self.board.play_unchecked(Move::SetUp(seat, Change::Put(placement)));
        Ok(())
    }

    /// Takes off the piece that covers a square, if one does.
    pub fn take(&mut self, square: Square) -> Option<(Seat, Placement)> {
        let (seat, placement) = self.board.piece_at(square)?;
        self.board.play_unchecked(Move::SetUp(seat, Change::Take(placement)));
        Some((seat, placement))
    }

    pub fn clear(&mut self) {
        *self =
            Self::new(&Position::new(self.board.rules()).with_turn(self.turn())).unwrap_or(*self);
    }

    /// The lines that lead here from a position of the same rules. Empty if it is the same.
    pub fn changes_from(&self, before: &Position) -> Vec<(Seat, Change)> {
        let only_in = |one: &Position, other: &Position, change: fn(Placement) -> Change| {
            let missing = one.pieces().filter(|(seat, it)| !other.placed(*seat).contains(it));
            missing.map(|(seat, placement)| (seat, change(placement))).collect::<Vec<_>>()
        };
        let mut changes = only_in(before, &self.board, Change::Take);
        changes.extend(only_in(&self.board, before, Change::Put));
        if !changes.is_empty() || before.turn().is_some_and(|turn| turn != self.turn()) {
            changes.push((self.turn(), Change::Turn));
        }
        changes
    }
}
