//! Pentobi's words for games, colours and moves.

use yosumi_protocol::Seat;

use crate::{
    game::blokus::{Piece, Placement, Tiling, Variant},
    record::Frame,
};

/// Reads a value of `--game`.
pub fn variant_of_option(word: &str) -> Option<Variant> {
    match &*word.to_ascii_lowercase() {
        "c" => Some(Variant::Classic),
        "classic_2" | "c2" => Some(Variant::Two),
        "classic_3" | "c3" => Some(Variant::Three),
        "d" => Some(Variant::Duo),
        "j" => Some(Variant::Junior),
        "t" => Some(Variant::Trigon),
        "trigon_2" | "t2" => Some(Variant::TrigonTwo),
        "trigon_3" | "t3" => Some(Variant::TrigonThree),
        word => Variant::from_word(word),
    }
}

fn colour_words(variant: Variant) -> &'static [&'static [&'static str]] {
    match variant.seat_count() {
        2 => &[&["b", "black", "blue"], &["w", "white", "green"]],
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

/// The usual name of the polyomino or polyiamond.
pub fn piece(piece: Piece) -> &'static str {
    const OF_SQUARES: [&str; 21] = [
        "1", "2", "I3", "V3", "I4", "L4", "T4", "O", "Z4", "I5", "L5", "N", "P", "U", "Y", "T5",
        "V5", "W", "Z5", "F", "X",
    ];
    const OF_TRIANGLES: [&str; 22] = [
        "1", "2", "I3", "I4", "A4", "C4", "I5", "L5", "C5", "P5", "I6", "L6", "W", "P6", "V", "S",
        "G", "F", "A6", "Y", "O", "X",
    ];
    match piece.tiling() {
        Tiling::Squares => OF_SQUARES[piece.index()],
        Tiling::Triangles => OF_TRIANGLES[piece.index()],
    }
}

/// Such as `a19,a20,b20`.
pub fn squares(variant: Variant, placement: Placement) -> String {
    Frame::upright(variant).write(placement)
}

pub fn placement_of(variant: Variant, text: &str) -> Option<Placement> {
    Frame::upright(variant).read(&[text.to_owned()]).ok()?
}
