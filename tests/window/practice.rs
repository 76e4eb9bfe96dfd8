//! Problems, and retrying mistakes.

use yosumi::unstable::problems::{Problem, Solver, after, played_out};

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
