//! Pentobi reads what `convert` writes.

use std::{fs, process::Command};

use yosumi::unstable::record::{Record, Target, export};

use crate::{
    boards::oracle_games,
    formats::sgf_moves,
    golden::{self, study},
    samples::{oracle_paths, record},
    set_ups::problem,
    support::{Machine, Process},
};

struct Engine(Process);

impl Engine {
    #[track_caller]
    fn ask(&mut self, command: &str) -> String {
        self.0.send(command);
        let answer = self.0.expect_any(&["=", "?"]);
        assert!(answer.starts_with('='), "{command}: {answer}");
        answer
    }

    /// Its loader does not check that moves are legal, so they are also played one by one.
    fn check(&mut self, record: &Record) {
        let (machine, text) = (Machine::new(), export(record, Target::Blksgf).unwrap().text);
        let path = machine.data().join("game.blksgf");
        fs::write(&path, &text).unwrap();
        self.ask(&format!("loadsgf {}", path.display()));
        let loaded = self.ask("final_score");
        // The moves are played again from the last set-up, which GTP can only load.
        let main_line = text.split("\n)\n").next().unwrap();
        let set_up = main_line.rfind("]PL[").filter(|_| record.tree().has_set_up());
        let (start, main_line) = main_line.split_at(set_up.map_or(0, |at| at + "]PL[W]".len()));
        if set_up.is_some() {
            fs::write(&path, start.to_owned() + &")".repeat(start.matches('(').count())).unwrap();
            self.ask(&format!("loadsgf {}", path.display()));
        } else {
            self.ask("clear_board");
        }
        for node in sgf_moves(main_line) {
            self.ask(&format!("play {} {}", &node[1..2], &node[3..node.len() - 1]));
        }
        assert_eq!(self.ask("final_score"), loaded, "{text}");
    }
}

#[test]
#[ignore = "needs Pentobi: set PENTOBI_GTP to the path of pentobi-gtp"]
fn pentobi_loads_and_replays_our_exports() {
    let mut command = Command::new(std::env::var_os("PENTOBI_GTP").expect("PENTOBI_GTP is set"));
    command.args(["--quiet", "--level", "1", "--nobook"]);
    let mut engine = Engine(Process::start(command));
    for path in oracle_paths() {
        engine.check(&record(fs::read(path).unwrap()));
    }
    for (text, _) in oracle_games() {
        engine.check(&record(text));
    }
    engine.check(problem().record());
    engine.check(&record("Variant: trigon\n1 2 +1810t00\n2 2 turn\n3 2 pass\n4 3 1804a00"));
    engine.check(&record(fs::read(golden::path("teams.blk")).unwrap()));
    engine.check(&record(fs::read(golden::path("timed.blk")).unwrap()));
    engine.check(study().record());
    engine.check(&record("1 1 2019c0\n2 2 2001b0\n3 3 0102d0\n4 4 0120a0\n5 1 1916b0\n"));
    engine.check(&record("aau0 55u0"));
}
