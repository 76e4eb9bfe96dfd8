//! Dialogs, which take all input until they are answered.

use egui::{Color32, Frame, Id, Key, Modal, ScrollArea, Ui};

use super::{Button, Confirmation, Field, Text, from_the_right, has_input, row};
use crate::{
    i18n::{Message, msg},
    ui::window::theme,
};

const WIDTH: f32 = 500.0;
/// A damaged file can earn a warning for every line.
const MOST_TEXTS: usize = 200;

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

/// A dialog's last row, from the right.
fn answer_row<T>(ui: &mut Ui, answers: impl IntoIterator<Item = (Button, T)>) -> Option<T> {
    ui.add_space(theme::GAP);
    let ui = &mut row(ui, theme::CONTROL_HEIGHT, from_the_right);
    answers.into_iter().filter_map(|(button, answer)| button.show(ui).then_some(answer)).last()
}

/// `Some(Some(()))` is the main button, and `Some(None)` the other.
pub fn dialog_buttons(ui: &mut Ui, main: Option<Button>, other: Button) -> Option<Option<()>> {
    answer_row(ui, main.map(|main| (main, Some(()))).into_iter().chain([(other, None)]))
}

/// The first answer that is not dangerous has the keyboard. Escape answers `None`.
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
            texts
                .iter()
                .take(MOST_TEXTS)
                .cloned()
                .chain(more)
                .for_each(|it| _ = Text::muted(it).show(ui));
        });
        answer_row(ui, answers.into_iter().map(|(button, it)| (button.focused_if_safe(), it)))
    })
}

pub fn cancel<T>() -> (Button, Option<T>) {
    (Button::cancel(), None)
}

/// The entries of a menu, in two columns.
pub fn button_grid<T>(ui: &mut Ui, entries: impl IntoIterator<Item = (Button, T)>) -> Option<T> {
    ui.columns(2, |columns| {
        let shown = entries.into_iter().enumerate();
        shown
            .filter_map(|(at, (it, entry))| it.wide().show(&mut columns[at % 2]).then_some(entry))
            .last()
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
    pub fn cancel() -> Self {
        Self::new(msg!("window-cancel"))
    }

    pub fn close() -> Self {
        Self::new(msg!("window-close")).primary().focused_first()
    }
}

impl Confirmation {
    /// The keyboard starts on "Cancel".
    pub fn show(&self, ui: &Ui) -> Option<bool> {
        let answers = [(Button::new(self.agree.clone()).danger(), Some(())), cancel()];
        Some(ask(ui, self.title.clone(), std::slice::from_ref(&self.text), answers)?.is_some())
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

    pub fn password(title: Message) -> Self {
        Self { secret: true, ..Self::new(title, msg!("form-password"), String::new()) }
    }

    /// `Some(None)` is "Cancel".
    pub fn show(&mut self, ui: &Ui, remark: Option<Text>) -> Option<Option<String>> {
        let answer = dialog(ui, self.title.clone(), |ui| {
            remark.map(|remark| remark.show(ui));
            let field = Field::new(self.hint.clone(), &mut self.text, Self::LIMIT);
            let entered = field.secret(self.secret).focused_first().show(ui);
            let filled = !self.text.trim().is_empty();
            let agree = Button::new(msg!("window-ok")).primary().enabled(filled);
            let pressed = dialog_buttons(ui, Some(agree), Button::cancel());
            pressed.or((entered && filled).then_some(Some(())))
        });
        answer.map(|answer| answer.map(|()| self.text.clone()))
    }
}
