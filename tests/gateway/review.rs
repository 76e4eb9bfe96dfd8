//! The review that a page asks the host for.

use serde_json::{Value, json};

use crate::{
    duo,
    phone::{Phone, Screen},
    support::Machine,
};

fn told(screen: &Screen, part: &str) -> Vec<Value> {
    let all = screen.heard.iter().map(|it| serde_json::from_str::<Value>(it).unwrap());
    all.map(|it| it["page"][part].clone()).filter(|it| !it.is_null()).collect()
}

/// Every message about the review, the finished one last.
fn review(phone: &Phone) -> Vec<Value> {
    phone.send(json!({ "do": "review" }));
    phone.until("the review", |it| told(it, "review").iter().any(|it| it["found"].is_object()));
    told(&phone.screen(), "review")
}

#[test]
fn a_game_is_reviewed_only_when_it_is_over_and_only_once() {
    let machine = Machine::new();
    let (_host, _, link) = duo(&machine, &[]);
    let (aki, bo) = (Phone::join(&link, "Aki"), Phone::join(&link, "Bo"));
    aki.play();
    bo.play();
    aki.send(json!({ "do": "review" }));
    aki.until("a refusal", |it| !told(it, "refused").is_empty());
    assert_eq!(told(&aki.screen(), "review"), [Value::Null; 0]);

    let offers = aki.screen().table()["offers"].as_array().unwrap().clone();
    let resign = offers.iter().find(|it| it["label"] == "Resign").unwrap();
    aki.send(json!({ "do": "offer", "id": resign["id"] }));
    for phone in [&aki, &bo] {
        phone.until("the result", |it| it.table()["result"]["mayReview"] == true);
    }
    let first = review(&aki).pop().unwrap();
    let (moves, played) = (&first["found"]["moves"], aki.screen().parts["blokus"]["moves"].clone());
    assert_eq!(
        [&moves[0]["cells"], &moves[1]["cells"], &moves[2]],
        [&played[0][2], &played[1][2], &Value::Null]
    );
    assert_eq!(first["found"]["players"][1]["name"], "Bo");
    assert_eq!(moves[1]["reach"].as_str().unwrap().len(), 14 * 14);

    bo.send(json!({ "do": "language", "code": "ja" }));
    let [second] = &review(&bo)[..] else { panic!("the game was reviewed again") };
    assert_eq!(second["found"]["graphs"][0]["series"], first["found"]["graphs"][0]["series"]);
    assert_eq!(second["found"]["graphs"][0]["title"], "形勢");
}

#[test]
fn a_mistake_is_retried_until_the_next_game_begins() {
    let machine = Machine::new();
    let (_host, _, link) = duo(&machine, &[]);
    let (aki, bo) = (Phone::join(&link, "Aki"), Phone::join(&link, "Bo"));
    for phone in [&aki, &bo].repeat(3) {
        phone.play();
    }
    let offers = aki.screen().table()["offers"].as_array().unwrap().clone();
    let resign = offers.iter().find(|it| it["label"] == "Resign").unwrap();
    aki.send(json!({ "do": "offer", "id": resign["id"] }));
    aki.until("the result", |it| it.table()["result"]["mayReview"] == true);
    let review = review(&aki).pop().unwrap();
    let moves = review["found"]["moves"].as_array().unwrap();
    let index = moves.iter().position(|it| it["sign"] != "").unwrap();

    aki.send(json!({ "do": "retry", "position": "another game", "index": index }));
    aki.until("a refusal", |it| !told(it, "refused").is_empty());
    aki.send(json!({ "do": "retry", "position": review["position"], "index": index }));
    let says = |words: &str| {
        aki.until(words, |it| it.parts.get("practice").is_some_and(|it| it["headline"] == words));
    };
    aki.send(json!({ "do": "try", "cells": [0, 1, 9999] }));
    aki.send(json!({ "do": "try", "cells": moves[index]["cells"] }));
    says("That is the move of the game.");
    aki.send(json!({ "do": "practise", "action": "again" }));
    aki.send(json!({ "do": "try", "cells": moves[index]["best"][0]["cells"] }));
    says("That is the best move!");
    let board = aki.screen().parts["practice"]["board"]["moves"].clone();
    assert_eq!(board.as_array().unwrap().len(), index + 1);

    let lobby = aki.screen().table()["result"]["offers"][0]["id"].clone();
    aki.send(json!({ "do": "offer", "id": lobby }));
    aki.until("the lobby", |it| it.table()["lobby"].is_object());
    says("That is the best move!");
    aki.send(json!({ "do": "offer", "id": aki.screen().table()["lobby"]["start"]["id"] }));
    aki.until("the retry's end", |it| it.parts.get("practice").is_none_or(Value::is_null));
}
