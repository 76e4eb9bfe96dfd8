//! A question with any number of answers.

use egui::{Align, Layout, ScrollArea, Ui};

use super::{Button, Text, dialog, row};
use crate::{
    i18n::{Message, msg},
    ui::window::theme,
};

/// A damaged file can earn a warning for every line.
const MOST_TEXTS: usize = 200;

/// The first answer stands on the right and has the keyboard. Escape answers `None`.
pub fn ask<T>(
    ui: &Ui,
    title: Message,
    texts: &[Message],
    answers: impl IntoIterator<Item = (Button, Option<T>)>,
) -> Option<Option<T>> {
    dialog(ui, title, |ui| {
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            let hidden = texts.len().saturating_sub(MOST_TEXTS);
            let more = (hidden > 0).then(|| msg!("study-and-more", count = hidden));
            for text in texts.iter().take(MOST_TEXTS).cloned().chain(more) {
                Text::body(text).colour(theme::MUTED).show(ui);
            }
        });
        ui.add_space(theme::GAP);
        row(ui, theme::CONTROL_HEIGHT, |ui| {
            let mut chosen = None;
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (index, (button, answer)) in answers.into_iter().enumerate() {
                    if (if index == 0 { button.focused_first() } else { button }).show(ui) {
                        chosen = Some(answer);
                    }
                }
            });
            chosen
        })
    })
}

pub fn cancel<T>() -> (Button, Option<T>) {
    (Button::new(msg!("window-cancel")), None)
}
