//! What is remembered between runs: `settings.toml` in the data folder.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{DataDir, toml_file};
use crate::i18n::Message;

const VERSION: u32 = 1;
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
    /// No sounds in the window, and no bell in text mode.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub muted: bool,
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
            muted: false,
            window: WindowOptions::default(),
            last_table: LastTable::default(),
            unknown: toml::Table::new(),
        }
    }
}

impl Settings {
    pub fn load(data: &DataDir) -> Result<Self, Message> {
        toml_file::load(&Self::path(data), VERSION)
    }

    /// Changes the file as it is now, which another process may have written since it was loaded.
    /// A file that cannot be read is left alone.
    pub fn update(data: &DataDir, change: impl FnOnce(&mut Self)) -> Result<Self, Message> {
        let mut settings = Self::load(data)?;
        change(&mut settings);
        toml_file::save(&Self::path(data), &settings)?;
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
