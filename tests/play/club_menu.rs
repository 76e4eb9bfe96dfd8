//! The club's side of the text menu.

use unicode_width::UnicodeWidthStr;

use crate::{
    members::{OpenClub, PASSWORD, play_hexaflip, succeeds, with_password},
    party::{assert_fails, assert_has},
    support::{Machine, Process},
};

/// Types all of this at the menu through a pipe, and returns what was shown.
fn browse(machine: &Machine, flags: &[&str], lines: &[&str]) -> String {
    let mut menu = machine.start(flags);
    menu.send_all(lines);
    succeeds(menu.finish())
}

#[cfg(target_os = "linux")]
#[test]
fn a_newcomer_finds_the_club_makes_an_account_and_opens_a_table_there() {
    let (club, machine) = (OpenClub::start(), Machine::new());
    let mut person = machine.at_terminal(&[]);
    person.converse(&[
        ("Not signed in", "club"),
        ("Choose the home club", "2"),
        ("\"own\"", &club.address),
        ("Sign in, or create", "1"),
        ("a name for a new one", "Aki"),
        ("Create it?", "y"),
        ("Choose a password", "b"),
        ("too easy to guess", "barley"),
        ("again", "barely"),
        ("passwords differ", "barley"),
        ("again", "barley"),
        ("Stay signed in", "y"),
        ("Signed in as Aki.", "0"),
        ("New game", "1"),
        ("Host", "1"),
        ("Aki (signed in)", "3"),
        ("the winner takes a tile", ""),
    ]);
    person.expect_text("joined as seat 01");
    let friend = Machine::new();
    let mut guest = friend.join(&club.address, &["--name", "Bo"]);
    person.converse(&[("Type start", "start")]);
    guest.expect("prompt: hand");
    person.kill();
    assert!(!person.wait().stdout.contains("barley"));
    assert_eq!(club.json(&machine, &["tiles"])["count"], 13);
}

#[test]
fn joining_under_an_accounts_name_offers_to_sign_in() {
    let (club, machine) = (OpenClub::start(), Machine::new());
    let _aki = club.member("Aki");
    let opener = Machine::new();
    let _table = club.open(&opener, &["--name", "Bo"]);
    let mut menu = machine.start(&[]);
    menu.send_all(&["new", "join", "name", "AKI", &club.address]);
    menu.converse(&[
        ("Sign in to it?", "n"),
        ("belongs to an account", "1"),
        ("Sign in to it?", "y"),
    ]);
    menu.send_all(&["guess", "n"]);
    menu.converse(&[("Wrong password", PASSWORD)]);
    menu.expect("joined as seat 02");
    assert_fails(&machine.run(&["tiles", "--club", &club.address]), 1, "not signed in");

    let other = Machine::new();
    let mut menu = other.start(&[]);
    menu.send_all(&[
        "new",
        "join",
        &format!("signin {}", club.address),
        "Cy",
        "y",
        "barley",
        "barley",
        "y",
    ]);
    menu.expect("joined as seat 03");
    assert_eq!(club.json(&other, &["scores"])["own"]["name"], "Cy");
}

#[test]
fn the_password_is_changed_and_the_machine_signed_out() {
    let club = OpenClub::start();
    let (machine, flags) = (club.member("Aki"), ["--club", &club.address]);
    let change = |old| browse(&machine, &flags, &["club", "change", old, "barley", "barley"]);
    assert_has(&change("guess"), "Wrong password");
    assert_has(&change(PASSWORD), "Your password has changed");
    browse(&machine, &flags, &["club", "sign out"]);
    assert_has(&browse(&machine, &flags, &[]), "Not signed in");
    let tiles = [&["tiles", "--account", "Aki"], &flags[..]].concat();
    assert_fails(&with_password(&machine, PASSWORD, &tiles).finish(), 1, "Wrong password");
    succeeds(with_password(&machine, "barley", &tiles).finish());
}

/// Aki wins, since Bo resigns.
fn win_a_trophy(club: &OpenClub, aki: &Machine, bo: &Machine) {
    let opener = club.open(aki, &["--game", "hexaflip"]);
    let mut players: [Process; 2] = [opener, bo.join(&club.address, &[])];
    play_hexaflip(&mut players, 0, 1);
    players[1].send("resign");
    players[0].converse(&[("prompt: trophy", "best")]);
    players[0].expect("prompt: rematch");
}

#[test]
fn a_win_shows_in_the_highscore_and_the_tiles_and_buys_a_tile() {
    let club = OpenClub::start();
    let [aki, bo] = ["Aki", "Bo"].map(|name| club.member(name));
    win_a_trophy(&club, &aki, &bo);

    // Aki's home club is still her own machine's, but the menu follows the one that she played at.
    let shown = browse(&aki, &[], &["high", "1", "2", "3"]);
    for part in ["Nobody is listed", "by wins", "Aki is in place 1 of 2", "+100"] {
        assert_has(&shown, part);
    }
    let flags = ["--club", &club.address];
    let shown = browse(&aki, &flags, &["my", "0", "hexa", "999", "60", "1", "n", "1", "y"]);
    for part in ["14 in all", "from Bo.", "NEW", "has no tile", "and you have 100", "You bought"] {
        assert_has(&shown, part);
    }
    assert_eq!(club.json(&aki, &["tiles"])["count"], 15);
    let shown = browse(&aki, &[], &["my"]);
    assert!(shown.contains("15 in all") && !shown.contains("from Bo."), "{shown}");
    assert!(!succeeds(aki.run(&["club", "home"])).contains(&club.address));
    assert_has(&browse(&aki, &[], &["club"]), "Club last played at");
    succeeds(aki.run(&["club", "home", "own"]));
    let shown = browse(&aki, &[], &["high", "1", "4", &club.address, "2"]);
    assert_has(&shown, "Aki is in place 1 of 2");
    assert!(!browse(&aki, &[], &["club"]).contains("Club last played at"));

    for lang in ["en", "ja"] {
        let tour = "3 1 3 0 0 4 + 0 5 + - 0 6 3 0 0 1 1 3 0 2 0 5 0 0".split(' ');
        let shown = browse(&bo, &[&flags[..], &["--lang", lang]].concat(), &Vec::from_iter(tour));
        assert!(shown.lines().all(|row| row.width() < 80 && !row.starts_with('!')), "{shown}");
    }
}
