//! A player's place in a game's result.

use egui::{Align2, Rect, Ui, vec2};
use yosumi_protocol::{Colour, OutReason};

use super::{Text, swatch};
use crate::{
    i18n::{Message, msg},
    ui::window::theme,
};

pub struct Placing {
    pub rank: u8,
    pub name: String,
    pub colour: Colour,
    pub score: i32,
    /// A line for each thing that went into the place.
    pub parts: Vec<Message>,
}

impl Placing {
    pub fn show(self, ui: &mut Ui) {
        let Self { rank, name, colour, score, parts } = self;
        let (_, area) =
            ui.allocate_space(vec2(ui.available_width(), 34.0 + 15.0 * parts.len() as f32));
        let is_first = rank == 1;
        let fill = if is_first {
            theme::mix(theme::PANEL, theme::paint_of(colour), 0.22)
        } else {
            theme::RAISED
        };
        ui.painter().rect_filled(area, theme::ROUND, fill);
        let inside = area.shrink2(vec2(10.0, 7.0));
        let rank = Text::bold(rank.to_string(), theme::HEADING);
        rank.colour(if is_first { theme::IVORY } else { theme::MUTED }).put(
            ui,
            inside,
            Align2::LEFT_CENTER,
        );
        swatch(ui.painter(), inside.left_center() + vec2(32.0, 0.0), 20.0, colour);
        let score = Text::bold(score.to_string().replace('-', "−"), theme::HEADING);
        let right = score.put(ui, inside, Align2::RIGHT_CENTER).left() - 4.0;
        let mut words = Rect::from_x_y_ranges(inside.left() + 51.0..=right, inside.y_range());
        words.min.y =
            Text::bold(name, theme::BODY).rows(1).put(ui, words, Align2::LEFT_TOP).bottom();
        for part in parts {
            Text::aside(part).size(theme::SMALL - 1.0).rows(1).put(ui, words, Align2::LEFT_TOP);
            words.min.y += 15.0;
        }
    }
}

pub fn out_words(reason: OutReason) -> Message {
    match reason {
        OutReason::Resigned => msg!("window-out-resigned"),
        OutReason::Time => msg!("window-out-time"),
        OutReason::Forfeit => msg!("window-out-forfeit"),
    }
}
