//! The version, the disclaimers and the authors.

use egui::{Align2, Ui, Vec2, vec2};

use crate::{
    i18n::msg,
    ui::window::{
        app_state::{AppState, Go, Screen},
        blokus,
        theme::{self, GAP},
        widgets::{Page, Text, card},
    },
};

pub struct About;

impl Screen for About {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let mut page = Page::new(ui, msg!("window-about"));
        page.body(ui, |ui| {
            card(ui, |ui| {
                let (_, head) = ui.allocate_space(vec2(ui.available_width(), 60.0));
                blokus::logo(
                    ui.painter(),
                    Align2::LEFT_TOP.align_size_within_rect(Vec2::splat(60.0), head),
                );
                let words = head.with_min_x(head.left() + 76.0);
                let version = msg!("window-about-version", version = env!("CARGO_PKG_VERSION"));
                Text::bold(version, theme::TITLE).colour(theme::IVORY).put(
                    ui,
                    words,
                    Align2::LEFT_TOP,
                );
                Text::body(msg!("window-about-name")).colour(theme::MUTED).put(
                    ui,
                    words,
                    Align2::LEFT_BOTTOM,
                );
                for (heading, text) in [
                    (msg!("window-about-authors"), msg!("window-about-authors-text")),
                    (msg!("window-about-disclaimers"), msg!("window-about-disclaimers-text")),
                    (msg!("window-about-licence"), msg!("window-about-licence-text")),
                    (
                        msg!("window-about-data"),
                        msg!("window-path", path = app.context.data.root()),
                    ),
                ] {
                    ui.add_space(GAP);
                    Text::bold(heading, theme::SMALL).colour(theme::MUTED).show(ui);
                    Text::body(text).show(ui);
                }
            });
        });
        if page.wants_back {
            app.go(Go::Back);
        }
    }
}
