//! Pentobi's names for games, colours and squares, and the turning of a board to fit its corners.

use std::collections::HashSet;

use yosumi_protocol::Seat;

use crate::{
    game::blokus::{Corners, Hand, Orientation, Placement, Rules, Square, Variant},
    i18n::{Message, msg},
    record::{NodeId, Record, header_reader::excerpt},
};

/// The value of `GM`.
pub fn game_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "Blokus",
        Variant::Two => "Blokus Two-Player",
        Variant::Three => "Blokus Three-Player",
        Variant::Duo => "Blokus Duo",
    }
}

pub(super) fn move_property(variant: Variant, seat: Seat) -> &'static str {
    let names = if variant == Variant::Duo { ["B", "W", "", ""] } else { ["1", "2", "3", "4"] };
    names[seat.index()]
}

/// Also reads the names that early versions of Pentobi wrote.
pub(super) fn seat_of(variant: Variant, property: &str) -> Option<Seat> {
    Some(Seat(match property {
        "1" | "B" | "BLUE" => 0,
        "2" | "W" | "YELLOW" => 1,
        "GREEN" if variant == Variant::Duo => 1,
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
        let mut frames: Vec<_> = Orientation::all().map(frame).collect();
        record.for_each_move(|node, line, before| {
            let first = line.played.placement().filter(|_| before.hand(line.seat) == Hand::FULL);
            let Some(first) = first else { return };
            let start = fixed.start_squares(line.seat);
            for (frame, misfits) in &mut frames {
                if !first.squares().any(|it| start.contains(&frame.turn(it))) {
                    misfits.insert(node);
                }
            }
        });
        let main_line = || record.tree().onwards(NodeId::ROOT);
        frames.retain(|(_, misfits)| !main_line().any(|node| misfits.contains(&node)));
        frames
            .into_iter()
            .min_by_key(|(frame, misfits)| (misfits.len(), frame.orientation.number() % 2))
            .ok_or_else(|| msg!("record-sgf-corners"))
    }

    /// About the centre of the board.
    fn turn(self, square: Square) -> Square {
        let last = i32::from(self.variant.board_side()) - 1;
        let from_centre = |n: u8| 2 * i32::from(n) - last;
        let (x, y) = self.orientation.apply((from_centre(square.x()), from_centre(square.y())));
        Square::new((x + last) / 2, (y + last) / 2).unwrap_or(square)
    }

    fn inverse(self) -> Self {
        let undoes = |other: &Orientation| self.orientation.then(*other).number() == 0;
        Self { orientation: Orientation::all().find(undoes).unwrap_or(self.orientation), ..self }
    }

    /// Such as `a19,a20,b20`: by rows from the bottom, as Pentobi writes them.
    pub fn write(self, placement: Placement) -> String {
        let place = |square: Square| (self.variant.board_side() - square.y(), square.x());
        let mut squares: Vec<_> = placement.squares().map(|it| place(self.turn(it))).collect();
        squares.sort_unstable();
        let names =
            squares.iter().map(|(row, column)| format!("{}{row}", char::from(b'a' + column)));
        names.collect::<Vec<_>>().join(",")
    }

    /// The squares may be in one value or, as in early versions of Pentobi, in one each. `None` if
    /// there are none, which is a pass.
    pub fn read(self, values: &[String]) -> Result<Option<Placement>, Message> {
        let names = values.iter().flat_map(|value| value.split(',')).map(str::trim);
        let back = self.inverse();
        let squares = names.filter(|name| !name.is_empty()).take(6).map(|name| {
            let unknown = || msg!("record-sgf-square", typed = excerpt(name));
            self.square(name).map(|square| back.turn(square)).ok_or_else(unknown)
        });
        let squares = squares.collect::<Result<Vec<_>, _>>()?;
        if squares.is_empty() {
            return Ok(None);
        }
        let no_piece = || msg!("record-sgf-no-piece", typed = excerpt(&values.join(",")));
        Placement::from_squares(&squares).map(Some).ok_or_else(no_piece)
    }

    fn square(self, name: &str) -> Option<Square> {
        let side = self.variant.board_side();
        let column = name.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?;
        let row: u8 = name.get(1..)?.parse().ok()?;
        let on_board = column < side && (1..=side).contains(&row);
        on_board.then(|| Square::new(column.into(), (side - row).into()))?
    }
}
