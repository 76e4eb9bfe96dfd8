//! Opening a database: what differs between SQLite and MySQL, and the migrations.

use std::{fs, io, path::Path, thread, time::Duration};

use rand::{Rng, rngs::StdRng};
use yosumi_protocol::{ClubId, Name, club::ClubInfo};

use super::{
    sql::{Fault, Outcome, Sql},
    url::Site,
};
use crate::{keys::account::ClubKeys, store::Access};

/// Each takes the database one version on, and never changes once released. MySQL cannot undo a
/// change to a table, so a migration that was cut short must be safe to run again.
const MIGRATIONS: [&str; 1] = [include_str!("v1.sql")];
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

/// A connection to a database of this release's version.
pub(super) struct Opened {
    pub sql: Sql,
    pub info: ClubInfo,
    pub keys: ClubKeys,
}

/// A new club is named after `founder`.
pub(super) fn open(
    site: &Site,
    limit: Duration,
    founder: &Name,
    random: &mut StdRng,
) -> Outcome<Opened> {
    if let Site::File(path) = site {
        create_privately(path)?;
    }
    let mut sql = Sql::connect(site, limit)?;
    let is_server = matches!(site, Site::Server { .. });
    sql.command(match is_server {
        // A host that vanishes in mid-change would otherwise hold the lock for hours.
        true => "SET SESSION wait_timeout = 15",
        false => "PRAGMA synchronous = FULL",
    })?;
    let is_current = match version(&mut sql) {
        // There is no such table yet, or else the migration meets the same error.
        Err(Fault::Sql(sqlx::Error::Database(_))) => false,
        version => version? == VERSION,
    };
    if !is_current {
        sql.allow(limit.max(TIME_TO_MIGRATE));
        migrate(&mut sql, is_server, founder, random)?;
    }
    let row = sql.row::<(i64, String, Vec<u8>)>("SELECT id, name, secrets FROM club", &[])?;
    let (id, name, secrets) = row.ok_or(Fault::Damaged)?;
    let info = ClubInfo { id: ClubId(id.cast_unsigned()), name: name.into() };
    Ok(Opened { sql, info, keys: ClubKeys::from_bytes(&secrets).ok_or(Fault::Damaged)? })
}

/// SQLite gives its side files the same permissions.
fn create_privately(path: &Path) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    match Access::OwnerOnly.create_new().open(path) {
        Err(error) if !path.exists() => Err(error),
        _ => Ok(()),
    }
}

fn version(sql: &mut Sql) -> Outcome<i64> {
    match sql.number("SELECT version FROM club", &[])? {
        ..0 => Err(Fault::Damaged),
        version @ 0..=VERSION => Ok(version),
        _ => Err(Fault::NewerVersion),
    }
}

/// One process at a time. After a failure the connection is dropped, and its lock with it.
fn migrate(sql: &mut Sql, is_server: bool, founder: &Name, random: &mut StdRng) -> Outcome<()> {
    let table_options = if is_server { "ENGINE = InnoDB DEFAULT CHARSET = utf8mb4" } else { "" };
    if !is_server {
        share_between_processes(sql)?;
        sql.command("BEGIN IMMEDIATE")?;
    } else if sql.number("SELECT GET_LOCK(MD5(CONCAT('yosumi ', DATABASE())), 30)", &[])? != 1 {
        return Err(Fault::TimedOut);
    }
    sql.command(&format!("{CLUB_TABLE} {table_options}"))?;
    if sql.number("SELECT COUNT(*) FROM club", &[])? == 0 {
        let (id, secrets) = (random.r#gen::<i64>(), ClubKeys::new(random).to_bytes());
        sql.run("INSERT INTO club VALUES (?, 0, ?, ?, 0)", &[&id, founder, &secrets])?;
    }
    for migration in &MIGRATIONS[version(sql)? as usize..] {
        for statement in migration.split(';').filter(|it| !it.trim().is_empty()) {
            let options = if statement.contains("CREATE TABLE") { table_options } else { "" };
            sql.command(&format!("{statement} {options}"))?;
        }
        sql.run("UPDATE club SET version = version + 1", &[])?;
    }
    sql.command(if is_server {
        "DO RELEASE_LOCK(MD5(CONCAT('yosumi ', DATABASE())))"
    } else {
        "COMMIT"
    })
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
