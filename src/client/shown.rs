//! The games that the front ends can show.

use yosumi_protocol::{Colour, GameKind, OutReason, Payload, Player};

use crate::game::{Game, blokus::Blokus, hexaflip::HexaFlip};

/// The game itself, for the screens that know it.
#[derive(Debug, Clone, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a client has one")]
pub enum Shown {
    Blokus(Blokus),
    HexaFlip(HexaFlip),
}

impl Shown {
    /// `None` if this release cannot show the view. `before` only saves time.
    pub fn from_view(kind: GameKind, view: &Payload, before: Option<&Self>) -> Option<Self> {
        match (kind.family(), before) {
            (GameKind::BLOKUS, Some(Self::Blokus(game))) => game.caught_up(view).map(Self::Blokus),
            (GameKind::BLOKUS, _) => Blokus::from_view(view).map(Self::Blokus),
            (GameKind::HEXAFLIP, _) => HexaFlip::from_view(view).map(Self::HexaFlip),
            _ => None,
        }
    }

    /// The game, as far as the session layer knows it.
    pub fn rules(&self) -> &dyn Game {
        match self {
            Self::Blokus(game) => game,
            Self::HexaFlip(game) => game,
        }
    }

    /// `None` if the rules refuse the move.
    pub fn after(&self, played: &Payload) -> Option<Self> {
        let mut next = self.clone();
        let outcome = match &mut next {
            Self::Blokus(game) => game.act(played),
            Self::HexaFlip(game) => game.act(played),
        };
        outcome.ok().map(|()| next)
    }

    pub fn into_game(self) -> Box<dyn Game> {
        match self {
            Self::Blokus(game) => Box::new(game),
            Self::HexaFlip(game) => Box::new(game),
        }
    }

    /// Who is out, and why, the earliest first.
    pub fn outs(&self) -> Vec<(Player, OutReason)> {
        match self {
            Self::Blokus(game) => game.outs().map(|out| (out.player, out.reason)).collect(),
            Self::HexaFlip(game) => game.out().into_iter().collect(),
        }
    }

    /// The colour of each seat of the board, given those of the players.
    pub fn seat_colours(&self, colours: &[Colour]) -> Vec<Colour> {
        match self {
            Self::Blokus(game) => game.rules().variant.seat_colours(colours),
            Self::HexaFlip(_) => colours.to_vec(),
        }
    }
}

impl From<Blokus> for Shown {
    fn from(game: Blokus) -> Self {
        Self::Blokus(game)
    }
}

impl From<HexaFlip> for Shown {
    fn from(game: HexaFlip) -> Self {
        Self::HexaFlip(game)
    }
}
