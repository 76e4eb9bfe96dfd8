//! `yosumi gtp`.

use std::fs;

use crate::{oracle, support::Machine};

fn answers(flags: &[&str], input: &[u8]) -> Vec<String> {
    let machine = Machine::new();
    let mut process = machine.start(&[&["gtp"], flags].concat());
    process.send_bytes(input);
    process.close_input();
    let finished = process.wait();
    assert_eq!((finished.status, finished.stderr.as_str()), (Some(0), ""));
    finished.stdout.split_terminator("\n\n").map(|answer| answer.trim_end().into()).collect()
}

#[track_caller]
fn check(exchanges: &[(&str, &str)]) {
    let (commands, expected): (Vec<&str>, Vec<&str>) = exchanges.iter().copied().unzip();
    assert_eq!(answers(&["--level", "1"], commands.join("\r\n").as_bytes()), expected);
}

#[test]
fn it_keeps_a_board() {
    check(&[
        ("# a comment\n\n7 name # another", "=7 yosumi"),
        ("8\tna\u{7}me", "=8 yosumi"),
        ("known_command genmove", "= true"),
        ("known_command fly", "= false"),
        ("play 3 T1", "="),
        ("play blue a20,b20", "="),
        ("play 2 pass", "="),
        ("final_score", "= 2 0 1 0"),
        ("undo", "="),
        ("final_score", "= 0 0 1 0"),
        ("set_game Blokus Duo", "="),
        ("play w j5,j6", "="),
        ("final_score", "= W+2"),
        ("clear_board", "="),
        ("final_score", "= 0"),
    ]);
}

#[test]
fn it_refuses_nonsense_and_goes_on() {
    check(&[
        ("3 fly", "?3 unknown command (fly)"),
        ("4", "?4 unknown command ()"),
        ("genmove", "? missing color argument"),
        ("genmove b", "? invalid color argument 'b'"),
        ("play 1", "? invalid move"),
        ("play 1 a20,c20", "? invalid move"),
        ("play 1 あ,,z99", "? invalid move"),
        ("play 1 b2", "? illegal move"),
        ("set_game Blokus Trigon", "? unknown game (Blokus Trigon)"),
        ("time_left 1 -5 0", "? the time must be a number of seconds"),
        ("undo", "? cannot undo"),
        ("final_score", "= 0 0 0 0"),
    ]);
    let flood = [&b"play \xff"[..], &[b'x'; 200_000], b"\nname\nquit\nname\n"].concat();
    assert_eq!(answers(&[], &flood)[1..], ["= yosumi", "="]);
}

#[test]
fn it_follows_games_that_pentobi_wrote() {
    for (id, game, colour, score) in [
        ("duo-08", "duo", "w", "= B+94"),
        ("two-11", "classic_2", "1", "= W+104"),
        ("three-01", "classic_3", "4", "= 61 57 49 76"),
    ] {
        let sgf = fs::read_to_string(oracle::path(&format!("{id}.blksgf"))).unwrap();
        let moves = sgf.split(';').skip(2).filter_map(|node| node.split_once(']'));
        let mut input: String =
            moves.map(|(played, _)| format!("play {}\n", played.replace('[', " "))).collect();
        input += &format!("genmove {colour}\nfinal_score\n");
        let mut answers = answers(&["--game", game], input.as_bytes());
        assert_eq!(answers.split_off(answers.len() - 2), ["= pass", score]);
        assert!(answers.len() > 20 && answers.iter().all(|answer| answer == "="));
    }
}

#[test]
fn it_generates_legal_moves_by_level_or_by_time() {
    let input = b"all_legal w\nreg_genmove w\ntime_left w 9 0\ngenmove w\nshowboard\ncputime\n";
    for budget in [["--level", "4"], ["--move-time", "0.05"]] {
        let answers = answers(&[&["--game", "duo", "--threads", "2"], &budget[..]].concat(), input);
        let legal: Vec<&str> = answers[0][2..].lines().collect();
        assert_eq!(legal.len(), 414);
        assert!(legal.contains(&&answers[1][2..]) && legal.contains(&&answers[3][2..]));
        assert_eq!(answers[4].matches('w').count(), answers[3].split(',').count());
        assert!(answers[5][2..].parse::<f64>().unwrap() > 0.0);
    }
}

#[test]
fn a_wrong_call_has_status_2() {
    let both = "--level 3 --move-time 1";
    for flags in ["--level 0", "--game go", "--threads 0", "--move-time nan", both] {
        let arguments: Vec<&str> = ["gtp"].into_iter().chain(flags.split(' ')).collect();
        assert_eq!(Machine::new().run(&arguments).status, Some(2), "{flags}");
    }
}
