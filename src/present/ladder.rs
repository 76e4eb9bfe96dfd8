//! The ladder in words: the next game, each level's results, and what a finished game has changed.

use yosumi_protocol::{Action, Level};

use super::{Intent, Offer, ResultView, lines, list, rules};
use crate::{
    i18n::{Message, level_name, level_title, msg},
    learn::{CountedGame, Ladder, Outcome, Tally},
};

/// The opponent and the variant.
pub fn next_game(ladder: &Ladder) -> Message {
    list([level_title(ladder.level), rules::variant(ladder.variant)])
}

pub fn play(level: Level) -> Message {
    msg!("ladder-play", level = level_title(level))
}

pub fn results(Tally { games, own_wins, helped_wins }: Tally) -> Message {
    let wins = own_wins.saturating_add(helped_wins);
    match (games, helped_wins) {
        (0, _) => msg!("ladder-not-played"),
        (_, 0) => msg!("ladder-results", wins = wins, games = games),
        _ => msg!("ladder-results-helped", wins = wins, games = games, helped = helped_wins),
    }
}

/// Whether the level has been beaten with no undo and no hint.
pub fn has_star(tally: Tally) -> bool {
    tally.own_wins > 0
}

impl ResultView {
    /// Says where the game leaves its player on the ladder, and leads to any new level.
    pub fn add_ladder(&mut self, CountedGame { game, outcome, next, has_moved }: CountedGame) {
        let name = level_name(game.level);
        let verdict = match outcome {
            Outcome::OwnWin => msg!("ladder-own-win", name = name),
            Outcome::HelpedWin => msg!("ladder-helped-win", name = name),
            Outcome::Draw => msg!("ladder-draw", name = name),
            Outcome::Loss => msg!("ladder-loss"),
        };
        self.note = Some(lines(verdict, msg!("ladder-next", level = level_title(next))));
        if has_moved {
            // Three answers are all that a small screen has room for.
            self.offers.retain(|it| {
                it.intent == Intent::Leave || matches!(it.action(), Some(Action::AnswerRematch(_)))
            });
            self.offers.insert(0, Offer::new(play(next), Intent::PlayComputer(game.rules, next)));
        }
    }
}
