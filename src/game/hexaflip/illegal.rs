//! Why a hand, a move or a trophy is refused.

use yosumi_protocol::{GameKind, Payload, Refusal, decode, encode, hexaflip as wire};

use super::Cell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Illegal {
    NoSuchCell,
    CellTaken(Cell),
    NotInHand,
    HandSize { needed: u8 },
    NotOwned,
    NoSuchTrophy,
    NotBegun,
    GameOver,
}

impl Illegal {
    /// The fixed word that scripts see.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NoSuchCell => "no-such-cell",
            Self::CellTaken(_) => "cell-taken",
            Self::NotInHand => "not-in-hand",
            Self::HandSize { .. } => "hand-size",
            Self::NotOwned => "not-owned",
            Self::NoSuchTrophy => "no-such-trophy",
            Self::NotBegun => "not-begun",
            Self::GameOver => "game-over",
        }
    }

    pub fn from_payload(payload: &Payload) -> Option<Self> {
        Some(match decode(&payload.0).ok()? {
            wire::Illegal::NoSuchCell => Self::NoSuchCell,
            wire::Illegal::CellTaken { cell } => Self::CellTaken(Cell::new(cell)?),
            wire::Illegal::NotInHand => Self::NotInHand,
            wire::Illegal::HandSize { needed } => Self::HandSize { needed },
            wire::Illegal::NotOwned => Self::NotOwned,
            wire::Illegal::NoSuchTrophy => Self::NoSuchTrophy,
            wire::Illegal::NotBegun => Self::NotBegun,
            wire::Illegal::GameOver => Self::GameOver,
        })
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(
            GameKind::HEXAFLIP,
            Payload(encode(&match illegal {
                Illegal::NoSuchCell => wire::Illegal::NoSuchCell,
                Illegal::CellTaken(cell) => wire::Illegal::CellTaken { cell: cell.number() },
                Illegal::NotInHand => wire::Illegal::NotInHand,
                Illegal::HandSize { needed } => wire::Illegal::HandSize { needed },
                Illegal::NotOwned => wire::Illegal::NotOwned,
                Illegal::NoSuchTrophy => wire::Illegal::NoSuchTrophy,
                Illegal::NotBegun => wire::Illegal::NotBegun,
                Illegal::GameOver => wire::Illegal::GameOver,
            })),
        )
    }
}
