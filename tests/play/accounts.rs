//! `--account`, and what an account means at a table.

use crate::{
    members::{OpenClub, PASSWORD, play_hexaflip, succeeds, with_password},
    party::{assert_fails, assert_has, lines_after, port_of},
    support::Machine,
};

#[test]
fn wrong_calls_with_an_account_or_a_club_exit_with_2() {
    let machine = Machine::new();
    for (call, cause) in [
        ("host --remember", "go with --account"),
        ("--create-account", "go with --account"),
        ("host --account \u{200b}", "--account needs"),
        ("host --account Aki --name Bo", "Leave out --name"),
        ("--account Aki host --ui none", "takes no seat"),
        ("gtp --account Aki", "Leave it out"),
        ("host --club 127.0.0.1 --resume", "does not go with"),
        ("host --club 127.0.0.1 --ui none", "does not go with"),
        ("store --buy 0", "has no tile"),
        ("store --buy 70000", "has no tile"),
    ] {
        assert_fails(&machine.run(&call.split(' ').collect::<Vec<_>>()), 2, cause);
    }
    assert_eq!(std::fs::read_dir(machine.data()).unwrap().count(), 0);
}

#[test]
fn a_script_is_asked_only_what_it_has_not_said() {
    let machine = Machine::new();
    let host = |flags: &[&str], lines: &[&str]| {
        let mut script = machine.start(&[&["host", "--account", "Aki"], flags].concat());
        script.send_all(lines);
        script.close_input();
        script
    };
    let prompts = |flags: &[&str], lines: &[&str]| {
        let mut script = host(flags, lines);
        script.expect("joined as seat 01");
        script.kill();
        lines_after(&script.wait().stdout, "prompt: ").join(" ")
    };
    assert_fails(&host(&[], &["0101a0"]).wait(), 1, "add --create-account");
    assert_fails(&host(&["--create-account"], &[]).wait(), 1, "YOSUMI_ACCOUNT_PASSWORD");
    assert_eq!(prompts(&[], &["y", PASSWORD]), "create password");
    assert_fails(&host(&[], &["guess", PASSWORD]).wait(), 1, "Wrong password");
    assert_fails(&machine.run(&["tiles"]), 1, "Add --account");
    assert_eq!(prompts(&["--remember"], &[PASSWORD]), "password");
    assert_eq!(prompts(&[], &[]), "");
}

#[test]
fn questions_and_the_warning_of_a_second_club_stay_out_of_the_json() {
    let club = OpenClub::start();
    let machine = club.member("Aki");
    let mut script = machine.start(&["tiles", "--json", "--account", "Aki"]);
    assert_has(&script.expect_error("already has an account"), &club.address);
    script.expect_error("prompt: create");
    script.send_all(&["yes", PASSWORD]);
    let tiles: serde_json::Value = serde_json::from_str(&succeeds(script.finish())).unwrap();
    assert_eq!(tiles["count"], 13);
}

#[test]
fn a_guest_cannot_pose_as_an_account() {
    let (club, guest) = (OpenClub::start(), Machine::new());
    let [aki, bo] = ["Aki", "Bo"].map(|name| club.member(name));
    let _table = club.open(&bo, &[]);
    for name in ["Aki", "aKI", "Ａｋｉ", " A\u{200b}ki "] {
        assert_fails(&guest.join(&club.address, &["--name", name]).wait(), 1, "use --account");
    }
    let opening = guest.run(&["host", "--club", &club.address, "--name", "AKI"]);
    assert_fails(&opening, 1, "belongs to an account");
    let guess = ["join", &club.address, "--account", "Aki", "--create-account"];
    assert_fails(&with_password(&guest, "guess", &guess).wait(), 1, "Wrong password");
    let mut kai = guest.join(&club.address, &["--name", "Kai"]);
    kai.expect("joined as seat 02");
    aki.join(&club.address, &["--account", "ａｋｉ"]).expect("joined as seat 03");
}

