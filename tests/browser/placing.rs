//! A thumb on the board, against a text player.

use crate::{
    phone::{MY_TURN, Phone, RESULT, covers, key},
    support::{Machine, Process},
};

/// The host has moved, and it is the phone's turn.
fn duo(home: &Machine) -> (Process, Phone) {
    let (mut host, address) = home.host(&["--name", "Aki", "--variant", "duo"]);
    let phone = Phone::joined(&address, "Bo");
    host.send("0505a0");
    phone.see(MY_TURN);
    (host, phone)
}

#[test]
#[ignore = "needs Chromium"]
fn a_piece_rides_clear_of_the_finger_snaps_and_waits_to_be_confirmed() {
    let home = Machine::new();
    let (mut host, phone) = duo(&home);
    phone.look("first-move");
    let start = phone.squares("1010a0");
    let finger = [start[0][0] + 15.0, start[0][1] + 70.0];
    phone.drag(phone.middle_of("[data-piece=\"0\"]"), finger);
    assert!(covers(&phone.held(), &start, [0.0; 2]), "{:?} is not {start:?}", phone.held());
    phone.lift();

    for (code, reason, faults) in [("0505b0", "overlap", 1), ("0210b0", "start cell", 1)] {
        phone.bring(code);
        phone.see_text(".advice.bad", reason);
        assert_eq!(phone.read("all('.fault')[0].getAttribute('d').split('M').length - 1"), faults);
        phone.tap(&key("place"));
        phone.look(&format!("refused-{code}"));
    }
    // A tap on a cell turns the piece as it must to lie there.
    phone.tap_at(start[0]);
    phone.see(".advice.good");
    phone.play("1010c2");
    assert_eq!(host.expect("002 02 "), "1010c2");
    phone.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium"]
fn the_tap_that_follows_a_flick_is_not_lost() {
    let home = Machine::new();
    let (mut host, phone) = duo(&home);
    // With an empty hand, so that the page follows no finger.
    phone.flick(phone.squares("0202a0")[0], phone.squares("1313a0")[0]);
    phone.tap(&key("menu"));
    phone.tap(&key("close"));

    let start = phone.squares("1010a0")[0];
    phone.flick(phone.middle_of("[data-piece=\"0\"]"), [start[0], start[1] + 60.0]);
    phone.place();
    assert_eq!(host.expect("002 02 "), "1010a0");
}

#[test]
#[ignore = "needs Chromium"]
fn a_prepared_move_is_played_on_its_turn_unless_its_place_has_gone() {
    let home = Machine::new();
    let (mut host, phone) = duo(&home);
    phone.play("1010a0");
    host.expect("turn: 003");
    phone.see_no(".pending");
    phone.bring("0908b0");
    phone.place();
    phone.look("prepared");
    host.send("0606b0");
    assert_eq!(host.expect("004 02 "), "0908b0");

    phone.see_no(".pending");
    phone.bring("0710c2");
    phone.place();
    host.send("0709c0");
    phone.see_text("#toast", "was not played");
    phone.see_text(".advice.bad", "overlap");
    phone.see(MY_TURN);
}

#[test]
#[ignore = "needs Chromium"]
fn a_takeback_a_resignation_and_the_replay_in_japanese() {
    let home = Machine::new();
    let flags = ["--ui", "none", "--variant", "duo", "--clock", "5+5", "--games", "1"];
    let (mut host, address) = home.host(&flags);
    let [other, phone] = ["Aki", "Bo"].map(|name| Phone::joined(&address, name));
    other.play("0505a0");
    phone.see(MY_TURN);
    phone.tap(&key("menu"));
    phone.tap_on("日本語");
    phone.see_text("h1", "あなたの番");
    phone.look("menu-ja");
    phone.tap(&key("close"));
    phone.look("game-ja");

    let before = [".board", ".tray"].map(|it| phone.area(it));
    other.tap(&key("menu"));
    other.tap_on("Take back");
    phone.see("#notice button.main");
    assert_eq!([".board", ".tray"].map(|it| phone.area(it)), before);
    phone.look("takeback-ja");
    phone.tap_on("認める");
    phone.see_no(".pieces > g");
    other.play("0505b0");
    phone.play("1010a0");
    phone.see_no(".pending");

    phone.tap(&key("menu"));
    phone.tap_on("投了");
    phone.look("resign-ja");
    phone.tap(&key("agree"));
    phone.see(RESULT);
    assert_eq!(phone.texts(".places b:not(.points)"), ["Aki", "Bo"]);
    phone.look("result-ja");
    host.expect("record: ");
    assert_eq!(phone.download().1, home.record());

    phone.tap(&key("replay"));
    assert!(covers(&phone.cells(".pieces .face"), &phone.squares("0505b0"), [0.0; 2]));
    phone.tap(&key("later"));
    assert_eq!(phone.cells(".pieces .face").len(), 3);
    phone.look("replay-ja");
    phone.tap(&key("back"));
    phone.see_text(".table.result h1", "Aki の勝ち");
}

#[test]
#[ignore = "needs Chromium"]
fn names_stay_text_for_a_player_and_a_spectator() {
    let (home, names) = (Machine::new(), ["<img src=x>{name}", "</b><h1>&amp;'\""]);
    let (mut host, address) = home.host(&["--name", names[0], "--variant", "duo"]);
    let phone = Phone::joined(&address, names[1]);
    let spectator = Phone::at(&address);
    spectator.tap(&key("watch"));
    host.send("0505a0");
    phone.play("1010a0");
    for screen in [&phone, &spectator] {
        screen.see_text("h1", "<img src=x>");
        assert_eq!(screen.texts(".players .name"), names);
        assert_eq!(screen.read("document.querySelectorAll('img:not(.logo), h1').length"), 1);
        screen.assert_no_errors();
    }
    spectator.see_text("#spoken", &format!("{} (yellow) placed", names[1]));
    assert!(!spectator.has(".tray") && !spectator.has(&key("place")));
    spectator.look("spectator");
}
