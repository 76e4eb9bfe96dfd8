//! A tournament's entrant in text mode.

use crate::support::{Machine, Process};

/// Two rounds for two, which start when both have joined.
fn event(organiser: &Machine) -> (Process, String) {
    let flags = ["--game", "hexaflip", "--players", "2", "--rounds", "2", "--format", "fixed"];
    let mut host = organiser.start(&[&["tournament", "run", "--ui", "none"], &flags[..]].concat());
    let address = host.expect("listening on ");
    (host, address)
}

#[test]
fn one_input_plays_game_after_game_and_gets_the_final_standings() {
    let [organiser, first, second] = [(); 3].map(|()| Machine::new());
    let (_host, address) = event(&organiser);
    let mut aki = first.join(&address, &["--name", "Aki"]);
    aki.send_all(&["best", "resign", "best", "resign"]);
    aki.expect("# Registration is open");
    let _bo = second.join(&address, &["--name", "Bo", "--bot", "1", "--ui", "none"]);
    for round in 1..=2 {
        aki.expect("joined as seat ");
        aki.expect("game: ");
        let record = std::fs::read_to_string(aki.expect("record: ")).unwrap();
        assert!(record.contains(&format!("Round: {round}\nTable: 1\n")), "{record}");
    }
    aki.expect("# Final standings");
    assert!(aki.expect("#    1. Bo").ends_with(" 12") && aki.expect("# >  2. Aki").ends_with(" 0"));
    let finished = aki.finish();
    assert_eq!(finished.status, Some(0));
    assert!(finished.stdout.contains("# Round 2, table 1, with Bo."), "{finished:?}");
    assert!(!finished.stdout.contains("prompt: rematch") && !finished.stdout.contains("refused:"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_person_is_told_the_last_result_as_the_next_round_begins() {
    let [organiser, first, second] = [(); 3].map(|()| Machine::new());
    let (_host, address) = event(&organiser);
    let mut aki = first.at_terminal(&["join", &address, "--name", "Aki"]);
    aki.expect_text("You are entered as Aki");
    let _bo = second.join(&address, &["--name", "Bo", "--bot", "1", "--ui", "none"]);
    aki.expect_text("Round 1, table 1, with Bo.");
    aki.converse(&[("game: ", "resign"), ("Resign for Aki?", "y")]);
    // Whoever moves first brings all their tiles, and is not asked to pick.
    let is_first = aki.expect_text("joined as seat").contains("seat 01");
    aki.expect_text("You placed 2. Round 2, table 1, with Bo.");
    let ready = if is_first { "Your turn, Aki" } else { "type best" };
    aki.converse(&[(ready, "standings"), (">  2. Aki", "quit")]);
    assert_eq!(aki.wait().status, Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn the_final_standings_stay_on_the_screen_until_enter() {
    let [organiser, first, second] = [(); 3].map(|()| Machine::new());
    let (_host, address) = event(&organiser);
    let mut aki = first.at_terminal(&["join", &address, "--name", "Aki"]);
    aki.expect_text("You are entered as Aki");
    let _bo = second.join(&address, &["--name", "Bo", "--bot", "1", "--ui", "none"]);
    for _round in 1..=2 {
        aki.converse(&[("game: ", "resign"), ("Resign for Aki?", "y")]);
    }
    aki.expect_text("Final standings");
    aki.converse(&[("Press Enter to go on.", "")]);
    aki.expect_text("Type a number");
}
