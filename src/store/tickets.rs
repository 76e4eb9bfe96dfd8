//! A player's tickets on disk: one file for each seat held, locked by the process that sits in it.
//!
//! A ticket is a log of whole states, so any sound entry gives the seat back. A state is appended
//! and synced before it is shown.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Write},
    net::SocketAddr,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use serde::{Deserialize, Serialize};
use yosumi_protocol::{
    MoveTimes, Name, Phase, PublicKey, RunningScore, SignedState, decode, encode,
};

use super::{
    Access, DataDir, has_final_record,
    lock::{Lock, files_in},
    log::{self, Format, Tail},
    unreadable, write_atomically,
};
use crate::{
    client::Ticket,
    clock_log::ClockLog,
    i18n::{Message, msg},
    keys::{Checkpoint, Identity, PasswordSecret, fingerprint},
};

const FORMAT: Format = Format { magic: b"YOSUMI-T", version: 2 };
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

/// The clocks at the game's earlier positions, the running score, the standbys and the moves' times.
/// They follow the entry from version 2 on, and those at the end are left out if they are empty.
type Sequel = (BTreeMap<u32, Vec<u32>>, RunningScore, Vec<SocketAddr>, MoveTimes);

fn decode_entry(body: &[u8]) -> Option<(Entry, Sequel)> {
    let (clocks, score, standbys, times) = Sequel::default();
    let empty = [encode(&clocks), encode(&score), encode(&standbys), encode(&times)];
    (0..=empty.len()).rev().find_map(|kept| decode(&[body, &empty[kept..].concat()].concat()).ok())
}

fn folder(data: &DataDir) -> PathBuf {
    data.root().join("seats")
}

fn path_of(data: &DataDir, key: PublicKey) -> PathBuf {
    folder(data).join(fingerprint(key)).with_extension(EXTENSION)
}

fn is_from_newer_release(bytes: &[u8]) -> bool {
    FORMAT.scan(bytes, |_| None::<()>).1 == Tail::NewerVersion
}

/// The last sound entry.
fn read(path: &Path) -> Option<Ticket> {
    let bytes = fs::read(path).ok().filter(|bytes| !is_from_newer_release(bytes))?;
    let (mut entries, tail) = FORMAT.scan(&bytes, decode_entry);
    // Bytes from a host lie inside each entry, and could be made to look like another.
    let is_own = |(entry, _): &(Entry, Sequel)| {
        let key = Identity::from_secret(entry.secret_key).public();
        path.file_stem().is_some_and(|stem| *stem == *fingerprint(key))
    };
    let past_damage = || log::salvage(&bytes).filter_map(decode_entry).find(is_own);
    let is_damaged = matches!(tail, Tail::Damaged { .. });
    let (entry, (positions, score, standbys, times)) =
        is_damaged.then(past_damage).flatten().or_else(|| entries.pop())?;
    Some(Ticket {
        identity: Identity::from_secret(entry.secret_key),
        name: entry.name,
        password: entry.password.map(PasswordSecret),
        checkpoint: entry.state.and_then(Checkpoint::open),
        clocks: ClockLog { positions, used_ms: 0, times },
        standbys,
        score,
    })
}

/// How long a ticket is kept after its last use.
fn lifetime(data: &DataDir, ticket: &Ticket) -> Duration {
    match &ticket.checkpoint {
        // It may be the entry to a tournament that is still weeks away.
        None => 90 * DAY,
        Some(checkpoint) if checkpoint.state().phase == Phase::Lobby => DAY,
        // It may still be a tournament's entry, or a seat in a rematch.
        Some(checkpoint) if has_final_record(data, checkpoint.state()) => 90 * DAY,
        Some(_) => Duration::MAX,
    }
}

/// Every ticket in the data folder, in use or not, the latest first.
pub fn all_tickets(data: &DataDir) -> Vec<Ticket> {
    let mut tickets: Vec<(SystemTime, Ticket)> = Vec::new();
    for path in &files_in(&folder(data), EXTENSION) {
        let modified = fs::metadata(path).and_then(|metadata| metadata.modified());
        let (Ok(modified), Some(ticket)) = (modified, read(path)) else { continue };
        let is_litter = modified.elapsed().is_ok_and(|age| age > lifetime(data, &ticket));
        match is_litter.then(|| Lock::try_take(path)) {
            Some(Ok(Some(lock))) => lock.delete(),
            _ => tickets.push((modified, ticket)),
        }
    }
    tickets.sort_by_key(|(modified, _)| std::cmp::Reverse(*modified));
    tickets.into_iter().map(|(_, ticket)| ticket).collect()
}

/// A warning for each seat that cannot be had back. A damaged ticket is renamed, and so told of once.
pub fn ticket_warnings(data: &DataDir) -> Vec<Message> {
    let warning = |path: &PathBuf| match fs::read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
        Err(cause) => Some(unreadable(path, cause)),
        Ok(bytes) if is_from_newer_release(&bytes) => {
            Some(msg!("store-newer-version", path = path))
        }
        Ok(_) if read(path).is_some() => None,
        Ok(_) => {
            let (lock, kept) = (Lock::try_take(path).ok()??, path.with_extension("damaged"));
            let is_moved = fs::rename(path, &kept).map(|()| lock.delete()).is_ok();
            Some(msg!("ticket-damaged", path = if is_moved { &kept } else { path }))
        }
    };
    files_in(&folder(data), EXTENSION).iter().filter_map(warning).collect()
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
        let entry = Entry {
            secret_key: ticket.identity.secret(),
            name: ticket.name.clone(),
            password: ticket.password.map(|secret| secret.0),
            state: ticket.checkpoint.as_ref().map(|checkpoint| checkpoint.signed().clone()),
        };
        let (clocks, score, standbys) = (&ticket.clocks.positions, &ticket.score, &ticket.standbys);
        let times = &ticket.clocks.times;
        let entry = log::entry(&match (score.games, standbys.len(), times.moves.len()) {
            (0, 0, 0) => encode(&(entry, clocks)),
            (_, 0, 0) => encode(&(entry, clocks, score)),
            (_, _, 0) => encode(&(entry, clocks, score, standbys)),
            _ => encode(&(entry, clocks, score, standbys, times)),
        });
        self.file = Some(match self.file.take().filter(|_| self.entries < MAX_ENTRIES) {
            Some(mut file) => {
                file.write_all(&entry).and_then(|()| file.sync_data()).map(|()| file)?
            }
            None => {
                self.entries = 0;
                // Twice, so that no one damaged byte loses the seat.
                let bytes = [&FORMAT.header()[..], &entry, &entry].concat();
                write_atomically(self.path(), &bytes, Access::OwnerOnly)?;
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
