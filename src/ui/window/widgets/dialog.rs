//! Dialogs, which take all input until they are answered.

use egui::{Align, Color32, Frame, Id, Key, Layout, Modal, ScrollArea, Ui};

use super::{Button, Confirmation, Field, Text, has_input, row};
use crate::{
    i18n::{Message, msg},
    ui::window::theme,
};

const WIDTH: f32 = 500.0;

/// `contents` gives the answer, once there is one. Escape answers `None`.
pub fn dialog<T>(
    ui: &Ui,
    title: Message,
    contents: impl FnOnce(&mut Ui) -> Option<Option<T>>,
) -> Option<Option<T>> {
    let id = Id::unique(title.key());
    let frame = Frame::new().fill(theme::PANEL).stroke((1.0, theme::LINE)).corner_radius(16);
    let modal = Modal::new(id)
        .area(Modal::default_area(id).fade_in(false))
        .backdrop_color(Color32::from_black_alpha(140))
        .frame(frame.inner_margin(24));
    let tallest = ui.ctx().content_rect().height() - 110.0;
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(WIDTH);
        Text::bold(title, theme::HEADING + 2.0).rows(2).show(ui);
        ui.add_space(4.0);
        let area = ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest);
        let answer = area.show(ui, contents).inner;
        let escaped =
            has_input(ui) && ui.input_mut(|it| it.consume_key(egui::Modifiers::NONE, Key::Escape));
        answer.or(escaped.then_some(None))
    });
    shown.inner
}

/// A dialog's last row. `Some(Some(()))` is the main button, and `Some(None)` the other.
pub fn dialog_buttons(ui: &mut Ui, main: Option<Button>, other: Button) -> Option<Option<()>> {
    ui.add_space(theme::GAP);
    row(ui, theme::CONTROL_HEIGHT, |ui| {
        let shown = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let agreed = main.is_some_and(|main| main.show(ui));
            (other.show(ui) || agreed).then_some(agreed.then_some(()))
        });
        shown.inner
    })
}

/// A dialog that asks nothing. Returns whether it has been closed.
pub fn until_closed(ui: &Ui, title: Message, contents: impl FnOnce(&mut Ui)) -> bool {
    let closed = dialog(ui, title, |ui| {
        contents(ui);
        dialog_buttons(ui, None, Button::close())
    });
    closed.is_some()
}

impl Button {
    pub fn close() -> Self {
        Self::new(msg!("window-close")).primary().focused_first()
    }
}

impl Confirmation {
    /// The keyboard starts on "Cancel".
    pub fn show(&self, ui: &Ui) -> Option<bool> {
        let answer = dialog(ui, self.title.clone(), |ui| {
            Text::body(self.text.clone()).colour(theme::MUTED).show(ui);
            let agree = Button::new(self.agree.clone()).danger();
            dialog_buttons(ui, Some(agree), Button::new(msg!("window-cancel")).focused_first())
        });
        answer.map(|answer| answer.is_some())
    }
}

/// A dialog that asks for a line of text.
pub struct Prompt {
    title: Message,
    hint: Message,
    text: String,
    secret: bool,
}

impl Prompt {
    const LIMIT: usize = 256;

    pub fn new(title: Message, hint: Message, text: String) -> Self {
        Self { title, hint, text, secret: false }
    }

    pub fn secret(self) -> Self {
        Self { secret: true, ..self }
    }

    /// `Some(None)` is "Cancel".
    pub fn show(&mut self, ui: &Ui, remark: Option<Text>) -> Option<Option<String>> {
        let answer = dialog(ui, self.title.clone(), |ui| {
            if let Some(remark) = remark {
                remark.show(ui);
            }
            let field = Field::new(self.hint.clone(), &mut self.text, Self::LIMIT);
            let entered = field.secret(self.secret).focused_first().show(ui);
            let filled = !self.text.trim().is_empty();
            let agree = Button::new(msg!("window-ok")).primary().enabled(filled);
            let pressed = dialog_buttons(ui, Some(agree), Button::new(msg!("window-cancel")));
            pressed.or((entered && filled).then_some(Some(())))
        });
        answer.map(|answer| answer.map(|()| self.text.clone()))
    }
}
