//! A person at a terminal finds the way back to their game.

use std::{fs, process::Command};

use crate::{party::assert_has, support::Machine};

#[test]
fn the_menu_leads_back_to_a_seat_that_was_lent_meanwhile() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let mut aki = host.at_terminal(&["host", "--variant", "duo", "--name", "Aki"]);
    let address = aki.listening_address();
    let mut bo = guest.join(&address, &["--name", "Bo"]);
    aki.converse(&[("Type start", "start"), ("Your turn", "0505a0")]);
    bo.expect("turn: 002");
    bo.kill();
    aki.converse(&[("Bo is away. Wait", "give 2")]);
    aki.expect_text("open");
    let mut bo = guest.at_terminal(&[]);
    bo.expect_text(&format!("2  Back to your game at {address}"));
    bo.converse(&[("Type a number", "2"), ("Type return", "return"), ("Your turn, Bo", "1010a0")]);
    aki.expect_text("turn: 003 01");
}

#[test]
fn a_hosting_player_who_left_takes_their_seat_again() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let mut aki = host.at_terminal(&["host", "--variant", "duo", "--password", "sesame"]);
    let mut bo = guest.join(&aki.listening_address(), &["--password", "sesame"]);
    aki.converse(&[("Type start", "start"), ("Your turn", "leave"), ("Type return", "return")]);
    aki.converse(&[("Your turn", "0505a0")]);
    bo.expect("turn: 002");
    aki.converse(&[("Waiting for", "close"), ("Close the table", "y")]);
    assert_eq!(bo.wait().status, Some(1));
}

#[test]
fn a_move_typed_while_the_host_is_gone_waits_and_the_new_address_is_remembered() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--variant", "duo"]);
    aki.expect("joined as seat 01");
    let mut bo = guest.at_terminal(&["join", &address]);
    aki.send("0505a0");
    bo.expect_text("Your turn");
    aki.kill();
    let (mut aki, address) = host.host(&["--resume", "--port", "0"]);
    bo.converse(&[("trying again", "1010a0"), ("is sent when", &format!("follow {address}"))]);
    aki.expect("002 02 1010a0");
    bo.converse(&[("002 02 1010a0", "leave")]);
    bo.expect_text(&format!("Back to your game at {address}"));
}

#[test]
fn a_second_version_of_the_game_is_asked_about() {
    let [host, backup, guest] = [Machine::new(), Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--variant", "duo"]);
    aki.expect("joined as seat 01");
    let mut bo = guest.at_terminal(&["join", &address]);
    aki.expect("turn: 001");
    let copy = Command::new("cp").arg("-a").arg(host.data().join(".")).arg(backup.data()).status();
    assert!(copy.unwrap().success());
    aki.send("0505a0");
    bo.expect_text("Your turn");
    aki.kill();

    let mut aki = backup.at_terminal(&["host", "--resume", "--port", "0"]);
    let address = aki.listening_address();
    aki.expect_text("joined as seat 01");
    aki.converse(&[("", "continue"), ("Your turn", "0505b0")]);
    aki.expect_text("001 01 0505b0");
    bo.converse(&[("follow ADDRESS", &format!("follow {address}")), ("Go on?", "yes")]);
    bo.expect_text("001 01 0505b0");
    bo.converse(&[("Your turn", "quit")]);
    bo.wait();
    let records: Vec<_> = guest.records().iter().flat_map(fs::read_to_string).collect();
    assert_has(&records.concat(), "001 01 0505a0");
    assert_has(&records.concat(), "001 01 0505b0");
}

#[test]
fn a_game_from_a_bare_record_keeps_its_comments_and_variations() {
    let machine = Machine::new();
    let study = "(;GM[Blokus Duo](;B[e10]C[Modest])(;B[e10,e11]))";
    fs::write(machine.data().join("old.blksgf"), study).unwrap();
    let (mut host, _) = machine.host(&["--from", "old.blksgf", "--bots", "1"]);
    host.expect("turn: 003");
    host.interrupt();
    host.wait();
    assert_has(&machine.record(), "001 01 0505a0\n* Modest\n002 02 ");
    assert_has(&machine.record(), "Variation: 001\n001 01 0504b0\n");
}

#[test]
fn the_way_back_to_a_game_that_is_gone_leads_into_no_other() {
    let [host, guest] = [Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--game", "hexaflip"]);
    aki.expect("joined as seat 01");
    let mut bo = guest.at_terminal(&["join", &address]);
    bo.converse(&[("type best", "leave")]);
    bo.expect_text("Back to your game");
    aki.kill();
    let port = address.rsplit(':').next().unwrap();
    let (mut aki, _) = host.host(&["--game", "hexaflip", "--port", port]);
    aki.expect("joined as seat 01");
    bo.send("2");
    bo.expect_text("no such table");
}

#[test]
fn the_menu_offers_no_way_back_after_a_forfeit() {
    let [host, removed, resigned] = [Machine::new(), Machine::new(), Machine::new()];
    let (mut aki, address) = host.host(&["--bots", "1", "--bot", "1"]);
    aki.expect("joined as seat 01");
    let mut bo = removed.join(&address, &[]);
    let seat = bo.expect("joined as seat 0");
    let mut cy = resigned.at_terminal(&["join", &address]);
    cy.converse(&[("Waiting for", "resign"), ("Resign for", "y"), ("resigned", "quit")]);
    cy.wait();
    bo.kill();
    let has_way_back = |machine: &Machine| {
        let mut person = machine.at_terminal(&[]);
        person.converse(&[("Type a number", "quit")]);
        person.wait().stdout.contains("Back to your game")
    };
    assert!(!has_way_back(&resigned));

    // Removed while away, they learn of it by going back once.
    aki.send(&format!("remove {seat}"));
    aki.expect_text("forfeit");
    assert!(has_way_back(&removed));
    let mut bo = removed.at_terminal(&[]);
    bo.converse(&[("Type a number", "2"), ("no seat at this table", "quit")]);
    bo.wait();
    assert!(!has_way_back(&removed));
}
