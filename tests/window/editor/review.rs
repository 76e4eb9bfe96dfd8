//! The review, in the editor.

use std::{fs, path::PathBuf};

use crate::{
    driver::{Display, Frame, Window},
    support::Machine,
};

/// Blue throws its first move away.
fn weak_opening(machine: &Machine) -> PathBuf {
    let path = machine.data().join("game.blk");
    fs::write(&path, "Variant: duo\n001 01 0505a0\n002 02 1010u0\n").unwrap();
    path
}

fn reviewed(machine: &Machine) -> Window {
    review_in(Window::open(machine, &["edit", weak_opening(machine).to_str().unwrap()]))
}

fn review_in(mut window: Window) -> Window {
    window.click(&["study-review"]);
    window.see_text("graph", "2");
    window
}

#[test]
#[ignore = "needs Xvfb"]
fn a_mistake_is_drawn_beside_the_better_move_which_the_hint_holds() {
    let home = Machine::new();
    let mut window = reviewed(&home);
    window.press("Home n");
    window.see_text("mark-played", "0505a0");
    let better = window.see("mark-suggested").text;
    window.see_text("review-was-marked", &better);
    window.see("review-why-smaller");
    window.picture("review-mistake");
    window.press("r");
    window.see("retry-task");
    window.press("Escape");
    window.see("mark-played");

    window.press("h");
    window.see_lines(0);
    window.see_text("ghost", &better);
    window.press("Return");
    window.see_text("node-1-1", "shown");
    window.press("ctrl+z l");
    window.see("editor-annotated");
    // Its row depends on whether the reply is marked too.
    let has_line = |frame: &Frame| frame.spot("node-1-1").or(frame.spot("node-1-2")).is_some();
    window.until("the better line", has_line);
    window.press("ctrl+z");
    window.until("no better line", |frame| !has_line(frame));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_kept_review_shows_at_once_with_its_graph_map_and_best_moves() {
    let home = Machine::new();
    let mut window = reviewed(&home);
    window.press("ctrl+s");
    window.see("editor-saved");
    drop(window);

    let path = home.data().join("game.blk");
    let mut window = Window::open(&home, &["edit", path.to_str().unwrap()]);
    assert!(window.frame.spot("study-reviewing").is_none());
    let [left, top, ..] = window.see("graph").area;
    window.see("study-percent");
    window.look("review-kept");
    window.point_at((left, top));
    window.xdotool("click 1");
    window.see_lines(1);

    // A small window has the moves under a tab.
    if window.frame.spot("move-2").is_none() {
        window.click(&["window-moves"]);
    }
    window.click(&["move-2"]);
    window.see_lines(2);
    let best = window.see("best-1");
    window.point_at(best.middle());
    window.see_text("mark-suggested", &best.text);
    window.until("the search to rest", |frame| frame.is_idle);
    window.xdotool("click 1");
    window.see_lines(3);
    window.press("c g");
    window.see("study-live-text");
    window.see("study-map-reaches");
    window.picture("review-map");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_better_move_in_hand_keeps_its_reasons_in_view() {
    let (home, display) = (Machine::new(), Display::start([1280, 800], &[]));
    let path = weak_opening(&home);
    let window = Window::open_on(display, &home, &["edit", path.to_str().unwrap()]).filling();
    let mut window = review_in(window);
    window.press("Home n");
    window.see("mark-played");
    window.press("h");
    window.see("study-better-held");
    window.see_text("study-move-by", "1");
    window.see("review-why-smaller");
    window.press("Escape");
    window.see_no("study-better-held");
    window.see_no("study-move-by");
}
