//! Picking a hand from a collection.

use egui::{Align2, Key, Rect, Ui, vec2};
use yosumi_protocol::{Colour, Player};

use super::{
    board::Scene,
    comb::Comb,
    face::portrait,
    shelf::{Exhibit, Shelf},
};
use crate::{
    game::hexaflip::{Collection, Tile, hand_size},
    i18n::{Message, msg},
    ui::window::{
        theme::{self, CONTROL_HEIGHT, GAP},
        widgets::{Button, Text, panel, pressed, row, within},
    },
};

const BUTTONS: f32 = 2.0 * CONTROL_HEIGHT + GAP;

#[derive(Default)]
pub struct HandPicker {
    shelf: Shelf,
    /// The strongest first.
    picked: Vec<Tile>,
    /// Whether the strongest have been put in the hand, as a start.
    is_dealt: bool,
    refusal: Option<Message>,
}

impl HandPicker {
    /// Returns a whole hand when the person settles on one, if `may_send`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        [shelf, advice, side]: [Rect; 3],
        scene: Scene,
        player: Player,
        may_send: bool,
    ) -> Option<Vec<Tile>> {
        let (collection, size) = (scene.game.collection(player)?, hand_size(player));
        if !std::mem::replace(&mut self.is_dealt, true) {
            self.fill_up(collection, size);
        }
        let exhibits: Vec<Exhibit> =
            collection.stacks().into_iter().map(|stack| self.exhibit(stack)).collect();
        let clicked = self.shelf.show(ui, shelf, &exhibits);
        let current = self.shelf.current(&exhibits);
        if let Some(tile) = clicked.or(pressed(ui, Key::Space).and(current)) {
            self.toggle(tile, collection, size);
        }
        let inside = panel(ui, side);
        let (upper, lower) = inside.split_top_bottom_at_y(inside.bottom() - BUTTONS);
        let hand = upper.with_max_y(upper.bottom() - GAP);
        self.show_hand(ui, hand, size, scene.colour(player), current);
        let words = match &self.refusal {
            Some(refusal) => Text::aside(refusal.clone()).colour(theme::BAD),
            None if self.picked == collection.best(size) => {
                Text::aside(msg!("table-pick-advice", count = size))
            }
            None => Text::aside(msg!("window-pick-advice", count = size)),
        };
        words.fit(ui, advice, Align2::CENTER_CENTER);
        within(ui, lower, |ui| self.buttons(ui, collection, size, may_send))
    }

    fn count(&self, tile: Tile) -> u32 {
        self.picked.iter().filter(|&&it| it == tile).count() as u32
    }

    fn exhibit(&self, (tile, owned): (Tile, u32)) -> Exhibit {
        let picked = self.count(tile);
        let caption = match picked {
            0 => Text::aside(msg!("window-tile-count", count = owned)),
            _ => Text::aside(msg!("window-pick-some", picked = picked, owned = owned))
                .colour(theme::GOOD),
        };
        Exhibit { tile, caption, badge: None, is_dim: picked == owned }
    }

    /// Takes one more copy, or if none can be taken, puts them back.
    fn toggle(&mut self, tile: Tile, collection: &Collection, size: usize) {
        self.refusal = None;
        if self.picked.len() < size && self.count(tile) < collection.count(tile) {
            self.add(tile);
        } else if self.count(tile) > 0 {
            self.picked.retain(|&it| it != tile);
        } else {
            self.refusal = Some(msg!("window-pick-full"));
        }
    }

    fn add(&mut self, tile: Tile) {
        self.picked.push(tile);
        self.picked.sort_by_key(|tile| tile.best_first());
    }

    fn show_hand(&mut self, ui: &Ui, area: Rect, size: usize, colour: Colour, shown: Option<Tile>) {
        let slots: Vec<Option<Tile>> = (0..size).map(|at| self.picked.get(at).copied()).collect();
        let comb = Comb::new(area, &slots);
        comb.paint(ui, colour, None);
        if let Some(tile) = comb.tile(comb.hovered(ui)).or(shown) {
            portrait(ui, area.with_max_y(comb.area.top() - GAP), tile, None);
        }
        if let Some(slot) = comb.pressed(ui) {
            self.picked.remove(slot);
            self.refusal = None;
        }
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        collection: &Collection,
        size: usize,
        may_send: bool,
    ) -> Option<Vec<Tile>> {
        let (is_whole, picked) = (self.picked.len() == size, self.picked.len());
        let half = vec2((ui.available_width() - GAP) / 2.0, CONTROL_HEIGHT);
        let lead = |button: Button, leads| if leads { button.primary() } else { button };
        let wants_best = row(ui, CONTROL_HEIGHT, |ui| {
            let best =
                Button::new(msg!("window-pick-best")).key(Key::B).size(half.x + 12.0, half.y);
            let wants_best = lead(best, picked == 0).enabled(may_send).show(ui);
            if Button::new(msg!("window-pick-fill")).key(Key::F).wide().enabled(!is_whole).show(ui)
            {
                self.fill_up(collection, size);
            }
            wants_best
        });
        let ready = Button::new(msg!("window-pick-ready", picked = picked, count = size));
        let is_ready =
            ready.key(Key::Enter).wide().primary().enabled(is_whole && may_send).show(ui);
        wants_best.then(|| collection.best(size)).or(is_ready.then(|| self.picked.clone()))
    }

    /// With the strongest that are left.
    fn fill_up(&mut self, collection: &Collection, size: usize) {
        for (tile, owned) in collection.stacks() {
            while self.picked.len() < size && self.count(tile) < owned {
                self.add(tile);
            }
        }
    }
}
