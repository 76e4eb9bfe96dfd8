//! Grades, reasons and the searches behind them.

use std::{
    num::NonZero,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use yosumi::unstable::{
    bot::{Budget, Reviewer, Style},
    game::blokus::{Move, Placement, Position, Scoring, Variant},
    i18n::Lang,
    present::review::{Measure, Naming, annotate, explain, graph, players},
    record::{Record, read, write_blk},
    review::{Choice, Fact, Grade, Judgement, Outlook, Reach},
};
use yosumi_protocol::{Level, Player, Seat};

use super::{ROUT, reviewer};
use crate::{NEVER, new_game, oracle, position, record};

#[test]
fn a_move_is_graded_by_the_larger_of_its_two_losses() {
    let before = position("duo-08", 2);
    let moves = before.placements(Seat(0));
    let grade = |played: (f32, f32), best: (f32, f32)| {
        let choice = |placement, (prospects, lead): (f32, f32)| {
            let prospects = [prospects, 1.0 - prospects, 0.0, 0.0];
            let outlook = Outlook { prospects, scores: [lead - 20.0, -20.0, 0.0, 0.0] };
            Choice { placement, replies: Vec::new(), outlook }
        };
        let choices = vec![choice(moves[0], best), choice(moves[1], played)];
        Judgement::new(&before, moves[1], choices, 1).unwrap().grade()
    };
    assert_eq!(grade((0.5, 0.0), (0.5, 0.0)), Grade::Best);
    assert_eq!(grade((0.48, -0.5), (0.5, 0.0)), Grade::Good);
    assert_eq!(grade((0.4, -0.5), (0.5, 0.0)), Grade::Inaccuracy);
    assert_eq!(grade((0.0, -1.0), (1.0, 1.0)), Grade::Blunder, "a win is thrown away");
    assert_eq!(grade((0.0, -34.0), (0.0, -30.0)), Grade::Mistake, "in a lost game");
    assert_eq!(grade((1.0, 22.0), (1.0, 30.0)), Grade::Blunder, "in a won game");
    assert_eq!(grade((1.0, 1.0), (0.7, 5.0)), Grade::Best, "the safe win");
}

#[test]
fn taking_the_first_fit_is_marked_long_after_the_game_is_lost() {
    let mut lost = Vec::new();
    for seed in 1..=3 {
        let mut game = new_game(Variant::Duo);
        while let Some(seat) = game.position().turn() {
            let position = *game.position();
            let placement = match seat == Seat(1) && position.next_ply() >= 6 {
                true => position.placements(seat)[0],
                false => Style::of(Level(4)).choose(&position, seed, &NEVER).unwrap(),
            };
            game.place(placement.code()).unwrap();
        }
        let review = reviewer(30).review(&Record::of_game(&game), |_, _| ());
        let hopeless =
            review.moves_of(Player(1)).filter(|it| it.best().outlook.prospects[1] < 0.04);
        lost.extend(hopeless.map(Judgement::grade));
        let [winner, loser] = [0, 1].map(|player| review.accuracy(Player(player)).unwrap());
        assert!(winner > loser + 15.0, "{winner} {loser}");
    }
    assert!(lost.iter().filter(|grade| grade.is_marked()).count() >= 6, "{lost:?}");
}

fn after(before: &Position, placement: Placement) -> Position {
    let mut position = *before;
    position.play_unchecked(Move::Place(placement));
    position
}

/// Those that some legal placement covers.
fn live_corners(position: &Position, seat: Seat) -> u32 {
    let covered = position.placements(seat).into_iter().flat_map(Placement::squares).collect();
    (position.open_corners(seat) & covered).count()
}

#[test]
fn every_reason_is_true_of_the_two_positions() {
    let mut kinds = Vec::new();
    for judgement in ROUT.1.marked().map(|verdict| &verdict.judgement) {
        let moves = [judgement.played.placement, judgement.best().placement];
        let [played, best] = moves.map(|it| after(&judgement.before, it));
        for reason in judgement.reasons() {
            let seat = reason.seat;
            let corners = [played, best].map(|it| live_corners(&it, seat));
            let room = || [played, best].map(|it| Reach::of(&it).room(seat).count());
            let (is_own, is_true) = match reason.fact {
                Fact::SmallerPiece { played, best } => (
                    true,
                    played < best && [played, best] == moves.map(|it| u32::from(it.piece().size())),
                ),
                Fact::Stuck => (true, !played.can_place(seat) && best.can_place(seat)),
                Fact::RivalNotStopped => (false, played.can_place(seat) && !best.can_place(seat)),
                Fact::PieceLost(piece) => (true, !played.placeable_pieces(seat).contains(piece)),
                Fact::RivalKeepsPiece(piece) => (
                    false,
                    [played, best].map(|it| it.placeable_pieces(seat).contains(piece))
                        == [true, false],
                ),
                Fact::CornersLost { played, best } => {
                    (true, played < best && [played, best] == corners)
                }
                Fact::RivalKeepsCorners { played, best } => {
                    (false, played > best && [played, best] == corners)
                }
                Fact::RoomLost { played, best } => {
                    (true, played < best && [played, best] == room())
                }
                Fact::RivalKeepsRoom { played, best } => {
                    (false, played > best && [played, best] == room())
                }
                Fact::Exposed { answer, .. } => (true, played.check(answer.code()).is_ok()),
            };
            assert!(is_true && is_own == (seat == judgement.seat), "{:?}", reason.fact);
            kinds.push(std::mem::discriminant(&reason.fact));
        }
    }
    assert!(kinds.iter().collect::<std::collections::HashSet<_>>().len() >= 4);
}

#[test]
fn threads_change_nothing_and_progress_counts_every_move() {
    let (record, reports) = (&ROUT.0, Mutex::new(Vec::new()));
    let on = |threads| {
        let budget = Budget { threads: NonZero::new(threads).unwrap(), ..Budget::simulations(4) };
        let report = |done, of| reports.lock().unwrap().push((done, of));
        Reviewer { budget, cancel: &NEVER }.review(record, report)
    };
    let review = on(3);
    assert_eq!(*reports.lock().unwrap(), Vec::from_iter((0..=24).map(|done| (done, 24))));
    assert_eq!(on(1), review);
    let last = review.verdicts.last().unwrap().judgement.played.outlook;
    let scores = record.final_position().standings().into_iter().map(|it| it.score as f32);
    assert!(scores.eq(last.scores[..2].iter().copied()));
    assert_eq!(last.prospects, [1.0, 0.0, 0.0, 0.0]);
}

#[test]
fn cancelling_keeps_the_verdicts_so_far() {
    let record = Record::of_game(&oracle::game("classic-01", Scoring::Basic));
    let cancel = AtomicBool::new(false);
    let reviewer = Reviewer { budget: Budget::simulations(4), cancel: &cancel };
    let review = reviewer.review(&record, |done, _| cancel.store(done == 3, Ordering::Relaxed));
    assert_eq!((review.verdicts.len(), review.is_complete(&record)), (3, false));
}

#[test]
fn another_try_is_held_against_the_same_best_move() {
    let judgement = &ROUT.1.marked().next().unwrap().judgement;
    let retry = |placement| reviewer(30).retry(judgement, placement).unwrap();
    assert_eq!(retry(judgement.best().placement).grade(), Grade::Best);
    assert_eq!(retry(judgement.played.placement), *judgement);
    let all = judgement.before.placements(judgement.seat).into_iter();
    let new = all.into_iter().find(|&it| judgement.choices().all(|known| known.placement != it));
    let tried = retry(new.unwrap());
    assert_eq!((Some(tried.played.placement), tried.best()), (new, judgement.best()));
}

#[test]
fn annotating_adds_a_comment_and_a_line_to_each_marked_move_once() {
    let (record, review) = &*ROUT;
    let (annotated, marked) =
        (annotate(review, record.clone(), Lang::English), review.marked().count());
    assert_eq!(annotated.game().lines(), record.game().lines());
    assert_eq!(annotated.tree().variation_count(), marked);
    let text = write_blk(&annotated);
    assert!(marked > 0 && text.matches(" was better.\n").count() == marked, "{text}");
    assert_eq!(write_blk(&read(text.as_bytes()).unwrap().record), text);
    assert_eq!(write_blk(&annotate(review, annotated, Lang::English)), text);
}

#[test]
fn every_placement_is_reviewed_and_shown_on_any_board_and_after_a_set_up() {
    for file in ["trigon-three", "set-up-v2", "teams", "junior"] {
        let record = record(&format!("golden/records/{file}.blk"));
        let (review, game) = (reviewer(2).review(&record, |_, _| ()), record.game());
        let placements = game.lines().iter().filter(|line| line.played.placement().is_some());
        assert!(review.verdicts.iter().map(|verdict| &verdict.line).eq(placements), "{file}");
        for verdict in review.marked().take(3) {
            assert!(
                !explain(&verdict.judgement, &record.colours(), Naming::ByCode).reasons.is_empty()
            );
        }
        let counted = players(&record, &review).into_iter().flat_map(|it| it.counts).map(|it| it.1);
        assert_eq!(counted.sum::<usize>(), review.marked().count());
        for graph in Measure::ALL.map(|measure| graph(&record, &review, measure)) {
            assert_eq!(graph.series.len(), usize::from(record.rules().variant.side_count()));
            assert!(
                graph.series.iter().flat_map(|it| &it.heights).all(|it| (0.0..=1.0).contains(it))
            );
            assert_ne!(graph.series[0].dashes, graph.series[1].dashes);
        }
    }
}
