//! Simulations a second, on one thread and on two, at several stages of the oracle's games.
//!
//!     cargo bench --bench search

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/rules/oracle.rs"]
mod oracle;

use std::{fs, num::NonZero, sync::atomic::AtomicBool, time::Instant};

use cpu_time::ProcessTime;
use yosumi::unstable::{
    bot::{Aim, Budget, Network, Search},
    game::blokus::Position,
    record::read,
};

const SIMULATIONS: u32 = 3000;

/// Simulations for each second that passed, and for each second of CPU time.
fn rates(positions: &[Position], threads: NonZero<usize>) -> (f64, f64) {
    let budget = Budget { threads, ..Budget::simulations(SIMULATIONS) };
    let (cancel, mut simulations) = (&AtomicBool::new(false), 0.0);
    let (wall, cpu) = (Instant::now(), ProcessTime::now());
    for position in positions {
        // A fresh one, which remembers nothing of the last run.
        let weights = Network::built_in(position.rules().variant).weights();
        let network = &Network::new(weights.clone().into());
        let search = Search { network, aim: Aim::Compare, budget, seed: 1, cancel };
        simulations += f64::from(search.run(position).simulations);
    }
    (simulations / wall.elapsed().as_secs_f64(), simulations / cpu.elapsed().as_secs_f64())
}

fn main() {
    println!("variant  ply  1 thread  (CPU time)  2 threads  (CPU time)  ratio");
    for (folder, variant, count, plies) in [
        ("", "classic", 3, [0, 16, 32]),
        ("", "duo", 3, [0, 8, 16]),
        ("boards/", "junior", 2, [0, 8, 16]),
        ("boards/", "trigon", 2, [0, 16, 32]),
    ] {
        let file = |n| fs::read(oracle::path(&format!("{folder}{variant}-{n:02}.blksgf"))).unwrap();
        let games: Vec<_> = (1..=count).map(|n| read(&file(n)).unwrap().record.game()).collect();
        for ply in plies {
            let positions: Vec<_> = games.iter().map(|game| game.position_after(ply)).collect();
            let [(one, one_cpu), (two, two_cpu)] =
                [0, 1].map(|more| rates(&positions, NonZero::<usize>::MIN.saturating_add(more)));
            let ratio = two / one;
            println!(
                "{variant:8}{ply:4}{one:10.0}{one_cpu:12.0}{two:11.0}{two_cpu:12.0}{ratio:7.2}"
            );
        }
    }
}
