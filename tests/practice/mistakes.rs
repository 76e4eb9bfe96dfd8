//! Retrying the marked moves of a review.

use yosumi::unstable::{
    game::blokus::Placement,
    i18n::{Lang, Message},
    present::practice::{Action, Finding, Mistakes, Practice, Question, Tone},
    record::{NodeId, Record},
    review::{Judgement, Review, Turn},
};

use crate::{
    offered,
    reviewed::{costing, others, reviewed},
};

fn try_costing(practice: &mut Practice, turn: &Turn, placement: Placement, points: f32) {
    practice.place(placement);
    let Some(Question::Compare(game, tried)) = practice.question() else { panic!("no search") };
    let choices = [costing(turn, tried, points), game.best().clone()].into();
    let judgement = Judgement::new(&game.before, tried, choices, game.simulations).unwrap();
    assert_eq!(practice.learn(Finding::Compared(judgement)), None);
}

fn practice_of(record: &Record, review: &Review, cursor: NodeId) -> Practice {
    Practice::of_mistakes(Mistakes::to_retry(record, review, cursor).unwrap().remove(0))
}

#[test]
fn the_position_before_the_mistake_is_set_for_whoever_made_it() {
    let (record, review, turns) = reviewed(&[5, 6, 9]);
    let whose = Mistakes::to_retry(&record, &review, NodeId::ROOT).unwrap();
    let counts = Vec::from_iter(whose.iter().map(|it| it.count().to_string()));
    assert_eq!(counts, ["2 moves to retry as blue", "1 move to retry as yellow"]);
    // On a mistake there is nothing to ask. It comes first, and the earlier ones follow.
    assert_eq!(Mistakes::to_retry(&record, &review, turns[8].node).unwrap().len(), 1);
    let mut practice = practice_of(&record, &review, turns[8].node);
    for turn in [turns[8], turns[4]] {
        let view = practice.view();
        assert_eq!((view.position, view.seat), (turn.before, turn.line.seat));
        assert_eq!(view.played.unwrap().0, turn.placement);
        assert_eq!(view.lines.len() as u32, turn.line.ply - 1);
        practice.act(Action::Next);
    }
    assert_eq!(offered(&practice), [Action::Close, Action::Again]);
}

#[test]
fn a_try_is_held_against_the_best_and_the_game_without_giving_the_best_away() {
    let (record, review, turns) = reviewed(&[7]);
    let (mut practice, turn) = (practice_of(&record, &review, NodeId::ROOT), &turns[6]);
    let moves = others(turn);
    for (placement, points, tone, key) in [
        (turn.placement, 5.0, Tone::Wrong, "retry-same"),
        (moves[1], 8.0, Tone::Wrong, "retry-worse"),
        (moves[1], 5.5, Tone::Wrong, "retry-no-better"),
        (moves[2], 2.5, Tone::Closer, "retry-closer"),
        (moves[3], 1.0, Tone::Right, "retry-good"),
        (moves[0], 0.0, Tone::Right, "retry-best"),
    ] {
        try_costing(&mut practice, turn, placement, points);
        let view = practice.view();
        assert_eq!((view.tone, view.headline.key()), (tone, key));
        let leads = Vec::from_iter(view.figures.iter().map(|row| row.lead.parse::<f32>().unwrap()));
        assert_eq!(leads, [10.0 - points, 5.0, 10.0]);
        let names_best = |it: &Message| Lang::English.text(it).contains(&moves[0].to_string());
        assert!(!view.details.is_empty() && !view.details.iter().any(names_best));
        assert_eq!(view.lines[0].played.placement(), Some(placement));
        practice.act(Action::Again);
        assert_eq!(practice.view().position, turn.before);
    }
    practice.act(Action::Answer);
    assert_eq!(practice.view().lines[0].played.placement(), Some(moves[0]));
}

#[test]
fn the_tally_tells_first_tries_from_helped_ones_and_answers_seen() {
    let (record, review, turns) = reviewed(&[5, 7, 9]);
    let mut practice = practice_of(&record, &review, NodeId::ROOT);
    try_costing(&mut practice, &turns[4], others(&turns[4])[0], 0.0);
    practice.act(Action::Next);
    practice.act(Action::Hint);
    try_costing(&mut practice, &turns[6], others(&turns[6])[0], 0.0);
    [Action::Next, Action::Answer, Action::Next].into_iter().for_each(|it| practice.act(it));
    let tally = practice.view().details[0].to_string();
    assert_eq!(tally, "Good moves found: 2 of 3. At the first try, with no hint: 1.");
}

#[test]
fn with_nothing_to_retry_it_says_why() {
    let (record, flawless, _) = reviewed(&[]);
    let why = |review| Mistakes::to_retry(&record, review, NodeId::ROOT).err().unwrap().key();
    assert_eq!(why(&flawless), "retry-no-mistakes");
    assert_eq!(why(&Review::default()), "retry-not-reviewed");
}
