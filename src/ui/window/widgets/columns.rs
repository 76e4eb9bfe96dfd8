//! The columns of a table of text.

use egui::{Align2, Rect, Ui};

use super::Text;
use crate::{i18n::Message, ui::window::theme};

const PADDING: f32 = 10.0;

pub enum Column {
    /// It shares the width that the others leave.
    Words(Message),
    Short(Message, f32),
    /// Set to the right.
    Figures(Message, f32),
}

pub struct Columns(pub Vec<Column>);

impl Columns {
    pub const HEADINGS: f32 = 24.0;

    /// Each column's heading, its part of a row, and its alignment.
    fn across(&self, row: Rect) -> impl Iterator<Item = (&Message, Rect, Align2)> {
        let parts = self.0.iter().map(|column| match column {
            Column::Words(heading) => (heading, None, Align2::LEFT_CENTER),
            Column::Short(heading, width) => (heading, Some(*width), Align2::LEFT_CENTER),
            Column::Figures(heading, width) => (heading, Some(*width), Align2::RIGHT_CENTER),
        });
        let fixed: f32 = parts.clone().filter_map(|(_, width, _)| width).sum();
        let sharing = parts.clone().filter(|(_, width, _)| width.is_none()).count();
        let share = (row.width() - PADDING - fixed) / sharing.max(1) as f32;
        parts.scan(row.left(), move |edge, (heading, width, align)| {
            let left = *edge + PADDING;
            *edge += width.unwrap_or(share);
            let indent = if align == Align2::LEFT_CENTER { PADDING } else { 0.0 };
            Some((heading, Rect::from_x_y_ranges(left + indent..=*edge, row.y_range()), align))
        })
    }

    /// A column's part of a row.
    pub fn cell(&self, row: Rect, column: usize) -> Rect {
        self.across(row).nth(column).map_or(row, |(_, cell, _)| cell)
    }

    pub fn headings(&self, ui: &Ui, row: Rect) {
        for (heading, cell, align) in self.across(row) {
            let words = Text::bold(heading.clone(), theme::TINY + 1.0).colour(theme::MUTED);
            words.line(ui, cell, align);
        }
    }

    /// `None` leaves a cell empty.
    pub fn row<T>(&self, ui: &Ui, row: Rect, cells: impl IntoIterator<Item = T>)
    where
        T: Into<Option<Text>>,
    {
        for ((_, cell, align), text) in self.across(row).zip(cells) {
            text.into().map(|text| text.line(ui, cell, align));
        }
    }
}
