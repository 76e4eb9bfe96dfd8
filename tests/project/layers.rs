//! The cores are pure, and dependencies point one way.

use crate::files_in;

const CORES: [&str; 9] =
    ["client", "club", "editor", "game", "host", "i18n", "keys", "record", "tournament"];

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
        "now()",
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
const LAYERS: [&str; 16] = [
    "i18n",
    "keys",
    "game",
    "club",
    "record",
    "tournament",
    "bot",
    "editor",
    "client",
    "host",
    "net",
    "store",
    "documents",
    "web",
    "app",
    "ui",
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
        for (path, text) in files_in(format!("src/{layer}")) {
            let is_above = |module: &&str| *module == "cli" || LAYERS[index + 1..].contains(module);
            assert_eq!(modules_used(&text).into_iter().find(is_above), None, "{}", path.display());
        }
    }
}

#[test]
fn the_host_knows_no_game() {
    let games = ["blokus", "Blokus", "BLOKUS", "hexaflip", "HexaFlip", "HEXAFLIP"];
    assert_eq!(mentions("host", &games), [""; 0]);
}
