//! Backups: SQLite files, whatever the club's own database is. Each is made or restored in one
//! transaction, so hosts may run meanwhile.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use tempfile::TempDir;
use yosumi_protocol::{AccountId, Name};

use super::{
    Database, DatabaseUrl, LONG_TIME_LIMIT, Transaction,
    contents::{Contents, TABLES},
    schema::side_file,
    sql::{Fault, Outcome},
};
use crate::{
    i18n::{Message, msg},
    store::{Access, DataDir, unreadable, write_atomically},
};

const LOG: &str = "-wal";
const SIDE_FILES: [&str; 2] = [LOG, "-shm"];

impl Database {
    /// Returns where a file that was there has gone, if it held anything that the club now lacks.
    pub fn back_up(&mut self, path: &Path, data: &DataDir) -> Result<Option<PathBuf>, Message> {
        self.refuse_own_file(path)?;
        if self.is_unfounded() {
            return Err(msg!("club-nothing-to-back-up", path = self.url.to_string()));
        }
        let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|it| !it.is_file()) {
            return Err(msg!("club-backup-is-folder", path = path));
        } else if old.as_ref().is_some_and(|it| it.permissions().readonly()) {
            return Err(msg!("club-backup-read-only", path = path));
        } else if side_file(path, LOG).metadata().is_ok_and(|log| log.len() > 0) {
            return Err(msg!("club-backup-in-use", path = path));
        }
        let contents = self.read(|it| it.whole_contents())?;
        let bytes = as_file(&contents, data)?;
        let is_covered = || read_backup(path, data).is_ok_and(|old| contents.covers(&old));
        let is_empty = old.is_none_or(|it| it.len() == 0);
        let kept = (!is_empty && !is_covered()).then(|| set_aside(path, "old")).transpose()?;
        write_privately(path, &bytes).map(|()| kept)
    }

    /// Returns where the club as it was has been kept, if it held anything that the backup lacks.
    pub fn restore(&mut self, path: &Path, data: &DataDir) -> Result<Option<PathBuf>, Message> {
        self.refuse_own_file(path)?;
        let backup = read_backup(path, data)?;
        let own_file = self.url.0.path().map(Path::to_owned);
        let mut kept = None;
        if let Some(file) = &own_file
            && let Err(why) = self.checked_contents()
        {
            if !self.is_damaged {
                return Err(why);
            }
            // The copy comes first: closing would fold the log into the damaged file.
            kept = Some(set_aside(file, "damaged")?);
            self.close();
            for file in SIDE_FILES.map(|it| side_file(file, it)).iter().chain([file]) {
                match fs::remove_file(file) {
                    Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                        return Err(unwritable(file, cause));
                    }
                    _ => {}
                }
            }
        }
        let beside = own_file.unwrap_or_else(|| data.root().join("club.sqlite3"));
        self.change(|it| {
            let present = it.whole_contents()?;
            if !backup.covers(&present) {
                let old = kept.insert(free_name(&beside, "old"));
                if let Err(why) = as_file(&present, data).and_then(|it| write_privately(old, &it)) {
                    return Ok(Err(why));
                }
            }
            let last = it.last_account()?;
            it.set_contents(&backup)?;
            // Running games and waiting results may name later accounts. No newcomer gets theirs.
            if backup.is_same_club(&present) && it.last_account()? < last {
                it.retire(last)?;
            }
            Ok(Ok(kept))
        })?
    }

    fn refuse_own_file(&self, path: &Path) -> Result<(), Message> {
        let own = self.url.0.path().and_then(|own| fs::canonicalize(own).ok());
        match own.is_some() && own == fs::canonicalize(path).ok() {
            true => Err(msg!("club-backup-is-club", path = path)),
            false => Ok(()),
        }
    }

    /// Of an SQLite file, every page of which is looked at.
    fn checked_contents(&mut self) -> Result<Contents, Message> {
        self.read(|it| {
            it.sql.allow(LONG_TIME_LIMIT);
            match it.sql.row::<(String,)>("PRAGMA integrity_check(1)", &[])? {
                Some((verdict,)) if verdict == "ok" => it.whole_contents(),
                _ => Err(Fault::Damaged),
            }
        })
    }
}

impl Transaction<'_> {
    fn whole_contents(&mut self) -> Outcome<Contents> {
        self.sql.allow(LONG_TIME_LIMIT);
        self.contents(TABLES)
    }

    fn last_account(&mut self) -> Outcome<AccountId> {
        Ok(AccountId(self.sql.number("SELECT MAX(id) FROM club_accounts", &[])?.cast_unsigned()))
    }
}

/// A place for a database that goes when the folder is dropped.
fn scratch(data: &DataDir) -> Result<(TempDir, PathBuf), Message> {
    let folder = fs::create_dir_all(data.root())
        .and_then(|()| tempfile::Builder::new().prefix("backup-").tempdir_in(data.root()))
        .map_err(|cause| unwritable(data.root(), cause))?;
    let path = folder.path().join("club.sqlite3");
    Ok((folder, path))
}

fn as_file(contents: &Contents, data: &DataDir) -> Result<Vec<u8>, Message> {
    let (_folder, path) = scratch(data)?;
    let mut database = Database::new(DatabaseUrl::file(path.clone()), Name::default());
    database.change(|it| it.set_contents(contents))?;
    drop(database);
    // Closing reports no failure, such as a disk that has filled.
    if side_file(&path, LOG).exists() {
        return Err(unwritable(&path, io::ErrorKind::WriteZero.into()));
    }
    fs::read(&path).map_err(|cause| unreadable(&path, cause))
}

/// A copy is opened, so that an older version can be migrated and the file itself never changes.
/// A plain copy of a club's file will do, with the log that a crash left beside it.
fn read_backup(path: &Path, data: &DataDir) -> Result<Contents, Message> {
    let (_folder, copy) = scratch(data)?;
    copy_with_log(path, &copy)?;
    let mut database = Database::at(DatabaseUrl::file(copy), None);
    database.checked_contents().map_err(|why| match why.key() {
        "store-newer-version" => msg!("store-newer-version", path = path),
        "club-not-a-club" => msg!("club-not-a-club", path = path),
        _ if database.is_damaged => msg!("club-backup-damaged", path = path),
        _ => why,
    })
}

fn copy_with_log(from: &Path, to: &Path) -> Result<(), Message> {
    let copy = |from: &Path, to: &Path| {
        write_privately(to, &fs::read(from).map_err(|cause| unreadable(from, cause))?)
    };
    let log = side_file(from, LOG);
    copy(from, to)?;
    if log.exists() { copy(&log, &side_file(to, LOG)) } else { Ok(()) }
}

/// Copies a file to a free name beside it.
fn set_aside(path: &Path, word: &str) -> Result<PathBuf, Message> {
    let aside = free_name(path, word);
    copy_with_log(path, &aside).map(|()| aside)
}

/// `club.sqlite3` gives `club.old-1.sqlite3`, or the next number.
fn free_name(path: &Path, word: &str) -> PathBuf {
    let extension = path.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    let mut names =
        (1_u64..).map(|number| path.with_extension(format!("{word}-{number}{extension}")));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

/// It holds the club's keys, and what passwords can be guessed against.
fn write_privately(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    write_atomically(path, bytes, Access::OwnerOnly).map_err(|cause| unwritable(path, cause))
}

fn unwritable(path: &Path, cause: io::Error) -> Message {
    msg!("club-backup-unwritable", path = path, cause = cause)
}
