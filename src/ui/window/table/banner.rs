//! A strip for whatever stands in the way of play, with the buttons that deal with it.

use egui::{Align2, Key, Rect, Ui, vec2};
use yosumi_protocol::Action;

use super::TableUi;
use crate::{
    present::{Intent, Offer},
    ui::window::{
        theme::{self, GAP, MARGIN},
        widgets::{Button, Text, from_the_right, within},
    },
};

const HEIGHT: f32 = 60.0;
/// What the buttons are expected to take of the width, each.
const BUTTON_WIDTH: f32 = 180.0;

/// The keys are far from those that turn a piece.
pub fn button(offer: &Offer) -> Button {
    Button::new(offer.label.clone()).key(match (&offer.intent, offer.action()) {
        (Intent::Leave, _) => Key::Q,
        (Intent::Send(_), _) => Key::L,
        (Intent::TakeOver, _) => Key::U,
        (Intent::Seats(_), _) | (_, Some(Action::Start)) => Key::O,
        (_, Some(Action::Resume)) => Key::P,
        (_, Some(Action::AnswerTakeback(true) | Action::AnswerRematch(true))) => Key::Y,
        (_, Some(Action::AnswerTakeback(false) | Action::AnswerRematch(false))) => Key::N,
        _ => Key::J,
    })
}

/// Adds it to a page's layout.
pub fn add(ui: &mut Ui, table_ui: &mut TableUi) {
    let room = ui.available_rect_before_wrap();
    let rest = show(ui, room, table_ui);
    ui.add_space(rest.top() - room.top());
}

/// Takes what it needs from the top of the area, and returns the rest.
pub fn show(ui: &mut Ui, area: Rect, table_ui: &mut TableUi) -> Rect {
    let Some(notice) = &table_ui.view.notice else { return area };
    let lines = notice.cause.iter().chain([&notice.text]).chain(&notice.detail);
    let lines: Vec<Text> = lines
        .map(|it| Text::body(it.clone()).size(theme::SMALL + 1.0).colour(theme::CAUTION))
        .collect();
    let height = |ui: &Ui, width| lines.iter().map(|it| it.layout(ui, width).size().y).sum::<f32>();
    let width = area.width() - 2.0 * MARGIN - BUTTON_WIDTH * notice.remedies.len() as f32;
    let (strip, rest) =
        area.split_top_bottom_at_y(area.top() + HEIGHT.max(height(ui, width) + GAP));
    let edge = (1.5, theme::CAUTION);
    ui.painter().rect(strip, theme::PANEL_ROUND, theme::PANEL, edge, egui::StrokeKind::Inside);
    let inside = strip.shrink2(vec2(MARGIN - 4.0, 0.0));
    let mut right = within(ui, inside, from_the_right);
    for (index, offer) in notice.remedies.iter().enumerate() {
        let button = if index == 0 { button(offer).primary() } else { button(offer) };
        table_ui.offer(&mut right, button, offer);
    }
    let mut words = inside.with_max_x(right.min_rect().left() - GAP);
    words.min.y = words.center().y - height(ui, words.width()) / 2.0;
    for line in lines {
        words.min.y = line.put(ui, words, Align2::LEFT_TOP).bottom();
    }
    rest.with_min_y(rest.top() + GAP)
}
