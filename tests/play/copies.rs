//! No record is shortened, replaced or left behind.

use std::fs;

use crate::{
    party::{Party, assert_fails, assert_has},
    support::{Machine, OracleGame},
};

#[test]
fn convert_and_analyse_keep_another_games_record_and_refuse_a_read_only_one() {
    let machine = Machine::new();
    let path = |name: &str| machine.data().join(name);
    let other = fs::read_to_string(OracleGame::load("duo-02").path).unwrap();
    fs::write(path("a.blk"), "Variant: duo\n001 01 0505a0\n002 02 1010a0\n").unwrap();
    let calls: [(&str, &[&str]); 2] =
        [("b", &["convert", "a.blk"]), ("c", &["analyse", "a.blk", "--simulations", "2", "--out"])];
    for (stem, call) in calls {
        let out = format!("{stem}.blk");
        let run = || machine.run(&[call, &[&out]].concat());
        fs::write(path(&out), &other).unwrap();
        let (first, again) = (run(), run());
        assert_eq!((first.status, again.status, &*again.stderr), (Some(0), Some(0), ""));
        assert_has(&first.stderr, &format!("the old file is kept as {stem}.2.blk"));
        assert_eq!(fs::read_to_string(path(&format!("{stem}.2.blk"))).unwrap(), other);
        assert_has(&fs::read_to_string(path(&out)).unwrap(), "001 01 0505a0");

        fs::write(path(&out), &other).unwrap();
        let mut permissions = fs::metadata(path(&out)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path(&out), permissions).unwrap();
        assert_fails(&run(), 1, "read-only");
        assert_eq!(fs::read_to_string(path(&out)).unwrap(), other);
    }
}

#[test]
fn hosting_from_a_record_goes_on_from_its_end_though_the_ticket_is_older() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(5);
    let seats = fs::read_dir(party.machines[1].data().join("seats")).unwrap();
    let mut paths = seats.map(|entry| entry.unwrap().path());
    let ticket = paths.find(|path| path.extension().unwrap() == "ticket").unwrap();
    let older = fs::read(&ticket).unwrap();
    party.play_until(12);
    party.players[0].kill();
    party.players[1].send("quit");
    party.players.pop().unwrap().finish();
    fs::write(ticket, older).unwrap();
    let record = party.machines[1].records().remove(0);
    let (mut host, address) = party.machines[1].host(&["--from", record.to_str().unwrap()]);
    host.expect(&party.game.lines[10]);
    party.players = vec![party.machines[0].join(&address, &[]), host];
    party.finish();
}

#[cfg(unix)]
#[test]
fn a_comment_in_an_adjourned_game_is_in_its_final_record() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(4);
    let host = party.players.remove(0);
    host.interrupt();
    host.wait();
    let comment = "* Think about this overnight.\n";
    fs::write(&party.machines[0].records()[0], party.machines[0].record() + comment).unwrap();
    party.players.insert(0, party.machines[0].host(&["--resume", "--port", &party.port()]).0);
    for (_, player, code) in party.game.placements().into_iter().skip(3) {
        party.players[player].send(code);
    }
    party.players.iter_mut().for_each(|player| player.close_input());
    assert!(party.players.into_iter().all(|player| player.wait().status == Some(0)));
    let fourth = format!("{}\n", party.game.lines[3]);
    let expected = party.machines[1].record().replace(&fourth, &format!("{comment}{fourth}"));
    assert_eq!(party.machines[0].record(), expected);
    assert_eq!(crate::support::move_lines(&expected), party.game.lines);
}

#[test]
#[cfg(unix)]
fn a_player_who_missed_the_end_gets_it_from_any_later_run_of_that_host() {
    let later_runs: [&[&str]; 3] = [
        &["host", "--ui", "none"],
        &["club"],
        &["tournament", "run", "--players", "4", "--ui", "none"],
    ];
    for later in later_runs {
        let mut party = Party::start("duo-01", &[]);
        party.play_until(3);
        party.players[1].kill();
        party.players[0].send("resign");
        party.players[0].expect("record: ");
        party.players[0].interrupt();
        party.players.remove(0).wait();
        let mut host = party.machines[0].start(later);
        let mut guest = party.machines[1].join(&host.expect("listening on "), &[]);
        guest.expect_text("A game ended while you were away");
        assert_eq!(party.machines[1].record(), party.machines[0].record());
    }
}

#[test]
fn hosting_from_ones_own_corrected_record_keeps_ones_seat() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(3);
    party.players.iter_mut().for_each(|player| player.kill());
    let (machine, first) = (&party.machines[0], &party.game.lines[0]);
    let path = machine.records().remove(0);
    let (record, corrected) = (machine.record(), "001 01 0505a0");
    assert_ne!(first, corrected);
    fs::write(&path, format!("{}{corrected}\n", &record[..record.find(first).unwrap()])).unwrap();
    machine.host(&["--from", path.to_str().unwrap()]).0.expect("joined as seat 01");
}
