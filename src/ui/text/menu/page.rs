//! Showing a page of a menu, and reading what is chosen on it.

use std::ops::RangeFrom;

use super::Menu;
use crate::{
    i18n::{Message, msg},
    ui::text::{
        console::{PROMPT, normalise},
        draw::{ALERT, BOLD, Block, pad, width},
    },
};

const COLUMN_GAP: usize = 3;

/// A line of a menu: what it stands for, its label, and its present value if it is a setting.
pub struct Item<T>(pub T, pub Message, pub String);

impl<T> From<(T, Message)> for Item<T> {
    fn from((meaning, label): (T, Message)) -> Self {
        Self(meaning, label, String::new())
    }
}

/// What was typed at a menu.
pub enum Choice<T> {
    Item(T),
    /// An empty line.
    Default,
    Back,
}

impl Menu<'_> {
    pub fn read_page(&mut self, mut page: Block) {
        page.push("");
        self.show(page, &msg!("text-status-page"));
        self.console.read_line(PROMPT);
    }

    pub fn choose<T: Copy>(&mut self, head: Block, items: &[Item<T>], hint: Message) -> Choice<T> {
        self.choose_in_columns(head, &[items], hint)
    }

    /// The numbers run on from one column to the next.
    pub fn choose_in_columns<T: Copy>(
        &mut self,
        head: Block,
        columns: &[&[Item<T>]],
        hint: Message,
    ) -> Choice<T> {
        let items = Vec::from_iter(columns.iter().copied().flatten());
        let labels = Vec::from_iter(items.iter().map(|item| self.text(&item.1)));
        loop {
            let (mut page, mut numbers) = (head.clone(), 1..);
            let blocks = columns.iter().map(|items| self.column(items, &mut numbers));
            page.append(Block::shelved(
                blocks,
                self.console.size().0.saturating_sub(1),
                COLUMN_GAP,
            ));
            page.push("");
            self.show(page, &hint);
            let Some(line) = self.console.read_line(PROMPT) else { return Choice::Back };
            let line = normalise(&line);
            let numbered = line.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let named = || labels.iter().position(|label| normalise(label).starts_with(&line));
            match line.as_str() {
                "" => return Choice::Default,
                line if means_back(line) => return Choice::Back,
                _ => match numbered.or_else(named).and_then(|index| items.get(index)) {
                    Some(item) => return Choice::Item(item.0),
                    None => self.notice = Some(msg!("text-not-a-choice")),
                },
            }
        }
    }

    fn column<T>(&self, items: &[Item<T>], numbers: &mut RangeFrom<usize>) -> Block {
        let labels = Vec::from_iter(items.iter().map(|item| self.text(&item.1)));
        let columns = labels.iter().map(|label| width(label)).max().unwrap_or(0);
        let rows = |((label, item), number): ((&String, &Item<T>), usize)| {
            let head = format!("{number:>3}  {}   ", pad(label, columns));
            let room = self.console.size().0.saturating_sub(width(&head) + 1);
            Block::wrapped(&item.2, room).hanging(&head).0
        };
        let rows = labels.iter().zip(items).zip(numbers).flat_map(rows);
        rows.map(|row| row.trim_end().to_owned()).collect()
    }

    /// `None` if the person backs out.
    pub fn ask(&mut self, question: Message) -> Option<String> {
        self.show(Block::default(), &question);
        self.console.read_line(PROMPT)
    }

    pub fn show(&mut self, mut page: Block, hint: &Message) {
        if let Some(news) = self.news.take() {
            page.append(self.wrapped(&news).painted(BOLD));
        }
        if let Some(notice) = self.notice.take() {
            page.append(self.wrapped(&notice).hanging("! ").painted(ALERT));
        }
        page.append(self.wrapped(hint));
        self.console.pin(&page);
    }

    /// With an empty row under it.
    pub fn title(&self, title: &Message) -> Block {
        let mut block = self.wrapped(title).painted(BOLD);
        block.push("");
        block
    }

    pub fn text(&self, message: &Message) -> String {
        self.context.lang.text(message)
    }

    pub fn wrapped(&self, message: &Message) -> Block {
        Block::wrapped(&self.text(message), self.console.size().0.saturating_sub(3))
    }
}

/// Takes a normalised line.
pub fn means_back(line: &str) -> bool {
    ["0", "x", "q", "back", "quit", "exit"].contains(&line)
}
