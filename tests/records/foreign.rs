//! What Pentobi and other programs save gives the right result.

use std::fs;

use yosumi::unstable::{
    game::blokus::{Move, Scoring},
    record::{Record, Target, export, read, write_blk},
};
use yosumi_protocol::{OutReason, Player, Seat};

use crate::{
    samples::{main_line, oracle_text, reading, record},
    soundness::check_record,
    support::OracleGame,
};

fn oracle_sgf(name: &str) -> String {
    fs::read_to_string(OracleGame::load(name).path.with_extension("blksgf")).unwrap()
}

fn with_result(sgf: &str, result: &str) -> String {
    sgf.replacen(']', &format!("]RE[{result}]"), 1)
}

fn sgf_of(record: &Record) -> String {
    export(record, Target::Blksgf).unwrap().text
}

fn warnings(text: impl AsRef<[u8]>) -> Vec<(usize, &'static str)> {
    reading(text).warnings.iter().map(|it| (it.line, it.cause.key())).collect()
}

const TWO_MOVES: &str = "(;GM[Blokus Duo]PB[Emi]PW[Jo];B[e10];W[j5])";

#[test]
fn a_foreign_file_has_the_bonuses_and_our_own_keeps_its_scoring() {
    assert_eq!(record(oracle_sgf("two-09")).result().unwrap(), "1. blue -30, 2. yellow -31");

    let basic = record(oracle_text("two-09"));
    assert_eq!(basic.result().unwrap(), "1. Bo -31, 2. Aki -45");
    let exported = export(&basic, Target::Blksgf).unwrap();
    assert!(exported.warnings[0].to_string().contains("differently: 1. Aki -30, 2. Bo -31."));
    assert!(exported.text.contains("RE[W+14]"));
    let again = reading(exported.text);
    assert!(again.record == basic && again.warnings.is_empty());
    assert_eq!(again.record.rules().scoring, Scoring::Basic);
}

#[test]
fn an_exit_that_pentobi_cannot_know_of_is_warned_about() {
    let game = "Out 01: resigned 003\nOut 03: time 003\nOut 04: time 003\n1 1 0102e0\n2 2 2001a0\n";
    let exported = export(&record(game), Target::Blksgf).unwrap();
    assert_eq!(exported.warnings[0].key(), "record-sgf-ranking");
    assert!(!exported.text.contains("RE["));
}

#[test]
fn an_exit_survives_in_both_directions() {
    for (typed, loser, reason, written) in [
        ("W+R", 0, OutReason::Resigned, "W+R"),
        ("B+Resign", 1, OutReason::Resigned, "B+R"),
        ("w + time", 0, OutReason::Time, "W+T"),
        ("B+T", 1, OutReason::Time, "B+T"),
        ("W+Forfeit", 0, OutReason::Forfeit, "W+F"),
        ("B+F", 1, OutReason::Forfeit, "B+F"),
    ] {
        let at_the_end = TWO_MOVES.replace(')', &format!(";RE[{typed}])"));
        let four_colours = "(;GM[Blokus Two-Player];1[a20];2[t20](;3[t1])(;3[t1,t2];4[a1]))";
        for sgf in [with_result(TWO_MOVES, typed), at_the_end, with_result(four_colours, typed)] {
            let found = reading(&sgf);
            let (out, end) = (found.record.outs()[0], found.record.final_position());
            assert_eq!((out.player, out.reason), (Player(loser), reason), "{sgf}");
            assert!(end.is_over() && end.standings()[usize::from(loser)].rank == 2);
            assert!(found.warnings.is_empty() && found.record.header.others.is_empty());
            let through_blk = record(write_blk(&found.record));
            assert!(sgf_of(&through_blk).contains(&format!("RE[{written}]")));
            assert_eq!(record(sgf_of(&through_blk)), found.record);
        }
    }
}

