//! A club as a meeting place, with nothing but browsers.

use crate::{
    phone::{MY_TURN, Phone, RESULT, key},
    support::Machine,
};

#[test]
#[ignore = "needs Chromium"]
fn two_browsers_meet_at_a_new_table_and_go_on_to_another_game() {
    let machine = Machine::new();
    let mut club = machine.start(&["club"]);
    let address = club.expect("listening on ");
    let (owner, guest) = (Phone::at(&address), Phone::at(&address));
    owner.tap(&key("new-table"));
    owner.see_text("#toast", "name");
    owner.type_into("#name", "Aki\n");
    owner.tap_on("Duo");
    owner.see_text("[aria-pressed=true]", "Duo");
    owner.tap_on("5 min + 5 s");
    owner.see_text("[aria-pressed=true]", "5 min");
    owner.look("new-table");
    owner.tap(&key("open-table"));
    owner.see(".seat.own");
    owner.look("lobby-owner");

    guest.see_text(".tables li", "Aki");
    guest.type_into("#name", "Bo");
    guest.look("club");
    guest.tap(&key("join"));
    guest.see_text(".bar p", "Duo");
    assert!(!guest.has("footer button"), "only whoever opened the table starts it");
    guest.tap(".seat.own button");
    guest.look("seat");
    guest.tap_on("green");
    owner.see(".seat.green");
    owner.tap_on("Start the game");
    owner.play("0505a0");
    guest.see(&format!("{MY_TURN}.green"));
    assert_eq!(guest.texts(".clock").len(), 2);

    guest.tap(&key("menu"));
    guest.tap_on("Resign");
    guest.tap(&key("agree"));
    owner.see(RESULT);
    owner.look("result-night");
    owner.tap_on("lobby");
    guest.see(".lobby .standings");
    assert_eq!(guest.texts(".standings tbody th"), ["Aki", "Bo"]);
    assert!(!guest.has(&key("change-game")));
    owner.tap(&key("change-game"));
    owner.tap_on("HexaFlip");
    guest.see_text(".bar p", "HexaFlip");
    owner.look("change-game");
    owner.tap(&key("close"));
    owner.look("lobby-night");
    owner.tap_on("Start the game");
    // Bo moves first this time, and so brings all 13 tiles unasked.
    owner.see(".shelf");
    owner.assert_no_errors();
}
