//! Choosing one of the computer's levels.

use egui::{Align2, Ui, vec2};
use yosumi_protocol::Level;

use super::{Text, choice};
use crate::{i18n::level_name, ui::window::theme};

const NAME_WIDTH: f32 = 64.0;

/// The numbers, and after them the chosen one's name. Returns whether another was chosen.
pub fn level_choice(ui: &mut Ui, level: &mut Level) -> bool {
    let room = vec2(ui.available_width() - NAME_WIDTH - theme::GAP, theme::CONTROL_HEIGHT);
    let numbers = Level::RANGE.map(|number| (Level(number), number.to_string()));
    let changed = ui.allocate_ui(room, |ui| choice(ui, level, numbers)).inner;
    let (_, area) = ui.allocate_space(vec2(NAME_WIDTH, theme::CONTROL_HEIGHT));
    let name = Text::bold(level_name(*level), theme::BODY).colour(theme::IVORY);
    name.line(ui, area, Align2::CENTER_CENTER);
    changed
}
