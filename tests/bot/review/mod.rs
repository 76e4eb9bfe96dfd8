//! The review of a game.

mod command;
mod grades;
mod kept;
mod reach;

use std::sync::LazyLock;

use yosumi::unstable::{
    bot::{Budget, Reviewer},
    game::blokus::Scoring,
    record::Record,
    review::Review,
};

use crate::{NEVER, oracle};

fn reviewer(simulations: u32) -> Reviewer<'static> {
    Reviewer { budget: Budget::simulations(simulations).on_all_cores(), cancel: &NEVER }
}

/// A game of Duo that the second player loses by far.
static ROUT: LazyLock<(Record, Review)> = LazyLock::new(|| {
    let record = Record::of_game(&oracle::game("duo-08", Scoring::Basic));
    let review = reviewer(30).review(&record, |_, _| ());
    (record, review)
});
