//! The cores are pure, and dependencies point one way.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::files_in;

const CORES: [&str; 14] = [
    "client",
    "club",
    "editor",
    "game",
    "host",
    "i18n",
    "keys",
    "learn",
    "permissions",
    "present",
    "problems",
    "record",
    "review",
    "tournament",
];

/// A module is a folder or a single file.
fn source_of(module: &str) -> Vec<(PathBuf, String)> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/{module}.rs"));
    match fs::read_to_string(&file) {
        Ok(text) => vec![(file, text)],
        Err(_) => files_in(format!("src/{module}")),
    }
}

/// The places in a module whose code has one of these words.
fn mentions(module: &str, words: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    for (path, text) in source_of(module) {
        for (number, line) in (1..).zip(text.lines()) {
            let code = line.split("//").next().unwrap();
            let is_whole_word = |(at, _): (usize, &str)| {
                !code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
            };
            let has = |word: &&&str| code.match_indices(**word).any(is_whole_word);
            found.extend(
                words.iter().filter(has).map(|it| format!("{}:{number}: {it}", path.display())),
            );
        }
    }
    found
}

#[test]
fn the_cores_use_no_runtime_screen_file_clock_or_ambient_randomness() {
    let impure = [
        "tokio",
        "macroquad",
        "egui",
        "fs::",
        "File::",
        "thread::",
        "env::",
        "TcpStream",
        "Instant",
        "SystemTime",
        "now()",
        "thread_rng",
        "rand::random",
        "OsRng",
        "from_entropy",
        "println!",
        "eprintln!",
        "app::",
        "bot::",
        "roster::",
        "event_export::",
        "store::",
        "documents::",
        "ui::",
        "cli::",
        "crate::net",
    ];
    for word in ["tokio", "thread::", "now()", "rand::random", "store::"] {
        assert!(!mentions("app", &[word]).is_empty(), "the search finds {word} where it is");
    }
    for core in CORES {
        assert_eq!(mentions(core, &impure), [""; 0]);
    }
}

#[test]
fn the_host_and_the_client_never_import_each_other() {
    assert_eq!(mentions("host", &["client::"]), [""; 0]);
    assert_eq!(mentions("client", &["host::"]), [""; 0]);
}

/// Each module may use only those before it.
const LAYERS: [&str; 32] = [
    "sync",
    "time",
    "qr",
    "name",
    "date",
    "clock_log",
    "game",
    "problems",
    "i18n",
    "text",
    "colour",
    "keys",
    "permissions",
    "club",
    "record",
    "tournament",
    "review",
    "bot",
    "editor",
    "client",
    "learn",
    "present",
    "host",
    "net",
    "store",
    "documents",
    "event_export",
    "roster",
    "web",
    "app",
    "ui",
    "cli",
];

/// The top modules that a file names after `crate::`, alone or in a `use` tree.
fn modules_used(text: &str) -> Vec<&str> {
    let word =
        |text: &str| text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let mut used = Vec::new();
    for rest in text.split("crate::").skip(1) {
        used.push(&rest[..word(rest)]);
        let mut depth = 0;
        for (at, c) in rest.char_indices().take_while(|_| rest.starts_with('{')) {
            depth += i32::from(c == '{') - i32::from(c == '}');
            if depth == 0 {
                break;
            } else if depth == 1 && "{,".contains(c) {
                let item = rest[at + 1..].trim_start();
                used.push(&item[..word(item)]);
            }
        }
    }
    used
}

#[test]
fn dependencies_point_one_way() {
    assert!(modules_used("use crate::{a::{x, y}, b}; crate::c::f()").ends_with(&["a", "b", "c"]));
    for (index, layer) in LAYERS.iter().enumerate() {
        for (path, text) in source_of(layer) {
            let is_above = |module: &&str| LAYERS[index + 1..].contains(module);
            assert_eq!(modules_used(&text).into_iter().find(is_above), None, "{}", path.display());
        }
    }
}

#[test]
fn the_host_knows_no_game() {
    let games = ["blokus", "Blokus", "BLOKUS", "hexaflip", "HexaFlip", "HEXAFLIP"];
    assert_eq!(mentions("host", &games), [""; 0]);
}

#[test]
fn every_module_has_a_layer() {
    let root = include_str!("../../src/lib.rs");
    let modules = root.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    assert_eq!(modules.filter(|module| !LAYERS.contains(module)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_front_end_imports_another() {
    assert_eq!(mentions("ui/text", &["window::"]), [""; 0]);
    // The window has a widget called `text`, which only its own folder names.
    let of_text_mode = |place: &String| !place.contains("widgets");
    assert_eq!(mentions("ui/window", &["text::"]).into_iter().find(of_text_mode), None);
    assert_eq!(mentions("web", &["ui::"]), [""; 0]);
}
