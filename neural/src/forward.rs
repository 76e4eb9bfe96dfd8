//! Running the network.

use crate::{
    COLOURS, Cell, Grid, Input, OUTPUTS, PIECES, ROLES, SPAN, TRAIT_VALUES, Weights,
    matrix::{Row, add, add_product, combine, dot, multiply, multiply_rows, rectify},
    simd::vectorised,
    weights::{BLOCKS, HIDDEN, MOVE, SUMMARY, WIDTH},
};

/// Brings a total over the cells to about the size of the other inputs.
pub(crate) const POOL_SCALE: f32 = 1.0 / 32.0;

/// Each layer's values. Keeping it from one run to the next saves allocating them.
#[derive(Default)]
pub struct Activations {
    /// Of each colour's counts and flags alone.
    pub(crate) sketches: [Row<SUMMARY>; COLOURS],
    /// The cells' vectors before each block, and after the last. Row 0 is the missing neighbour.
    pub(crate) layers: [Vec<Row<WIDTH>>; BLOCKS + 1],
    pub(crate) mixed: [Vec<Row<WIDTH>>; BLOCKS],
    /// The total and the peak of the last layer.
    pub(crate) pools: [Row<WIDTH>; 2],
    pub(crate) summaries: [Row<SUMMARY>; COLOURS],
    pub(crate) hidden: [Row<HIDDEN>; COLOURS],
    roles: Vec<Row<{ ROLES * MOVE }>>,
    /// All zero between runs.
    map: Vec<Row<MOVE>>,
    pub(crate) moves: Vec<Row<MOVE>>,
    pub outputs: [[f32; OUTPUTS]; COLOURS],
    /// For each move.
    pub logits: Vec<f32>,
}

/// The sums of the rows that share an edge with a cell, and of those that share a point.
#[inline(always)]
pub(crate) fn around(grid: &Grid, cell: &Cell, rows: &[Row<WIDTH>]) -> [[f32; WIDTH]; 2] {
    // Lengths that the compiler can see are twice as fast.
    match grid.edges {
        4 => [total(&cell.neighbours[..4], rows), total(&cell.neighbours[4..8], rows)],
        _ => [total(&cell.neighbours[..3], rows), total(&cell.neighbours[3..], rows)],
    }
}

#[inline(always)]
fn total(cells: &[u16], rows: &[Row<WIDTH>]) -> [f32; WIDTH] {
    let mut sum = rows[usize::from(cells[0])].0;
    for &cell in &cells[1..] {
        add(&mut sum, &rows[usize::from(cell)]);
    }
    sum
}

impl Weights {
    pub fn run(&self, grid: &Grid, input: &Input, state: &mut Activations) {
        vectorised(
            #[inline(always)]
            || self.sketch(input, state),
        );
        vectorised(
            #[inline(always)]
            || self.look(grid, input, state),
        );
        vectorised(
            #[inline(always)]
            || self.evaluate(input, state),
        );
        vectorised(
            #[inline(always)]
            || self.rate_moves(grid, input, state),
        );
    }

    #[inline(always)]
    fn sketch(&self, input: &Input, state: &mut Activations) {
        for colour in 0..input.colours {
            let mut sum = Row::default();
            multiply(&mut sum, &input.counts[colour], &self.by_count);
            for &flag in &input.flags[colour] {
                add(&mut sum, &self.by_flag[usize::from(flag)]);
            }
            state.summaries[colour] = sum;
            rectify(&mut sum);
            state.sketches[colour] = sum;
        }
    }

