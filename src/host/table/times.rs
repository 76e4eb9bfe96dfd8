//! How long each move took, for the record. Members are told too, in case one takes the table over.

use yosumi_protocol::{MoveTime, MoveTimes, Notice};

use super::{Member, Table};
use crate::{game::Viewer, record::Record};

/// A record needs no more than tenths of a second.
fn rounded(ms: u32) -> u32 {
    ms.saturating_add(50) / 100 * 100
}

impl Table {
    /// Those of the game at the table, and not of the one before it.
    pub(super) fn move_times(&self) -> MoveTimes {
        match self.times.game == self.state.game {
            true => self.times.clone(),
            false => MoveTimes::default(),
        }
    }

    /// For the placement that has just been made.
    pub(super) fn note_time(&mut self, used_ms: Option<u32>, left_ms: Option<u32>) {
        let time = MoveTime { used_ms: used_ms.map(rounded), left_ms: left_ms.map(rounded) };
        self.set_times_from(self.game.placements_made().saturating_sub(1), vec![time]);
    }

    /// For a game that has been brought on to the end of a record, from this many placements.
    pub fn take_times(&mut self, record: &Record, placements: usize) {
        let times = record.times_for(&self.game.view(Viewer::Public));
        self.set_times_from(placements, times.into_iter().skip(placements).collect());
    }

    fn set_times_from(&mut self, first: usize, moves: Vec<MoveTime>) {
        self.times.replace_from(first, MoveTimes { game: self.state.game, moves });
    }
}

impl Member {
    /// The part of `times` that they have not been told. It counts as told from now on.
    pub(super) fn news_of(&mut self, times: &MoveTimes) -> Option<Notice> {
        if times.moves.is_empty() || *times == self.told_times {
            return None;
        }
        let told = self.told_times.of(times.game).iter().zip(&times.moves);
        let first = told.take_while(|(told, now)| told == now).count();
        self.told_times.clone_from(times);
        let rest = MoveTimes { game: times.game, moves: times.moves[first..].to_vec() };
        Some(Notice::MoveTimes((first as u32, rest)))
    }
}
