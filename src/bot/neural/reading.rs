//! One run of the network on a position.

use yosumi_neural::{
    Activations, Grid, Input, Weights,
    simd::{logistic, vectorised},
};
use yosumi_protocol::Seat;

use super::{
    cells, colours,
    layout::Layout,
    planes::LANES,
    squares::Squares,
    survey::{Survey, Tables},
    triangles::Triangles,
};
use crate::{
    bot::Forecast,
    game::blokus::{Placement, Position, Square, Tiling},
};

/// What went into the network and what came out. One serves for many positions in turn.
#[derive(Default)]
pub struct Reading {
    tables: Tables,
    rows: Vec<u16>,
    /// For each of the network's colours, its seat if it can place.
    pub playing: [Option<Seat>; LANES],
    pub input: Input,
    pub state: Activations,
}

pub fn grid(tiling: Tiling) -> &'static Grid {
    match tiling {
        Tiling::Squares => &Squares::shapes().grid,
        Tiling::Triangles => &Triangles::shapes().grid,
    }
}

/// The square of one of the input's cells.
pub fn square_of(tiling: Tiling, cell: &yosumi_neural::Cell) -> Option<Square> {
    let number = usize::from(cell.entry) / yosumi_neural::ENTRIES;
    match tiling {
        Tiling::Squares => Squares::square(number),
        Tiling::Triangles => Triangles::square(number),
    }
}

impl Reading {
    pub fn read(&mut self, weights: &Weights, position: &Position) {
        let tiling = position.rules().variant.tiling();
        match tiling {
            Tiling::Squares => self.describe::<Squares>(position),
            Tiling::Triangles => self.describe::<Triangles>(position),
        }
        weights.run(grid(tiling), &self.input, &mut self.state);
    }

    fn describe<L: Layout>(&mut self, position: &Position) {
        vectorised(
            #[inline(always)]
            || {
                let survey = Survey::<L>::new(position, &mut self.tables);
                colours::describe(&survey, &mut self.input);
                cells::describe(&survey, &mut self.rows, &mut self.input);
                self.playing = std::array::from_fn(|lane| {
                    (lane < survey.lanes && survey.can_place(lane)).then_some(survey.seats[lane])
                });
            },
        );
    }

    /// Those of the seat on turn, in the order of the logits.
    pub fn placements(&self) -> &[Placement] {
        &self.tables.placements[0]
    }

    /// `position` is the one that was read.
    pub fn forecast(&self, position: &Position) -> Forecast {
        let mut forecast = Forecast::as_it_stands(position);
        for (seat, [stays, all_placed]) in self.playing.iter().zip(self.state.outputs) {
            if let Some(seat) = seat {
                forecast.squares_left[seat.index()] *= logistic(stays);
                forecast.all_placed[seat.index()] = logistic(all_placed);
            }
        }
        forecast.judge(position);
        forecast
    }
}
