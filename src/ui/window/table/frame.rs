//! What lies round any game: the bar, the banner, and the keys that all tables have.

use egui::{Key, Rect, Ui, Vec2, vec2};
use yosumi_protocol::Action;

use super::{Sitting, allowed, banner, bar, dialogs::Dialog};
use crate::{
    i18n::msg,
    ui::window::{
        theme::GAP,
        widgets::{Button, pressed},
    },
};

pub const EDGE: f32 = 12.0;
/// The height of the advice under a board.
pub const ADVICE: f32 = 38.0;
/// In a very long or tall window, the game keeps to the middle.
const LARGEST: Vec2 = vec2(1280.0, 760.0);

pub struct Frame {
    bar: Rect,
    /// What is left for the game.
    pub inside: Rect,
}

impl Frame {
    pub fn begin(ui: &mut Ui, sitting: &mut Sitting) -> Self {
        let room = ui.max_rect().shrink2(vec2(EDGE, GAP));
        let screen = Rect::from_center_size(room.center(), room.size().min(LARGEST));
        let (bar, rest) = screen.split_top_bottom_at_y(screen.top() + bar::HEIGHT);
        Self { bar, inside: banner::show(ui, rest.with_min_y(rest.top() + GAP), sitting) }
    }

    /// The bar comes after the game, because Escape puts back what is held before it opens the
    /// menu. `buttons` adds the game's own.
    pub fn end(
        self,
        ui: &mut Ui,
        sitting: &mut Sitting,
        help: fn(&mut Ui),
        buttons: impl FnOnce(&mut Ui),
    ) {
        bar::show(ui, self.bar, sitting, |ui, sitting| {
            if Button::new(msg!("window-help")).key(Key::F1).quiet().show(ui) {
                sitting.open(Dialog::Help(help));
            }
            buttons(ui);
        });
        if allowed::may_pause(sitting.table) && pressed(ui, Key::P).is_some() {
            sitting.act(Action::Pause);
        }
    }
}
