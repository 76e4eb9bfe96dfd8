//! The ways to lay a piece over one square: the fast path for square boards, with the sizes that
//! `fits` looks up fixed at compile time.
//!
//! There are 414 ways to lay a piece over a given square, and all lie within four steps of it. For
//! each row of that neighbourhood, a table says which ways survive each pattern of usable squares.
//! So the placements on one open corner are the AND of nine table entries and the hand's.

use std::{
    array,
    ops::{BitAnd, BitOr, Range},
    sync::LazyLock,
};

use super::{
    Bitboard, Hand, Piece, Placement, Square, Tiling,
    bitboard::{ROWS, set_bits},
    placement::{SHAPES, Way},
};

/// The first piece of each size, from 1 to 5.
const FIRST_OF_SIZE: [usize; 5] = [0, 1, 2, 4, 9];
const PIECES: usize = Tiling::Squares.ids().end as usize;
/// How far a piece reaches from one of its squares.
const REACH: usize = 4;
const WORDS: usize = 8;
/// A hand is looked up in parts of this many pieces.
const HAND_PART: usize = 7;

/// A set of the 414 ways, on one cache line. They are in the order of their pieces, and all of
/// a piece's are in one word.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Ways([u64; WORDS]);

impl Ways {
    /// All the ways of these pieces.
    #[inline(always)]
    pub fn of(hand: Hand) -> Self {
        let mut ways = Self::default();
        for (part, table) in TABLES.by_hand_part.iter().enumerate() {
            ways = ways | table[(hand.bits() as usize >> (part * HAND_PART)) % (1 << HAND_PART)];
        }
        ways
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The size of the largest piece among them, or 0.
    #[inline(always)]
    pub fn largest_size(&self) -> u8 {
        let [first, second, rest @ ..] = self.0;
        let small = u128::from(first) | u128::from(second) << 64;
        let reaches = |piece: usize| u8::from(small >> FIELDS[piece].start != 0);
        if rest.iter().any(|&word| word != 0) { 5 } else { FIRST_OF_SIZE.map(reaches).iter().sum() }
    }

    /// The pieces that have a way among them.
    #[inline(always)]
    pub fn pieces(&self) -> Hand {
        let mut hand = 0;
        for (piece, field) in FIELDS.iter().enumerate() {
            let ways = self.0[field.start / 64] >> (field.start % 64) << (64 - field.len());
            hand |= u64::from(ways != 0) << piece;
        }
        Hand::from_bits(hand)
    }

    /// A set that depends only on which pieces are among them, so that `&` finds common pieces.
    #[inline(always)]
    pub fn one_for_each_piece(self) -> Self {
        // Adding ones to a field's lower bits carries into its last bit unless all are zero.
        Self(array::from_fn(|word| {
            let (ways, last) = (self.0[word], LAST_BITS[word]);
            ((ways & !last).wrapping_add(!last) | ways) & last
        }))
    }

    /// Calls `visit` with each of them, laid over this square.
    #[inline(always)]
    pub(super) fn for_each_placement(&self, square: Square, mut visit: impl FnMut(Placement)) {
        let number = Placement::offset(square.x(), square.y());
        for (&word, deltas) in self.0.iter().zip(&TABLES.deltas) {
            set_bits(word).for_each(|bit| visit(Placement(number.wrapping_add(deltas[bit]))));
        }
    }
}

impl BitAnd for Ways {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Ways {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

/// The squares that a piece may cover. An unusable margin all round saves testing for the edges.
pub struct UsableSquares([u64; ROWS + 2 * REACH]);

impl UsableSquares {
    #[inline(always)]
    pub fn new(usable: Bitboard) -> Self {
        let mut padded = [0; ROWS + 2 * REACH];
        for (padded, row) in padded[REACH..].iter_mut().zip(usable.0) {
            *padded = row << REACH;
        }
        Self(padded)
    }

