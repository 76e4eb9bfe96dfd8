//! Invitations, on loopback: their text, the `invite:` line, and joining by them.

use std::{fs, net::SocketAddr, path::Path};

use yosumi::unstable::{
    app::{Invite, Way},
    client::Destination,
    keys::Invitation,
    net::{Obstacle, Reach, Reply, verdict},
};
use yosumi_protocol::PublicKey;

use crate::{
    party::{assert_fails, end_together, lines_after},
    support::{Machine, OracleGame, Process},
};

fn invitation() -> Invitation {
    Invitation::new([7; 16], PublicKey([9; 32]))
}

/// Returns the host with its address and its link.
fn inviting(machine: &Machine, flags: &[&str]) -> (Process, String, String) {
    let (mut host, address) = machine.host(&[&["--internet"], flags].concat());
    let link = host.expect("invite: ");
    (host, address, link)
}

fn files_with(text: &str, folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let has_it = |path: &Path| String::from_utf8_lossy(&fs::read(path).unwrap()).contains(text);
    let found = paths.flat_map(|path| match path.is_dir() {
        true => files_with(text, &path),
        false => Vec::from_iter(has_it(&path).then(|| path.display().to_string())),
    });
    found.collect()
}

#[test]
fn a_link_is_read_however_a_message_has_wrapped_it() {
    let link = invitation().url("http://example.test:4000");
    let (start, end) = link.split_at(50);
    let pasted = [
        format!("invite: {link}\r\n"),
        format!("<{link}>"),
        format!("「{link}」。"),
        format!("{start}\n {end}."),
        link.replace('#', "%23"),
        link.replace("http://", ""),
    ];
    let address = "example.test:4000".parse().unwrap();
    let wanted = Destination { address, invitation: Some(invitation()) };
    pasted.iter().for_each(|text| assert_eq!(text.parse(), Ok(wanted.clone()), "{text}"));
}

#[test]
fn a_links_address_is_remembered_in_a_form_that_reads_back() {
    let cases = [
        ("http://[2001:db8::1]:4000", "[2001:db8::1]:4000"),
        ("http://Example.test", "example.test:80"),
        ("https://example.test", "https://example.test"),
        ("HTTPS://example.test:8443/Club", "https://example.test:8443/Club"),
    ];
    for (base, kept) in cases {
        let address = invitation().url(base).parse::<Destination>().unwrap().address;
        assert_eq!((address.to_string().as_str(), kept.parse()), (kept, Ok(address)));
    }
}

#[test]
fn every_cut_or_changed_link_is_called_damaged_and_no_error_repeats_it() {
    let link = invitation().url("http://example.test:4000");
    let key = |text: &str| text.parse::<Destination>().unwrap_err().key();
    for at in link.find('#').unwrap() + 1..link.len() {
        assert_eq!(key(&link[..at]), "link-damaged");
    }
    for at in link.find('=').unwrap() + 1..link.len() {
        let other = if link[at..].starts_with('A') { "B" } else { "A" };
        assert_eq!(key(&[&link[..at], other, &link[at + 1..]].concat()), "link-damaged");
    }
    for foreign in ["https://example.test/watch?v=1", "ftp://example.test", "http://a.test/#top"] {
        assert_eq!(key(foreign), "link-not-yosumi");
    }
    let error = link.replace("4000", "70000").parse::<Destination>().unwrap_err().to_string();
    assert!(error.contains("70000") && !error.contains(&invitation().token()), "{error}");
}

#[test]
fn the_most_telling_reply_decides_and_only_a_public_address_is_a_link() {
    use Reply::{Address, Garbled, Granted, NoAddress, Refused, Silent};
    let granted = |text: &str| Granted(text.parse().unwrap());
    let cases = [
        (vec![], Err("no-answer")),
        (vec![Silent, Silent], Err("no-answer")),
        (vec![Silent, Garbled], Err("bad-answer")),
        (vec![Refused, Silent], Err("refused")),
        (vec![Address([203, 0, 113, 7].into())], Err("refused")),
        (vec![Refused, NoAddress], Err("no-public-address")),
        (vec![NoAddress, Address([100, 127, 0, 1].into())], Err("shared-address")),
        (vec![granted("100.64.0.1:1")], Err("shared-address")),
        (vec![granted("192.0.0.2:1")], Err("shared-address")),
        (vec![granted("192.168.0.2:1"), Refused], Err("two-routers")),
        (vec![granted("172.31.0.2:1")], Err("two-routers")),
        (vec![granted("0.0.0.0:1")], Err("no-public-address")),
        (vec![granted("169.254.1.1:1")], Err("no-public-address")),
        (vec![granted("127.0.0.1:1")], Err("bad-answer")),
        (vec![granted("255.255.255.255:1")], Err("bad-answer")),
        (vec![granted("203.0.113.7:0")], Err("bad-answer")),
        (vec![Refused, granted("100.128.0.1:4000")], Ok("100.128.0.1:4000".to_owned())),
    ];
    for (replies, wanted) in cases {
        assert_eq!(verdict(&replies).map(|it| it.to_string()).map_err(Obstacle::code), wanted);
    }
}

