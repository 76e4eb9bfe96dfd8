//! Joining, coming back, and the end of a game.

use serde_json::json;

use crate::{
    duo,
    phone::{Phone, Screen, Storage},
    port, start,
    support::Machine,
};

#[test]
fn browsers_and_a_native_player_finish_a_game_through_a_reload_and_a_killed_host() {
    let (machine, other) = (Machine::new(), Machine::new());
    let (mut host, address, link) =
        start(&machine, &["host", "--ui", "none", "--variant", "three"]);
    assert_eq!(link, format!("http://{address}/"));
    let (aki, bo) = (Phone::join(&link, "Aki"), Phone::join(&link, "<b>Bo"));
    let native = other.join(&address, &["--name", "Cy", "--bot", "1", "--ui", "none"]);
    aki.play();
    bo.play();
    let aki = aki.reload();
    aki.play();
    assert_eq!(aki.screen().own_name(), Some("Aki"));

    let moves = aki.screen().moves();
    host.kill();
    aki.until("the host to go", |it| it.is_closed);
    let again = ["host", "--ui", "none", "--resume", "--port", port(&address)];
    let (mut host, ..) = start(&machine, &again);
    // A new tab has only the token.
    let token = Storage { token: bo.storage().token, ..Storage::default() };
    let phones = [aki.reload(), Phone::open_with(&link, token, &[])];
    for phone in &phones {
        phone.until("the game", |it| it.moves() >= moves);
        phone.play_on();
    }
    assert_eq!(phones[1].screen().own_name(), Some("<b>Bo"));
    let records = phones.each_ref().map(Phone::record);
    host.expect("record: ");
    assert_eq!(native.wait().status, Some(0));
    assert_eq!([machine.record(), other.record()], records);
    assert_eq!(records[0], records[1]);
}

#[test]
fn a_host_that_ends_with_its_game_still_gives_the_record_and_a_later_run_gives_it_again() {
    let machine = Machine::new();
    let (host, address, link) = duo(&machine, &["--games", "1", "--bots", "1", "--bot", "1"]);
    let phone = Phone::join(&link, "Aki");
    phone.play_on();
    assert_eq!(host.wait().status, Some(0));
    assert_eq!(phone.record(), machine.record());

    let _host = duo(&machine, &["--port", port(&address)]);
    let phone = phone.reload();
    assert_eq!(phone.record(), machine.record());
    assert_eq!(phone.screen().own_name(), Some("Aki"));
    phone.send(json!({ "do": "leave" }));
    phone.ask_for("Aki", false);
    phone.until("a new lobby", |it| it.table()["lobby"].is_object());
}

#[test]
fn a_place_in_the_lobby_is_held_for_a_dark_phone_and_freed_for_one_that_leaves() {
    let machine = Machine::new();
    let (_host, _, link) = start(&machine, &["host", "--ui", "none"]);
    let (aki, bo) = (Phone::join(&link, "Aki"), Phone::join(&link, "Bo"));
    let storage = aki.storage();
    drop(aki);
    let cy = Phone::join(&link, "Cy");
    // Longer than the host waits for a silent client.
    cy.until("five pings", |it| it.heard.iter().filter(|it| it.contains("\"ping\"")).count() > 5);
    assert_eq!(cy.screen().names(), ["Aki", "Bo", "Cy"]);

    let aki = Phone::open_with(&link, storage, &[]);
    aki.until("its place", |it| it.own_name() == Some("Aki"));
    bo.send(json!({ "do": "leave" }));
    aki.until("Bo to go", |it| it.names() == ["Aki", "Cy"]);
    bo.until("the entrance", |it| it.parts["entrance"].is_object());
}

#[test]
fn a_second_tab_takes_the_seat_and_the_first_is_told_not_to_take_it_back() {
    let machine = Machine::new();
    let (_host, _, link) = duo(&machine, &[]);
    let (first, _bo) = (Phone::join(&link, "Aki"), Phone::join(&link, "Bo"));
    let second = Phone::open_with(&link, first.storage(), &[]);
    first.until("the socket to close", |it| it.is_closed);
    assert!(first.screen().heard.last().unwrap().contains("\"replaced\""));
    second.play();
}

#[test]
fn a_move_made_on_an_earlier_position_is_refused() {
    let machine = Machine::new();
    let (_host, _, link) = duo(&machine, &[]);
    let (aki, bo) = (Phone::join(&link, "Aki"), Phone::join(&link, "Bo"));
    aki.until("its turn", Screen::may_move);
    let earlier = aki.screen().place["position"].clone();
    aki.play();
    bo.play();
    aki.until("its turn", Screen::may_move);
    let input = aki.screen().any_move().unwrap();
    aki.write(&json!({ "type": "input", "position": earlier, "usedMs": 0, "input": input }));
    aki.until("a refusal", |it| it.heard.iter().any(|it| it.contains("\"refused\"")));
    assert_eq!(aki.screen().moves(), 2);
}

#[test]
fn a_full_table_says_so_and_can_be_watched() {
    let machine = Machine::new();
    let (_host, _, link) = start(&machine, &["host", "--variant", "duo", "--name", "Aki"]);
    let _bo = Phone::join(&link, "Bo");
    let cy = Phone::open(&link);
    cy.ask_for("Cy", false);
    assert!(cy.trouble().contains("full"));
    cy.ask_for("", true);
    cy.await_view();
    let cy = cy.reload();
    cy.until("the table", |it| it.names() == ["Aki", "Bo"]);
    assert_eq!(cy.screen().own_name(), None);
}

#[test]
fn browsers_alone_open_and_play_a_table_at_a_club_which_keeps_the_record() {
    let machine = Machine::new();
    let (mut club, _, link) = start(&machine, &["club"]);
    let aki = Phone::open(&link);
    aki.until("the form", |it| it.parts["entrance"]["form"].is_array());
    aki.send(json!({ "do": "open", "name": "Aki" }));
    aki.until("its link", |it| it.parts["invitation"]["link"] == link);
    let others = ["Bo", "Cy", "Di"].map(|name| Phone::join(&link, name));
    aki.until("a full table", |it| it.names().len() == 4);
    assert!(others.iter().all(|it| it.screen().table()["lobby"]["start"].is_null()));
    let start = aki.screen().table()["lobby"]["start"]["id"].clone();
    aki.send(json!({ "do": "offer", "id": start }));
    others.iter().chain([&aki]).for_each(Phone::play_on);
    club.expect("record: ");
    assert_eq!(aki.record(), machine.record());
}

#[test]
fn entrants_are_led_from_table_to_table() {
    let machine = Machine::new();
    let flags = ["--ui", "none", "--variant", "duo", "--players", "4", "--rounds", "2"];
    let (host, _, link) = start(&machine, &[&["tournament", "run"], &flags[..]].concat());
    let first = Phone::join(&link, "Aki").reload();
    first.await_view();
    let mut phones = vec![first];
    phones.extend(["Bo", "Cy", "Di"].map(|name| Phone::join(&link, name)));
    phones.iter().for_each(Phone::play_on);
    assert_eq!(host.wait().status, Some(0));
    assert_eq!(machine.records().len(), 4);
    for phone in phones {
        phone.until("the end", |it| it.parts["view"]["hasEnded"] == true);
        assert_eq!(phone.screen().parts["view"]["hall"]["standings"].as_array().unwrap().len(), 4);
    }
}
