//! Seating a large field, and a whole event on loopback with a real host process.
//!
//! `cargo bench --bench tournament [-- seating|event] [PLAYERS]`. CPU and memory are read from
//! Linux's `/proc`.

#[path = "load/connection.rs"]
mod connection;
#[path = "load/host.rs"]
#[allow(dead_code, reason = "the load benchmark uses the rest")]
mod host;

use std::{
    collections::HashSet,
    hint::black_box,
    time::{Duration, Instant},
};

use rand::seq::SliceRandom;
use tokio::task::{LocalSet, spawn_local};
use yosumi::unstable::{
    client::{self, Input},
    game::blokus::Rules,
    tournament::{Command, EntrantId, Event, Format, Ruling, Setup},
};
use yosumi_protocol::{Action, Name, TableChoice, WallTime};

use self::{
    connection::{Connection, random_move},
    host::HostProcess,
};

const ROUNDS: u16 = 4;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let players = words.iter().find_map(|word| word.parse().ok()).unwrap_or(1000);
    let skips = |other: &str| words.iter().any(|word| word == other);
    if !skips("event") {
        for format in [Format::Fixed, Format::Swiss] {
            seating(format, players, false);
            seating(format, players, true);
        }
    }
    if !skips("seating") {
        rlimit::increase_nofile_limit(u64::MAX).expect("room for the clients' sockets");
        event(players / 4 * 4);
    }
}

fn obey(event: &mut Event, command: Command) {
    event.decide(command, WallTime::default()).unwrap().iter().for_each(|it| event.apply(it));
}

/// Notes a table's meetings, and counts those that are not the first.
fn repeats(table: &[EntrantId], met: &mut HashSet<(EntrantId, EntrantId)>) -> usize {
    let pairs = table.iter().flat_map(|&a| table.iter().map(move |&b| (a, b)));
    pairs.filter(|&(a, b)| a < b && !met.insert((a, b))).count()
}

/// The floor shuffles the field and counts its repeats: the least that a checked seating can cost.
fn seating(format: Format, players: usize, has_drop_outs: bool) {
    let name = |number: usize| Name::clean(&format!("P{number}"));
    let setup = Setup { format, rounds: ROUNDS, ..Setup::for_rules(1, Rules::default()) };
    let (mut event, mut random) = (Event::new(setup), rand::thread_rng());
    obey(&mut event, Command::Add((0..players).map(name).collect()));
    let (mut slowest, mut repeated) = ([Duration::ZERO; 3], [0; 2]);
    let mut met = [HashSet::new(), HashSet::new()];
    for round in 0..ROUNDS.into() {
        let mut timed = |index: usize, work: &mut dyn FnMut()| {
            let began = Instant::now();
            work();
            slowest[index] = slowest[index].max(began.elapsed());
        };
        timed(0, &mut || obey(&mut event, Command::Start));
        timed(1, &mut || {
            let mut field: Vec<EntrantId> = event.field().map(|entrant| entrant.id).collect();
            field.shuffle(&mut random);
            repeated[1] += field.chunks(4).map(|it| repeats(it, &mut met[1])).sum::<usize>();
        });
        for table in event.current_round().unwrap().tables.clone() {
            repeated[0] += repeats(&Vec::from_iter(table.entrants()), &mut met[0]);
            let left = table.seats.iter().map(|_| rand::random::<u32>() % 40).collect();
            let ruling = Ruling { table: table.number, left, ..Ruling::default() };
            obey(&mut event, Command::Result(ruling));
        }
        timed(2, &mut || drop(black_box(event.standings())));
        if has_drop_outs {
            obey(&mut event, Command::Withdraw(name(round)));
        }
    }
    let [seated, shuffled, ranked] = slowest.map(|time| time.as_secs_f64() * 1000.0);
    let field = if has_drop_outs { ", a drop-out a round" } else { "" };
    println!("{}, {players} players, {ROUNDS} rounds{field}", format.word());
    println!("  slowest seating    {seated:8.2} ms  {} repeats", repeated[0]);
    println!("  a checked shuffle  {shuffled:8.2} ms  {} repeats", repeated[1]);
    println!("  slowest standings  {ranked:8.2} ms");
}

/// The floor is the same clients playing as many games at a plain host, by rematches.
fn event(players: usize) {
    let (count, rounds) = (players.to_string(), ROUNDS.to_string());
    let swiss =
        ["tournament", "run", "--format", "swiss", "--players", &count, "--rounds", &rounds];
    println!("{players} clients, {ROUNDS} games each, moving at once");
    let [event, floor] =
        [("a Swiss event", &swiss[..]), ("a plain host", &["host"])].map(|(title, command)| {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            LocalSet::new().block_on(&runtime, afternoon(title, command, players))
        });
    println!("  ratio          {:7.2}    {:7.2}", event.0 / floor.0, event.1 / floor.1);
}

/// Seconds by the clock, and of the host's CPU.
async fn afternoon(title: &str, command: &[&str], players: usize) -> (f64, f64) {
    let (host, began) = (HostProcess::start(command), Instant::now());
    let mut games = Vec::new();
    for number in 0..players {
        let name = format!("P{number}");
        let connection = Connection::open(host.address.clone(), &name, TableChoice::Any, false);
        games.push(spawn_local(play(connection.await)));
    }
    // The connections stay open, so that the host is still there to be measured.
    let _connections = futures_util::future::try_join_all(games).await.unwrap();
    let (span, cpu) = (began.elapsed().as_secs_f64(), host.cpu_time().as_secs_f64());
    let megabytes = host.peak_megabytes();
    println!("  {title:13}  {span:7.2} s  {cpu:7.2} s of the host's CPU, {megabytes:.0} MB");
    (span, cpu)
}

async fn play(mut me: Connection) -> Connection {
    let (mut ticks, mut played) =
        (tokio::time::interval(Duration::from_millis(500)), HashSet::new());
    while played.len() < ROUNDS.into() {
        let input = tokio::select! {
            input = me.inbox.recv() => input.expect("the host keeps the connection"),
            _ = ticks.tick() => Input::Tick,
        };
        me.handle(input);
        let model = me.client.model();
        let Some(table) = &model.table else { continue };
        played.extend(table.is_over().then_some(table.game_id));
        if let Some(table) = model.my_turn() {
            me.handle(random_move(table));
        } else if table.asks_rematch() && !model.pending && played.len() < ROUNDS.into() {
            me.handle(Input::Command(client::Command::Act(Action::AnswerRematch(true))));
        }
    }
    me
}
