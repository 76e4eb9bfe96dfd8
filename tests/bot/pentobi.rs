//! One script, written for `pentobi-gtp`, gets the same answers from both engines.

use std::{fs, process::Command};

use crate::{
    oracle,
    support::{Machine, Process},
};

const FLAGS: &str = "-g D -l 1 -r 7 -q -c setup.gtp --nobook --noresign --color --showboard \
    --threads 1 script.gtp";

/// In an answer, `*` stands for the rest of it, which is each engine's own affair.
const SCRIPT: &[(&str, &str)] = &[
    ("final_score", "= B+2"),
    ("p j5", "="),
    ("play green k6,k7,k8", "="),
    ("p f11", "="),
    ("final_score", "= W+1"),
    ("p a1,a2,a3,a4", "? illegal move"),
    ("savesgf \"game #1.blksgf\"", "="),
    ("set_game Blokus", "="),
    ("loadsgf \"game #1.blksgf\"", "="),
    ("final_score", "= W+1"),
    ("undo", "="),
    ("final_score", "= W+2"),
    ("loadsgf \"game #1.blksgf\" 2", "="),
    ("p j5,j6", "="),
    ("final_score", "= 0"),
    ("loadsgf turn.blksgf", "="),
    ("p f11,f12", "="),
    ("final_score", "= B+3"),
    ("loadsgf two.blksgf", "="),
    ("final_score", "= B+1"),
    ("g", "= pass"),
    ("all_legal 2", "="),
    ("loadsgf two.blksgf 999", "="),
    ("final_score", "= B+1"),
    ("loadsgf two.blksgf 3", "="),
    ("final_score", "= 0"),
    ("p t1", "="),
    ("loadsgf two.blksgf 0", "? *"),
    ("loadsgf absent.blksgf", "? *"),
    ("final_score", "= B+1"),
    ("loadsgf three.blksgf", "="),
    ("final_score", "= 109 51 104 42"),
    ("7 known_command move_values", "=7 true"),
    ("param use_book 0", "="),
    ("param_base resign 0", "="),
    ("param speed 1", "? unknown parameter 'speed'"),
    ("param use_book", "? *"),
    ("param", "= *"),
    ("set_game Blokus Duo", "="),
    ("set_random_seed 3", "="),
    ("g", "= *"),
    ("get_value", "= 0*"),
    ("move_values", "= *"),
    ("play b e10", "? *"),
    ("p j5", "="),
    ("quit", "="),
];

fn machine_with_files() -> Machine {
    let machine = Machine::new();
    let script: String = SCRIPT.iter().map(|(command, _)| format!("{command}\n")).collect();
    let game = |name| fs::read_to_string(oracle::path(name)).unwrap();
    for (name, text) in [
        ("setup.gtp", "# Black has begun.\nparam use_book 0\np e10,e9\n"),
        ("script.gtp", &script),
        ("turn.blksgf", "(;GM[Blokus Duo];B[e10];PL[B])\nA note"),
        ("two.blksgf", &game("two-09.blksgf")),
        ("three.blksgf", &game("three-12.blksgf")),
    ] {
        fs::write(machine.data().join(name), text).unwrap();
    }
    machine
}

#[track_caller]
fn check(engine: Command) {
    let finished = Process::start(engine).finish();
    assert_eq!((finished.status, finished.stderr.as_str()), (Some(0), ""));
    let answers: Vec<_> = finished.stdout.split_terminator("\n\n").map(str::trim_end).collect();
    for ((command, expected), answer) in SCRIPT.iter().zip(&answers) {
        let fits =
            expected.strip_suffix('*').map_or(answer == expected, |it| answer.starts_with(it));
        assert!(fits, "{command}: {answer}, not {expected}");
    }
    assert_eq!(answers.len(), SCRIPT.len());
}

#[test]
fn yosumi_answers_the_script() {
    let arguments: Vec<_> = ["gtp"].into_iter().chain(FLAGS.split_whitespace()).collect();
    let machine = machine_with_files();
    check(machine.command(&arguments));
}

#[test]
#[ignore = "needs Pentobi: set PENTOBI_GTP to the path of pentobi-gtp"]
fn pentobi_answers_the_script() {
    let machine = machine_with_files();
    let mut engine = Command::new(std::env::var_os("PENTOBI_GTP").expect("PENTOBI_GTP is set"));
    engine.args(FLAGS.split_whitespace()).current_dir(machine.data());
    check(engine);
}
