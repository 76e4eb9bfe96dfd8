//! Handling pieces, and reading the board.

use std::{collections::HashSet, fs};

use yosumi::unstable::game::blokus::{Code, Orientation, Tiling};

use crate::{
    driver::Window,
    support::{Machine, OracleGame, Process},
};

/// The window has the first seat and the third, and a text player the others.
pub fn two_players(home: &Machine, away: &Machine, flags: &[&str]) -> (Window, Process) {
    let mut window =
        Window::open(home, &[&["host", "--variant", "two", "--name", "Aki"], flags].concat());
    let guest = away.join(&window.address(), &["--name", "Bo"]);
    window.click(&["offer-start"]);
    window.see("status-your-turn");
    (window, guest)
}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn buttons_and_keys_turn_a_piece_and_an_edge_nudges_it() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, _guest) = two_players(&home, &away, &[]);
    window.steer("1010t0");
    let mut expected = Orientation::default();
    let turns = [
        Tiling::Squares.anticlockwise(),
        Tiling::Squares.clockwise(),
        Orientation::MIRROR_LEFT_RIGHT,
        Orientation::MIRROR_UP_DOWN,
    ];
    let buttons = window
        .frame
        .spots
        .iter()
        .filter(|it| ["window-rotate", "window-flip"].contains(&&*it.name));
    let buttons: Vec<_> = buttons.map(|button| button.middle()).collect();
    assert_eq!(buttons.len(), turns.len());
    for ((button, key), turn) in buttons.into_iter().zip(["e", "r", "f", "v"]).zip(turns) {
        window.point_at(button);
        window.xdotool("click 1");
        expected = expected.then(turn);
        window.see_ghost(|ghost| ghost.orientation == expected);
        window.press(key);
        expected = expected.then(turn);
        window.see_ghost(|ghost| ghost.orientation == expected);
    }

    window.steer("1001j2");
    window.press("r");
    window.see_ghost(|ghost| ghost == code("1003j4"));
    window.press("e");
    window.see_ghost(|ghost| ghost == code("1001j2"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_refusal_names_its_rule_and_marks_its_squares() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, mut guest) = two_players(&home, &away, &[]);
    assert!(window.frame.spot("window-hint").is_none(), "hints are off unless asked for");
    window.drag("0505a0");
    window.see("illegal-misses-start");
    assert_eq!(window.frame.text("fault"), Some("(1,1)"));
    window.drag("0301j2");
    guest.send_all(&["2001a0", "0120a0"]);
    window.see_lines(2);
    window.drag("2020a0");
    window.see_lines(4);
    window.drag("0602c2");
    window.see_text("illegal-edge-contact", "(5,2)");
    assert_eq!(window.frame.text("fault"), Some("(5,2)"));
    window.look("refused");
    window.drag("0909a0");
    window.see("illegal-no-corner-contact");
    assert_eq!(window.frame.text("board"), Some("4"));
}

