//! Trigon, Junior, teams and set-up positions.

use std::{collections::HashSet, fs};

use yosumi::unstable::game::blokus::{Blokus, Code, Rules, Variant};

use crate::{
    driver::Window,
    support::{Machine, move_lines},
};

/// Each colour plays a large piece, as near to the middle as it can.
fn opening(variant: Variant, moves: usize) -> String {
    let mut game = Blokus::new(Rules { variant, ..Rules::default() });
    let (x, y) = variant.geometry().centre();
    while let Some(seat) = game.position().turn().filter(|_| game.lines().len() < moves) {
        let away = |cell| variant.tiling().centre(cell);
        let best = game.position().placements(seat).into_iter().min_by_key(|it| {
            let distance: f32 = it.cells().map(away).map(|at| (at.0 - x).hypot(at.1 - y)).sum();
            (9 - it.piece().size(), distance as u32)
        });
        game.place(best.unwrap().code()).unwrap();
    }
    let lines: String = game.lines().iter().map(|line| format!("{line}\n")).collect();
    let seats = "Seat 01: blue Aki\nSeat 02: yellow Bo\nSeat 03: red Cy\nSeat 04: green Dee\n";
    format!("Variant: {}\n{seats}\n{lines}", variant.word())
}

fn editing(home: &Machine, text: &str) -> Window {
    let path = home.data().join("game.blk");
    fs::write(&path, text).unwrap();
    Window::open(home, &["edit", path.to_str().unwrap()])
}

fn saved_lines(home: &Machine, window: &mut Window) -> Vec<String> {
    window.press("ctrl+s");
    window.see("editor-saved");
    move_lines(&fs::read_to_string(home.data().join("game.blk")).unwrap())
}

