//! The rules and the keys, for a dialog.

use egui::Ui;

use crate::{
    game::blokus::Variant,
    i18n::{Message, msg},
    present::rules,
    ui::window::{
        theme::{self, GAP},
        widgets::{KeyLine, Text, key_line, key_lines},
    },
};

/// Every way to handle a piece.
pub fn handling_lines() -> Vec<KeyLine> {
    let or_mouse =
        |gesture: Message, (keys, does): KeyLine| ([vec![gesture.into()], keys].concat(), does);
    vec![
        or_mouse(msg!("window-help-drag"), key_line(&[], msg!("window-help-drag-does"))),
        or_mouse(msg!("window-help-wheel"), key_line(&["E", "R"], msg!("window-rotate"))),
        or_mouse(msg!("window-help-right-click"), key_line(&["F", "V"], msg!("window-flip"))),
        key_line(&["Tab"], msg!("window-help-tab")),
        key_line(&["←", "↑", "↓", "→"], msg!("window-help-arrows")),
        key_line(&["Space"], msg!("window-help-space")),
        key_line(&["Enter"], msg!("window-help-enter")),
    ]
}

/// The rules in a sentence, and the keys of a game.
pub fn keys_help(ui: &mut Ui, variant: Variant) {
    Text::body(rules::in_brief(variant)).size(theme::BODY - 1.0).colour(theme::MUTED).show(ui);
    ui.add_space(GAP / 2.0);
    let more = [
        key_line(&["Esc"], msg!("window-help-escape")),
        key_line(&["PageUp", "PageDown"], msg!("window-help-history")),
        (vec![msg!("table-help-card").into(), "C".to_owned().into()], msg!("table-help-others")),
        key_line(&["B"], msg!("window-turn-board")),
        key_line(&["1"], msg!("window-help-numbers")),
    ];
    key_lines(ui, handling_lines().into_iter().chain(more));
}
