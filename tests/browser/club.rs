//! A club as a meeting place, with nothing but browsers.

use crate::{
    phone::{MY_TURN, Phone, key},
    support::Machine,
};

#[test]
#[ignore = "needs Chromium"]
fn one_browser_opens_a_table_and_another_finds_it_in_the_list() {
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
    owner.assert_no_errors();
}
