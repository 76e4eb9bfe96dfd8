//! Where a club's database is. Its password is never shown.

use std::{
    fmt,
    path::{self, Path, PathBuf},
    str::FromStr,
};

use sqlx::{any::AnyConnectOptions, mysql::MySqlConnectOptions};

use crate::{
    i18n::{Message, msg},
    store::DataDir,
};

const SERVER_OPTIONS: [&str; 5] = ["socket", "ssl-mode", "ssl-ca", "ssl-cert", "ssl-key"];

#[derive(Clone, PartialEq, Eq)]
pub struct DatabaseUrl(pub(super) Site);

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Site {
    /// Only the data folder is created for it. Any other that is missing is a slip, or unmounted.
    File {
        path: PathBuf,
        creates_folder: bool,
    },
    Memory,
    Server {
        url: String,
        shown: String,
    },
}

impl DatabaseUrl {
    /// The SQLite file in a data folder.
    pub fn usual(data: &DataDir) -> Self {
        Self(Site::File { path: data.root().join("club.sqlite3"), creates_folder: true })
    }

    pub(super) fn file(path: PathBuf) -> Self {
        Self(Site::File { path, creates_folder: false })
    }
}

impl Site {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File { path, .. } => Some(path),
            Self::Memory | Self::Server { .. } => None,
        }
    }

    /// Tells a file from another that has taken its name. Windows lets none do so while it is open.
    pub fn file_id(&self) -> Option<u64> {
        #[cfg(unix)]
        return Some(std::os::unix::fs::MetadataExt::ino(&self.path()?.metadata().ok()?));
        #[cfg(not(unix))]
        None
    }

    pub fn options(&self) -> Result<AnyConnectOptions, sqlx::Error> {
        match self {
            Self::File { path, .. } => file_options(path, "rw"),
            Self::Memory => "sqlite::memory:".parse(),
            Self::Server { url, .. } => url.parse(),
        }
    }
}

/// `mode` is SQLite's: `ro` or `rw`.
pub(super) fn file_options(path: &Path, mode: &str) -> Result<AnyConnectOptions, sqlx::Error> {
    let path = path::absolute(path)?;
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    let escaped: String = bytes.map(|byte| format!("%{byte:02x}")).collect();
    format!("sqlite:{escaped}?mode={mode}").parse()
}

impl FromStr for DatabaseUrl {
    type Err = Message;

    /// No error repeats what was typed: in a malformed URL the password could be anywhere.
    fn from_str(typed: &str) -> Result<Self, Message> {
        let typed = typed.trim();
        match typed.split_once(':').map(|(scheme, rest)| (scheme.to_lowercase(), rest)) {
            Some((scheme, rest)) if scheme == "sqlite" => {
                let path = rest.strip_prefix("//").unwrap_or(rest);
                let site = (!path.is_empty())
                    .then(|| Site::File { path: path.into(), creates_folder: false });
                site.map(Self).ok_or_else(|| msg!("club-url-scheme"))
            }
            Some((scheme, _)) if scheme == "mysql" || scheme == "mariadb" => {
                server(typed).map(Self)
            }
            _ => Err(msg!("club-url-scheme")),
        }
    }
}

fn server(typed: &str) -> Result<Site, Message> {
    let malformed = || msg!("club-url-malformed");
    let mut url = typed.parse::<AnyConnectOptions>().map_err(|_| malformed())?.database_url;
    // A bare `/`, `?` or `#` in a password ends the host early, and spills the rest of it.
    let spilt = url.path().contains('@')
        || url.fragment().is_some()
        || url.query().is_some_and(|query| query.contains('@'));
    if spilt || !url.has_host() {
        return Err(malformed());
    }
    // The driver skips what it does not know, so a misspelt `ssl-mode` would ask for nothing.
    if url.query_pairs().any(|(key, _)| !SERVER_OPTIONS.contains(&&*key))
        || typed.parse::<MySqlConnectOptions>().is_err()
    {
        return Err(if url.query().is_some() { msg!("club-url-options") } else { malformed() });
    }
    if url.path().trim_matches('/').is_empty() {
        return Err(msg!("club-url-no-database"));
    }
    url.set_password(None).map_err(|()| malformed())?;
    url.set_query(None);
    Ok(Site::Server { url: typed.to_owned(), shown: url.to_string() })
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Site::File { path, .. } => write!(f, "{}", path.display()),
            Site::Memory => f.write_str(":memory:"),
            Site::Server { shown, .. } => f.write_str(shown),
        }
    }
}

impl fmt::Debug for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DatabaseUrl({self})")
    }
}
