//! Samples of each stored format. Released ones must stay readable, and writers must not drift.

use std::{fs, path::PathBuf};

use yosumi::unstable::{
    editor::{Editor, Entry, Field, Go},
    game::blokus::{Corners, Rules, Scoring, Variant},
    record::{Record, Target, export},
};
use yosumi_protocol::{Colour, OutReason, Player, Seat};

use crate::samples::{play_at, record};

pub fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/golden/records", name].iter().collect()
}

/// Set `YOSUMI_BLESS` to write the sample of a new format. One that exists is never rewritten.
#[track_caller]
pub fn check(name: &str, text: &str) {
    // The samples are the first release's, and `.blksgf` names the release that wrote it.
    let text = &*text.replace(concat!("AP[yosumi:", env!("CARGO_PKG_VERSION")), "AP[yosumi:0.1.0");
    if std::env::var_os("YOSUMI_BLESS").is_some() && !path(name).exists() {
        fs::write(path(name), text).unwrap();
    }
    assert_eq!(text, fs::read_to_string(path(name)).unwrap(), "{name}");
}

/// A record with a little of everything.
pub fn study() -> Editor {
    let rules =
        Rules { variant: Variant::Duo, corners: Corners::Fixed, scoring: Scoring::Advanced };
    let mut editor = Editor::new(Record::new(rules));
    for (field, text) in [
        (Field::Start, "2026-12-25 19:07:12 +09:00"),
        (Field::Tournament, "Winter Open"),
        (Field::Round, "2"),
        (Field::Name(Player(0)), "あき"),
        (Field::Name(Player(1)), "Bo [2d]"),
    ] {
        editor.set_field(field, text).unwrap();
    }
    editor.set_colour(Seat(0), Colour::Red).unwrap();
    editor.set_comment("A study.\n\n  With [brackets] and a \\.");
    (0..3).for_each(|ply| play_at(&mut editor, ply, 300));
    editor.play(Entry::Skip).unwrap();
    editor.set_comment("Overlooked.");
    (4..6).for_each(|ply| play_at(&mut editor, ply, 200));
    editor.put_out(Player(0), OutReason::Resigned).unwrap();
    for (ply, index) in [(6, 1), (2, 150), (3, 150), (3, 160)] {
        play_at(&mut editor, ply, index);
    }
    editor.go(Go::Node(editor.tree().main_end()));
    editor
}

#[test]
fn the_study_is_written_and_read_as_ever() {
    let editor = study();
    for (name, target) in [("study.blk", Target::Blk), ("study-result.blksgf", Target::Blksgf)] {
        check(name, &export(editor.record(), target).unwrap().text);
        assert_eq!(record(fs::read(path(name)).unwrap()), *editor.record());
    }
    // The first release wrote no `RE` or `PL`.
    assert_eq!(record(fs::read(path("study.blksgf")).unwrap()), *editor.record());
    let picture = Target::Svg { node: editor.cursor(), numbered: true };
    // The first release did not mark the last move.
    let picture = export(editor.record(), picture).unwrap().text;
    let unmarked = picture.split_inclusive('\n').filter(|line| !line.contains("last-move"));
    check("study.svg", &String::from_iter(unmarked));
}
