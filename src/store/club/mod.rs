//! A club's database, on SQLite or MySQL by one code path.
//!
//! Every call is one transaction. Every change first takes the club's one lock, so changes from any
//! number of hosts happen one after another, and none can deadlock.

mod accounts;
mod backup;
mod collections;
mod contents;
mod corrections;
mod games;
mod ledger;
mod members;
mod queries;
mod schema;
mod scores;
mod sql;
mod standby;
mod tallies;
mod url;

use std::{
    io,
    time::{Duration, Instant},
};

pub use accounts::{Claim, Member, NewDevice};
pub use games::Entered;
pub use members::MemberRow;
use rand::{SeedableRng, rngs::StdRng};
use sql::{Fault, Outcome, Sql};
use standby::Standby;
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
/// For work on every row: a backup, a restore, or all ratings anew.
const LONG_TIME_LIMIT: Duration = Duration::from_secs(10 * 60);

/// The outer error is the database's, and the inner one is the club's answer.
pub type Refusable<T> = Result<Result<T, ClubRefusal>, Message>;

/// Its calls block, so it belongs on a thread that runs no sockets. It connects when it must.
pub struct Database {
    url: DatabaseUrl,
    /// `None` if it is not to found a club.
    first_name: Option<Name>,
    limit: Duration,
    random: StdRng,
    opened: Option<Opened>,
    lost: Option<(Instant, Message)>,
    /// Whether the last failure was one that only a restore can mend.
    is_damaged: bool,
    standby: Option<Box<Standby>>,
}

struct Opened {
    sql: Sql,
    /// See [`Site::file_id`].
    file: Option<u64>,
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
        Self::at(url, Some(first_name))
    }

    fn at(url: DatabaseUrl, first_name: Option<Name>) -> Self {
        Self {
            url,
            first_name,
            limit: TIME_LIMIT,
            random: StdRng::from_entropy(),
            opened: None,
            lost: None,
            is_damaged: false,
            standby: None,
        }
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

    pub fn id(&mut self) -> Result<ClubId, Message> {
        self.read(|it| Ok(it.club))
    }

    pub fn info(&mut self) -> Result<ClubInfo, Message> {
        self.read_or_standby(|it| {
            let (name,): (String,) =
                it.sql.row("SELECT name FROM club", &[])?.ok_or(Fault::Damaged)?;
            Ok(ClubInfo { id: it.club, name: name.into() })
        })
    }

    pub fn rename(&mut self, name: &Name) -> Result<(), Message> {
        self.change(|it| it.sql.run("UPDATE club SET name = ?", &[name]).map(drop))
    }

    pub fn keys(&mut self) -> Result<ClubKeys, Message> {
        self.read_or_standby(|it| schema::keys(it.sql))
    }

    fn read<T>(&mut self, work: impl FnOnce(&mut Transaction) -> Outcome<T>) -> Result<T, Message> {
        self.attempt(|sql, random| Transaction::run(sql, random, work))
    }

    fn change<T>(
        &mut self,
        work: impl FnOnce(&mut Transaction) -> Outcome<T>,
    ) -> Result<T, Message> {
        self.attempt(|sql, random| {
            // It comes first: SQLite waits its turn only for a transaction that has read nothing.
            let lock = "UPDATE club SET changes = changes + 1 WHERE version = ?";
            match sql.run(lock, &[&schema::VERSION])? {
                true => Transaction::run(sql, random, work),
                // Another host has been upgraded since this one connected.
                false => Err(Fault::NewerVersion),
            }
        })
    }

    /// Begins a transaction, which `work` commits.
    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Sql, &mut StdRng) -> Outcome<T>,
    ) -> Result<T, Message> {
        if let Some((_, why)) = self.lost.as_ref().filter(|(when, _)| when.elapsed() < REST) {
            return Err(why.clone());
        }
        let outcome = self.begin().and_then(|mut opened| {
            let outcome = work(&mut opened.sql, &mut self.random);
            let is_sound = match outcome {
                Ok(_) => true,
                Err(Fault::TimedOut) => false,
                Err(_) => opened.sql.command("ROLLBACK").is_ok(),
            };
            self.opened = is_sound.then_some(opened);
            outcome
        });
        outcome.map_err(|fault| {
            self.is_damaged = fault.is_damage();
            let why = self.explain(fault);
            self.lost = self.opened.is_none().then(|| (Instant::now(), why.clone()));
            why
        })
    }

    fn begin(&mut self) -> Outcome<Opened> {
        // A restore puts a new file in the place of a damaged one.
        let file = self.url.0.file_id();
        if let Some(mut opened) = self.opened.take().filter(|it| file.is_none() || it.file == file)
        {
            opened.sql.allow(self.limit);
            match opened.sql.command("BEGIN") {
                // A server closes idle connections, and may have restarted.
                Err(Fault::Sql(_)) => {}
                begun => return begun.map(|()| opened),
            }
        }
        let name = self.first_name.as_ref();
        let mut sql = schema::open(&self.url.0, self.limit, name, &mut self.random)?;
        sql.command("BEGIN").map(|()| Opened { sql, file: self.url.0.file_id() })
    }

    /// The next call connects again, at once.
    fn close(&mut self) {
        self.lost = None;
        if let Some(opened) = self.opened.take() {
            opened.sql.close_whole();
        }
    }

    fn explain(&self, fault: Fault) -> Message {
        let url = self.url.to_string();
        let untrusted =
            |cause: String| msg!("club-server-tls", url = self.url.to_string(), cause = cause);
        let cause = match fault {
            Fault::NewerVersion => return msg!("store-newer-version", path = url),
            Fault::NoFolder => return msg!("club-no-folder", path = url),
            Fault::NoClub => return msg!("club-not-a-club", path = url),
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
        self.close();
    }
}

impl Transaction<'_> {
    /// The club's id is read each time, since a restore can change it under a running host.
    fn run<T>(
        sql: &mut Sql,
        random: &mut StdRng,
        work: impl FnOnce(&mut Transaction) -> Outcome<T>,
    ) -> Outcome<T> {
        let club = ClubId(sql.number("SELECT id FROM club", &[])?.cast_unsigned());
        let value = work(&mut Transaction { sql, club, random })?;
        sql.command("COMMIT").map(|()| value)
    }
}
