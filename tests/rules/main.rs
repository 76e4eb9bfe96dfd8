//! The rules of Blokus.

mod boards;
mod figures;
mod generator;
mod history;
mod notation;
mod oracle;
mod ranking;
mod refusals;
mod scores;
mod set_ups;
mod wire;

use rand::{Rng, seq::SliceRandom};
use yosumi::unstable::game::blokus::{Blokus, Corners, Rules, Scoring, Square, Variant};

fn rules(variant: Variant) -> Rules {
    Rules { variant, ..Rules::default() }
}

fn every_rule_set() -> impl Iterator<Item = Rules> {
    Variant::ALL.iter().flat_map(|&variant| {
        [(Corners::Fixed, Scoring::Basic), (Corners::Any, Scoring::Advanced)]
            .map(|(corners, scoring)| Rules { variant, corners, scoring })
    })
}

fn after(rules: Rules, codes: &str) -> Blokus {
    let mut game = Blokus::new(rules);
    codes.split_whitespace().for_each(|code| game.place(code.parse().unwrap()).unwrap());
    game
}

fn play_at_random(game: &mut Blokus, random: &mut impl Rng) {
    let placements = game.position().placements(game.position().turn().unwrap());
    game.place(placements.choose(random).unwrap().code()).unwrap();
}

/// In reading order, as people see them.
fn listed(squares: impl IntoIterator<Item = Square>) -> String {
    let mut squares: Vec<Square> = squares.into_iter().collect();
    squares.sort();
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}
