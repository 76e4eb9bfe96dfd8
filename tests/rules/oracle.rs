//! Reads the oracle's games with no help from the record reader. The benchmarks use it too.

use std::{fs, path::PathBuf};

use serde_json::Value;
use yosumi::unstable::game::blokus::{Blokus, Corners, Rules, Scoring, Variant};

pub fn path(file: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "data", "oracle", file].iter().collect()
}

pub fn json_lines(file: &str) -> Vec<Value> {
    let text = fs::read_to_string(path(file)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn move_lines(id: &str) -> Vec<String> {
    let text = fs::read_to_string(path(&format!("{id}.blk"))).unwrap();
    text.lines().filter(|line| line.starts_with('0')).map(str::to_owned).collect()
}

/// Plays the placements of a game such as `duo-01`, and leaves its passes to the rules.
pub fn game(id: &str, scoring: Scoring) -> Blokus {
    let variant = Variant::from_word(id.split('-').next().unwrap()).unwrap();
    let mut game = Blokus::new(Rules { variant, corners: Corners::Fixed, scoring });
    for line in move_lines(id).iter().filter(|line| !line.ends_with("pass")) {
        let placed = game.place(line[7..].parse().unwrap());
        placed.unwrap_or_else(|illegal| panic!("{id}: {line}: {illegal:?}"));
    }
    game
}