#[test]
#[ignore = "needs Xvfb"]
fn a_triangular_piece_takes_twelve_orientations_and_is_placed_by_mouse_and_by_keys() {
    let (home, away) = (Machine::new(), Machine::new());
    let mut window = Window::open(&home, &["host", "--variant", "trigon-two", "--name", "Aki"]);
    let mut guest = away.join(&window.address(), &["--name", "Bo"]);
    window.click(&["offer-start"]);
    window.see("status-your-turn");
    window.drag_on(Variant::TrigonTwo, "1709l00");
    window.see("illegal-misses-start");
    window.look("trigon-refused");
    window.press("Right Left");
    let first = window.see_ghost(|ghost| ghost.to_string() == "1709l00");
    let mut seen = HashSet::from([first.orientation]);
    let mut held = first;
    for key in ["r", "r", "r", "r", "r", "f", "e", "e", "e", "e", "e"] {
        window.press(key);
        held = window.see_ghost(|ghost| ghost.orientation != held.orientation);
        assert!(held.x.abs_diff(first.x) + held.y.abs_diff(first.y) <= 1, "{held} has wandered");
        seen.insert(held.orientation);
    }
    assert_eq!(seen.len(), 12);

    let start = held;
    for (keys, right, down) in [("Up Up", 0, -2), ("Right", 2, -2), ("Down Left Down", 0, 0)] {
        window.press(keys);
        let (x, y) = start.reference();
        window.see_ghost(|ghost| ghost.reference() == (x + right, y + down));
    }
    window.press("space");
    window.see("window-advice-confirm");
    let chosen: Code = window.frame.ghost().unwrap();
    window.press("Return");
    guest.expect(&format!("001 01 {}", chosen.placement().unwrap()));
    guest.send("1815a02");
    window.see_lines(2);
    window.drag_on(Variant::TrigonTwo, "2612t05");
    guest.expect("003 03 2612t05");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_of_trigon_fits_the_window_however_it_is_turned() {
    let home = Machine::new();
    fs::write(home.data().join("game.blk"), opening(Variant::Trigon, 28)).unwrap();
    let mut window = Window::open(&home, &["host", "--from", "game.blk", "--name", "Aki"]);
    window.see_lines(28);
    window.press("Tab");
    let held = window.see_ghost(|_| true);
    window.look("trigon");
    let before = window.see("ghost").area;
    window.press("b 1");
    window.until("the board turned", |frame| frame.spot("ghost").unwrap().area != before);
    window.look("trigon-turned");
    assert_eq!(window.frame.ghost(), Some(held));
    window.press("b b b b b");
    window.until("a whole turn", |frame| frame.spot("ghost").unwrap().area == before);
    window.press("F1");
    window.see("rules-brief-trigon");
    window.look("trigon-help");
}

#[test]
#[ignore = "needs Xvfb"]
fn junior_has_each_piece_twice_and_playing_one_empties_the_hand_that_held_it() {
    let (home, away) = (Machine::new(), Machine::new());
    let mut window = Window::open(&home, &["host", "--variant", "junior", "--name", "Aki"]);
    let mut guest = away.join(&window.address(), &["--name", "Bo"]);
    window.click(&["offer-start"]);
    window.see("status-your-turn");
    let pieces = window.frame.spots.iter().filter(|spot| spot.name.starts_with("piece-"));
    assert_eq!(pieces.map(|spot| spot.text.as_str()).collect::<Vec<_>>(), ["×2"; 12]);
    window.drag_on(Variant::Junior, "0505a0");
    window.see_lines(1);
    assert_eq!((window.frame.text("piece-a"), window.frame.ghost()), (Some(""), None));
    guest.send("1010k0");
    window.see_lines(2);
    window.look("junior");
    window.drag_on(Variant::Junior, "0606a0");
    window.see_no("piece-a");
    guest.expect("003 01 0606a0");
}

#[test]
#[ignore = "needs Xvfb"]
fn partners_cards_show_their_sum() {
    let home = Machine::new();
    fs::write(home.data().join("game.blk"), opening(Variant::Teams, 3)).unwrap();
    let mut window = Window::open(&home, &["host", "--from", "game.blk", "--name", "Aki"]);
    window.see_lines(3);
    window.look("teams");
    let cards = window.frame.spots.iter().filter(|spot| spot.name == "team-squares-left");
    let sums: Vec<_> = cards.map(|it| ["168", "173"].map(|sum| it.text.contains(sum))).collect();
    assert_eq!(sums, [[true, false], [false, true], [true, false], [false, true]]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_team_wins_together() {
    let (home, others) = (Machine::new(), [(); 3].map(|()| Machine::new()));
    let mut window = Window::open(&home, &["host", "--variant", "teams", "--name", "Aki"]);
    let mut guests = Vec::new();
    let plays = [("Bo", "resign"), ("Cy", "2020a0"), ("Dee", "resign")];
    for (machine, (name, line)) in others.iter().zip(plays) {
        let mut guest = machine.join(&window.address(), &["--name", name]);
        guest.expect("joined as seat");
        guests.push((guest, line));
    }
    window.click(&["offer-start"]);
    window.see("status-your-turn");
    window.drag("0301j2");
    for ((guest, line), ply) in guests.iter_mut().zip(2..) {
        guest.expect(&format!("turn: 00{ply}"));
        guest.send(line);
    }
    window.see("team-you-win");
    // In a small window the result scrolls.
    window.picture("teams-result");
    let parts = window.frame.spots.iter().filter(|spot| spot.name == "result-part-left");
    let sums: Vec<bool> = parts.map(|spot| spot.text.contains("172")).collect();
    assert_eq!(sums, [true, true, false, false]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_form_hides_the_options_that_a_variant_lacks() {
    let home = Machine::new();
    let mut window = Window::open(&home, &[]);
    window.click(&["window-new-game", "form-title-local", "rules-variant-trigon-three"]);
    window.see_no("form-corners");
    window.see("form-scoring");
    window.look("trigon-form");
    window.click(&["rules-variant-junior"]);
    window.see_no("form-scoring");
    window.click(&["rules-variant-teams"]);
    window.see("form-scoring");
    window.click(&["window-open-table"]);
    window.see("offer-start-with-computers");
    window.look("teams-lobby");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_position_is_set_up_changed_and_played_from() {
    let home = Machine::new();
    let mut window = editing(&home, "001 01 0101a0\n002 02 2001a0\n");
    window.see_lines(2);
    window.press("s");
    window.see("set-up-advice");
    window.drag("0807t6");
    window.see_no("piece-t");
    window.press("c");
    window.drag("0907u0");
    window.see("illegal-overlap");
    window.drag("1207u0");
    window.see_no("piece-u");
    let yellow = window.square(20, 1);
    window.point_at(yellow);
    window.xdotool("click 1");
    window.press("t");
    window.look("set-up");
    window.click(&["set-up-done"]);
    window.see_lines(6);
    window.look("set-up-made");
    let set_up = ["003 02 -2001a0", "004 03 +0807t6", "005 04 +1207u0", "006 04 turn"];
    assert_eq!(saved_lines(&home, &mut window)[2..], set_up);

    window.press("s");
    window.click(&["set-up-clear", "window-cancel"]);
    window.see_lines(6);
    window.drag("1510a0");
    window.see("illegal-no-corner-contact");
    window.drag("1408a0");
    window.see_lines(7);
    assert_eq!(saved_lines(&home, &mut window)[6], "007 04 1408a0");
    window.click(&["window-menu", "study-play", "form-title-local", "window-open-table"]);
    window.click(&["offer-start-with-computers"]);
    window.see_lines(7);
    window.press("m");
    window.look("set-up-played");
}
