//! The map of who can still reach which cells, against playing the moves out.

use yosumi::unstable::{
    game::blokus::{Bitboard, Move, Placement, Position},
    review::Reach,
};
use yosumi_protocol::Seat;

use crate::{position, record};

/// Every cell that the seat covers in some line of this many moves of its own.
fn played_out(position: &Position, seat: Seat, moves: u8) -> Bitboard {
    let further = |placement: Placement| {
        let mut next = position.with_turn(seat);
        next.play_unchecked(Move::Place(placement));
        let beyond =
            if moves > 1 { played_out(&next, seat, moves - 1) } else { Bitboard::default() };
        beyond | placement.squares().collect()
    };
    position.placements(seat).into_iter().map(further).fold(Bitboard::default(), |a, b| a | b)
}

#[test]
fn one_move_is_exact_and_no_cell_that_more_moves_cover_is_missed() {
    let trigon = record("data/oracle/boards/trigon-01.blksgf").game().position_after(48);
    let junior = record("data/oracle/boards/junior-01.blksgf").game().position_after(22);
    for position in [position("classic-01", 48), position("duo-01", 18), trigon, junior] {
        let (reach, mut shown, mut real) = (Reach::of(&position), 0, 0);
        for seat in position.rules().variant.seats() {
            let within = |moves| -> Bitboard {
                let is_near = |&it: &_| reach.moves_to(seat, it).is_some_and(|it| it <= moves);
                reach.cells(seat).squares().filter(is_near).collect()
            };
            assert_eq!(within(1), played_out(&position, seat, 1));
            let two = played_out(&position, seat, 2);
            assert!((two - within(2)).is_empty());
            (shown, real) = (shown + within(2).count(), real + two.count());
        }
        assert!(real > 0 && shown * 10 <= real * 11, "{shown} shown, {real} real");
    }
}

#[test]
fn room_is_what_no_rival_reaches_as_soon_and_the_end_leaves_none() {
    let position = position("duo-01", 10);
    let reach = Reach::of(&position);
    for square in position.empty_squares().squares() {
        let [own, rival] = [0, 1].map(|seat| reach.moves_to(Seat(seat), square).unwrap_or(u8::MAX));
        assert_eq!(reach.room(Seat(0)).contains(square), own < rival);
    }
    assert!(!reach.room(Seat(0)).is_empty());
    let end = record("data/oracle/duo-01.blksgf").final_position();
    assert!(Reach::of(&end).cells(Seat(0)).is_empty());
}
