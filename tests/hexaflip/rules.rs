//! From the hands to the trophy.

use yosumi::unstable::game::{
    Game, Kit, Trophy,
    hexaflip::{
        Cell, HexaFlip, Illegal, PLAYERS, Side, Stage, Tile, hand_payload, opponent, trophy_payload,
    },
};
use yosumi_protocol::{Item, OutReason, Payload, Player, Refusal, encode, hexaflip as wire};

use crate::games::*;

/// The refusal's word, having checked that nothing changed.
#[track_caller]
fn refused(game: &HexaFlip, attempt: impl Fn(&mut HexaFlip) -> Result<(), Refusal>) -> String {
    let mut tried = game.clone();
    let refusal = attempt(&mut tried).unwrap_err();
    assert_eq!(&tried, game);
    match refusal {
        Refusal::Illegal(_, payload) => Illegal::from_payload(&payload).unwrap().code().to_owned(),
        other => format!("{other:?}"),
    }
}

#[test]
fn cells_touch_where_they_would_on_paper() {
    let around = |number| Side::ALL.map(|side| cell(number).neighbour(side).map(Cell::number));
    assert_eq!(around(7), [3, 8, 13, 12, 6, 2].map(Some));
    assert_eq!(around(13), [8, 14, 18, 17, 12, 7].map(Some));
    // In half cells across, and rows down.
    let place =
        |it: Cell| (2 * i32::from(it.column()) + i32::from(it.row() % 2), i32::from(it.row()));
    let steps = [(1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1)];
    for (from, (x, y)) in Cell::all().map(|it| (it, place(it))) {
        for (side, (right, down)) in Side::ALL.into_iter().zip(steps) {
            let there = Cell::all().find(|&it| place(it) == (x + right, y + down));
            assert_eq!(from.neighbour(side), there);
        }
    }
}

#[test]
fn only_a_higher_value_flips_only_the_opponent_and_nothing_further() {
    let mut game = HexaFlip::with_hidden_hands();
    for played in [
        at(14, "1,10,1,1,4,1"), // Lower on the shared side.
        at(8, "1,1,1,1,1,1"),   // The mover's own.
        at(12, "1,5,1,1,1,1"),  // Equal.
        at(25, "1,1,1,1,1,1"),
        at(15, "1,1,1,1,1,1"), // Weaker than the tile at 14, which is about to be flipped.
    ] {
        game.place(played).unwrap();
    }
    let attack = at(13, "9,5,9,9,5,9");
    assert_eq!(game.would_flip(attack.values, attack.cell), [cell(14)]);
    game.place(attack).unwrap();
    assert_eq!(game.lines()[5].flipped, [cell(14)]);
    assert_eq!(game.lines()[5].to_string(), "006 02 13 9,5,9,9,5,9");
    let owner = |number| game.board().get(cell(number)).unwrap().owner;
    assert_eq!([14, 8, 12, 15].map(owner), [SECOND, SECOND, FIRST, FIRST]);
    assert_eq!(game.after(5).board().get(cell(14)).unwrap().owner, FIRST);
}

