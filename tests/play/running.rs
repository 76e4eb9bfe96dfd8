//! Running a table: takebacks, pauses, exits, clocks, stand-ins and spectators.

use crate::{
    party::{Party, assert_fails, assert_has, end_together, lines_after},
    support::{Machine, move_lines},
};

#[test]
fn an_agreed_takeback_withdraws_the_moves_into_a_variation() {
    let mut party = Party::start("duo-01", &[]);
    party.players[0].send_all(&["0505a0", "takeback"]);
    party.players[1].send("1010a0");
    party.players[1].expect("prompt: takeback");
    party.players[1].send("yes");
    party.players.iter_mut().for_each(|player| drop(player.expect("takeback: 001")));
    let lines = party.game.lines.clone();
    let (record, finished) = party.finish();
    let (_, variation) = record.split_once("Variation: 001\n").unwrap();
    assert_eq!(move_lines(variation), ["001 01 0505a0", "002 02 1010a0"]);
    assert_eq!(move_lines(&finished[1].stdout)[2..], lines);
}

#[test]
fn a_declined_takeback_changes_nothing_and_nobody_undoes_anothers_move() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(3);
    party.players[0].send_all(&["takeback 2", "takeback"]);
    party.players[0].expect("refused: not-your-seat");
    party.players[1].expect("prompt: takeback");
    party.players[1].send("no");
    party.players[0].expect("turn: 003");
    let (record, finished) = party.finish();
    assert!(!record.contains("Variation"));
    assert_eq!(lines_after(&finished[0].stdout, "takeback: "), [""; 0]);
}

#[test]
fn a_paused_game_takes_no_move_until_it_is_resumed() {
    let mut party = Party::start("duo-01", &[]);
    let code = party.code(1);
    party.players[0].send_all(&["pause", &code, "resume"]);
    party.players[0].expect("refused: paused");
    party.players[1].expect_text("paused");
    party.finish();
}

#[test]
fn resigning_is_recorded_and_ends_a_game_of_two() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(4);
    party.players[1].send("resign");
    let (record, finished) = end_together(party.players, &party.machines);
    assert_has(&record, "Out 02: resigned 004\n");
    assert_has(&finished[0].stdout, "# 1. Aki");
}

#[test]
fn a_player_who_runs_out_of_time_is_out() {
    let mut party = Party::start("duo-01", &["--clock", "0.02+0"]);
    party.players.iter_mut().for_each(|player| drop(player.expect("prompt: rematch")));
    let (record, _) = end_together(party.players, &party.machines);
    assert_has(&record, "Out 01: time 001\n");
}

#[test]
fn only_the_host_removes_a_player() {
    let mut party = Party::start("three-01", &[]);
    party.players[1].send("remove 1");
    party.play_until(2);
    party.players[1].expect("refused: host-only");
    party.players[1].send(&party.game.lines[1][7..]);
    party.next_ply = 3;
    party.play_until(4);
    party.players[0].send("remove 3");
    assert_fails(&party.players.remove(2).wait(), 1, "The host removed you");
    party.players[0].send("resign");
    party.players[1].expect("record: ");
    assert_has(&party.machines[1].record(), "Out 03: forfeit 004\n");
}

#[test]
fn the_computer_stands_in_for_one_move_and_gives_the_seat_back() {
    let mut party = Party::start("duo-01", &[]);
    let code = party.code(1);
    party.players[0].expect("turn: 001");
    party.players[1].kill();
    party.players[0].expect("# Bo");
    party.players[0].send_all(&["give 2 bot 1", &code]);
    party.players[0].expect("turn: 003");
    party.players[1] = party.machines[1].join(&party.address, &[]);
    party.players[0].expect("# Bo");
    party.players[0].send_all(&["return 2", "a", "y"]);
    party.players[1].expect("joined as seat 02");
    party.players[1].expect("turn: 004 02");
    party.players[1].send("resign");
    let (record, _) = end_together(party.players, &party.machines);
    assert_eq!(move_lines(&record).len(), 3);
    assert_has(&record, "Stand-in 02: 001 Computer\n");
}

#[test]
fn a_newcomer_takes_the_seat_of_an_absent_player() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(5);
    party.players[1].kill();
    party.players[0].expect("# Bo");
    party.players[0].send("give 2");
    party.players[0].expect("turn: 005");
    party.machines[1] = Machine::new();
    party.players[1] = party.machines[1].join(&party.address, &["--name", "Eve"]);
    party.players[1].expect("joined as seat 02");
    assert_has(&party.finish().0, "Stand-in 02: 005 Eve\n");
}

#[test]
fn spectators_join_in_mid_game_and_get_the_moves_and_the_record() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(9);
    let machine = Machine::new();
    let mut spectator = machine.join(&party.address, &["--watch"]);
    spectator.close_input();
    spectator.expect(&party.game.lines[7]);
    let lines = party.game.lines.clone();
    let (record, _) = party.finish();
    let watched = spectator.wait();
    assert_eq!((watched.status, machine.record()), (Some(0), record));
    assert_eq!(move_lines(&watched.stdout), lines);
    assert!(!watched.stdout.contains("turn:") && !watched.stdout.contains("joined as"));
}

#[test]
fn a_hosting_player_who_leaves_goes_on_hosting_until_the_others_have_their_records() {
    let mut party = Party::start("three-01", &[]);
    party.players[0].send("resign");
    party.players[1].expect("turn: 002");
    party.players[0].close_input();
    party.players[1].send("resign");
    let (record, _) = end_together(party.players, &party.machines);
    assert_has(&record, "Out 01: resigned 001\n");

    let mut party = Party::start("duo-01", &[]);
    party.players[0].close_input();
    party.players[0].expect_error("Still hosting");
    let host =
        std::mem::replace(&mut party.players[0], party.machines[0].join(&party.address, &[]));
    party.finish();
    assert_eq!(host.wait().status, Some(1));
}

#[test]
fn closing_the_table_leaves_everyone_the_record_so_far() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(5);
    party.players[0].send("close");
    assert_fails(&party.players.remove(1).wait(), 1, "closed the table");
    assert_eq!(move_lines(&party.machines[1].record()), party.game.lines[..4]);
}

#[test]
fn a_file_of_moves_declines_a_takeback_and_loses_no_move_to_it() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(3);
    party.players[0].send("takeback");
    party.players[1].expect("prompt: takeback");
    let (_, finished) = party.finish();
    assert!(!finished[1].stdout.contains("refused: "), "{}", finished[1].stdout);
}

#[test]
fn hints_are_given_only_at_a_table_that_allows_them() {
    let mut strict = Party::start("duo-01", &[]);
    strict.players[0].send("hint");
    strict.players[0].expect("refused: no-hints");

    let mut lenient = Party::start("duo-01", &["--hints"]);
    lenient.players[1].send_all(&["info"]);
    lenient.players[0].send_all(&["hint", "yes"]);
    lenient.players[1].expect("001 01 ");
    lenient.players[1].expect_text("may ask for a \"hint\"");
}
