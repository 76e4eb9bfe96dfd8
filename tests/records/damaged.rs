//! Bad files: each error has its line and cause, and what came before it.

use yosumi::unstable::record::{
    MAX_FILE_BYTES, MAX_LINE_BYTES, MAX_MOVES, ReadError, Target, export, read,
};

use crate::{
    samples::{main_line, opening, oracle_text, record},
    support::is_move_line,
};

#[track_caller]
fn check(bytes: impl AsRef<[u8]>, line: usize, key: &str) -> ReadError {
    let error = read(bytes.as_ref()).map(|it| main_line(&it.record)).unwrap_err();
    assert_eq!((error.fault.line, error.fault.cause.key()), (line, key), "{}", error.fault.cause);
    error
}

#[test]
fn bad_headers() {
    check("", 1, "record-not-a-record");
    check("Dear Aki,\nsee you at 12.\n", 1, "record-not-a-record");
    check("Place: a\nPlace: b\n", 2, "record-key-twice");
    check("Place:\nVariant: nexos\n", 2, "record-option");
    check("Players: 2\n", 1, "record-player-count");
    check("Variant: duo\nSeat 03: red Cy\n", 2, "record-no-such-seat");
    check("Seat 00: red Cy\n", 1, "record-no-such-seat");
    check("Seat 01: bleu Aki\n", 1, "record-colour");
    check("Seat 01: red A\nSeat 02: 赤 B\n", 2, "record-colour-twice");
    check(format!("Seat 01: red {}\n", "あ".repeat(65)), 1, "record-name-too-long");
    check("Out 01: bored 003\n", 1, "record-out-form");
    check("Out 01: time 009\n001 01 0101a0\n", 1, "record-out-late");
    check("Variant: three\nOut 04: time 001\n", 2, "record-out-nobody");
    check(b"\xef\xbb\xbfPlace:\nSeat 01: red M\xfcller\n", 2, "file-encoding");
    check(b"(;GM[Blokus]CA[UTF-8]\nP1[M\xfcller])", 2, "file-encoding");
    check(b"P\0l\0a\0c\0e\0:\0\n\0", 1, "file-not-text");
    assert!(check("Blk-Version: 3\nnew syntax\n", 1, "record-newer-version").salvage.is_none());
    assert_eq!(main_line(&record("Blk-Version: 1\n001 01 0101a0")).len(), 1);
}

#[test]
fn bad_lines_leave_the_game_so_far() {
    let start = opening("classic-01", 5);
    let line = start.lines().count() + 1;
    for (bad, key) in [
        ("006 02 0807t6", "record-illegal"),
        ("006 02 0807z6", "record-bad-code"),
        ("006 02", "record-bad-code"),
        ("006 02 0807t6 nice", "record-move-extra"),
        ("006 03 pass", "record-wrong-seat"),
        ("006 05 pass", "record-no-such-seat"),
        ("010 02 pass", "record-wrong-ply"),
        ("4294967295 02 pass", "record-wrong-ply"),
        ("a fine move", "record-unknown-line"),
        ("Variation: 007", "record-variation-ply"),
        ("Variation: 003", "record-variation-empty"),
    ] {
        let error = check(format!("{start}{bad}\n"), line, key);
        assert_eq!(*error.salvage.unwrap(), record(&start), "{bad}");
    }
    let cause = check(format!("{start}006 02 0807t6\n"), line, "record-illegal").fault.cause;
    assert!(cause.to_string().contains("must touch its own colour at a corner"), "{cause}");
}

#[test]
fn no_placement_can_be_missing_or_doubled_unnoticed() {
    for name in ["classic-01", "duo-03"] {
        let text = oracle_text(name);
        let lines: Vec<_> = text.lines().collect();
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| is_move_line(line)) {
            let doubled = [&lines[..=index], &lines[index..]].concat().join("\n");
            check(doubled, index + 2, "record-wrong-ply");
            let missing = [&lines[..index], &lines[index + 1..]].concat().join("\n");
            assert_eq!(read(missing.as_bytes()).is_ok(), line.ends_with("pass"), "{line}");
        }
    }
}

#[test]
fn bad_sgf() {
    let duo = |rest: &str| format!("(;GM[Blokus Duo]\n;B[e10]\n{rest}");
    check("(;GM[Nexos];1[r12])", 1, "record-sgf-game");
    check("(;FF[4]SZ[19];B[dd])", 1, "record-sgf-game");
    check(duo(""), 2, "record-sgf-cut-short");
    for (rest, key) in [
        (";W[j5]C[never closed)", "record-sgf-open-value"),
        (";W[z5])", "record-sgf-square"),
        (";W[j5,j7])", "record-sgf-no-piece"),
        (";W[j5,j5])", "record-sgf-no-piece"),
        (";W[a1])", "record-illegal"),
        (";B[a1])", "record-illegal"),
        (";B[])", "record-wrong-seat"),
        (";W[j5]B[f9,g9])", "record-sgf-two-moves"),
        (";AW[e10])", "record-set-up-refused"),
        (")(;GM[Blokus])", "record-sgf-several-games"),
        (";oops)", "record-sgf-unexpected"),
    ] {
        assert_eq!(main_line(&check(duo(rest), 3, key).salvage.unwrap()), ["001 01 0505a0"]);
    }
    check("55u0\naau0 77z0\n", 2, "record-gpcc-code");
}

#[test]
fn input_past_the_limits_is_refused() {
    let passes = |count| (1..=count).map(|ply| format!("{ply} 1 pass\n")).collect::<String>();
    for (text, line, key) in [
        ("\n".repeat(MAX_FILE_BYTES + 1), 1, "record-too-large"),
        (format!("Place:\n*{}", "x".repeat(MAX_LINE_BYTES)), 2, "record-line-too-long"),
        (passes(MAX_MOVES + 1), MAX_MOVES + 1, "record-too-many-moves"),
    ] {
        assert!(check(text, line, key).salvage.is_none());
    }
}

#[test]
fn depth_takes_no_stack() {
    const DEPTH: usize = 20_000;
    let work = || {
        let turns = "(;YP[1:skip](;YP[2:skip]".repeat(DEPTH / 2);
        let deep = record(format!("(;GM[Blokus Duo]{turns};B[e10];W[j5]{}", ")".repeat(DEPTH + 1)));
        assert_eq!(deep.tree().move_count(), DEPTH + 2);
        for target in [Target::Blk, Target::Blksgf] {
            assert!(record(export(&deep, target).unwrap().text) == deep);
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}
