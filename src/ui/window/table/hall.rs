//! A tournament as its entrant sees it between games: where to go next, and the standings.

use egui::{Key, Ui};

use super::{Request, TableUi, banner};
use crate::{
    i18n::msg,
    present::HallView,
    ui::window::{
        theme,
        widgets::{Button, Page, Text, card, score_table},
    },
};

pub fn show(ui: &mut Ui, table_ui: &mut TableUi, hall: &HallView) {
    let mut page = Page::new(ui, hall.title.clone());
    page.body(ui, |ui| {
        banner::add(ui, table_ui);
        card(ui, |ui| summary(ui, hall));
        if !hall.standings.is_empty() {
            card(ui, |ui| standings(ui, hall, usize::MAX));
        }
    });
    let remark = table_ui.news.fresh(ui).or(hall.web_page.clone().map(Text::aside));
    let button = match hall.table {
        Some(_) => Button::new(msg!("window-hall-last-game")).key(Key::S),
        None if hall.is_over => Button::new(msg!("offer-main-menu")).key(Key::Q),
        None => Button::new(msg!("window-hall-waiting")).enabled(false),
    };
    let back_to = |table: bool| if table { Request::ToggleHall } else { Request::Leave };
    table_ui.request(page.foot(ui, remark, button), back_to(hall.table.is_some()));
    table_ui.request(page.wants_back, back_to(!hall.is_table_past));
}

fn summary(ui: &mut Ui, hall: &HallView) {
    ui.spacing_mut().item_spacing.y = 4.0;
    Text::bold(hall.next(), theme::HEADING + 2.0).colour(theme::IVORY).show(ui);
    hall.call.as_ref().map(|_| Text::body(hall.progress.clone()).show(ui));
    let about = msg!("window-hall-size", plan = hall.plan.clone(), entrants = hall.entrants);
    Text::aside(hall.last_result.clone().unwrap_or(about)).show(ui);
    hall.entry.clone().map(|entry| match hall.is_unlisted {
        true => Text::body(entry).colour(theme::CAUTION).show(ui),
        false => Text::aside(entry).show(ui),
    });
}

/// For a dialog over a game.
pub fn overview(ui: &mut Ui, hall: &HallView) {
    Text::body(hall.progress.clone()).show(ui);
    standings(ui, hall, usize::MAX);
    hall.web_page.clone().map(|page| Text::aside(page).show(ui));
}

/// At most this many places. Nothing before the first result.
pub fn standings(ui: &mut Ui, hall: &HallView, most: usize) {
    if !hall.standings.is_empty() {
        score_table(ui, &hall.score_table(most));
    }
}
