//! Solving a problem, as any front end does it.

use yosumi::unstable::{
    game::blokus::{Placement, Variant},
    i18n::Lang,
    present::practice::{Action, Finding, Practice, ProblemList, Question, Tone},
    problems::{Problem, ProblemId, Progress, Solved, Solver, best_move, lead_of, played_out},
};

use crate::offered;

pub fn wrong_move(problem: &Problem) -> Placement {
    let moves = Solver::new(problem.game().position()).unwrap().moves();
    moves.into_iter().find(|&it| it != problem.answer).unwrap()
}

fn open(number: usize) -> Practice {
    Practice::of_problems(Progress::default(), number).unwrap()
}

/// The number of the first problem of a variant in which both sides move again after the answer.
fn longer_problem(variant: Variant) -> usize {
    let is_longer = |it: &Problem| {
        let mut game = it.game();
        let (first, line) = (game.position().mover(), played_out(game.position(), it.answer));
        let movers = line.iter().take(2).map(|it| {
            game.place(it.code()).unwrap();
            game.position().mover().map(|it| Some(it) == first)
        });
        movers.eq([Some(false), Some(true)])
    };
    1 + Problem::all().iter().position(|it| it.variant == variant && is_longer(it)).unwrap()
}

fn search(practice: &mut Practice) -> Option<(ProblemId, Solved)> {
    let Some(Question::PlayOut(position, first)) = practice.question() else { panic!("no search") };
    practice.learn(Finding::PlayedOut(played_out(&position, first)))
}

fn place(practice: &mut Practice, placement: Placement) -> Option<(ProblemId, Solved)> {
    practice.place(placement);
    search(practice)
}

fn solve(practice: &mut Practice) -> (ProblemId, Solved) {
    loop {
        if let Some(solved) = place(practice, best_move(&practice.view().position).unwrap()) {
            return solved;
        }
        assert_eq!((practice.view().tone, practice.view().can_place), (Tone::Right, true));
    }
}

#[test]
fn a_problem_is_solved_only_when_its_line_is_played_to_the_end() {
    for number in [Variant::Duo, Variant::Junior, Variant::Two].map(longer_problem) {
        let (problem, mut practice) = (&Problem::all()[number - 1], open(number));
        assert_eq!(place(&mut practice, problem.answer), None);
        assert_eq!(practice.view().details.last().unwrap().key(), "problem-replied");
        assert_eq!(solve(&mut practice), (problem.id(), Solved::Unaided));
        let (end, player) = (practice.view().position, problem.game().position().mover().unwrap());
        assert_eq!((end.is_over(), lead_of(&end, player)), (true, problem.lead));
    }
}

#[test]
fn every_wrong_move_is_refuted_by_a_line_that_ends_as_the_words_say() {
    let number = longer_problem(Variant::Duo);
    let (problem, mut practice) = (&Problem::all()[number - 1], open(number));
    let start = *problem.game().position();
    for wrong in
        start.placements(start.turn().unwrap()).into_iter().filter(|&it| it != problem.answer)
    {
        assert_eq!(place(&mut practice, wrong), None);
        while offered(&practice).contains(&Action::Later) {
            practice.act(Action::Later);
        }
        let view = practice.view();
        let lead = lead_of(&view.position, start.mover().unwrap());
        let said = if lead == 0 {
            "That only draws".into()
        } else {
            format!("That loses by {} square", -lead)
        };
        assert!(Lang::English.text(&view.headline).starts_with(&said), "{}", view.headline);
        assert_eq!(
            (view.tone, view.position.is_over(), view.can_place),
            (Tone::Wrong, true, false)
        );
        practice.act(Action::Again);
        assert_eq!(practice.view().position, start);
    }
    assert_eq!(solve(&mut practice).1, Solved::WithHelp);
}

#[test]
fn hints_point_at_the_answer_and_count_as_help() {
    let (problem, mut practice) = (&Problem::all()[0], open(1));
    assert_eq!(practice.view().hint, None);
    for count in [1, 2, 1] {
        practice.act(Action::Hint);
        let squares = practice.view().hint.unwrap().squares;
        assert_eq!(problem.answer.squares().filter(|&it| squares.contains(it)).count(), count);
    }
    assert_eq!(solve(&mut practice).1, Solved::WithHelp);
}

#[test]
fn seeing_the_answer_solves_nothing_until_it_is_played() {
    let mut practice = open(1);
    practice.act(Action::Answer);
    assert_eq!(search(&mut practice), None);
    assert_eq!(practice.view().lines[0].played.placement(), Some(Problem::all()[0].answer));
    practice.act(Action::Earlier);
    assert_eq!(practice.view().lines.len(), 1);
    practice.act(Action::Again);
    assert_eq!(solve(&mut practice).1, Solved::WithHelp);
    // The next one begins afresh.
    practice.act(Action::Next);
    assert_eq!(solve(&mut practice), (Problem::all()[1].id(), Solved::Unaided));
}

#[test]
fn the_next_problem_is_the_next_unsolved_one() {
    let (all, mut progress) = (Problem::all(), Progress::default());
    [0, 2, all.len() - 1].iter().for_each(|&it| progress.note(all[it].id(), Solved::WithHelp));
    assert_eq!(ProblemList::of(&progress).next, Some(2));
    for (from, next) in [(2, "Problem 4"), (all.len() - 1, "Problem 2")] {
        let mut practice = Practice::of_problems(progress.clone(), from).unwrap();
        practice.act(Action::Next);
        assert_eq!(practice.view().title.to_string(), next);
    }
    assert!(
        [0, all.len() + 1].iter().all(|&it| Practice::of_problems(progress.clone(), it).is_err())
    );
}
