//! A player's clock.

use egui::{Align2, Rect, Ui, vec2};

use super::{Icon, Text, Words};
use crate::{
    present::clock::{Clock, time_left},
    ui::window::{shell::trace, theme},
};

/// Paints it at the right of the area, and returns the part that it took.
pub fn clock(ui: &Ui, area: Rect, Clock { left, is_running, is_low }: Clock) -> Rect {
    if is_low {
        return low_time(ui, area, time_left(left), Align2::RIGHT_CENTER);
    }
    let ink = if is_running { theme::TEXT } else { theme::MUTED };
    Text::bold(time_left(left), theme::BODY).colour(ink).put(ui, area, Align2::RIGHT_CENTER)
}

/// Dark on light, with an hourglass, so that it stands out without its colour.
pub fn low_time(ui: &Ui, area: Rect, words: impl Into<Words>, align: Align2) -> Rect {
    const PADDING: f32 = 5.0;
    let words = Text::bold(words, theme::BODY).colour(theme::WELL);
    let width = words.layout(ui, f32::INFINITY).size().x + Icon::SIZE + 3.0 * PADDING;
    let badge = align.align_size_within_rect(vec2(width, 21.0), area);
    ui.painter().rect_filled(badge, theme::ROUND - 2, theme::BAD);
    let icon = badge.left_center() + vec2(PADDING + Icon::SIZE / 2.0, 0.0);
    Icon::Hourglass.paint(ui.painter(), icon, theme::WELL);
    trace::spot(ui, "hourglass", "", Rect::from_pos(icon));
    words.put(ui, badge.with_max_x(badge.right() - PADDING), Align2::RIGHT_CENTER);
    badge
}
