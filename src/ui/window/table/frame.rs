//! What lies round any game: the bar, the banner, and the keys that all tables have.

use egui::{Key, Rect, Ui, Vec2, vec2};
use yosumi_protocol::Action;

use super::{Request, TableUi, banner, bar};
use crate::{
    present::TableView,
    ui::window::{theme::GAP, widgets::pressed},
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
    pub fn begin(ui: &mut Ui, table_ui: &mut TableUi, table: &TableView) -> Self {
        let room = ui.max_rect().shrink2(vec2(EDGE, GAP));
        let screen = Rect::from_center_size(room.center(), room.size().min(LARGEST));
        let (bar, rest) = screen.split_top_bottom_at_y(screen.top() + bar::HEIGHT);
        let rest = rest.with_min_y(rest.top() + GAP);
        // A result says for itself what is in the way.
        let is_over = table.final_result().is_some();
        Self { bar, inside: if is_over { rest } else { banner::show(ui, rest, table_ui) } }
    }

    /// The bar comes after the game, because Escape puts back what is held before it opens the
    /// menu. `buttons` adds the game's own.
    pub fn end(
        self,
        ui: &mut Ui,
        table_ui: &mut TableUi,
        table: &TableView,
        help: fn(&mut Ui),
        buttons: impl FnOnce(&mut Ui),
    ) {
        bar::show(ui, self.bar, table_ui, table, help, buttons);
        let pause = table.offers.iter().find(|offer| offer.action() == Some(&Action::Pause));
        table_ui
            .requests
            .extend(pause.filter(|_| pressed(ui, Key::P).is_some()).cloned().map(Request::Take));
    }
}
