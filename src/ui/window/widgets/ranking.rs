//! The places of a game's result.

use egui::{Align2, Rect, Ui, vec2};

use super::{Text, swatch};
use crate::{present::Place, ui::window::theme};

pub fn ranking(ui: &mut Ui, places: &[Place]) {
    ui.spacing_mut().item_spacing.y = 6.0;
    places.iter().for_each(|it| place(ui, it.clone()));
}

fn place(ui: &mut Ui, Place { rank, name, colour, score, parts, .. }: Place) {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), 34.0 + 15.0 * parts.len() as f32));
    let (fill, ink) = match rank == 1 {
        true => (theme::mix(theme::PANEL, theme::paint_of(colour), 0.22), theme::IVORY),
        false => (theme::RAISED, theme::MUTED),
    };
    ui.painter().rect_filled(area, theme::ROUND, fill);
    let inside = area.shrink2(vec2(10.0, 7.0));
    Text::bold(rank.to_string(), theme::HEADING).colour(ink).put(ui, inside, Align2::LEFT_CENTER);
    swatch(ui.painter(), inside.left_center() + vec2(32.0, 0.0), 20.0, colour);
    let score = Text::bold(score.to_string().replace('-', "−"), theme::HEADING);
    let right = score.put(ui, inside, Align2::RIGHT_CENTER).left() - 4.0;
    let mut words = Rect::from_x_y_ranges(inside.left() + 51.0..=right, inside.y_range());
    words.min.y = Text::bold(name, theme::BODY).line(ui, words, Align2::LEFT_TOP).bottom();
    for part in parts {
        Text::aside(part).size(theme::SMALL - 1.0).line(ui, words, Align2::LEFT_TOP);
        words.min.y += 15.0;
    }
}
