//! A games night in the window.

use yosumi::unstable::app::club::Club;
use yosumi_protocol::Name;

use crate::{driver::Window, support::Machine};

fn resign(window: &mut Window) {
    window.click(&["window-menu", "offer-resign"]);
    window.see("confirm-resign-title");
    window.click(&["offer-resign"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_host_changes_the_game_and_the_winner_gets_to_the_store() {
    let [home, away, third] = [(); 3].map(|()| Machine::new());
    Club::own(&home.context()).register(&Name::clean("Aki"), "sesame", true).unwrap();
    let mut aki = Window::open(&home, &["host", "--variant", "three", "--name", "Aki"]);
    let address = aki.address();
    let club = Club::at(&away.context(), address.parse().unwrap());
    club.register(&Name::clean("Bo"), "barley", true).unwrap();
    let mut cy = third.join(&address, &["--name", "Cy"]);
    aki.see("Cy");
    let mut bo = Window::open(&away, &["join", &address, "--name", "Bo"]);
    aki.see("Bo");
    aki.look("night-first-lobby");
    aki.click(&["offer-start"]);
    aki.see("status-your-turn");
    resign(&mut aki);
    cy.expect("turn: 002");
    cy.send("resign");
    aki.see("offer-to-lobby");
    aki.look("night-result");
    cy.expect("prompt: rematch");
    cy.send("no");
    bo.see("offer-stay");
    bo.look("night-result-guest");

    aki.click(&["offer-to-lobby", "offer-change-game"]);
    bo.see_text("night-score", "1");
    assert!(bo.frame.spot("offer-change-game").is_none());
    aki.see("rules-variant-duo");
    aki.look("night-change");
    aki.click(&["club-game-hexaflip"]);
    aki.see("form-friendly");
    aki.click(&["window-close"]);
    aki.see_no("form-opponent");
    // The address is further down, where the page scrolls.
    aki.picture("night-lobby");

    bo.click(&["night-club"]);
    bo.see("offer-store");
    bo.look("night-club");
    bo.click(&["offer-store"]);
    bo.see("window-store-all");
    aki.click(&["offer-start", "window-pick-best"]);
    // The store gives way to the game.
    bo.see("status-your-turn");
    bo.click(&["slot-1", "cell-1"]);
    aki.see_lines(1);
    resign(&mut aki);
    bo.see_text("night-score", "2");
    bo.look("night-result-hexaflip");
    aki.see_text("night-score", "2");
    aki.look("night-result-hexaflip-host");

    // The table ends, but not its club.
    bo.click(&["offer-no-rematch"]);
    aki.click(&["window-ok"]);
    aki.see("window-new-game");
    bo.click(&["club-game-hexaflip", "window-tiles-title", "window-store-visit", "tile-1"]);
    let before = club.collection().unwrap().balance();
    bo.click(&["window-store-buy", "store-agree"]);
    bo.see("window-store-bought");
    assert!(club.collection().unwrap().balance() < before);
}