#[test]
fn ipv6_comes_second_or_alone_and_an_obstacle_leaves_no_ipv4_link() {
    let inside: SocketAddr = "192.168.1.2:24420".parse().unwrap();
    let (open, ipv6) = (Ok("203.0.113.7:4000".parse().unwrap()), "2001:db8::2".parse().ok());
    let bases = |ipv4, ipv6| -> Vec<String> {
        let links = Invite::new(invitation(), &Way::Found(Reach { inside, ipv4, ipv6 })).links;
        links.iter().map(|link| link.split_once("/#").unwrap().0.to_owned()).collect()
    };
    assert_eq!(bases(open, ipv6), ["http://203.0.113.7:4000", "http://[2001:db8::2]:24420"]);
    assert_eq!(bases(Err(Obstacle::Refused), ipv6), ["http://[2001:db8::2]:24420"]);
    assert_eq!(bases(Err(Obstacle::Refused), None), [""; 0]);
    assert_eq!(Invite::new(invitation(), &Way::Unknown).links, [""; 0]);
}

#[test]
fn a_game_by_link_leaves_the_secret_in_no_file() {
    let machines = [Machine::new(), Machine::new()];
    let (mut host, address, link) = inviting(&machines[0], &["--variant", "duo", "--name", "Aki"]);
    let token = link.strip_prefix(&format!("http://{address}/#i=")).unwrap();
    assert_fails(&Machine::new().run(&["join", &address]), 1, "You need this host's link");
    let mut guest = machines[1].join(&link, &["--name", "Bo"]);
    guest.expect("joined as seat 02");
    host.expect_error("Bo came in by the link");
    let mut players = vec![host, guest];
    let game = OracleGame::load("duo-01");
    game.placements().into_iter().for_each(|(_, player, code)| players[player].send(code));
    end_together(players, &machines);
    assert_ne!(files_with(&address, machines[1].data()), [""; 0], "the search finds what is there");
    for machine in &machines {
        assert_eq!(files_with(token, machine.data()), [""; 0]);
    }
}

#[test]
fn a_foreign_a_damaged_and_an_unanswered_link_each_have_their_message() {
    let [aki, bo, guest] = [(); 3].map(|()| Machine::new());
    let (host, address, link) = inviting(&aki, &[]);
    let (_other, other_address, _) = inviting(&bo, &[]);
    let foreign = link.replace(&address, &other_address);
    assert_fails(&guest.run(&["join", &foreign, "--trust-new-key"]), 1, "belongs to another host");
    assert_fails(&guest.run(&["join", &link[..link.len() - 3]]), 2, "This link is damaged");
    drop(host);
    assert_fails(&guest.run(&["join", &link]), 1, "Nobody answers at this link");
}

#[test]
fn a_club_takes_a_new_link_while_it_runs_and_unseats_nobody() {
    let machines = [(); 3].map(|()| Machine::new());
    let [server, aki, bo] = &machines;
    let mut club = server.start(&["club", "--internet"]);
    let old = club.expect("invite: ");
    let game = OracleGame::load("duo-01");
    let mut first = aki.start(&["host", "--club", &old, "--variant", "duo", "--name", "Aki"]);
    first.expect("joined as seat 01");
    assert_eq!(server.run(&["new-link"]).status, Some(0));
    let new = club.expect("invite: ");
    assert_fails(&bo.run(&["join", &old]), 1, "out of date");
    assert_eq!(bo.run(&["scores", "--club", &new]).status, Some(0));
    let mut players = vec![first, bo.join(&new, &["--name", "Bo"])];
    game.placements().into_iter().for_each(|(_, player, code)| players[player].send(code));
    let (record, finished) = end_together(players, &machines[1..]);
    assert_eq!(lines_after(&finished[0].stdout, "joined as seat ").len(), 1);
    club.expect("record: ");
    assert_eq!(server.record(), record);
}

#[test]
fn the_join_menu_takes_a_link_and_the_host_replaces_it_at_the_prompt() {
    let [aki, bo, cy] = [(); 3].map(|()| Machine::new());
    let (mut host, _, old) = inviting(&aki, &["--variant", "duo"]);
    let mut menu = bo.start(&[]);
    menu.send_all(&["new game", "join", &old]);
    menu.expect("joined as seat 02");
    host.send("invite new");
    let new = host.expect("invite: ");
    assert_fails(&cy.run(&["join", &old, "--watch"]), 1, "out of date");
    let mut spectator = cy.join(&new, &["--watch"]);
    host.send("0504b0");
    menu.expect("001 01 0504b0");
    spectator.expect("001 01 0504b0");
}

#[test]
fn new_link_reaches_a_seated_host_and_refuses_a_folder_that_never_hosted() {
    let [aki, bo] = [(); 2].map(|()| Machine::new());
    assert_fails(&aki.run(&["new-link"]), 1, "no link to replace");
    let (mut host, _, old) = inviting(&aki, &["--variant", "duo"]);
    assert_eq!(aki.run(&["new-link"]).status, Some(0));
    let new = host.expect("invite: ");
    assert_fails(&bo.run(&["join", &old]), 1, "out of date");
    bo.join(&new, &[]).expect("joined as seat 02");
}

#[test]
fn a_host_with_a_password_prints_its_new_link() {
    let [aki, bo] = [(); 2].map(|()| Machine::new());
    let (mut host, _) = aki.host(&["--ui", "none", "--variant", "duo", "--password", "sesame"]);
    let old = host.expect("web: ");
    assert_eq!(aki.run(&["new-link"]).status, Some(0));
    let new = host.expect("web: ");
    assert_fails(&bo.run(&["join", &old]), 1, "out of date");
    bo.join(&new, &[]).expect("joined as seat 01");
}
