//! What results count for, and the file that keeps them.

use std::{cmp::Ordering, fs};

use yosumi::unstable::{
    game::blokus::{Rules, Variant},
    learn::{Finish, Ladder, OpenGame, SoloGame, Stage, Tally},
    store::{load_ladder, update_ladder},
};
use yosumi_protocol::{GameId, Level};

use crate::support::Machine;

const GOLDEN: &str = include_str!("../golden/ladder-v1.toml");

fn game(level: u8, stage: Stage) -> SoloGame {
    SoloGame { id: GameId(7), rules: Rules::default(), level: Level(level), stage }
}

fn over(against_best: Ordering, had_undo: bool) -> Stage {
    Stage::Over(Finish { against_best, had_undo })
}

/// Each game is a level and a letter: won, won with undo, won with a hint, drawn or lost.
fn after(games: &str) -> Ladder {
    let mut ladder = Ladder::default();
    for played in games.split_whitespace() {
        let (level, how) = played.split_at(1);
        let level = level.parse().unwrap();
        assert_eq!(ladder.follow(game(level, Stage::Fresh)), None);
        if how == "h" {
            ladder.note_hint(GameId(7));
        }
        let result = match how {
            "d" => Ordering::Equal,
            "l" => Ordering::Less,
            _ => Ordering::Greater,
        };
        let counted = ladder.follow(game(level, over(result, how == "u"))).unwrap();
        assert_eq!(counted.next, ladder.level);
    }
    ladder
}

#[test]
fn the_next_level_follows_the_results() {
    for (games, next) in [
        ("", 1),
        ("1w", 2),
        ("1u", 1),
        ("1h", 1),
        ("1u 1l 1h", 2),
        ("1u 1h 2u", 2),
        ("6w", 7),
        ("6u 6u", 1),
        ("6w 1w 1l 1l 1l 9l 9l 9l", 7),
        ("2w 3l 3l", 3),
        ("2w 3l 3l 3l", 2),
        ("2w 3l 3l 3d 3l", 3),
        ("2w 3l 3l 3u 3l", 3),
        ("1l 1l 1l", 1),
        ("9w 9u 9u", 9),
    ] {
        assert_eq!(after(games).level, Level(next), "{games}");
    }
    let tally = after("2w 2u 2h 2d 2l 3w").tally(Level(2));
    assert_eq!(tally, Tally { games: 5, own_wins: 1, helped_wins: 2 });
}

#[test]
fn a_game_counts_once_and_only_if_it_was_seen_to_begin() {
    let won = game(1, over(Ordering::Greater, false));
    let mut ladder = Ladder::default();
    assert_eq!(ladder.follow(game(1, Stage::UnderWay)), None);
    assert_eq!(ladder.follow(won), None);
    let mut ladder = after("1w");
    assert_eq!(ladder.follow(won), None);
    assert_eq!(ladder, after("1w"));
}

#[test]
fn the_golden_ladder_opens_whole_and_is_written_alike() {
    let (old, new) = (Machine::new(), Machine::new());
    fs::write(old.data().join("ladder.toml"), GOLDEN).unwrap();
    let golden = Ladder {
        level: Level(3),
        variant: Variant::Trigon,
        helped_wins: 1,
        losses_in_a_row: 2,
        tallies: [
            (1, Tally { games: 1, own_wins: 1, helped_wins: 0 }),
            (2, Tally { games: 7, own_wins: 0, helped_wins: 2 }),
        ]
        .into(),
        open_games: vec![OpenGame { id: GameId(u64::MAX - 1), had_hint: true }],
    };
    assert_eq!(load_ladder(&old.context().data), Ok(golden.clone()));
    update_ladder(&new.context().data, |ladder| *ladder = golden).unwrap();
    assert_eq!(fs::read_to_string(new.data().join("ladder.toml")).unwrap(), GOLDEN);
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    let machine = Machine::new();
    let (data, path) = (machine.context().data, machine.data().join("ladder.toml"));
    for text in [
        GOLDEN.replace("version = 1", "version = 2"),
        GOLDEN.replace("level = 3", "level = 0"),
        GOLDEN.replace("games = 7", "games = 7\nmedals = 1"),
        GOLDEN[..GOLDEN.find("[[open").unwrap()].to_owned(),
        String::new(),
    ] {
        fs::write(&path, &text).unwrap();
        let why = update_ladder(&data, |ladder| ladder.level = Level(9)).unwrap_err();
        assert!(why.to_string().contains("ladder.toml"), "{why}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}