#[test]
#[ignore = "needs Xvfb"]
fn one_key_steps_through_every_legal_placement() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, _guest) = two_players(&home, &away, &[]);
    window.click(&["piece-k"]);
    let mut seen: Vec<Code> = Vec::new();
    // The long L covers a corner in six ways.
    for _ in 0..7 {
        window.press("space");
        let before = seen.last().copied();
        seen.push(window.see_ghost(|ghost| Some(ghost) != before));
        assert!(window.frame.spot("window-advice-confirm").is_some());
    }
    assert_eq!(seen.iter().map(|code| code.placement()).collect::<HashSet<_>>().len(), 6);
    assert_eq!(seen[6], seen[0]);
    window.press("shift+space");
    window.see_ghost(|ghost| ghost == seen[5]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_waiting_window_draws_nothing_keeps_a_prepared_move_and_wakes_for_the_others() {
    let (home, away) = (Machine::new(), Machine::new());
    fs::write(home.data().join("settings.toml"), "[window]\nanimate = false\n").unwrap();
    let (mut window, mut guest) = two_players(&home, &away, &[]);
    assert!(window.title().starts_with(&window.see("status-your-turn").text));
    window.click(&["piece-a"]);
    let corner = window.square(1, 1);
    window.point_at(corner);
    window.xdotool("click 1");
    let status = window.see("status-their-turn").text;
    window.drag("2020a0");
    window.see("window-advice-prepared");
    assert!(status.contains("Bo") && window.title().starts_with(&status));

    window.until("a frame that asks for no other", |frame| frame.is_idle);
    // The host is in the window's process, and its work changes nothing on the screen.
    for _ in 0..20 {
        guest.send("resume");
        guest.expect("refused: not-paused");
    }
    assert!(window.catch_up().len() < 5);
    guest.send("2001a0");
    window.see("window-advice-confirm");
    assert_eq!(window.frame.text("board"), Some("2"), "a prepared move is not played unasked");
    window.xdotool("click 1");
    guest.expect("003 03 2020a0");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_options_confirm_a_placement_and_turn_the_board() {
    let (home, away) = (Machine::new(), Machine::new());
    let (mut window, mut guest) = two_players(&home, &away, &[]);
    window.click(&[
        "window-menu",
        "window-settings",
        "window-option-confirm",
        "window-option-nearest",
    ]);
    window.look("options");
    window.click(&["window-close", "piece-a"]);
    let nearest = window.square(1, 20);
    window.point_at(nearest);
    window.xdotool("click 1");
    window.see("window-advice-confirm");
    assert_eq!(window.frame.ghost().map(|it| (it.x, it.y)), Some((1, 1)));
    window.press("Up");
    window.see_ghost(|ghost| (ghost.x, ghost.y) == (2, 1));
    window.press("Down");
    window.xdotool("click 1");
    guest.expect("001 01 0101a0");
}

#[test]
#[ignore = "needs Xvfb"]
fn late_in_a_game_stuck_pieces_are_dimmed_and_earlier_moves_can_be_looked_at() {
    use yosumi::unstable::game::blokus::{Blokus, Rules};
    let (home, oracle) = (Machine::new(), OracleGame::load("classic-01"));
    let mut game = Blokus::new(Rules::default());
    let lines = &oracle.lines[..44];
    lines.iter().for_each(|line| game.place(code(&line[7..])).unwrap());
    let text = fs::read_to_string(&oracle.path).unwrap();
    let head = &text[..text.find(&oracle.lines[0]).unwrap()];
    let kept = head
        .lines()
        .filter(|line| !line.starts_with("End"))
        .chain(lines.iter().map(String::as_str));
    fs::write(home.data().join("late.blk"), kept.collect::<Vec<_>>().join("\n")).unwrap();

    let mut window = Window::open(&home, &["host", "--from", "late.blk", "--name", "Aki"]);
    window.see_lines(44);

    let (position, seat) = (game.position(), game.position().turn().unwrap());
    let stuck =
        position.hand(seat).pieces().filter(|&it| !position.placeable_pieces(seat).contains(it));
    let stuck: HashSet<String> = stuck.map(|piece| format!("piece-{piece}")).collect();
    let dimmed = window.frame.spots.iter().filter(|spot| spot.text == "dimmed");
    assert!(!stuck.is_empty());
    assert_eq!(dimmed.map(|spot| spot.name.clone()).collect::<HashSet<_>>(), stuck);
    window.look("late");

    window.press("m Prior Prior Prior Next 1");
    window.see_lines(42);
    window.look("looking-back");
    window.press("Home");
    window.see_lines(0);
    window.click(&["window-moves-latest"]);
    window.see_lines(44);
    window.press("F1");
    window.see("window-help-title");
    window.look("help");
}

#[test]
#[ignore = "needs Xvfb"]
fn hints_are_held_in_turn_at_a_table_that_allows_them() {
    let home = Machine::new();
    let mut window = Window::open(&home, &[]);
    window.click(&[
        "window-new-game",
        "form-title-local",
        "rules-variant-duo",
        "window-open-table",
    ]);
    window.click(&["offer-start-with-computers", "window-hint"]);
    window.see_text("window-hint-shown", "1/3");
    let best = window.see_ghost(|_| true);
    window.look("hint");
    window.press("h");
    window.see_ghost(|ghost| ghost != best);
    window.press("h h");
    window.see_ghost(|ghost| ghost == best);
    window.press("Return");
    window.see_no(&format!("piece-{}", best.piece));
}
