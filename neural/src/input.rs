//! What the network is told of a position. Colours are in turn order, from the one on turn.

pub const COLOURS: usize = 4;
pub const COUNTS: usize = 68;
/// How many different flags, traits of a cell and terms of a piece there can be.
pub const FLAGS: usize = 256;
pub const TRAIT_VALUES: usize = 1024;
pub const PIECE_TERMS: usize = 512;
pub const PIECES: usize = 22;

/// A move covers a cell, lies beside it, or makes it a corner.
pub const ROLES: usize = 3;
/// A cell has an entry in the map for each role, and a zero for the unused end of a footprint.
pub const ENTRIES: usize = ROLES + 1;
/// A footprint lies within this many entries of its origin. As a power of two, it replaces a check
/// of bounds for every entry with a mask.
pub const SPAN: usize = 2048;
/// A footprint is summed this many entries at a time. The longest have 21 squares or 28 triangles.
pub const STRIDE: usize = 7;

#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// One for where it lies, and one for each colour.
    pub traits: [u16; 1 + COLOURS],
    /// Those that share an edge, then those that share a point. Cells count from 1, and 0 is none.
    pub neighbours: [u16; 12],
    /// Its first entry in the map.
    pub entry: u16,
}

#[derive(Clone, Copy)]
pub struct Move {
    /// The entry of the map from which its footprint is counted.
    pub origin: u16,
    pub shape: u8,
    pub piece: u8,
}

/// What is the same for all boards of one tiling.
#[derive(Default)]
pub struct Grid {
    /// How many cells share an edge with a cell: four for squares, and three for triangles.
    pub edges: usize,
    /// The origin of any move is at least [`SPAN`] before the end of the map.
    pub map_length: usize,
    /// In strides.
    pub footprint_length: usize,
    /// Shape after shape, the entries that a move sums.
    pub footprints: Vec<[u16; STRIDE]>,
}

impl Grid {
    /// Calls `visit` with each entry of a move's footprint, counted from its origin.
    #[inline(always)]
    pub(crate) fn footprint(&self, placed: Move, mut visit: impl FnMut(usize)) {
        let start = usize::from(placed.shape) * self.footprint_length;
        for stride in &self.footprints[start..][..self.footprint_length] {
            for &entry in stride {
                visit(usize::from(entry) % SPAN);
            }
        }
    }
}

pub struct Input {
    /// Two or four.
    pub colours: usize,
    /// Scaled to about 0 to 2.
    pub counts: [[f32; COUNTS]; COLOURS],
    pub flags: [Vec<u16>; COLOURS],
    /// The cells that still matter. The first `within_reach` are those that a move might use.
    pub cells: Vec<Cell>,
    pub within_reach: usize,
    pub moves: Vec<Move>,
    pub piece_terms: [[u16; 3]; PIECES],
}

impl Default for Input {
    fn default() -> Self {
        Self {
            colours: COLOURS,
            counts: [[0.0; _]; _],
            flags: Default::default(),
            cells: Vec::new(),
            within_reach: 0,
            moves: Vec::new(),
            piece_terms: Default::default(),
        }
    }
}
