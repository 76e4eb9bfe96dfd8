//! A table of scores.

use egui::{Color32, Ui, vec2};

use super::{Column, Columns, Text};
use crate::{
    i18n::Message,
    present::scores::{Kind, ScoreTable},
    ui::window::theme,
};

const ROW: f32 = 25.0;
const MEDALS: [Color32; 3] = [
    Color32::from_rgb(0xf7, 0xc5, 0x31),
    Color32::from_rgb(0xd5, 0xdc, 0xe8),
    Color32::from_rgb(0xe0, 0x9a, 0x66),
];

/// They close up in a narrow panel.
pub fn score_columns(ui: &Ui, columns: &[(Kind, Message)]) -> Columns {
    let figures = (ui.available_width() / 8.0).max(52.0);
    Columns(Vec::from_iter(columns.iter().cloned().map(|(kind, heading)| match kind {
        Kind::Rank if heading == Message::verbatim("") => Column::Figures(heading, 24.0),
        Kind::Rank => Column::Figures(heading, 48.0),
        Kind::Names => Column::Words(heading),
        Kind::Date => Column::Short(heading, 124.0),
        Kind::Figures => Column::Figures(heading, figures),
    })))
}

pub fn score_table(ui: &mut Ui, table: &ScoreTable) {
    let height = Columns::HEADINGS + ROW * table.rows.len() as f32;
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
    let (columns, mut line) =
        (score_columns(ui, &table.columns), area.with_max_y(area.top() + Columns::HEADINGS));
    columns.headings(ui, line);
    for row in &table.rows {
        line = line.with_min_y(line.bottom()).with_max_y(line.bottom() + ROW);
        if row.is_own {
            ui.painter().rect_filled(line, theme::ROUND, theme::RAISED);
        }
        let medal = row.rank.and_then(|rank| MEDALS.get((rank as usize).checked_sub(1)?));
        let cells =
            table.columns.iter().zip(row.cells.clone()).map(|((kind, _), text)| match kind {
                Kind::Rank => Text::bold(text, theme::BODY).colour(*medal.unwrap_or(&theme::MUTED)),
                Kind::Names => Text::bold(text, theme::BODY),
                Kind::Date | Kind::Figures => Text::body(text),
            });
        columns.row(ui, line, cells);
    }
}
