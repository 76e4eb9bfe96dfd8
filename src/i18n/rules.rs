//! The rules' names and typed errors, in words. The rules themselves know no language.

use yosumi_protocol::GameKind;

use super::{Message, msg};
use crate::game::{
    blokus::{self, CodeError, Rule, Square, Tiling, Variant},
    hexaflip::{self, NotValues, Tier, Tile},
};

/// What people call the game.
pub fn game_title(kind: GameKind) -> Message {
    match kind {
        GameKind::HEXAFLIP => msg!("club-game-hexaflip"),
        _ => msg!("club-game-blokus"),
    }
}

impl blokus::Illegal {
    pub fn message(&self) -> Message {
        let squares: Vec<String> = self.squares.iter().map(Square::to_string).collect();
        let (count, squares) = (squares.len(), squares.join(" "));
        match self.rule {
            Rule::OffBoard if count == 0 => msg!("illegal-off-board"),
            Rule::OffBoard => msg!("illegal-over-edge", squares = squares),
            Rule::PieceUsed => msg!("illegal-piece-used"),
            Rule::Overlap => msg!("illegal-overlap", squares = squares),
            Rule::MissesStart => msg!("illegal-misses-start", squares = squares, count = count),
            Rule::EdgeContact => msg!("illegal-edge-contact", squares = squares),
            Rule::NoCornerContact => msg!("illegal-no-corner-contact", squares = squares),
            Rule::GameOver => msg!("illegal-game-over"),
            Rule::NoSuchPiece(Variant::Junior) => msg!("illegal-not-in-junior"),
            Rule::NoSuchPiece(variant) => match variant.tiling() {
                Tiling::Squares => msg!("illegal-not-of-squares"),
                Tiling::Triangles => msg!("illegal-not-of-triangles"),
            },
        }
    }
}

impl CodeError {
    pub fn message(self) -> Message {
        match self {
            Self::Form => msg!("code-form"),
            Self::Piece(Tiling::Squares, letter) => msg!("code-piece", letter = letter),
            Self::Piece(Tiling::Triangles, letter) => msg!("code-triangle-piece", letter = letter),
            Self::Orientation(Tiling::Squares, digit) => msg!("code-orientation", digit = digit),
            Self::Orientation(Tiling::Triangles, number) => {
                msg!("code-triangle-orientation", number = number)
            }
            Self::Misaligned(code) => {
                let square = format!("({},{})", code.x, code.y);
                let piece = code.piece.name(code.orientation);
                match code.piece.tiling().class(code.reference()) {
                    0 => msg!("code-points-up", square = square, piece = piece),
                    _ => msg!("code-points-down", square = square, piece = piece),
                }
            }
        }
    }
}

impl hexaflip::Illegal {
    pub fn message(&self) -> Message {
        match *self {
            Self::NoSuchCell => msg!("hexaflip-no-such-cell"),
            Self::CellTaken(cell) => msg!("hexaflip-cell-taken", cell = cell.number()),
            Self::NotInHand => msg!("hexaflip-not-in-hand"),
            Self::HandSize { needed } => msg!("hexaflip-hand-size", needed = needed),
            Self::NotOwned => msg!("hexaflip-not-owned"),
            Self::NoSuchTrophy => msg!("hexaflip-no-such-trophy"),
            Self::NotBegun => msg!("hexaflip-not-begun"),
            Self::GameOver => msg!("illegal-game-over"),
        }
    }
}

impl Tier {
    pub fn name(self) -> Message {
        match self {
            Self::Common => msg!("hexaflip-tier-common"),
            Self::Uncommon => msg!("hexaflip-tier-uncommon"),
            Self::Rare => msg!("hexaflip-tier-rare"),
            Self::Epic => msg!("hexaflip-tier-epic"),
            Self::Legendary => msg!("hexaflip-tier-legendary"),
        }
    }
}

impl Tile {
    pub fn name(self) -> Message {
        let (english, japanese) = self.names();
        msg!("hexaflip-tile-name", english = english, japanese = japanese)
    }
}

impl From<NotValues> for Message {
    fn from(_: NotValues) -> Self {
        msg!("hexaflip-values-form")
    }
}
