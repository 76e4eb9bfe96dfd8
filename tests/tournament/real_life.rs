//! The organiser's commands, given to a running host.

use std::{
    fs,
    sync::{Arc, mpsc},
};

use futures_util::{SinkExt, StreamExt};
use tokio_util::codec::Framed;
use yosumi::unstable::{
    app::{Context, EventPlan, HostPlan, Opening, Server},
    game::blokus::Variant,
    host::EventSnapshot,
    i18n::Lang,
    keys::Statement,
    net,
    store::{DataDir, Settings, host_identity},
    tournament::Command,
};
use yosumi_protocol::{FrameCodec, Language, Message, Notice, Request};

use crate::{
    harness::{name, setup},
    organising::CLOCK,
    support::{Machine, PATIENCE, move_lines},
    venue::{Venue, list},
};

#[test]
fn an_afternoon_with_a_roster_a_real_board_a_no_show_and_a_late_entry() {
    let machine = Machine::new();
    fs::write(machine.data().join("list.csv"), "Name\nAki\n=1+1\n<script>\n../x\n").unwrap();
    let mut venue = Venue::open_on(machine, "--ui none --variant duo --rounds 3 --roster list.csv");
    let _aki = venue.computer("ＡＫＩ");
    venue.host.expect("# Aki checked in");

    let seated = venue.machine.run(&["tournament", "seat"]);
    assert!(seated.status == Some(0) && seated.stdout.contains("<script>"), "{seated:?}");
    assert!(seated.stderr.contains("never joined") && !seated.stderr.contains("Aki"), "{seated:?}");
    let (_, table) = venue.table_of("Aki");
    let rival = list(&table["players"]).iter().find(|it| *it != "Aki").unwrap().as_str().unwrap();
    if rival != "../x" {
        venue.order(&format!("exchange '{rival}' ../x"));
    }
    assert_eq!(venue.table_of("Aki").0, venue.table_of("../x").0);
    let (board, table) = venue.table_of("=1+1");
    venue.order(&format!("board {board}"));
    venue.order("start");
    venue.order("no-show ../x");
    venue.host.expect_text("1. Aki, 2. ../x (no-show)");
    assert_eq!(["Aki", "../x"].map(|name| venue.standing(name)["points"].clone()), [6.0, 0.0]);

    let refusal = venue.machine.run(&["tournament", "start"]);
    assert_eq!(refusal.status, Some(1));
    assert!(refusal.stderr.contains(&format!("at these tables: {board}.")), "{refusal:?}");
    venue.order(&format!("result {board} --left 12,7"));
    let [first, second] = [0, 1].map(|seat| table["players"][seat].as_str().unwrap());
    assert_eq!([first, second].map(|name| venue.standing(name)["points"].clone()), [0.0, 6.0]);
    venue.order(&format!("result {board} --places 1,1 --reason 'Counted again'"));
    assert_eq!(venue.standing(first)["points"], 3.0);
    // Aki may have made the first move before the walkover, and no move is ever dropped.
    let moves = venue.machine.records().into_iter().map(|it| fs::read_to_string(it).unwrap());
    assert!(moves.flat_map(|it| move_lines(&it)).count() <= 1, "no computer played for anyone");

    for name in ["=1+1", "'<script>'", "../x"] {
        venue.order(&format!("withdraw {name}"));
    }
    let _late = venue.computer("Late");
    venue.host.expect("# Late joined");
    venue.crash_and_restart();
    venue.order("start");
    venue.host.expect("# Round 2, table 1: ");
    venue.order("finish --now");
    let log = venue.order("log");
    for words in ["real board", "Reason: Counted again", "=1+1 withdrew", "The event is over"] {
        assert!(log.contains(words), "{log}");
    }
    venue.order("export --csv site/out.csv --html site");
    assert!(venue.machine.data().join("site/index.html").exists());
    let csv = fs::read_to_string(venue.machine.data().join("site/out.csv")).unwrap();
    assert!(csv.starts_with('\u{feff}') && csv.contains("\"'=1+1\",3,"), "{csv}");
}

