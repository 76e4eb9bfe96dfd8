//! What is chosen when an event is created.

use yosumi_protocol::{GameKind, Level, Payload, TableOptions};

use crate::{
    game::{
        self, Game, Viewer,
        blokus::{Blokus, Rules, Variant},
    },
    i18n::{Message, msg},
    keys::PasswordSecret,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    /// As few repeat meetings as possible, whatever the results.
    #[default]
    Fixed,
    /// By standing, avoiding repeats.
    Swiss,
    /// Everyone meets everyone. For games of two.
    RoundRobin,
}

/// What happens when the players do not fill their tables.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Fill {
    /// Three-player tables where the game has them, and a bye in a game of two.
    #[default]
    Fewer,
    StandIns,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub id: u64,
    pub kind: GameKind,
    /// Each number of players that a table may have, with its start position.
    pub starts: Vec<(u8, Payload)>,
    /// A table gets them through [`Event::options_for`](super::Event::options_for).
    pub options: TableOptions,
    /// As first chosen. [`Event::planned_rounds`](super::Event::planned_rounds) is the present number.
    pub rounds: u16,
    pub format: Format,
    /// 0 for no cut.
    pub final_tables: u16,
    pub fill: Fill,
    pub stand_in: Level,
    pub seed: u64,
    /// How long a table waits for an absent player before a stand-in takes the seat.
    pub grace_seconds: u32,
    pub password: Option<PasswordSecret>,
    pub web_port: Option<u16>,
    /// The event runs by itself once this many have joined.
    pub auto_players: Option<u32>,
}

impl Format {
    pub const ALL: &[Self] = &[Self::Fixed, Self::Swiss, Self::RoundRobin];

    pub fn word(self) -> &'static str {
        match self {
            Self::Fixed => "fixed",
            Self::Swiss => "swiss",
            Self::RoundRobin => "round-robin",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.word() == word)
    }
}

impl Setup {
    pub const MAX_ROUNDS: u16 = 99;
    pub const MAX_ENTRANTS: usize = 2000;
    pub const MIN_ENTRANTS: usize = 2;

    /// An event of this game with the usual choices. The id is its seed too.
    pub fn new(id: u64, game: &dyn Game) -> Self {
        Self {
            id,
            kind: game.kind(),
            starts: vec![start_of(game)],
            options: TableOptions::default(),
            rounds: 4,
            format: Format::default(),
            final_tables: 0,
            fill: Fill::default(),
            stand_in: Level(5),
            seed: id,
            grace_seconds: 120,
            password: None,
            web_port: None,
            auto_players: None,
        }
    }

    /// As `new`, with three-player tables for Classic.
    pub fn for_rules(id: u64, rules: Rules) -> Self {
        let mut setup = Self::new(id, &Blokus::new(rules));
        if rules.variant == Variant::Classic {
            setup.starts.push(start_of(&Blokus::new(Rules { variant: Variant::Three, ..rules })));
        }
        setup
    }

    /// The number of players at a full table.
    pub fn table_size(&self) -> usize {
        self.sizes().max().unwrap_or(0).max(2)
    }

    pub(super) fn sizes(&self) -> impl Iterator<Item = usize> {
        self.starts.iter().map(|(players, _)| usize::from(*players))
    }

    /// A new game for a table of this many, stand-ins included.
    pub fn game_for(&self, players: usize) -> Option<Box<dyn Game>> {
        let (_, view) = self.starts.iter().find(|(size, _)| usize::from(*size) == players)?;
        game::restore(self.kind, view)
    }

    /// Whether an event can be run with these choices.
    pub fn check(&self) -> Result<(), Message> {
        let (least, most) = (Self::MIN_ENTRANTS, Self::MAX_ENTRANTS);
        if self.format == Format::RoundRobin && self.table_size() != 2 {
            Err(msg!("event-round-robin-needs-two"))
        } else if self.auto_players.is_some_and(|it| !(least..=most).contains(&(it as usize))) {
            Err(msg!("event-players-range", least = least, most = most))
        } else {
            Self::check_rounds(self.rounds, 1)
        }
    }

    pub(super) fn check_rounds(rounds: u16, least: u16) -> Result<(), Message> {
        match (least..=Self::MAX_ROUNDS).contains(&rounds) {
            true => Ok(()),
            false => Err(msg!("event-rounds-range", least = least, most = Self::MAX_ROUNDS)),
        }
    }
}

fn start_of(game: &dyn Game) -> (u8, Payload) {
    (game.player_count(), game.view(Viewer::Journal))
}
