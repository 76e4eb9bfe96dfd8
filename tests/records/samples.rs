//! Records to test with.

use std::{fs, path::PathBuf};

use yosumi::unstable::{
    editor::{Editor, Entry, Go},
    game::blokus::{Code, Position},
    record::{Reading, Record, read},
};

use crate::support::OracleGame;

pub fn oracle_text(name: &str) -> String {
    fs::read_to_string(OracleGame::load(name).path).unwrap()
}

/// Every oracle game's `.blk` file.
pub fn oracle_paths() -> Vec<PathBuf> {
    let folder = OracleGame::load("duo-01").path.with_file_name("");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "blk"));
    paths.sort();
    assert_eq!(paths.len(), 34);
    paths
}

#[track_caller]
pub fn reading(bytes: impl AsRef<[u8]>) -> Reading {
    read(bytes.as_ref()).unwrap_or_else(|it| panic!("line {}: {}", it.fault.line, it.fault.cause))
}

#[track_caller]
pub fn record(bytes: impl AsRef<[u8]>) -> Record {
    reading(bytes).record
}

/// An oracle game's header and first move lines.
pub fn opening(name: &str, plies: usize) -> String {
    let text = oracle_text(name);
    let header = text.lines().take_while(|line| !line.starts_with("001"));
    let lines = text.lines().take(header.count() + plies);
    lines.map(|line| format!("{line}\n")).collect()
}

pub fn editor_of(name: &str, plies: usize) -> Editor {
    Editor::new(record(opening(name, plies)))
}

pub fn place(code: &str) -> Entry {
    Entry::Place(code.parse().unwrap())
}

/// One of the legal placements, counting round and round.
pub fn nth_code(position: &Position, index: usize) -> Option<Code> {
    let mut placements = position.placements(position.turn()?);
    placements.sort();
    Some(placements.get(index % placements.len().max(1))?.code())
}

/// Goes to a ply of the present line and plays one of the legal placements.
pub fn play_at(editor: &mut Editor, ply: u32, index: usize) {
    editor.go(Go::Ply(ply));
    editor.play(Entry::Place(nth_code(&editor.position(), index).unwrap())).unwrap();
}

pub fn main_line(record: &Record) -> Vec<String> {
    let tree = record.tree();
    let lines = tree.path(tree.main_end()).into_iter().filter_map(|node| tree.line(node));
    lines.map(|line| line.to_string()).collect()
}