#[test]
fn a_typed_resignation_is_exported_and_another_program_may_change_it() {
    let typed = record("Variant: duo\nOut 01: resigned 003\n001 01 0505b0\n002 02 1010a0\n");
    let sgf = sgf_of(&typed);
    assert!(sgf.contains("RE[W+R]"));
    assert_eq!(record(sgf.replace("RE[W+R]", "")), typed);
    assert!(write_blk(&record(sgf.replace("W+R", "B+T"))).contains("Out 02: time 003\nResult"));
    assert_eq!(record(sgf.replace("W+R", "B+3")).outs(), []);
}

#[test]
fn any_other_result_is_kept_and_one_against_the_board_is_named() {
    let finished = oracle_sgf("duo-01");
    assert_eq!(record(with_result(&finished, "W+5")), record(&finished));
    for (game, result, is_named) in [
        (TWO_MOVES, "B+3", false),
        (TWO_MOVES, "Void", false),
        ("(;GM[Blokus];1[a20])", "W+R", false),
        (&finished, "W+", false),
        (&finished, "W+R", false),
        (&finished, "B+T", true),
        (&finished, "Draw", true),
    ] {
        let found = reading(with_result(game, result));
        assert_eq!(found.record.result(), record(game).result());
        assert_eq!(found.warnings.iter().any(|it| it.cause.key() == "record-sgf-result"), is_named);
        assert!(sgf_of(&record(write_blk(&found.record))).contains(&format!("RE[{result}]")));
    }
    let damaged = read(with_result(&TWO_MOVES.replace("j5", "a1"), "W+R").as_bytes());
    assert_eq!(damaged.unwrap_err().salvage.unwrap().result(), None);
}

#[test]
fn a_colour_that_is_passed_over_misses_its_turn() {
    let duo = "(;GM[Blokus Duo]\n;B[e10]\n;B[f11,f12]\n;W[j5])";
    let lines = ["001 01 0505a0", "002 02 pass", "003 01 0603b0", "004 02 1010a0"];
    assert_eq!(main_line(&record(duo)), lines);
    assert_eq!(warnings(duo), [(3, "record-turn-missed")]);
    assert_eq!(record(write_blk(&record(duo))), record(duo));

    let classic = record("(;GM[Blokus];4[a1];3[t1])");
    let skips = classic.game().lines().iter().filter(|it| it.played == Move::Skip).count();
    assert_eq!((skips, classic.final_position().turn()), (5, Some(Seat(3))));
    check_record(&classic);
}

#[test]
fn a_variation_may_start_out_of_turn() {
    let found = record("(;GM[Blokus Duo];B[e10](;W[j5];B[f11,f12])(;B[d9,d8]C[Twice]))");
    assert_eq!(main_line(&found).len(), 3);
    let variation = "Variation: 002\n002 02 pass\n003 01 0406b0\n* Twice\n";
    assert!(write_blk(&found).ends_with(variation), "{}", write_blk(&found));
    assert_eq!(record(sgf_of(&found)), found);
}

#[test]
fn pl_says_who_is_next() {
    for (nodes, turn, plies) in [
        ("PL[W]", 1, 1),
        ("PL[B]", 0, 0),
        ("PL[W];W[j5]", 0, 2),
        ("PL[W];B[e10]", 1, 1),
        (";B[e10];PL[B]", 0, 2),
        (";B[e10]PL[B]", 1, 1),
        (";B[e10](;W[j5])(;PL[B])", 0, 2),
        ("PL[4]", 0, 0),
    ] {
        let found = record(format!("(;GM[Blokus Duo]{nodes})"));
        let end = (found.final_position().turn(), main_line(&found).len());
        assert_eq!(end, (Some(Seat(turn)), plies), "{nodes}");
        assert_eq!(record(sgf_of(&found)), found, "{nodes}");
    }
    assert!(sgf_of(&record("(;GM[Blokus];PL[3])")).ends_with("PL[3]\n)\n"));
}

