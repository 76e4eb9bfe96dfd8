//! `.hexaflip` files, and the commands on them.

use std::fs;

use serde_json::{Value, json};
use yosumi::unstable::{
    game::Game,
    record::{AnyReading, HexaFlipRecord, read_any},
};

use crate::support::{Finished, Machine};

const WHOLE: &str = include_str!("../golden/hexaflip/whole.hexaflip");
const RESIGNED: &str = include_str!("../golden/hexaflip/resigned-ja.hexaflip");

#[track_caller]
fn read(text: impl AsRef<[u8]>) -> (HexaFlipRecord, Vec<&'static str>) {
    match read_any(text.as_ref(), true).unwrap() {
        AnyReading::HexaFlip(record, warnings) => {
            (*record, warnings.iter().map(|it| it.cause.key()).collect())
        }
        AnyReading::Blokus(_) => panic!("read as Blokus"),
    }
}

fn run_on(text: &str, name: &str, arguments: &[&str]) -> Finished {
    let machine = Machine::new();
    fs::write(machine.data().join(name), text).unwrap();
    let finished = machine.run(arguments);
    assert_eq!(fs::read_to_string(machine.data().join(name)).unwrap(), text);
    finished
}

#[test]
fn the_samples_are_read_and_written_as_ever() {
    for text in [WHOLE, RESIGNED] {
        let (record, warnings) = read(text);
        assert_eq!((record.write().as_str(), warnings.len()), (text, 0));
        assert!(record.game.is_over() && record.trophy.is_some());
    }
}

