//! The questions that the client asks before it can go on.

use egui::Ui;

use super::words::joined;
use crate::{
    client::Answer,
    i18n::msg,
    present::{QuestionView, TableEntry},
    ui::window::{
        theme,
        widgets::{Button, Prompt, Text, dialog, dialog_buttons},
    },
};

#[derive(Default)]
pub struct Questions {
    password: Option<Prompt>,
}

impl Questions {
    pub fn show(&mut self, ui: &Ui, question: &QuestionView) -> Option<Answer> {
        match question {
            QuestionView::YesOrNo(question) => {
                Some(if question.show(ui)? { Answer::Yes } else { Answer::No })
            }
            QuestionView::Password { text, after_wrong_one } => {
                let new = || {
                    Prompt::new(msg!("form-password"), msg!("form-password"), String::new())
                        .secret()
                };
                let ink = if *after_wrong_one { theme::BAD } else { theme::MUTED };
                let remark = Text::body(text.clone()).colour(ink);
                let typed = self.password.get_or_insert_with(new).show(ui, Some(remark))?;
                self.password = None;
                Some(typed.map_or(Answer::No, Answer::Password))
            }
            QuestionView::Tables { text, tables } => {
                let picked = dialog(ui, text.clone(), |ui| {
                    let picked = tables.iter().filter_map(|table| entry(ui, table)).last();
                    let cancelled = dialog_buttons(ui, None, Button::new(msg!("window-cancel")));
                    picked.map(Some).or(cancelled.map(|_| None))
                });
                Some(picked?.unwrap_or(Answer::No))
            }
        }
    }
}

/// A table with room is joined, and any other is watched.
fn entry(ui: &mut Ui, table: &TableEntry) -> Option<Answer> {
    let watching = table.play.is_none().then(|| msg!("window-table-watch"));
    let detail = joined(table.details.iter().cloned().chain(watching));
    let pressed = Button::new(table.name.clone()).detail(detail).show(ui);
    pressed.then(|| table.play.clone().unwrap_or(table.watch.clone()))
}