    #[inline(always)]
    fn look(&self, grid: &Grid, input: &Input, state: &mut Activations) {
        let mut context = Row::default();
        for colour in 0..input.colours {
            multiply(&mut context, &state.sketches[colour], &self.context[colour]);
        }
        // Rows beyond the cells are stale, and nothing reads them.
        let end = input.cells.len() + 1;
        for rows in state.layers.iter_mut().chain(&mut state.mixed) {
            rows.resize(rows.len().max(end), Row::default());
        }
        for (row, cell) in state.layers[0][1..].iter_mut().zip(&input.cells) {
            let mut sum = context;
            for &value in &cell.traits[..=input.colours] {
                add(&mut sum, &self.by_trait[usize::from(value) % TRAIT_VALUES]);
            }
            rectify(&mut sum);
            *row = sum;
        }
        for (index, block) in self.blocks.iter().enumerate() {
            let [before, after, ..] = &mut state.layers[index..] else { unreachable!() };
            let (after, mixed) = (&mut after[1..end], &mut state.mixed[index][1..end]);
            for (index, cell) in input.cells.iter().enumerate() {
                let (mut own, [edges, corners]) = (before[index + 1], around(grid, cell, before));
                let mut sum = Row::default();
                add_product(&mut sum, &block.by_touch[1], &edges);
                add_product(&mut sum, &block.by_touch[2], &corners);
                add_product(&mut sum, &block.by_touch[0], &own);
                add(&mut own, &block.bias);
                (mixed[index], after[index]) = (sum, own);
            }
            multiply_rows(after, mixed, &block.by_mixed);
            for row in after {
                rectify(row);
            }
        }
    }

    #[inline(always)]
    fn evaluate(&self, input: &Input, state: &mut Activations) {
        let [mut total, mut peak] = [Row::default(); 2];
        for row in &state.layers[BLOCKS][1..=input.cells.len()] {
            add(&mut total, row);
            combine(&mut peak, row, |peak, value| if value > peak { value } else { peak });
        }
        state.pools = [Row(total.map(|sum| sum * POOL_SCALE)), peak];
        let colours = input.colours;
        for (summary, by_pool) in state.summaries[..colours].iter_mut().zip(&self.by_pool) {
            multiply(summary, &state.pools[0], &by_pool[0]);
            multiply(summary, &state.pools[1], &by_pool[1]);
            rectify(summary);
        }
        state.hidden = [Row(self.hidden_bias); COLOURS];
        let mut seen = state.summaries;
        for weights in &self.by_summary[..colours] {
            multiply_rows(&mut state.hidden[..colours], &seen[..colours], weights);
            seen[..colours].rotate_left(1);
        }
        for (outputs, hidden) in state.outputs.iter_mut().zip(&mut state.hidden[..colours]) {
            rectify(hidden);
            for (index, output) in outputs.iter_mut().enumerate() {
                *output = self.output_bias[index] + dot(&self.by_hidden[index], hidden);
            }
        }
    }

    /// A cell has a vector for each role, and a move's is their sum over its footprint. So the
    /// dear part runs once a cell, not once a move.
    #[inline(always)]
    fn rate_moves(&self, grid: &Grid, input: &Input, state: &mut Activations) {
        let Activations { layers, roles, map, moves, logits, .. } = state;
        let cells = &input.cells[..input.within_reach];
        roles.clear();
        roles.resize(cells.len(), Row::default());
        multiply_rows(roles, &layers[BLOCKS][1..=cells.len()], &self.roles);
        map.resize(map.len().max(grid.map_length), Row::default());
        for (cell, roles) in cells.iter().zip(roles) {
            let entries = &mut map[usize::from(cell.entry)..][..ROLES];
            entries.iter_mut().zip(roles.as_chunks().0).for_each(|(entry, role)| entry.0 = *role);
        }

        let mut pieces = [Row::default(); PIECES];
        for (sum, terms) in pieces.iter_mut().zip(input.piece_terms) {
            terms.iter().for_each(|&term| add(sum, &self.by_piece[usize::from(term)]));
        }
        moves.resize(input.moves.len(), Row::default());
        for (row, &placed) in moves.iter_mut().zip(&input.moves) {
            let mut sum = pieces[usize::from(placed.piece)];
            let span = &map[usize::from(placed.origin)..][..SPAN];
            grid.footprint(placed, |entry| add(&mut sum, &span[entry]));
            rectify(&mut sum);
            *row = sum;
        }
        logits.resize(moves.len(), 0.0);
        for (logit, row) in logits.iter_mut().zip(moves) {
            *logit = dot(row, &self.by_move);
        }

        for cell in cells {
            map[usize::from(cell.entry)..][..ROLES].fill(Row::default());
        }
    }
}
