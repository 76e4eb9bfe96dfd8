//! What a script may type, and what it reads.

use crate::{
    party::{Party, assert_fails, assert_has, lines_after},
    support::{Machine, is_move_line, move_lines},
};

#[test]
fn refusals_name_their_cause_and_change_nothing() {
    let mut party = Party::start("duo-01", &[]);
    let mut check = |ply: usize, cases: &[(&[u8], &str)]| {
        if ply > 1 {
            party.play_until(ply);
        }
        let code = party.code(ply);
        let aki = &mut party.players[0];
        aki.expect(&format!("turn: {ply:03}"));
        for (typed, refusal) in cases {
            aki.send_bytes(&[typed, &b"\n"[..]].concat());
            let line = aki.expect("refused: ");
            assert!(line.starts_with(refusal), "{typed:?} gave {line}");
        }
        aki.send(&code);
        party.next_ply = ply + 1;
    };
    let long = vec![b'7'; 200_000];
    check(
        1,
        &[
            (b"0101a0", "start-square The first piece must cover the start square (5,5)."),
            (b"1505j0", "off-board"),
            (b"0505z0", "syntax There is no piece"),
            (b"0505a9", "syntax There is no orientation"),
            (b"505a0", "syntax"),
            (b"frobnicate \x1b[2J", "syntax"),
            (b"\xff\xfe\0", "syntax"),
            (&long, "syntax"),
            (b"pass", "no-pass"),
            (b"yes", "no-question"),
            (b"takeback", "no-takeback"),
            (b"resume", "not-paused"),
            (b"resign 2", "not-your-seat"),
            (b"remove 9", "syntax"),
            (b"give 2 bot", "player-present"),
            (b"takeover", "no-take-over"),
        ],
    );
    check(
        3,
        &[
            (b"0505a0", "overlap"),
            (b"0504a0", "edge-contact"),
            (b"0101a0", "no-corner-contact"),
            (b"0804i0", "piece-used"),
            (b"i", "piece-used"),
        ],
    );
    let (_, finished) = party.finish();
    assert!(!finished[0].stdout.contains('\x1b'));
    assert_eq!(lines_after(&finished[0].stdout, "turn: 001").len(), 1);
    assert_eq!(lines_after(&finished[1].stdout, "refused: "), [""; 0]);
}

#[test]
fn full_width_upper_case_and_windows_lines_are_moves_too() {
    let mut party = Party::start("duo-01", &[]);
    party.players[0].send("\u{feff}\u{3000}０５０５ｉ１");
    party.players[1].send("\r\n1210O7\r");
    party.next_ply = 3;
    let (_, finished) = party.finish();
    assert!(finished.iter().all(|finished| !finished.stdout.contains("refused:")));
}

#[test]
fn a_newcomer_finishes_a_game_from_the_lists_alone() {
    let machine = Machine::new();
    let (mut player, _) = machine.host(&["--variant", "duo", "--bots", "1", "--bot", "1"]);
    let mut pieces: Vec<char> = ('a'..='u').collect();
    let mut placed = 0;
    let mut cue = player.expect_any(&["turn: "]);
    while cue.starts_with("turn: ") {
        let fits = |piece: &char| {
            player.send(&piece.to_string());
            player.expect_any(&["turn: ", "refused: no-fit"]) == cue
        };
        let index = pieces.iter().rposition(fits).expect("a piece fits on every turn");
        pieces.remove(index);
        player.send("+");
        player.expect(&cue);
        player.send("y");
        player.expect(&cue["turn: ".len()..]);
        placed += 1;
        cue = player.expect_any(&["turn: ", "record: "]);
    }
    assert_eq!(player.finish().status, Some(0));
    let own = |line: &&String| &line[4..6] == "01" && !line.ends_with("pass");
    assert_eq!(move_lines(&machine.record()).iter().filter(own).count(), placed);
}

#[test]
fn a_preview_marks_the_squares_at_fault_and_places_nothing() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(3);
    party.players[0].send("?0504c2");
    party.players[0].expect_text(" 4  .  .  .  #  X  X  +");
    party.players[0].expect_text("may not touch its own colour along an edge");
    party.finish();
}

#[test]
fn help_lists_the_commands_in_remarks_and_asks_for_the_turn_again() {
    for lang in ["en", "ja"] {
        let machine = Machine::new();
        let (mut player, _) = machine.host(&["--bots", "3", "--lang", lang]);
        player.send("help");
        let stdout = player.finish().stdout;
        assert_eq!(lines_after(&stdout, "turn: "), ["001 01"; 2]);
        let remarks = lines_after(&stdout, "# ").join("\n");
        let commands = "pause resume resign takeback remove give return sit start continue close \
                        colour swap name add bot takeover follow leave quit";
        commands.split(' ').for_each(|command| assert_has(&remarks, command));
    }
}

#[test]
fn no_name_can_forge_a_line_or_drive_the_terminal() {
    let names = [
        "turn: 001 02",
        "002 02 pass",
        "x\n001 01 0101a0\nrecord: /",
        "\x1b]0;x\x07\u{202e}game: 1",
    ];
    let mut party = Party::named("classic-02", &[], &names);
    party.players[0].send_all(&["board", "info", "moves", "hand 2", "numbers"]);
    let lines = party.game.lines.clone();
    let (record, finished) = party.finish();
    assert_has(&record, "Seat 03: red x 001 01 0101a0 record: /\n");
    for finished in finished {
        assert_eq!(move_lines(&finished.stdout), lines);
        assert_eq!(lines_after(&finished.stdout, "game: ").len(), 1);
        assert!(lines_after(&finished.stdout, "turn: 001 02").is_empty());
        assert!(!finished.stdout.contains(['\x1b', '\x07', '\u{202e}']));
        let starts = [
            "#",
            "listening on ",
            "web: ",
            "joined as ",
            "game: ",
            "turn: ",
            "record: ",
            "prompt: ",
        ];
        for line in finished.stdout.lines().filter(|line| !is_move_line(line)) {
            assert!(starts.iter().any(|start| line.starts_with(start)), "{line}");
        }
    }
}

#[test]
fn input_that_ends_on_a_turn_leaves_with_status_1_and_keeps_the_seat() {
    let mut party = Party::start("duo-01", &[]);
    party.play_until(4);
    assert_fails(&party.players.remove(1).finish(), 1, "The input ended on your turn");
    assert_eq!(move_lines(&party.machines[1].record()), party.game.lines[..3]);
    party.players.push(party.machines[1].join(&party.address, &[]));
    party.finish();
}

#[test]
fn a_closed_stdout_does_not_stop_a_game() {
    let machine = Machine::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let flags =
        ["host", "--ui", "none", "--variant", "duo", "--games", "1", "--bots", "2", "--bot", "1"];
    let output = machine.command(&flags).stdout(writer).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(move_lines(&machine.record()).iter().filter(|it| it.ends_with("pass")).count(), 2);
}
