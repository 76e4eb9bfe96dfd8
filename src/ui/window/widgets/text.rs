//! Text in the type scale.

use std::sync::Arc;

use egui::{Align2, Color32, FontId, Galley, Id, Rect, Sense, Ui, Vec2, text::LayoutJob};

use crate::{
    i18n::{Lang, Message, msg},
    ui::window::{shell::trace, theme},
};

pub fn set_language(ctx: &egui::Context, lang: Lang) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, lang));
}

/// With dots between them.
pub fn joined(parts: impl IntoIterator<Item = Message>) -> Message {
    let and = |first: Message, second: Message| msg!("window-and", first = first, second = second);
    parts.into_iter().reduce(and).unwrap_or_else(|| Message::verbatim(""))
}

/// Something to read: a message, or text that is the same in every language, such as a name.
#[derive(Clone)]
pub enum Words {
    Said(Message),
    Plain(String),
}

impl Words {
    pub fn text(&self, ui: &Ui) -> String {
        match self {
            Self::Said(message) => {
                ui.data(|data| data.get_temp::<Lang>(Id::NULL)).unwrap_or_default().text(message)
            }
            Self::Plain(text) => text.clone(),
        }
    }

    /// What the trace calls it.
    pub fn name(&self) -> &str {
        match self {
            Self::Said(message) => message.key(),
            Self::Plain(text) => text,
        }
    }
}

impl From<Message> for Words {
    fn from(message: Message) -> Self {
        Self::Said(message)
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

#[derive(Clone)]
pub struct Text {
    words: Words,
    font: FontId,
    colour: Color32,
    max_rows: usize,
}

impl Text {
    pub fn body(words: impl Into<Words>) -> Self {
        let font = theme::font(theme::BODY);
        Self { words: words.into(), font, colour: theme::TEXT, max_rows: usize::MAX }
    }

    pub fn bold(words: impl Into<Words>, size: f32) -> Self {
        Self { font: theme::bold(size), ..Self::body(words) }
    }

    pub fn muted(words: impl Into<Words>) -> Self {
        Self::body(words).colour(theme::MUTED)
    }

    pub fn fault(words: impl Into<Words>) -> Self {
        Self::body(words).colour(theme::BAD)
    }

    /// The heading of a panel or a group.
    pub fn label(words: impl Into<Words>) -> Self {
        Self::bold(words, theme::SMALL).colour(theme::MUTED)
    }

    /// Small and muted.
    pub fn aside(words: impl Into<Words>) -> Self {
        Self::muted(words).size(theme::SMALL)
    }

    pub fn size(mut self, size: f32) -> Self {
        self.font.size = size;
        self
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    /// What does not fit in these rows gives way to an ellipsis.
    pub fn rows(self, max_rows: usize) -> Self {
        Self { max_rows, ..self }
    }

    pub fn layout(&self, ui: &Ui, width: f32) -> Arc<Galley> {
        let mut job =
            LayoutJob::simple(self.words.text(ui), self.font.clone(), self.colour, width.max(1.0));
        job.wrap.max_rows = self.max_rows;
        job.wrap.break_anywhere = self.max_rows == 1;
        let galley = ui.fonts_mut(|fonts| fonts.layout_job(job.clone()));
        if galley.rows.len() < 2 {
            return galley;
        }
        // Paragraphs need more air than the font's own spacing, above all in Japanese.
        job.sections[0].format.line_height = Some(self.line_height());
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    }

    fn line_height(&self) -> f32 {
        (self.font.size * 1.38).round()
    }

    /// In type small enough for the room, and with an ellipsis if none is.
    pub fn fitted(mut self, ui: &Ui, room: Vec2) -> Self {
        while self.font.size > theme::TINY && self.layout(ui, room.x).size().y > room.y {
            self.font.size -= 1.0;
        }
        let rows = (room.y / self.line_height()) as usize;
        self.rows(rows.max(1))
    }

    /// Adds it to the layout.
    pub fn show(self, ui: &mut Ui) -> Rect {
        let galley = self.layout(ui, ui.available_width());
        let (rect, _) = ui.allocate_exact_size(galley.size(), Sense::hover());
        self.paint(ui, rect, galley)
    }

    /// Paints it in an area, outside the layout, and returns the part that it took.
    pub fn put(self, ui: &Ui, area: Rect, align: Align2) -> Rect {
        let galley = self.layout(ui, area.width());
        self.paint(ui, align.align_size_within_rect(galley.size(), area), galley)
    }

    /// Like `put`, on one row.
    pub fn line(self, ui: &Ui, area: Rect, align: Align2) -> Rect {
        self.rows(1).put(ui, area, align)
    }

    /// Like `put`, and it never leaves the area.
    pub fn fit(self, ui: &Ui, area: Rect, align: Align2) -> Rect {
        self.fitted(ui, area.size()).put(ui, area, align)
    }

    fn paint(self, ui: &Ui, rect: Rect, galley: Arc<Galley>) -> Rect {
        trace::words(ui, self.words.name(), &galley, rect);
        ui.painter().galley(rect.min, galley, self.colour);
        rect
    }
}
