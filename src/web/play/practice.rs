//! Retrying mistakes, as JSON. `assets/web/play/types.d.ts` describes the same shapes.

use serde_json::{Value, json};

use super::blokus::{self, Cells};
use crate::{
    game::blokus::{Move, MoveLine, Placement},
    i18n::Lang,
    present::practice::{Action, Figures, Hint, Offer, Practice, PracticeView, Tone},
    review::Grade,
};

fn action_name(action: Action) -> &'static str {
    match action {
        Action::Hint => "hint",
        Action::Answer => "answer",
        Action::Again => "again",
        Action::Next => "next",
        Action::Earlier => "earlier",
        Action::Later => "later",
        Action::Close => "back",
    }
}

/// `None` if that closes it.
pub(super) fn act(mut practice: Box<Practice>, name: &str) -> Option<Box<Practice>> {
    if let Some(offer) = practice.offers().iter().find(|it| action_name(it.action) == name) {
        practice.act(offer.action);
    }
    (name != action_name(Action::Close)).then_some(practice)
}

pub(super) fn place(practice: &mut Practice, covered: &[usize]) {
    if let Some(placement) = Cells::of(practice.rules()).placement(covered) {
        practice.place(placement);
    }
}

/// The page draws a board from its moves, so a numbered line needs the pieces before it.
fn all_lines(PracticeView { position, lines, is_numbered, .. }: &PracticeView) -> Vec<MoveLine> {
    let of_seat = |seat| {
        let line = move |&it| MoveLine { ply: 0, seat, played: Move::Place(it) };
        position.placed(seat).iter().map(line)
    };
    let placed = position.rules().variant.seats().flat_map(of_seat);
    let earlier = placed.filter(|it| *is_numbered && lines.iter().all(|l| l.played != it.played));
    earlier.chain(lines.iter().copied()).collect()
}

pub(super) fn to_json(view: &PracticeView, lang: Lang) -> Value {
    let cells = Cells::of(view.position.rules());
    let played = |(placement, grade): (Placement, Grade)| {
        let cells = cells.list(placement.squares());
        json!({ "cells": cells, "grade": grade.word(), "sign": grade.sign() })
    };
    let hint = |Hint { words, squares }: &Hint| {
        let cells = cells.list(squares.squares());
        json!({ "words": lang.text(words), "cells": cells })
    };
    let row = |it: &Figures| json!([lang.text(&it.label), it.prospects, it.lead]);
    let offer = |it: &Offer| {
        let (action, label) = (action_name(it.action), lang.text(&it.label));
        json!({ "action": action, "label": label, "isMain": it.is_main })
    };
    let seat = Some(view.seat).filter(|_| view.can_place);
    json!({
        "title": lang.text(&view.title),
        "facts": Vec::from_iter(view.facts.iter().map(|it| lang.text(it))),
        "board": blokus::state(&view.position, &all_lines(view), seat),
        "seat": view.seat.0,
        "canPlace": view.can_place,
        "lineLength": if view.is_numbered { view.lines.len() } else { 0 },
        "played": view.played.map(played),
        "tone": match view.tone {
            Tone::Right | Tone::Answer => Some("good"),
            Tone::Wrong => Some("bad"),
            Tone::Plain | Tone::Closer => None,
        },
        "headline": lang.text(&view.headline),
        "details": Vec::from_iter(view.details.iter().map(|it| lang.text(it))),
        "hint": view.hint.as_ref().map(hint),
        "figures": Vec::from_iter(view.figures.iter().map(row)),
        "step": view.step.as_ref().map(|it| lang.text(it)),
        "offers": Vec::from_iter(view.offers.iter().map(offer)),
    })
}
