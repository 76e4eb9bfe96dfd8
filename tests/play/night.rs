//! A games night between real processes at terminals.

use yosumi::unstable::app::club::Club;
use yosumi_protocol::Name;

use crate::support::Machine;

#[test]
fn the_table_goes_on_to_another_game_after_a_script_has_left_it() {
    let [host, guest, third] = [(); 3].map(|()| Machine::new());
    let mut aki = host.at_terminal(&["host", "--variant", "three", "--name", "Aki"]);
    let address = aki.listening_address();
    let mut script = third.join(&address, &["--name", "Cy"]);
    script.expect("joined as seat 02");
    let mut bo = guest.at_terminal(&["join", &address, "--name", "Bo"]);
    aki.converse(&[("Type start", "start"), ("Your turn", "resign"), ("Resign for Aki?", "y")]);
    script.expect("turn: 002");
    script.send("resign");
    script.expect("prompt: rematch");
    script.send("no");
    assert_eq!(script.wait().status, Some(0));

    aki.converse(&[("Cy left.", "lobby"), ("After 1 game", "change duo"), ("Duo", "")]);
    bo.converse(&[("Duo", "change"), ("refused: host-only", "")]);
    aki.send("clock 7+3");
    bo.expect_text("7 min + 3 s");
    aki.send("start");
    bo.converse(&[("Your turn", "resign"), ("Resign for Bo?", "y"), ("After 2 games", "n")]);
    aki.expect_text("Review the last game");
    assert_eq!([&host, &guest, &third].map(|it| it.records().len()), [2, 2, 1]);
}

#[test]
fn a_guest_who_wins_reaches_the_store_from_the_lobby_and_after_the_table_has_closed() {
    let [host, guest] = [Machine::new(), Machine::new()];
    Club::own(&host.context()).register(&Name::clean("Aki"), "sesame", true).unwrap();
    let mut aki = host.at_terminal(&["host", "--game", "hexaflip", "--name", "Aki"]);
    let address = aki.listening_address();
    let club = Club::at(&guest.context(), address.parse().unwrap());
    club.register(&Name::clean("Bo"), "barley", true).unwrap();
    let mut bo = guest.at_terminal(&["join", &address, "--name", "Bo"]);
    bo.converse(&[("joined as seat 02", "tiles")]);
    bo.expect_text("13 in all");

    // The page gives way to the game.
    aki.converse(&[("Type start", "start"), ("best", "best")]);
    bo.converse(&[("best", "best")]);
    aki.converse(&[("Your turn", "a 1"), ("Waiting for", "resign"), ("Resign for Aki?", "y")]);
    bo.converse(&[("trophy", "best"), ("Play again?", "store"), ("100", "1"), ("Buy", "y")]);
    bo.converse(&[("You bought", "0"), ("Play again?", "n")]);

    aki.expect_text("New game");
    bo.converse(&[("New game", "my"), ("15 in all", "0")]);
    // The club gives its port to the next table, and closes with the program.
    aki.send_all(&["new", "host", ""]);
    aki.expect_text("listening on ");
    aki.send("quit");
    assert_eq!(aki.wait().status, Some(0));
    assert!(club.collection().is_err());
}
