//! A player's tickets on disk: one file for each seat held, locked by the process that sits in it.
//!
//! A ticket is a log. A state is appended before it is shown, which outlasts a killed process at
//! the cost of one write. The sync that outlasts a power cut follows with the record.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use serde::{Deserialize, Serialize};
use yosumi_protocol::{Name, Phase, PublicKey, SignedState, decode, encode};

use super::{
    Access, DataDir,
    lock::{Lock, files_in},
    log::{self, Format, Tail},
    write_atomically,
};
use crate::{
    client::Ticket,
    i18n::{Message, msg},
    keys::{Checkpoint, Identity, PasswordSecret, fingerprint},
};

const FORMAT: Format = Format { magic: b"YOSUMI-T", version: 1 };
const EXTENSION: &str = "ticket";
/// A ticket is written anew after this many states.
const MAX_ENTRIES: usize = 256;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Serialize, Deserialize)]
struct Entry {
    secret_key: [u8; 32],
    name: Name,
    password: Option<[u8; 32]>,
    state: Option<SignedState>,
}

fn folder(data: &DataDir) -> PathBuf {
    data.root().join("seats")
}

fn path_of(data: &DataDir, key: PublicKey) -> PathBuf {
    folder(data).join(fingerprint(key)).with_extension(EXTENSION)
}

/// The last sound entry.
fn read(path: &Path) -> Option<Ticket> {
    let (mut entries, tail) = FORMAT.scan(&fs::read(path).ok()?, |it| decode::<Entry>(it).ok());
    let entry = entries.pop().filter(|_| tail != Tail::NewerVersion)?;
    Some(Ticket {
        identity: Identity::from_secret(entry.secret_key),
        name: entry.name,
        password: entry.password.map(PasswordSecret),
        checkpoint: entry.state.and_then(Checkpoint::open),
    })
}

/// How long a ticket is kept after its last use.
fn lifetime(ticket: &Ticket) -> Duration {
    match &ticket.checkpoint {
        // It may be the entry to a tournament that is still weeks away.
        None => 90 * DAY,
        Some(checkpoint) if checkpoint.state().phase == Phase::Lobby => DAY,
        Some(_) => Duration::MAX,
    }
}

/// Every ticket in the data folder, in use or not, the latest first.
pub fn all_tickets(data: &DataDir) -> Vec<Ticket> {
    let mut tickets: Vec<(SystemTime, Ticket)> = Vec::new();
    for path in &files_in(&folder(data), EXTENSION) {
        let modified = fs::metadata(path).and_then(|metadata| metadata.modified());
        let (Ok(modified), Some(ticket)) = (modified, read(path)) else { continue };
        let is_litter = modified.elapsed().is_ok_and(|age| age > lifetime(&ticket));
        match is_litter.then(|| Lock::try_take(path)) {
            Some(Ok(Some(lock))) => lock.delete(),
            _ => tickets.push((modified, ticket)),
        }
    }
    tickets.sort_by_key(|(modified, _)| std::cmp::Reverse(*modified));
    tickets.into_iter().map(|(_, ticket)| ticket).collect()
}

/// A warning for each ticket that a later release wrote. Their seats cannot be had back here.
pub fn newer_tickets(data: &DataDir) -> Vec<Message> {
    let is_newer = |path: &PathBuf| {
        fs::read(path)
            .is_ok_and(|bytes| FORMAT.scan(&bytes, |_| None::<()>).1 == Tail::NewerVersion)
    };
    let newer = files_in(&folder(data), EXTENSION).into_iter().filter(is_newer);
    newer.map(|path| msg!("store-newer-version", path = &path)).collect()
}

/// The ticket of the seat that this process sits in.
#[derive(Debug)]
pub struct TicketFile {
    lock: Lock,
    /// `None` until the first save, and after a failure: never append after what may be torn.
    file: Option<File>,
    entries: usize,
}

impl TicketFile {
    pub fn create(data: &DataDir, key: PublicKey) -> io::Result<Self> {
        fs::create_dir_all(folder(data))?;
        Ok(Self { lock: Lock::take(&path_of(data, key))?, file: None, entries: 0 })
    }

    /// `None` if a live process has it, or it is gone.
    pub fn claim(data: &DataDir, key: PublicKey) -> Option<(Self, Ticket)> {
        let lock = Lock::try_take(&path_of(data, key)).ok()??;
        let ticket = read(lock.path())?;
        Some((Self { lock, file: None, entries: 0 }, ticket))
    }

    pub fn path(&self) -> &Path {
        self.lock.path()
    }

    pub fn save(&mut self, ticket: &Ticket) -> io::Result<()> {
        let entry = log::entry(&encode(&Entry {
            secret_key: ticket.identity.secret(),
            name: ticket.name.clone(),
            password: ticket.password.map(|secret| secret.0),
            state: ticket.checkpoint.as_ref().map(|checkpoint| checkpoint.signed().clone()),
        }));
        self.file = Some(match self.file.take().filter(|_| self.entries < MAX_ENTRIES) {
            Some(mut file) => file.write_all(&entry).map(|()| file)?,
            None => {
                self.entries = 0;
                write_atomically(
                    self.path(),
                    &[FORMAT.header(), entry].concat(),
                    Access::OwnerOnly,
                )?;
                File::options().append(true).open(self.path())?
            }
        });
        self.entries += 1;
        Ok(())
    }

    pub fn discard(self) {
        drop(self.file);
        self.lock.delete();
    }
}
