//! Perfect play from a position, for the defence and for refutations.

use super::solver::{Solver, TooLarge, after, is_on_side};
use crate::game::blokus::{Placement, Position};

/// A best placement for the side on turn. Of equals, it is the one that leaves the other side the
/// fewest ways to do as well, so that a defence is a test and a refutation is plain.
pub fn best_move(position: &Position) -> Option<Placement> {
    let (mut solver, player) = (Solver::new(position)?, position.mover()?);
    let lead = solver.best_lead().ok()?;
    let ways_on = |&placement: &Placement| -> Result<usize, TooLarge> {
        let next = after(position, placement);
        let is_theirs = next.turn().is_some_and(|seat| !is_on_side(&next, seat, player));
        let Some(mut theirs) = Solver::new(&next).filter(|_| is_theirs) else { return Ok(0) };
        // Those who are winning need only go on winning.
        Ok(theirs.moves_reaching((-lead).min(1))?.len())
    };
    solver.moves_reaching(lead).ok()?.into_iter().min_by_key(|it| ways_on(it).ok())
}

/// A legal placement, and then the best play of both sides to the end.
pub fn played_out(position: &Position, first: Placement) -> Vec<Placement> {
    let (mut line, mut position) = (vec![first], after(position, first));
    while let Some(placement) = best_move(&position) {
        line.push(placement);
        position = after(&position, placement);
    }
    line
}
