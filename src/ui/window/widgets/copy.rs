//! Copying text by a button, which then says that it has.

use egui::{Id, Ui};

use super::{Button, Icon};
use crate::i18n::{Message, msg};

/// A button with these words, or with "Copied" and a tick. `shape` gives it its size or its key.
pub fn copy_button(ui: &mut Ui, words: Message, text: &str, shape: impl FnOnce(Button) -> Button) {
    copy_by(ui, text, |is_copied| match is_copied {
        true => shape(Button::new(msg!("window-copied")).icon(Icon::Tick)),
        false => shape(Button::new(words)),
    });
}

/// `button` is told whether this text is the last that was copied.
pub fn copy_by(ui: &mut Ui, text: &str, button: impl FnOnce(bool) -> Button) {
    let id = Id::unique("last copied");
    let is_copied = ui.data(|data| data.get_temp::<String>(id)).as_deref() == Some(text);
    if button(is_copied).show(ui) {
        ui.ctx().copy_text(text.to_owned());
        ui.data_mut(|data| data.insert_temp(id, text.to_owned()));
        ui.ctx().request_repaint();
    }
}
