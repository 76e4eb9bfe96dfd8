//! The cores are pure, and dependencies point one way.

use crate::files_in;

const CORES: [&str; 8] =
    ["client", "club", "editor", "game", "host", "keys", "record", "tournament"];

/// The places in a module whose code has one of these words.
fn mentions(module: &str, words: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    for (path, text) in files_in(format!("src/{module}")) {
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
        "::now()",
        "thread_rng",
        "rand::random",
        "OsRng",
        "from_entropy",
        "println!",
        "eprintln!",
        "app::",
        "store::",
        "documents::",
        "ui::",
        "cli::",
        "crate::net",
    ];
    assert!(!mentions("app", &impure).is_empty(), "the search finds what it looks for");
    for core in CORES {
        assert_eq!(mentions(core, &impure), [""; 0]);
    }
}

#[test]
fn the_host_and_the_client_never_import_each_other() {
    assert_eq!(mentions("host", &["client::"]), [""; 0]);
    assert_eq!(mentions("client", &["host::"]), [""; 0]);
}

#[test]
fn the_host_knows_no_game() {
    assert_eq!(mentions("host", &["blokus", "Blokus", "BLOKUS"]), [""; 0]);
}
