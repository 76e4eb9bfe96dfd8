//! The players of one of the oracle's games, each a process.

use crate::support::{Machine, OracleGame, Process, move_lines};

/// Part of what a player is told when the link to the host breaks.
pub const LOST: &str = "Reconnecting";

pub struct Party {
    game: OracleGame,
    /// In turn order. `None` while someone is away.
    players: Vec<Option<Process>>,
    placed: usize,
}

impl Party {
    pub fn new(game: &str) -> Self {
        let game = OracleGame::load(game);
        Self { players: (0..game.player_count()).map(|_| None).collect(), game, placed: 0 }
    }

    /// Waits until the process has this player's seat.
    #[track_caller]
    pub fn seat(&mut self, player: usize, mut process: Process) {
        process.expect(&format!("joined as seat {:02}", player + 1));
        self.put(player, process);
    }

    /// For a process that has its seat already.
    pub fn put(&mut self, player: usize, process: Process) {
        self.players[player] = Some(process);
    }

    /// Waits until these players, who lost their link, are back in their seats.
    #[track_caller]
    pub fn await_return(&mut self, players: &[usize]) {
        for &player in players {
            let process = self.take(player);
            self.seat(player, process);
        }
    }

    pub fn player(&mut self, player: usize) -> &mut Process {
        self.players[player].as_mut().unwrap()
    }

    /// The game goes on without waiting for this process. Dropping it kills it.
    pub fn take(&mut self, player: usize) -> Process {
        self.players[player].take().unwrap()
    }

    /// Makes the next placements, and waits until everyone present has seen each.
    #[track_caller]
    pub fn play(&mut self, count: usize) {
        for (ply, player, code) in self.game.placements().into_iter().skip(self.placed).take(count)
        {
            let mover = self.players[player].as_mut().expect("the player on turn is present");
            mover.expect(&format!("turn: {ply:03} "));
            mover.send(code);
            for process in self.players.iter_mut().flatten() {
                process.expect(&self.game.lines[ply - 1]);
            }
            self.placed += 1;
        }
    }

    /// Plays to the end. Every process must have shown each move once, and every machine must hold
    /// the same record of this very game.
    #[track_caller]
    pub fn finish<'a>(mut self, machines: impl IntoIterator<Item = &'a Machine>) {
        self.play(usize::MAX);
        let mut players: Vec<Process> = self.players.into_iter().map(Option::unwrap).collect();
        players.iter_mut().for_each(|player| drop(player.expect("record: ")));
        players.iter_mut().for_each(Process::close_input);
        for finished in players.into_iter().map(Process::wait) {
            assert_eq!(finished.status, Some(0), "{finished:?}");
            assert_eq!(move_lines(&finished.stdout), self.game.lines);
        }
        let records: Vec<String> = machines.into_iter().map(Machine::record).collect();
        assert_eq!(move_lines(&records[0]), self.game.lines);
        assert_eq!(records, vec![records[0].clone(); records.len()]);
    }
}
