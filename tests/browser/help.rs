//! A guest who has never played, at a table with computers.

use serde_json::json;

use crate::{
    phone::{MY_TURN, Phone, key},
    support::Machine,
};

#[test]
#[ignore = "needs Chromium"]
fn the_rules_are_a_tap_away_in_the_lobby_and_until_the_first_move() {
    let home = Machine::new();
    let (_host, address) = home.host(&["--ui", "none", "--variant", "duo", "--games", "1"]);
    let phone = Phone::joined(&address, "Bo");
    phone.see(".lobby");
    phone.look("lobby-help");
    phone.tap(&key("help"));
    phone.see_text("figcaption", "Corners touch");
    let count = |selector| phone.texts(selector).len();
    assert_eq!([".rules .allowed", ".rules .refused"].map(count), [4, 3]);
    phone.look("rules");
    phone.tap(&key("close"));

    let other = Machine::new();
    let _computer = other.join(&address, &["--ui", "none", "--bot", "chick"]);
    phone.see(MY_TURN);
    phone.tap(&format!(".bar {}", key("help")));
    phone.see(".rules");
    phone.tap(&key("close"));
    phone.play("0505a0");
    phone.see_no(&key("help"));
    phone.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium"]
fn three_computers_with_the_longest_names_can_be_told_apart_at_360_px() {
    for (lang, level, name) in [("en", "9", "Dragon"), ("ja", "7", "オオカミ")] {
        let home = Machine::new();
        let flags = ["--ui", "none", "--bots", "3", "--bot", level, "--lang", lang];
        let (_host, address) = home.host(&flags);
        let phone = Phone::joined(&address, "Bo");
        phone.see(MY_TURN);
        phone.look(&format!("computers-{lang}"));
        let names = [name.to_owned(), format!("{name} 2"), format!("{name} 3")];
        assert_eq!(phone.texts(".players .name")[1..], names);
        let cut = "all('.players .name span').filter((it) => it.scrollWidth > it.clientWidth)";
        assert_eq!(phone.read(&format!("{cut}.map((it) => it.textContent)")), json!([]));
    }
}
