//! A small tournament, run from the window.

use std::fs;

use crate::{driver::Window, support::Machine};

fn search_and_open(window: &mut Window, typed: &str) {
    window.click(&["organiser-search"]);
    window.write(typed);
    window.see_text("organiser-search", typed);
    window.press("Return");
}

#[test]
#[ignore = "needs Xvfb"]
fn an_organiser_runs_corrects_resumes_and_exports_an_event() {
    let home = Machine::new();
    fs::write(
        home.data().join("roster.csv"),
        "Name,Club\nAki,A\nBo,A\n=Cy,B\nDee,B\nEli,B\nAki,B\n",
    )
    .unwrap();
    let mut window = Window::open(&home, &[]);
    window.click(&["hall-untitled", "organiser-new", "organiser-name-hint"]);
    window.write("Spring Open");
    window.click(&["rules-variant-duo"]);
    window.look("event-game");
    window.click(&["organiser-next", "organiser-roster-choose", "study-path-hint"]);
    window.write("roster.csv");
    window.press("Return");
    window.see("roster-ask-same");
    window.click(&["roster-is-one"]);
    window.look("roster-same");
    window.click(&["roster-continue"]);
    window.see_text("roster-lines", "5");
    window.look("event-format");
    window.click(&["organiser-next", "organiser-automatic"]);
    window.see("organiser-wanted-hint");
    window.look("event-room");
    window.click(&["organiser-by-hand", "1", "organiser-open", "organiser-addresses"]);
    let address = window.address();
    window.look("addresses");
    window.press("Escape");

    let _players = ["Aki", "Boo"].map(|name| {
        let machine = Machine::new();
        (machine.join(&address, &["--name", name, "--bot", "1", "--ui", "none"]), machine)
    });
    window.see_text("organiser-players", "2");
    window.see("organiser-unlisted");
    window.look("entrants");
    search_and_open(&mut window, "boo");
    window.see("organiser-swap");
    window.click(&["organiser-rename"]);
    window.see("organiser-rename-text");
    window.click(&["Bo"]);
    window.until("the listed name", |frame| frame.text("form-name-hint") == Some("Bo"));
    window.look("renaming");
    window.click(&["window-ok"]);
    window.see("log-merged");
    search_and_open(&mut window, "eli");
    window.see("organiser-withdraw");
    window.look("entrant");
    window.click(&["organiser-withdraw"]);
    window.see("log-withdrawn");
    window.click(&["organiser-tables", "organiser-seat"]);
    window.see("organiser-table-seated");

    // Whatever the draw, Aki comes to play Bo, and the other two get a real board.
    let row_of = |window: &Window, name: &str| {
        window.frame.spots.iter().find(|it| it.text == name).unwrap().middle().1
    };
    let is_akis_opponent =
        |name: &&str| (row_of(&window, name) - row_of(&window, "Aki")).abs() < 20.0;
    if let Some(other) = ["=Cy", "Dee"].into_iter().find(is_akis_opponent) {
        window.click(&["organiser-players", other, "organiser-exchange"]);
        window.see("organiser-exchange-with");
        window.click(&["Bo"]);
        window.see("log-exchanged");
    }
    search_and_open(&mut window, "dee");
    window.click(&["organiser-on-board"]);
    window.see("organiser-table-board");
    window.click(&["organiser-start"]);
    window.see("organiser-all-here");
    window.click(&["organiser-start-now"]);
    window.see("organiser-tables-done");
    window.click(&["organiser-log", "organiser-tables"]);
    window.see("organiser-table-done");
    window.look("tables");

    search_and_open(&mut window, "dee");
    window.click(&["organiser-enter", "organiser-save-result"]);
    window.see("organiser-place-missing");
    window.write("0");
    window.see_no("organiser-place-missing");
    window.click(&["organiser-save-result"]);
    window.see("organiser-left-missing");
    let first = window.frame.spots.iter().find(|it| it.name == "organiser-left-hint").unwrap();
    window.point_at(first.middle());
    window.xdotool("click 1");
    window.write("1");
    window.see_no("organiser-left-missing");
    window.press("Tab");
    window.write("30");
    window.see_text("organiser-left-hint", "30");
    window.look("ruling");
    window.press("Return");
    window.see("event-after");
    window.click(&["organiser-standings"]);
    window.until("a tie-break", |frame| frame.spots.iter().any(|it| it.name.starts_with("tie-")));
    window.look("standings");

    window.click(&["window-back"]);
    window.see("organiser-stop-text");
    window.click(&["leave-stop-hosting"]);
    window.see("organiser-unfinished");
    window.look("events");
    window.click(&["verbatim"]);
    window.see("event-after");
    window.click(&["organiser-tables"]);
    search_and_open(&mut window, "dee");
    window.click(&["organiser-correct", "organiser-no-show", "organiser-save-result"]);
    window.see("organiser-reason-missing");
    window.click(&["organiser-reason"]);
    window.write("went home");
    window.press("Return");
    window.see_text("log-with-reason", "went home");

    window.click(&["organiser-more", "organiser-finish"]);
    window.see("organiser-cut-short-text");
    window.click(&["organiser-finish", "organiser-export", "organiser-write"]);
    window.see("organiser-exported");
    window.see_text("organiser-exported", "-Spring-Open.csv");
    let exported = fs::read_dir(home.data().join("exports")).unwrap();
    let site = exported.map(|it| it.unwrap().path()).find(|it| it.is_dir()).unwrap();
    let sheet = fs::read_to_string(site.with_extension("csv")).unwrap();
    assert!(sheet.contains("\"'=Cy\"") && !sheet.contains("Eli"), "{sheet}");
    assert!(fs::read_to_string(site.join("index.html")).unwrap().contains("Spring Open"));
}