#[test]
fn what_people_type_is_the_same_game() {
    let clean = read(RESIGNED).0;
    let wide =
        |c| if ('!'..='~').contains(&c) { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    for typed in [
        format!("\u{feff}{}", RESIGNED.replace('\n', "\r\n\r\n")),
        RESIGNED.replace("001 01 01", ">1\t1  1").replace(',', " , "),
        RESIGNED.chars().map(wide).collect::<String>().replace('，', "、"),
        RESIGNED.replace("Variant: hexaflip\n", "").replace("Trophy: 7,2,10,4,4,1\n", "")
            + "TROPHY: heron",
    ] {
        let (record, warnings) = read(&typed);
        assert_eq!((&record.game, record.trophy, warnings), (&clean.game, clean.trophy, vec![]));
    }
    assert_eq!(read(encoding_rs::SHIFT_JIS.encode(RESIGNED).0).0, clean);
    let (studied, _) =
        read(format!("{RESIGNED}Variation: 2\n2 2 25 1,1,1,1,1,1\n3 1 2 9,9,9,9,9,9"));
    assert_eq!((studied.variations, studied.game), (1, clean.game));
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (good, bad, key) in [
        ("002 02 02", "002 02 01", "record-illegal"),
        ("002 02 02", "002 02 26", "hexaflip-record-move"),
        ("002 02 02 7,2,10,4,4,1", "002 02 02 7,2,11,4,4,1", "hexaflip-record-move"),
        ("002 02 02 7,2,10,4,4,1", "002 02 02 7,2,10,4,4", "hexaflip-record-move"),
        ("002 02 02 7,2,10,4,4,1", "002 02 pass", "hexaflip-record-move"),
        ("002 02", "003 02", "record-wrong-ply"),
        ("002 02", "002 01", "record-wrong-seat"),
        ("002 02", "002 03", "record-no-such-seat"),
        ("resigned 004", "resigned 009", "record-out-late"),
        ("Out 02", "Out 03", "record-no-such-seat"),
        ("参加人数：2", "参加人数：4", "hexaflip-record-players"),
        ("Game: ", "Blk-Version: 3\nGame: ", "record-newer-version"),
    ] {
        let line = RESIGNED[..RESIGNED.find(good).unwrap()].matches('\n').count() + 1;
        let fault = read_any(RESIGNED.replace(good, bad).as_bytes(), true).unwrap_err().fault;
        assert_eq!((fault.line, fault.cause.key()), (line, key), "{bad}");
    }
    let played_on = read_any(RESIGNED.replace("resigned 004", "time 003").as_bytes(), true);
    assert_eq!(played_on.unwrap_err().fault.cause.key(), "hexaflip-record-after-out");
    assert!(read_any(format!("{WHOLE}026 02 01 1,1,1,1,1,1").as_bytes(), true).is_err());
}

#[test]
fn a_trophy_that_cannot_be_is_left_out_with_a_warning() {
    for text in [
        WHOLE.replace("Trophy: 8,2,8,3,8,2", "Trophy: 8,8,8,8,8,8"),
        WHOLE.replace("Trophy: 8,2,8,3,8,2", "Trophy: a cup"),
        WHOLE[..WHOLE.find("025 01").unwrap()].to_owned(),
    ] {
        let (record, warnings) = read(text);
        assert_eq!((record.trophy, warnings), (None, vec!["hexaflip-record-trophy-left-out"]));
    }
}

#[test]
fn check_show_and_moves_take_a_record_whatever_its_name() {
    let checked = run_on(RESIGNED, "a.txt", &["check", "--json", "a.txt"]);
    let expected = json!({
        "file": "a.txt", "variant": "hexaflip", "finished": true, "plies": 3, "variations": 0,
        "players": ["あき", "Bo"], "squares_left": [11, 11], "scores": [1, 2], "ranks": [1, 2],
        "board_ranks": [1, 2], "clock": null, "hints": null, "levels": [null, null], "times": null,
        "times_left": null, "trophy": [7, 2, 10, 4, 4, 1], "warnings": [],
    });
    assert_eq!(serde_json::from_str::<Value>(&checked.stdout).unwrap(), expected);

    let shown = run_on(RESIGNED, "a.hexaflip", &["show", "a.hexaflip", "--ply", "2"]).stdout;
    assert!(
        shown.contains("|3 *Y* 3|4 [Y] 2|   3   |") && shown.contains("Next: 003 01"),
        "{shown}"
    );
    let numbered = run_on(RESIGNED, "a.hexaflip", &["show", "a.hexaflip", "--numbers"]).stdout;
    assert!(numbered.contains("|  #1   |  #2   |   3   |"), "{numbered}");
    let open = run_on(RESIGNED, "a.hexaflip", &["moves", "a.hexaflip", "--ply", "2"]).stdout;
    assert!(open.starts_with("03\n04\n") && open.lines().count() == 23, "{open}");
    let past = run_on(RESIGNED, "a.hexaflip", &["show", "a.hexaflip", "--ply", "4"]);
    assert!(past.status == Some(1) && past.stderr.contains("only 3 move lines"), "{past:?}");
    let blank = run_on("Seat 01: red Aki\n", "a.HEXAFLIP", &["check", "a.HEXAFLIP"]).stdout;
    assert!(blank.contains("hexaflip, unfinished at ply 0"), "{blank}");
}

#[test]
fn what_is_only_for_blokus_says_so() {
    for arguments in [
        &["convert", "a.hexaflip", "b.blk"][..],
        &["analyse", "a.hexaflip"],
        &["host", "--from", "a.hexaflip"],
    ] {
        let refused = run_on(WHOLE, "a.hexaflip", arguments);
        assert_eq!(refused.status, Some(1), "{refused:?}");
        assert!(refused.stderr.contains("This is a HexaFlip record"), "{refused:?}");
    }
}

#[test]
fn a_newer_record_is_refused_and_left_untouched() {
    let newer = format!("Blk-Version: 3\n{WHOLE}");
    for command in ["check", "show", "moves"] {
        let refused = run_on(&newer, "a.hexaflip", &[command, "a.hexaflip"]);
        assert!(refused.status == Some(1) && refused.stderr.contains("Upgrade"), "{refused:?}");
    }
}