    /// Those of `ways` that fit when laid over this square.
    #[inline(always)]
    pub fn fitting(&self, mut ways: Ways, square: Square) -> Ways {
        let (x, y, tables) = (usize::from(square.x()), usize::from(square.y()), &*TABLES);
        for (row, half) in HALF_WIDTHS.iter().enumerate() {
            let pattern = (self.0[y + row] as usize >> (x + REACH - half)) % (2 << (2 * half));
            ways = ways & tables.by_row[row][pattern];
        }
        ways
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, square: Square) {
        self.0[usize::from(square.y()) + REACH] &= !(1 << (usize::from(square.x()) + REACH));
    }
}

/// The bits of each piece's ways: as many as its squares times its distinct orientations.
#[rustfmt::skip]
const FIELDS: [Range<usize>; PIECES] = [
    0..1, 1..5, 5..11, 11..23, 23..31, 31..63,
    64..80, 80..84, 84..100, 100..110,
    128..168,
    192..232,
    256..296, 296..316,
    320..360, 360..380,
    384..404, 404..424, 424..444,
    448..488, 488..493,
];

const LAST_BITS: [u64; WORDS] = {
    let (mut words, mut piece) = ([0; WORDS], 0);
    while piece < PIECES {
        let last = FIELDS[piece].end - 1;
        words[last / 64] |= 1 << (last % 64);
        piece += 1;
    }
    words
};

/// How far the neighbourhood extends sideways in each of its rows.
const HALF_WIDTHS: [usize; 2 * REACH + 1] = [0, 1, 2, 3, 4, 3, 2, 1, 0];

struct Tables {
    by_row: [Vec<Ways>; 2 * REACH + 1],
    by_hand_part: [Vec<Ways>; PIECES / HAND_PART],
    /// What to add to a corner's square number to get each way's placement.
    deltas: [[u32; 64]; WORDS],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let ways_of = |piece: Piece| {
        let shapes = SHAPES.iter().enumerate().filter(move |(_, shape)| shape.piece == piece);
        shapes.flat_map(|(index, shape)| shape.cells.iter().map(move |&cell| (index, cell)))
    };
    let numbered =
        Tiling::Squares.pieces().zip(FIELDS).flat_map(|(piece, bits)| bits.zip(ways_of(piece)));
    let (bits, ways): (Vec<usize>, Vec<Way>) = numbered.unzip();
    let mut deltas = [[0; 64]; WORDS];
    for (bit, &(shape, (x, y))) in bits.iter().zip(&ways) {
        deltas[bit / 64][bit % 64] = Placement::delta(shape, (x, y));
    }
    let by_row = array::from_fn(|row| {
        let half = HALF_WIDTHS[row];
        let needs = ways.iter().map(|&(shape, (x, y))| {
            let cells = SHAPES[shape].cells.iter();
            let in_row = cells.filter(|cell| usize::from(cell.1) + REACH == row + usize::from(y));
            in_row.map(|cell| 1 << (usize::from(cell.0) + half - usize::from(x))).sum()
        });
        table(2 * half + 1, bits.iter().zip(needs.map(Some)))
    });
    let by_hand_part = array::from_fn(|part| {
        let pieces = ways.iter().map(|&(shape, _)| SHAPES[shape].piece.index());
        let needs = pieces.map(|i| (i / HAND_PART == part).then_some(1 << (i % HAND_PART)));
        table(HAND_PART, bits.iter().zip(needs))
    });
    Tables { by_row, by_hand_part, deltas }
});

/// For each pattern of `bits` bits, the ways whose needed bits it all has.
fn table<'a>(bits: usize, needs: impl Iterator<Item = (&'a usize, Option<usize>)>) -> Vec<Ways> {
    let mut table = vec![Ways::default(); 1 << bits];
    for (way, need) in needs {
        let Some(need) = need else { continue };
        for pattern in (0..1 << bits).filter(|pattern| pattern & need == need) {
            table[pattern].0[way / 64] |= 1 << (way % 64);
        }
    }
    table
}
