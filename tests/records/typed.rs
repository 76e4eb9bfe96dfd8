//! Files as people type and save them give the same game as the clean file.

use yosumi::unstable::{
    date::Time,
    game::blokus::Move,
    record::{NodeId, write_blk},
};

use crate::{
    samples::{main_line, opening, oracle_text, reading, record},
    support::{is_move_line, move_lines},
};

fn clean() -> String {
    oracle_text("classic-01").replace("Aki", "あき Ａ").replace("Place:", "Place: 第２会議室")
}

fn each_move(text: &str, change: impl Fn(&str) -> String) -> String {
    let lines =
        text.lines().map(|line| if is_move_line(line) { change(line) } else { line.into() });
    lines.map(|line| line + "\n").collect()
}

fn wide(text: &str) -> String {
    let widen = |c| if c == ' ' { '\u{3000}' } else { char::from_u32(c as u32 + 0xfee0).unwrap() };
    text.chars().map(widen).collect()
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn renumbered<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    (1..).zip(lines).map(|(ply, line)| format!("{ply:03}{}\n", &line[3..])).collect()
}

#[test]
fn spellings_and_encodings() {
    let text = clean();
    let marked = format!("\u{feff}{text}");
    let (header, moves) = text.split_at(text.find("001 ").unwrap());
    let reversed: String = header.lines().rev().map(|line| format!("{line}\n")).collect();
    let unpadded = |line: &str| {
        let number = |digits: &str| digits.parse::<u8>().unwrap();
        format!("{} {} {}", number(&line[..3]), number(&line[4..6]), &line[7..])
    };
    let variants: Vec<(&str, Vec<u8>)> = vec![
        ("mark", marked.clone().into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("UTF-16LE", utf_16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf_16(&marked, u16::to_be_bytes)),
        ("Shift_JIS", encoding_rs::SHIFT_JIS.encode(&text).0.into()),
        ("no final newline", text.trim_end().into()),
        ("blank lines", text.replace('\n', " \n\n\t\n").into()),
        ("spacing", each_move(&text, |it| format!("  {}", it.replace(' ', " \t "))).into()),
        ("wide", each_move(&text, wide).replace("Seat 02: ", "Ｓｅａｔ　０２：　").into()),
        (
            "capitals",
            each_move(&text, str::to_uppercase).replace("Seat 03: red", "SEAT 3: Red").into(),
        ),
        ("marks", each_move(&text, |it| format!(">{it}")).replace(">00", "＞ 00").into()),
        ("unpadded", each_move(&text, unpadded).replace("pass", "パス").into()),
        ("header reversed", format!("{reversed}{moves}").into()),
        (
            "circled",
            text.replace("Start", "①Start")
                .replace("Seat 01", "⑥ Seat 01")
                .replace("001 ", "⑦001 ")
                .into(),
        ),
        ("KIF's rule", format!("{header}手数----指手---------消費時間--\n{moves}").into()),
        ("a result that lies", format!("{text}Result: 1. Nobody\n").into()),
    ];
    for (name, bytes) in variants {
        let found = reading(bytes);
        assert!(found.record == record(&text) && found.warnings.is_empty(), "{name}");
    }
}

#[test]
fn japanese_keys_are_read_and_written_back() {
    let text = "開始日時：2026-12-25 19:07:12 +09:00\n終了日時：\n大会名：冬\n場所：\n参加人数：2\n\
        手番01：赤 あき\n手番02：青\nVariant: duo\n001 01 0505a0\n\n変化：1手\n001 01 1010a0\n";
    assert_eq!(write_blk(&record(text)), text);
    assert_eq!(write_blk(&record(text.replace("：2\n", "：２人\n").replace("1手", "１手"))), text);
}

#[test]
fn no_header_is_a_classic_game_and_a_title_is_a_comment() {
    let found = record("Final: board 1\n2026 12 cup\n# typed by Emi\n1 1 2020a0\n# good\n");
    assert_eq!(main_line(&found), ["001 01 2020a0"]);
    assert_eq!(
        &*found.tree().notes(NodeId::ROOT).comment,
        "Final: board 1\n2026 12 cup\ntyped by Emi"
    );
    assert_eq!(&*found.tree().notes(found.tree().main_end()).comment, "good");
    assert!(found.players().len() == 4 && found.players().iter().all(|it| it.name.is_empty()));
}

#[test]
fn unknown_keys_are_kept_and_any_orientation_is_taken() {
    let written = write_blk(&record("Place:\n審判：Ｅｍｉ  K.\nRound: 2\n001 01 0201b2\n"));
    assert!(written.ends_with("審判: Ｅｍｉ  K.\nRound: 2\n001 01 0201b2\n"), "{written}");
    assert_eq!(main_line(&record("001 01 0102b4")), ["001 01 0101b0"]);
}

#[test]
fn passes_may_be_left_out_or_repeated() {
    for name in ["classic-01", "classic-27", "three-01", "duo-01"] {
        let (text, header) = (oracle_text(name), opening(name, 0));
        let lines = move_lines(&text);
        let placements = || lines.iter().map(String::as_str).filter(|it| !it.ends_with("pass"));
        let seats = if name == "duo-01" { 2 } else { 4 };
        let mut padded = Vec::new();
        for line in &lines {
            while line[4..6] != format!("{:02}", padded.len() % seats + 1) {
                padded.push(format!("000 {:02} pass", padded.len() % seats + 1));
            }
            padded.push(line.clone());
        }
        let with_gaps = placements().map(|line| format!("{line}\n")).collect();
        for moves in
            [with_gaps, renumbered(placements()), renumbered(padded.iter().map(String::as_str))]
        {
            let found = reading(format!("{header}{moves}"));
            assert!(found.record == record(&text) && found.warnings.is_empty(), "{name}\n{moves}");
        }
    }
}

#[test]
fn a_variation_means_the_numbers_as_typed() {
    let lines = move_lines(&oracle_text("classic-01"));
    let typed = renumbered(lines.iter().map(String::as_str).filter(|it| !it.ends_with("pass")));
    let last = typed.lines().last().unwrap();
    let written = write_blk(&record(format!("{typed}Variation: {}\n{last}\n", &last[..3])));
    let truly = lines.iter().find(|line| line[3..] == last[3..]).unwrap();
    assert_ne!(truly, last);
    assert!(written.contains(&format!("Variation: {}\n{truly}\n", &truly[..3])), "{written}");
}

#[test]
fn an_overlooked_move_is_a_skip_or_a_stop() {
    let start = "Variant: duo\n001 01 0505a0\n002 02 1010a0\n003 01 pass\n004 02 1111b0\n";
    let third = |text: &str| {
        let found = reading(text);
        assert_eq!(found.warnings.iter().map(|it| it.line).collect::<Vec<_>>(), [4]);
        found.record.game().lines()[2].played
    };
    assert_eq!(third(&format!("{start}005 01 0606b0\n")), Move::Skip);
    assert_eq!(third(&format!("{start}005 02 0908c0\n")), Move::Pass);
    assert_eq!(third(&format!("{start}005 01 pass\n006 02 0908c0\n")), Move::Pass);

    let both = record(format!("{start}005 02 0908c0\nVariation: 005\n005 01 0606b0\n"));
    assert_eq!(main_line(&both)[4..], ["005 01 pass", "006 02 0908c0"]);
    assert_eq!(record(write_blk(&both)), both);
}

#[test]
fn times() {
    for (typed, written) in [
        ("2020/01/04(土) 13:21", "2020-01-04 13:21:00"),
        ("2020年1月4日 13時21分", "2020-01-04 13:21:00"),
        ("２０２０年１月４日（土）午後１時２１分５秒", "2020-01-04 13:21:05"),
        ("2020-01-04T13:21:05.250-03:30", "2020-01-04 13:21:05 -03:30"),
        ("2020-01-04T13:21:05Z", "2020-01-04 13:21:05 +00:00"),
        ("Sat, 4 Jan 2020 12:05 am +0900", "2020-01-04 00:05:00 +09:00"),
        ("January 4th, 2020", "2020-01-04"),
        ("2026-12-31 Thu 19:00", "2026-12-31 19:00:00"),
        ("Thurs. 31 Dec 2026, 7 pm", "2026-12-31 19:00:00"),
        ("Thursday the 31st of December 2026", "2026-12-31"),
        ("2026-12-31, Thursday, 19:00", "2026-12-31 19:00:00"),
        ("2026/12/30 [Weds] 19:00", "2026-12-30 19:00:00"),
        ("2026-12-31 19:00 (Thu)", "2026-12-31 19:00:00"),
        ("Thu Dec 31 19:00:05 UTC 2026", "2026-12-31 19:00:05 +00:00"),
        ("2026/12/27 日曜日 19:00", "2026-12-27 19:00:00"),
        ("2026年12月27日日曜日", "2026-12-27"),
        ("2026年11月23日（月・祝）13時", "2026-11-23 13:00:00"),
        ("25.12.2020", "2020-12-25"),
        ("2020-01-04", "2020-01-04"),
    ] {
        assert_eq!(Time::parse(typed).to_string(), written);
        assert_eq!(Time::parse(written), Time::parse(typed));
    }
    for kept in ["03/04/2020", "20/01/04", "2020-02-30", "2020-01-04 25:00", "After Lunch"] {
        let found = reading(format!("Place:\nStart: {kept}\n"));
        assert_eq!(found.record.header.start.to_string(), kept);
        assert_eq!(
            (found.warnings[0].line, found.warnings[0].cause.key()),
            (2, "record-time-kept")
        );
    }
}

#[test]
fn a_japanese_colour_needs_no_space_before_the_name() {
    let reading = yosumi::unstable::record::read("手番1：青Aki\n".as_bytes()).unwrap();
    assert_eq!(reading.record.players()[0].name.as_str(), "Aki");
}

#[test]
fn a_comment_under_a_variation_line_is_about_that_variation() {
    let with = |rest| record(format!("001 01 0101a0\nVariation: 001\n{rest}"));
    assert_eq!(
        with("* Or:\n001 01 0101b0\n* Bigger.\n"),
        with("001 01 0101b0\n* Or:\n* Bigger.\n")
    );
}

#[test]
fn unknown_keys_straight_above_a_known_one_are_no_title() {
    for title in ["Final: board 1\n", "Final at 13:21", "https://example.org/cup"] {
        let found = record(format!("{title}\nReferee: Emi\n棋戦：冬\nStart:\n"));
        assert_eq!(&*found.tree().notes(NodeId::ROOT).comment, title.trim());
        assert!(write_blk(&found).contains("\nReferee: Emi\n棋戦: 冬\n"));
    }
}

#[test]
fn a_terminal_s_colour_codes_are_left_out() {
    let text = opening("duo-01", 2).replace("blue Aki", "red Aki");
    let coloured: String = text.lines().map(|line| format!("\x1b[1;32m{line}\x1b[0m\n")).collect();
    assert_eq!(record(coloured), record(text));
}

#[test]
fn a_wrong_stand_in_is_kept_with_a_warning() {
    for (line, warning) in [
        ("Stand-in 02: 002 Emi", None),
        ("Stand-in 02: Emi", Some("record-stand-in-form")),
        ("Stand-in 02: 003 Emi", Some("record-stand-in-late")),
        ("Stand-in 03: 001 Emi", Some("record-no-such-seat")),
    ] {
        let found = reading(format!("Variant: duo\n{line}\n001 01 0505a0\n"));
        assert_eq!(found.warnings.first().map(|it| it.cause.key()), warning, "{line}");
        assert!(write_blk(&found.record).contains(line));
    }
}
