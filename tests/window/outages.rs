//! A host that vanishes.

use std::process::Command;

use crate::{
    driver::Window,
    placing::two_players,
    support::{Machine, Process},
};

/// A text player hosts and moves first. The window has answered, and it is the host's turn again.
fn under_way(home: &Machine, away: &Machine) -> (Window, Process) {
    let (mut host, address) = away.host(&["--name", "Bo", "--variant", "two"]);
    let mut window = Window::open(home, &["join", &address, "--name", "Aki"]);
    host.send("0101a0");
    window.see("status-your-turn");
    window.drag("2001a0");
    window.see_lines(2);
    (window, host)
}

#[test]
#[ignore = "needs Xvfb"]
fn one_button_takes_over_from_a_lost_host() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, mut host) = under_way(&home, &away);
    host.kill();
    window.see("notice-lost");
    assert!(window.title().starts_with(&window.see("status-lost").text));
    window.look("lost");
    window.click(&["offer-take-over"]);
    window.see_no("notice-lost");
    window.look("taken-over");
    window.press("Escape");
    let mut returned = away.join(&window.address(), &[]);
    window.press("Escape");
    returned.send("2020a0");
    window.see_lines(3);
    window.see("status-your-turn");
}

#[test]
#[ignore = "needs Xvfb"]
fn follows_the_game_to_a_typed_address() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, mut host) = under_way(&home, &away);
    host.kill();
    let (mut resumed, address) = away.host(&["--resume"]);
    window.click(&["offer-other-address"]);
    window.see("prompt-follow-title");
    window.write("not an address");
    window.press("Return");
    window.see("address-malformed");
    window.look("follow");
    window.write(&address);
    window.press("Return");
    resumed.send("2020a0");
    window.see_lines(3);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_second_version_of_the_game_needs_consent() {
    let (home, away, backup) = (Machine::new(), Machine::new(), Machine::new());
    let (mut host, address) = away.host(&["--name", "Bo", "--variant", "two"]);
    let mut window = Window::open(&home, &["join", &address, "--name", "Aki"]);
    host.expect("turn: 001");
    let copy = Command::new("cp").arg("-a").arg(away.data().join(".")).arg(backup.data()).status();
    assert!(copy.unwrap().success());
    host.send("0101a0");
    window.see_lines(1);
    host.kill();

    let mut restored = Window::open(&backup, &[]);
    restored.click(&["unfinished-continue"]);
    restored.see_text("notice-at", "127.0.0.1");
    restored.look("gathering");
    restored.click(&["offer-go-on"]);
    restored.see("status-your-turn");
    restored.drag("0101b0");
    restored.see_lines(1);
    restored.press("Escape");
    let address = restored.address();
    window.click(&["offer-other-address"]);
    window.see("prompt-follow-title");
    window.write(&address);
    window.press("Return");
    window.see("question-second-version");
    window.look("second-version");
    window.click(&["question-use-hosts-version"]);
    window.see("status-your-turn");
    window.see_text("window-squares-left", "87");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_menu_leads_back_to_a_seat_that_was_lent_meanwhile() {
    let (home, away) = (Machine::new(), Machine::new());
    let (window, mut host) = under_way(&home, &away);
    drop(window);
    host.expect_text("Aki is away");
    host.send("give 2");
    host.send("2020a0");
    host.expect("003 03");
    let mut window = Window::open(&home, &[]);
    window.see("unfinished-rejoin");
    window.look("rejoin");
    window.click(&["unfinished-rejoin", "offer-take-seat-back"]);
    window.see("status-your-turn");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_host_that_was_stopped_continues_although_the_game_was_taken_over() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, mut guest) = two_players(&home, &away, &[]);
    window.drag("0101a0");
    guest.expect("turn: 002");
    window.click(&["window-menu", "leave-agree"]);
    window.see("leave-hosting");
    window.click(&["leave-agree", "leave-stop-hosting"]);
    window.see("leave-stop-hosting-text");
    window.click(&["leave-stop-hosting"]);
    window.see("unfinished-continue");

    guest.interrupt();
    guest.wait();
    let (mut successor, _) = away.host(&["--from", away.records()[0].to_str().unwrap()]);
    successor.send("2001a0");
    successor.expect("002 02 2001a0");
    successor.kill();
    window.click(&["unfinished-continue", "window-menu"]);
    let _guest = away.join(&window.address(), &[]);
    window.press("Escape");
    window.see("hold-superseded");
    window.look("superseded");
    window.click(&["offer-go-on-here"]);
    window.see("notice-away");
}
