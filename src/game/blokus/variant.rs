//! What each variant is made of: a board, a set of pieces, and who plays which colours.

use yosumi_protocol::{Colour, Player, Seat};

use super::{Geometry, Hand, Square, Tiling, Variant, geometry};

impl Variant {
    #[inline(always)]
    pub fn geometry(self) -> &'static Geometry {
        match self {
            Self::Classic | Self::Two | Self::Three | Self::Teams => &geometry::CLASSIC,
            Self::Duo | Self::Junior => &geometry::DUO,
            Self::Trigon | Self::TrigonTwo => &geometry::TRIGON,
            Self::TrigonThree => &geometry::SMALL_TRIGON,
        }
    }

    #[inline(always)]
    pub fn tiling(self) -> Tiling {
        match self {
            Self::Trigon | Self::TrigonTwo | Self::TrigonThree => Tiling::Triangles,
            _ => Tiling::Squares,
        }
    }

    /// What each colour begins with.
    pub fn hand(self) -> Hand {
        match self {
            Self::Junior => Hand::two_of_each(b"abcdefghijkm"),
            _ => Hand::one_of_each(self.tiling()),
        }
    }

    /// Whether [`Corners`](super::Corners) matters. In Trigon any start cell will do.
    pub fn has_corners(self) -> bool {
        self.tiling() == Tiling::Squares
    }

    /// Whether [`Scoring`](super::Scoring) matters. Junior has no bonuses.
    pub fn has_bonuses(self) -> bool {
        self != Self::Junior
    }

    pub fn start_squares(self) -> &'static [Square] {
        self.geometry().start_squares()
    }

    pub fn seat_count(self) -> u8 {
        match self {
            Self::Duo | Self::Junior => 2,
            Self::TrigonThree => 3,
            _ => 4,
        }
    }

    pub fn player_count(self) -> u8 {
        match self {
            Self::Classic | Self::Teams | Self::Trigon => 4,
            Self::Three | Self::TrigonThree => 3,
            Self::Two | Self::Duo | Self::Junior | Self::TrigonTwo => 2,
        }
    }

    /// How many sides compete: the teams, or else the players.
    pub fn side_count(self) -> u8 {
        if self == Self::Teams { 2 } else { self.player_count() }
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

    /// From 0. A side's first player has the same number.
    pub fn side_of(self, player: Player) -> u8 {
        player.0 % self.side_count()
    }

    /// The player and their partner if they have one, in turn order.
    pub fn team_of(self, player: Player) -> impl Iterator<Item = Player> + Clone {
        self.players().filter(move |&other| self.side_of(other) == self.side_of(player))
    }

    /// The seat of the partner, in teams.
    pub fn partner(self, seat: Seat) -> Option<Seat> {
        let player = self.player_of(seat)?;
        self.team_of(player).find(|&other| other != player).map(|other| Seat(other.0))
    }

    /// The seats whose scores add up for a player: their own, and their partner's.
    pub fn scoring_seats(self, player: Player) -> impl Iterator<Item = Seat> + Clone {
        self.team_of(player).flat_map(move |member| self.seats_of(member))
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
}
