//! The seats of a game under way, with what can be done about each.

use egui::{Align, Align2, Layout, Rect, Ui, vec2};
use yosumi_protocol::Level;

use super::{TableUi, words};
use crate::{
    i18n::msg,
    present::SeatView,
    ui::{
        new_table,
        window::{
            app_state::AppState,
            theme,
            widgets::{Button, Icon, Text, choice, form_row, row, swatch},
        },
    },
};

pub fn level_row(ui: &mut Ui, app: &mut AppState) {
    let Level(mut chosen) = new_table::level(&app.context.settings);
    if form_row(ui, msg!("form-level"), |ui| {
        choice(ui, &mut chosen, Level::RANGE.map(|n| (n, n.to_string())))
    }) {
        app.remember(|settings| settings.last_table.computer_level = Some(chosen));
    }
}

/// A seat's colour and name, and under the name a remark on them.
pub fn name_plate(ui: &Ui, area: Rect, seat: &SeatView) {
    let remark = words::remark(seat);
    swatch(ui.painter(), area.left_center() + vec2(13.0, 0.0), 26.0, seat.colour);
    let words = area.with_min_x(area.left() + 38.0).shrink2(vec2(0.0, 4.0));
    let name = match seat.name.is_empty() {
        true => Text::body(msg!("window-seat-empty")).colour(theme::MUTED),
        false => Text::bold(seat.name.to_string(), theme::BODY),
    };
    name.rows(1).put(
        ui,
        words,
        if remark.is_some() { Align2::LEFT_TOP } else { Align2::LEFT_CENTER },
    );
    if let Some((remark, is_trouble)) = remark {
        let ink = if is_trouble { theme::CAUTION } else { theme::MUTED };
        Text::aside(remark).size(theme::SMALL - 1.0).colour(ink).rows(1).put(
            ui,
            words,
            Align2::LEFT_BOTTOM,
        );
    }
}

pub(super) fn show(ui: &mut Ui, table_ui: &mut TableUi) {
    Text::aside(msg!("window-seats-about")).show(ui);
    for seat in table_ui.view.table.iter().flat_map(|table| &table.seats) {
        row(ui, 44.0, |ui| {
            let area = ui.max_rect();
            let free = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for offer in seat.offers.iter().rev() {
                    let button = match offer.confirm {
                        Some(_) => Button::icon_only(Icon::Cross, offer.label.clone()).danger(),
                        None => Button::new(offer.label.clone()),
                    };
                    ui.push_id(seat.player, |ui| table_ui.offer(ui, button, offer));
                }
                ui.min_rect().left()
            });
            name_plate(ui, area.with_max_x(free.inner - theme::GAP), seat);
        });
    }
    level_row(ui, table_ui.app);
    table_ui.news.fresh(ui).map(|news| news.show(ui));
}
