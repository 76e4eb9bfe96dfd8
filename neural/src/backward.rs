//! Backpropagation, for training. `at_x` is the slope of the loss with respect to `x`.

use std::array;

use crate::{
    Activations, COLOURS, Grid, Input, OUTPUTS, ROLES, SPAN, Weights,
    forward::{POOL_SCALE, around},
    matrix::{
        Row, add, add_product, add_scaled, combine, gate, multiply_back, multiply_rows,
        multiply_rows_back,
    },
    simd::vectorised,
    weights::{BLOCKS, MOVE, SUMMARY, WIDTH},
};

/// The slope of a loss at everything that the network says.
#[derive(Default)]
pub struct Slopes {
    pub outputs: [[f32; OUTPUTS]; COLOURS],
    pub logits: Vec<f32>,
    /// For each cell, at [`Weights::owners`].
    pub owners: Vec<[f32; COLOURS]>,
    /// Only the entries of the input's cells are read, and those are cleared first.
    map: Vec<Row<MOVE>>,
}

/// A run of the network, and the slopes of its weights that are being summed.
pub struct Tape<'a> {
    pub grid: &'a Grid,
    pub input: &'a Input,
    pub state: &'a Activations,
    pub slope: &'a mut Weights,
}

type Summaries = [Row<SUMMARY>; COLOURS];

impl Weights {
    /// For each cell of the last run, the logit of each colour's covering it in the end.
    pub fn owners(&self, input: &Input, state: &Activations) -> Vec<[f32; COLOURS]> {
        let mut sums = vec![Row::default(); input.cells.len()];
        vectorised(
            #[inline(always)]
            || multiply_rows(&mut sums, &state.layers[BLOCKS][1..=input.cells.len()], &self.owners),
        );
        sums.iter().map(|sum| array::from_fn(|colour| sum[colour])).collect()
    }

    pub fn add_slopes(&self, mut tape: Tape, slopes: &mut Slopes) {
        let mut at_cells = vec![Row::default(); tape.input.cells.len()];
        let mut at_summaries = vectorised(
            #[inline(always)]
            || self.evaluation_back(&mut tape, slopes, &mut at_cells),
        );
        vectorised(
            #[inline(always)]
            || self.moves_back(&mut tape, slopes, &mut at_cells),
        );
        vectorised(
            #[inline(always)]
            || self.blocks_back(&mut tape, &mut at_cells),
        );
        vectorised(
            #[inline(always)]
            || self.inputs_back(&mut tape, &mut at_cells, &mut at_summaries),
        );
    }

    #[inline(always)]
    fn evaluation_back(
        &self,
        Tape { input, state, slope, .. }: &mut Tape,
        slopes: &Slopes,
        at_cells: &mut [Row<WIDTH>],
    ) -> Summaries {
        let (colours, mut at_summaries) = (input.colours, Summaries::default());
        for colour in 0..colours {
            let mut at_hidden = Row::default();
            for (output, at_output) in slopes.outputs[colour].into_iter().enumerate() {
                slope.output_bias[output] += at_output;
                add_scaled(&mut slope.by_hidden[output], &state.hidden[colour], at_output);
                add_scaled(&mut at_hidden, &self.by_hidden[output], at_output);
            }
            gate(&mut at_hidden, &state.hidden[colour]);
            add(&mut slope.hidden_bias, &at_hidden);
            for later in 0..colours {
                let seen = (colour + later) % colours;
                let weights = (&self.by_summary[later], &mut slope.by_summary[later]);
                let summary = (&*state.summaries[seen], &mut *at_summaries[seen]);
                multiply_back(&at_hidden, summary, weights);
            }
        }
        let mut at_pools = [Row::default(); 2];
        for (colour, at_summary) in at_summaries[..colours].iter().enumerate() {
            for (pool, at_pool) in at_pools.iter_mut().enumerate() {
                let weights = (&self.by_pool[colour][pool], &mut slope.by_pool[colour][pool]);
                multiply_back(at_summary, (&state.pools[pool], at_pool), weights);
            }
        }
        let cells = &state.layers[BLOCKS][1..=at_cells.len()];
        let [at_total, mut at_peak] = at_pools;
        for (at_cell, cell) in at_cells.iter_mut().zip(cells) {
            let (mut is_peak, unspent) = (cell.0, at_peak);
            combine(&mut is_peak, &state.pools[1], |it, peak| if it == peak { 1.0 } else { 0.0 });
            add_scaled(at_cell, &at_total, POOL_SCALE);
            add_product(at_cell, &unspent, &is_peak);
            // Of equal peaks, only the first gets the slope.
            combine(&mut at_peak, &is_peak, |slope, is_peak| slope - slope * is_peak);
        }
        let padded =
            |slopes: &[f32; COLOURS]| Row(array::from_fn(|i| *slopes.get(i).unwrap_or(&0.)));
        let at_owners: Vec<_> = slopes.owners.iter().map(padded).collect();
        multiply_rows_back(&at_owners, (cells, at_cells), (&self.owners, &mut slope.owners));
        at_summaries
    }

