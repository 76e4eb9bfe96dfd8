//! Other sites, strangers, and pages that are not ours.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::{Duration, Instant},
};

use serde_json::json;
use tungstenite::Message;

use crate::{
    duo,
    phone::{Phone, Screen, Storage, socket},
    start,
    support::{Machine, PATIENCE},
};

/// The whole answer, with its head.
pub fn get(address: &str, path: &str, host: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let request = format!("GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    let mut answer = Vec::new();
    let _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).into_owned()
}

fn is_page_for_playing(answer: &str) -> bool {
    answer.starts_with("HTTP/1.1 200") && answer.contains("play/app.js")
}

#[test]
fn a_tournaments_own_port_has_both_pages_and_a_port_for_the_site_keeps_it_at_the_root() {
    let machine = Machine::new();
    let run = ["tournament", "run", "--ui", "none", "--event", "Spring Cup"];
    let (mut host, address, _) = start(&machine, &run);
    assert_eq!(host.expect("watch: "), format!("http://{address}/watch/"));
    assert!(is_page_for_playing(&get(&address, "/", &address)));
    for path in ["/watch/", "/watch/projector", "/event.json"] {
        assert!(get(&address, path, &address).contains("Spring Cup"), "{path}");
    }

    let machine = Machine::new();
    let (mut host, address, site) = start(&machine, &[&run[..], &["--web", "0"]].concat());
    assert_eq!(host.expect("play: "), format!("http://{address}/"));
    let own = site.split('/').nth(2).unwrap();
    assert!(get(own, "/", own).contains("Spring Cup"));
    assert!(is_page_for_playing(&get(own, "/play", own)));
    Phone::join(&site, "Aki");
}

#[cfg(unix)]
#[test]
fn with_no_web_the_port_speaks_no_http() {
    let machine = Machine::new();
    let (host, address) = machine.host(&["--no-web", "--ui", "none"]);
    assert!(get(&address, "/", &address).starts_with("YOSUMI"));
    host.interrupt();
    assert!(!host.wait().stdout.contains("web:"));
}

#[test]
fn another_site_can_neither_open_a_socket_nor_read_through_a_rebound_name() {
    let machine = Machine::new();
    let (_host, address, link) = start(&machine, &["tournament", "run", "--ui", "none"]);
    for origin in ["http://evil.example", "null", "http://127.0.0.1:1", "http://127.0.0.1"] {
        assert_eq!(socket(&link, &[("origin", origin)]).err(), Some(403), "{origin}");
    }
    for name in ["evil.example", "evil.example.:80", "127.0.0.1.evil.example", "local.evil.example"]
    {
        let rebound = [("host", name), ("origin", &format!("http://{name}"))];
        assert_eq!(socket(&link, &rebound).err(), Some(403), "{name}");
        for path in ["/", "/event.json"] {
            assert!(get(&address, path, name).starts_with("HTTP/1.1 403"), "{name}{path}");
        }
    }
    for name in ["localhost:24420", "[::1]:24420", "laptop", "Laptop.local:24420"] {
        assert!(get(&address, "/event.json", name).starts_with("HTTP/1.1 200"), "{name}");
    }
}

#[test]
fn a_browser_runs_no_table_and_no_name_or_token_takes_anothers_seat() {
    let machine = Machine::new();
    let (_host, _, link) = start(&machine, &["host", "--variant", "three", "--name", "Aki"]);
    let bo = Phone::join(&link, "Bo");
    assert!(bo.screen().table()["lobby"]["start"].is_null());
    assert_eq!(bo.screen().table()["seats"][0]["offers"], json!([]));

    let _cy = Phone::join(&link, "Cy");
    bo.until("the game", |it| it.table()["lobby"].is_null());
    let resume = bo.storage().resume;
    drop(bo);
    for token in [json!("AAAAAAAAAAAAAAAAAAAAAA"), json!("short"), json!(null)] {
        let storage = Storage { token, resume: resume.clone(), ..Storage::default() };
        assert!(Phone::open_with(&link, storage, &[]).trouble().contains("full"));
    }
}

#[test]
fn a_hidden_hand_reaches_no_other_browser() {
    let machine = Machine::new();
    let (_host, _, link) = start(&machine, &["host", "--ui", "none", "--game", "hexaflip"]);
    let players = [Phone::join(&link, "Aki"), Phone::join(&link, "Bo")];
    let watcher = Phone::open(&link);
    watcher.ask_for("", true);
    // Both guests own the same tiles, so only what is sent after the pick can give a hand away.
    // The first player brings them all, unasked.
    let picker = &players[1];
    picker.until("the pick", |it| it.parts["hexaflip"]["pick"].is_object());
    let parts = picker.screen().parts.clone();
    let pick = &parts["hexaflip"]["pick"];
    let mut hands = [(); 2].map(|()| pick["owned"].as_array().unwrap().clone());
    hands[1].rotate_right(1);
    hands[1].truncate(pick["size"].as_u64().unwrap() as usize);
    let tiles = Vec::from_iter(hands[1].iter().map(|tile| &tile["id"]));
    picker.send(json!({ "do": "pick", "position": parts["game"]["position"], "tiles": tiles }));
    picker.until("its hand", |it| it.parts["hexaflip"]["pick"].is_null());
    picker.screen().heard.clear();
    players[0].play();
    players[1].until("its turn", Screen::may_move);
    watcher.until("the move", |it| it.moves() == 1);
    let played = watcher.screen().parts["hexaflip"]["moves"][0]["values"].clone();
    let has_heard = |phone: &Phone, tile: &serde_json::Value| {
        let values = tile["values"].to_string();
        phone.screen().heard.iter().any(|message| message.contains(&values))
    };
    let hidden = Vec::from_iter(hands[0].iter().filter(|tile| tile["values"] != played));
    assert!(hidden.iter().all(|tile| has_heard(&players[0], tile) && !has_heard(&watcher, tile)));
    let only_akis = Vec::from_iter(hidden.into_iter().filter(|tile| !hands[1].contains(tile)));
    assert!(!only_akis.is_empty() && !only_akis.iter().any(|tile| has_heard(&players[1], tile)));
}

