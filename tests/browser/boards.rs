//! Trigon, Junior, teams and set-ups on a phone.

use std::fs;

use crate::{
    phone::{MY_TURN, Phone},
    support::{Machine, Process},
};

/// The phone has the second seat.
fn against(home: &Machine, flags: &[&str]) -> (Process, Phone) {
    let (host, address) = home.host(&[&["--name", "Aki"], flags].concat());
    (host, Phone::joined(&address, "Bo"))
}

#[test]
#[ignore = "needs Chromium"]
fn a_thumb_turns_flips_and_places_triangles() {
    let home = Machine::new();
    let (mut host, phone) = against(&home, &["--variant", "trigon-two"]);
    host.send("1804t08");
    phone.see(MY_TURN);
    phone.look("trigon-first-move");
    assert_eq!(phone.read("all('.tray button').length"), 22);
    phone.play("2612l05");
    assert_eq!(host.expect("002 02 "), "2612l05");
    host.send("1012v00");
    phone.see(MY_TURN);
    phone.bring("1709r00");
    phone.see_text(".advice.bad", "start cell");
    phone.look("trigon-refused");
    phone.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium"]
fn junior_has_each_piece_twice() {
    let home = Machine::new();
    let (mut host, phone) = against(&home, &["--variant", "junior"]);
    host.send("0505m0");
    phone.see(MY_TURN);
    phone.look("junior");
    assert_eq!(phone.read("all('.tray button').length"), 24);
    phone.play("1010a0");
    host.expect("002 02 1010a0");
    phone.wait_until("all('.tray [data-piece=\"0\"]').length === 1");
    assert!(phone.held().is_empty(), "the twin is not taken up unasked");
    host.send("0603a0");
    phone.play("1111a0");
    host.expect("004 02 1111a0");
    phone.see_no(".tray [data-piece=\"0\"]");
    phone.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium"]
fn a_set_up_moves_pieces_and_partners_share_a_score() {
    let home = Machine::new();
    let lines = "001 01 0301j2\n002 01 -0301j2\n003 03 +0807t6\n004 02 +1212h0\n005 02 turn\n";
    fs::write(home.data().join("game.blk"), format!("Variant: teams\n\n{lines}")).unwrap();
    let (_host, phone) = against(&home, &["--from", "game.blk", "--bots", "2"]);
    phone.see(MY_TURN);
    phone.look("teams");
    assert_eq!(phone.cells(".pieces .face").len(), 5 + 4);
    let scores = phone.texts(".score");
    let sums: Vec<_> = scores.iter().map(|it| ["173", "174"].map(|sum| it.contains(sum))).collect();
    assert_eq!(sums, [[true, false], [false, true], [true, false], [false, true]], "{scores:?}");
    assert_eq!(phone.read("all('.player').some((it) => it.scrollWidth > it.clientWidth)"), false);
    phone.assert_no_errors();
}
