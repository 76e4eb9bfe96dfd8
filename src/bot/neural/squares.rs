//! The layout of square boards: three rows to a word.

use std::sync::LazyLock;

use super::{
    layout::Layout,
    planes::{LANES, Planes},
    shapes::Shapes,
};
use crate::game::blokus::{Geometry, Square, Tiling};

const STRIDE: usize = Squares::STRIDE;

#[derive(Clone, Copy, Default)]
pub struct Squares([[u64; LANES]; 7]);

impl Layout for Squares {
    const WORDS: usize = 7;
    const ROWS_PER_WORD: usize = 3;
    const LARGEST_PIECE: usize = 5;

    #[inline(always)]
    fn shapes() -> &'static Shapes {
        static SHAPES: LazyLock<Shapes> = LazyLock::new(|| Shapes::new::<Squares>(Tiling::Squares));
        &SHAPES
    }

    #[inline(always)]
    fn words(&self) -> &[[u64; LANES]] {
        &self.0
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [[u64; LANES]] {
        &mut self.0
    }

    #[inline(always)]
    fn with_edge_neighbours(cells: Planes<Self>) -> Planes<Self> {
        cells | cells.sideways() | cells.up() | cells.down()
    }

    #[inline(always)]
    fn with_all_neighbours(cells: Planes<Self>) -> Planes<Self> {
        let wide = cells | cells.sideways();
        wide | wide.up() | wide.down()
    }

    /// The top left squares of the two-by-two blocks.
    #[inline(always)]
    fn blocks(cells: Planes<Self>) -> Planes<Self> {
        let pairs = cells & cells.left();
        pairs & pairs.up()
    }

    #[inline(always)]
    fn location(geometry: &Geometry, square: Square) -> usize {
        let from_edge = |line: u8| usize::from(line.min(geometry.rows().end - 1 - line));
        let (across, down) = (from_edge(square.x()), from_edge(square.y()));
        across.min(down) * 10 + across.max(down)
    }
}

impl Planes<Squares> {
    #[inline(always)]
    fn left(self) -> Self {
        Self::from_fn(|word, lane| self.word(word, lane) >> 1)
    }

    #[inline(always)]
    fn sideways(self) -> Self {
        self.left() | Self::from_fn(|word, lane| self.word(word, lane) << 1)
    }

    #[inline(always)]
    fn up(self) -> Self {
        const ROW: u64 = (1 << STRIDE) - 1;
        Self::from_fn(|word, lane| {
            let below = self.word_after(word, lane);
            (self.word(word, lane) << 1 >> (STRIDE + 1)) | (below & ROW) << (2 * STRIDE)
        })
    }

    #[inline(always)]
    fn down(self) -> Self {
        Self::from_fn(|word, lane| {
            self.word(word, lane) << STRIDE | self.word_before(word, lane) << 1 >> (2 * STRIDE + 1)
        })
    }
}
