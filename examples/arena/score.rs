//! Who sits where, and how a match is scored.

use yosumi::unstable::game::blokus::{Position, Variant};

/// Every fair way to seat the sides: for each player, 0 for the first side or 1 for the second.
/// Partners are on the same side.
pub fn seatings(variant: Variant) -> Vec<Vec<usize>> {
    let rivals = usize::from(variant.side_count());
    let seating =
        |bits: usize| variant.players().map(|it| bits >> variant.side_of(it) & 1).collect();
    let is_fair = |bits: &usize| (2 * bits.count_ones() as usize).abs_diff(rivals) <= 1;
    (0..1 << rivals).filter(is_fair).map(seating).collect()
}

/// Of the pairs with a player from each side, the share that the first side won. A tie is half.
pub fn pairwise(end: &Position, seating: &[usize]) -> f64 {
    let standings = end.standings();
    let ranks = |side| standings.iter().filter(move |it| seating[it.player.index()] == side);
    let points: Vec<f64> = ranks(0)
        .flat_map(|ours| ranks(1).map(|theirs| f64::from(theirs.rank.cmp(&ours.rank) as i8)))
        .map(|sign| (sign + 1.0) / 2.0)
        .collect();
    points.iter().sum::<f64>() / points.len() as f64
}

/// The mean of the games' scores, and Wilson's 95% interval for it. Scores between 0 and 1 vary
/// less than wins and losses do, which counts as having more games.
pub fn interval(scores: &[f64]) -> [f64; 3] {
    const Z: f64 = 1.96;
    let games = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / games;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / games;
    let n = if variance > 0.0 { games * mean * (1.0 - mean) / variance } else { games };
    let centre = mean + Z * Z / (2.0 * n);
    let spread = Z * (mean * (1.0 - mean) / n + (Z / (2.0 * n)).powi(2)).sqrt();
    let scale = 1.0 + Z * Z / n;
    [mean, (centre - spread) / scale, (centre + spread) / scale]
}