    #[inline(always)]
    fn moves_back(
        &self,
        Tape { grid, input, state, slope }: &mut Tape,
        slopes: &mut Slopes,
        at_cells: &mut [Row<WIDTH>],
    ) {
        let at_map = &mut slopes.map;
        at_map.resize(at_map.len().max(grid.map_length), Row::default());
        let count = input.within_reach;
        for cell in &input.cells[..count] {
            at_map[usize::from(cell.entry)..][..ROLES].fill(Row::default());
        }
        for ((&placed, row), &at_logit) in input.moves.iter().zip(&state.moves).zip(&slopes.logits)
        {
            if at_logit == 0.0 {
                continue;
            }
            let mut at_move = [0.0; MOVE];
            add_scaled(&mut slope.by_move, row, at_logit);
            add_scaled(&mut at_move, &self.by_move, at_logit);
            gate(&mut at_move, row);
            let span = &mut at_map[usize::from(placed.origin)..][..SPAN];
            grid.footprint(placed, |entry| add(&mut span[entry], &at_move));
            for term in input.piece_terms[usize::from(placed.piece)] {
                add(&mut slope.by_piece[usize::from(term)], &at_move);
            }
        }
        let mut at_roles = vec![Row::<{ ROLES * MOVE }>::default(); count];
        for (at_roles, cell) in at_roles.iter_mut().zip(&input.cells) {
            let entries = &at_map[usize::from(cell.entry)..][..ROLES];
            at_roles.as_chunks_mut().0.iter_mut().zip(entries).for_each(|(to, from)| *to = from.0);
        }
        let cells = (&state.layers[BLOCKS][1..=count], &mut at_cells[..count]);
        multiply_rows_back(&at_roles, cells, (&self.roles, &mut slope.roles));
    }

    #[inline(always)]
    fn blocks_back(
        &self,
        Tape { grid, input, state, slope }: &mut Tape,
        at_cells: &mut [Row<WIDTH>],
    ) {
        let end = at_cells.len() + 1;
        let mut at_mixed = vec![Row::default(); end];
        for (index, (block, slope)) in self.blocks.iter().zip(&mut slope.blocks).enumerate().rev() {
            for (at_cell, after) in at_cells.iter_mut().zip(&state.layers[index + 1][1..]) {
                gate(at_cell, after);
                add(&mut slope.bias, at_cell);
            }
            at_mixed.fill(Row::default());
            let mixed = (&state.mixed[index][1..end], &mut at_mixed[1..]);
            multiply_rows_back(at_cells, mixed, (&block.by_mixed, &mut slope.by_mixed));
            // Touching is mutual, so a slope is gathered just as a value was.
            for (row, (at_cell, cell)) in (1..).zip(at_cells.iter_mut().zip(&input.cells)) {
                let [edges, corners] = around(grid, cell, &at_mixed);
                for (touch, at_sum) in [&at_mixed[row].0, &edges, &corners].into_iter().enumerate()
                {
                    add_product(&mut slope.by_touch[touch], at_sum, &state.layers[index][row]);
                    add_product(at_cell, at_sum, &block.by_touch[touch]);
                }
            }
        }
    }

    #[inline(always)]
    fn inputs_back(
        &self,
        Tape { input, state, slope, .. }: &mut Tape,
        at_cells: &mut [Row<WIDTH>],
        at_summaries: &mut Summaries,
    ) {
        let mut at_context = Row::default();
        for ((at_cell, cell), row) in
            at_cells.iter_mut().zip(&input.cells).zip(&state.layers[0][1..])
        {
            gate(at_cell, row);
            add(&mut at_context, at_cell);
            for &value in &cell.traits[..=input.colours] {
                add(&mut slope.by_trait[usize::from(value)], at_cell);
            }
        }
        for (colour, at_summary) in at_summaries[..input.colours].iter_mut().enumerate() {
            let weights = (&self.context[colour], &mut slope.context[colour]);
            multiply_back(&at_context, (&state.sketches[colour], at_summary), weights);
            for (row, &count) in slope.by_count.iter_mut().zip(&input.counts[colour]) {
                add_scaled(row, at_summary, count);
            }
            for &flag in &input.flags[colour] {
                add(&mut slope.by_flag[usize::from(flag)], at_summary);
            }
        }
    }
}
