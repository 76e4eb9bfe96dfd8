//! Whole games.

use crate::{
    driver::Window,
    support::{Machine, OracleGame, move_lines},
};

#[test]
#[ignore = "needs Xvfb"]
fn hosts_from_the_menu_and_plays_three_other_processes_to_the_end() {
    let (game, home) = (OracleGame::load("classic-01"), Machine::new());
    let mut window = Window::open(&home, &[]);
    window.click(&["window-new-game", "form-title-host", "form-name-hint"]);
    window.write("Aki");
    window.see_text("form-name-hint", "Aki");
    window.look("host");
    window.click(&["window-open-table"]);
    let address = window.address();
    window.click(&["window-copy"]);
    window.see("window-copied");
    assert_eq!(window.display.pasted(), address);
    let offered =
        window.display.run("xclip", &["-selection", "clipboard", "-out", "-t", "TARGETS"]);
    assert!(offered.contains("UTF8_STRING"), "{offered}");

    let mut guests = Vec::new();
    for (player, name) in (1..).zip(["Bo", "Cy", "Dee"]) {
        window.look("lobby");
        let machine = Machine::new();
        let mut guest = machine.join(&address, &["--name", name]);
        guest.send_all(&game.moves_of(player));
        window.see(name);
        guests.push((machine, guest));
    }
    window.click(&["offer-start"]);

    let mine = game.placements().into_iter().filter(|&(_, player, _)| player == 0);
    for (turn, (ply, _, code)) in mine.enumerate() {
        window.see_lines(ply - 1);
        window.see("status-your-turn");
        if turn == 1 {
            window.drag("0101a0");
            window.see("illegal-overlap");
            assert_eq!(window.frame.text("fault"), Some("(1,1)"));
            window.press("Return Escape");
            window.see_no("ghost");
        }
        if turn % 2 == 0 {
            window.drag(code);
        } else {
            window.steer(code);
            if turn == 7 {
                window.look("game");
            }
            window.press("Return");
        }
    }

    window.see("window-record-saved");
    window.look("result");
    assert_eq!(window.frame.text("window-path"), home.records()[0].to_str());
    assert_eq!(move_lines(&home.record()), game.lines);
    window.click(&["offer-leave-night"]);
    window.see("offer-main-menu");
    for (machine, guest) in guests {
        assert_eq!(guest.finish().status, Some(0));
        assert_eq!(machine.record(), home.record());
    }
    window.click(&["offer-main-menu", "window-quit"]);
    assert!(window.ended());
}

#[test]
#[ignore = "needs Xvfb"]
fn two_people_at_one_keyboard_play_a_game_and_begin_a_rematch() {
    let (game, home) = (OracleGame::load("duo-01"), Machine::new());
    let mut window = Window::open(&home, &[]);
    window.see("window-new-game");
    window.press("Return");
    window.see("form-title-local");
    window.press("Tab Tab Return");
    window.click(&[
        "rules-variant-duo",
        "rules-scoring-advanced",
        "window-open-table",
        "offer-add-local",
    ]);
    window.see("prompt-add-local-title");
    window.write("Bo");
    window.press("Return");
    window.see("offer-start");
    assert!(window.frame.spot("window-host-key").is_none(), "nothing listens");
    window.click(&["offer-start"]);
    for (ply, player, code) in game.placements() {
        window.see_lines(ply - 1);
        assert_eq!(window.see("status-your-turn").text.contains("Bo"), player == 1);
        window.steer(code);
        window.press("Return");
    }
    window.see("window-record-saved");
    window.look("result-duo");
    assert_eq!(move_lines(&home.record()), game.lines);
    window.press("y");
    window.see_lines(0);
    window.see_text("status-your-turn", "Bo");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_with_the_computer_survives_closing_the_window() {
    let home = Machine::new();
    let mut window = Window::open(&home, &[]);
    window.click(&[
        "window-new-game",
        "form-title-local",
        "rules-variant-two",
        "window-open-table",
    ]);
    window.click(&["3", "offer-add-computer"]);
    window.see_text("seat-computer", "3");
    window.look("lobby-local");
    window.click(&["offer-remove", "offer-start-with-computers"]);
    window.see("status-your-turn");
    window.press("Tab Return");
    window.see_lines(2);

    window.press_close_button();
    window.see("leave-local");
    window.look("closing");
    window.click(&["window-cancel"]);
    window.see("board");
    window.press_close_button();
    window.click(&["leave-agree"]);
    assert!(window.ended());

    let mut window = Window::open(&home, &[]);
    window.see("unfinished-continue");
    window.look("menu-continue");
    window.click(&["unfinished-continue"]);
    window.see_lines(2);
    window.see("status-your-turn");
    window.press("Tab Return");
    window.see_lines(4);
}
