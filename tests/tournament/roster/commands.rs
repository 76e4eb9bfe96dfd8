//! `--roster` and `--name-column`, for a script and at a terminal.

use std::fs;

use crate::{
    support::Machine,
    venue::{Venue, list},
};

const GERMAN: &str = "Nr;Vorname;Name;Verein\n1;Jörg;Süß;Jena\n2;Uta;von Berg;Kiel\n";

fn with_file(text: &str) -> (Machine, String) {
    let machine = Machine::new();
    let path = machine.data().join("list.csv");
    fs::write(&path, text).unwrap();
    (machine, path.to_str().unwrap().to_owned())
}

fn entered(venue: &Venue) -> Vec<String> {
    let status = venue.status();
    list(&status["entrants"]).iter().map(|it| it["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_script_is_refused_until_it_names_the_columns_and_may_add_a_longer_list() {
    let (machine, path) = with_file(GERMAN);
    let refused = machine.run(&["tournament", "run", "--ui", "none", "--roster", &path]);
    let lists_columns = ["B: Vorname", "--name-column"].map(|it| refused.stderr.contains(it));
    assert!(refused.status == Some(1) && lists_columns == [true; 2], "{refused:?}");
    assert!(!machine.data().join("events").exists());

    let venue = Venue::open_on(machine, "--ui none --roster list.csv --name-column Vorname,Name");
    assert_eq!(entered(&venue), ["Jörg Süß", "Uta von Berg"]);
    fs::write(&path, format!("{GERMAN}3;Ina;Roth;Ulm\n")).unwrap();
    venue.order("add --roster list.csv --name-column B,C");
    assert_eq!(entered(&venue), ["Jörg Süß", "Uta von Berg", "Ina Roth"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_person_at_a_terminal_is_shown_the_rows_and_asked() {
    let (machine, path) = with_file(GERMAN);
    let mut host = machine.at_terminal(&["tournament", "run", "--roster", &path]);
    host.expect_text("von Berg  Kiel");
    host.converse(&[("Type its letter", "Z"), ("\"Z\" is not one of the answers", "b,c")]);
    host.expect_text("The first is \"Jörg Süß\"");
    host.expect_text("\"help\"");

    fs::write(&path, "Name\nJorg Suß\nIna Roth\n").unwrap();
    host.send(&format!("add --roster {path}"));
    host.converse(&[("Type the number", "1")]);
    host.expect_text("Ina Roth was entered");
    let status = machine.run(&["tournament", "status"]).stdout;
    assert!(status.contains("Not joined yet: Jörg Süß, Uta von Berg, Ina Roth\n"), "{status}");
}
