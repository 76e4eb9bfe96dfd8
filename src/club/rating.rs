//! Weng-Lin ratings, which take a game of any number of players.

use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

/// Makes a newcomer's mean of 25 a rating of 1000.
const SCALE: f64 = 40.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rating {
    pub mean: f64,
    pub deviation: f64,
}

impl Rating {
    /// A rating from fewer games is provisional.
    pub const SETTLED_AFTER: u32 = 10;

    /// As people see it.
    pub fn shown(self) -> i32 {
        (self.mean * SCALE).round() as i32
    }
}

impl From<WengLinRating> for Rating {
    fn from(it: WengLinRating) -> Self {
        Self { mean: it.rating, deviation: it.uncertainty }
    }
}

impl Default for Rating {
    fn default() -> Self {
        WengLinRating::new().into()
    }
}

/// The ratings after a game, from each player's rating before it and their rank.
pub fn rate(players: &[(Rating, u8)]) -> Vec<Rating> {
    let alone = |it: &Rating| [WengLinRating { rating: it.mean, uncertainty: it.deviation }];
    let teams: Vec<_> = players.iter().map(|(rating, rank)| (alone(rating), *rank)).collect();
    let ranked: Vec<_> = teams
        .iter()
        .map(|(team, rank)| (&team[..], MultiTeamOutcome::new((*rank).into())))
        .collect();
    let after = weng_lin_multi_team(&ranked, &WengLinConfig::new());
    after.into_iter().flatten().map(Rating::from).collect()
}
