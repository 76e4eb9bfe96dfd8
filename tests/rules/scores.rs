//! Bonuses, ranks, and players who are out.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::StdRng};
use yosumi::unstable::game::blokus::{Blokus, Move, Rules, Scoring, Variant};
use yosumi_protocol::{OutReason, Player, Seat};

use crate::{after, oracle, play_at_random, rules};

fn ranks(game: &Blokus) -> Vec<u8> {
    game.position().standings().iter().map(|standing| standing.rank).collect()
}

#[test]
fn bonuses_are_shown_in_parts_and_only_under_advanced_scoring() {
    let mut seen = BTreeSet::new();
    for expected in oracle::json_lines("expected.jsonl") {
        let id = expected["id"].as_str().unwrap();
        let [basic, advanced] = [Scoring::Basic, Scoring::Advanced].map(|s| oracle::game(id, s));
        for seat in basic.rules().variant.seats() {
            let score = advanced.position().score(seat);
            assert_eq!(basic.position().score(seat).total(), -i32::from(score.squares_left));
            seen.insert((
                score.squares_left == 0,
                score.all_placed_bonus,
                score.monomino_last_bonus,
            ));
        }
    }
    assert_eq!(Vec::from_iter(seen), [(false, 0, 0), (true, 15, 0), (true, 15, 5)]);
}

#[test]
fn equal_scores_share_a_rank_and_the_next_is_skipped() {
    assert_eq!(ranks(&oracle::game("classic-03", Scoring::Basic)), [4, 1, 1, 3]);
    assert_eq!(ranks(&oracle::game("classic-01", Scoring::Basic)), [2, 4, 1, 2]);
}

#[test]
fn two_sums_a_players_seats_and_three_leaves_out_the_shared_one() {
    let scores = |id| -> Vec<_> {
        let standings = oracle::game(id, Scoring::Basic).position().standings();
        standings.iter().map(|standing| (standing.score, standing.rank)).collect()
    };
    assert_eq!(scores("two-01"), [(-35, 1), (-60, 2)]);
    assert_eq!(scores("three-01"), [(-28, 1), (-32, 2), (-40, 3)]);
}

#[test]
fn a_player_who_is_out_passes_on_their_next_turn_and_ranks_last() {
    let mut game = after(Rules::default(), "0103j0 2002c0 2020a0 0120a0");
    assert!(game.put_out(Player(1), OutReason::Time));
    assert!(!game.put_out(Player(1), OutReason::Resigned));
    assert!(!game.put_out(Player(4), OutReason::Resigned));
    assert_eq!(game.lines().len(), 4);
    game.place("0206a0".parse().unwrap()).unwrap();
    assert_eq!(game.lines()[5].to_string(), "006 02 pass");
    assert_eq!(game.position().hand(Seat(1)).squares(), 86);

    game.put_out(Player(0), OutReason::Resigned);
    assert_eq!(ranks(&game), [3, 4, 1, 1]);
    game.put_out(Player(3), OutReason::Forfeit);
    assert!(game.position().is_over());
    assert_eq!(game.lines().len(), 6, "a game that ends at once gets no more passes");
    assert_eq!(ranks(&game), [3, 4, 1, 2]);
    assert_eq!(game.outs().map(|out| out.ply).collect::<Vec<_>>(), [5, 7, 7]);
    assert!(!game.put_out(Player(2), OutReason::Time));
}

#[test]
fn a_game_of_two_players_ends_when_one_is_out() {
    for variant in [Variant::Two, Variant::Duo] {
        let mut game = Blokus::new(rules(variant));
        game.put_out(Player(0), OutReason::Resigned);
        assert!(game.position().is_over());
        assert_eq!(ranks(&game), [2, 1]);
    }
}

/// Plays on at random, and lists who moved for the shared seat.
fn sharers(game: &mut Blokus) -> Vec<u8> {
    let (mut movers, mut random) = (Vec::new(), StdRng::seed_from_u64(3));
    while let Some(seat) = game.position().turn() {
        movers.extend(game.position().mover().filter(|_| seat == Seat(3)).map(|player| player.0));
        play_at_random(game, &mut random);
    }
    movers
}

#[test]
fn the_players_of_three_take_turns_at_the_shared_seat_even_when_finished() {
    let mut game = Blokus::new(rules(Variant::Three));
    game.overlook(true);
    assert_eq!(game.lines()[0].played, Move::Pass);
    assert_eq!(sharers(&mut game)[..7], [0, 1, 2, 0, 1, 2, 0]);
}

#[test]
fn a_player_who_is_out_does_not_move_for_the_shared_seat() {
    let mut game = Blokus::new(rules(Variant::Three));
    game.put_out(Player(1), OutReason::Resigned);
    assert_eq!(sharers(&mut game)[..5], [0, 2, 0, 2, 0]);
}
