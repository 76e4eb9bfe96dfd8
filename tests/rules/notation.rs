//! Placement codes, against the pictures in the format's description.

use std::collections::BTreeSet;

use yosumi::unstable::game::blokus::{Code, CodeError, Placement, Square, Tiling, Variant};

use crate::listed;

fn placement(code: &str) -> Placement {
    code.parse::<Code>().unwrap().placement().unwrap()
}

/// The rows of the piece's bounding box, with `@` for its reference square.
fn picture(piece: char, orientation: u8) -> String {
    let squares: Vec<Square> = placement(&format!("1010{piece}{orientation}")).squares().collect();
    let span = |axis: fn(Square) -> u8| {
        let values = squares.iter().map(|&square| i32::from(axis(square)));
        values.clone().min().unwrap()..=values.max().unwrap()
    };
    let mark = |x, y| match squares.contains(&Square::new(x, y).unwrap()) {
        true if (x, y) == (9, 9) => '@',
        true => '#',
        false => '.',
    };
    let rows = span(Square::y).map(|y| span(Square::x).map(|x| mark(x, y)).collect::<String>());
    rows.collect::<Vec<_>>().join("/")
}

#[test]
fn the_pieces_look_as_drawn() {
    let drawn = "@ @/# #/@/# #./@# #/@/#/# .#/.@/## #./@#/#. @#/## #@./.## #/#/@/#/# .#/.#/.@/## \
        .#/.#/#@/#. .#/#@/## ##/.@/## #./@#/#./#. .#./.@./### #../#../@## ##./.@#/..# #../#@#/..# \
        #../#@#/.#. .#./#@#/.#.";
    let pictures: Vec<String> = ('a'..='u').map(|piece| picture(piece, 0)).collect();
    assert_eq!(pictures.join(" "), drawn);
    assert_eq!(Variant::Classic.hand().squares(), 89);
}

#[test]
fn the_orientations_look_as_drawn() {
    let drawn = "#../#@#/.#. ..#/#@#/.#. .##/#@./.#. ##./.@#/.#. \
        .#./#@#/..# .#./#@#/#.. .#./.@#/##. .#./#@./.##";
    assert_eq!((0..8).map(|number| picture('t', number)).collect::<Vec<_>>().join(" "), drawn);
    assert_eq!(listed(placement("0807t6").squares()), "(8,6) (8,7) (9,7) (7,8) (8,8)");
}

#[test]
fn codes_that_cover_the_same_squares_are_one_move() {
    assert_eq!(placement("0303b6"), placement("0403b2"));
    assert_eq!(placement("0303b6").to_string(), "0403b2");
    let mut shapes = BTreeSet::new();
    for piece in Tiling::Squares.pieces() {
        for orientation in Tiling::Squares.orientations() {
            let placed = Code { x: 10, y: 10, piece, orientation }.placement().unwrap();
            let squares: Vec<Square> = placed.squares().collect();
            assert_eq!(Placement::from_squares(Tiling::Squares, &squares), Some(placed));
            assert_eq!(placed.code().placement(), Some(placed));
            assert!(placed.code().orientation <= orientation);
            shapes.insert((piece, placed.code().orientation));
        }
    }
    assert_eq!(shapes.len(), 91);
}

#[test]
fn only_a_piece_is_a_placement() {
    let square = |x, y| Square::new(x, y).unwrap();
    let six_in_a_row = (0..6).map(|x| square(x, 0)).collect();
    for squares in [vec![], vec![square(0, 0); 2], vec![square(0, 0), square(1, 1)], six_in_a_row] {
        assert_eq!(Placement::from_squares(Tiling::Squares, &squares), None);
    }
}

#[test]
fn a_mistyped_code_says_which_part_is_wrong() {
    assert_eq!(placement("0807T6"), placement("0807t6"));
    assert_eq!("0807v6".parse::<Code>(), Err(CodeError::Piece(Tiling::Squares, 'v')));
    assert_eq!("0807t8".parse::<Code>(), Err(CodeError::Orientation(Tiling::Squares, 8)));
    for text in ["", "807t6", "0807t006", "08 7t6", "080766", "080あ"] {
        assert_eq!(text.parse::<Code>(), Err(CodeError::Form), "{text}");
    }
}
