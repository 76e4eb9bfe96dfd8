//! Playing without a finger: by a screen reader's lists, and by keys on the board.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    browser::{ARROW_LEFT, ARROW_RIGHT, LAPTOP},
    phone::{MY_TURN, Phone, RESULT, covers},
    support::{Machine, move_lines},
};

const TAB: &str = "\u{e004}";
const ENTER: &str = "\u{e007}";
const DOWN: &str = "\u{e015}";

/// To whatever has the focus.
fn press(phone: &Phone, keys: &[&str]) {
    let strokes = keys
        .iter()
        .flat_map(|it| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": it })));
    let keyboard = json!({ "type": "key", "id": "keys", "actions": Vec::from_iter(strokes) });
    phone.ask("actions", json!({ "actions": [keyboard] }));
}

/// The role, name and value that a screen reader gives for the focus.
fn focus(phone: &Phone) -> [String; 3] {
    let found =
        phone.devtools("Runtime.evaluate", json!({ "expression": "document.activeElement" }));
    let object = json!({ "objectId": found["result"]["objectId"], "fetchRelatives": false });
    let node = phone.devtools("Accessibility.getPartialAXTree", object)["nodes"][0].take();
    ["role", "name", "value"].map(|it| node[it]["value"].as_str().unwrap_or_default().to_owned())
}

/// Tabs on until the focus is announced like this, and returns its value.
#[track_caller]
fn tab_to(phone: &Phone, role: &str, name: &str) -> String {
    for _ in 0..40 {
        let [its_role, its_name, value] = focus(phone);
        if its_role == role && its_name.contains(name) {
            return value;
        }
        assert!(its_role == "generic" || !its_name.is_empty(), "a {its_role} has no name");
        press(phone, &[TAB]);
    }
    panic!("Tab does not reach the {role} {name:?}");
}

#[test]
#[ignore = "needs Chromium"]
fn a_screen_reader_plays_a_whole_game_from_lists_by_keys_alone() {
    let home = Machine::new();
    let flags = ["--ui", "none", "--variant", "duo", "--bots", "1", "--bot", "1", "--games", "1"];
    let (mut host, address) = home.host(&flags);
    let phone = Phone::at(&address);
    phone.see("#name");
    assert_eq!(focus(&phone)[..2], ["textbox", "Your name"]);
    press(&phone, &["B", "o", ENTER]);
    phone.see(MY_TURN);
    tab_to(&phone, "button", "from lists");
    press(&phone, &[ENTER]);

    // All that the live region says, although it keeps only the latest lines.
    phone.read(
        "(window.heard = [], new MutationObserver((changes) => heard.push(...changes
            .flatMap((it) => [...it.addedNodes]).map((it) => it.textContent)))
            .observe(all('[role=log][aria-live=polite]')[0], { childList: true }))",
    );
    let mut chosen = Vec::new();
    while !phone.has(RESULT) {
        tab_to(&phone, "combobox", "Piece");
        press(&phone, &[DOWN, TAB, DOWN]);
        chosen.push(tab_to(&phone, "combobox", "Where"));
        tab_to(&phone, "button", "Place");
        phone.read("heard.push('')");
        press(&phone, &[ENTER]);
        phone.wait_until(&format!(
            "heard.slice(heard.lastIndexOf('')).some((it) => it.startsWith('Your turn'))
                || all('{RESULT}').length > 0"
        ));
    }

    host.expect("record: ");
    let heard: Vec<String> = serde_json::from_value(phone.read("heard")).unwrap();
    let is_move = |it: &&String| it.contains(") placed ") || it.ends_with(") passed.");
    assert_eq!(heard.iter().filter(is_move).count(), move_lines(&home.record()).len());
    let own =
        heard.iter().filter_map(|it| it.strip_prefix("Bo (blue) placed ")?.split_once(" on "));
    let cells = |list: &str| {
        BTreeSet::from_iter(
            list.split([' ', '.']).flat_map(|it| it.strip_prefix('(')).map(String::from),
        )
    };
    assert_eq!(
        Vec::from_iter(own.map(|it| cells(it.1))),
        Vec::from_iter(chosen.iter().map(|it| cells(it)))
    );
    assert!(chosen.len() > 5 && heard.contains(&phone.texts("h1")[0]), "{heard:?}");
    tab_to(&phone, "button", "Record");
}

#[test]
#[ignore = "needs Chromium"]
fn keys_and_a_mouse_place_pieces_on_the_board() {
    let home = Machine::new();
    let (mut host, address) = home.host(&["--name", "Aki", "--variant", "duo"]);
    let phone = Phone::joined(&address, "Bo");
    phone.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": false }));
    phone.resize(LAPTOP);
    host.send("0505a0");
    phone.see(MY_TURN);
    // The cross, which fits on the start square in five ways.
    press(&phone, &["]", ARROW_RIGHT, ARROW_RIGHT, ARROW_RIGHT, ARROW_RIGHT, ENTER]);
    phone.see(".advice.bad");
    press(&phone, &["n", "r", "f"]);
    let held = phone.held();
    phone.shoot("laptop-game");
    press(&phone, &[ENTER]);
    let played = host.expect("002 02 ");
    assert!(played.contains('u') && covers(&held, &phone.squares(&played), [0.0; 2]));

    phone.see_no(".pending");
    press(&phone, &[ARROW_LEFT]);
    phone.see_text(".advice", "Move 1 of 2");
    host.send("0404b4");
    phone.see(MY_TURN);
    let click = |[x, y]: [f64; 2]| -> [Value; 3] {
        let button = |kind| json!({ "type": kind, "button": 0 });
        let to = json!({ "type": "pointerMove", "x": x as i32, "y": y as i32 });
        [to, button("pointerDown"), button("pointerUp")]
    };
    let dot = phone.read(
        "all('.dots').map((it) => it.getPointAtLength(0).matrixTransform(it.getScreenCTM()))
            .map(({ x, y }) => ({ x, y }))[0]",
    );
    let dot = ["x", "y"].map(|axis| dot[axis].as_f64().unwrap() + 2.0);
    let points = [phone.middle_of("[data-piece=\"0\"]"), dot, dot];
    let mouse = json!({ "type": "pointer", "id": "mouse", "actions": points.map(click).concat() });
    phone.ask("actions", json!({ "actions": [mouse] }));
    assert!(host.expect("004 02 ").ends_with("a0"));
    phone.assert_no_errors();
}
