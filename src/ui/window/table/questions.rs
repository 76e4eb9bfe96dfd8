//! The questions that the client asks before it can go on.

use egui::Ui;
use yosumi_protocol::TableSummary;

use crate::{
    client::{Answer, Question},
    i18n::{Message, msg},
    ui::window::{
        theme,
        widgets::{Button, Confirmation, Prompt, Text, dialog, dialog_buttons},
    },
};

#[derive(Default)]
pub struct Questions {
    password: Option<Prompt>,
}

impl Questions {
    pub fn show(&mut self, ui: &Ui, question: Option<&Question>) -> Option<Answer> {
        let question = question?;
        let yes_or_no = |title, agree| {
            let agreed = Confirmation { title, text: question.message(), agree }.show(ui)?;
            Some(if agreed { Answer::Yes } else { Answer::No })
        };
        match question {
            Question::Password { after_wrong_one } => {
                let new = || {
                    Prompt::new(msg!("window-password"), msg!("window-password"), String::new())
                        .secret()
                };
                let ink = if *after_wrong_one { theme::BAD } else { theme::MUTED };
                let remark = Text::body(question.message()).colour(ink);
                let typed = self.password.get_or_insert_with(new).show(ui, Some(remark))?;
                self.password = None;
                Some(typed.map_or(Answer::No, Answer::Password))
            }
            Question::ChangedKey { .. } => {
                yes_or_no(msg!("window-changed-key-title"), msg!("window-trust-key"))
            }
            Question::SecondVersion => {
                yes_or_no(msg!("window-second-version-title"), msg!("window-use-hosts-version"))
            }
            Question::PickTable(tables) => {
                let picked = dialog(ui, question.message(), |ui| {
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
fn entry(ui: &mut Ui, table: &TableSummary) -> Option<Answer> {
    let names: Vec<&str> = table.players.iter().map(|name| name.as_str()).collect();
    let (state, answer) = match table.vacancies {
        0 => (msg!("window-table-watch"), Answer::Watch(table.id)),
        count => (msg!("window-table-free", count = count), Answer::Play(table.id)),
    };
    let and = |first: Message, second: String| msg!("window-and", first = first, second = second);
    let state =
        if table.needs_password { msg!("window-table-locked", state = state) } else { state };
    let detail = if names.is_empty() { state } else { and(state, names.join(", ")) };
    let button = Button::new(msg!("window-table-named", name = &table.name)).detail(detail);
    button.show(ui).then_some(answer)
}
