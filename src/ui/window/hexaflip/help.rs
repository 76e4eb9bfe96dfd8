//! The rules and the keys, for a dialog.

use egui::Ui;

use crate::{
    i18n::msg,
    ui::window::{
        theme::{self, GAP},
        widgets::{Text, key_line, key_lines},
    },
};

pub fn keys_help(ui: &mut Ui) {
    for words in [msg!("window-hexaflip-rules"), msg!("window-hexaflip-stakes")] {
        Text::body(words).size(theme::BODY - 1.0).colour(theme::MUTED).show(ui);
    }
    ui.add_space(GAP / 2.0);
    let lines = [
        (vec![msg!("window-help-drag").into()], msg!("window-hexaflip-help-drag")),
        key_line(&["Tab", "←", "→"], msg!("window-hexaflip-help-tab")),
        key_line(&["1–25"], msg!("window-hexaflip-help-number")),
        key_line(&["Enter"], msg!("window-help-enter")),
        key_line(&["PageUp", "PageDown"], msg!("window-help-history")),
        key_line(&["Esc"], msg!("window-help-escape")),
    ];
    key_lines(ui, lines);
}
