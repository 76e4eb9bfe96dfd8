//! What play in a browser costs: the first load, a move's way to the page, and the host's CPU.
//!
//! `cargo bench --bench browser`. CPU is read from Linux's `/proc`.

#[allow(dead_code, reason = "the load benchmark uses the rest")]
#[path = "load/host.rs"]
mod host;
#[path = "../tests/gateway/phone.rs"]
mod phone;

use std::{
    collections::BTreeSet,
    io::{Read, Write},
    net::TcpStream,
    sync::{Arc, mpsc},
    thread::sleep,
    time::{Duration, Instant},
};

use yosumi::unstable::{
    app::{Context, JoinPlan, Session, Sitter},
    store::DataDir,
};

use self::{
    host::HostProcess,
    phone::{Phone, Screen},
};

const GAMES: usize = 10;
/// Every game lasts this long.
const MOVES: usize = 40;
const TABLES: u32 = 50;
const SPAN_SECONDS: u32 = 20;

fn main() {
    first_load();
    latency();
    many_seats();
}

fn table(host: &HostProcess) -> [Phone; 4] {
    let url = format!("http://{}/", host.address);
    let phones = ["Aki", "Bo", "Cy", "Di"].map(|name| Phone::join(&url, name));
    phones[0].until("the game", Screen::may_move);
    phones
}

/// Every file that the page names, as a browser that takes gzip gets it, with the headers.
fn first_load() {
    let host = HostProcess::start(&["host"]);
    let get = |path: &str, encoding: &str| {
        let mut stream = TcpStream::connect(host.address.to_string()).unwrap();
        let headers =
            format!("Host: localhost\r\nAccept-Encoding: {encoding}\r\nConnection: close");
        write!(stream, "GET /{path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        assert!(answer.starts_with(b"HTTP/1.1 200"), "{path}");
        answer
    };
    let html = String::from_utf8(get("", "identity")).unwrap();
    let files: BTreeSet<&str> =
        html.split('"').filter(|it| it.starts_with("play/")).chain([""]).collect();
    let bytes: usize = files.iter().map(|path| get(path, "gzip").len()).sum();
    let heard: usize = table(&host)[0].screen().heard.iter().map(String::len).sum();
    println!("first load: {:.1} kB in {} files", bytes as f64 / 1e3, files.len());
    println!("  and {:.1} kB on the socket, up to the first turn", heard as f64 / 1e3);
}

/// To the browser that is next to move, and so is sent its legal placements too. The native client
/// is a spectator, the fastest kind: a player's syncs its ticket before it shows a move.
fn latency() {
    let host = HostProcess::start(&["host"]);
    let (mut to_browser, mut to_native) = (Vec::new(), Vec::new());
    for game in 0..GAMES {
        let phones = table(&host);
        let context = Context {
            data: DataDir::new(Some(host.folder().join("spectator"))).unwrap(),
            lang: Default::default(),
            settings: Default::default(),
            bind: Some([127, 0, 0, 1].into()),
            port: None,
            db: None,
            club: None,
            web: Default::default(),
        };
        let name = yosumi_protocol::Name::clean(&(game + 1).to_string());
        let plan = JoinPlan {
            watch: true,
            table: yosumi_protocol::TableChoice::Named(name),
            ..JoinPlan::new(host.address.clone(), Sitter::default())
        };
        let (wake, woken) = mpsc::channel();
        let native = Session::join(&context, plan, Arc::new(move || _ = wake.send(Instant::now())));
        let native = native.unwrap();
        let shown_natively = |moves: usize| loop {
            let (at, model) = (woken.recv().unwrap(), native.poll().unwrap().model);
            if model.table.as_ref().is_some_and(|it| it.rules().next_ply() as usize > moves) {
                break at;
            }
        };
        shown_natively(0);
        while phones[0].screen().moves() < MOVES {
            sleep(Duration::from_millis(20));
            let Some(mover) = phones.iter().find(|it| it.screen().may_move()) else { continue };
            let moves = mover.screen().moves();
            let input = mover.screen().any_move().unwrap();
            let sent = Instant::now();
            mover.send(input);
            sleep(Duration::from_millis(20));
            to_native.push(shown_natively(moves + 1) - sent);
            phones.iter().for_each(|it| it.until("the move", |it| it.moves() > moves));
            let next = phones.iter().find(|it| it.screen().may_move());
            to_browser.extend(next.and_then(|it| it.screen().moved_at).map(|at| at - sent));
        }
    }
    let (browser, native) = (percentiles(to_browser), percentiles(to_native));
    println!("a move reaches a browser   median {:.3} ms  p99 {:.3} ms", browser.0, browser.1);
    println!("  and a native client      median {:.3} ms  p99 {:.3} ms", native.0, native.1);
    println!(
        "  ratio                    median {:.2}      p99 {:.2}",
        browser.0 / native.0,
        browser.1 / native.1
    );
}

/// A move a second at every table, which is about ten times what people manage.
fn many_seats() {
    let host = HostProcess::start(&["host"]);
    let tables = Vec::from_iter((0..TABLES).map(|_| table(&host)));
    let (began, cpu_before) = (Instant::now(), host.cpu_time());
    for (turn, phones) in (0..TABLES * SPAN_SECONDS).zip(tables.iter().cycle()) {
        let due = began + Duration::from_secs(1) * turn / TABLES;
        sleep(due.saturating_duration_since(Instant::now()));
        if let Some(mover) = phones.iter().find(|it| it.screen().may_move()) {
            let input = mover.screen().any_move().unwrap();
            mover.send(input);
        }
    }
    let (span, cpu) = (began.elapsed().as_secs_f64(), (host.cpu_time() - cpu_before).as_secs_f64());
    let moves: usize = tables.iter().map(|phones| phones[0].screen().moves()).sum();
    println!("{} browser seats, {:.0} moves a second", 4 * TABLES, moves as f64 / span);
    println!(
        "  the whole host           {:.3} of a core, {:.0} MB at most",
        cpu / span,
        host.peak_megabytes()
    );
}

/// The median and the 99th, in milliseconds.
fn percentiles(mut samples: Vec<Duration>) -> (f64, f64) {
    samples.sort();
    let at = |percent: usize| samples[samples.len() * percent / 100].as_secs_f64() * 1000.0;
    (at(50), at(99))
}
