//! A person's results against each of the computer's levels, and the level to play next.

use std::{cmp::Ordering, collections::BTreeMap};

use yosumi_protocol::{GameId, Level};

use super::{Finish, SoloGame, Stage};
use crate::game::blokus::{Rules, Variant};

/// Undo and hints are how people learn, so they slow the climb and do not stop it.
const HELPED_WINS_TO_CLIMB: u8 = 2;
const LOSSES_TO_DESCEND: u8 = 3;
/// Games that were left unfinished are forgotten, the oldest first.
const MAX_OPEN_GAMES: usize = 32;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ladder {
    /// The level to play next.
    pub level: Level,
    /// Of the last game that was begun.
    pub variant: Variant,
    /// Since `level` last changed.
    pub helped_wins: u8,
    pub losses_in_a_row: u8,
    /// By the number of the level.
    pub tallies: BTreeMap<u8, Tally>,
    /// The oldest first. Only these can be counted, so none counts twice.
    pub open_games: Vec<OpenGame>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    /// With no undo and no hint.
    pub own_wins: u32,
    pub helped_wins: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct OpenGame {
    pub id: GameId,
    pub had_hint: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    OwnWin,
    HelpedWin,
    Draw,
    Loss,
}

/// A game that the ladder has just taken in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CountedGame {
    pub game: SoloGame,
    pub outcome: Outcome,
    /// The level to play next.
    pub next: Level,
    /// Whether this game changed it.
    pub has_moved: bool,
}

impl Default for Ladder {
    /// Duo is the shortest game, and has one opponent to beat.
    fn default() -> Self {
        Self {
            level: Level(*Level::RANGE.start()),
            variant: Variant::Duo,
            helped_wins: 0,
            losses_in_a_row: 0,
            tallies: BTreeMap::new(),
            open_games: Vec::new(),
        }
    }
}

impl Ladder {
    pub fn tally(&self, level: Level) -> Tally {
        self.tallies.get(&level.0).copied().unwrap_or_default()
    }

    /// Of the next game.
    pub fn rules(&self) -> Rules {
        Rules { variant: self.variant, ..Rules::default() }
    }

    /// Takes in a game as it stands now. Returns it if it has ended, and counts.
    pub fn follow(&mut self, game: SoloGame) -> Option<CountedGame> {
        let known = self.open_games.iter().position(|it| it.id == game.id);
        match (game.stage, known) {
            (Stage::Fresh, None) => {
                self.variant = game.rules.variant;
                self.open_games.push(OpenGame { id: game.id, had_hint: false });
                self.open_games.drain(..self.open_games.len().saturating_sub(MAX_OPEN_GAMES));
                None
            }
            (Stage::Over(finish), Some(index)) => {
                let outcome = outcome(finish, self.open_games.remove(index));
                let before = self.level;
                self.count(game.level, outcome);
                Some(CountedGame {
                    game,
                    outcome,
                    next: self.level,
                    has_moved: self.level != before,
                })
            }
            _ => None,
        }
    }

    pub fn note_hint(&mut self, game: GameId) {
        self.open_games.iter_mut().filter(|it| it.id == game).for_each(|it| it.had_hint = true);
    }

    fn count(&mut self, Level(played): Level, outcome: Outcome) {
        let tally = self.tallies.entry(played).or_default();
        let add = |count: &mut u32, is_due: bool| *count = count.saturating_add(is_due.into());
        add(&mut tally.games, true);
        add(&mut tally.own_wins, outcome == Outcome::OwnWin);
        add(&mut tally.helped_wins, outcome == Outcome::HelpedWin);
        match outcome {
            // So a strong player need not climb from the bottom.
            Outcome::OwnWin if played >= self.level.0 => self.move_to(played.saturating_add(1)),
            // An easy game for fun, or a brave try at a hard one, changes nothing.
            _ if played != self.level.0 => {}
            Outcome::HelpedWin if self.helped_wins >= HELPED_WINS_TO_CLIMB - 1 => {
                self.move_to(played + 1)
            }
            Outcome::HelpedWin => {
                (self.helped_wins, self.losses_in_a_row) = (self.helped_wins + 1, 0)
            }
            Outcome::Loss if self.losses_in_a_row >= LOSSES_TO_DESCEND - 1 => {
                self.move_to(played - 1)
            }
            Outcome::Loss => self.losses_in_a_row += 1,
            Outcome::OwnWin | Outcome::Draw => self.losses_in_a_row = 0,
        }
    }

    fn move_to(&mut self, level: u8) {
        self.level = Level(level.clamp(*Level::RANGE.start(), *Level::RANGE.end()));
        (self.helped_wins, self.losses_in_a_row) = (0, 0);
    }
}

fn outcome(Finish { against_best, had_undo }: Finish, game: OpenGame) -> Outcome {
    match against_best {
        Ordering::Greater if had_undo || game.had_hint => Outcome::HelpedWin,
        Ordering::Greater => Outcome::OwnWin,
        Ordering::Equal => Outcome::Draw,
        Ordering::Less => Outcome::Loss,
    }
}
