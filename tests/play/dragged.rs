//! Paths as terminals write them when a file is dragged onto a prompt.

use std::{fs, path::Path};

use yosumi::unstable::documents::{path_from, typed_words};

use crate::support::Machine;

/// Each form is that path at a prompt for one path, and as a word of a longer command.
fn assert_all_are(path: &str, forms: &[&str]) {
    for form in forms {
        assert_eq!(path_from(form), Path::new(path), "{form}");
        let words = typed_words(&format!("add\u{3000}--roster {form} Bo")).unwrap();
        assert_eq!(words, ["add", "--roster", path, "Bo"], "{form}");
    }
}

#[cfg(unix)]
#[test]
fn an_escaped_or_quoted_path_is_the_same_path() {
    assert_all_are(
        "/Users/aki/Aki's game (2) #1.blk",
        &[
            r"/Users/aki/Aki\'s\ game\ \(2\)\ \#1.blk",
            r"'/Users/aki/Aki'\''s game (2) #1.blk'",
            r#"'/Users/aki/Aki'"'"'s game (2) #1.blk'"#,
            r#""/Users/aki/Aki's game (2) #1.blk""#,
        ],
    );
    assert_all_are(
        "/棋譜/第１局\u{3000}秋.blk",
        &["'/棋譜/第１局\u{3000}秋.blk'", "/棋譜/第１局\\\u{3000}秋.blk"],
    );
    assert_eq!(typed_words(r"--csv=/a\ b.csv").unwrap(), ["--csv=/a b.csv"]);
    assert_eq!(path_from("file:///games/a%20b.blk"), Path::new("/games/a b.blk"));
    assert_eq!(path_from(r"~/a\ b.blk"), std::env::home_dir().unwrap().join("a b.blk"));
}

#[test]
fn a_windows_path_keeps_its_backslashes() {
    assert_all_are(r"C:\My games\(1).blk", &[r#""C:\My games\(1).blk""#, r"'C:\My games\(1).blk'"]);
    for path in [r"C:\Users\O'Brien\(1).blk", r"\\server\share\a.blk", r"out\"] {
        assert_all_are(path, &[path]);
    }
}

#[test]
fn what_was_typed_plainly_stays_as_it_is() {
    for path in ["my game.blk", "Aki's and Bo's.blk", "Boys' cup.blk", "round #1.blk", "a:b.blk"] {
        assert_eq!(path_from(path), Path::new(path));
    }
    assert_eq!(typed_words(r"add \(^o^)/ #1 ''").unwrap(), ["add", r"\(^o^)/", "#1", ""]);
    assert_eq!(typed_words("add \"Aki"), None);
}

#[test]
fn the_editor_saves_to_a_dragged_path() {
    let machine = Machine::new();
    let path = machine.data().join("first game.blk");
    let text = path.display().to_string();
    let dragged = if cfg!(unix) { text.replace(' ', r"\ ") } else { format!("\"{text}\"") };
    let mut editor = machine.start(&["edit"]);
    editor.send_all(&["0101a0", &format!("save {dragged} "), "quit"]);
    assert_eq!(editor.finish().status, Some(0));
    assert!(fs::read_to_string(path).unwrap().contains("001 01 0101a0"));
}