#[test]
fn a_swapped_laptop_carries_on_the_game() {
    let mut venue = Venue::open("--ui none --variant duo --rounds 1 --players 2");
    let (mut old, _rival) = (venue.join("Aki", &[]), venue.computer("Bo"));
    old.process.expect("turn: ");
    let impostor = venue.computer("aki").process.wait();
    assert_eq!(impostor.status, Some(1), "{impostor:?}");
    venue.order("swap Aki");
    let mut new = venue.computer("Aki");
    new.process.expect("record: ");
    assert!(!venue.host.expect("# Round 1, table 1: ").contains("no-show"));
    assert!(!new.machine.record().contains("Stand-in"));
}

#[test]
fn a_player_who_never_comes_is_a_no_show_after_the_grace() {
    let mut venue = Venue::open("--ui none --variant duo --grace 1");
    let _aki = venue.computer("Aki");
    venue.host.expect("# Aki joined");
    venue.order("add Ghost");
    venue.order("start");
    assert!(venue.host.expect("# Round 1, table 1: ").contains("Ghost (no-show)"));
}

#[cfg(unix)]
#[test]
fn a_laptop_that_is_closed_in_mid_game_gets_a_stand_in() {
    let mut venue = Venue::open("--ui none --variant duo --grace 1 --players 2");
    let (mut sleeper, _rival) = (venue.join("Aki", &[]), venue.computer("Bo"));
    sleeper.process.expect("turn: ");
    let stop = format!("kill -STOP {}", sleeper.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &stop]).status().unwrap().success());
    assert!(venue.host.expect("# Round 1, table 1: ").contains("Aki (no-show)"));
    assert!(venue.order("status").contains("Not connected: Aki"));
}

#[test]
fn a_pause_holds_the_room_even_through_a_crash() {
    let mut venue = Venue::open("--ui none --variant duo");
    venue.order("add Aki Bo");
    venue.order("start");
    venue.order("pause");
    venue.crash_and_restart();
    let _guests = ["Aki", "Bo"].map(|name| venue.computer(name));
    (0..2).for_each(|_| drop(venue.host.expect_text("checked in")));
    assert_eq!(venue.status()["paused"], true);
    // A paused game never ends, so this is still in time.
    venue.order("no-show Bo");
    venue.order("reinstate Bo");
    venue.order("resume");
    assert!(!venue.host.expect("# Round 1, table 1: ").contains("no-show"));
    let log = venue.order("log");
    assert!(log.find("was resumed") < log.find("table 1"), "{log}");
}

#[test]
fn added_time_reaches_the_player_s_clock() {
    let machine = Machine::new();
    let context = Context {
        data: DataDir::new(Some(machine.data().into())).unwrap(),
        lang: Lang::English,
        settings: Settings::default(),
        bind: Some([127, 0, 0, 1].into()),
        port: Some(0),
        db: None,
        club: None,
        web: Default::default(),
    };
    let event = EventPlan::New(setup(Variant::Duo, 1), vec![name("Aki"), name("Bo")]);
    let (wake, woken) = mpsc::channel();
    let wake = Arc::new(move || _ = wake.send(()));
    let server = Server::start(&context, HostPlan::new(Opening::Event(event)), wake).unwrap();
    let clocks = |snapshot: Arc<EventSnapshot>| {
        let players = &snapshot.tables.values().next()?.state.players;
        Some((players[1].name.clone(), players[1].time_left_ms))
    };
    let second_player_with = |least: u32| loop {
        match server.snapshot().and_then(clocks).filter(|(_, left)| *left >= least) {
            Some(found) => break found,
            None => woken.recv_timeout(PATIENCE).unwrap(),
        }
    };
    server.organise(Command::Clock(CLOCK)).unwrap();
    server.organise(Command::Start).unwrap();
    let (second, left) = second_player_with(0);
    assert_eq!(left, 90_000);
    let added = machine.run(&["tournament", "add-time", &second, "45"]);
    assert_eq!(added.stdout, format!("{second} was given 45 s more.\n"));
    assert_eq!(second_player_with(90_001).1, 135_000);
}

