//! A list of keys and what they do, for a help dialog.

use egui::{Align2, Ui, vec2};

use super::{Text, Words, key_cap};
use crate::{
    i18n::Message,
    ui::window::theme::{self, GAP},
};

/// Some keys or gestures, and what they do.
pub type KeyLine = (Vec<Words>, Message);

pub fn key_line(keys: &[&str], does: Message) -> KeyLine {
    (keys.iter().map(|&key| key.to_owned().into()).collect(), does)
}

pub fn key_lines(ui: &mut Ui, lines: impl IntoIterator<Item = KeyLine>) {
    for (caps, does) in lines {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 19.0));
        let mut left = line.left_center();
        for cap in caps {
            left.x += key_cap(ui, &cap.text(ui), Some(left), theme::IVORY) + GAP / 2.0;
        }
        let words = Text::body(does).size(theme::BODY - 1.0).rows(1);
        words.put(ui, line.with_min_x(line.left() + 146.0), Align2::LEFT_CENTER);
    }
}
