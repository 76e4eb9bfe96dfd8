//! A machine's real data folder, and the promise that nothing once in `records` is ever lost.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::PathBuf,
};

use tempfile::TempDir;
use yosumi::unstable::{
    documents::{Consent, Document},
    editor::Go,
    record::RecordFile,
};

use super::{Machine, World};

/// A fault that a test puts in on purpose, to show that the checks catch it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Planted {
    /// A host that stops writes its game over whatever is in the file.
    StaleOverwrite,
    /// So does a client, at each move.
    ErasedComment,
    /// A host keeps nothing for a player who missed the end.
    MissedEnd,
    /// A host is not told how much of a turn was the network's.
    ChargedDelay,
    /// A resumed host forgets the time that was used since the last move.
    RefundedThinking,
}

/// In memory where the system offers that, because the stores sync every write.
pub fn scratch_folder() -> TempDir {
    TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).unwrap()
}

/// Each move with the moves that lead to it, and each comment with its move. It reads the text
/// itself, and so shares no mistake with the code that merges.
fn contents_of(name: &str, text: &str) -> Vec<(u64, String)> {
    let hash = |before: u64, line: &str| {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((before, line))
    };
    let mut path = vec![hash(0, name.split('.').next().unwrap())];
    let mut contents = Vec::new();
    for line in text.lines() {
        if let Some(ply) = line.split(' ').next().and_then(|ply| ply.parse().ok()) {
            path.truncate(ply);
            path.push(hash(path[ply - 1], line));
        } else if !line.starts_with('*') {
            continue;
        }
        contents.push((path[path.len() - 1], line.to_owned()));
    }
    contents
}

impl Machine {
    /// Call this after every write. Nobody here ever deletes anything.
    pub(super) fn check_nothing_is_lost(&mut self) {
        let files = fs::read_dir(self.data.records()).into_iter().flatten().map(Result::unwrap);
        let now: BTreeMap<String, String> = files
            .map(|it| {
                (it.file_name().into_string().unwrap(), fs::read_to_string(it.path()).unwrap())
            })
            .collect();
        for (name, before) in &self.records {
            if now.get(name).is_some_and(|text| text.starts_with(before)) {
                continue;
            }
            let kept: HashSet<_> = now.iter().flat_map(|it| contents_of(it.0, it.1)).collect();
            if let Some(lost) = contents_of(name, before).iter().find(|it| !kept.contains(it)) {
                let what = if lost.1.starts_with('*') { "comment" } else { "move" };
                panic!("a record lost a {what}: {} of {name}", lost.1);
            }
        }
        self.records = now;
    }

    pub(super) fn overwrite(&self, file: &RecordFile) {
        fs::create_dir_all(self.data.records()).unwrap();
        fs::write(self.data.records().join(&file.name), &file.text).unwrap();
    }

    /// The file that has the latest game's own name.
    pub fn record_path(&self) -> PathBuf {
        let name = self.records.keys().rfind(|name| name.matches('.').count() == 1);
        self.data.records().join(name.expect("a game has begun"))
    }

    pub fn record(&self) -> String {
        fs::read_to_string(self.record_path()).unwrap()
    }

    /// The file of its only ticket.
    pub fn ticket_path(&self) -> PathBuf {
        let files = fs::read_dir(self.data.root().join("seats")).unwrap();
        let mut paths = files.map(|it| it.unwrap().path());
        paths.find(|path| path.extension().unwrap() == "ticket").unwrap()
    }
}

impl World {
    /// Opens a machine's record in the editor, adds a line to a move's comment, and saves it.
    pub fn comment(&mut self, machine: usize, ply: u32, text: &str) {
        let this = &mut self.machines[machine];
        let mut document = Document::open(&this.data, &this.record_path()).unwrap().0;
        document.editor.go(Go::Ply(ply));
        let comment = format!("{}\n{text}", document.editor.comment());
        document.editor.set_comment(&comment);
        document.save(Consent::NotAsked).unwrap();
        this.check_nothing_is_lost();
    }
}
