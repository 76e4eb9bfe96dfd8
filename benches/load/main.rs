//! A real host process, with TLS and its journal, under real client cores on loopback.
//!
//! `cargo bench --bench load [-- one|stalled|250|2500]`. CPU and memory are read from Linux's `/proc`.

mod connection;
mod floor;
mod host;
mod player;

use std::{cell::RefCell, rc::Rc, time::Duration};

use futures_util::StreamExt;
use tokio::{
    task::{LocalSet, spawn_local},
    time::{Instant, sleep},
};

use self::{
    floor::Floor,
    host::HostProcess,
    player::{Script, Timings, play, stall},
};

const PLAYERS: usize = 4;
const ONE_TABLE_MOVES: usize = 3000;
const MANY_TABLES_SPAN: Duration = Duration::from_secs(20);
/// Tables start this many moves apart at most, so that games end and begin during the run.
const HEAD_START_MOVES: usize = 60;

fn main() {
    let mut chosen: Vec<String> =
        std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    if chosen.is_empty() {
        chosen = ["one", "stalled", "250", "2500"].map(String::from).into();
    }
    rlimit::increase_nofile_limit(u64::MAX).expect("room for the clients' sockets");
    for case in chosen {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        LocalSet::new().block_on(&runtime, async {
            match case.parse() {
                Ok(tables) => many_tables(tables).await,
                Err(_) => one_table(case == "stalled").await,
            }
        });
    }
}

async fn seat(host: &HostProcess, number: usize, timings: &Rc<RefCell<Timings>>) -> Rc<Script> {
    let script = Rc::new(Script::new(number, timings.clone()));
    for _ in 0..PLAYERS {
        spawn_local(play(host.address.clone(), script.clone()));
    }
    script.seated().await;
    script
}

/// Each move alternates with one sample of the floor, so both meet the same disk and scheduler.
async fn one_table(with_stalled_reader: bool) {
    let host = HostProcess::start(&["host"]);
    let (mut floor, timings) = (Floor::start(host.folder()), Rc::default());
    let script = seat(&host, 0, &timings).await;
    let stalled = with_stalled_reader.then(|| spawn_local(stall(host.address.clone())));
    let mut floors = Vec::new();
    for _ in 0..ONE_TABLE_MOVES {
        sleep(Duration::from_millis(2)).await;
        script.one_move().await;
        sleep(Duration::from_millis(2)).await;
        floors.push(floor.sample());
    }
    let (moves, floors) = (percentiles(timings.take()), percentiles(floors));
    match stalled {
        Some(reader) => println!("one table, a reader stalled (dropped: {})", reader.is_finished()),
        None => println!("one table"),
    }
    println!("  placement to last screen  median {:.3} ms  p99 {:.3} ms", moves.0, moves.1);
    println!("  round trip and one sync   median {:.3} ms  p99 {:.3} ms", floors.0, floors.1);
    println!(
        "  ratio                     median {:.2}      p99 {:.2}",
        moves.0 / floors.0,
        moves.1 / floors.1
    );
}

async fn many_tables(count: usize) {
    let (host, timings) = (HostProcess::start(&["host"]), Rc::<RefCell<Timings>>::default());
    let mut scripts = Vec::new();
    for number in 0..count {
        scripts.push(seat(&host, number, &timings).await);
    }
    let head_starts = scripts.iter().cloned().enumerate().map(|(number, script)| async move {
        for _ in 0..number % HEAD_START_MOVES {
            script.one_move().await;
        }
    });
    futures_util::stream::iter(head_starts).for_each_concurrent(64, |moves| moves).await;
    timings.take();

    let (began, cpu_before) = (Instant::now(), host.cpu_time());
    for (number, script) in scripts.into_iter().enumerate() {
        let second = Duration::from_secs(1);
        let mut turns =
            tokio::time::interval_at(began + second * number as u32 / count as u32, second);
        spawn_local(async move {
            loop {
                turns.tick().await;
                script.one_move().await;
            }
        });
    }
    sleep(MANY_TABLES_SPAN).await;
    let (span, cpu) = (began.elapsed().as_secs_f64(), (host.cpu_time() - cpu_before).as_secs_f64());
    let timings = timings.take();
    println!(
        "{count} tables, {} clients, {:.0} moves a second",
        count * PLAYERS,
        timings.len() as f64 / span
    );
    let (median, p99) = percentiles(timings);
    println!("  placement to last screen  median {median:.3} ms  p99 {p99:.3} ms");
    println!(
        "  host                      {:.3} of a core, {:.0} MB at most",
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
