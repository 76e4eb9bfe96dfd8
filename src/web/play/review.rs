//! The review of a finished game as JSON. `assets/web/play/types.d.ts` describes the same shapes.

use std::sync::Arc;

use serde_json::{Value, json};
use yosumi_protocol::{Colour, Seat};

use super::{blokus::Cells, game::position_of, view::colour_name};
use crate::{
    client::{Shown, Table},
    game::blokus::{Bitboard, Placement, Variant},
    i18n::{Lang, Message, msg},
    present::{
        practice::Mistakes,
        review::{
            Explanation, Graph, Measure, Naming, Why, explain, figures, graph, players, reach_words,
        },
    },
    record::Record,
    review::{Choice, Judgement, Reach, Review, Verdict},
};

/// A game that may be reviewed.
#[derive(Debug, Clone, PartialEq)]
pub struct FinishedGame {
    /// No other game has it.
    pub name: String,
    pub record: Record,
}

/// A review would give away the best moves of a game that goes on.
pub(super) fn may_review(table: &Table) -> bool {
    let Shown::Blokus(game) = &table.game else { return false };
    table.is_over() && game.lines().iter().any(|line| line.played.placement().is_some())
}

impl FinishedGame {
    pub(super) fn of(table: &Table) -> Option<Self> {
        let Shown::Blokus(game) = &table.game else { return None };
        let mut record = may_review(table).then(|| Record::of_game(game))?;
        let seats = table.seat_colours().into_iter().zip(table.seat_owners());
        for (entry, (colour, owner)) in record.header.seats.iter_mut().zip(seats) {
            entry.colour = colour;
            entry.name =
                owner.and_then(|it| Some(table.person(it)?.name.clone())).unwrap_or_default();
        }
        Some(Self { name: position_of(table), record })
    }
}

#[derive(Debug)]
pub struct Reviewed {
    record: Record,
    review: Review,
    json: Vec<(Lang, Value)>,
}

impl Reviewed {
    /// Those of whoever made this marked move, beginning with it.
    pub(super) fn mistakes_from(&self, index: usize) -> Option<Mistakes> {
        let node = self.review.verdicts.get(index)?.node;
        Mistakes::to_retry(&self.record, &self.review, node).ok()?.into_iter().next()
    }
}

#[derive(Debug, Clone)]
pub enum ReviewProgress {
    Working { done: usize, all: usize },
    Done(Arc<Reviewed>),
    Failed,
}

impl ReviewProgress {
    /// It takes a while, so it is for the thread that made the review.
    pub fn done(record: Record, review: Review) -> Self {
        let (cells, colours) = (Cells::of(record.rules()), record.colours());
        let steps: Vec<_> = review.verdicts.iter().map(|it| Step::of(it, &colours)).collect();
        let in_language = |lang| {
            let writer = Writer { cells: &cells, variant: record.rules().variant, lang };
            (lang, writer.review(&record, &review, &steps))
        };
        let json = Lang::ALL.map(in_language).into();
        Self::Done(Reviewed { record, review, json }.into())
    }

    pub(super) fn to_json(&self, game: &str, lang: Lang) -> Value {
        let mut review = json!({ "position": game, "lang": lang.code(), "done": 0, "all": 1 });
        match self {
            Self::Working { done, all } => {
                (review["done"], review["all"]) = (json!(done), json!(all))
            }
            Self::Done(done) => {
                review["found"] = json!(done.json.iter().find(|it| it.0 == lang).map(|it| &it.1))
            }
            Self::Failed => return json!({ "refused": lang.text(&msg!("page-review-failed")) }),
        }
        json!({ "review": review })
    }
}

/// All that is shown with one move.
struct Step<'a> {
    verdict: &'a Verdict,
    explanation: Explanation,
    /// After the move.
    reach: Reach,
    legend: Vec<(Seat, Message)>,
}

