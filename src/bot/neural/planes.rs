//! Four sets of squares at once, a lane to a colour.

use std::ops::{BitAnd, BitOr, Sub};

use crate::game::blokus::{Bitboard, Square, set_bits};

pub const LANES: usize = 4;
const WORDS: usize = 7;
/// A word holds three rows. The spare bit after each keeps sideways steps from wrapping.
const STRIDE: usize = SIDE + 1;
const SIDE: usize = 20;

/// Word by word, so that one vector holds the same rows of all four lanes.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Planes([[u64; LANES]; WORDS]);

impl Planes {
    #[inline(always)]
    fn from_fn(value: impl Fn(usize, usize) -> u64) -> Self {
        let mut planes = Self::default();
        for word in 0..WORDS {
            planes.0[word] = [value(word, 0), value(word, 1), value(word, 2), value(word, 3)];
        }
        planes
    }

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, squares: &Bitboard) {
        let row = |y| squares.rows().get(y).copied().unwrap_or(0);
        for (word, y) in (0..WORDS).map(|word| (word, word * 3)) {
            self.0[word][lane] = row(y) | row(y + 1) << STRIDE | row(y + 2) << (2 * STRIDE);
        }
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Bitboard {
        let mut rows = [0; 20];
        for (y, row) in rows.iter_mut().enumerate() {
            *row = (self.0[y / 3][lane] >> (y % 3 * STRIDE)) % (1 << SIDE);
        }
        Bitboard::from_rows(rows)
    }

    #[inline(always)]
    fn locate(square: Square) -> (usize, usize) {
        let (x, y) = (usize::from(square.x()), usize::from(square.y()));
        (y / 3, y % 3 * STRIDE + x)
    }

    #[inline(always)]
    pub fn insert(&mut self, lane: usize, square: Square) {
        let (word, bit) = Self::locate(square);
        self.0[word][lane] |= 1 << bit;
    }

    #[inline(always)]
    pub fn contains(&self, lane: usize, square: Square) -> bool {
        let (word, bit) = Self::locate(square);
        self.0[word][lane] >> bit & 1 == 1
    }

    /// For each lane, how many of the sets hold the square.
    #[inline(always)]
    pub fn depth(sets: &[Self], square: Square) -> [u64; LANES] {
        let (word, bit) = Self::locate(square);
        let mut depth = [0; LANES];
        for set in sets {
            for (depth, bits) in depth.iter_mut().zip(set.0[word]) {
                *depth += bits >> bit & 1;
            }
        }
        depth
    }

    #[inline(always)]
    pub fn for_each(&self, lane: usize, mut visit: impl FnMut(Square)) {
        for word in 0..WORDS {
            for bit in set_bits(self.0[word][lane]) {
                let (x, y) = (bit % STRIDE, word * 3 + bit / STRIDE);
                if let Some(square) = Square::new(x as i32, y as i32).filter(|_| x < SIDE) {
                    visit(square);
                }
            }
        }
    }

    #[inline(always)]
    pub fn counts(self) -> [f32; LANES] {
        let mut counts = [0; LANES];
        for word in self.0 {
            for (count, bits) in counts.iter_mut().zip(word) {
                *count += u64::from(bits.count_ones());
            }
        }
        counts.map(|count| count as i32 as f32)
    }

    /// Each lane gets the set of the colour that moves `steps` turns after it.
    #[inline(always)]
    pub fn later(self, steps: usize) -> Self {
        Self::from_fn(|word, lane| self.0[word][(lane + steps) % LANES])
    }

    /// Empties the lanes that are not kept.
    #[inline(always)]
    pub fn only(self, kept: [bool; LANES]) -> Self {
        Self::from_fn(|word, lane| self.0[word][lane] & u64::from(kept[lane]).wrapping_neg())
    }

    // Steps may land on the spare bits, so their results are for intersecting with a real set.

    #[inline(always)]
    fn left(self) -> Self {
        Self::from_fn(|word, lane| self.0[word][lane] >> 1)
    }

    #[inline(always)]
    fn sideways(self) -> Self {
        self.left() | Self::from_fn(|word, lane| self.0[word][lane] << 1)
    }

    #[inline(always)]
    fn up(self) -> Self {
        const ROW: u64 = (1 << STRIDE) - 1;
        Self::from_fn(|word, lane| {
            let below = if word + 1 < WORDS { self.0[word + 1][lane] } else { 0 };
            (self.0[word][lane] << 1 >> (STRIDE + 1)) | (below & ROW) << (2 * STRIDE)
        })
    }

    #[inline(always)]
    fn down(self) -> Self {
        Self::from_fn(|word, lane| {
            let above = if word > 0 { self.0[word - 1][lane] } else { 0 };
            self.0[word][lane] << STRIDE | above << 1 >> (2 * STRIDE + 1)
        })
    }

    /// These squares and those that share an edge with them, as far as they are in `room`.
    #[inline(always)]
    pub fn spread(self, room: Self) -> Self {
        (self | self.sideways() | self.up() | self.down()) & room
    }

    /// Like `spread`, but also through corners.
    #[inline(always)]
    pub fn spread_diagonally(self, room: Self) -> Self {
        let wide = self | self.sideways();
        (wide | wide.up() | wide.down()) & room
    }

    /// The top left squares of its two-by-two blocks.
    #[inline(always)]
    pub fn blocks(self) -> Self {
        let pairs = self & self.left();
        pairs & pairs.up()
    }
}

macro_rules! operator {
    ($($name:ident::$method:ident = |$a:ident, $b:ident| $value:expr;)*) => {$(
        impl $name for Planes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|word, lane| {
                    let ($a, $b) = (self.0[word][lane], other.0[word][lane]);
                    $value
                })
            }
        }
    )*};
}

operator! {
    BitAnd::bitand = |a, b| a & b;
    BitOr::bitor = |a, b| a | b;
    Sub::sub = |a, b| a & !b;
}
