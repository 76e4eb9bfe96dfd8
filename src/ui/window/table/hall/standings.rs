//! The leaders, and the entrant's own place.

use egui::{Align2, Ui, vec2};

use crate::{
    i18n::msg,
    present::{HallView, Standing},
    ui::window::{theme, widgets::Text},
};

const ROW: f32 = 23.0;

/// At most this many places. Nothing before the first result.
pub fn standings(ui: &mut Ui, hall: &HallView, most: usize) {
    if hall.standings.is_empty() {
        return;
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), ROW));
        let heading = |words| Text::bold(words, theme::SMALL).colour(theme::MUTED);
        heading(hall.standings_title.clone()).put(ui, head, Align2::LEFT_CENTER);
        heading(msg!("club-column-points")).put(
            ui,
            head.shrink2(vec2(8.0, 0.0)),
            Align2::RIGHT_CENTER,
        );
        hall.top(most).for_each(|standing| line(ui, standing));
    });
}

fn line(ui: &mut Ui, placing: &Standing) {
    let is_own = placing.is_own;
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), ROW));
    if is_own {
        ui.painter().rect_filled(area, 6, theme::mix(theme::RAISED, theme::IVORY, 0.1));
    }
    let text = |words: String| match is_own {
        true => Text::bold(words, theme::BODY - 1.0).colour(theme::IVORY).rows(1),
        false => Text::body(words).size(theme::BODY - 1.0).rows(1),
    };
    let (rank, rest) =
        area.with_max_x(area.right() - 8.0).split_left_right_at_x(area.left() + 34.0);
    text(placing.rank.clone()).put(ui, rank, Align2::CENTER_CENTER);
    let points = text(placing.points.clone()).put(ui, rest, Align2::RIGHT_CENTER);
    let name = rest.with_min_x(rest.left() + 4.0).with_max_x(points.left() - theme::GAP);
    text(placing.name.to_string()).put(ui, name, Align2::LEFT_CENTER);
}
