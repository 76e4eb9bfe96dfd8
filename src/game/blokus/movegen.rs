//! The move generator.
//!
//! There are 414 ways to lay a piece over a given square, and all lie within four steps of it. For
//! each row of that neighbourhood, a table says which ways survive each pattern of usable squares.
//! So the placements on one open corner are the AND of nine table entries and the hand's.

use std::{array, ops::ControlFlow, sync::LazyLock};

use yosumi_protocol::Seat;

use super::{
    Hand, Piece, Placement, Position,
    bitboard::{ROWS, set_bits},
    placement::SHAPES,
    square::SIDE,
};

/// How far a piece reaches from one of its squares.
const REACH: usize = 4;
const WORDS: usize = 7;
/// A hand is looked up in parts of this many pieces.
const HAND_PART: usize = 7;

/// A set of the 414 ways, on one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Ways([u64; WORDS]);

impl Ways {
    fn combine(&self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

/// How far the neighbourhood extends sideways in each of its rows.
const HALF_WIDTHS: [usize; 2 * REACH + 1] = [0, 1, 2, 3, 4, 3, 2, 1, 0];

struct Tables {
    by_row: [Vec<Ways>; 2 * REACH + 1],
    by_hand_part: [Vec<Ways>; Piece::COUNT / HAND_PART],
    /// What to add to a corner's square number to get each way's placement.
    deltas: [[u16; 64]; WORDS],
}

/// A shape, and which of its cells lies on the corner.
type Way = (usize, (u8, u8));

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let shapes = SHAPES.iter().enumerate();
    let ways: Vec<Way> = shapes
        .flat_map(|(index, shape)| shape.cells.iter().map(move |&cell| (index, cell)))
        .collect();
    let mut deltas = [[0; 64]; WORDS];
    for (delta, &(shape, (x, y))) in deltas.as_flattened_mut().iter_mut().zip(&ways) {
        *delta = ((shape as u16) << Placement::SHAPE_SHIFT).wrapping_sub((y * SIDE + x).into());
    }
    let by_row = array::from_fn(|row| {
        let half = HALF_WIDTHS[row];
        let needs = ways.iter().map(|&(shape, (x, y))| {
            let cells = SHAPES[shape].cells.iter();
            let in_row = cells.filter(|cell| usize::from(cell.1) + REACH == row + usize::from(y));
            in_row.map(|cell| 1 << (usize::from(cell.0) + half - usize::from(x))).sum()
        });
        table(2 * half + 1, needs.map(Some))
    });
    let by_hand_part = array::from_fn(|part| {
        let pieces = ways.iter().map(|&(shape, _)| SHAPES[shape].piece.index());
        table(HAND_PART, pieces.map(|i| (i / HAND_PART == part).then_some(1 << (i % HAND_PART))))
    });
    Tables { by_row, by_hand_part, deltas }
});

/// For each pattern of `bits` bits, the ways whose needed bits it all has.
fn table(bits: usize, needs: impl Iterator<Item = Option<usize>>) -> Vec<Ways> {
    let mut table = vec![Ways::default(); 1 << bits];
    for (way, need) in needs.enumerate() {
        let Some(need) = need else { continue };
        for pattern in (0..1 << bits).filter(|pattern| pattern & need == need) {
            table[pattern].0[way / 64] |= 1 << (way % 64);
        }
    }
    table
}

impl Position {
    /// Calls `visit` with the square number and the legal ways of each open corner.
    #[inline]
    fn for_each_corner(
        &self,
        seat: Seat,
        pieces: Hand,
        mut visit: impl FnMut(u16, &Ways) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let tables = &*TABLES;
        let hand = (self.hand(seat).0 & pieces.0) as usize;
        let mut in_hand = Ways::default();
        for (part, table) in tables.by_hand_part.iter().enumerate() {
            let pattern = (hand >> (part * HAND_PART)) % (1 << HAND_PART);
            in_hand = in_hand.combine(&table[pattern], |a, b| a | b);
        }
        let usable = self.usable_squares(seat);
        let corners = self.contact_squares(seat) & usable;
        // An unusable margin all round saves testing for the edges.
        let mut padded = [0; ROWS + 2 * REACH];
        for (padded, row) in padded[REACH..].iter_mut().zip(usable.0) {
            *padded = (row as usize) << REACH;
        }
        for y in 0..ROWS {
            for x in set_bits(corners.0[y].into()) {
                let mut ways = in_hand;
                for (row, half) in HALF_WIDTHS.into_iter().enumerate() {
                    let pattern = (padded[y + row] >> (x + REACH - half)) % (2 << (2 * half));
                    ways = ways.combine(&tables.by_row[row][pattern], |a, b| a & b);
                }
                visit((y * ROWS + x) as u16, &ways)?;
                // Every placement over this corner is now listed, so later corners avoid it.
                padded[y + REACH] &= !(1 << (x + REACH));
            }
        }
        ControlFlow::Continue(())
    }

    /// Calls `visit` once with each legal placement of the seat, as if it were its turn.
    #[inline]
    pub fn for_each_placement(&self, seat: Seat, mut visit: impl FnMut(Placement)) {
        let deltas = &TABLES.deltas;
        let _ = self.for_each_corner(seat, Hand::FULL, |corner, ways| {
            for (&word, deltas) in ways.0.iter().zip(deltas) {
                set_bits(word).for_each(|bit| visit(Placement(corner.wrapping_add(deltas[bit]))));
            }
            ControlFlow::Continue(())
        });
    }

    /// The seat's legal placements, sorted by piece, orientation, row and column.
    pub fn placements(&self, seat: Seat) -> Vec<Placement> {
        let mut placements = Vec::new();
        self.for_each_placement(seat, |placement| placements.push(placement));
        placements.sort_unstable();
        placements
    }

    /// The number of the seat's legal placements, without listing them.
    pub fn count_placements(&self, seat: Seat) -> u32 {
        let mut count = 0;
        let _ = self.for_each_corner(seat, Hand::FULL, |_, ways| {
            count += ways.0.iter().map(|word| word.count_ones()).sum::<u32>();
            ControlFlow::Continue(())
        });
        count
    }

    pub fn can_place(&self, seat: Seat) -> bool {
        self.can_place_one_of(seat, Hand::FULL)
    }

    /// The pieces in the seat's hand that have somewhere to go now.
    pub fn placeable_pieces(&self, seat: Seat) -> Hand {
        let fits = |&piece: &Piece| self.can_place_one_of(seat, Hand::only(piece));
        self.hand(seat).pieces().filter(fits).fold(Hand::default(), Hand::with)
    }

    fn can_place_one_of(&self, seat: Seat, pieces: Hand) -> bool {
        let search = self.for_each_corner(seat, pieces, |_, ways| match ways.0 == [0; WORDS] {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        });
        search.is_break()
    }
}
