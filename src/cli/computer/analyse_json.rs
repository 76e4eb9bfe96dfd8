//! What `yosumi analyse --json` prints. It may only gain members: see `docs/review-reference.md`.

use std::path::Path;

use serde_json::{Value, json};

use crate::{
    game::blokus::Variant,
    i18n::Lang,
    present::review::{Naming, explain, players},
    record::Record,
    review::{Choice, Fact, Reason, Review, Verdict},
};

const VERSION: u32 = 1;

pub fn of(file: &Path, record: &Record, review: &Review, lang: Lang) -> Value {
    let players = players(record, review).into_iter().map(|it| {
        let [inaccuracies, mistakes, blunders] = it.counts.map(|(_, count)| count);
        json!({
            "name": record.players()[it.player.index()].name.as_str(),
            "accuracy": it.accuracy,
            "inaccuracies": inaccuracies,
            "mistakes": mistakes,
            "blunders": blunders,
        })
    });
    json!({
        "version": VERSION,
        "file": file.display().to_string(),
        "variant": record.rules().variant.word(),
        "players": Vec::from_iter(players),
        "moves": Vec::from_iter(review.verdicts.iter().map(|it| verdict(it, record, lang))),
    })
}

/// Without the digits that an `f32` gains on its way to JSON.
fn number(value: f32) -> f64 {
    (f64::from(value) * 1000.0).round() / 1000.0 + 0.0
}

fn verdict(Verdict { line, judgement, .. }: &Verdict, record: &Record, lang: Lang) -> Value {
    let (variant, loss, grade) = (record.rules().variant, judgement.loss(), judgement.grade());
    let explanation = explain(judgement, &record.colours(), Naming::ByCode);
    let reasons = explanation.reasons.iter();
    let reasons = reasons.filter_map(|why| Some(reason(why.reason?, lang.text(&why.words))));
    json!({
        "ply": line.ply,
        "seat": line.seat.0 + 1,
        "player": judgement.mover.0 + 1,
        "grade": grade.word(),
        "forced": judgement.is_forced(),
        "loss": { "prospects": number(loss.prospects), "points": number(loss.points) },
        "played": choice(&judgement.played, variant),
        "best": Vec::from_iter(judgement.best_few.iter().map(|it| choice(it, variant))),
        "reasons": Vec::from_iter(reasons),
        "simulations": judgement.simulations,
    })
}

fn choice(Choice { placement, replies, outlook }: &Choice, variant: Variant) -> Value {
    let by_player =
        |all: [f32; 4]| Vec::from_iter(variant.players().map(|it| number(all[it.index()])));
    json!({
        "move": placement.to_string(),
        "replies": Vec::from_iter(replies.iter().map(ToString::to_string)),
        "prospects": by_player(outlook.prospects),
        "scores": by_player(outlook.scores),
    })
}

fn reason(Reason { seat, fact, .. }: Reason, text: String) -> Value {
    let counts = |played, best| json!({ "played": played, "best": best });
    let (kind, mut json) = match fact {
        Fact::SmallerPiece { played, best } => ("smaller-piece", counts(played, best)),
        Fact::Stuck => ("stuck", json!({})),
        Fact::PieceLost(piece) => ("piece-lost", json!({ "piece": piece.letter() })),
        Fact::CornersLost { played, best } => ("corners-lost", counts(played, best)),
        Fact::RoomLost { played, best } => ("room-lost", counts(played, best)),
        Fact::Exposed { answer, room, .. } => {
            ("exposed", json!({ "answer": answer.to_string(), "room": room }))
        }
        Fact::RivalNotStopped => ("rival-not-stopped", json!({})),
        Fact::RivalKeepsPiece(piece) => ("rival-keeps-piece", json!({ "piece": piece.letter() })),
        Fact::RivalKeepsCorners { played, best } => ("rival-keeps-corners", counts(played, best)),
        Fact::RivalKeepsRoom { played, best } => ("rival-keeps-room", counts(played, best)),
    };
    json["kind"] = kind.into();
    json["seat"] = (seat.0 + 1).into();
    json["text"] = text.into();
    json
}
