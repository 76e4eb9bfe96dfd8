//! What scripts rely on: the CSV's columns, the JSON's keys, and the commands on the wire.

use std::fs;

use serde_json::Value;
use yosumi::unstable::{
    event_export::{export_standings, standings_csv, status_json},
    game::blokus::Variant::Duo,
    i18n::Lang,
    tournament::{Command, Ruling, Setup},
};
use yosumi_protocol::Label;

use crate::{
    harness::{Harness, name, setup},
    organising::CLOCK,
};

fn played() -> Harness {
    Harness::new(Setup { final_tables: 1, ..setup(Duo, 1) }, 2).played()
}

#[test]
fn the_csv_and_the_json_keep_their_columns_and_keys() {
    let event = played().event;
    let headings = r#""Rank","Name","Points","Wins","Opponents","Left","Round 1","Final","Note""#;
    assert!(standings_csv(&event, Lang::English).starts_with(&format!("\u{feff}{headings}\r\n")));
    let status = status_json(&event, Lang::English);
    for (pointer, keys) in [
        ("", "id event place format planned_rounds final_tables stage paused"),
        ("/entrants/0", "name joined unlisted withdrawn"),
        ("/rounds/0", "round final started byes"),
        ("/rounds/0/tables/0", "table players on_board"),
        ("/rounds/0/tables/0/result", "places squares_left no_shows record"),
        ("/standings/0", "rank name points wins opponents_points squares_left counted_games"),
        ("/standings/0", "final_table withdrawn tie_break tie_reason"),
    ] {
        let object: &Value = status.pointer(pointer).unwrap();
        assert!(keys.split(' ').all(|key| object.get(key).is_some()), "{keys} in {object}");
    }
}

#[test]
fn an_export_replaces_earlier_standings_and_no_other_file() {
    let (folder, event) = (tempfile::tempdir().unwrap(), played().event);
    let path = folder.path().join("list.csv");
    let export =
        |lang| export_standings(&event, lang, &path).map(|it| it.key()).map_err(|it| it.key());
    assert_eq!(export(Lang::Japanese), Ok("event-exported"));
    assert_eq!(export(Lang::English), Ok("event-export-replaced"));
    fs::write(&path, "Name\nAki\n").unwrap();
    assert_eq!(export(Lang::English), Err("event-export-in-the-way"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "Name\nAki\n");
}

#[test]
fn a_table_that_was_cut_short_does_not_look_as_if_it_were_playing() {
    let mut harness = Harness::new(setup(Duo, 1), 2);
    harness.obey(Command::Start);
    harness.obey(Command::Abandon);
    assert_eq!(harness.event.result_words(harness.standing("P0").rounds[0]).to_string(), "-");
}

#[test]
fn the_commands_keep_their_json_and_an_unknown_key_is_refused() {
    let (a, b) = (|| name("A"), || name("B"));
    let ruling = Ruling {
        bonuses: Vec::new(),
        round: Some(2),
        table: 7,
        places: vec![2, 1],
        left: vec![9, 4],
        no_shows: Some(vec![a()]),
        reason: Label::clean("Why"),
    };
    for (json, command) in [
        (r#"{"add":["A","B"]}"#, Command::Add(vec![a(), b()])),
        (r#"{"rename":["A","B"]}"#, Command::Rename(a(), b())),
        (r#"{"withdraw":"A"}"#, Command::Withdraw(a())),
        (r#"{"reinstate":"A"}"#, Command::Reinstate(a())),
        (r#"{"no-show":"A"}"#, Command::NoShow(a())),
        (r#"{"swap":"A"}"#, Command::Swap(a())),
        (r#""seat""#, Command::Seat),
        (r#"{"exchange":["A","B"]}"#, Command::Exchange(a(), b())),
        (r#""start""#, Command::Start),
        (r#"{"board":{"table":7,"on_board":true}}"#, Command::OnBoard { table: 7, on_board: true }),
        (
            r#"{"result":{"round":2,"table":7,"places":[2,1],"left":[9,4],"no_shows":["A"],"reason":"Why"}}"#,
            Command::Result(ruling),
        ),
        (r#"{"clock":{"initial_ms":90000,"increment_ms":500}}"#, Command::Clock(CLOCK)),
        (r#"{"clock":null}"#, Command::Clock(None)),
        (r#"{"add-time":["A",60]}"#, Command::AddTime(a(), 60)),
        (r#""pause""#, Command::Pause),
        (r#""resume""#, Command::Resume),
        (r#"{"rounds":3}"#, Command::Rounds(3)),
        (r#""finish""#, Command::Finish),
        (r#""finish-now""#, Command::Abandon),
    ] {
        assert_eq!(serde_json::to_string(&command).unwrap(), json);
        assert_eq!(serde_json::from_str::<Command>(json).unwrap(), command);
    }
    assert!(serde_json::from_str::<Command>(r#"{"result":{"table":7,"penalty":1}}"#).is_err());
}