#[tokio::test]
async fn a_command_that_the_host_s_own_key_did_not_sign_is_refused() {
    let venue = Venue::open("--ui none");
    let (secured, _) = net::connect(&venue.address.parse().unwrap()).await.unwrap();
    let machine = Machine::new();
    let player = DataDir::new(Some(machine.data().into())).unwrap();
    let proof = host_identity(&player, [1; 32]).unwrap().sign(Statement::Joining(secured.channel));
    let json = serde_json::to_string(&Command::Pause).unwrap();
    let mut frames = Framed::new(secured.stream, FrameCodec);
    frames.send(Request::Organise((json, Language::ENGLISH, proof)).to_frame()).await.unwrap();
    let answer = Notice::from_frame(&frames.next().await.unwrap().unwrap());
    assert!(matches!(answer, Ok(Some(Notice::Organised(Err(_))))), "{answer:?}");
    assert_eq!(venue.status()["paused"], false);
}

#[test]
fn the_organiser_can_type_into_the_running_host() {
    let mut venue = Venue::open("--ui text --variant duo");
    venue.host.send_all(&["add \"O'Brien\"　秋", "withdraw Nobody", "frobnicate", "seat"]);
    venue.host.expect_error("Nobody is entered as");
    venue.host.expect_text("frobnicate");
    venue.host.expect("Round 1");
    assert!(venue.host.expect("  1  ").contains("O'Brien"));
    venue.host.send_all(&["help", "quit"]);
    venue.host.expect_text("add-time");
    venue.host.expect_error("--resume");
    assert_eq!(venue.host.wait().status, Some(0));
}

#[test]
fn a_result_entered_over_a_live_game_is_undone_even_with_the_host_down() {
    let mut venue = Venue::open("--ui none --variant duo --rounds 1");
    let (mut aki, _rival) = (venue.join("Aki", &[]), venue.computer("Bo"));
    (0..2).for_each(|_| drop(venue.host.expect_text(" joined")));
    venue.order("seat");
    if venue.table_of("Aki").1["players"][0] == "Aki" {
        venue.order("exchange Aki Bo");
    }
    venue.order("start");
    aki.process.expect("turn: ");
    let slip = venue.machine.run(&["tournament", "correct", "1", "--places", "1,2"]);
    assert!(slip.stderr.contains("\"undo\" reopens it"), "{slip:?}");
    venue.host.kill();
    assert!(venue.order("undo").starts_with("Taken back: Round 1, table 1, entered by"));
    let refused = venue.machine.run(&["tournament", "undo"]);
    assert!(refused.status == Some(1) && refused.stderr.contains("has moves"), "{refused:?}");
    venue.crash_and_restart();
    aki.process.kill();
    let _aki = aki.machine.join(&venue.address, &["--name", "Aki", "--bot", "1", "--ui", "none"]);
    venue.host.expect("# Round 1, table 1: ");
    assert_eq!(venue.machine.records().len(), 1, "the same game went on");
    assert!(venue.order("log --json").contains("\"undone\":true"));
}

#[test]
fn a_guard_given_on_resuming_applies_and_lasts() {
    for guard in ["--password sesame", "--internet"] {
        let mut venue = Venue::open("--ui none");
        venue.order("add Aki");
        for flags in [guard, ""] {
            venue.host.kill();
            venue = Venue::open_on(venue.machine, &format!("--ui none --resume {flags}"));
            let stranger = venue.computer("Aki");
            assert_eq!(stranger.process.wait().status, Some(1), "{guard}, then {flags:?}");
            assert_eq!(venue.status()["entrants"][0]["joined"], false);
        }
        if guard.contains("sesame") {
            let _aki = venue.join("Aki", &["--password", "sesame"]);
            venue.host.expect_text("Aki checked in");
        }
    }
}
