//! A person at a terminal, which util-linux's `script` provides.

use crate::{
    joining::host_with_changed_key,
    party::assert_has,
    support::{Machine, move_lines},
};

#[test]
fn two_people_play_on_one_machine_from_the_menu() {
    let machine = Machine::new();
    let mut person = machine.at_terminal(&[]);
    person.converse(&[
        ("Type a number", "1"),
        ("Play on this machine", "3"),
        ("Classic", "4"),
        ("Duo", "2"),
        ("First piece", "7"),
        ("Computer players   0", ""),
        ("name of player 2", "Bo"),
        ("Your turn", "u"),
        ("No such placement", "t"),
        ("Fit 1 of 2", "2"),
        ("Fit 2 of 2", "y"),
        ("Your turn, Bo (yellow)", "resign"),
        ("Resign for Bo?", "y"),
        ("Play again?", "review"),
        ("Accuracy", ""),
        ("0202t", "quit"),
        ("Play again?", "n"),
        ("Review the last game", "quit"),
    ]);
    assert_eq!(person.wait().status, Some(0));
    assert_eq!(move_lines(&machine.record()).len(), 1);
}

#[test]
fn the_code_for_phones_stays_in_view_until_enter() {
    let machine = Machine::new();
    let mut person = machine.at_terminal(&["host", "--port", "0"]);
    person.converse(&[("qr (the code for phones)", "qr"), ("▀", "")]);
    person.expect_text("# http://127.0.0.1:");
    person.expect_text("qr (the code for phones)");
}

#[test]
fn trigon_is_chosen_from_the_menu_and_played_with_the_picker() {
    let machine = Machine::new();
    let mut person = machine.at_terminal(&[]);
    person.converse(&[
        ("Type a number", "1"),
        ("Play on this machine", "3"),
        ("Classic", "4"),
        ("Trigon for three", "trigon for two"),
        ("Scoring", "computer"),
        ("Computer players   0", ""),
        ("name of player 2", "Bo"),
        ("Your turn", "help"),
        ("?1804t08      only", "rules"),
        ("22 pieces", "b 18 4"),
        ("Fit 1 of 3", "2"),
        ("Fit 2 of 3", "y"),
        ("Your turn, Bo (yellow)", "resign"),
        ("Resign for Bo?", "y"),
        ("218 triangles left", "quit"),
    ]);
    assert_eq!(person.wait().status, Some(0));
    assert!(machine.record().contains("trigon-two"));
}

#[test]
fn anothers_move_leaves_the_half_typed_line_in_place() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--variant", "duo"]);
    aki.expect("joined as seat 01");
    let mut bo = guest.at_terminal(&["join", &address]);
    bo.expect_text("Waiting for");
    bo.send_bytes(b"1010");
    aki.send("0505a0");
    bo.converse(&[("Your turn", "a0")]);
    aki.expect("002 02 1010a0");
}

#[test]
fn the_password_is_asked_again_and_never_shown() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (_host, address) = host.host(&["--password", "sesame"]);
    let mut person = guest.at_terminal(&["join", &address]);
    person.expect_text("Type the password");
    person.send("barley");
    person.converse(&[("password is wrong", "sesame"), ("more players", "quit")]);
    let finished = person.wait();
    assert_has(&finished.stdout, "joined as seat 02");
    assert!(!finished.stdout.contains("sesame") && !finished.stdout.contains("barley"));
}

#[test]
fn a_changed_key_is_explained_and_asked_about() {
    let [guest, other] = [Machine::new(), Machine::new()];
    let (_host, address) = host_with_changed_key(&guest, &other);
    for (answer, then) in [("no", "Not joined"), ("yes", "joined as seat 02")] {
        let mut person = guest.at_terminal(&["join", &address]);
        person.converse(&[("Go on? (yes/no)", answer)]);
        person.expect_text(then);
    }
}

#[test]
fn stopping_a_host_that_others_need_asks_first_and_the_game_is_taken_over() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let mut aki = host.at_terminal(&["host", "--variant", "duo", "--name", "Aki"]);
    let mut bo = guest.at_terminal(&["join", &aki.listening_address()]);
    aki.converse(&[("Type start", "start"), ("Your turn", "quit"), ("Stop it anyway?", "n")]);
    aki.converse(&[("Your turn", "0505a0"), ("Waiting for", "quit"), ("Stop it anyway?", "y")]);
    aki.wait();
    bo.converse(&[("takeover", "takeover")]);
    let mut aki = host.join(&bo.listening_address(), &[]);
    aki.expect("joined as seat 01");
    bo.converse(&[("Aki is back", ""), ("Your turn", "1010a0")]);
    aki.expect("turn: 003 01");
}

