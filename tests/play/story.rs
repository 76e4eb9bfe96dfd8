//! HexaFlip from two new accounts to a purchase, with real processes and nothing but pipes.

use serde_json::{Value, json};
use yosumi::unstable::game::hexaflip::{Cell, HexaFlip, Move};

use crate::{
    members::{OpenClub, PASSWORD, play_hexaflip, succeeds, with_password},
    party::{assert_fails, assert_has},
    support::{Machine, Process},
};

const NAMES: [&str; 2] = ["Aki", "ボ Bo"];

/// Starter tiles are random, so the rules say who has won.
fn winner_of(moves: &[String]) -> usize {
    let mut game = HexaFlip::with_hidden_hands();
    for (cell, values) in moves.iter().map(|line| line.split_once(' ').unwrap()) {
        let cell = Cell::new(cell.parse().unwrap()).unwrap();
        game.place(Move { cell, values: values.parse().unwrap() }).unwrap();
    }
    game.winner().unwrap().index()
}

/// What has come and gone since the account was made.
fn changes(tiles: &Value) -> Vec<&Value> {
    tiles["changes"].as_array().unwrap().iter().filter(|it| it["how"] != "starter").collect()
}

/// The winner takes the strongest tile, and both are asked about a rematch.
fn settle(players: &mut [Process; 2], winner: usize, rematch: &str) {
    players[winner].expect("prompt: trophy");
    players[winner].send("best");
    for player in players.iter_mut() {
        player.expect("prompt: rematch");
    }
    players.iter_mut().for_each(|player| player.send(rematch));
}

#[test]
fn two_new_players_play_for_a_trophy_and_the_winner_goes_shopping() {
    let (club, machines) = (OpenClub::start(), [Machine::new(), Machine::new()]);
    let address = club.address.as_str();

    // One answers the questions, and the other has answered them with flags.
    let host = ["host", "--game", "hexaflip", "--club", address, "--remember"];
    let mut aki = machines[0].start(&[&host[..], &["--account", NAMES[0]]].concat());
    aki.converse(&[("prompt: create", "yes"), ("prompt: password", PASSWORD)]);
    aki.expect("joined as seat 01");
    let join = ["join", address, "--account", NAMES[1], "--create-account", "--remember"];
    let mut players = [aki, with_password(&machines[1], "another", &join)];
    players[1].expect("joined as seat 02");
    let before = machines.each_ref().map(|machine| club.json(machine, &["tiles"]));
    assert!(before.iter().all(|it| it["count"] == 13 && it["balance"] == 0), "{before:?}");

    let winner = winner_of(&play_hexaflip(&mut players, 0, 25));
    let (loser, [winners, losers]) = (1 - winner, [&machines[winner], &machines[1 - winner]]);
    settle(&mut players, winner, "yes");
    players[winner].expect("game: ");

    // The trophy is the loser's best tile, and a gift makes up for it.
    let (won, lost) = (club.json(winners, &["tiles"]), club.json(losers, &["tiles"]));
    let trophy = &before[loser]["tiles"][0]["id"];
    assert_eq!(changes(&won), [&json!({"id": trophy, "how": "won", "player": NAMES[loser]})]);
    assert_eq!(changes(&lost)[0], &json!({"id": trophy, "how": "lost", "player": NAMES[winner]}));
    assert_eq!(changes(&lost)[1]["how"], "given");
    assert_eq!(
        [&won["count"], &lost["count"], &won["balance"], &lost["balance"]],
        [14, 13, 100, 0]
    );

    // One win is not enough for this tile.
    let store = club.json(winners, &["store"]);
    let mut stock = store["tiles"].as_array().unwrap().iter();
    let wanted = stock.rfind(|it| it["price"].as_u64().unwrap() <= 200).unwrap();
    let (id, price) = (wanted["id"].to_string(), wanted["price"].as_u64().unwrap());
    let buy = ["store", "--buy", &id, "--club", address];
    assert_fails(&winners.run(&buy), 1, &format!("costs {price} points, and you have 100"));

    // In the rematch the other player begins, and the loser gives up.
    play_hexaflip(&mut players, 1, 2 + winner);
    players[loser].expect("turn: ");
    players[loser].send("resign");
    settle(&mut players, winner, "no");
    for player in players {
        succeeds(player.finish());
    }
    assert!(machines.iter().all(|machine| machine.records().len() == 2));

    let name = wanted["name"].as_str().unwrap();
    assert_has(&succeeds(winners.run(&buy)), &format!("You bought {name}."));
    let won = club.json(winners, &["tiles"]);
    assert_eq!([&won["count"], &won["earned"], &won["balance"]], [16, 200, 200 - price]);
    let seen = || succeeds(losers.run(&["tiles", "--club", address]));
    assert_has(&seen(), "so that you have 13 again");
    assert!(!seen().contains("You lost"), "news is told once");

    // Spending has lowered nobody's points.
    for (index, machine) in machines.iter().enumerate() {
        let scores = club.json(machine, &["scores", "--game", "hexaflip"]);
        let row = |at: usize| ["name", "points", "wins"].map(|key| scores["top"][at][key].clone());
        let expected = json!([[NAMES[winner], 200, 2], [NAMES[loser], 0, 0]]);
        assert_eq!(
            (json!([row(0), row(1)]), &scores["own"]["name"]),
            (expected, &json!(NAMES[index]))
        );
        assert_eq!(club.json(machine, &["scores"])["listed"], 0, "Blokus is kept apart");
    }
}
