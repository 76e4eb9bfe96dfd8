//! Opening a database: what differs between SQLite and MySQL, and the migrations.

use std::{
    fs, io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use rand::{Rng, rngs::StdRng};
use yosumi_protocol::Name;

use super::{
    sql::{Fault, Outcome, Sql},
    url::{Site, file_options},
};
use crate::{keys::account::ClubKeys, store::Access};

/// Each takes the database one version on, and never changes once released. MySQL cannot undo a
/// change to a table, so a migration that was cut short must be safe to run again.
const MIGRATIONS: [&str; 2] = [include_str!("v1.sql"), include_str!("v2.sql")];
pub(super) const VERSION: i64 = MIGRATIONS.len() as i64;
const TIME_TO_MIGRATE: Duration = Duration::from_secs(40);

/// Its one row is also the lock that every change takes.
const CLUB_TABLE: &str = "CREATE TABLE IF NOT EXISTS club (
    id BIGINT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    name VARCHAR(64) NOT NULL,
    secrets BLOB NOT NULL,
    changes BIGINT NOT NULL
)";

/// Nothing is left to a server's own defaults. A change reads only once it has the lock, so at this
/// isolation it sees every earlier change, and MariaDB's snapshot check has nothing to refuse.
/// Without the timeout, a host that vanishes in mid-change would hold the lock for hours.
const SERVER_SETTINGS: [&str; 2] = [
    "SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ",
    "SET SESSION sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', autocommit = 1,
        wait_timeout = 15",
];
/// A result's file is deleted once it is entered, so a commit must be on the disk, on macOS too.
const FILE_SETTINGS: [&str; 2] = ["PRAGMA synchronous = FULL", "PRAGMA fullfsync = ON"];
/// A lock's name has at most 64 characters. MySQL 9.6 has no `MD5`.
const LOCK_FOR_MIGRATION: &str = "SELECT GET_LOCK(SHA2(CONCAT('yosumi ', DATABASE()), 256), 30)";
const UNLOCK_AFTER_MIGRATION: &str = "DO RELEASE_LOCK(SHA2(CONCAT('yosumi ', DATABASE()), 256))";

/// Gives a connection to a database of this release's version. `name` is for a new club; without
/// it none is founded. Nothing is written until the version has been read.
pub(super) fn open(
    site: &Site,
    limit: Duration,
    name: Option<&Name>,
    random: &mut StdRng,
) -> Outcome<Sql> {
    if let Site::File { path, creates_folder } = site {
        match name {
            Some(_) => create_privately(path, *creates_folder)?,
            None if !path.exists() => return Err(Fault::NoClub),
            None => {}
        }
        refuse_newer_with_log(path, limit)?;
    }
    let mut sql = Sql::connect(&site.options()?, limit)?;
    match prepare(&mut sql, matches!(site, Site::Server { .. }), limit, name, random) {
        Ok(()) => Ok(sql),
        Err(fault) => {
            // Or SQLite's side files could outlast this process.
            if !matches!(fault, Fault::TimedOut) {
                sql.close();
            }
            Err(fault)
        }
    }
}

fn prepare(
    sql: &mut Sql,
    is_server: bool,
    limit: Duration,
    name: Option<&Name>,
    random: &mut StdRng,
) -> Outcome<()> {
    let settings = if is_server { SERVER_SETTINGS } else { FILE_SETTINGS };
    settings.into_iter().try_for_each(|setting| sql.command(setting))?;
    let is_founded = has_club_table(sql, is_server)?;
    if !is_founded && name.is_none() {
        return Err(Fault::NoClub);
    }
    if !is_founded || version(sql)? < VERSION {
        sql.allow(limit.max(TIME_TO_MIGRATE));
        migrate(sql, is_server, name, random)?;
    }
    keys(sql).map(drop)
}

