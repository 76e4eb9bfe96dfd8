//! The questions that the client asks before it can go on.

use egui::Ui;

use crate::{
    client::Answer,
    i18n::msg,
    present::{QuestionView, TableEntry},
    ui::window::widgets::{Button, Prompt, Text, dialog, dialog_buttons, joined},
};

/// `password` is the field for one, while it is being typed.
pub fn show(ui: &Ui, question: &QuestionView, password: &mut Option<Prompt>) -> Option<Answer> {
    let answer = match question {
        QuestionView::YesOrNo(question) => question.show(ui)?.then_some(Answer::Yes),
        QuestionView::Password { text, after_wrong_one } => {
            let remark = if *after_wrong_one { Text::fault } else { Text::muted }(text.clone());
            let field = password.get_or_insert_with(|| Prompt::password(msg!("form-password")));
            let typed = field.show(ui, Some(remark))?;
            *password = None;
            typed.map(Answer::Password)
        }
        QuestionView::Tables { text, tables } => dialog(ui, text.clone(), |ui| {
            let picked = tables.iter().filter_map(|table| entry(ui, table)).last();
            picked.map(Some).or(dialog_buttons(ui, None, Button::cancel()).map(|_| None))
        })?,
    };
    Some(answer.unwrap_or(Answer::No))
}

/// A table with room is joined, and any other is watched.
fn entry(ui: &mut Ui, table: &TableEntry) -> Option<Answer> {
    let watching = table.play.is_none().then(|| msg!("window-table-watch"));
    let detail = joined(table.details.iter().cloned().chain(watching));
    let pressed = Button::new(table.name.clone()).detail(detail).show(ui);
    pressed.then(|| table.play.clone().unwrap_or(table.watch.clone()))
}
