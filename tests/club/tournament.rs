//! A real tournament's results on their way to the club.

use serde_json::Value;
use yosumi::unstable::app::club::*;
use yosumi_protocol::GameKind;

use crate::{fixtures::*, support::Machine};

#[test]
fn real_boards_and_corrections_reach_the_club_with_or_without_a_host() {
    let house = Machine::new();
    let database = &mut database(&context(&house));
    enrol(database, ["Aki", "Bo"]);
    let mut host =
        house.start(&["tournament", "run", "--ui", "none", "--variant", "duo", "--rounds", "2"]);
    let address = host.expect("listening on ");
    let order = |words: &str| {
        let run = house.run(&Vec::from_iter(["tournament"].into_iter().chain(words.split(' '))));
        assert_eq!(run.status, Some(0), "{run:?}");
        run.stdout
    };
    for words in ["add Aki Bo", "seat", "board 1", "start"] {
        order(words);
    }
    let status: Value = serde_json::from_str(&order("status --json")).unwrap();
    let first = status["rounds"][0]["tables"][0]["players"][0]
        .as_str()
        .unwrap_or_else(|| panic!("{status}"));
    let second = if first == "Aki" { "Bo" } else { "Aki" };
    let won_by = |winner, loser| [format!("1 {winner} 100/1/1"), format!("2 {loser} 0/0/1")];
    // The host answers this after the results that it has been told.
    let visitor = Machine::new();
    let mut listed = |has_host| {
        if has_host {
            Club::at(&context(&visitor), address.parse().unwrap()).info().unwrap();
        }
        list(database, GameKind::BLOKUS)
    };

    order("result 1 --places 1,2");
    assert_eq!(listed(true), won_by(first, second));
    order("result 1 --round 1 --places 2,1");
    assert_eq!(listed(true), won_by(second, first));

    host.kill();
    order("result 1 --round 1 --places 1,2");
    assert_eq!(listed(false), won_by(first, second));
}
