//! A table of processes that play one of the oracle's games.

use crate::support::{Finished, Machine, OracleGame, Process, move_lines};

pub const NAMES: [&str; 4] = ["Aki", "Bo", "Cy", "Dee"];

pub struct Party {
    pub game: OracleGame,
    /// In turn order. The first one hosts.
    pub players: Vec<Process>,
    pub machines: Vec<Machine>,
    pub address: String,
    /// The moves before this ply have been typed.
    pub next_ply: usize,
}

impl Party {
    pub fn start(game: &str, host_flags: &[&str]) -> Self {
        Self::named(game, host_flags, &NAMES)
    }

    pub fn named(game: &str, host_flags: &[&str], names: &[&str]) -> Self {
        let game = OracleGame::load(game);
        let machines: Vec<Machine> = (0..game.player_count()).map(|_| Machine::new()).collect();
        let flags = [&["--name", names[0], "--variant", &game.variant], host_flags].concat();
        let (host, address) = machines[0].host(&flags);
        let mut players = vec![host];
        players[0].expect("joined as seat 01");
        for (index, machine) in machines.iter().enumerate().skip(1) {
            players.push(machine.join(&address, &["--name", names[index]]));
            players[index].expect(&format!("joined as seat 0{}", index + 1));
        }
        Self { game, players, machines, address, next_ply: 1 }
    }

    pub fn port(&self) -> String {
        port_of(&self.address).to_owned()
    }

    /// Types each move before this ply when it is asked for, and waits until all have seen the last.
    pub fn play_until(&mut self, end: usize) {
        let due = self.next_ply..end;
        let placements = self.game.placements();
        let moves: Vec<_> = placements.iter().filter(|(ply, ..)| due.contains(ply)).collect();
        for &&(ply, player, code) in &moves {
            self.players[player].expect(&format!("turn: {ply:03} "));
            self.players[player].send(code);
        }
        let last = &self.game.lines[moves.last().unwrap().0 - 1];
        self.players.iter_mut().for_each(|player| drop(player.expect(last)));
        self.next_ply = end;
    }

    pub fn code(&self, ply: usize) -> String {
        self.game.lines[ply - 1][7..].to_owned()
    }

    /// Pipes in the rest of the game at once, and checks that every machine ends with its record.
    pub fn finish(mut self) -> (String, Vec<Finished>) {
        for (ply, player, code) in self.game.placements() {
            if ply >= self.next_ply {
                self.players[player].send(code);
            }
        }
        let (record, finished) = end_together(self.players, &self.machines);
        assert_eq!(move_lines(&record), self.game.lines);
        (record, finished)
    }
}

/// Closes every input. All must succeed, and hold the same record at the path that they printed.
pub fn end_together(mut players: Vec<Process>, machines: &[Machine]) -> (String, Vec<Finished>) {
    players.iter_mut().for_each(Process::close_input);
    let finished: Vec<Finished> = players.into_iter().map(Process::wait).collect();
    let record = machines[0].record();
    for (finished, machine) in finished.iter().zip(machines) {
        assert_eq!(finished.status, Some(0), "{finished:#?}");
        assert_eq!(machine.record(), record);
        assert_eq!(
            lines_after(&finished.stdout, "record: "),
            [machine.records()[0].to_str().unwrap()]
        );
    }
    (record, finished)
}

/// What follows `start`, in each line that has it.
pub fn lines_after<'a>(text: &'a str, start: &str) -> Vec<&'a str> {
    text.lines().filter_map(|line| line.strip_prefix(start)).collect()
}

pub fn port_of(address: &str) -> &str {
    address.rsplit_once(':').unwrap().1
}

#[track_caller]
pub fn assert_fails(finished: &Finished, status: i32, cause: &str) {
    assert_eq!(finished.status, Some(status), "{finished:#?}");
    assert!(finished.stderr.contains(cause), "expected {cause:?} in {finished:#?}");
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in\n{text}");
}