#[test]
fn the_lobby_is_arranged_by_commands() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let mut aki = host.at_terminal(&["host", "--name", "Aki"]);
    let address = aki.listening_address();
    aki.converse(&[
        ("3 more players", "start"),
        ("refused: seats-empty", "add　ボ Bo"),
        ("2 more players", "bot 1"),
        ("1 more player", "add Cy"),
        ("Type start", "remove 4"),
    ]);
    aki.expect_text("1 more player");
    let mut dee = guest.at_terminal(&["join", &address, "--watch", "--name", "Dee"]);
    dee.converse(&[("Type sit", "sit"), ("Dee (you)", "name Di")]);
    aki.converse(&[
        ("green   Di", "colour 2 green"),
        ("green   ボ Bo", "swap 1 2"),
        ("1  G  green   ボ Bo", "start"),
        ("Your turn, ボ Bo (green)", "close"),
        ("Close the table", "y"),
    ]);
    dee.expect_text("The host closed the table");
    let seats = "Seat 01: green ボ Bo\nSeat 02: blue Aki\nSeat 03: yellow Cy\nSeat 04: red Di\n";
    assert_has(&guest.record(), seats);
}

#[test]
fn a_waiting_player_follows_the_game_to_its_new_address() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--variant", "duo"]);
    aki.expect("joined as seat 01");
    let mut bo = guest.at_terminal(&["join", &address]);
    bo.expect_text("Waiting for");
    aki.kill();
    let (mut aki, address) = host.host(&["--resume", "--port", "0"]);
    bo.converse(&[("follow ADDRESS", &format!("follow {address}"))]);
    aki.send("0505a0");
    bo.expect_text("turn: 002 02");
}

#[test]
fn pasted_lines_are_all_obeyed() {
    let machine = Machine::new();
    let mut person = machine.at_terminal(&["host", "--variant", "duo"]);
    person.expect_text("1 more player");
    person.send_bytes(b"colour green\nadd Bo\nname 2 Cy\n");
    person.expect_text("Cy (you)");
}

#[test]
fn the_form_begins_with_the_last_tables_options() {
    let machine = Machine::new();
    let mut person = machine.at_terminal(&[]);
    person.converse(&[("Type a number", "new"), ("Play on this", "host"), ("no clock", "clock")]);
    person.converse(&[("such as 10+5", "7+3"), ("7 min each", "")]);
    person.expect_text("3 more players");
    let mut later = machine.at_terminal(&[]);
    later.converse(&[("Type a number", "new"), ("Play on this", "play")]);
    later.expect_text("7 min each, plus 3 s");
}

#[test]
fn a_host_is_asked_before_leaving_a_lobby_with_guests() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let mut aki = host.at_terminal(&["host"]);
    let bo = guest.join(&aki.listening_address(), &[]);
    aki.converse(&[("2 more players", "leave"), ("Leave anyway?", "n"), ("2 more", "quit")]);
    aki.converse(&[("Leave anyway?", "y")]);
    assert_eq!([aki.wait().status, bo.wait().status], [Some(0), Some(1)]);
}

#[test]
fn a_terminal_that_hides_part_of_the_game_says_so() {
    let machine = Machine::new();
    let mut person = machine.at_terminal_of((60, 20), &["host", "--bots", "3"]);
    person.converse(&[("Type start", "start")]);
    person.expect_text("Your turn");
    person.expect_text("make this terminal 80x24");
}

#[test]
fn a_long_name_gives_way_to_the_figures_and_info_has_the_browsers_address() {
    let machine = Machine::new();
    let flags = ["--bots", "3", "--clock", "5+3", "--name", "Alexandrina-Victoria"];
    let mut person = machine.at_terminal(&[&["host", "--port", "0"], &flags[..]].concat());
    let address = person.listening_address();
    person.converse(&[("Type start", "start")]);
    person.expect_text("Alexandr~ 89");
    person.converse(&[("Your turn", "info")]);
    person.expect_text("In a browser");
    person.expect_text(&format!("http://{address}/"));
}
