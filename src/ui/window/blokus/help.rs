//! The rules and the keys, for a dialog.

use egui::{Align2, Ui, vec2};

use crate::{
    i18n::{Message, msg},
    ui::window::{
        theme::{self, GAP},
        widgets::{Text, Words, key_cap},
    },
};

/// Some keys or gestures, and what they do.
pub type KeyLine = (Vec<Words>, Message);

pub fn key_line(keys: &[&str], does: Message) -> KeyLine {
    (keys.iter().map(|&key| key.to_owned().into()).collect(), does)
}

/// Every way to handle a piece.
pub fn handling_lines() -> Vec<KeyLine> {
    let or_mouse =
        |gesture: Message, (keys, does): KeyLine| ([vec![gesture.into()], keys].concat(), does);
    vec![
        or_mouse(msg!("window-help-drag"), key_line(&[], msg!("window-help-drag-does"))),
        or_mouse(msg!("window-help-wheel"), key_line(&["E", "R"], msg!("window-help-rotate"))),
        or_mouse(msg!("window-help-right-click"), key_line(&["F", "V"], msg!("window-help-flip"))),
        key_line(&["Tab"], msg!("window-help-tab")),
        key_line(&["←", "↑", "↓", "→"], msg!("window-help-arrows")),
        key_line(&["Space"], msg!("window-help-space")),
        key_line(&["Enter"], msg!("window-help-enter")),
    ]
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

/// The rules in a sentence, and the keys of a game.
pub fn keys_help(ui: &mut Ui) {
    Text::body(msg!("window-help-rules")).size(theme::BODY - 1.0).colour(theme::MUTED).show(ui);
    ui.add_space(GAP / 2.0);
    let more = [
        key_line(&["Esc"], msg!("window-help-escape")),
        key_line(&["PageUp", "PageDown"], msg!("window-help-history")),
        key_line(&["B"], msg!("window-turn-board")),
        key_line(&["1"], msg!("window-help-numbers")),
    ];
    key_lines(ui, handling_lines().into_iter().chain(more));
}
