//! The winner's choice of a tile from the loser's hand.

use egui::{Key, Rect, Ui};

use super::{board::Scene, comb::Comb, face::portrait};
use crate::{
    game::hexaflip::{Tile, opponent},
    i18n::msg,
    ui::window::{
        theme::{CONTROL_HEIGHT, GAP},
        widgets::{Button, within},
    },
};

#[derive(Default)]
pub struct TrophyPicker {
    /// A place in the loser's hand. The first has the strongest tile.
    chosen: usize,
}

impl TrophyPicker {
    /// Returns the tile when the person takes it, if `may_send`.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, scene: Scene, may_send: bool) -> Option<Tile> {
        let loser = opponent(scene.game.winner()?);
        let slots: Vec<Option<Tile>> =
            scene.game.brought(loser)?.iter().copied().map(Some).collect();
        let (upper, lower) = area.split_top_bottom_at_y(area.bottom() - CONTROL_HEIGHT);
        let comb = Comb::new(upper.with_max_y(upper.bottom() - GAP), &slots);
        let asked = comb.pressed(ui).or(comb.stepped(ui, Some(self.chosen)));
        self.chosen = asked.unwrap_or(self.chosen);
        comb.paint(ui, scene.colour(loser), Some(self.chosen));
        let tile = comb.tile(Some(self.chosen))?;
        portrait(ui, upper.with_max_y(comb.area.top() - GAP), tile, None);
        // Not Enter, which the last move may have been made with a moment ago.
        let take = Button::new(msg!("window-trophy-take", tile = tile.name())).key(Key::T);
        within(ui, lower, |ui| take.primary().wide().enabled(may_send).show(ui)).then_some(tile)
    }
}
