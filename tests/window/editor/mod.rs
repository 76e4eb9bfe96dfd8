//! The record editor and the library.

mod review;

use std::{fs, path::Path};

use crate::{
    driver::Window,
    support::{Machine, OracleGame, move_lines},
};

/// A copy of a whole game in the library.
fn shelve(machine: &Machine, name: &str) {
    let path = machine.data().join(format!("records/{name}.blk"));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::copy(OracleGame::load(name).path, &path).unwrap();
}

fn editing(machine: &Machine, path: &Path) -> Window {
    Window::open(machine, &["edit", path.to_str().unwrap()])
}

#[test]
#[ignore = "needs Xvfb"]
fn records_moves_undoes_branches_comments_saves_and_reopens() {
    let home = Machine::new();
    let mut window = Window::open(&home, &[]);
    window.click(&["study-records"]);
    window.see("library-empty");
    window.click(&["study-new"]);
    window.see("study-begin");
    window.click(&["window-back"]);
    window.see("library-empty");
    window.click(&["study-new", "study-first-name"]);
    window.write("Aki");
    window.see_text("study-first-name", "Aki");
    window.look("editor-header");
    window.click(&["study-begin"]);
    for (played, code) in (1..).zip(["0101q2", "1901g2", "2019c0"]) {
        window.drag(code);
        window.see_lines(played);
    }
    window.click(&["study-undo"]);
    window.see_no("node-3-0");
    window.see_text("list", "Aki");
    let first_piece = window.square(1, 1);
    window.point_at(first_piece);
    window.xdotool("click 1");
    window.see_lines(1);
    window.steer("2001a0");
    window.press("Return");
    window.see_text("editor-slip", "1901g2");
    window.look("editor-slip");
    window.click(&["study-slip-branch"]);
    window.see_text("node-2-1", "shown");
    window.look("editor-variation");

    window.press("F2");
    window.see("comment");
    window.write("Too small]");
    window.display.copy("小さすぎる");
    window.press("Return ctrl+v");
    window.see_text("comment", "]\n小さすぎる");
    window.look("editor-comment");
    window.press("Escape ctrl+s");
    window.see("editor-saved");
    let saved = home.record();
    let parts = ["Aki", "002 02 1901g2", "002 02 2001a0", "Too small]", "小さすぎる"];
    assert!(parts.iter().all(|it| saved.contains(it)) && !saved.contains("2019c0"), "{saved}");

    window.press("ctrl+w");
    window.see_text("study-found", "1");
    window.press("Return");
    window.see_text("node-2-0", "shown");
    window.press("Down t");
    window.see("Too small]\n小さすぎる");
    window.press("u");
    window.see_text("node-2-0", "shown");
    window.press_close_button();
    window.see("study-unsaved-title");
    window.look("editor-unsaved");
    window.click(&["study-save"]);
    assert!(window.ended());
    let promoted = home.record();
    assert!(promoted.find("2001a0") < promoted.find("1901g2"), "{promoted}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_correction_survives_a_crash_and_a_changed_file_is_not_overwritten() {
    let home = Machine::new();
    let path = home.data().join("game.blk");
    fs::write(&path, "001 01 0101a0\n002 02 2001a0\n003 03 2020a0\n").unwrap();
    let mut window = editing(&home, &path);
    window.see_lines(3);
    window.press("Left x");
    window.see("study-correcting");
    window.drag("1901g2");
    window.see_lines(2);
    window.see("study-changed");
    drop(window);

    let mut menu = Window::open(&home, &[]);
    menu.click(&["unfinished-unsaved"]);
    menu.see("editor-draft-of-file");
    drop(menu);

    let mut window = editing(&home, &path);
    window.see("editor-draft-of-file");
    window.look("editor-draft");
    window.click(&["study-draft-go-on"]);
    window.see_lines(2);
    fs::write(&path, "001 01 0101a0\n").unwrap();
    window.press("ctrl+s");
    window.see("editor-changed-on-disk");
    window.look("editor-changed");
    window.click(&["study-save-as", "study-path-hint"]);
    window.write("mine");
    window.see_text("study-path-hint", "mine");
    window.look("editor-save-as");
    window.press("Return");
    window.see("editor-saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), "001 01 0101a0\n");
    let mine = fs::read_to_string(home.data().join("mine.blk")).unwrap();
    assert_eq!(move_lines(&mine), ["001 01 0101a0", "002 02 1901g2", "003 03 2020a0"]);

    window.press("Escape");
    window.see("study-export");
    window.look("editor-menu");
    window.click(&["study-export", "study-format-svg"]);
    window.press("Return");
    window.see_text("editor-saved", "mine.svg");
    assert!(fs::read_to_string(home.data().join("mine.svg")).unwrap().contains("<svg"));
    for (entry, name, magic) in [
        ("study-export", "mine.png", &b"\x89PNG"[..]),
        ("study-export-animation", "mine.gif", b"GIF89a"),
    ] {
        window.click(&["window-menu", entry]);
        window.see_text("study-path-hint", name);
        window.press("Return");
        window.see_text("editor-saved", name);
        assert!(fs::read(home.data().join(name)).unwrap().starts_with(magic));
    }
    for (keys, title) in [("F1", "study-help-title"), ("shift+p", "study-turns-title")] {
        window.press(keys);
        window.see(title);
        window.look(title);
        window.press("Escape");
        window.see("board");
    }
    window.click(&[
        "window-menu",
        "study-play",
        "form-title-local",
        "window-open-table",
        "offer-start-with-computers",
    ]);
    window.see_lines(4);
    window.see("status-your-turn");
    window.see_no("piece-a");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_library_searches_and_opens_a_damaged_file_from_elsewhere() {
    let home = Machine::new();
    ["classic-01", "classic-02", "duo-01"].into_iter().for_each(|name| shelve(&home, name));
    let damaged = home.data().join("damaged.blk");
    fs::write(&damaged, "001 01 0101a0\n002 02 0101a0\n").unwrap();
    let mut window = Window::open(&home, &[]);
    window.click(&["study-records"]);
    window.see("classic-02.blk");
    window.picture("library");
    window.write("DUO");
    window.see_no("classic-02.blk");
    window.click(&["duo-01.blk"]);
    window.see_lines(OracleGame::load("duo-01").lines.len());
    window.look("editor-result");
    window.press("Home");
    window.see_lines(0);
    window.press("space");
    window.see_lines(2);

    window.click(&["study-close", "study-open-file", "study-path-hint"]);
    window.write(damaged.to_str().unwrap());
    window.press("Return");
    window.see_text("study-damaged-text", "2");
    window.look("editor-damaged");
    window.click(&["study-damaged-open"]);
    window.see_lines(1);
    window.see("editor-untitled");
}

#[test]
#[ignore = "needs Xvfb"]
fn warns_on_opening_then_passes_reorders_deletes_and_records_an_exit() {
    let home = Machine::new();
    let path = home.data().join("game.blk");
    fs::write(&path, "Start: after tea\n001 01 0101a0\n002 02 2001a0\n").unwrap();
    let mut window = editing(&home, &path);
    window.see("study-warnings-title");
    window.look("editor-warnings");
    window.click(&["window-ok"]);
    window.see_lines(2);
    window.press("Left p");
    window.click(&["study-slip-branch"]);
    window.see_text("node-2-1", "shown");
    window.press("shift+Up");
    window.see_text("node-2-0", "shown");
    window.press("Down shift+Delete");
    window.see_no("node-2-1");
    window.press("End shift+p");
    window.click(&["result-out-resigned", "study-save"]);
    window.see("record-skip-reads-as-stop");
    window.click(&["study-save-anyway"]);
    window.see("editor-saved");
    let saved = fs::read_to_string(&path).unwrap();
    assert_eq!(move_lines(&saved), ["001 01 0101a0", "002 02 pass"]);
    assert!(saved.contains("resigned"), "{saved}");
}

#[test]
#[ignore = "needs Xvfb"]
fn one_click_reviews_the_game_just_played() {
    let home = Machine::new();
    let mut window = Window::open(&home, &["host", "--variant", "duo", "--bots", "1"]);
    window.click(&["offer-start"]);
    window.see("status-your-turn");
    window.press("Tab");
    window.see("ghost");
    window.press("Return");
    window.see_lines(2);
    window.click(&["window-menu", "offer-resign"]);
    window.see("confirm-resign-title");
    window.click(&["offer-resign", "study-review"]);
    window.see_text("graph", "2");
    window.see_no("study-changed");
    window.click(&["study-pieces"]);
    window.see("result-out-resigned");
    window.press("Home Right");
    window.see_text("window-and", "Took");
    window.picture("editor-times");
    window.click(&["study-header"]);
    window.see_text("window-and", "level");
    window.picture("editor-conditions");
    window.click(&["study-back-to-board", "study-close"]);
    window.see("status-over");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hint_can_be_played() {
    let home = Machine::new();
    let path = home.data().join("game.blk");
    fs::write(&path, "Variant: duo\n001 01 0505a0\n002 02 1010u0\n").unwrap();
    let mut window = editing(&home, &path);
    window.see("board");
    window.press("Home h");
    window.see("ghost");
    window.see("window-hint-shown");
    window.look("editor-hint");
    window.press("Return");
    window.see_lines(1);
}
