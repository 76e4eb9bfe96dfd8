//! What is remembered between runs: `settings.toml` in the data folder.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::PathBuf,
};

use serde::{Deserialize, Serialize};

use super::{Access, DataDir, write_atomically};
use crate::{
    i18n::{Message, msg},
    text,
};

const VERSION: u32 = 1;
/// Ours is about 500 bytes.
const MAX_BYTES: usize = 64 << 10;
const MAX_RECENT_ADDRESSES: usize = 8;

/// A missing key has its default, and an unknown key is kept.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    version: u32,
    pub name: Option<String>,
    /// `en` or `ja`. Without it, the system's language.
    pub language: Option<String>,
    /// The latest first.
    pub recent_addresses: Vec<String>,
    /// Without it, this machine's own.
    pub home_club: Option<HomeClub>,
    /// Where this machine last played with an account. An empty address is its own club.
    pub last_club: Option<HomeClub>,
    pub window: WindowOptions,
    pub last_table: LastTable,
    #[serde(flatten)]
    unknown: toml::Table,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct WindowOptions {
    /// A dropped piece waits for a second click or Enter.
    pub confirm_placement: bool,
    pub mark_corners: bool,
    pub own_corner_nearest: bool,
    pub animate: bool,
    #[serde(flatten)]
    unknown: toml::Table,
}

impl Default for WindowOptions {
    fn default() -> Self {
        Self {
            confirm_placement: false,
            mark_corners: true,
            own_corner_nearest: false,
            animate: true,
            unknown: toml::Table::new(),
        }
    }
}

/// A club at another machine.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct HomeClub {
    pub address: String,
    /// Its name, if that was known when it was chosen.
    pub name: Option<String>,
    #[serde(flatten)]
    unknown: toml::Table,
}

impl HomeClub {
    pub fn new(address: String, name: Option<String>) -> Self {
        Self { address, name, unknown: toml::Table::new() }
    }
}

/// What was chosen for the last table that the window opened. The words are the command line's.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct LastTable {
    pub variant: Option<String>,
    pub corners: Option<String>,
    pub scoring: Option<String>,
    /// Minutes each, and seconds added a move.
    pub clock: Option<(u16, u16)>,
    pub random_order: bool,
    pub computer_level: Option<u8>,
    #[serde(flatten)]
    unknown: toml::Table,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: None,
            language: None,
            recent_addresses: Vec::new(),
            home_club: None,
            last_club: None,
            window: WindowOptions::default(),
            last_table: LastTable::default(),
            unknown: toml::Table::new(),
        }
    }
}

impl Settings {
    pub fn load(data: &DataDir) -> Result<Self, Message> {
        let path = &Self::path(data);
        let unreadable = |cause: String| msg!("settings-unreadable", path = path, cause = cause);
        let mut bytes = Vec::new();
        match File::open(path).and_then(|it| it.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        {
            Err(error) if is_absent(&error) => return Ok(Self::default()),
            read => read.map_err(|error| unreadable(error.to_string()))?,
        };
        if bytes.len() > MAX_BYTES {
            return Err(msg!("settings-too-large", path = path, kilobytes = MAX_BYTES >> 10));
        }
        let text = text::decode(&bytes).map_err(|fault| {
            msg!("record-at", path = path, line = fault.line, cause = fault.cause)
        })?;
        let table: toml::Table = text.parse().map_err(|e| unreadable(describe(&e, &text)))?;
        if table.get("version").and_then(toml::Value::as_integer) > Some(VERSION.into()) {
            return Err(msg!("store-newer-version", path = path));
        }
        toml::from_str(&text).map_err(|error| unreadable(describe(&error, &text)))
    }

    /// Changes the file as it is now, which another process may have written since it was loaded.
    /// A file that cannot be read is left alone.
    pub fn update(data: &DataDir, change: impl FnOnce(&mut Self)) -> Result<Self, Message> {
        let mut settings = Self::load(data)?;
        change(&mut settings);
        let path = &Self::path(data);
        toml::to_string(&settings)
            .map_err(io::Error::other)
            .and_then(|text| {
                fs::create_dir_all(data.root())?;
                write_atomically(path, text.as_bytes(), Access::Usual)
            })
            .map_err(|cause| msg!("store-unwritable", path = path, cause = cause))?;
        Ok(settings)
    }

    /// Like `update`, and the change holds for this run even if it cannot be saved.
    pub fn change(&mut self, data: &DataDir, change: impl Fn(&mut Self)) -> Result<(), Message> {
        change(self);
        Self::update(data, change).map(drop)
    }

    pub fn remember_address(&mut self, address: &str) {
        self.recent_addresses.retain(|earlier| earlier != address);
        self.recent_addresses.insert(0, address.to_owned());
        self.recent_addresses.truncate(MAX_RECENT_ADDRESSES);
    }

    fn path(data: &DataDir) -> PathBuf {
        data.root().join("settings.toml")
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// The parser's complaint on one line, after the number of the line at fault.
fn describe(error: &toml::de::Error, text: &str) -> String {
    let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
    format!("{}: {}", before.matches('\n').count() + 1, error.message().trim())
}
