//! Whole games, and what is recorded of them.

use crate::{
    party::{Party, assert_fails, assert_has, end_together, lines_after},
    support::{Machine, Process, move_lines},
};

/// Every process prints every move line once, and is asked for exactly its own moves.
fn check_whole_game(name: &str) -> String {
    let party = Party::start(name, &["--event", "Winter Open", "--place", "Room 2"]);
    let lines = party.game.lines.clone();
    let turns: Vec<(usize, String)> = (party.game.placements().into_iter())
        .map(|(ply, player, _)| (player, lines[ply - 1][..6].to_owned()))
        .collect();
    let (record, finished) = party.finish();
    for (player, finished) in finished.iter().enumerate() {
        let own = turns.iter().filter(|(by, _)| *by == player).map(|(_, turn)| turn.as_str());
        assert_eq!(lines_after(&finished.stdout, "turn: "), own.collect::<Vec<_>>());
        assert_eq!(move_lines(&finished.stdout), lines);
        assert_eq!(lines_after(&finished.stdout, "game: "), lines_after(&record, "Game: "));
        assert_eq!(lines_after(&finished.stdout, "refused: "), [""; 0]);
        assert_eq!(finished.stderr, "");
    }
    assert_has(&record, "\nTournament: Winter Open\nPlace: Room 2\n");
    record
}

#[test]
fn four_processes_play_classic_and_hold_the_same_record() {
    let record = check_whole_game("classic-01");
    let seats = "Seat 01: blue Aki\nSeat 02: yellow Bo\nSeat 03: red Cy\nSeat 04: green Dee\n";
    assert_has(&record, &format!("Players: 4\n{seats}"));
}

#[test]
fn two_players_have_two_colours_each() {
    assert_has(&check_whole_game("two-01"), "Seat 03: red Aki\nSeat 04: green Bo\n");
}

#[test]
fn three_players_share_the_fourth_colour() {
    assert_has(&check_whole_game("three-01"), "Players: 3\n");
}

#[test]
fn duo_is_played_on_the_small_board() {
    assert_has(&check_whole_game("duo-01"), "Variant: duo\n");
}

#[test]
fn the_result_shows_the_parts_of_a_score() {
    let (_, finished) = Party::start("classic-27", &["--scoring", "advanced"]).finish();
    assert_has(&finished[1].stdout, "0 squares left, +15 for placing all");
}

#[test]
fn a_japanese_host_writes_japanese_keys_and_the_same_script_lines() {
    let party = Party::start("duo-02", &["--lang", "ja"]);
    let lines = party.game.lines.clone();
    let (record, finished) = party.finish();
    assert_has(&record, "手番01：青 Aki");
    assert_eq!(move_lines(&finished[0].stdout), lines);
    assert_has(&finished[0].stdout, "\nturn: 001 01\n");
}

#[test]
fn a_rematch_rotates_the_seats_and_keeps_the_colours() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(usize::MAX);
    for player in &mut party.players {
        player.expect("record: ");
        player.expect("prompt: rematch");
        player.send("yes");
    }
    party.players.reverse();
    for (index, player) in party.players.iter_mut().enumerate() {
        player.expect(&format!("joined as seat 0{}", index + 1));
        player.expect("game: ");
    }
    party.next_ply = 1;
    party.play_until(usize::MAX);
    party.players[0].expect("prompt: rematch");
    party.players[0].send("no");
    let [bo, aki] = party.players.try_into().ok().unwrap();
    let (bo, aki) = (bo.wait(), aki.wait());
    assert_eq!((bo.status, aki.status), (Some(0), Some(0)));
    assert_has(&aki.stdout, "Bo declined the rematch");
    let paths = lines_after(&aki.stdout, "record: ");
    assert_eq!((paths.len(), party.machines[0].records().len()), (2, 2));
    assert_has(
        &std::fs::read_to_string(paths[1]).unwrap(),
        "Seat 01: yellow Bo\nSeat 02: blue Aki\n",
    );
}

#[test]
fn a_host_without_a_seat_serves_computer_players_and_exits() {
    let machines = [Machine::new(), Machine::new()];
    let flags = ["--ui", "none", "--variant", "duo", "--games", "1", "--bots", "1", "--bot", "1"];
    let (host, address) = machines[0].host(&flags);
    let bot = machines[1].join(&address, &["--ui", "none", "--bot", "1", "--name", "Robo"]);
    let (record, finished) = end_together(vec![host, bot], &machines);
    assert_has(&record, "Seat 01: blue Robo\n");
    assert_eq!(finished[0].stdout.lines().count(), 3, "{finished:#?}");
    assert_eq!(finished[1].stdout.lines().count(), 1, "{finished:#?}");
}

#[test]
fn a_gtp_engine_plays_a_seat_and_one_that_cannot_start_takes_none() {
    let machines = [Machine::new(), Machine::new()];
    let flags = ["--ui", "none", "--variant", "duo", "--games", "1", "--bots", "1", "--bot", "1"];
    let (host, address) = machines[0].host(&flags);
    assert_fails(&machines[1].run(&["join", &address, "--engine", "./absent"]), 1, "./absent");
    let data = machines[1].data().to_str().unwrap();
    let engine = [env!("CARGO_BIN_EXE_yosumi"), "gtp", "--level", "1", "--data", data];
    let guest = machines[1].join(&address, &["--engine", &shlex::try_join(engine).unwrap()]);
    let (record, finished) = end_together(vec![host, guest], &machines);
    assert!(!record.contains("Out 01"), "{record}");
    assert_eq!(lines_after(&finished[1].stdout, "turn: "), [""; 0]);
}

#[test]
fn a_seed_repeats_a_game_of_computer_players() {
    let play = |seed: &str| {
        let machine = Machine::new();
        let flags = ["host", "--ui", "none", "--variant", "duo", "--games", "1", "--bots", "2"];
        let finished = machine.run(&[&flags[..], &["--bot", "1", "--seed", seed]].concat());
        assert_eq!(finished.status, Some(0), "{finished:#?}");
        move_lines(&machine.record())
    };
    let first = play("7");
    assert_eq!(play("7"), first);
    assert_ne!(play("8"), first);
}

#[test]
fn friends_sit_together_at_a_named_table() {
    let machine = Machine::new();
    let (_host, address) = machine.host(&["--ui", "none", "--variant", "duo"]);
    let machines: [Machine; 4] = std::array::from_fn(|_| Machine::new());
    let sit = |(machine, table): (&Machine, &str)| {
        let mut player = machine.join(&address, &["--table", table]);
        player.expect("joined as seat ");
        player
    };
    let mut players: Vec<Process> =
        machines.iter().zip(["east", "west", "west", "east"]).map(sit).collect();
    let games: Vec<String> = players.iter_mut().map(|player| player.expect("game: ")).collect();
    assert_eq!((&games[0], &games[1]), (&games[3], &games[2]));
    assert_ne!(games[0], games[1]);
}

#[test]
fn computers_play_trigon_to_the_end_from_a_set_up() {
    let machine = Machine::new();
    let start = "Variant: trigon-three\n1 2 +1810t00\n2 3 turn\n";
    std::fs::write(machine.data().join("handicap.blk"), start).unwrap();
    let flags =
        ["--ui", "none", "--from", "handicap.blk", "--games", "1", "--bots", "3", "--bot", "1"];
    let (host, _) = machine.host(&flags);
    let (record, _) = end_together(vec![host], &[machine]);
    assert_has(&record, "Blk-Version: 2\n");
    assert_has(&record, "\nResult: 1. ");
    assert_has(&record, "\n001 02 +1810t00\n002 03 turn\n003 03 ");
}