#[test]
fn a_hand_must_be_owned_copy_for_copy_and_of_the_right_size() {
    let kit = Kit::Owned(vec![(Item(1), 12), (Item(64), 2), (Item(9999), 5)]);
    let mut game = equipped([kit.clone(), kit]);
    let hand =
        |ants, dragons| hand_payload(&[vec![tile(1); ants], vec![tile(64); dragons]].concat());
    assert_eq!(refused(&game, |it| it.choose(FIRST, &hand(10, 2))), "hand-size");
    assert_eq!(refused(&game, |it| it.choose(SECOND, &hand(11, 2))), "hand-size");
    assert_eq!(refused(&game, |it| it.choose(FIRST, &hand(10, 3))), "not-owned");
    assert_eq!(refused(&game, |it| it.choose(FIRST, &hand_payload(&[tile(2); 13]))), "not-owned");
    assert_eq!(refused(&game, |it| it.choose(Player(2), &hand(10, 2))), "NothingToAnswer");
    assert_eq!(refused(&game, |it| it.choose(FIRST, &trophy_payload(tile(1)))), "NothingToAnswer");
    assert_eq!(game.best_hand(SECOND).unwrap(), [vec![tile(64); 2], vec![tile(1); 10]].concat());

    game.choose(SECOND, &hand(12, 0)).unwrap();
    assert_eq!((game.to_act(), PLAYERS.map(|it| game.must_choose(it))), (None, [true, false]));
    assert_eq!(refused(&game, |it| it.choose(SECOND, &hand(10, 2))), "NothingToAnswer");
    assert_eq!(refused(&game, |it| it.act(&at(1, "3,3,3,3,3,3").to_payload())), "not-begun");
    game.choose(FIRST, &hand(12, 1)).unwrap();

    game.place(at(1, "8,8,8,8,8,8")).unwrap();
    assert_eq!(refused(&game, |it| it.act(&at(1, "3,3,3,3,3,3").to_payload())), "cell-taken");
    game.place(at(2, "3,3,3,3,3,3")).unwrap();
    assert_eq!(refused(&game, |it| it.act(&at(3, "8,8,8,8,8,8").to_payload())), "not-in-hand");
    let off_board = Payload(encode(&wire::Move { cell: 26, values: [3; 6] }));
    assert_eq!(refused(&game, |it| it.act(&off_board)), "no-such-cell");
    assert_eq!(refused(&game, |it| it.act(&Payload(vec![1]))), "Unsupported");
}

#[test]
fn whoever_owns_more_wins_and_takes_a_tile_that_the_loser_brought() {
    for seed in 0..20 {
        let mut game = begun(two_accounts());
        play(&mut game, 25, seed);
        let winner = PLAYERS.into_iter().find(|&it| game.board().owned_by(it) >= 13).unwrap();
        let loser = opponent(winner);
        assert!(game.is_decided() && !game.is_over() && game.has_secrets());
        assert_eq!((game.must_choose(winner), game.must_choose(loser)), (true, false));
        let left_at_home = trophy_payload(game.collection(loser).unwrap().stacks()[19].0);
        assert_eq!(refused(&game, |it| it.choose(winner, &left_at_home)), "no-such-trophy");

        let strongest = game.trophy_choices().into_iter().map(Tile::strength).max();
        game.retire(winner, OutReason::Forfeit);
        game.choose(winner, &game.usual_choice(winner).unwrap()).unwrap();
        let (outcome, trophy) = (game.outcome().unwrap(), game.trophy().unwrap());
        assert_eq!(Some(trophy.strength()), strongest);
        assert_eq!(outcome.trophy, Some(Trophy { item: trophy.item(), from: loser, to: winner }));
        let [won, lost] = [winner, loser].map(|it| outcome.places[it.index()]);
        assert_eq!((won.rank, lost.rank, won.score + lost.score), (1, 2, 25));
        assert_eq!(won.left as i32, lost.score);
        assert_eq!(
            refused(&game, |it| it.choose(winner, &trophy_payload(trophy))),
            "NothingToAnswer"
        );
    }
}

#[test]
fn going_out_loses_at_any_stage_and_costs_a_tile_only_once_a_hand_is_brought() {
    let mut picked = equipped(two_accounts());
    picked.choose(FIRST, &picked.usual_choice(FIRST).unwrap()).unwrap();
    let mut ahead = begun(two_accounts());
    play(&mut ahead, 1, 0);
    for (mut game, loser, stage) in [
        (HexaFlip::new(), FIRST, Stage::Over),
        (picked.clone(), SECOND, Stage::Over),
        (picked, FIRST, Stage::Trophy),
        (ahead, FIRST, Stage::Trophy),
    ] {
        game.retire(loser, OutReason::Resigned);
        assert_eq!((game.stage(), game.winner()), (stage, Some(opponent(loser))));
        assert!(game.is_out(loser) && game.to_act().is_none() && !game.needs_kits());
    }
}

#[test]
fn nothing_is_at_stake_unless_both_play_with_tiles_of_their_own() {
    assert!(equipped(two_accounts()).has_stakes());
    for kit in [Kit::Lent, Kit::Computer(Default::default()), one_of_each(1..=12)] {
        let mut game = begun([kit, one_of_each(1..=13)]);
        play(&mut game, 25, 0);
        assert_eq!((game.has_stakes(), game.outcome().unwrap().trophy), (false, None));
    }
}
