//! Getting a game's final record to a player who missed the end.
//!
//! A host keeps the last state and the record of each game in `finished/`, for all its later runs.
//! It never serves `records/`, which may hold its owner's comments.

use std::{
    collections::{BTreeMap, HashSet},
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use yosumi_protocol::{
    FinalRecord, GameId, MoveTimes, Phase, PublicKey, RecordKey, SignedState, TableState, decode,
    encode,
};

use super::{
    Access, DataDir, Kept, TicketFile, all_tickets, keep_adjourned, keep_record, log::Format,
};
use crate::{
    client::{Ticket, UnfinishedGame},
    host::GameToStore,
    i18n::{Message, msg},
    keys::{Checkpoint, Relation, record_key},
    record::{self, RecordFile},
};

const FORMAT: Format = Format { magic: b"YOSUMI-F", version: 1 };
/// More than the two lines that tell whether a record is finished.
const HEAD_BYTES: u64 = 256;

#[derive(Serialize, Deserialize)]
struct Entry {
    state: SignedState,
    text: String,
}

fn folder(data: &DataDir) -> PathBuf {
    data.root().join("finished")
}

fn path_of(data: &DataDir, key: RecordKey) -> PathBuf {
    folder(data).join(hex::encode(key.0)).with_extension("final")
}

/// Writes the record of a game that the host with this key has finished, or leaves unfinished.
pub fn keep_hosted(data: &DataDir, host: PublicKey, game: &GameToStore) -> Result<Kept, Message> {
    if !game.record.finished {
        return keep_adjourned(data, &game.record);
    }
    let path = &path_of(data, record_key(game.game, host));
    let entry = Entry { state: game.state.clone(), text: game.record.text.clone() };
    FORMAT.write_single(path, &encode(&entry), Access::OwnerOnly)?;
    keep_record(data, &game.record)
}

/// The first of these games that ended at this machine.
pub fn find_final(data: &DataDir, keys: &[RecordKey]) -> Option<FinalRecord> {
    keys.iter().find_map(|&key| {
        let bytes = fs::read(path_of(data, key)).ok()?;
        let Entry { state, text } = FORMAT.scan(&bytes, |body| decode(body).ok()).0.pop()?;
        Some(FinalRecord { state, text })
    })
}

/// The games of which this machine has a part of the record or a seat, but not the end.
pub fn unfinished_games(data: &DataDir) -> Vec<UnfinishedGame> {
    let (mut games, mut finished) = (BTreeMap::new(), HashSet::new());
    for entry in fs::read_dir(data.records()).into_iter().flatten().flatten() {
        let path = entry.path();
        let Some(game) = game_in_name(&path) else { continue };
        if is_finished(&path) {
            finished.insert(game);
        } else {
            games.insert(game, UnfinishedGame { game, seat: None });
        }
    }
    for checkpoint in all_tickets(data).into_iter().filter_map(|ticket| ticket.checkpoint) {
        let state = checkpoint.state();
        let Some(path) = record_path(data, state) else { continue };
        // Someone who has cleared the record away needs no reminder of it.
        let seat = path.exists().then(|| (state.id, checkpoint.signer(), path));
        if seat.is_some() || matches!(state.phase, Phase::Playing { .. }) {
            games.insert(state.game, UnfinishedGame { game: state.game, seat });
        }
    }
    games.into_values().filter(|it| !finished.contains(&it.game)).collect()
}

/// Writes a final record that a host has handed over late, and returns what to tell the person.
pub fn keep_missed(
    data: &DataDir,
    last: &Checkpoint,
    file: &RecordFile,
) -> Result<Vec<Message>, Message> {
    let Kept { path, is_written, note } = keep_record(data, file)?;
    let (state, text) = (last.state(), file.text.as_bytes());
    let times = record::read(text).map(|it| it.record.times_for(&state.view)).unwrap_or_default();
    let is_behind = |ticket: &Ticket| {
        let ours = ticket.checkpoint.as_ref();
        ours.is_some_and(|it| it.relation(last) == Relation::Newer && it.vouches_for(last))
    };
    // The ticket stays, since it may be a tournament's entry or a seat in a rematch.
    for ticket in all_tickets(data).into_iter().filter(is_behind) {
        if let Some((mut file, mut ticket)) = TicketFile::claim(data, ticket.identity.public()) {
            ticket.clocks.times = MoveTimes { game: state.game, moves: times.clone() };
            // If this fails, the game is only asked for once more.
            let _ = file.save(&Ticket { checkpoint: Some(last.clone()), ..ticket });
        }
    }
    let completed = is_written.then(|| msg!("news-record-completed", path = &path));
    Ok(note.into_iter().chain(completed).collect())
}

/// Whether this machine has the end of a table's game.
pub fn has_final_record(data: &DataDir, state: &TableState) -> bool {
    record_path(data, state).is_some_and(|path| is_finished(&path))
}

fn record_path(data: &DataDir, state: &TableState) -> Option<PathBuf> {
    Some(data.records().join(record::with_text(state, String::new())?.name))
}

/// A table's records are named `START_GAME.blk`, with a number before the extension if need be.
fn game_in_name(path: &Path) -> Option<GameId> {
    let (_, id) = path.file_prefix()?.to_str()?.rsplit_once('_').filter(|it| it.1.len() == 16)?;
    u64::from_str_radix(id, 16).ok().map(GameId)
}

fn is_finished(path: &Path) -> bool {
    let mut head = Vec::new();
    File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_ok()
        && record::is_finished(&head)
}
