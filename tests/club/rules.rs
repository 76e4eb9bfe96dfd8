//! Points and ratings.

use yosumi::unstable::club::{Rating, Who, awards, rate};
use yosumi_protocol::{AccountId, Level};

use crate::fixtures::finishers;

/// Players are an account's letter, `g` for a guest or a computer's level, then their rank.
/// Each comes back as their points, or `-` if the game does not count for them.
fn points(game: &str) -> String {
    let place = |word: &str| match *word.as_bytes() {
        [b'g', rank] => (Who::Guest, rank - b'0'),
        [level @ b'1'..=b'9', rank] => (Who::Computer(Level(level - b'0')), rank - b'0'),
        [letter, rank] => (Who::Account(AccountId(letter.into())), rank - b'0'),
        _ => panic!("{word}"),
    };
    let awards = awards(&finishers(&game.split(' ').map(place).collect::<Vec<_>>()));
    let words = awards.iter().map(|it| it.map_or("-".to_owned(), |it| it.points.to_string()));
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_win_is_worth_the_best_opponent_beaten() {
    assert_eq!(points("A1 B2"), "100 0");
    assert_eq!(points("A3 B1 C2 D4"), "0 100 0 0");
    assert_eq!(points("A1 32 73 14"), "35 - - -");
    assert_eq!(points("A1 92 B3"), "100 - 0");
    assert_eq!(points("A2 91 B3"), "0 - 0");
}

#[test]
fn a_shared_win_shares_its_points_and_a_draw_has_none() {
    assert_eq!(points("A1 B1 C3 D4"), "50 50 0 0");
    assert_eq!(points("A1 B1"), "0 0");
}

#[test]
fn guests_and_second_seats_cannot_be_farmed() {
    assert_eq!(points("A1 g2"), "- -");
    assert_eq!(points("A1 g2 93 94"), "- - - -");
    assert_eq!(points("A2 A1"), "- -");
    assert_eq!(points("A1 A2 93"), "- - -");
    assert_eq!(points("A1 g2 B3 g4"), "100 - 0 -");
}

#[test]
fn ratings_follow_the_places_and_an_upset_moves_them_most() {
    let new = Rating::default();
    let shown =
        |players: &[(Rating, u8)]| Vec::from_iter(rate(players).iter().map(|it| it.shown()));
    let four = shown(&[(new, 2), (new, 1), (new, 4), (new, 3)]);
    assert_eq!(new.shown(), 1000);
    assert!(four[1] > four[0] && four[0] > 1000 && 1000 > four[3] && four[3] > four[2], "{four:?}");
    assert_eq!(shown(&[(new, 1), (new, 1)]), [1000, 1000]);
    let strong = Rating { mean: 35.0, ..new };
    assert!(shown(&[(new, 1), (strong, 2)])[0] > shown(&[(new, 1), (new, 2)])[0]);
}
