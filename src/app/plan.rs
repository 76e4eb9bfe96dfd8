//! What a front end asks for when it hosts or joins.

use std::{net::IpAddr, path::PathBuf, sync::Arc, time::Duration};

use yosumi_protocol::{Colour, Level, Name, TableChoice, TableOptions};

use crate::{
    client::{Address, Shown},
    game::blokus::{Blokus, Rules},
    i18n::Lang,
    keys::Invitation,
    store::{DataDir, Settings, club::DatabaseUrl},
    tournament::Setup,
    web::Trust,
};

/// Called from any thread when there is something new to poll. It must not block.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// What holds for a whole run of the program.
#[derive(Debug, Clone)]
pub struct Context {
    pub data: DataDir,
    pub lang: Lang,
    pub settings: Settings,
    /// The one address to host on. With a loopback address, nothing is announced or searched for.
    pub bind: Option<IpAddr>,
    /// The port to host on. Without it, the usual one, or that of the host being resumed.
    pub port: Option<u16>,
    /// The database of this machine's own club. Without it, SQLite in the data folder.
    pub db: Option<DatabaseUrl>,
    /// The home club for this run, in place of the remembered one.
    pub club: Option<Address>,
    pub web: WebOptions,
}

/// How this machine's hosts treat browsers.
#[derive(Debug, Clone, Default)]
pub struct WebOptions {
    /// Whether a host's own port answers native clients only.
    pub is_off: bool,
    pub trust: Trust,
}

impl Context {
    /// The remembered name, or else the user's name on this machine.
    pub fn usual_name(&self) -> Name {
        let remembered = self.settings.name.as_deref().map(Name::clean).filter(|n| !n.is_empty());
        remembered.unwrap_or_else(|| Name::clean(&whoami::username().unwrap_or_default()))
    }
}

/// Who sits down.
#[derive(Debug, Clone, Default)]
pub struct Sitter {
    /// Without it, a seat held earlier comes back whatever its name, and a new one gets the usual
    /// name.
    pub name: Option<Name>,
    pub colour: Option<Colour>,
    /// The computer plays this client's seat, and declines a rematch.
    pub bot: Option<Level>,
    /// A GTP engine's command line. The engine plays the seat in the computer's place.
    pub engine: Option<String>,
    /// For that computer player.
    pub seed: Option<u64>,
    /// Whether its input comes through a pipe.
    pub is_script: bool,
}

#[derive(Debug, Clone)]
pub struct JoinPlan {
    pub address: Address,
    pub sitter: Sitter,
    pub table: TableChoice,
    pub watch: bool,
    pub password: Option<String>,
    pub invitation: Option<Invitation>,
    /// Whether a person can answer `Question::PickTable`. If not, the oldest table with room.
    pub can_pick: bool,
}

/// Which tables a host begins with.
#[derive(Debug, Clone)]
#[allow(clippy::large_enum_variant, reason = "there is one for each host")]
pub enum Opening {
    /// New ones, from this position: an empty board, or any other for "Play from here".
    New(Shown),
    /// The unfinished tables in the data folder's journals.
    Resume,
    /// The game in a record, taken over if this machine played in it.
    From(PathBuf),
    /// Those of a club: any that are unfinished, and then whichever visitors open.
    Club,
    Event(EventPlan),
}

#[derive(Debug, Clone)]
#[allow(clippy::large_enum_variant, reason = "there is one for each host")]
pub enum EventPlan {
    /// With the names of a roster.
    New(Setup, Vec<Name>),
    Resume(u64),
}

#[derive(Debug, Clone)]
pub struct HostPlan {
    pub opening: Opening,
    /// For new tables. Their `language` is set from the context.
    pub options: TableOptions,
    /// This many of the last players are the computer.
    pub bots: u8,
    pub bot_level: Level,
    /// The least time that a computer player takes, so that people can follow its moves.
    pub bot_pace: Duration,
    /// How long a tournament that runs by itself shows a round's results before the next.
    pub interlude: Duration,
    /// For computer players and a random order. Keys and ids never come from it.
    pub seed: Option<u64>,
    pub password: Option<String>,
    /// Whether the host is opened to the internet. Strangers then need its link, or its password.
    pub by_invitation: bool,
    /// Whether to listen at all. A game on this machine alone needs no network.
    pub networked: bool,
    /// For a host that takes no seat: start this many games, then finish.
    pub games: Option<u32>,
    /// For a hosting player's new table: the club to open it at, so that this machine hosts nothing.
    pub at_club: Option<Address>,
    /// For a resumed tournament: the web page's port, if not the one that it had.
    pub web_port: Option<u16>,
}

impl HostPlan {
    pub const DEFAULT_LEVEL: Level = Level(5);
    /// A `bot_pace` for a table that people are looking at.
    pub const WATCHABLE_PACE: Duration = Duration::from_millis(500);
    /// Likewise an `interlude`.
    pub const WATCHABLE_INTERLUDE: Duration = Duration::from_secs(10);

    pub fn new(opening: Opening) -> Self {
        Self {
            opening,
            options: TableOptions::default(),
            bots: 0,
            bot_level: Self::DEFAULT_LEVEL,
            bot_pace: Duration::ZERO,
            interlude: Duration::ZERO,
            seed: None,
            password: None,
            by_invitation: false,
            networked: true,
            games: None,
            at_club: None,
            web_port: None,
        }
    }

    pub fn club() -> Self {
        Self { bot_pace: Self::WATCHABLE_PACE, ..Self::new(Opening::Club) }
    }

    /// The levels of the computer players, at a table of this many.
    pub(super) fn computers(&self, players: u8) -> Vec<Level> {
        vec![self.bot_level; self.bots.min(players).into()]
    }

    pub fn for_rules(rules: Rules) -> Self {
        Self::new(Opening::New(Blokus::new(rules).into()))
    }
}

impl JoinPlan {
    /// For a person who wants to play at any table.
    pub fn new(address: Address, sitter: Sitter) -> Self {
        let table = TableChoice::Any;
        Self {
            address,
            sitter,
            table,
            watch: false,
            password: None,
            invitation: None,
            can_pick: true,
        }
    }
}
