//! Pentobi's words for games, colours and moves.

use yosumi_protocol::Seat;

use crate::{
    game::blokus::{Piece, Placement, Variant},
    record::Frame,
};

/// Reads a value of `--game`.
pub fn variant_of_option(word: &str) -> Option<Variant> {
    match &*word.to_ascii_lowercase() {
        "c" => Some(Variant::Classic),
        "classic_2" | "c2" => Some(Variant::Two),
        "classic_3" | "c3" => Some(Variant::Three),
        "d" => Some(Variant::Duo),
        _ => Variant::from_word(word),
    }
}

fn colour_words(variant: Variant) -> &'static [&'static [&'static str]] {
    match variant {
        Variant::Duo => &[&["b", "black", "blue"], &["w", "white", "green"]],
        _ => &[&["1", "blue"], &["2", "yellow"], &["3", "red"], &["4", "green"]],
    }
}

pub fn colour(variant: Variant, seat: Seat) -> &'static str {
    colour_words(variant)[seat.index()][0]
}

pub fn seat_of(variant: Variant, word: &str) -> Option<Seat> {
    let names = |seat: &Seat| colour_words(variant)[seat.index()];
    variant.seats().find(|seat| names(seat).iter().any(|name| name.eq_ignore_ascii_case(word)))
}

/// The usual name of the polyomino.
pub fn piece(piece: Piece) -> &'static str {
    const NAMES: [&str; 21] = [
        "1", "2", "I3", "V3", "I4", "L4", "T4", "O", "Z4", "I5", "L5", "N", "P", "U", "Y", "T5",
        "V5", "W", "Z5", "F", "X",
    ];
    NAMES[piece.index()]
}

/// Such as `a19,a20,b20`.
pub fn squares(variant: Variant, placement: Placement) -> String {
    Frame::upright(variant).write(placement)
}

pub fn placement_of(variant: Variant, text: &str) -> Option<Placement> {
    Frame::upright(variant).read(&[text.to_owned()]).ok()?
}
