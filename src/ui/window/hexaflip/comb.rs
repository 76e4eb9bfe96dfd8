//! A hand, laid out as a honeycomb in which each tile keeps its place.

use egui::{Color32, CursorIcon, Key, Pos2, Rect, Ui, vec2};
use yosumi_protocol::Colour;

use super::face::{Face, Hexagon, WIDTH};
use crate::{
    game::hexaflip::Tile,
    ui::window::{
        shell::trace,
        theme,
        widgets::{has_input, pressed},
    },
};

const ROWS: [u8; 3] = [4, 5, 4];

pub struct Comb<'a> {
    /// `None` is an empty place.
    pub slots: &'a [Option<Tile>],
    pub area: Rect,
    radius: f32,
}

impl<'a> Comb<'a> {
    /// It takes the bottom of the room.
    pub fn new(room: Rect, slots: &'a [Option<Tile>]) -> Self {
        let radius = (room.width() / (5.0 * WIDTH)).min(room.height() / 5.0);
        Self { slots, area: room.with_min_y(room.bottom() - 5.0 * radius), radius }
    }

    fn places(&self) -> impl Iterator<Item = (usize, Hexagon)> {
        let offsets = ROWS.into_iter().zip([-1.5, 0.0, 1.5]).flat_map(|(count, down)| {
            let middle = f32::from(count - 1) / 2.0;
            (0..count).map(move |nth| vec2((f32::from(nth) - middle) * WIDTH, down))
        });
        let (middle, radius) = (self.area.center(), self.radius);
        let place = move |offset| Hexagon { centre: middle + offset * radius, radius };
        offsets.map(place).take(self.slots.len()).enumerate()
    }

    pub fn tile(&self, slot: Option<usize>) -> Option<Tile> {
        *self.slots.get(slot?)?
    }

    /// The place of the tile under the pointer.
    pub fn hovered(&self, ui: &Ui) -> Option<usize> {
        let at = pointer(ui)?;
        let (slot, _) = self.places().find(|(_, place)| place.contains(at))?;
        self.slots[slot].map(|_| slot)
    }

    pub fn pressed(&self, ui: &Ui) -> Option<usize> {
        self.hovered(ui).filter(|_| ui.input(|input| input.pointer.primary_pressed()))
    }

    /// The tile that Tab or an arrow key goes to from this one.
    pub fn stepped(&self, ui: &Ui, from: Option<usize>) -> Option<usize> {
        let arrow = |key, backwards| pressed(ui, key).map(|_| backwards);
        let backwards = (pressed(ui, Key::Tab).or_else(|| arrow(Key::ArrowRight, false)))
            .or_else(|| arrow(Key::ArrowLeft, true))?;
        let mut filled: Vec<usize> =
            (0..self.slots.len()).filter(|&slot| self.slots[slot].is_some()).collect();
        if backwards {
            filled.reverse();
        }
        let next = filled.iter().position(|&slot| Some(slot) == from).map_or(0, |at| at + 1);
        filled.get(next).or(filled.first()).copied()
    }

    pub fn paint(&self, ui: &Ui, owner: Colour, chosen: Option<usize>) {
        let hovered = self.hovered(ui);
        if hovered.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        for (slot, place) in self.places() {
            let Some(tile) = self.slots[slot] else {
                place.scaled(0.93).fill(ui.painter(), theme::mix(theme::PANEL, theme::WELL, 0.6));
                continue;
            };
            let is_lit = [hovered, chosen].contains(&Some(slot));
            let face = Face::owned(tile.values(), owner);
            face.tinted(Color32::WHITE, if is_lit { 0.3 } else { 0.0 })
                .paint(ui.painter(), place.scaled(0.93));
            trace::spot(ui, format_args!("slot-{}", slot + 1), tile.values(), place.core());
        }
        if let Some((_, place)) = self.places().find(|(slot, _)| Some(*slot) == chosen) {
            place.outline(ui.painter(), 0.11, theme::IVORY);
        }
    }

    pub fn paint_backs(&self, ui: &Ui, owner: Colour) {
        for (_, place) in self.places() {
            Face::back(owner).tinted(theme::PANEL, 0.25).paint(ui.painter(), place.scaled(0.93));
        }
    }
}

/// Where the pointer is, unless a dialog has it.
pub fn pointer(ui: &Ui) -> Option<Pos2> {
    ui.ctx().pointer_latest_pos().filter(|_| has_input(ui))
}
