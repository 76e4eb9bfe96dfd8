//! The validator: which rule a placement breaks, and on which squares.

use yosumi_protocol::Seat;

use super::{Bitboard, Code, Hand, Placement, Position, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    OffBoard,
    PieceUsed,
    Overlap,
    MissesStart,
    EdgeContact,
    NoCornerContact,
    GameOver,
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
        let side = self.rules().variant.board_side();
        let on_board = |square: &Square| square.x() < side && square.y() < side;
        let cells = code.cells().filter_map(|(x, y)| Square::new(x, y));
        let covers: Bitboard = cells.filter(on_board).collect();
        if !self.hand(seat).contains(code.piece) {
            return Err(broken(Rule::PieceUsed, covers));
        }
        let placement = code.placement().filter(|it| it.squares().all(|square| on_board(&square)));
        let placement = placement.ok_or_else(|| broken(Rule::OffBoard, covers))?;
        for (rule, forbidden) in [
            (Rule::Overlap, self.occupied()),
            (Rule::EdgeContact, self.covered_by(seat).edge_neighbours()),
        ] {
            if !(covers & forbidden).is_empty() {
                return Err(broken(rule, covers & forbidden));
            }
        }
        if !(covers & self.contact_squares(seat)).is_empty() {
            Ok(placement)
        } else if self.hand(seat) == Hand::FULL {
            Err(broken(Rule::MissesStart, self.open_corners(seat)))
        } else {
            Err(broken(Rule::NoCornerContact, covers))
        }
    }
}