#[test]
fn a_socket_that_says_what_no_page_would_is_closed_and_the_game_goes_on() {
    let machine = Machine::new();
    let (_host, _, link) = duo(&machine, &[]);
    let (aki, _bo) = (Phone::join(&link, "Aki"), Phone::join(&link, "Bo"));
    let long = json!({ "type": "hello", "lang": "x".repeat(5000) }).to_string();
    let beat = json!({ "type": "beat" }).to_string();
    for first in [Message::text(long), Message::text(beat), "{".into(), Message::binary(vec![0])] {
        let mut stranger = socket(&link, &[]).unwrap();
        stranger.send(first).unwrap();
        assert!(!matches!(stranger.read(), Ok(Message::Text(_))));
    }
    aki.play();
}

#[test]
fn a_flood_of_messages_is_read_at_twenty_a_second() {
    let machine = Machine::new();
    let (_host, _, link) = duo(&machine, &[]);
    let (began, phone) = (Instant::now(), Phone::open(&link));
    (0..140).for_each(|_| phone.ask_for("", false));
    let refusals = |it: &Screen| it.heard.iter().filter(|it| it.contains("\"refused\"")).count();
    phone.until("every answer", |it| refusals(it) == 140);
    assert!(began.elapsed() > Duration::from_millis(1900), "only the first hundred are free");
}

/// Whether each of so many browsers got a seat, asking one after another.
fn take_seats(link: &str, count: usize, forwarded_for: impl Fn(usize) -> String) -> Vec<bool> {
    let take = |number| {
        let headers = [("x-forwarded-for", &*forwarded_for(number))];
        let phone = Phone::open_with(link, Storage::default(), &headers);
        phone.ask_for("Aki", false);
        // A club with no table turns everyone away, and counts them first.
        !phone.trouble().contains("Too many")
    };
    (0..count).map(take).collect()
}

#[test]
fn one_address_asks_for_only_so_many_seats_whatever_it_claims_to_be() {
    let machine = Machine::new();
    let (_club, _, link) = start(&machine, &["club"]);
    let taken = take_seats(&link, 257, |number| format!("198.51.100.{}", number % 200));
    assert_eq!(taken.iter().position(|is_taken| !is_taken), Some(256));
}

#[test]
fn behind_the_proxy_the_public_name_is_answered_and_each_forwarded_address_has_its_own_limit() {
    let machine = Machine::new();
    let public = ["club", "--public-url", "https://play.example.org"];
    let (mut club, address, first) = start(&machine, &public);
    assert_eq!(first, "https://play.example.org/");
    let link = club.expect("web: ");
    assert!(is_page_for_playing(&get(&address, "/", "play.example.org")));
    assert!(get(&address, "/", "example.org").starts_with("HTTP/1.1 403"));
    assert!(socket(&link, &[("origin", "https://play.example.org")]).is_ok());
    assert_eq!(socket(&link, &[("origin", "http://play.example.org")]).err(), Some(403));

    // The proxy adds the last address. What comes before it is the browser's own claim.
    let taken = take_seats(&link, 257, |number| format!("10.0.0.{}, 198.51.100.1", number % 200));
    assert_eq!(taken.iter().position(|is_taken| !is_taken), Some(256));
    assert_eq!(take_seats(&link, 1, |_| "198.51.100.2".into()), [true]);
}

#[test]
fn a_forwarded_address_from_anyone_but_the_named_proxy_is_ignored() {
    let machine = Machine::new();
    let flags = ["--public-url", "https://play.example.org", "--password", "x"];
    for (proxy, seen_from) in [("127.0.0.1", "198.51.100.7"), ("127.0.0.2", "127.0.0.1")] {
        let (mut host, ..) = duo(&machine, &[&flags[..], &["--proxy", proxy]].concat());
        let headers = [("x-forwarded-for", "198.51.100.7")];
        let phone = Phone::open_with(&host.expect("web: "), Storage::default(), &headers);
        phone.ask_for("Aki", false);
        assert_eq!(host.expect("# Aki came in by the link, from "), format!("{seen_from}."));
    }
}
