//! Handling pieces with the mouse: drag and drop, or click and click.

use egui::{Event, Pos2, Rect, Ui};
use yosumi_protocol::Seat;

use super::{
    board::Board,
    grid::Cell,
    handling::{Grip, Held, reference},
    pieces::Slot,
};
use crate::game::blokus::{Code, Orientation};

/// A legal place this near to the pointer, in squares, is preferred to an illegal one under it.
const MAGNET: f32 = 0.8;

/// What the pointer can reach.
pub struct Reach<'a> {
    pub board: &'a Board<'a>,
    pub tray: Rect,
    pub slots: &'a [Slot],
    pub seat: Seat,
}

/// The piece was let go over the board.
pub struct Dropped {
    /// It was clicked where it already lay.
    pub confirmed: bool,
    pub was_following: bool,
}

#[derive(Default)]
pub struct Pointer {
    /// A touchpad turns the wheel by fractions of a notch.
    wheel: f32,
    /// Whether the present drag has left the tray.
    travelled: bool,
}

impl Pointer {
    pub fn handle(&mut self, ui: &Ui, reach: &Reach, held: &mut Option<Held>) -> Option<Dropped> {
        let pointer = ui.input(|input| input.pointer.clone());
        let at = pointer.latest_pos()?;
        let on_board = reach.board.outline.contains(at);
        if pointer.primary_pressed() && reach.tray.contains(at) {
            self.travelled = false;
            *held = reach.pick_up(at, *held);
        }
        let piece = held.as_mut()?;
        if pointer.primary_pressed() && on_board {
            piece.grip = reach.grab(at, piece);
        }
        if on_board || reach.tray.contains(at) || matches!(piece.grip, Grip::Dragging { .. }) {
            self.turn(ui, piece, reach);
        }
        match piece.grip {
            Grip::Parked => {}
            Grip::Following => piece.aim = on_board.then(|| reach.aim(at, (0, 0), piece)),
            Grip::Dragging { offset, from, was_following } => {
                piece.aim = on_board.then(|| reach.aim(at, offset, piece));
                self.travelled |= !reach.tray.contains(at);
                if pointer.primary_down() {
                    return None;
                } else if on_board {
                    piece.grip = Grip::Parked;
                    let confirmed = from == piece.code(reach.board.grid.side);
                    return Some(Dropped { confirmed, was_following });
                } else if self.travelled && reach.tray.contains(at) {
                    *held = None;
                } else {
                    piece.grip = Grip::Following;
                }
            }
        }
        None
    }

    fn turn(&mut self, ui: &Ui, held: &mut Held, reach: &Reach) {
        let view = reach.board.scene.view;
        ui.input(|input| {
            for event in &input.events {
                if let Event::MouseWheel { delta, .. } = event {
                    self.wheel += delta.y;
                }
            }
            if input.pointer.secondary_pressed() {
                held.turn(Orientation::MIRROR_LEFT_RIGHT, view);
            }
        });
        if self.wheel.abs() >= 1.0 {
            let upwards = std::mem::take(&mut self.wheel) > 0.0;
            held.turn(
                if upwards { Orientation::ANTICLOCKWISE } else { Orientation::CLOCKWISE },
                view,
            );
        }
    }
}

impl Reach<'_> {
    /// The piece in the tray under the pointer.
    pub fn slot_at(&self, at: Pos2) -> Option<&Slot> {
        let hand = self.board.scene.position.hand(self.seat);
        self.slots.iter().find(|slot| slot.area.contains(at) && hand.contains(slot.piece))
    }

    /// A press on an empty part of the tray puts the held piece back.
    fn pick_up(&self, at: Pos2, held: Option<Held>) -> Option<Held> {
        let Slot { piece, orientation: seen, .. } = *self.slot_at(at)?;
        let as_turned = held.filter(|held| held.piece == piece).map(|held| held.orientation);
        let orientation = as_turned.unwrap_or(seen.then(self.board.scene.view.back()));
        let grip = Grip::Dragging { offset: (0, 0), from: None, was_following: false };
        Some(Held { piece, orientation, aim: None, grip })
    }

    fn grab(&self, at: Pos2, held: &Held) -> Grip {
        let (x, y) = self.board.grid.cell_at(at);
        let is_under =
            |code: &Code| held.grip == Grip::Parked && code.cells().any(|it| it == (x, y));
        let from = held.code(self.board.grid.side).filter(is_under);
        let offset = from.map(reference).map_or((0, 0), |(rx, ry)| (rx - x, ry - y));
        Grip::Dragging { offset, from, was_following: held.grip == Grip::Following }
    }

    fn aim(&self, at: Pos2, offset: Cell, held: &Held) -> Cell {
        let Board { grid, scene, .. } = self.board;
        let (x, y) = grid.cell_at(at);
        let aim = |(x, y): Cell| (x + offset.0, y + offset.1);
        let distance = |cell: &Cell| grid.rect(*cell).center().distance(at) / grid.step;
        let is_legal = |cell: &Cell| {
            scene.position.check_for(self.seat, held.code_at(aim(*cell), grid.side)).is_ok()
        };
        let around = (-1..=1).flat_map(|right| (-1..=1).map(move |down| (x + right, y + down)));
        let near = around.filter(|cell| distance(cell) < MAGNET).filter(is_legal);
        // A piece that is clicked where it lies must stay there, legal or not.
        let attracts = !matches!(held.grip, Grip::Dragging { from: Some(_), .. });
        aim(near
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|_| attracts)
            .unwrap_or((x, y)))
    }
}
