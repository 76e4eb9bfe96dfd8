//! Which cells each colour can still get to, and how soon.

use std::collections::{BTreeMap, HashMap};

use yosumi_protocol::Seat;

use crate::game::blokus::{
    Bitboard, Cell, Fitter, Hand, Placement, Position, Square, Tiling, Variant,
};

/// What each colour could do if nobody else moved.
///
/// The first move is exact. After it, a colour's new pieces are not held against each other, so a
/// cell may be shown that no order of moves covers. A cell that is not shown is lost for good.
#[derive(Debug, Clone)]
pub struct Reach {
    variant: Variant,
    by_seat: Vec<Spread>,
}

#[derive(Debug, Clone, Default)]
struct Spread {
    /// The cells that one move can cover, those that up to two can, and so on.
    within: Vec<Bitboard>,
    /// The open corners on which a piece fits.
    corners: Bitboard,
    /// The pieces that fit somewhere on the way.
    pieces: Hand,
}

impl Reach {
    pub fn of(position: &Position) -> Self {
        let (variant, mut tips) = (position.rules().variant, Tips::default());
        let spread = |seat: Seat| {
            let is_out = variant.player_of(seat).is_some_and(|player| position.is_out(player));
            match position.is_over() || position.is_finished(seat) || is_out {
                true => Spread::default(),
                false => Spread::of(position, seat, &mut tips),
            }
        };
        Self { variant, by_seat: variant.seats().map(spread).collect() }
    }

    fn within(&self, seat: Seat, moves: usize) -> Bitboard {
        let within = &self.by_seat[seat.index()].within;
        within.iter().take(moves).next_back().copied().unwrap_or_default()
    }

    pub fn cells(&self, seat: Seat) -> Bitboard {
        self.within(seat, Hand::CAPACITY)
    }

    /// The fewest moves in which the seat covers the cell.
    pub fn moves_to(&self, seat: Seat, square: Square) -> Option<u8> {
        let mut steps = (1..).zip(&self.by_seat[seat.index()].within);
        steps.find(|(_, cells)| cells.contains(square)).map(|(moves, _)| moves)
    }

    pub fn seats_at(&self, square: Square) -> impl Iterator<Item = Seat> {
        self.variant.seats().filter(move |&seat| self.cells(seat).contains(square))
    }

    /// The cells that the seat gets to in fewer moves than any colour of another side.
    pub fn room(&self, seat: Seat) -> Bitboard {
        let side = |seat| self.variant.player_of(seat).map(|player| self.variant.side_of(player));
        let rivals = self.variant.seats().filter(|&other| side(other) != side(seat));
        let steps = (1..).zip(&self.by_seat[seat.index()].within);
        steps.fold(Bitboard::default(), |room, (moves, &cells)| {
            room | rivals.clone().fold(cells, |first, rival| first - self.within(rival, moves))
        })
    }

    /// The seat's open corners on which a piece fits.
    pub fn corners(&self, seat: Seat) -> Bitboard {
        self.by_seat[seat.index()].corners
    }

    /// The seat's other pieces will never be placed.
    pub fn pieces(&self, seat: Seat) -> Hand {
        self.by_seat[seat.index()].pieces
    }
}

impl Spread {
    fn of(position: &Position, seat: Seat, tips: &mut Tips) -> Self {
        let (hand, usable) = (position.hand(seat), position.usable_squares(seat));
        let tiling = position.rules().variant.tiling();
        let mut fitter = Fitter::new(tiling, usable, hand);
        let open = position.open_corners(seat).squares();
        let corners = open.clone().filter(|&corner| !fitter.over(corner).is_empty()).collect();
        let mut spread = Self { corners, ..Self::default() };
        // Each corner has the pieces that may still be in hand on getting there.
        let mut frontier: BTreeMap<Square, Hand> = open.map(|corner| (corner, hand)).collect();
        let (mut tried, mut covered) = (Hands::default(), Bitboard::default());
        while !frontier.is_empty() && spread.within.len() < hand.count().into() {
            let mut arrivals = Hands::default();
            for (&corner, &left) in &frontier {
                *tried.at(corner) = *tried.at(corner) | left;
                fitter.over(corner).for_each_placement(|placement| {
                    let piece = placement.piece();
                    if left.contains(piece) {
                        spread.pieces = spread.pieces.with(piece);
                        placement.squares().for_each(|square| covered.insert(square));
                        for tip in tips.of(tiling, placement) {
                            *arrivals.at(tip) = *arrivals.at(tip) | left.without(piece);
                        }
                    }
                });
                if left == hand {
                    // No placement over it is left to find.
                    fitter.remove(corner);
                }
            }
            spread.within.push(covered);
            let arrived = usable.squares().map(|corner| (corner, *arrivals.at(corner)));
            frontier = arrived
                .filter(|&(corner, left)| *tried.at(corner) | left != *tried.at(corner))
                .collect();
        }
        spread
    }
}

/// Some pieces for each cell.
struct Hands(Vec<Hand>);

impl Hands {
    const ROW: usize = u64::BITS as usize;

    fn at(&mut self, square: Square) -> &mut Hand {
        &mut self.0[usize::from(square.y()) * Self::ROW + usize::from(square.x())]
    }
}

impl Default for Hands {
    fn default() -> Self {
        Self(vec![Hand::default(); Bitboard::default().rows().len() * Self::ROW])
    }
}

/// For each shape, the cells that touch it only at a point, as offsets from its origin.
#[derive(Default)]
struct Tips(HashMap<usize, Vec<Cell>>);

impl Tips {
    fn of(&mut self, tiling: Tiling, placement: Placement) -> impl Iterator<Item = Square> {
        /// Far enough from the edges that no neighbour is cut off. Triangles there point as at (0, 0).
        const INSIDE: Cell = (6, 6);
        let (left, top) = placement.origin().cell();
        let offsets = self.0.entry(placement.shape_number()).or_insert_with(|| {
            let origin = (INSIDE.0 + tiling.class((left, top)) as i32, INSIDE.1);
            let moved = |(x, y): Cell| Square::new(x - left + origin.0, y - top + origin.1);
            let cells: Bitboard = placement.cells().filter_map(moved).collect();
            let tips = tiling.corner_neighbours(&cells) - tiling.edge_neighbours(&cells) - cells;
            tips.squares().map(Square::cell).map(|(x, y)| (x - origin.0, y - origin.1)).collect()
        });
        offsets.iter().filter_map(move |(x, y)| Square::new(left + x, top + y))
    }
}
