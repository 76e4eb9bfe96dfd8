//! Whole games between homes that are 200 ms apart, by one link.

use std::fs;

use serde_json::json;
use yosumi::unstable::store::all_tickets;

use crate::{
    homes::{BOTH, Home, UPNP, public_ip, server},
    lan::Lan,
    party::{LOST, Party},
    phone::{Phone, RESULT, key},
    station::{Namespace, Station},
    support::{OracleGame, Process, move_lines},
};

const GUIDE: &str = include_str!("../../docs/internet.md");

fn from_the_guide(language: &str) -> &'static str {
    GUIDE.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

/// Plays a game of Duo that the phone begins, and returns the record that the phone saves.
fn play_out(phone: &Phone, guest: &mut Process) -> String {
    let game = OracleGame::load("duo-01");
    let moves_of = |player| game.placements().into_iter().filter(move |it| it.1 == player);
    moves_of(1).for_each(|(.., code)| guest.send(code));
    moves_of(0).for_each(|(.., code)| phone.play(code));
    phone.see(RESULT);
    guest.expect("record: ");
    let (_, record) = phone.download();
    assert_eq!(move_lines(&record), game.lines);
    record
}

fn addresses_known_to(station: &Station) -> Vec<String> {
    let tickets = all_tickets(&station.machine.context().data);
    tickets[0].standbys.iter().map(ToString::to_string).collect()
}

#[test]
#[ignore = "needs root, network namespaces and Chromium"]
fn a_native_player_and_a_browser_in_another_home_finish_a_game_by_the_link() {
    let Some(here) = Namespace::around_this_test() else { return };
    let mut internet = Lan::between_cities();
    let (mut near, mut far) = (Home::on(&mut internet, 1), Home::on(&mut internet, 2));
    near.serve(UPNP);
    far.serve(UPNP);
    let (aki, bo) = (near.station(), far.station());
    far.connect(&here);
    let pings = near.router.run(&format!("ping -q -c 10 -i 0.2 {}", public_ip(2)));
    let least: f32 = pings.split_once("= ").unwrap().1.split('/').next().unwrap().parse().unwrap();
    assert!(least > 170.0, "{pings}");

    let table = ["--variant", "duo", "--clock", "10+0"];
    let mut host = aki.start(&[&["host", "--internet", "--ui", "none"][..], &table].concat());
    let link = host.expect("invite: ");
    let stranger = bo.start(&["join", &public_ip(1)]).wait();
    assert!(stranger.stderr.contains("You need this host's link"), "{stranger:?}");
    let phone = Phone::joined(&link, "Cy");
    host.expect("# Cy came in by the link, from 11.0.0.2");
    let mut guest = bo.start(&["join", &link, "--name", "Bo"]);
    host.expect("# Bo came in by the link, from 11.0.0.2");

    let record = play_out(&phone, &mut guest);
    host.expect("record: ");
    assert_eq!([aki.machine.record(), bo.machine.record()], [record.clone(), record]);
    assert_eq!((near.forwards().len(), far.forwards().len()), (1, 0));
    host.interrupt();
    assert_eq!(host.wait().status, Some(0));
    assert_eq!(near.forwards(), [""; 0]);
}

#[test]
#[ignore = "needs root and network namespaces"]
fn a_game_moves_to_another_home_and_is_found_there() {
    let mut internet = Lan::between_cities();
    let mut homes = [1, 2, 3].map(|number| Home::on(&mut internet, number));
    homes.iter_mut().for_each(|home| home.serve(BOTH));
    let [aki, bo, cy] = homes.each_mut().map(Home::station);
    let mut party = Party::new("three-01");
    let mut host = aki.start(&["host", "--internet", "--variant", "three", "--name", "Aki"]);
    host.expect("joined as seat 01");
    let link = host.expect("invite: ");
    party.put(0, host);
    party.seat(1, bo.start(&["join", &link, "--name", "Bo"]));
    party.seat(2, cy.start(&["join", &link, "--name", "Cy"]));
    party.play(5);
    assert_eq!(addresses_known_to(&cy), ["11.0.0.2:24420"]);

    drop(party.take(0));
    party.player(2).expect_error(LOST);
    drop(party.take(1));
    let record = bo.machine.records().remove(0);
    let mut host = bo.start(&["host", "--internet", "--from", record.to_str().unwrap()]);
    host.expect("joined as seat 02");
    host.expect("invite: http://11.0.0.2:24420/");
    party.put(1, host);
    party.await_return(&[2]);
    // The game is still closed to strangers, and a seat's key needs no link.
    let stranger = homes[2].station().start(&["join", &public_ip(2), "--watch"]).wait();
    assert!(stranger.stderr.contains("You need this host's link"), "{stranger:?}");
    party.seat(0, aki.start(&["join", &public_ip(2)]));
    party.finish([&aki.machine, &bo.machine, &cy.machine]);
    assert_eq!(homes[1].forwards(), [""; 0]);
}

