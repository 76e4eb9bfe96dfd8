//! The validator: which rule a placement breaks, and on which squares.

use yosumi_protocol::Seat;

use super::{Bitboard, Code, Placement, Position, Square, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    OffBoard,
    PieceUsed,
    Overlap,
    MissesStart,
    EdgeContact,
    NoCornerContact,
    GameOver,
    /// The piece is not among those of the variant.
    NoSuchPiece(Variant),
}

/// A refused placement.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Illegal {
    pub rule: Rule,
    /// The squares at fault. For `MissesStart`, those that the piece should have covered.
    pub squares: Vec<Square>,
}

impl Illegal {
    /// The fixed word that scripts see.
    pub fn code(&self) -> &'static str {
        match self.rule {
            Rule::OffBoard => "off-board",
            Rule::PieceUsed => "piece-used",
            Rule::Overlap => "overlap",
            Rule::MissesStart => "start-square",
            Rule::EdgeContact => "edge-contact",
            Rule::NoCornerContact => "no-corner-contact",
            Rule::GameOver => "game-over",
            Rule::NoSuchPiece(_) => "no-such-piece",
        }
    }
}

fn broken(rule: Rule, squares: Bitboard) -> Illegal {
    Illegal { rule, squares: squares.squares().collect() }
}

impl Position {
    /// Judges a placement for the seat on turn.
    pub fn check(&self, code: Code) -> Result<Placement, Illegal> {
        let seat = self.turn().ok_or_else(|| broken(Rule::GameOver, Bitboard::default()))?;
        self.check_for(seat, code)
    }

    /// Judges a placement as if it were this seat's turn.
    pub fn check_for(&self, seat: Seat, code: Code) -> Result<Placement, Illegal> {
        let placement = self.check_put(seat, code)?;
        let covers: Bitboard = placement.squares().collect();
        let beside = covers & self.beside(seat);
        if !beside.is_empty() {
            Err(broken(Rule::EdgeContact, beside))
        } else if !(covers & self.contact_squares(seat)).is_empty() {
            Ok(placement)
        } else if self.placed(seat).is_empty() {
            Err(broken(Rule::MissesStart, self.open_corners(seat)))
        } else {
            Err(broken(Rule::NoCornerContact, covers))
        }
    }

    /// Judges a piece for a set-up, which need only come from the hand and lie on empty squares.
    pub fn check_put(&self, seat: Seat, code: Code) -> Result<Placement, Illegal> {
        let variant = self.rules().variant;
        if !variant.hand().contains(code.piece) {
            return Err(broken(Rule::NoSuchPiece(variant), Bitboard::default()));
        }
        let covers: Bitboard =
            code.cells().filter_map(|it| variant.geometry().square(it)).collect();
        if !self.hand(seat).contains(code.piece) {
            return Err(broken(Rule::PieceUsed, covers));
        }
        let placement = code.placement().filter(|it| it.squares().all(|it| covers.contains(it)));
        let placement = placement.ok_or_else(|| broken(Rule::OffBoard, covers))?;
        let overlap = covers & self.occupied();
        if overlap.is_empty() { Ok(placement) } else { Err(broken(Rule::Overlap, overlap)) }
    }
}