#[test]
#[ignore = "needs Xvfb"]
fn an_event_on_real_boards_takes_a_roster_a_bonus_and_an_undo() {
    let home = Machine::new();
    let roster = "Nr;Vorname;Name;Verein\n1;Jörg;Süß;Jena\n2;Uta;von Berg;Kiel\n";
    fs::write(home.data().join("roster.csv"), roster).unwrap();
    let mut window = Window::open(&home, &[]);
    window.click(&[
        "hall-untitled",
        "organiser-new",
        "rules-variant-duo",
        "rules-scoring-advanced",
    ]);
    window.click(&["organiser-next", "organiser-roster-choose", "study-path-hint"]);
    window.write("roster.csv");
    window.press("Return");
    window.see("roster-ask-columns");
    for letter in ["B: ", "C: "] {
        let column = window.frame.spots.iter().find(|it| it.text.starts_with(letter)).unwrap();
        window.point_at(column.middle());
        window.xdotool("click 1");
    }
    window.look("roster-columns");
    window.click(&["roster-continue"]);
    window.see_text("roster-read", "Jörg Süß");
    window.click(&["organiser-next", "organiser-boards"]);
    window.see("organiser-length");
    window.look("event-boards");
    window.click(&["organiser-open", "organiser-seat", "organiser-start", "organiser-start-now"]);
    window.see("organiser-tables-done");
    window.look("boards");

    search_and_open(&mut window, "uta");
    window.click(&["organiser-enter"]);
    window.see("organiser-save-result");
    window.write("0");
    window.see("organiser-bonus");
    window.press("Tab");
    window.write("7");
    window.see_text("organiser-left-hint", "7");
    window.click(&["+20"]);
    window.look("bonus");
    window.click(&["organiser-save-result"]);
    window.see_text("log-ruled", "bonus 20");
    window.click(&["organiser-undo"]);
    window.see("organiser-undo-title");
    window.look("undo");
    window.click(&["organiser-undo"]);
    window.see("log-undone");
    window.see("organiser-tables-done");
}
