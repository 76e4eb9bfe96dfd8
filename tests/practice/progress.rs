//! The file of solved problems.

use std::fs;

use yosumi::unstable::{
    problems::{ProblemId, Solved},
    store::{keep_solved, load_progress},
};

use crate::support::Machine;

const GOLDEN: &str = include_str!("../golden/problems/v1.toml");

fn holding(text: &str) -> Machine {
    let machine = Machine::new();
    fs::write(machine.data().join("problems.toml"), text).unwrap();
    machine
}

fn stored(machine: &Machine) -> String {
    fs::read_to_string(machine.data().join("problems.toml")).unwrap()
}

#[test]
fn the_golden_sample_opens_and_help_never_undoes_an_unaided_solution() {
    let machine = holding(GOLDEN);
    let data = machine.context().data;
    let progress = load_progress(&data).unwrap();
    let solved = Vec::from_iter(progress.0.iter().map(|(id, &solved)| (id.0, solved)));
    assert_eq!(solved, [(7, Solved::Unaided), (90, Solved::WithHelp), (u32::MAX, Solved::Unaided)]);
    keep_solved(&data, ProblemId(7), Solved::WithHelp).unwrap();
    assert_eq!(stored(&machine), GOLDEN);
    keep_solved(&data, ProblemId(90), Solved::Unaided).unwrap();
    assert!(load_progress(&data).unwrap().0.values().all(|&it| it == Solved::Unaided));
}

#[test]
fn unknown_keys_are_kept() {
    let machine = holding("streak = 3\n");
    keep_solved(&machine.context().data, ProblemId(1), Solved::Unaided).unwrap();
    assert_eq!(stored(&machine), "version = 1\nunaided = [1]\nwith-help = []\nstreak = 3\n");
}

#[test]
fn a_newer_or_damaged_file_is_refused_and_left_alone() {
    for (text, why) in [
        ("version = 2\n", "store-newer-version"),
        ("version = 1\nunaided = [7, 4294", "store-file-unreadable"),
    ] {
        let machine = holding(text);
        let refusal = keep_solved(&machine.context().data, ProblemId(1), Solved::Unaided);
        assert_eq!(refusal.unwrap_err().key(), why);
        assert_eq!(stored(&machine), text);
    }
}