#[test]
fn a_table_is_at_the_home_club_only_if_the_flag_says_so() {
    let club = OpenClub::start();
    let [aki, bo] = ["Aki", "Bo"].map(|name| club.member(name));
    succeeds(aki.run(&["club", "home", &club.address]));
    aki.host(&[]).0.expect_error(&format!("add --club {}", club.address));

    let mut opener = club.open(&aki, &["--variant", "duo", "--account", "aki"]);
    let mut friend = bo.join(&club.address, &[]);
    opener.send_all(&["0505a0", "resign"]);
    friend.send("1010a0");
    opener.expect("prompt: rematch");
    friend.expect("prompt: rematch");
    assert!(!succeeds(opener.finish()).contains("listening on"));
    assert_has(&bo.record(), "Seat 01: blue Aki\nSeat 02: yellow Bo\n");
    let top = &club.json(&aki, &["scores"])["top"][0];
    assert!(top["name"] == "Bo" && top["points"] == 100, "{top}");
}

#[test]
fn an_accounts_seat_follows_it_to_another_machine() {
    let (club, spare) = (OpenClub::start(), Machine::new());
    let [aki, bo] = ["Aki", "Bo"].map(|name| club.member(name));
    let opener = club.open(&aki, &["--game", "hexaflip"]);
    let mut players = [opener, bo.join(&club.address, &[])];
    let moves = play_hexaflip(&mut players, 0, 3);

    let join = ["join", &club.address, "--account", "Bo", "--table", "Aki"];
    assert_fails(&with_password(&spare, PASSWORD, &join).wait(), 1, "at this table already");
    players[1].kill();
    players[0].expect_text("Bo");
    let mut moved = with_password(&spare, PASSWORD, &join[..4]);
    moved.expect("joined as seat 02");
    assert_eq!(moved.expect("002 02 "), moves[1]);
    moved.converse(&[("turn: 004 02", "a 4"), ("refused: not-in-hand", "b 4")]);
    players[0].expect("004 02 ");
}

#[test]
fn one_collection_is_not_staked_at_two_tables() {
    let (club, spare) = (OpenClub::start(), Machine::new());
    let [aki, bo, cy] = ["Aki", "Bo", "Cy"].map(|name| club.member(name));
    let opener = club.open(&aki, &["--game", "hexaflip"]);
    let mut first = [opener, bo.join(&club.address, &[])];
    play_hexaflip(&mut first, 0, 1);

    let mut waiting = club.open(&cy, &["--game", "hexaflip"]);
    let join = ["join", &club.address, "--account", "Bo", "--table", "Cy"];
    let mut twin = with_password(&spare, PASSWORD, &join);
    let held = waiting.expect_any(&["prompt: hand", "# Bo is playing"]);
    assert_has(&held, "playing for a trophy at another table");

    first[1].send("resign");
    first[0].converse(&[("prompt: trophy", "best")]);
    twin.expect("prompt: hand");
    let tiles = club.json(&bo, &["tiles"]);
    assert!(tiles["staked"] == true && tiles["changes"][13]["how"] == "lost", "{tiles}");
}

#[test]
fn a_game_is_resumed_under_its_account_while_the_database_is_down() {
    let machine = Machine::new();
    let host = ["host", "--account", "Aki", "--create-account", "--variant", "duo", "--bots", "1"];
    with_password(&machine, PASSWORD, &host).expect("turn: 001 01");
    let mut resumed = machine.start(&["host", "--resume", "--account", "Aki", "--db", "sqlite:."]);
    resumed.expect_error("Going on without signing in");
    resumed.expect("turn: 001 01");
}

#[test]
fn no_password_goes_to_a_club_whose_key_has_changed_until_that_is_trusted() {
    let (first, other, aki) = (OpenClub::start(), Machine::new(), Machine::new());
    first.json(&aki, &["scores"]);
    let address = first.address.clone();
    drop(first);
    let mut second = other.start(&["club", "--port", port_of(&address)]);
    second.expect("listening on ");
    let host = ["host", "--club", &address, "--account", "Aki", "--create-account"];
    assert_fails(&with_password(&aki, PASSWORD, &host).wait(), 1, "add --trust-new-key");
    assert_fails(&other.run(&["club", "release", "Aki"]), 1, "no account named Aki");
    let trusting = [&host[..], &["--trust-new-key"]].concat();
    with_password(&aki, PASSWORD, &trusting).expect("joined as seat 01");
}
