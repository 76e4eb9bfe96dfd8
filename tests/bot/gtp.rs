//! `yosumi gtp`.

use std::fs;

use yosumi::unstable::record::{read, write_blk};

use crate::{oracle, support::Machine, test_file};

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
        ("set_game Nexos", "? unknown game (Nexos)"),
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
        ("boards/junior-01", "j", "b", "= B+18"),
        ("boards/trigon-01", "trigon", "4", "= 93 105 98 106"),
        ("boards/trigon-two-01", "trigon_2", "1", "= B+5"),
        ("boards/trigon-three-01", "t3", "3", "= 99 130 99"),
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
        assert_eq!(answers[4].matches('O').count(), answers[3].split(',').count());
        assert!(answers[5][2..].parse::<f64>().unwrap() > 0.0);
    }
}

#[test]
fn triangles_are_drawn_and_named_as_pentobi_does() {
    let input = b"p r11,q12,r12,p13,q13,p14\nshowboard\nall_legal 4\n";
    let answers = answers(&["-g", "t3"], input);
    let rows: Vec<_> = answers[1].lines().skip(1).collect();
    assert_eq!(rows[0], r"16               / \ / \ / \ / \ / \ / \ / \ / \ / \");
    assert_eq!(rows[5], r"11     / \ / \ / \+/ \ / \ / \ / \ / \X/ \ / \ / \+/ \ / \ / \");
    assert_eq!(rows[16], "    A B C D E F G H I J K L M N O P Q R S T U V W X Y ZAAABACADAE");
    assert_eq!(answers[2], "? invalid color argument '4'");
}

#[test]
fn partners_share_a_score_and_a_place() {
    let answers = answers(&["-g", "teams"], b"p a20\np t20,t19\nfinal_score\nget_place 3\n");
    assert_eq!(answers[2..], ["= W+1", "= 2"]);
}

#[test]
fn a_set_up_is_loaded_played_from_and_saved() {
    let machine = Machine::new();
    fs::copy(test_file("golden/records/set-up-v2.blk"), machine.data().join("a.blk")).unwrap();
    let script = "loadsgf a.blk 1\nloadsgf a.blk 2\nfinal_score\nundo\np h7,h8,h9\nsavesgf b\n\
        clear_board\nloadsgf b\nfinal_score\n";
    fs::write(machine.data().join("script"), script).unwrap();
    let output = machine.run(&["gtp", "script"]).stdout;
    let answers: Vec<_> = output.split_terminator("\n\n").map(str::trim_end).collect();
    let early = "? the board is set up after move 1: give a later move number";
    assert_eq!(answers, [early, "=", "= B+3", "? cannot undo", "=", "=", "=", "=", "= 0"]);
}

#[test]
fn a_wrong_call_has_status_2() {
    let both = "--level 3 --move-time 1";
    for flags in ["--level 0", "--game go", "--threads 0", "--move-time nan", both] {
        let arguments: Vec<&str> = ["gtp"].into_iter().chain(flags.split(' ')).collect();
        assert_eq!(Machine::new().run(&arguments).status, Some(2), "{flags}");
    }
}

#[test]
fn a_parameter_that_means_nothing_here_says_so() {
    check(&[
        ("param fixed_simulations 30", "="),
        ("param", "= fixed_simulations 30\nuse_book 0"),
        ("param_base", "= accept_illegal 0\nresign 0"),
        (
            "param rave_weight 0.7",
            "? parameter 'rave_weight' means nothing to yosumi: it tunes Pentobi's search",
        ),
        (
            "param use_book 1",
            "? parameter 'use_book' means nothing to yosumi unless 0: it has no opening book",
        ),
        ("p a20", "="),
        ("get_place 1", "= 1"),
        ("get_place red", "= 2 shared"),
    ]);
}

#[test]
fn values_are_those_of_the_last_generated_move() {
    let start = "play b e8,d9,e9,f9,e10\nplay b g6,g7,g8,h7,h8\nplay b i9,j9,k9,l9,m9\n\
        play b b5,b6,b7,c7,d7\n";
    for (setting, most_visits) in [("", 50), ("param fixed_simulations 200", 200)] {
        let generate = |colour| format!("reg_genmove {colour}\nget_value\nmove_values\n");
        let input = format!("{setting}\n{start}{}{}", generate("w"), generate("b"));
        let answers = answers(&["-g", "d", "-l", "1"], input.as_bytes());
        for (told, is_ahead) in answers.rchunks_exact(3).zip([true, false]) {
            assert_eq!(told[1][2..].parse::<f32>().unwrap() > 0.5, is_ahead, "{told:?}");
            let rows: Vec<Vec<_>> =
                told[2][2..].lines().map(|it| it.split(' ').collect()).collect();
            assert_eq!(rows[0][2], &told[1][2..]);
            assert_eq!(rows[0][3].split_once(']').unwrap().1, &told[0][2..]);
            let visits: u32 = rows.iter().map(|row| row[0].parse::<u32>().unwrap()).sum();
            // A search ends early once its move is clear.
            assert!((most_visits / 3..=most_visits).contains(&visits), "{told:?}");
        }
    }
}

#[test]
fn saving_a_loaded_game_keeps_all_that_its_file_had() {
    let machine = Machine::new();
    let study = "Seat 01: red Emi\nVariant: duo\n001 01 1010a0\n* Modest\n002 02 0505a0\n";
    fs::write(machine.data().join("a.blk"), study).unwrap();
    // Its board is turned, so that Black starts on e10.
    let script = "loadsgf a.blk\nsavesgf same\nundo\nplay b f11,f12\np j5\nsavesgf other#2\n";
    fs::write(machine.data().join("script"), format!("\u{feff}{script}")).unwrap();
    assert!(!machine.run(&["gtp", "script"]).stdout.contains('?'));
    let saved = |name| read(&fs::read(machine.data().join(name)).unwrap()).unwrap().record;
    assert_eq!(saved("same"), saved("a.blk"));
    let other = write_blk(&saved("other#2"));
    assert!(
        other.contains("red Emi") && other.contains("* Modest\n002 02 pass\n003 01 "),
        "{other}"
    );
    assert!(other.ends_with("004 02 0505a0\n\nVariation: 002\n002 02 0505a0\n"), "{other}");
}

#[test]
fn flags_for_pentobi_do_what_they_say_or_say_why_not() {
    let machine = Machine::new();
    fs::write(machine.data().join("good"), "p e10\n").unwrap();
    fs::write(machine.data().join("bad"), "name\nparam reuse_subtree 0\n").unwrap();
    let shown =
        machine.run(&["gtp", "-g", "c2", "-gd", "-c", "good", "--showboard", "--book", "a"]);
    assert_eq!((shown.status, shown.stdout.as_str()), (Some(0), ""));
    assert!(shown.stderr.contains("no opening book") && shown.stderr.contains("10 . . . . X ."));
    let failed = machine.run(&["gtp", "--config", "bad"]);
    assert!(failed.status == Some(1) && failed.stderr.contains("bad:2: parameter"), "{failed:?}");
    assert!(machine.run(&["gtp", "-v"]).stdout.starts_with("yosumi "));
}

#[test]
fn saving_over_another_game_keeps_it() {
    let machine = Machine::new();
    let other = "(;GM[Blokus Duo];B[e10];W[j5])";
    fs::write(machine.data().join("a.blksgf"), other).unwrap();
    fs::write(machine.data().join("script"), "p e10,e11\nsavesgf a.blksgf\n").unwrap();
    assert!(machine.run(&["gtp", "-g", "d", "script"]).stderr.contains("a.2.blksgf"));
    assert_eq!(fs::read_to_string(machine.data().join("a.2.blksgf")).unwrap(), other);
}
