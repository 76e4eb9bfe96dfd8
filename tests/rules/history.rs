//! Takebacks and views.

use rand::{Rng, SeedableRng, rngs::StdRng};
use yosumi::unstable::game::{
    Game, Viewer,
    blokus::{Blokus, Event, Rules, Scoring, Variant},
    restore,
};
use yosumi_protocol::{OutReason, Payload, Player, blokus as wire, decode, encode};

use crate::{after, every_rule_set, oracle, play_at_random, rules};

const ROUND: &str = "0101a0 2001a0 2020a0 0120a0";

#[test]
fn a_takeback_returns_to_before_the_players_last_move() {
    let mut game = after(Rules::default(), "0101a0 2001a0 2020a0");
    assert_eq!(game.takeback_ply(Player(3)), None);
    assert_eq!(game.takeback_ply(Player(1)), Some(2));
    game.take_back(2);
    let earlier = after(Rules::default(), "0101a0");
    assert_eq!((game.position(), game.lines()), (earlier.position(), earlier.lines()));
    assert_eq!(game.events().last(), Some(&Event::Takeback(2)));
    assert!(!game.withdraw(0) && !game.withdraw(2));
}

#[test]
fn a_takeback_withdraws_the_passes_that_followed() {
    let mut game = oracle::game("duo-01", Scoring::Basic);
    assert!(!game.withdraw(27), "a pass is no move to withdraw");
    assert!(game.withdraw(26));
    assert_eq!(game.lines().len(), 25);
    game.place("1114d1".parse().unwrap()).unwrap();
    assert_eq!(game.lines()[26].to_string(), "027 01 pass");
}

#[test]
fn a_move_for_the_shared_seat_is_its_makers_to_take_back() {
    let mut game = after(rules(Variant::Three), ROUND);
    assert_eq!(game.takeback_ply(Player(0)), Some(4));
    game.take_back(4);
    assert_eq!(game.to_act(), Some(Player(0)));
}

#[test]
fn a_takeback_does_not_reach_past_an_exit() {
    let mut game = after(Rules::default(), ROUND);
    game.retire(Player(2), OutReason::Resigned);
    assert_eq!(game.takeback_ply(Player(3)), None);
    game.place("0202b0".parse().unwrap()).unwrap();
    assert!(game.withdraw(5));
    assert!(game.is_out(Player(2)));
}

#[test]
fn a_view_survives_a_round_trip_whatever_happens() {
    let mut random = StdRng::seed_from_u64(4);
    for rules in every_rule_set() {
        let (mut game, mut follower) = (Blokus::new(rules), Blokus::new(Rules::default()));
        while !game.position().is_over() {
            let player = Player(random.gen_range(0..game.player_count()));
            match random.gen_range(0..60) {
                0 => game.retire(player, OutReason::Time),
                1..4 => game.overlook(random.gen_ratio(1, 4)),
                4..9 => game.takeback_ply(player).into_iter().for_each(|ply| game.take_back(ply)),
                _ => play_at_random(&mut game, &mut random),
            }
            follower = follower.caught_up(&game.view(Viewer::Public)).unwrap();
            assert_eq!(follower, game);
        }
        let view = game.view(Viewer::Journal);
        assert_eq!(restore(game.kind(), &view).unwrap().view(Viewer::Journal), view);
        assert_eq!(Blokus::from_view(&view), Some(game));
    }
}

#[test]
fn a_view_of_an_impossible_game_is_not_read() {
    let view = after(Rules::default(), ROUND).view(Viewer::Public);
    let history = decode::<wire::View>(&view.0).unwrap().history;
    let stranger = wire::Event::Out(Player(9), OutReason::Time);
    for event in [history[0], wire::Event::Takeback(0), wire::Event::Takeback(5), stranger] {
        let mut forged: wire::View = decode(&view.0).unwrap();
        forged.history.push(event);
        assert_eq!(Blokus::from_view(&Payload(encode(&forged))), None, "{event:?}");
    }
    for length in 0..view.0.len() {
        assert_eq!(Blokus::from_view(&Payload(view.0[..length].to_vec())), None);
    }
}
