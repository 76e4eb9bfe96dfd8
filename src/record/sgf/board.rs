//! Pentobi's names for games, colours and squares, and the turning of a board to fit its corners.

use std::collections::HashSet;

use yosumi_protocol::Seat;

use crate::{
    game::blokus::{Corners, Orientation, Placement, Rules, Square, Variant},
    i18n::{Message, msg},
    record::{NodeId, Record, header_reader::excerpt},
};

/// In squares or triangles.
const LARGEST_PIECE: usize = 6;

/// The value of `GM`. Pentobi has no teams, and plays such a game as Classic.
pub fn game_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic | Variant::Teams => "Blokus",
        Variant::Two => "Blokus Two-Player",
        Variant::Three => "Blokus Three-Player",
        Variant::Duo => "Blokus Duo",
        Variant::Junior => "Blokus Junior",
        Variant::Trigon => "Blokus Trigon",
        Variant::TrigonTwo => "Blokus Trigon Two-Player",
        Variant::TrigonThree => "Blokus Trigon Three-Player",
    }
}

pub(super) fn move_property(variant: Variant, seat: Seat) -> &'static str {
    let names = if variant.seat_count() == 2 { ["B", "W", "", ""] } else { ["1", "2", "3", "4"] };
    names[seat.index()]
}

/// Also reads the names that early versions of Pentobi wrote.
pub(super) fn seat_of(variant: Variant, property: &str) -> Option<Seat> {
    Some(Seat(match property {
        "1" | "B" | "BLUE" => 0,
        "2" | "W" | "YELLOW" => 1,
        "GREEN" if variant.seat_count() == 2 => 1,
        "3" | "RED" => 2,
        "4" | "GREEN" => 3,
        _ => return None,
    }))
}

/// How a record's board lies in a file.
#[derive(Debug, Clone, Copy)]
pub struct Frame {
    pub variant: Variant,
    /// From the record to the file.
    pub orientation: Orientation,
}

impl Frame {
    pub fn upright(variant: Variant) -> Self {
        Self { variant, orientation: Orientation::default() }
    }

    /// The frame in which a record is written for Pentobi.
    pub fn of(record: &Record) -> Result<Self, Message> {
        Ok(Self::fitting(record)?.0)
    }

    /// The frame in which the main line's first pieces are in their seats' fixed corners, if there is
    /// one, and the first pieces of variations that are not. The fewer of those the better, and then
    /// a turn is preferred to a mirror image.
    pub(super) fn fitting(record: &Record) -> Result<(Self, HashSet<NodeId>), Message> {
        let fixed = Rules { corners: Corners::Fixed, ..record.rules() };
        let frame = |orientation| (Self { variant: fixed.variant, orientation }, HashSet::new());
        let mut frames: Vec<_> = fixed.variant.tiling().orientations().map(frame).collect();
        record.for_each_move(|node, line, before| {
            let first = line.played.placement().filter(|_| before.placed(line.seat).is_empty());
            let Some(first) = first else { return };
            let start = fixed.start_squares(line.seat);
            for (frame, misfits) in &mut frames {
                if !first.squares().any(|it| start.contains(&frame.turn(it, frame.orientation))) {
                    misfits.insert(node);
                }
            }
        });
        let main_line = || record.tree().onwards(NodeId::ROOT);
        frames.retain(|(_, misfits)| !main_line().any(|node| misfits.contains(&node)));
        frames
            .into_iter()
            .min_by_key(|(frame, misfits)| (misfits.len(), frame.orientation.is_mirrored()))
            .ok_or_else(|| msg!("record-sgf-corners"))
    }

    pub(super) fn is_turned(self) -> bool {
        self.orientation != Orientation::default()
    }

    /// About the centre of the board.
    fn turn(self, square: Square, by: Orientation) -> Square {
        let geometry = self.variant.geometry();
        geometry.square(geometry.turn_cell(square.cell(), by)).unwrap_or(square)
    }

    /// The row from 1 at the bottom, and the column from 0.
    fn place(self, square: Square) -> (u8, u8) {
        let (geometry, square) = (self.variant.geometry(), self.turn(square, self.orientation));
        (geometry.rows().end - square.y(), square.x() - geometry.columns().start)
    }

    /// Such as `a19,a20,b20`: by rows from the bottom, as Pentobi writes them.
    pub fn write(self, placement: Placement) -> String {
        let mut places: Vec<_> = placement.squares().map(|it| self.place(it)).collect();
        places.sort_unstable();
        let names = places.iter().map(|&(row, column)| format!("{}{row}", column_name(column)));
        names.collect::<Vec<_>>().join(",")
    }

    /// The squares may be in one value or, as in early versions of Pentobi, in one each. `None` if
    /// there are none, which is a pass.
    pub fn read(self, values: &[String]) -> Result<Option<Placement>, Message> {
        let names = values.iter().flat_map(|value| value.split(',')).map(str::trim);
        let squares = names.filter(|name| !name.is_empty()).take(LARGEST_PIECE + 1).map(|name| {
            let unknown = || msg!("record-sgf-square", typed = excerpt(name));
            self.square(name).ok_or_else(unknown)
        });
        let squares = squares.collect::<Result<Vec<_>, _>>()?;
        if squares.is_empty() {
            return Ok(None);
        }
        let no_piece = || msg!("record-sgf-no-piece", typed = excerpt(&values.join(",")));
        Placement::from_squares(self.variant.tiling(), &squares).map(Some).ok_or_else(no_piece)
    }

    fn square(self, name: &str) -> Option<Square> {
        let geometry = self.variant.geometry();
        let (letters, row) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
        let index = |letter: &u8| i32::from(letter.to_ascii_lowercase() - b'a');
        let column = match letters.as_bytes() {
            [only] => index(only),
            [first, second] => (index(first) + 1) * 26 + index(second),
            _ => return None,
        };
        let x = i32::from(geometry.columns().start) + column;
        let y = i32::from(geometry.rows().end) - i32::from(row.parse::<u8>().ok()?);
        Some(self.turn(geometry.square((x, y))?, self.orientation.inverse()))
    }
}

/// From 0: `a` to `z`, and on from `aa`.
pub fn column_name(column: u8) -> String {
    let indices = (column / 26).checked_sub(1).into_iter().chain([column % 26]);
    indices.map(|index| char::from(b'a' + index)).collect()
}
