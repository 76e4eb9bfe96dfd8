//! The choices that are made before a game.

use yosumi_protocol::{Colour, Player, Seat};

use super::Square;

/// Declares an option together with the word that records and the command line use for it.
macro_rules! option {
    ($(#[$doc:meta])* $name:ident { $($(#[$item:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub enum $name { $($(#[$item])* $variant,)* }

        impl $name {
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }

            /// In any letter case.
            pub fn from_word(word: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|option| option.word().eq_ignore_ascii_case(word))
            }
        }
    };
}

option! {
    Variant {
        #[default]
        Classic = "classic",
        /// Two players with two colours each.
        Two = "two",
        /// Three players, who share the fourth colour.
        Three = "three",
        /// Two colours on a small board.
        Duo = "duo",
    }
}

option! {
    /// Where a colour's first piece goes. The default is a host's; a record's is `Any`.
    Corners {
        #[default]
        Fixed = "fixed",
        Any = "any",
    }
}

option! {
    Scoring {
        #[default]
        Basic = "basic",
        Advanced = "advanced",
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub variant: Variant,
    pub corners: Corners,
    pub scoring: Scoring,
}

impl Variant {
    pub fn board_side(self) -> u8 {
        if self == Self::Duo { 14 } else { 20 }
    }

    pub fn seat_count(self) -> u8 {
        if self == Self::Duo { 2 } else { 4 }
    }

    pub fn player_count(self) -> u8 {
        match self {
            Self::Classic => 4,
            Self::Three => 3,
            Self::Two | Self::Duo => 2,
        }
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self.seat_count()).map(Seat)
    }

    pub fn players(self) -> impl Iterator<Item = Player> + Clone {
        (0..self.player_count()).map(Player)
    }

    /// Whose seat this is. `None` for the shared seat of `three`.
    pub fn player_of(self, seat: Seat) -> Option<Player> {
        (self != Self::Three || seat.0 < 3).then(|| Player(seat.0 % self.player_count()))
    }

    pub fn seats_of(self, player: Player) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(move |&seat| self.player_of(seat) == Some(player))
    }

    /// The colour of each seat, given the distinct colours of the players in turn order.
    ///
    /// Spare colours are matched by colour and not by seat, so a player of `two` keeps both of
    /// theirs when a rematch rotates the order.
    pub fn seat_colours(self, players: &[Colour]) -> Vec<Colour> {
        let mut spare: Vec<Colour> = Colour::ALL.into();
        spare.retain(|colour| !players.contains(colour));
        if matches!(players, [first, second] if first > second) {
            spare.reverse();
        }
        players.iter().copied().chain(spare).take(self.seat_count().into()).collect()
    }

    /// Where first pieces go, in the order that fixed corners deals them to the seats.
    pub fn start_squares(self) -> &'static [Square] {
        const CORNERS: [Square; 4] =
            [Square::at(0, 0), Square::at(19, 0), Square::at(19, 19), Square::at(0, 19)];
        const DUO: [Square; 2] = [Square::at(4, 4), Square::at(9, 9)];
        if self == Self::Duo { &DUO } else { &CORNERS }
    }
}

impl Rules {
    /// A word that is missing or unknown leaves the default.
    pub fn from_words(variant: Option<&str>, corners: Option<&str>, scoring: Option<&str>) -> Self {
        Self {
            variant: variant.and_then(Variant::from_word).unwrap_or_default(),
            corners: corners.and_then(Corners::from_word).unwrap_or_default(),
            scoring: scoring.and_then(Scoring::from_word).unwrap_or_default(),
        }
    }

    /// The squares that this seat's first piece may cover, if they are free.
    pub fn start_squares(self, seat: Seat) -> &'static [Square] {
        let all = self.variant.start_squares();
        match self.corners {
            Corners::Any => all,
            Corners::Fixed => all.get(seat.index()..=seat.index()).unwrap_or_default(),
        }
    }
}
