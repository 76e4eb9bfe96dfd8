//! People are ranked by their own moves, and leaving for good is a loss.

use yosumi::unstable::game::{
    hexaflip::{HexaFlip, opponent},
    ranking::{Place, StandIns, rank},
};
use yosumi_protocol::Player;

use crate::games::{begun, play, two_accounts};

fn played_out(seed: u64) -> (HexaFlip, Player) {
    let mut game = begun(two_accounts());
    play(&mut game, 25, seed);
    let winner = game.winner().unwrap();
    (game, winner)
}

fn places(game: &HexaFlip, changes: Vec<(Player, u32, bool)>) -> Vec<Place> {
    rank(game, &StandIns { changes, fillers: Vec::new() }).into_iter().flatten().collect()
}

#[test]
fn leaving_for_good_is_a_loss_whoever_owns_the_board() {
    for seed in 0..20 {
        let (game, winner) = played_out(seed);
        let stayed = places(&game, Vec::new())[winner.index()];
        assert_eq!((stayed.rank, stayed.score), (1, game.board().owned_by(winner).into()));
        let left = places(&game, vec![(winner, 24, true)]);
        assert_eq!([winner, opponent(winner)].map(|it| left[it.index()].rank), [2, 1]);
    }
}

#[test]
fn coming_back_for_the_last_move_does_not_earn_the_stand_ins_tiles() {
    for seed in 0..20 {
        let (game, winner) = played_out(seed);
        let places = places(&game, vec![(winner, 3, true), (winner, 24, false)]);
        let own =
            game.lines().iter().filter(|it| it.seat.0 == winner.0 && !(3..24).contains(&it.ply));
        let most: usize = own.map(|line| 1 + line.flipped.len()).sum();
        assert!((1..=most as i32).contains(&places[winner.index()].score));
        let other = opponent(winner);
        assert_eq!(places[other.index()].score, i32::from(game.board().owned_by(other)));
    }
}
