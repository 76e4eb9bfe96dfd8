//! The network's inputs for each colour: counts of room, corners and pieces.

use yosumi_neural::{COUNTS, FLAGS, Input, PIECES, simd::vectorised};

use super::{
    layout::Layout,
    planes::{LANES, Planes},
    survey::{CORNERS, FAR, NEAR, ONE_MOVE, ONE_STEP, Survey, TWO_STEPS, USABLE},
};

const TERRITORY_COUNTS: usize = 44;
/// For the corners that are safe and for the rest: their pieces, and how many have each largest.
const CORNER_COUNTS: usize = 2 * 7;
const HAND_COUNTS: usize = 10;
const _: () = assert!(TERRITORY_COUNTS + CORNER_COUNTS + HAND_COUNTS == COUNTS);

/// A piece in hand fits nowhere, or in one of four numbers of places, perhaps a safe one.
const PIECE_STATES: usize = 9;
/// A flag for each piece's state, then for each place in the turn order, alone and in a team.
const _: () = assert!(PIECES * PIECE_STATES + 2 * LANES <= FLAGS);

#[inline(always)]
pub fn describe<L: Layout>(survey: &Survey<L>, input: &mut Input) {
    let safe = survey.safe();
    let territory = territory(survey, safe);
    let corners = [survey.reach[CORNERS] - safe, survey.reach[CORNERS] & safe];
    input.colours = survey.lanes;
    for lane in 0..survey.lanes {
        let (counts, flags) = (&mut input.counts[lane], &mut input.flags[lane]);
        counts.fill(0.0);
        let (of_territory, rest) = counts.split_at_mut(TERRITORY_COUNTS);
        let (of_corners, of_hand) = rest.split_at_mut(CORNER_COUNTS);
        of_territory.iter_mut().zip(&territory).for_each(|(count, lanes)| *count = lanes[lane]);
        for (counts, corners) in of_corners.chunks_mut(CORNER_COUNTS / 2).zip(&corners) {
            corners.for_each(lane, |number| {
                let pieces = survey.tables.pieces[number][lane];
                counts[0] += pieces.count_ones() as f32;
                counts[L::shapes().largest(pieces)] += 9.0;
            });
        }
        flags.clear();
        flags.push((PIECES * PIECE_STATES + usize::from(survey.is_paired) * LANES + lane) as u16);
        describe_hand(survey, lane, of_hand, flags);
        // The first few of anything matter most.
        for count in counts {
            *count = count.sqrt() / 6.0;
        }
    }
}

#[inline(always)]
fn describe_hand<L: Layout>(
    survey: &Survey<L>,
    lane: usize,
    counts: &mut [f32],
    flags: &mut Vec<u16>,
) {
    let hand = survey.position.hand(survey.seats[lane]);
    let mut sums = [0; HAND_COUNTS];
    for piece in hand.pieces() {
        let (index, copies) = (piece.index(), u16::from(hand.copies(piece)));
        let (places, safe) = (survey.places[lane][index], survey.safe_places[lane][index]);
        for (kind, is_one) in [true, places > 0, places > 4, safe > 0].into_iter().enumerate() {
            sums[kind] += u16::from(is_one) * copies * u16::from(piece.size()) * 4;
            sums[4 + kind] += u16::from(is_one) * copies * 16;
        }
        (sums[8], sums[9]) = (sums[8] + places, sums[9] + safe);
        // A colour that cannot place is only an obstacle, whatever it holds.
        if survey.can_place(lane) {
            let plenty: usize = [0, 1, 4, 15].map(|few| usize::from(places > few)).iter().sum();
            let flag = (index * PIECE_STATES + plenty + 4 * usize::from(safe > 0)) as u16;
            (0..copies).for_each(|_| flags.push(flag));
        }
    }
    counts.iter_mut().zip(sums).for_each(|(count, sum)| *count = f32::from(sum) / 8.0);
}

#[inline(always)]
fn territory<L: Layout>(survey: &Survey<L>, safe: Planes<L>) -> [[f32; LANES]; TERRITORY_COUNTS] {
    let own = &survey.reach;
    let mut theirs = [Planes::default(); USABLE];
    for (ring, theirs) in theirs.iter_mut().enumerate() {
        *theirs = survey.of_opponents(ring);
    }
    let (mut sooner, mut no_later) = (own[CORNERS] - theirs[CORNERS], own[CORNERS]);
    for ring in ONE_STEP..=FAR {
        sooner = sooner | (own[ring] - theirs[ring]);
        no_later = no_later | (own[ring] - theirs[ring - 1]);
    }
    let mut counts = [[0.0; LANES]; TERRITORY_COUNTS];
    let mut next = 0;
    let mut count = |squares: &Planes<L>| {
        counts[next] = vectorised(
            #[inline(always)]
            || squares.counts(),
        );
        next += 1;
    };
    for ring in [ONE_STEP, TWO_STEPS, ONE_MOVE, NEAR, FAR] {
        count(&own[ring]);
        for opponents in [TWO_STEPS, ONE_MOVE, NEAR, FAR] {
            count(&(own[ring] - theirs[opponents]));
        }
    }
    for steps in 1..LANES {
        let (corners, one_move) = (own[CORNERS], own[ONE_MOVE]);
        count(&(corners & own[TWO_STEPS].later(steps)));
        count(&(one_move & one_move.later(steps)));
        count(&(one_move & corners.later(steps)));
    }
    count(&own[USABLE]);
    count(&sooner);
    count(&no_later);
    count(&(sooner & own[ONE_MOVE]));
    count(&(own[NEAR] - own[NEAR].later(2)));
    count(&L::blocks(own[ONE_MOVE]));
    count(&L::blocks(own[NEAR]));
    count(&L::blocks(safe));
    count(&L::blocks(sooner));
    // What lies beyond the corners that nobody can take away.
    let secure = own[CORNERS] - theirs[ONE_MOVE];
    count(&secure.spread(own[USABLE]).spread(own[USABLE]).spread_diagonally(own[USABLE]));
    debug_assert_eq!(next, TERRITORY_COUNTS);
    counts
}
