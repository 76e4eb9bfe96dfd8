//! A tournament with entrants in browsers.

use std::time::Instant;

use serde_json::Value;

use crate::{
    phone::Phone,
    support::{Machine, PATIENCE},
};

#[test]
#[ignore = "needs Chromium"]
fn thirteen_entrants_play_two_rounds_and_the_phones_are_led_from_table_to_table() {
    let venue = Machine::new();
    let call = "tournament run --ui none --players 13 --rounds 2 --bot 1 --event Open";
    let mut host = venue.start(&Vec::from_iter(call.split(' ')));
    let address = host.expect("listening on ");
    let names = ["Aki", "Bo"];
    let phones = names.map(|name| Phone::joined(&address, name));
    phones[0].see_text(".hall", "You are entered as Aki");
    phones[0].look("hall-waiting");
    let _computers = Vec::from_iter((1..=11).map(|number| {
        let (machine, name) = (Machine::new(), format!("P{number:02}"));
        (machine.join(&address, &["--name", &name, "--bot", "1", "--ui", "none"]), machine)
    }));

    let mut tables = [Vec::new(), Vec::new()];
    let mut deadline = Instant::now() + PATIENCE;
    let is_done = |phone: &Phone| phone.texts(".next").concat().contains("You finished");
    while !phones.iter().all(is_done) {
        assert!(Instant::now() < deadline, "{:?}", phones.each_ref().map(|it| it.texts("main")));
        for (phone, tables) in phones.iter().zip(&mut tables) {
            let about = phone.texts(".table .bar p").concat();
            let table = about.split(" · ").next().unwrap().to_owned();
            if !table.is_empty() && !tables.contains(&table) {
                tables.push(table);
            }
            if phone.play_if_due() {
                deadline = Instant::now() + PATIENCE;
            }
        }
    }

    phones[0].look("hall");
    let status: Value =
        serde_json::from_str(&venue.run(&["tournament", "status", "--json"]).stdout).unwrap();
    let list = |value: &Value| value.as_array().unwrap().clone();
    assert_eq!(list(&status["standings"]).len(), 13);
    for ((phone, name), seen) in phones.iter().zip(names).zip(tables) {
        let called = (1..).zip(list(&status["rounds"])).map(|(round, it)| {
            let tables = list(&it["tables"]);
            let own = tables.iter().find(|it| list(&it["players"]).contains(&name.into())).unwrap();
            format!("Round {round}, table {}", own["table"])
        });
        assert_eq!(seen, Vec::from_iter(called));
        let standings = list(&status["standings"]);
        let row = standings.iter().find(|it| it["name"] == name).unwrap();
        assert_eq!(phone.texts(".standings .own > *")[..2], [row["rank"].to_string(), name.into()]);
    }
}
