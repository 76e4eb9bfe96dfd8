//! The questions that the client asks before it can go on.

use yosumi_protocol::TableSummary;

use super::{Confirmation, list};
use crate::{
    client::{Answer, Question},
    i18n::{Message, msg},
};

/// `Answer::No` declines any of them.
#[derive(Debug, Clone, PartialEq)]
pub enum QuestionView {
    Password { text: Message, after_wrong_one: bool },
    YesOrNo(Confirmation),
    Tables { text: Message, tables: Vec<TableEntry> },
}

#[derive(Debug, Clone, PartialEq)]
pub struct TableEntry {
    pub name: Message,
    /// Its free seats, whether it has a password, and who is there.
    pub details: Vec<Message>,
    /// `None` if it is full.
    pub play: Option<Answer>,
    pub watch: Answer,
}

impl From<&Question> for QuestionView {
    fn from(question: &Question) -> Self {
        let text = question.message();
        let (title, agree) = match *question {
            Question::Password { after_wrong_one } => {
                return Self::Password { text, after_wrong_one };
            }
            Question::PickTable(ref tables) => {
                return Self::Tables { text, tables: tables.iter().map(entry).collect() };
            }
            Question::ChangedKey { .. } => {
                (msg!("question-changed-key-title"), msg!("question-trust-key"))
            }
            Question::ListedAs(_) => (msg!("question-listed-title"), msg!("question-that-is-me")),
            Question::SecondVersion => {
                (msg!("question-second-version-title"), msg!("question-use-hosts-version"))
            }
        };
        Self::YesOrNo(Confirmation { title, text, agree })
    }
}

fn entry(table: &TableSummary) -> TableEntry {
    let details = [
        Some(msg!("question-table-free", count = table.vacancies)),
        table.needs_password.then(|| msg!("form-password")),
        (!table.players.is_empty()).then(|| list(table.players.iter().map(Message::verbatim))),
    ];
    TableEntry {
        name: msg!("question-table-named", name = &table.name),
        details: details.into_iter().flatten().collect(),
        play: (table.vacancies > 0).then_some(Answer::Play(table.id)),
        watch: Answer::Watch(table.id),
    }
}