impl<'a> Step<'a> {
    fn of(verdict: &'a Verdict, colours: &[Colour]) -> Self {
        let mut after = verdict.judgement.before;
        after.play_unchecked(verdict.line.played);
        let reach = Reach::of(&after);
        let legend = reach_words(&after, &reach, colours);
        Self {
            verdict,
            explanation: explain(&verdict.judgement, colours, Naming::AsDrawn),
            reach,
            legend,
        }
    }
}

struct Writer<'a> {
    cells: &'a Cells,
    variant: Variant,
    lang: Lang,
}

impl Writer<'_> {
    fn say(&self, message: &Message) -> String {
        self.lang.text(message)
    }

    fn review(&self, record: &Record, review: &Review, steps: &[Step]) -> Value {
        let players = players(record, review).into_iter().map(|it| {
            json!({
                "name": self.say(&it.name),
                "colour": colour_name(it.colour),
                "series": self.variant.side_of(it.player),
                "accuracy": it.accuracy,
                "counts": it.counts.map(|(grade, count)| (grade.word(), grade.sign(), count)),
                "words": self.say(&it.words),
            })
        });
        let graphs = Measure::ALL.map(|it| self.graph(it, &graph(record, review, it)));
        let moves = steps.iter().map(|step| self.step(step));
        json!({ "players": Vec::from_iter(players), "graphs": graphs, "moves": Vec::from_iter(moves) })
    }

    fn graph(&self, measure: Measure, Graph { ticks, series, marks }: &Graph) -> Value {
        let series = series.iter().map(|it| {
            let heights = Vec::from_iter(it.heights.iter().map(|it| (it * 1000.0).round() as u16));
            let colour = colour_name(it.colour);
            json!({ "colour": colour, "dashes": it.dashes, "heights": heights, "values": it.values })
        });
        json!({
            "title": self.say(&measure.into()),
            "ticks": Vec::from_iter(ticks.iter().map(|(height, label)| ((height * 1000.0) as u16, label))),
            "series": Vec::from_iter(series),
            "marks": Vec::from_iter(marks.iter().map(|it| (it.index, it.series))),
        })
    }

    fn step(&self, Step { verdict, explanation, reach, legend }: &Step) -> Value {
        let Judgement { before, seat, mover, played, best_few, .. } = &verdict.judgement;
        let covered = |placement: Placement| self.cells.list(placement.squares());
        let choice = |it: &Choice| {
            let (words, is_played) = (self.say(&figures(before, it)), it == played);
            json!({ "cells": covered(it.placement), "words": words, "isPlayed": is_played })
        };
        let pieces = self.variant.hand().pieces();
        let why = |Why { words, cells, piece, .. }: &Why| {
            let piece =
                piece.map(|(seat, piece)| (seat.0, pieces.clone().position(|it| it == piece)));
            json!({ "words": self.say(words), "cells": self.cells.list(cells.squares()), "piece": piece })
        };
        let grade = explanation.grade;
        json!({
            "ply": verdict.line.ply,
            "seat": seat.0,
            "player": mover.0,
            "cells": covered(played.placement),
            "grade": grade.word(),
            "sign": grade.sign(),
            "headline": self.say(&explanation.headline),
            "cost": explanation.cost.as_ref().map(|it| self.say(it)),
            "reasons": Vec::from_iter(explanation.reasons.iter().map(why)),
            "best": Vec::from_iter(best_few.iter().map(choice)),
            "reach": self.seats_by_cell(|seat| reach.cells(seat)),
            "room": self.seats_by_cell(|seat| reach.room(seat)),
            "legend": Vec::from_iter(legend.iter().map(|(_, words)| self.say(words))),
        })
    }

    /// A hexadecimal digit for each cell, with a bit for each seat whose set has it.
    fn seats_by_cell(&self, set_of: impl Fn(Seat) -> Bitboard) -> String {
        let sets: Vec<_> = self.variant.seats().map(set_of).collect();
        let bits = |square| {
            sets.iter().rev().fold(0, |bits, it| bits << 1 | u32::from(it.contains(square)))
        };
        let squares = self.variant.geometry().squares().squares();
        squares.filter_map(|square| char::from_digit(bits(square), 16)).collect()
    }
}
