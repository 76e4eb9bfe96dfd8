//! All three front ends in one game, and everything that can go wrong with a phone's link.

use crate::{
    driver::Window,
    phone::{MY_TURN, Phone, RESULT, covers},
    relay::Relay,
    support::{Machine, OracleGame, move_lines},
};

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn two_phones_finish_a_game_through_a_reload_a_dropped_link_and_a_killed_host() {
    let (game, home, away) = (OracleGame::load("classic-01"), Machine::new(), Machine::new());
    let mut window = Window::open(&home, &["host", "--name", "Aki", "--clock", "20+20"]);
    let address = window.address();
    let mut typist = away.join(&address, &["--name", "Bo"]);
    typist.send_all(&game.moves_of(1));
    window.see("Bo");
    let relay = Relay::to(&address);
    let cy = Phone::joined(&address, "Cy");
    cy.look("lobby");
    let dee = Phone::joined(&relay.address, "Dee");
    window.see("Dee");
    window.click(&["offer-start"]);

    for (ply, player, code) in game.placements() {
        // The text player has typed ahead, and does not wait to be seen.
        if player != 1 {
            window.see_lines(ply - 1);
        }
        match (player, ply) {
            (0, _) => {
                window.see("status-your-turn");
                window.steer(code);
                window.press("Return");
            }
            (1, _) => {}
            (2, 7) => {
                cy.see(MY_TURN);
                cy.reload();
                cy.play(code);
            }
            (3, 12) => {
                dee.see(MY_TURN);
                relay.go_down();
                dee.play(code);
                let shown = dee.cells(".pending .face");
                assert!(covers(&shown, &dee.squares(code), [0.0; 2]), "a move shows at once");
                let board = dee.area(".board");
                dee.see("#notice .trouble");
                assert_eq!(dee.area(".board"), board, "nothing moves under the hand");
                dee.look("lost");
                relay.come_back();
            }
            (2, 19) => {
                cy.see(MY_TURN);
                cy.bring(code);
                drop(window);
                cy.see("#notice .trouble");
                let port = address.rsplit_once(':').unwrap().1;
                window = Window::open(&home, &["host", "--resume", "--port", port]);
                cy.see_no("#notice section");
                // The piece is still where it was left.
                cy.place();
            }
            (2, 31) => {
                cy.see(MY_TURN);
                cy.bring(code);
                cy.look("game");
                cy.place();
            }
            (2, _) => cy.play(code),
            _ => dee.play(code),
        }
    }

    window.see("window-record-saved");
    assert_eq!(move_lines(&home.record()), game.lines);
    let name = home.records()[0].file_name().unwrap().to_str().unwrap().to_owned();
    for phone in [&cy, &dee] {
        phone.see(RESULT);
        assert_eq!(phone.download(), (name.clone(), home.record()));
    }
    cy.look("result");
    typist.expect("record: ");
    assert_eq!(away.record(), home.record());
}
