//! Problems and mistakes in text mode, with real processes.

use std::fs;

use yosumi::unstable::problems::{Problem, after, played_out};

use crate::{
    problems::wrong_move,
    reviewed::{others, write_reviewed},
    support::Machine,
};

/// The codes that solve a problem against the best defence.
fn solution(problem: &Problem) -> Vec<String> {
    let mut position = *problem.game().position();
    let (solver, mut codes) = (position.mover(), Vec::new());
    for placement in played_out(&position, problem.answer) {
        codes.extend((position.mover() == solver).then(|| placement.to_string()));
        position = after(&position, placement);
    }
    codes
}

#[test]
fn a_solved_problem_is_remembered_and_the_list_opens_the_next() {
    let (home, problem) = (Machine::new(), &Problem::all()[0]);
    let mut first = home.start(&["problems", "1"]);
    first.expect_text("Find the winning move");
    first.send(&problem.moves[0].to_string());
    first.expect("refused: ");
    first.send(&wrong_move(problem).to_string());
    first.expect_any(&["That loses", "That only draws"]);
    first.send("answer");
    first.expect_text(&problem.answer.to_string());
    first.send("again");
    solution(problem).iter().for_each(|code| first.send(code));
    first.expect(&format!("Solved! You win by {}", problem.lead));
    assert_eq!(first.finish().status, Some(0));

    let mut second = home.start(&["--ui", "text"]);
    second.send("problems");
    second.expect(&format!("Problems  1 of {} solved", Problem::all().len()));
    second.expect("   1+   2 ");
    second.send("");
    second.expect_text("Problem 2");
}

#[test]
fn a_number_that_no_problem_has_is_a_wrong_call() {
    let finished = Machine::new().run(&["problems", "9999"]);
    assert_eq!(finished.status, Some(2));
    assert!(finished.stderr.contains("Choose one from 1 to"), "{}", finished.stderr);
}

#[test]
fn the_editor_retries_a_players_mistakes_and_leaves_the_record_as_it_was() {
    let home = Machine::new();
    let path = home.data().join("game.blk");
    let (turns, before) = (write_reviewed(&path, &[5, 8]), fs::read(&path).unwrap());
    let mut editor = home.start(&["edit", "game.blk"]);
    editor.send("retry");
    editor.expect("Whose mistakes?");
    editor.send("2");
    editor.expect_text("Find a better move for yellow.");
    editor.expect_text(&format!("The move of the game: {}", turns[7].placement));
    editor.send(&turns[7].placement.to_string());
    editor.expect_text("That is the move of the game.");
    editor.send_all(&["", &others(&turns[7])[0].to_string()]);
    editor.expect_text("That is the best move!");
    editor.send("");
    editor.expect_text("Good moves found: 1 of 1");
    editor.send_all(&["", "quit"]);
    assert_eq!(editor.wait().status, Some(0));
    assert_eq!(fs::read(&path).unwrap(), before);
}
