//! The seats of a game under way, with what can be done about each.

use egui::{Align2, Rect, Ui, vec2};

use super::TableUi;
use crate::{
    i18n::{Message, msg},
    present::SeatView,
    ui::{
        new_table,
        window::{
            app_state::AppState,
            qr, theme,
            widgets::{
                Button, Icon, Text, form_row, from_the_right, joined, level_choice, row, swatch,
            },
        },
    },
};

pub fn level_row(ui: &mut Ui, app: &mut AppState) {
    let mut level = new_table::level(&app.context.settings);
    if form_row(ui, msg!("form-level"), |ui| level_choice(ui, &mut level)) {
        app.remember(|settings| settings.last_table.computer_level = Some(level.0));
    }
}

/// A seat's colour and name, and under the name a remark on them.
pub fn name_plate(ui: &Ui, area: Rect, seat: &SeatView) {
    let remark = remark(seat);
    swatch(ui.painter(), area.left_center() + vec2(13.0, 0.0), 26.0, seat.colour);
    let words = area.with_min_x(area.left() + 38.0).shrink2(vec2(0.0, 4.0));
    let name = match seat.name.is_empty() {
        true => Text::muted(msg!("window-seat-empty")),
        false => Text::bold(seat.name.to_string(), theme::BODY),
    };
    name.line(ui, words, if remark.is_some() { Align2::LEFT_TOP } else { Align2::LEFT_CENTER });
    if let Some((remark, is_trouble)) = remark {
        let ink = if is_trouble { theme::CAUTION } else { theme::MUTED };
        let remark = Text::aside(remark).size(theme::SMALL - 1.0).colour(ink);
        remark.line(ui, words, Align2::LEFT_BOTTOM);
    }
}

pub(super) fn show(ui: &mut Ui, table_ui: &mut TableUi) {
    Text::aside(msg!("window-seats-about")).show(ui);
    for seat in table_ui.view.table.iter().flat_map(|table| &table.seats) {
        row(ui, 44.0, |ui| {
            let right = &mut from_the_right(ui);
            for offer in seat.offers.iter().rev() {
                let button = match offer.confirm {
                    Some(_) => Button::icon_only(Icon::Cross, offer.label.clone()).danger(),
                    None => Button::new(offer.label.clone()),
                };
                right.push_id(seat.player, |ui| table_ui.offer(ui, button, offer));
            }
            name_plate(ui, ui.max_rect().with_max_x(right.min_rect().left() - theme::GAP), seat);
        });
    }
    if let Some((server, table)) = table_ui.server.zip(table_ui.model.table.as_ref()) {
        qr::hand_overs(ui, server, &Vec::from_iter(table.absent_guests()));
    }
    level_row(ui, table_ui.app);
    table_ui.news.fresh(ui).map(|news| news.show(ui));
}

/// Whatever is worth knowing about who is in a seat, and whether it is trouble.
pub fn remark(seat: &SeatView) -> Option<(Message, bool)> {
    let you = seat.is_mine.then(|| msg!("window-seat-you"));
    let kind = || Some((joined(you.into_iter().chain([seat.kind.clone()?])), false));
    seat.trouble.clone().map(|trouble| (trouble, true)).or_else(kind)
}