#[test]
#[ignore = "needs root and network namespaces"]
fn strangers_at_an_open_table_do_not_learn_each_others_public_addresses() {
    let mut internet = Lan::between_cities();
    let [aki, bo, cy] = [1, 2, 3].map(|number| server(&mut internet, number));
    let mut party = Party::new("three-01");
    party.seat(0, aki.start(&["host", "--variant", "three"]));
    party.seat(1, bo.start(&["join", &public_ip(1), "--name", "Bo"]));
    party.seat(2, cy.start(&["join", &public_ip(1), "--name", "Cy"]));
    party.play(4);
    assert_eq!([&aki, &bo, &cy].map(|it| addresses_known_to(it).len()), [2, 0, 0]);
}

#[test]
#[ignore = "needs root, network namespaces, Caddy and Chromium"]
fn the_guides_club_serves_a_browser_and_a_native_player_through_caddy() {
    let Some(here) = Namespace::around_this_test() else { return };
    let mut internet = Lan::between_cities();
    let (club, mut home) = (server(&mut internet, 9), Home::on(&mut internet, 2));
    let bo = home.station();
    home.connect(&here);
    let folder = club.machine.data().to_str().unwrap();
    fs::write(format!("{folder}/hosts"), "127.0.0.1 localhost\n11.0.0.9 club.example.org\n")
        .unwrap();
    here.run(&format!("mount --bind {folder}/hosts /etc/hosts"));

    let unit = from_the_guide("ini").replace("/var/lib/yosumi", folder);
    let command = unit.lines().find_map(|line| line.strip_prefix("ExecStart=")).unwrap();
    let mut host = club.start(&Vec::from_iter(command.split(' ').skip(1)));
    let link = host.expect("invite: ");
    assert!(link.starts_with("https://club.example.org/#i="), "{link}");
    let own_authority = "{\n\tlocal_certs\n\tskip_install_trust\n\tadmin off\n}\n";
    let caddyfile = [own_authority, from_the_guide("caddyfile")].concat();
    fs::write(format!("{folder}/Caddyfile"), caddyfile).unwrap();
    let mut caddy = club.namespace.start(&format!(
        "cd {folder}; XDG_DATA_HOME=$PWD XDG_CONFIG_HOME=$PWD exec caddy run --config Caddyfile"
    ));
    caddy.expect_error("certificate obtained successfully");

    let phone = Phone::at("data:text/html,");
    phone.devtools("Security.setIgnoreCertificateErrors", json!({ "ignore": true }));
    phone.open(&link);
    phone.see("#name");
    phone.type_into("#name", "Aki");
    phone.tap(&key("new-table"));
    phone.tap_on("Duo");
    phone.see_text("[aria-pressed=true]", "Duo");
    phone.tap(&key("open-table"));
    phone.see(".seat.own");
    assert_eq!(phone.read("location.href"), "https://club.example.org/");
    let mut guest = bo.start(&["join", &link, "--name", "Bo"]);
    guest.expect("joined as seat 02");
    // The addresses are the home's, and not the proxy's.
    host.expect("# Aki came in by the link, from 11.0.0.2");
    host.expect("# Bo came in by the link, from 11.0.0.2");
    phone.tap_on("Start the game");

    let record = play_out(&phone, &mut guest);
    host.expect("record: ");
    assert_eq!([club.machine.record(), bo.machine.record()], [record.clone(), record]);
    caddy.kill();
    assert!(!caddy.wait().stderr.contains(link.split_once("#i=").unwrap().1));
}
