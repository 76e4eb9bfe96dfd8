//! The choices that are made before a game.

use yosumi_protocol::Seat;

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
        /// Classic, with opposite seats as partners.
        Teams = "teams",
        /// Duo's board, and two each of twelve simple pieces.
        Junior = "junior",
        /// Triangles, on a hexagon.
        Trigon = "trigon",
        /// Two players with two colours each.
        TrigonTwo = "trigon-two",
        /// Three colours, on a smaller hexagon.
        TrigonThree = "trigon-three",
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

impl Rules {
    /// A word that is missing or unknown leaves the default.
    pub fn from_words(variant: Option<&str>, corners: Option<&str>, scoring: Option<&str>) -> Self {
        Self {
            variant: variant.and_then(Variant::from_word).unwrap_or_default(),
            corners: corners.and_then(Corners::from_word).unwrap_or_default(),
            scoring: scoring.and_then(Scoring::from_word).unwrap_or_default(),
        }
    }

    /// With the options that the variant ignores as a record has them by default, so that rules
    /// that play alike are equal.
    pub fn normalised(self) -> Self {
        Self {
            corners: if self.variant.has_corners() { self.corners } else { Corners::Any },
            scoring: if self.variant.has_bonuses() { self.scoring } else { Scoring::Basic },
            ..self
        }
    }

    /// Whether placing every piece earns a bonus.
    pub fn counts_bonuses(self) -> bool {
        self.normalised().scoring == Scoring::Advanced
    }

    /// The squares that this seat's first piece may cover, if they are free.
    pub fn start_squares(self, seat: Seat) -> &'static [Square] {
        let all = self.variant.start_squares();
        match self.normalised().corners {
            Corners::Any => all,
            Corners::Fixed => all.get(seat.index()..=seat.index()).unwrap_or_default(),
        }
    }
}
