//! What a game is worth. The rule is the same for every game.

use yosumi_protocol::{AccountId, Level};

use super::{Finisher, Who};

const FOR_BEATING_AN_ACCOUNT: u32 = 100;
const FOR_EACH_COMPUTER_LEVEL: u32 = 5;

/// A game that counts for an account.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Award {
    pub account: AccountId,
    /// Only a win has any.
    pub points: u32,
}

/// For each finisher in turn. `None` if they are no account, or the game does not count for them.
pub fn awards(finishers: &[Finisher]) -> Vec<Option<Award>> {
    let places: Vec<(Who, u8)> =
        (0..finishers.len()).map(|at| (counted_as(finishers, at), finishers[at].rank)).collect();
    let winners = places.iter().filter(|(_, rank)| *rank == 1).count().max(1) as u32;
    // Anybody can bring a guest who plays to lose, or who only gets in the computer's way.
    let has_guest = places.iter().any(|(who, _)| *who == Who::Guest);
    let worth = |opponent: Who| match opponent {
        Who::Account(_) => Some(FOR_BEATING_AN_ACCOUNT),
        Who::Computer(Level(level)) if !has_guest => {
            Some(FOR_EACH_COMPUTER_LEVEL * u32::from(level.min(*Level::RANGE.end())))
        }
        Who::Computer(_) | Who::Guest => None,
    };
    let award = |&(who, rank): &(Who, u8)| {
        let Who::Account(account) = who else { return None };
        let opponents = places.iter().filter(|(other, _)| *other != who);
        let beaten = |other_rank| rank == 1 && other_rank > 1;
        let prize = opponents
            .filter_map(|&(other, its)| worth(other).map(|it| if beaten(its) { it } else { 0 }))
            .max()?;
        Some(Award { account, points: prize / winners })
    };
    places.iter().map(award).collect()
}

/// An account that sat in several places has the best of them, and was a guest in the others.
fn counted_as(finishers: &[Finisher], at: usize) -> Who {
    let Finisher { who, rank, .. } = finishers[at];
    let is_better =
        |(index, it): (usize, &Finisher)| it.who == who && (it.rank, index) < (rank, at);
    match who {
        Who::Account(_) if finishers.iter().enumerate().any(is_better) => Who::Guest,
        _ => who,
    }
}
