//! HexaFlip between two phones.

use crate::{
    phone::{MY_TURN, Phone, RESULT, key},
    support::Machine,
};

#[test]
#[ignore = "needs Chromium"]
fn two_phones_pick_hands_and_fill_the_board() {
    let home = Machine::new();
    let (mut host, address) = home.host(&["--ui", "none", "--game", "hexaflip", "--games", "1"]);
    let phones = ["Aki", "Bo"].map(|name| Phone::joined(&address, name));
    // The first player's 13 tiles are just a hand, so only the second has one to leave out.
    let picker = &phones[1];
    picker.see_text(&key("pick"), "12/12");
    picker.tap(&key("tile-0"));
    picker.see_text(&key("pick"), "11/12");
    picker.look("hexaflip-pick");
    picker.tap(&key("best"));
    picker.tap(&key("pick"));

    let mut promised = 0;
    for cell in 0..25 {
        let phone = &phones[cell % 2];
        phone.see(&format!("{MY_TURN} .tray"));
        let ([x, y], tile) = (phone.cells(".cells")[cell], phone.middle_of(".tray button"));
        if cell % 3 == 0 {
            phone.drag(tile, [x, y + 66.0]);
            phone.lift();
        } else {
            phone.tap_at(tile);
            phone.tap_at([x, y]);
        }
        promised += phone.cells(".flips").len();
        if cell == 12 {
            phone.look("hexaflip");
            phone.assert_no_errors();
        }
        phone.tap(&key("place"));
        phone.see_no(".pending");
    }

    host.expect("record: ");
    let record = home.record();
    let cells =
        record.lines().filter(|it| it.starts_with('0')).map(|it| it[7..9].parse::<u8>().unwrap());
    assert_eq!(Vec::from_iter(cells), Vec::from_iter(1..=25));
    for phone in &phones {
        phone.see(RESULT);
        assert_eq!(phone.download().1, record);
    }
    phones[0].look("hexaflip-result");
    phones[0].tap(&key("menu"));
    phones[0].tap(&key("moves"));
    let lines = phones[0].texts(".moves li");
    let flipped = lines.iter().filter_map(|it| it.split_once("Flipped: "));
    assert_eq!(flipped.map(|it| it.1.split(',').count()).sum::<usize>(), promised);
}
