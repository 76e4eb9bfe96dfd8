//! A club's database, on SQLite or MySQL by one code path.
//!
//! Every call is one transaction. Every change first takes the club's one lock, so changes from any
//! number of hosts happen one after another, and none can deadlock.

mod accounts;
mod collections;
mod errands;
mod games;
mod ledger;
mod schema;
mod scores;
mod sql;
mod tallies;
mod url;

use std::{
    io,
    time::{Duration, Instant},
};

pub use accounts::{Claim, Member, NewDevice};
pub use games::Entered;
use rand::{SeedableRng, rngs::StdRng};
use schema::Opened;
use sql::{Fault, Outcome, Sql};
pub use url::DatabaseUrl;
use url::Site;
use yosumi_protocol::{
    ClubId, Name,
    club::{ClubInfo, ClubRefusal},
};

use crate::{
    i18n::{Message, msg},
    keys::account::ClubKeys,
};

/// Less than the silence after which a client gives its host up.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// After losing the database, calls fail at once for this long, so that they do not queue up.
const REST: Duration = Duration::from_secs(2);

/// The outer error is the database's, and the inner one is the club's answer.
pub type Refusable<T> = Result<Result<T, ClubRefusal>, Message>;

/// Its calls block, so it belongs on a thread that runs no sockets. It connects when it must.
pub struct Database {
    url: DatabaseUrl,
    first_name: Name,
    limit: Duration,
    random: StdRng,
    opened: Option<Opened>,
    lost: Option<(Instant, Message)>,
}

/// What the statements of one call run in.
struct Transaction<'a> {
    sql: &'a mut Sql,
    club: ClubId,
    random: &'a mut StdRng,
}

impl Database {
    /// If there is no club there yet, the first call founds one under this name.
    pub fn new(url: DatabaseUrl, first_name: Name) -> Self {
        let random = StdRng::from_entropy();
        Self { url, first_name, limit: TIME_LIMIT, random, opened: None, lost: None }
    }

    /// A club for simulations, whose id and gifts follow from the seed.
    pub fn in_memory(seed: u64) -> Self {
        let mut database = Self::new(DatabaseUrl(Site::Memory), Name::default());
        // Giving the connection up would lose everything.
        database.limit = Duration::from_secs(60 * 60);
        database.random = StdRng::seed_from_u64(seed);
        database
    }

    /// Whether it is a file that nothing has created yet, and that could be.
    pub fn is_unfounded(&self) -> bool {
        let Site::File { path, creates_folder } = &self.url.0 else { return false };
        let has_folder = || path.with_file_name(".").is_dir();
        self.opened.is_none()
            && matches!(path.try_exists(), Ok(false))
            && (*creates_folder || has_folder())
    }

    pub fn info(&mut self) -> Result<ClubInfo, Message> {
        self.read(|it| {
            let (name,): (String,) =
                it.sql.row("SELECT name FROM club", &[])?.ok_or(Fault::Damaged)?;
            Ok(ClubInfo { id: it.club, name: name.into() })
        })
    }

    pub fn rename(&mut self, name: &Name) -> Result<(), Message> {
        self.change(|it| it.sql.run("UPDATE club SET name = ?", &[name]).map(drop))
    }

    pub fn keys(&mut self) -> Result<ClubKeys, Message> {
        self.attempt(|opened, _| opened.sql.command("COMMIT").map(|()| opened.keys.clone()))
    }

    fn read<T>(&mut self, work: impl FnOnce(&mut Transaction) -> Outcome<T>) -> Result<T, Message> {
        self.attempt(|Opened { sql, id, .. }, random| {
            let value = work(&mut Transaction { sql, club: *id, random })?;
            sql.command("COMMIT").map(|()| value)
        })
    }

    fn change<T>(
        &mut self,
        work: impl FnOnce(&mut Transaction) -> Outcome<T>,
    ) -> Result<T, Message> {
        self.read(|it| {
            // It comes first: SQLite waits its turn only for a transaction that has read nothing.
            let lock = "UPDATE club SET changes = changes + 1 WHERE version = ?";
            // Another host may have been upgraded since this one connected.
            if it.sql.run(lock, &[&schema::VERSION])? { work(it) } else { Err(Fault::NewerVersion) }
        })
    }

    /// Begins a transaction, which `work` commits.
    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Opened, &mut StdRng) -> Outcome<T>,
    ) -> Result<T, Message> {
        if let Some((_, why)) = self.lost.as_ref().filter(|(when, _)| when.elapsed() < REST) {
            return Err(why.clone());
        }
        let outcome = self.begin().and_then(|mut opened| {
            let outcome = work(&mut opened, &mut self.random);
            let is_sound = match outcome {
                Ok(_) => true,
                Err(Fault::TimedOut) => false,
                Err(_) => opened.sql.command("ROLLBACK").is_ok(),
            };
            self.opened = is_sound.then_some(opened);
            outcome
        });
        outcome.map_err(|fault| {
            let why = self.explain(fault);
            self.lost = self.opened.is_none().then(|| (Instant::now(), why.clone()));
            why
        })
    }

    fn begin(&mut self) -> Outcome<Opened> {
        if let Some(mut opened) = self.opened.take() {
            opened.sql.allow(self.limit);
            match opened.sql.command("BEGIN") {
                // A server closes idle connections, and may have restarted.
                Err(Fault::Sql(_)) => {}
                begun => return begun.map(|()| opened),
            }
        }
        let mut opened = schema::open(&self.url.0, self.limit, &self.first_name, &mut self.random)?;
        opened.sql.command("BEGIN").map(|()| opened)
    }

    fn explain(&self, fault: Fault) -> Message {
        let url = self.url.to_string();
        let untrusted =
            |cause: String| msg!("club-server-tls", url = self.url.to_string(), cause = cause);
        let cause = match fault {
            Fault::NewerVersion => return msg!("store-newer-version", path = url),
            Fault::NoFolder => return msg!("club-no-folder", path = url),
            Fault::Damaged => return msg!("club-database-damaged", url = url),
            Fault::TimedOut => return msg!("club-database-silent", url = url),
            Fault::Sql(sqlx::Error::Database(error)) => error.message().to_owned(),
            Fault::Sql(sqlx::Error::Tls(cause)) => return untrusted(cause.to_string()),
            // This is how rustls refuses a certificate.
            Fault::Sql(sqlx::Error::Io(cause)) if cause.kind() == io::ErrorKind::InvalidData => {
                return untrusted(cause.to_string());
            }
            Fault::Sql(sqlx::Error::Io(error)) => error.to_string(),
            Fault::Sql(error) => error.to_string(),
        };
        match self.url.0 {
            Site::Server { .. } => msg!("club-server-failed", url = url, cause = cause),
            Site::File { .. } | Site::Memory => msg!("club-file-failed", path = url, cause = cause),
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some(opened) = self.opened.take() {
            opened.sql.close();
        }
    }
}
