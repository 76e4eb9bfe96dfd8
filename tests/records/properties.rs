//! Random edits, random trees and random bytes.

use std::{collections::HashSet, fs};

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use yosumi::unstable::{
    editor::{Editor, Entry, Field, Go, Layout},
    game::blokus::{Corners, Move, Rules, Scoring, Variant},
    record::{NodeId, Record, Target, export, write_blk},
};
use yosumi_protocol::{Colour, OutReason, Player, Seat};

use crate::{
    golden,
    samples::{editor_of, nth_code, record},
    soundness::{check_bytes, check_record, cuts_variations},
};

fn config(cases: u32) -> ProptestConfig {
    let asked = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok());
    let cases = asked.unwrap_or(cases);
    let rng_seed = RngSeed::Fixed(5);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn text() -> impl Strategy<Value = String> {
    let awkward = [
        "]",
        "[",
        "\\",
        "\n",
        "\r\n",
        " ",
        "\t",
        "(;",
        "* ",
        "#",
        ":",
        "：",
        "001 01 pass",
        "\u{feff}",
        "\0",
    ];
    let part = prop_oneof![
        prop::sample::select(awkward.to_vec()).prop_map(String::from),
        any::<char>().prop_map(String::from)
    ];
    prop::collection::vec(part, 0..8).prop_map(|parts| parts.concat())
}

/// What to do, with a number and a text for it to use.
type Act = (u8, usize, String);

fn acts() -> impl Strategy<Value = Vec<Act>> {
    prop::collection::vec((0..36u8, 0..10_000usize, text()), 0..40)
}

/// An empty board, or a game near its end, where passes are forced.
fn start() -> impl Strategy<Value = Editor> {
    let games = [("classic-01", 58), ("two-01", 62), ("three-01", 55), ("duo-01", 24)];
    (prop::sample::select(games.to_vec()), 0..5).prop_map(|((name, plies), kind)| {
        let late = editor_of(name, plies);
        let free = Rules { corners: Corners::Any, ..late.record().rules() };
        match kind {
            0 => Editor::new(Record::new(free)),
            1 => editor_of(name, 4),
            2 => Editor::new(Record::new(Rules { variant: Variant::ALL[4 + plies % 5], ..free })),
            _ => late,
        }
    })
}

/// Refused edits are part of the test.
fn act(editor: &mut Editor, (kind, number, text): &Act) {
    let (number, small) = (*number, (*number % 4) as u8);
    let placement = |position| nth_code(&position, number).map_or(Entry::Skip, Entry::Place);
    let fields =
        [Field::Start, Field::Tournament, Field::Place, Field::Round, Field::Name(Player(small))];
    match kind {
        0..11 => _ = editor.play(placement(editor.position())),
        11..14 => _ = editor.go(Go::Ply(editor.lines().len().saturating_sub(number % 7) as u32)),
        14 | 15 => {
            let nodes: Vec<_> = editor.tree().descend(NodeId::ROOT).collect();
            editor.go(Go::Node(nodes[nodes.len() - 1 - number % nodes.len().min(30)]));
        }
        16 | 17 => editor.set_comment(text),
        18 => _ = editor.set_field(fields[number % 5], text),
        19 => _ = editor.set_colour(Seat(small), Colour::ALL[number / 4 % 4]),
        20 => _ = editor.play(if small == 0 { Entry::Stop } else { Entry::Skip }),
        21 | 22 => _ = editor.correction_position().map(|it| editor.correct(placement(it))),
        23 => {
            _ = if small == 0 {
                editor.resume(Seat(number as u8 / 4 % 4))
            } else {
                editor.correct(Entry::Skip)
            }
        }
        24 => _ = editor.promote(),
        25 => _ = if small < 2 { editor.move_up() } else { editor.move_down() },
        26 => _ = if small < 2 { editor.delete() } else { editor.delete_variation() },
        27 | 28 => {
            editor.go(Go::Node(editor.tree().main_end()));
            _ = editor.put_out(Player(small), OutReason::Forfeit);
        }
        29 => _ = editor.remove_out(),
        30 => {
            let (variant, corners) = (Variant::ALL[number % 9], Corners::ALL[number / 4 % 2]);
            _ = editor.set_rules(Rules { variant, corners, scoring: Scoring::ALL[number / 8 % 2] });
        }
        31..35 => set_up(editor, number),
        _ => _ = editor.undo(),
    }
}

