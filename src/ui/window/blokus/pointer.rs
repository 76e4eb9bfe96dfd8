//! Handling pieces with the mouse: drag and drop, or click and click.

use egui::{Pos2, Rect, Ui, Vec2};
use yosumi_protocol::Seat;

use super::{
    board::Board,
    handling::{Grip, Held},
    pieces::Slot,
};
use crate::{
    game::blokus::{Cell, Code, Hand, Illegal, Orientation, Placement, Point},
    ui::window::shell::portable::wheel::{Step, WheelSteps},
};

/// A legal place this near to the pointer, in sides, is preferred to an illegal one under it.
const MAGNET: f32 = 0.8;

/// What the pointer can reach.
pub struct Reach<'a> {
    pub board: &'a Board<'a>,
    pub tray: Rect,
    pub slots: &'a [Slot],
    pub seat: Seat,
    /// Whether a position is being set up, in which a piece may lie anywhere that is empty.
    pub is_arranging: bool,
}

/// The piece was let go over the board.
pub struct Dropped {
    /// It was clicked where it already lay.
    pub confirmed: bool,
    pub was_following: bool,
}

#[derive(Default)]
pub struct Pointer {
    wheel: WheelSteps,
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
            Grip::Following => piece.aim = on_board.then(|| reach.aim(at, Vec2::ZERO, piece)),
            Grip::Dragging { offset, from, was_following } => {
                piece.aim = on_board.then(|| reach.aim(at, offset, piece));
                self.travelled |= !reach.tray.contains(at);
                if pointer.primary_down() {
                    return None;
                } else if on_board {
                    piece.grip = Grip::Parked;
                    let confirmed = from == piece.code(&reach.board.grid);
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
        let grid = &reach.board.grid;
        ui.input(|input| {
            for step in input.events.iter().filter_map(|event| self.wheel.step(event)) {
                let turn = match step {
                    Step::Up => grid.tiling().anticlockwise(),
                    Step::Down => grid.tiling().clockwise(),
                };
                held.turn(turn, grid);
            }
            if input.pointer.secondary_pressed() {
                held.turn(Orientation::MIRROR_LEFT_RIGHT, grid);
            }
        });
    }
}

impl Reach<'_> {
    pub fn check(&self, code: Code) -> Result<Placement, Illegal> {
        match self.is_arranging {
            true => self.board.scene.position.check_put(self.seat, code),
            false => self.board.scene.position.check_for(self.seat, code),
        }
    }

    /// Of those that the tray has a slot for.
    pub fn placeable(&self) -> Hand {
        let pieces = match self.is_arranging {
            true => self.board.scene.position.hand(self.seat),
            false => self.board.scene.position.placeable_pieces(self.seat),
        };
        pieces.among(self.slots.iter().map(|slot| slot.piece).fold(Hand::default(), Hand::with))
    }

    /// The piece in the tray under the pointer.
    pub fn slot_at(&self, at: Pos2) -> Option<&Slot> {
        let hand = self.board.scene.position.hand(self.seat);
        self.slots.iter().find(|slot| slot.area.contains(at) && hand.contains(slot.piece))
    }

    /// A press on an empty part of the tray puts the held piece back.
    fn pick_up(&self, at: Pos2, held: Option<Held>) -> Option<Held> {
        let Slot { piece, orientation: seen, .. } = *self.slot_at(at)?;
        let as_turned = held.filter(|held| held.piece == piece).map(|held| held.orientation);
        let orientation = as_turned.unwrap_or(seen.then(self.board.grid.back));
        let grip = Grip::Dragging { offset: Vec2::ZERO, from: None, was_following: false };
        Some(Held { piece, orientation, aim: None, grip })
    }

    fn grab(&self, at: Pos2, held: &Held) -> Grip {
        let grid = &self.board.grid;
        let (grasped, centre) = (grid.cell_at(at), |cell| Pos2::from(grid.tiling().centre(cell)));
        let is_under =
            |code: &Code| held.grip == Grip::Parked && code.cells().any(|it| it == grasped);
        let from = held.code(grid).filter(is_under);
        let offset = from.map_or(Vec2::ZERO, |code| centre(code.reference()) - centre(grasped));
        Grip::Dragging { offset, from, was_following: held.grip == Grip::Following }
    }

    fn aim(&self, at: Pos2, offset: Vec2, held: &Held) -> Point {
        let (grid, tiling) = (&self.board.grid, self.board.grid.tiling());
        let wanted = Pos2::from(grid.point_at(at)) + offset;
        // A piece that is clicked where it lies must stay there, legal or not.
        if matches!(held.grip, Grip::Dragging { from: Some(_), .. }) {
            return wanted.into();
        }
        let attracts = |&cell: &Cell| {
            let centre = tiling.centre(cell);
            tiling.class(cell) == tiling.reference_class(held.orientation)
                && wanted.distance(centre.into()) < MAGNET
                && self.check(grid.geometry.code_near(held.piece, held.orientation, centre)).is_ok()
        };
        let (x, y) = tiling.cell_at(wanted.into());
        let around = (-2..=2).flat_map(|right| (-1..=1).map(move |down| (x + right, y + down)));
        let legal = tiling.nearest(around.filter(attracts), wanted.into());
        legal.map_or(wanted.into(), |cell| tiling.centre(cell))
    }
}
