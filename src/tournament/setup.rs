//! What is chosen when an event is created.

use yosumi_protocol::{Colour, GameKind, Level, Payload, TableOptions};

use crate::{
    game::{
        self, Game, Viewer,
        blokus::{Blokus, Rules, SeatScore, Tiling, Variant},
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
    /// Whether every table is a real board. [`Setup::for_boards`] sets it.
    pub on_boards: bool,
    /// For the round's timer. It ends no game.
    pub round_minutes: Option<u16>,
}

/// Who has which pieces at a table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Colours {
    /// In turn order.
    pub of_players: Vec<Vec<Colour>>,
    /// The colour that three players take turns to play.
    pub shared: Option<Colour>,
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
    pub const MAX_ROUND_MINUTES: u16 = 600;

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
            on_boards: false,
            round_minutes: None,
        }
    }

    /// As `new`, with three-player tables for Classic and Trigon.
    pub fn for_rules(id: u64, rules: Rules) -> Self {
        let mut setup = Self::new(id, &Blokus::new(rules));
        let variant = match rules.variant {
            Variant::Classic => Variant::Three,
            Variant::Trigon => Variant::TrigonThree,
            _ => return setup,
        };
        setup.starts.push(start_of(&Blokus::new(Rules { variant, ..rules })));
        setup
    }

    /// No computer can fill a seat at a real board, so two who are left over play two colours each.
    pub fn for_boards(mut self) -> Self {
        if let Some(rules) = self.rules_for(3).filter(|_| self.game_for(2).is_none()) {
            let variant = match rules.variant.tiling() {
                Tiling::Squares => Variant::Two,
                Tiling::Triangles => Variant::TrigonTwo,
            };
            self.starts.push(start_of(&Blokus::new(Rules { variant, ..rules })));
        }
        Self { on_boards: true, ..self }
    }

    /// `None` if the game is not Blokus, or has no such table.
    fn rules_for(&self, players: usize) -> Option<Rules> {
        let view = self.start_for(players).filter(|_| self.kind.family() == GameKind::BLOKUS)?;
        Some(Blokus::from_view(view)?.rules())
    }

    pub fn has_bonuses(&self) -> bool {
        self.rules_for(self.table_size()).is_some_and(Rules::counts_bonuses)
    }

    /// What a player at a table of this many can have, the least first. One with squares left may
    /// still have finished one of their two colours.
    pub fn bonuses(&self, players: usize, has_none_left: bool) -> Vec<u8> {
        let colours = self.colours(players).of_players.first().map_or(1, Vec::len) as u8;
        let finished = match has_none_left {
            _ if !self.has_bonuses() => 0..1,
            true => colours..colours + 1,
            false => 0..colours,
        };
        let (plain, with_monomino) = (SeatScore::bonus(false), SeatScore::bonus(true));
        let sums = |all: u8| (0..=all).map(move |some| (all - some) * plain + some * with_monomino);
        finished.flat_map(sums).collect()
    }

    /// At a table of this many, stand-ins included.
    pub fn colours(&self, players: usize) -> Colours {
        let first: Vec<Colour> = Colour::ALL.into_iter().take(players).collect();
        let Some(Rules { variant, .. }) = self.rules_for(players) else {
            return Colours {
                of_players: first.into_iter().map(|it| vec![it]).collect(),
                shared: None,
            };
        };
        let by_seat = variant.seat_colours(&first);
        let of = |player| variant.seats_of(player).map(|seat| by_seat[seat.index()]).collect();
        let shared = variant.seats().find(|&seat| variant.player_of(seat).is_none());
        Colours {
            of_players: variant.players().map(of).collect(),
            shared: shared.map(|seat| by_seat[seat.index()]),
        }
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
        game::restore(self.kind, self.start_for(players)?)
    }

    fn start_for(&self, players: usize) -> Option<&Payload> {
        self.starts.iter().find(|(size, _)| usize::from(*size) == players).map(|(_, view)| view)
    }

    /// Whether an event can be run with these choices.
    pub fn check(&self) -> Result<(), Message> {
        let (least, most) = (Self::MIN_ENTRANTS, Self::MAX_ENTRANTS);
        if self.rules_for(self.table_size()).is_some_and(|it| it.variant == Variant::Teams) {
            Err(msg!("event-no-teams"))
        } else if self.format == Format::RoundRobin && self.table_size() != 2 {
            Err(msg!("event-round-robin-needs-two"))
        } else if self.auto_players.is_some_and(|it| !(least..=most).contains(&(it as usize))) {
            Err(msg!("event-players-range", least = least, most = most))
        } else if self.on_boards && (self.auto_players.is_some() || self.fill == Fill::StandIns) {
            Err(msg!("event-boards-alone"))
        } else if self.round_minutes.is_some_and(|it| !(1..=Self::MAX_ROUND_MINUTES).contains(&it))
        {
            Err(msg!("event-minutes-range", most = Self::MAX_ROUND_MINUTES))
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
