//! Problems, and retrying mistakes.

#[path = "../practice/reviewed.rs"]
mod reviewed;

use yosumi::unstable::{
    game::blokus::Variant,
    problems::{Problem, Solver, after, played_out},
};

use self::reviewed::{others, write_reviewed};
use crate::{driver::Window, support::Machine};

#[test]
#[ignore = "needs Xvfb"]
fn a_problem_is_refuted_hinted_solved_and_ticked_in_the_list() {
    let (home, number) = (Machine::new(), 60);
    let problem = &Problem::all()[number - 1];
    let mut position = *problem.game().position();
    let mut window = Window::open(&home, &["problems", &number.to_string()]);
    window.see("problem-task");
    window.look("problem");

    let mut solver = Solver::new(&position).unwrap();
    let loses = |&it: &_| solver.lead_after(it).unwrap() < 0;
    let wrong = Solver::new(&position).unwrap().moves().into_iter().find(loses).unwrap();
    window.drag_on(problem.variant, &wrong.to_string());
    window.see("problem-loses");
    window.look("problem-refuted");
    window.press("a");
    window.see("problem-answer");
    window.look("problem-answer");
    window.press("Return");
    window.click(&["practice-hint"]);
    window.see("practice-hint-corner");
    window.look("problem-hint");

    let (solver, mut lines) = (position.mover(), problem.game().lines().len());
    for placement in played_out(&position, problem.answer) {
        if position.mover() == solver {
            window.see_lines(lines);
            window.drag_on(problem.variant, &placement.to_string());
        }
        (position, lines) = (after(&position, placement), lines + 1);
    }
    window.see("problem-solved");
    window.look("problem-solved");
    window.press("Escape");
    window.see_text("solved", &number.to_string());
    window.look("problems-solved");
    window.press("Return");
    window.see_text("problem-title", "1");
}

#[test]
#[ignore = "needs Xvfb"]
fn one_key_leads_from_the_review_through_a_players_mistakes_and_back() {
    let home = Machine::new();
    let turns = write_reviewed(&home.data().join("game.blk"), &[9, 12, 15]);
    let mut window = Window::open(&home, &["edit", "game.blk"]);
    window.see("graph");
    window.press("r");
    window.see("retry-whose");
    window.look("retry-whose");
    window.press("Return");
    window.see("retry-task");
    window.see_text("mark-played", &turns[8].placement.to_string());
    window.look("retry");
    window.drag_on(Variant::Duo, &others(&turns[8])[0].to_string());
    window.see("retry-best");
    window.look("retry-best");
    window.press("Return");
    window.see_text("mark-played", &turns[14].placement.to_string());
    window.press("a");
    window.see("retry-answer");
    window.press("Return");
    window.see("retry-tally");
    window.press("Return");
    window.see("graph");
}
