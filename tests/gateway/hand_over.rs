//! A seat or an entry that the host hands to a phone.

use std::sync::Arc;

use yosumi::unstable::{
    app::{HostPlan, Server},
    client::Model,
    game::blokus::Rules,
};
use yosumi_protocol::Name;

use crate::{
    links::{Native, context},
    phone::Phone,
    start,
    support::{Machine, Process},
};

#[test]
fn after_a_take_over_a_code_gives_a_browser_its_seat_once() {
    let machine = Machine::new();
    let plan = HostPlan::for_rules(Rules::from_words(Some("three"), None, None));
    let server = Server::start(&context(&machine), plan, Arc::new(|| ())).unwrap();
    let phones = ["Aki", "Bo"].map(|name| Phone::join(&server.play_links()[0], name));
    let mut cy = Native::join(&server, "Cy", None);
    phones.iter().for_each(Phone::play);
    cy.until(|it| it.my_turn().is_some());
    let refusal = server.hand_over(Name::clean("Aki")).unwrap_err();
    assert_eq!(refusal.key(), "hand-over-no-seat", "a player who is here keeps their seat");
    drop(server);

    cy.until(Model::can_take_over);
    cy.session.take_over().unwrap();
    let server = cy.session.server().unwrap();
    let outdone = server.hand_over(Name::clean("aki")).unwrap();
    let codes = ["Aki", "Bo"].map(|name| server.hand_over(Name::clean(name)).unwrap());
    assert!(Phone::open(&outdone).trouble().contains("has been used, or has expired"));
    let aki = Phone::open(&codes[0]);
    aki.until("the game", |it| it.moves() == 2);
    assert!(Phone::open(&codes[0]).trouble().contains("has been used, or has expired"));
    // The table still waits for Bo, who may hold a newer move.
    let aki = aki.reload();
    aki.until("the game", |it| it.moves() == 2);
    assert!(cy.until(|it| it.link == yosumi::unstable::client::Link::Up).my_turn().is_none());

    let bo = Phone::open(&codes[1]);
    bo.until("its seat", |it| it.own_name() == Some("Bo"));
    aki.until("its seat", |it| it.own_name() == Some("Aki"));
    cy.until(|it| it.my_turn().is_some());
}

#[test]
fn an_organiser_hands_an_accounts_entry_to_a_phone_in_the_middle_of_a_game() {
    let (machine, laptop) = (Machine::new(), Machine::new());
    let run = ["tournament", "run", "--ui", "none", "--variant", "duo", "--password", "x"];
    let (_host, address, link) = start(&machine, &run);
    let sign_up = ["--account", "Aki", "--create-account", "--password", "x"];
    let mut command = laptop.command(&[&["join", &address], &sign_up[..]].concat());
    command.env("YOSUMI_ACCOUNT_PASSWORD", "correct horse battery");
    let mut aki = Process::start(command);
    aki.expect("# ");
    let poser = Phone::open(&link);
    poser.ask_for("Aki", false);
    assert!(poser.trouble().contains("account"));
    let bo = Phone::join(&link, "Bo");
    assert_eq!(machine.run(&["tournament", "start"]).status, Some(0));
    aki.expect("game: ");

    let unknown = machine.run(&["tournament", "phone", "Cy"]);
    assert!(unknown.status == Some(1) && unknown.stderr.contains("Nobody has entered as Cy"));
    let code = machine.start(&["tournament", "phone", "aki"]).expect("phone: ");
    let phone = Phone::open(&code);
    phone.until("its seat", |it| it.own_name() == Some("Aki"));
    assert!(aki.wait().stderr.contains("another machine"));
    assert!(Phone::open(&code).trouble().contains("has been used"));
    [&phone, &bo].into_iter().for_each(Phone::play_on);
    assert_eq!(phone.record(), bo.record());
    let members = machine.run(&["club", "members", "--json"]).stdout;
    assert!(members.contains("Aki") && !members.contains("Bo"), "{members}");
}