#[test]
fn text_after_the_tree_is_left_out_with_a_warning() {
    for after in [";B[f11,f12])", ")", "Sent from my phone", "(see above)", "\0\0\0"] {
        let text = format!("{}\n\n{after}\n", TWO_MOVES.replace("Emi", &"Emi".repeat(9)));
        assert_eq!(main_line(&record(&text)).len(), 2);
        assert_eq!(warnings(&text), [(3, "record-sgf-trailing")], "{after}");
    }
}

#[test]
fn the_encoding_is_named_or_found() {
    use encoding_rs::{EUC_JP, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    // The second byte of 表 in Shift_JIS is SGF's escape.
    for (encoding, first, second, comment) in [
        (SHIFT_JIS, "田中", "高橋", "表"),
        (EUC_JP, "たなか", "たかはし", "よい手"),
        (WINDOWS_1250, "Michał Wąsowski", "Żaneta", "błąd"),
        (WINDOWS_1251, "Пётр Орлов", "Мария", "хороший ход"),
        (WINDOWS_1252, "Jörg", "Hélène", "très bien"),
    ] {
        for charset in [String::new(), format!("CA[{}]", encoding.name())] {
            let sgf = format!("(;GM[Blokus Duo]PB[{first}]PW[{second}];B[e10]C[{comment}];W[j5])");
            let declared = sgf.replacen("];", &format!("]{charset};"), 1);
            let found = reading(encoding.encode(&declared).0);
            assert!(found.record == record(&sgf) && found.warnings.is_empty(), "{declared}");
        }
    }
    let outdated = "(;GM[Blokus Duo]CA[ISO-8859-1]PB[Jörg])";
    assert_eq!(warnings(outdated), [(1, "record-sgf-charset")]);
    assert_eq!(record(format!("\u{feff}{outdated}")).players()[0].name.as_str(), "Jörg");
}

#[test]
fn an_unknown_encoding_is_warned_about_where_it_matters() {
    let named = |name: &[u8]| [b"(;GM[Blokus Duo]CA[cp932]PB[", name, b"];B[e10])"].concat();
    assert_eq!(warnings(named(b"\x8eR\x93c")), [(1, "record-sgf-charset-unknown")]);
    assert_eq!(warnings(named(b"Aki")), []);
}

#[test]
fn a_log_may_have_a_label_before_each_code() {
    let plain = record("55b0 aaa0 0000 bbb0 67a0");
    for label in [
        "Player {}:",
        "Player {}: ",
        "P{}> ",
        "[cpu{}] ",
        "Team {} ",
        "プレイヤー{}：",
        "Dan{}: ",
        "19:00:07 Player {} = ",
    ] {
        let line = |(index, code): (usize, &str)| {
            format!("{}{code}\n", label.replace("{}", &(index % 2 + 1).to_string()))
        };
        let log: String = "55b0 aaa0 0000 bbb0 67a0".split(' ').enumerate().map(line).collect();
        assert_eq!(record(&log), plain, "{log}");
        let chatty = log.replace('\n', " (0.4 s)\nturn 3\nPlayer 1: 1 0 1\n---- Board ----\n");
        let whole = format!("Start: 19:00\nRound: 2\n{chatty}Result: Player 1 won\n");
        assert_eq!(main_line(&record(&whole)), main_line(&plain), "{whole}");
    }
    for (log, line) in [
        ("B:55z0\nW:aaa0\n", 1),
        ("Player 1:55u0\nPlayer 2:aau\nPlayer 1:77a0\n", 2),
        ("B:55a0\nW:aaa0\nB:66bo\n", 3),
        ("B:55a0 W:aaz0 B:66b0\n", 1),
        ("55a0\nW:aaa0\n", 2),
    ] {
        let fault = read(log.as_bytes()).unwrap_err().fault;
        assert_eq!((fault.line, fault.cause.key()), (line, "record-gpcc-code"), "{log}");
    }
    assert_eq!(record("P1:55u0 time 0000\nP2:aau0 time 0012\n"), record("55u0 aau0"));
    assert_eq!(main_line(&record("Cup of feb1\n001 01 0101a0\n")), ["001 01 0101a0"]);
}
