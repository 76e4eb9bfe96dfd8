//! Running a table: the lobby, clocks, pausing, takebacks, resigning and the seats.

use crate::{driver::Window, placing::two_players, support::Machine};

/// The names in the lobby, from the top.
fn seated<'a>(frame: &crate::driver::Frame, names: &[&'a str]) -> Vec<&'a str> {
    let shown = frame.spots.iter().filter_map(|spot| names.iter().find(|name| **name == spot.name));
    shown.copied().collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn the_lobby_renames_recolours_reorders_and_removes() {
    let (home, away) = (Machine::new(), Machine::new());
    let mut window = Window::open(&home, &["host", "--variant", "duo", "--name", "Aki"]);
    let address = window.address();
    let guest = away.join(&address, &["--name", "Cy"]);
    window.see("Cy");
    window.click(&["offer-remove"]);
    assert_eq!(guest.wait().status, Some(1));
    window.see_no("Cy");

    let mut guest = away.join(&address, &["--name", "Bo"]);
    window.see("Bo");
    window.click(&["colour-green", "offer-rename"]);
    window.see("window-ok");
    window.write("Akiko");
    window.look("rename");
    window.press("Return");
    window.see("Akiko");
    window.click(&["offer-move-earlier"]);
    window.until("the new order", |frame| seated(frame, &["Akiko", "Bo"]) == ["Bo", "Akiko"]);
    window.click(&["offer-start"]);
    guest.send("0505a0");
    let status = window.see("status-your-turn").text;
    assert!(status.contains("green") || status.contains('緑'), "{status}");
}

#[test]
#[ignore = "needs Xvfb"]
fn clocks_pause_takebacks_and_resigning() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, mut guest) = two_players(&home, &away, &["--clock", "9+0"]);
    window.until("a clock to run", |frame| frame.spots.iter().any(|it| it.name.starts_with("8:5")));
    window.press("p");
    window.see("notice-paused");
    window.look("paused");
    window.click(&["offer-resume"]);
    window.see("status-your-turn");

    window.drag("0101a0");
    guest.send("2001a0");
    window.see_lines(2);
    window.press("Escape");
    window.see("offer-takeback");
    window.look("table-menu");
    window.click(&["offer-takeback"]);
    window.see("notice-takeback-open");
    guest.expect("prompt: takeback");
    guest.send("yes");
    window.see_lines(0);

    window.drag("0101b0");
    guest.send("2001a0");
    window.see_lines(2);
    window.drag("2020a0");
    window.see_lines(3);
    guest.send("takeback");
    window.see("notice-takeback");
    window.look("takeback");
    window.press("y");
    window.see_lines(1);

    window.click(&["window-menu", "offer-resign"]);
    window.see("confirm-resign-text");
    window.click(&["offer-resign"]);
    window.see_text("result-wins", "Bo");
    window.see("result-out-resigned");
    window.look("resigned");
}

#[test]
#[ignore = "needs Xvfb"]
fn an_absent_players_seat_is_lent_given_back_and_taken_away() {
    let (home, away, third) = (Machine::new(), Machine::new(), Machine::new());
    let (mut window, mut guest) = two_players(&home, &away, &[]);
    guest.kill();
    window.drag("0101a0");
    window.see("notice-away");
    window.look("away");
    window.click(&["window-menu"]);
    let address = window.address();
    window.click(&["offer-seats"]);
    window.see("offer-give-newcomer");
    window.look("seats");
    window.click(&["offer-give-newcomer"]);
    window.see("seat-open");
    window.look("seats-open");
    let mut newcomer = third.join(&address, &["--name", "Cy"]);
    newcomer.expect("turn: 002");
    window.see_text("seat-stand-in", "Cy");
    window.click(&["offer-give-back"]);
    window.see("seat-away");
    window.click(&["offer-give-computer"]);
    window.see("seat-stand-in");
    window.press("Escape");
    window.see_lines(2);
    window.click(&["window-menu", "offer-seats"]);
    window.click(&["offer-remove"]);
    window.see("confirm-remove-text");
    window.click(&["offer-remove"]);
    window.see("result-you-win");
    window.see("result-out-forfeit");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_host_who_leaves_goes_on_hosting_can_return_and_closes_the_table() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, mut guest) = two_players(&home, &away, &[]);
    window.drag("0101a0");
    window.see_lines(1);
    window.click(&["window-menu", "leave-agree"]);
    window.see("leave-hosting");
    window.click(&["leave-agree"]);
    window.see("window-still-hosting");
    window.look("still-hosting");
    guest.send("2001a0");
    guest.expect("002 02 2001a0");
    window.click(&["window-quit"]);
    window.see("leave-stop-hosting-text");
    window.click(&["window-cancel", "window-return"]);
    window.see_lines(2);
    window.see("status-your-turn");
    window.click(&["window-menu"]);
    window.see("window-host-key");
    window.click(&["offer-close-table"]);
    window.see("confirm-close-table-text");
    window.click(&["offer-close-table"]);
    window.see("ending-table-closed");
    assert_eq!(guest.wait().status, Some(1));
}

#[test]
#[ignore = "needs Xvfb"]
fn at_a_host_without_a_player_the_window_adds_a_computer_and_replaces_an_absent_player() {
    let (server, home, away) = (Machine::new(), Machine::new(), Machine::new());
    let (_host, address) = server.host(&["--ui", "none", "--variant", "three"]);
    let mut guest = away.join(&address, &["--name", "Bo"]);
    guest.expect("joined as seat 01");
    let mut window = Window::open(&home, &["join", &address, "--name", "Aki"]);
    window.see("offer-add-computer");
    window.look("lobby-unattended");
    window.click(&["1", "offer-start-with-computers"]);
    guest.expect("turn: 001");
    guest.kill();
    window.see("notice-away");
    window.click(&["offer-seats", "offer-give-computer"]);
    window.see("seat-stand-in");
    assert!(window.frame.spot("offer-remove").is_none(), "only a hosting player removes");
    window.press("Escape");
    window.see("status-your-turn");
}