/// Perhaps takes a piece off and puts some on, and gives any seat the turn.
fn set_up(editor: &mut Editor, number: usize) {
    let Ok(mut draft) = editor.begin_set_up() else { return };
    let (before, variant) = (*draft.position(), editor.record().rules().variant);
    let seat = |n: usize| Seat((n % usize::from(variant.seat_count())) as u8);
    before.occupied().squares().nth(number % 50).and_then(|square| draft.take(square));
    for n in (number / 7..).take(number % 4) {
        let piece = variant.tiling().pieces().nth(n % 9).unwrap();
        let point = ((n % 13) as f32, (n * 5 % 17) as f32);
        _ = draft.put(seat(n), variant.geometry().code_near(piece, Default::default(), point));
    }
    draft.set_turn(seat(number / 3));
    editor.set_up(&draft).unwrap();
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn random_trees_survive_both_formats(mut editor in start(), acts in acts()) {
        acts.iter().for_each(|it| act(&mut editor, it));
        let tree = editor.record();
        check_record(tree);
        prop_assert!(record(export(tree, Target::Draft).unwrap().text) == *tree);
        match export(tree, Target::Blksgf) {
            Ok(sgf) if cuts_variations(&sgf) => prop_assert_eq!(tree.rules().corners, Corners::Any),
            Ok(sgf) => prop_assert!(record(&sgf.text) == *tree, "{}", sgf.text),
            Err(why) => prop_assert_eq!((why.key(), tree.rules().corners), ("record-sgf-corners", Corners::Any)),
        }
        // A missed turn that its seat never makes up for is read as a stop, and stays one.
        let has_skips = tree.overlooked_passes().iter().any(|&it| tree.tree().line(it).unwrap().played == Move::Skip);
        let blk = record(write_blk(tree));
        prop_assert!(has_skips || blk == *tree, "{}", write_blk(tree));
        prop_assert!(record(write_blk(&blk)) == blk, "{}", write_blk(tree));
    }

    #[test]
    fn any_edits_and_as_many_undos_give_back_the_start(mut editor in start(), acts in acts()) {
        let mut states = vec![(editor.revision(), editor.record().clone())];
        for it in &acts {
            act(&mut editor, it);
            prop_assert!(editor.tree().contains(editor.cursor()));
            match states.iter().position(|(revision, _)| *revision == editor.revision()) {
                Some(known) => states.truncate(known + 1),
                None => states.push((editor.revision(), editor.record().clone())),
            }
            prop_assert!(*editor.record() == states.last().unwrap().1);
        }
        for (_, earlier) in states.iter().rev().skip(1) {
            prop_assert!(editor.undo() && editor.record() == earlier);
        }
        prop_assert!(!editor.can_undo());
        for (_, later) in &states[1..] {
            prop_assert!(editor.redo() && editor.record() == later);
        }
    }

    #[test]
    fn nothing_in_a_layout_overlaps(mut editor in start(), acts in acts()) {
        acts.iter().for_each(|it| act(&mut editor, it));
        let (layout, mut taken) = (Layout::new(editor.tree()), HashSet::new());
        for node in editor.tree().descend(NodeId::ROOT) {
            let (column, row) = layout.place_of(node).unwrap();
            prop_assert!(taken.insert((column, row)) && layout.node_at(column, row) == Some(node));
        }
        for branch in &layout.branches {
            let mut link = branch.parent_row.into_iter().flat_map(|above| above + 1..=branch.row);
            prop_assert!(link.all(|row| !taken.contains(&(branch.column - 1, row))));
        }
    }
}

/// What the fuzzers have found, each cut down to its cause.
#[test]
fn finds() {
    // Game information beside the mark of the main line's end was taken for a foreign property.
    check_bytes(b"(;GM[Blokus Duo];DT[2020-01-04]PB[a]YE[];B[e10])");
    // In `.blk` the missed turns become stops, which end the game before its `Out` key.
    check_bytes(b"(;GM[Blokus Duo]YH[Out 01: time 004];B[e10];YP[2:skip];YP[1:skip])");
}

const SGF_ROOTS: &[&str] = &[
    "GM[Blokus Duo]",
    "GM[Blokus Duo]RE[W+R]",
    "GM[Blokus Duo]YH[Out 02: time 003\nSGF RE: B+2]",
    "GM[Blokus Two-Player]CA[Shift_JIS]",
    "GM[Blokus Three-Player]YH[Out 02: forfeit 003]",
];
const SGF_PARTS: &[&str] = &[
    ";B[e10]",
    ";W[j5]",
    ";B[f11,f12]",
    ";W[k6,k7]",
    ";1[a20]",
    ";2[t20]",
    ";3[t1]",
    ";4[a1]",
    ";B[]",
    ";W[]",
    ";YP[2:skip]",
    ";AB[a1][e10]",
    ";AW[j5]PL[W]",
    "AE[e10]",
    ";A3[c3,c4]",
    ";YP[1:turn]",
    ";PL[B]",
    ";PL[W]",
    "PL[4]",
    "RE[B+T]",
    ";RE[0]",
    "YE[]",
    "C[表]",
    "TE[1]",
    "(",
    "(",
    ")(",
    ")",
];
const LOG_PARTS: &[&str] = &[
    "55a0",
    "aaa0",
    "66b0",
    "bbb0",
    "0000",
    "pass",
    "Player 1:",
    "\nW: ",
    " ",
    " ",
    "\n",
    "\n",
    "# ",
    "Start: ",
    "Thu ",
    "2026-12-31 ",
    "19:00 ",
    "先手：",
    "\x1b[1m",
];

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn no_bytes_make_a_reader_panic(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        check_bytes(&bytes);
    }

    #[test]
    fn no_order_of_nodes_makes_a_record_unsound(
        root in prop::sample::select(SGF_ROOTS),
        nodes in prop::collection::vec(prop::sample::select(SGF_PARTS), 0..12),
    ) {
        let text = format!("(;{root}{}", nodes.concat());
        check_bytes((text.clone() + &")".repeat(text.matches('(').count())).as_bytes());
    }

    #[test]
    fn no_log_makes_a_record_unsound(parts in prop::collection::vec(prop::sample::select(LOG_PARTS), 0..14)) {
        check_bytes(parts.concat().as_bytes());
    }

    #[test]
    fn no_damage_makes_a_reader_panic(
        name in prop::sample::select(vec!["study.blk", "study-result.blksgf", "table-ja.blk", "set-up-v2.blk", "set-up-v2.blksgf", "trigon-three.blksgf"]),
        splices in prop::collection::vec((any::<Index>(), 0..6usize, text()), 1..4),
    ) {
        let mut bytes = fs::read(golden::path(name)).unwrap();
        for (at, length, text) in splices {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), text.bytes());
        }
        check_bytes(&bytes);
    }
}
