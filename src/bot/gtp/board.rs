//! The game on an engine's board. Like Pentobi's, it has fixed corners and the bonuses, and lets any
//! colour move at any time.

use std::{cmp::Ordering, slice};

use yosumi_protocol::Seat;

use super::dialect;
use crate::{
    game::blokus::{Move, Piece, Placement, Position, Rules, Scoring, Square, Variant},
    i18n::Message,
    record::{Frame, Record},
};

pub(super) struct Board {
    position: Position,
    /// Each placement, with the position that it was made in.
    moves: Vec<(Seat, Placement, Position)>,
    /// The record that was loaded, or a blank one, and how it lies on this board.
    loaded: (Record, Frame),
}

impl Board {
    pub fn new(variant: Variant) -> Self {
        let rules = Rules { variant, scoring: Scoring::Advanced, ..Rules::default() };
        let loaded = (Record::new(rules), Frame::upright(variant));
        Self { position: Position::new(rules), moves: Vec::new(), loaded }
    }

    /// With at most this many placements of the main line.
    pub fn load(record: Record, count: usize) -> Result<Self, Message> {
        let (frame, placements) = (Frame::of(&record)?, record.placements());
        let mut board = Self::new(frame.variant);
        for &(seat, placement) in placements.iter().take(count) {
            let turned = dialect::placement_of(frame.variant, &frame.write(placement));
            board.place(seat, turned.unwrap_or(placement));
        }
        if let Some(turn) = record.final_position().turn().filter(|_| count >= placements.len()) {
            board.position = board.position.with_turn(turn);
        }
        Ok(Self { loaded: (record, frame), ..board })
    }

    /// The game on the board, with all else that its file had.
    pub fn record(&self) -> Record {
        let (mut record, frame) = self.loaded.clone();
        let turned_back = |&(seat, placement, _): &(Seat, Placement, Position)| {
            let squares = dialect::squares(frame.variant, placement);
            (seat, frame.read(slice::from_ref(&squares)).ok().flatten().unwrap_or(placement))
        };
        record.set_placements(&self.moves.iter().map(turned_back).collect::<Vec<_>>());
        record
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn variant(&self) -> Variant {
        self.position.rules().variant
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The next seat in turn that can place, if any can.
    pub fn to_play(&self) -> Seat {
        let mut ahead = self.position;
        ahead.pass_as_needed();
        ahead.turn().or(self.position.turn()).unwrap_or_default()
    }

    /// The placement must be legal for the seat.
    pub fn place(&mut self, seat: Seat, placement: Placement) {
        self.moves.push((seat, placement, self.position));
        self.position = self.position.with_turn(seat);
        self.position.play_unchecked(Move::Place(placement));
    }

    pub fn undo(&mut self) -> Option<()> {
        self.moves.pop().map(|(_, _, before)| self.position = before)
    }

    /// The lead in a game of two players, and otherwise each colour's points.
    pub fn final_score(&self) -> String {
        if let [first, second] = self.position.standings()[..] {
            return match first.score.cmp(&second.score) {
                Ordering::Greater => format!("B+{}", first.score - second.score),
                Ordering::Less => format!("W+{}", second.score - first.score),
                Ordering::Equal => "0".into(),
            };
        }
        let all: i32 = Piece::all().map(|piece| i32::from(piece.size())).sum();
        let points = self.variant().seats().map(|seat| all + self.position.score(seat).total());
        points.map(|points| points.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// Such as `2` or `1 shared`. `None` for a colour that is nobody's own.
    pub fn place_of(&self, seat: Seat) -> Option<String> {
        let standings = self.position.standings();
        let rank = standings[self.variant().player_of(seat)?.index()].rank;
        let is_shared = standings.iter().filter(|it| it.rank == rank).count() > 1;
        Some(format!("{rank}{}", if is_shared { " shared" } else { "" }))
    }

    /// In the signs that scripts know from Pentobi. `+` is a starting square.
    pub fn diagram(&self, coloured: bool) -> String {
        const SIGNS: [(char, u8); 4] = [('X', 34), ('O', 33), ('#', 31), ('@', 32)];
        let (side, starts) = (self.variant().board_side(), self.variant().start_squares());
        let mut text = String::new();
        for y in 0..side {
            text += &format!("\n{:2}", side - y);
            for square in (0..side).filter_map(|x| Square::new(x.into(), y.into())) {
                text += &match self.position.seat_at(square).map(|seat| SIGNS[seat.index()]) {
                    Some((sign, ansi)) if coloured => format!(" \x1b[1;{ansi}m{sign}\x1b[0m"),
                    Some((sign, _)) => format!(" {sign}"),
                    None => if starts.contains(&square) { " +" } else { " ." }.to_owned(),
                };
            }
        }
        text += "\n  ";
        text.extend((0..side).flat_map(|x| [' ', char::from(b'A' + x)]));
        text
    }
}
