//! The inputs of the evaluation: counts of territory, corners and pieces for each colour.

use yosumi_protocol::Seat;

use super::{
    layout::{Layout, PIECES, Room},
    planes::{LANES, Planes},
    survey::{CORNERS, FAR, GRADES, NEAR, ONE_MOVE, ONE_STEP, Survey, TWO_STEPS, USABLE},
};
use crate::game::blokus::Hand;

const TERRITORY_COUNTS: usize = 44;
const CORNER_COUNTS: usize = 2 * (GRADES - 1) + 2;
const HAND_COUNTS: usize = 8;
pub const COUNTS: usize = TERRITORY_COUNTS + CORNER_COUNTS + HAND_COUNTS;

/// A piece in hand fits nowhere, on one corner or on more, and perhaps out of the opponents' reach.
const PIECE_STATES: usize = 5;
/// A flag for each piece's state, then for each place in the turn order, alone and in a team.
pub const FLAGS: usize = PIECES * PIECE_STATES + 2 * LANES;

pub struct Features {
    pub seats: usize,
    /// Scaled to about 0 to 2.
    pub counts: [[f32; LANES]; COUNTS],
    flags: [[u8; Hand::CAPACITY + 1]; LANES],
    flag_counts: [usize; LANES],
}

impl Features {
    #[inline(always)]
    pub fn new<L: Layout>(survey: &Survey<L>) -> Self {
        let (position, seats) = (survey.position, survey.lanes);
        let mut features = Self {
            seats,
            counts: [[0.0; LANES]; COUNTS],
            flags: Default::default(),
            flag_counts: Default::default(),
        };
        let threatened = survey.of_opponents(ONE_MOVE);
        let safe = survey.reach[ONE_MOVE] - threatened;
        features.counts[..TERRITORY_COUNTS].copy_from_slice(&territory(survey, safe));
        for lane in 0..seats {
            let hand = position.hand(Seat(lane as u8));
            let (corners, safely) = corners(survey, lane, hand, &safe);
            let (once, twice) = (survey.placeable[lane], survey.placeable_twice[lane]);
            let (of_corners, of_hands) =
                features.counts[TERRITORY_COUNTS..].split_at_mut(CORNER_COUNTS);
            of_corners.iter_mut().zip(corners).for_each(|(count, value)| count[lane] = value);
            for (index, kinds) in [hand, once, twice, safely].into_iter().enumerate() {
                of_hands[index][lane] = f32::from(hand.among(kinds).squares()) / 2.0;
                of_hands[HAND_COUNTS / 2 + index][lane] =
                    f32::from(hand.among(kinds).count()) * 2.0;
            }
            // A colour that cannot place is only an obstacle, whatever it holds.
            for piece in if once.is_empty() { once } else { hand }.pieces() {
                let has = |hand: Hand| usize::from(hand.contains(piece));
                let state = has(once) + has(twice) + 2 * has(safely);
                let flag = piece.index() * PIECE_STATES + state;
                features.raise(lane, flag);
                if hand.copies(piece) > 1 {
                    features.raise(lane, flag);
                }
            }
            let wait = (lane + seats - position.turn().map_or(0, |turn| turn.index())) % seats;
            let team = usize::from(survey.is_paired);
            features.raise(lane, PIECES * PIECE_STATES + team * LANES + wait);
        }
        // The first few of anything matter most.
        for count in features.counts.as_flattened_mut() {
            *count = count.sqrt() / 6.0;
        }
        features
    }

    #[inline(always)]
    fn raise(&mut self, lane: usize, flag: usize) {
        self.flags[lane][self.flag_counts[lane]] = flag as u8;
        self.flag_counts[lane] += 1;
    }

    /// The flags that are set for a lane.
    #[inline(always)]
    pub fn flags(&self, lane: usize) -> impl Iterator<Item = usize> {
        self.flags[lane][..self.flag_counts[lane]].iter().map(|&flag| flag.into())
    }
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
        counts[next] = super::simd::vectorised(
            #[inline(always)]
            || squares.counts(),
        );
        next += 1;
    };
    for &ring in &own[ONE_STEP..=FAR] {
        count(&ring);
        for &opponents in &theirs[TWO_STEPS..=FAR] {
            count(&(ring - opponents));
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

/// Counts a lane's corners by grade and by safety, and finds the pieces that fit in `safe`.
#[inline(always)]
fn corners<L: Layout>(
    survey: &Survey<L>,
    lane: usize,
    hand: Hand,
    safe: &Planes<L>,
) -> ([f32; CORNER_COUNTS], Hand) {
    let mut counts = [0.0; CORNER_COUNTS];
    let room = L::Room::new(safe.lane(lane), hand);
    let mut safely = <L::Room as Room>::Pieces::default();
    survey.reach[CORNERS].for_each(
        lane,
        #[inline(always)]
        |corner| {
            let (opening, is_safe) = (survey.openings(corner)[lane], safe.contains(lane, corner));
            let kind = usize::from(is_safe) * GRADES;
            counts[kind] += f32::from(opening.ways) / 8.0;
            counts[kind + opening.grade()] += 9.0;
            if is_safe {
                safely = safely | room.pieces_over(corner);
            }
        },
    );
    (counts, L::Room::kinds(safely))
}
