//! The game on an engine's board. Like Pentobi's, it has fixed corners and the bonuses, and lets any
//! colour move at any time.

use std::cmp::Ordering;

use yosumi_protocol::Seat;

use crate::{
    game::blokus::{Change, Move, Placement, Position, Rules, Scoring, Standing, Variant},
    record::{Frame, NodeId, Record},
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

    /// With at most this many placements of the main line. A set-up is no placement.
    pub fn load(record: Record, count: usize) -> Result<Self, String> {
        let frame = Frame::of(&record).map_err(|cause| cause.to_string())?;
        let (start, placements) = (record.start_of_play(), record.placements());
        let earlier =
            record.tree().ancestry(start.node).filter_map(|node| record.tree().line(node));
        let earlier = earlier.filter(|line| line.played.placement().is_some()).count();
        let count = count.checked_sub(earlier).ok_or_else(|| {
            format!("the board is set up after move {earlier}: give a later move number")
        })?;

        let mut board = Self::new(frame.variant);
        let geometry = frame.variant.geometry();
        let turned = |it| geometry.turn_placement(it, frame.orientation).unwrap_or(it);
        if start.node != NodeId::ROOT {
            let puts = start.position.pieces().map(|(seat, it)| (seat, Change::Put(turned(it))));
            let turn = start.position.turn().unwrap_or_default();
            for (seat, change) in puts.chain([(turn, Change::Turn)]) {
                board.position.play_unchecked(Move::SetUp(seat, change));
            }
        }
        for &(seat, placement) in placements.iter().take(count) {
            board.place(seat, turned(placement));
        }
        if let Some(turn) = record.final_position().turn().filter(|_| count >= placements.len()) {
            board.position = board.position.with_turn(turn);
        }
        Ok(Self { loaded: (record, frame), ..board })
    }

    /// The game on the board, with all else that its file had.
    pub fn record(&self) -> Record {
        let (mut record, frame) = self.loaded.clone();
        let (geometry, back) = (frame.variant.geometry(), frame.orientation.inverse());
        let turned_back = |&(seat, placement, _): &(Seat, Placement, Position)| {
            (seat, geometry.turn_placement(placement, back).unwrap_or(placement))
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

    /// The standing of each side.
    fn sides(&self) -> Vec<Standing> {
        let mut standings = self.position.standings();
        standings.truncate(self.variant().side_count().into());
        standings
    }

    /// The lead in a game of two sides, and otherwise each colour's points.
    pub fn final_score(&self) -> String {
        if let [first, second] = self.sides()[..] {
            return match first.score.cmp(&second.score) {
                Ordering::Greater => format!("B+{}", first.score - second.score),
                Ordering::Less => format!("W+{}", second.score - first.score),
                Ordering::Equal => "0".into(),
            };
        }
        let all = i32::from(self.variant().hand().squares());
        let points = self.variant().seats().map(|seat| all + self.position.score(seat).total());
        points.map(|points| points.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// Such as `2` or `1 shared`. `None` for a colour that is nobody's own.
    pub fn place_of(&self, seat: Seat) -> Option<String> {
        let (variant, sides) = (self.variant(), self.sides());
        let ours = sides[usize::from(variant.side_of(variant.player_of(seat)?))];
        let place = 1 + sides.iter().filter(|it| it.rank < ours.rank).count();
        let is_shared = sides.iter().filter(|it| it.rank == ours.rank).count() > 1;
        Some(format!("{place}{}", if is_shared { " shared" } else { "" }))
    }
}
