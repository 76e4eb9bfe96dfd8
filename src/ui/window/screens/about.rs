//! The version, the disclaimers and the authors.

use egui::{Align2, Ui, vec2};

use crate::{
    i18n::msg,
    ui::window::{
        app_state::{AppState, Screen},
        blokus,
        theme::{self, GAP},
        widgets::{Text, card},
    },
};

pub struct About;

impl Screen for About {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let mut page = app.page(ui, msg!("window-about"));
        page.body(ui, |ui| {
            card(ui, |ui| {
                let (_, head) = ui.allocate_space(vec2(ui.available_width(), 60.0));
                let (mark, words) = head.split_left_right_at_x(head.left() + 76.0);
                blokus::logo(ui.painter(), mark.with_max_x(mark.left() + mark.height()));
                let version = msg!("window-about-version", version = env!("CARGO_PKG_VERSION"));
                let version = Text::bold(version, theme::TITLE).colour(theme::IVORY);
                version.put(ui, words, Align2::LEFT_TOP);
                Text::muted(msg!("window-about-name")).put(ui, words, Align2::LEFT_BOTTOM);
                let data = msg!("window-path", path = app.context.data.root());
                for (heading, text) in [
                    (msg!("window-about-authors"), msg!("window-about-authors-text")),
                    (msg!("window-about-disclaimers"), msg!("window-about-disclaimers-text")),
                    (msg!("window-about-licence"), msg!("window-about-licence-text")),
                    (msg!("window-about-data"), data),
                ] {
                    ui.add_space(GAP);
                    Text::label(heading).show(ui);
                    Text::body(text).show(ui);
                }
            });
        });
    }
}
