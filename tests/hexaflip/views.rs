//! What each viewer is told, and what is made of a view.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use yosumi::unstable::game::{
    Game, Viewer,
    hexaflip::{HexaFlip, PLAYERS, Stage},
    restore,
};
use yosumi_protocol::{
    GameKind, Item, OutReason, Payload, Player, decode, encode, hexaflip as wire,
};

use crate::games::*;

/// Every state of a game for a trophy.
fn states() -> Vec<HexaFlip> {
    let (mut states, mut game) = (vec![HexaFlip::new()], equipped(two_accounts()));
    while !game.is_over() {
        states.push(game.clone());
        match PLAYERS.into_iter().find(|&player| game.must_choose(player)) {
            Some(player) => game.choose(player, &game.usual_choice(player).unwrap()).unwrap(),
            None => play(&mut game, 1, 7),
        }
    }
    states.push(game);
    states
}

#[test]
fn the_hand_that_someone_else_holds_changes_no_byte_of_a_view() {
    let games = [21, 29].map(|from| {
        let mut game = begun([one_of_each(1..=13), one_of_each(from..from + 13)]);
        game.place(at(1, "3,3,3,3,3,3")).unwrap();
        game.place(at(2, "10,3,2,9,3,3")).unwrap();
        game
    });
    let is_same = |viewer| games[0].view(viewer) == games[1].view(viewer);
    assert!(is_same(Viewer::Public) && is_same(Viewer::Players(&[FIRST])));
    assert!(!is_same(Viewer::Players(&[SECOND])) && !is_same(Viewer::Journal));
}

#[test]
fn only_the_winner_is_shown_the_other_hand_and_only_to_take_a_trophy() {
    let mut game = begun(two_accounts());
    game.retire(SECOND, OutReason::Time);
    let seen = |viewer| HexaFlip::from_view(&game.view(viewer)).unwrap();
    let winner = seen(Viewer::Players(&[FIRST]));
    assert_eq!((winner.trophy_choices().len(), winner.collection(SECOND)), (12, None));
    assert_eq!(seen(Viewer::Players(&[SECOND])).brought(FIRST), None);
    assert_eq!(PLAYERS.map(|it| seen(Viewer::Public).hand(it)), [None, None]);
}

#[test]
fn a_players_copy_knows_what_to_do_and_only_the_journal_restores_a_game() {
    for game in states() {
        for player in PLAYERS {
            let copy = HexaFlip::from_view(&game.view(Viewer::Players(&[player]))).unwrap();
            let sense = |it: &HexaFlip| {
                (it.must_choose(player), it.usual_choice(player), it.to_act(), it.outcome())
            };
            assert_eq!((sense(&copy), copy.hand(player)), (sense(&game), game.hand(player)));
        }
        assert_eq!(HexaFlip::from_whole_view(&game.view(Viewer::Journal)).as_ref(), Some(&game));
        let is_open = matches!(game.stage(), Stage::New | Stage::Over);
        for viewer in [Viewer::Public, Viewer::Players(&[FIRST])] {
            assert_eq!(restore(GameKind::HEXAFLIP, &game.view(viewer)).is_some(), is_open);
        }
    }
}

#[test]
fn a_view_that_no_game_could_give_is_refused() {
    let whole: wire::View = decode(&states().pop().unwrap().view(Viewer::Journal).0).unwrap();
    let forgeries: [fn(&mut wire::View); 10] = [
        |view| view.equipped = false,
        |view| view.stakes = false,
        |view| view.holdings[0].has_picked = false,
        |view| view.holdings[0].collection = Some(vec![(Item(1), 13)]),
        |view| _ = view.holdings[1].hand.as_mut().unwrap().pop(),
        |view| view.moves[3].cell = view.moves[2].cell,
        |view| view.moves[3].values = [10; 6],
        |view| _ = view.moves.pop(),
        |view| view.out = Some((Player(0), OutReason::Time)),
        |view| view.trophy = Some(Item(64)),
    ];
    for (index, forge) in forgeries.into_iter().enumerate() {
        let mut view = whole.clone();
        forge(&mut view);
        assert_eq!(HexaFlip::from_view(&Payload(encode(&view))), None, "forgery {index}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 500, ..Config::default() })]

    #[test]
    fn no_view_makes_a_copy_panic(
        game in prop::sample::select(states()),
        changes in prop::collection::vec((any::<prop::sample::Index>(), 0..70_u8), 1..3),
    ) {
        let Payload(mut bytes) = game.view(Viewer::Journal);
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        if let Some(copy) = HexaFlip::from_view(&Payload(bytes)) {
            let _ = PLAYERS.map(|it| (copy.usual_choice(it), copy.hand(it), copy.tiles_left(it)));
            prop_assert_eq!(HexaFlip::from_view(&copy.view(Viewer::Journal)), Some(copy));
        }
    }
}
