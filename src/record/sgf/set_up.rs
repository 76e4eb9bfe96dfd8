//! The properties that put pieces on the board, or take them off, without a move.

use std::{collections::HashSet, slice};

use yosumi_protocol::Seat;

use super::{
    PASS, TURN,
    board::{Frame, move_property, seat_of},
    syntax::{Property, text_of, write_property},
};
use crate::{
    game::blokus::{Change, Placement},
    i18n::Message,
    record::script::Action,
};

pub(super) const PROPERTIES: [&str; 7] = ["AB", "AW", "A1", "A2", "A3", "A4", TAKE];
const TAKE: &str = "AE";

/// The pieces of one node.
#[derive(Default)]
pub(super) struct Pieces {
    taken: Vec<Placement>,
    put: Vec<(Seat, Placement)>,
}

impl Pieces {
    pub fn is_empty(&self) -> bool {
        self.taken.is_empty() && self.put.is_empty()
    }

    /// Reads one of the [`PROPERTIES`].
    pub fn read(&mut self, frame: Frame, property: &Property<'_>) -> Result<(), Message> {
        let seat = seat_of(frame.variant, &property.name[1..]);
        for value in text_of(property.values, ';').split(';').map(str::to_owned) {
            let Some(placement) = frame.read(slice::from_ref(&value))? else { continue };
            match seat {
                Some(seat) => self.put.push((seat, placement)),
                None => self.taken.push(placement),
            }
        }
        Ok(())
    }

    /// A node's properties have no order. Pieces come off first, to make room, unless the node
    /// itself puts them on. `AE` does not say whose a piece is, so its seat means nothing.
    pub fn into_actions(self) -> impl Iterator<Item = (Seat, Action)> {
        let own: HashSet<Placement> = self.put.iter().map(|&(_, placement)| placement).collect();
        let (last, first): (Vec<_>, Vec<_>) =
            self.taken.into_iter().partition(|it| own.contains(it));
        let take = |placement: Placement| (Seat(0), Action::Take(placement.code()));
        let put = self.put.into_iter().map(|(seat, it)| (seat, Action::Put(it.code())));
        first.into_iter().map(take).chain(put).chain(last.into_iter().map(take))
    }

    /// Whether the change can go in the same node. Pentobi takes pieces off after it has put them
    /// on, and refuses a node that needs them off first.
    pub fn has_room_for(&self, change: Change) -> bool {
        match change {
            Change::Put(_) => self.taken.is_empty(),
            Change::Take(_) => self.put.is_empty(),
            Change::Turn => true,
        }
    }

    /// A turn ends the node, and writes its properties.
    pub fn add(&mut self, text: &mut String, frame: Frame, seat: Seat, change: Change) {
        match change {
            Change::Put(placement) => self.put.push((seat, placement)),
            Change::Take(placement) => self.taken.push(placement),
            Change::Turn => {
                // A `PL` alone would say that the colours before the seat miss their turns.
                if self.is_empty() {
                    write_property(text, PASS, &format!("{}:{TURN}", seat.0 + 1));
                }
                self.write(text, frame);
                write_property(text, "PL", move_property(frame.variant, seat));
            }
        }
    }

    /// Writes the properties, and is then empty.
    pub fn write(&mut self, text: &mut String, frame: Frame) {
        let mut write = |name: &str, placements: Vec<Placement>| {
            for (index, placement) in placements.into_iter().enumerate() {
                write_property(text, if index == 0 { name } else { "" }, &frame.write(placement));
            }
        };
        let Self { taken, put } = std::mem::take(self);
        write(TAKE, taken);
        for seat in frame.variant.seats() {
            let own = put.iter().filter(|&&(of, _)| of == seat).map(|&(_, placement)| placement);
            write(&format!("A{}", move_property(frame.variant, seat)), own.collect());
        }
    }
}
