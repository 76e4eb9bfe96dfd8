//! Nothing moves under a player's hand, and what they need to see can be read.

use std::fs;

use crate::{
    driver::{Display, Frame, Window},
    placing::two_players,
    support::Machine,
};

/// Where the board, the tray and the piece in hand are.
fn places(frame: &Frame) -> Vec<(String, [f32; 4])> {
    let is_handled = |name: &str| {
        ["board", "ghost"].contains(&name)
            || ["piece-", "cell-", "slot-"].iter().any(|start| name.starts_with(start))
    };
    let spots = frame.spots.iter().filter(|spot| is_handled(&spot.name));
    spots.map(|spot| (spot.name.clone(), spot.area)).collect()
}

/// Waits for something to appear, and holds that nothing has moved and that it covers nothing.
#[track_caller]
fn see_in_place(window: &mut Window, name: &str, before: &Frame) {
    window.see(name);
    assert_eq!(places(&window.frame), places(before), "with {name}");
    window.look(&format!("steady-{name}"));
}

#[test]
#[ignore = "needs Xvfb"]
fn no_notice_moves_the_board_the_tray_or_the_held_piece() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut host, address) = away.host(&["--variant", "two", "--clock", "9+0"]);
    let mut window = Window::open(&home, &["join", &address]);
    host.send("0101a0");
    window.see("status-your-turn");
    window.drag("2001a0");
    host.expect("turn: 003");
    window.see("status-their-turn");
    window.click(&["piece-t"]);
    let middle = window.square(10, 10);
    window.point_at(middle);
    window.see("ghost");
    let before = window.frame.clone();

    host.send("takeback");
    see_in_place(&mut window, "notice-takeback", &before);
    window.press("n");
    see_in_place(&mut window, "status-their-turn", &before);
    window.press("p");
    see_in_place(&mut window, "notice-paused", &before);
    window.press("p");
    window.see_no("notice-paused");
    host.kill();
    see_in_place(&mut window, "notice-lost", &before);

    window.press("Prior");
    window.see("window-looking-back");
    let piece = |frame: &Frame| frame.spot("piece-t").unwrap().area;
    assert_eq!(piece(&window.frame), piece(&before), "looking back");
    if window.frame.spot("advice-copy-unfinished").is_none() {
        window.click(&["table-details"]);
    }
    window.see("advice-copy-unfinished");
    window.look("notice-details");
}

#[test]
#[ignore = "needs Xvfb"]
fn no_notice_moves_hexaflips_board_or_hand() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut host, address) = away.host(&["--game", "hexaflip"]);
    host.send("best");
    let mut window = Window::open(&home, &["join", &address]);
    window.see_text("window-pick-ready", "12/12");
    window.look("hexaflip-pick");
    window.press("Return");
    window.see("status-their-turn");
    let before = window.frame.clone();
    window.press("p");
    see_in_place(&mut window, "notice-paused", &before);
    host.kill();
    see_in_place(&mut window, "notice-lost", &before);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_warning_does_not_cover_a_game_until_it_is_asked_for() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, _guest) = two_players(&home, &away, &[]);
    let records = home.data().join("records");
    let _ = fs::remove_dir_all(&records);
    fs::write(records, "in the folder's way").unwrap();
    window.drag("0101a0");
    window.see("table-warning");
    assert!(window.frame.spot("board").is_some() && window.frame.spot("window-alert").is_none());
    window.picture("warning");
    window.press("w");
    window.see("window-alert");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_on_its_way_does_not_reach_a_button_that_has_just_appeared() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, mut guest) = two_players(&home, &away, &[]);
    window.drag("0101a0");
    guest.send("2001a0");
    window.see_lines(2);
    window.press("p");
    let resume = window.see("offer-resume").middle();
    window.click(&["offer-resume"]);
    window.see("status-your-turn");
    window.see_no("shield");

    // One command, so that the click follows the notice at once however slow the machine is.
    window.point_at(resume);
    window.xdotool("key p sleep 0.1 click 1");
    window.see("notice-paused");
    window.see_no("shield");
    assert!(window.frame.spot("notice-paused").is_some(), "the click resumed the game");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_refusal_of_two_lines_stays_clear_of_the_board() {
    /// Round the squares, with the glow of one's turn.
    const RIM: f32 = 11.0;
    let flags =
        ["host", "--variant", "duo", "--bots", "1", "--bot", "1", "--hints", "--lang", "ja"];
    // The board takes all the height that there is.
    let (display, home) = (Display::start([840, 604], &[]), Machine::new());
    let mut window = Window::open_on(display, &home, &flags).filling();
    window.click(&["offer-start"]);
    window.see("status-your-turn");
    window.steer("0505a0");
    window.press("Return");
    window.see_lines(2);
    window.steer("1202t0");
    let [_, top, _, bottom] = window.see("illegal-no-corner-contact").area;
    assert!(bottom - top > 30.0, "it has two lines");
    assert!(top > window.see("board").area[3] + RIM);
    window.look("long-refusal");
}

#[test]
#[ignore = "needs Xvfb"]
fn another_colours_pieces_are_shown_large_by_a_click_or_a_key() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, mut guest) = two_players(&home, &away, &[]);
    window.drag("0101a0");
    guest.send("2001b0");
    window.see_lines(2);
    window.steer("1010t0");
    let before = window.frame.clone();

    window.click(&["card-02"]);
    window.see_text("table-pieces-of", "Bo");
    assert!(window.frame.spot("piece-a").is_some() && window.frame.spot("piece-b").is_none());
    assert_eq!(window.frame.ghost(), before.ghost());
    window.look("others-pieces");
    window.press("c");
    window.see("piece-b");
    window.press("Escape");
    see_in_place(&mut window, "window-place", &before);
    window.press("c");
    window.see_text("table-pieces-of", "Aki");
    assert!(window.frame.spot("piece-a").is_none());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_notice_that_is_there_from_the_start_leaves_the_bars_buttons_clear() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut host, address) = away.host(&["--variant", "duo"]);
    let mut guest = home.join(&address, &["--name", "Bo"]);
    host.send("pause");
    guest.expect_text("paused");
    guest.kill();
    // The table then comes in a frame of its own, after those that size the window.
    host.signal("STOP");
    let mut window = Window::open(&home, &["join", &address, "--name", "Bo"]);
    host.signal("CONT");
    window.see("offer-resume");
    window.look("steady-from-the-start");
}