pub(super) fn keys(sql: &mut Sql) -> Outcome<ClubKeys> {
    let row = sql.row::<(Vec<u8>,)>("SELECT secrets FROM club", &[])?;
    row.and_then(|(secrets,)| ClubKeys::from_bytes(&secrets)).ok_or(Fault::Damaged)
}

/// `suffix` is `-wal` or `-shm`.
pub(super) fn side_file(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// SQLite gives its side files the same permissions.
fn create_privately(path: &Path, creates_folder: bool) -> Outcome<()> {
    path.parent().filter(|_| creates_folder).map(fs::create_dir_all).transpose()?;
    match Access::OwnerOnly.create_new().open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Fault::NoFolder),
        Err(error) if !path.exists() => Err(error.into()),
        _ => Ok(()),
    }
}

/// A killed process leaves its log behind, and any connection that may write would fold that into
/// the file as it closes.
fn refuse_newer_with_log(path: &Path, limit: Duration) -> Outcome<()> {
    if !side_file(path, "-wal").exists() {
        return Ok(());
    }
    let mut reader = Sql::connect(&file_options(path, "ro")?, limit)?;
    let is_newer = matches!(version(&mut reader), Err(Fault::NewerVersion));
    reader.close();
    if is_newer { Err(Fault::NewerVersion) } else { Ok(()) }
}

fn has_club_table(sql: &mut Sql, is_server: bool) -> Outcome<bool> {
    let count = match is_server {
        true => {
            "SELECT COUNT(*) FROM information_schema.tables
            WHERE table_schema = DATABASE() AND table_name = 'club'"
        }
        false => "SELECT COUNT(*) FROM sqlite_schema WHERE name = 'club'",
    };
    Ok(sql.number(count, &[])? > 0)
}

fn version(sql: &mut Sql) -> Outcome<i64> {
    match sql.number("SELECT version FROM club", &[])? {
        ..0 => Err(Fault::Damaged),
        version @ 0..=VERSION => Ok(version),
        _ => Err(Fault::NewerVersion),
    }
}

/// One process at a time. After a failure the connection is dropped, and its lock with it.
fn migrate(
    sql: &mut Sql,
    is_server: bool,
    name: Option<&Name>,
    random: &mut StdRng,
) -> Outcome<()> {
    let table_options = if is_server { "ENGINE = InnoDB DEFAULT CHARSET = utf8mb4" } else { "" };
    if !is_server {
        share_between_processes(sql)?;
        sql.command("BEGIN IMMEDIATE")?;
    } else if sql.number(LOCK_FOR_MIGRATION, &[])? != 1 {
        return Err(Fault::TimedOut);
    }
    sql.command(&format!("{CLUB_TABLE} {table_options}"))?;
    if sql.number("SELECT COUNT(*) FROM club", &[])? == 0 {
        let (id, secrets) = (random.r#gen::<i64>(), ClubKeys::new(random).to_bytes());
        sql.run(
            "INSERT INTO club VALUES (?, 0, ?, ?, 0)",
            &[&id, name.ok_or(Fault::NoClub)?, &secrets],
        )?;
    }
    for migration in &MIGRATIONS[version(sql)? as usize..] {
        for statement in migration.split(';').filter(|it| !it.trim().is_empty()) {
            let options = if statement.contains("CREATE TABLE") { table_options } else { "" };
            sql.command(&format!("{statement} {options}"))?;
        }
        sql.run("UPDATE club SET version = version + 1", &[])?;
    }
    sql.command(if is_server { UNLOCK_AFTER_MIGRATION } else { "COMMIT" })
}

/// SQLite does not wait its turn for this one statement, so two first users can collide.
fn share_between_processes(sql: &mut Sql) -> Outcome<()> {
    const BUSY: &str = "5";
    loop {
        match sql.command("PRAGMA journal_mode = WAL") {
            Err(Fault::Sql(sqlx::Error::Database(it)))
                if it.code().is_some_and(|it| it == BUSY) =>
            {
                thread::sleep(Duration::from_millis(10));
            }
            outcome => return outcome,
        }
    }
}
