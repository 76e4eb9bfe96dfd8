//! Complete games, as lines to type and lines to expect.

use std::{fs, path::PathBuf};

pub struct OracleGame {
    pub path: PathBuf,
    /// Every move line, passes included.
    pub lines: Vec<String>,
    pub variant: String,
}

impl OracleGame {
    /// By a name such as `classic-01`.
    pub fn load(name: &str) -> Self {
        let path =
            PathBuf::from(format!("{}/tests/data/oracle/{name}.blk", env!("CARGO_MANIFEST_DIR")));
        let lines = move_lines(&fs::read_to_string(&path).unwrap());
        Self { path, lines, variant: name.split('-').next().unwrap().to_owned() }
    }

    pub fn player_count(&self) -> usize {
        match self.variant.as_str() {
            "classic" => 4,
            "three" => 3,
            _ => 2,
        }
    }

    /// Each placement in order: its ply, the player who types it (from 0), and its code.
    pub fn placements(&self) -> Vec<(usize, usize, &str)> {
        let mut sharers = (0..3).cycle();
        let all = self.lines.iter().zip(1..).map(|(line, ply)| {
            let seat = line[4..6].parse::<usize>().unwrap() - 1;
            let shared = self.variant == "three" && seat == 3;
            let player = if shared { sharers.next().unwrap() } else { seat % self.player_count() };
            (ply, player, &line[7..])
        });
        all.filter(|&(_, _, code)| code != "pass").collect()
    }

    /// What a player types in the whole game.
    pub fn moves_of(&self, player: usize) -> Vec<&str> {
        let theirs = self.placements().into_iter().filter(|&(_, by, _)| by == player);
        theirs.map(|(_, _, code)| code).collect()
    }
}

pub fn is_move_line(line: &str) -> bool {
    let digits =
        |word: &str, count| word.len() == count && word.bytes().all(|b| b.is_ascii_digit());
    matches!(line.split(' ').collect::<Vec<_>>()[..], [ply, seat, _] if digits(ply, 3) && digits(seat, 2))
}

/// The move lines of a process's output, or of a record's main line.
pub fn move_lines(text: &str) -> Vec<String> {
    let main_line = text.lines().take_while(|line| !line.starts_with("Variation"));
    main_line.filter(|line| is_move_line(line)).map(str::to_owned).collect()
}
