//! The standings, with the reason for each tie-break under the name.

use egui::{Align2, Rect, Ui, vec2};
use yosumi_protocol::GameKind;

use crate::{
    host::EventSnapshot,
    i18n::msg,
    tournament::{Event, RoundResult, points_text},
    ui::window::{
        theme,
        widgets::{Column, Columns, Text},
    },
};

pub const ROW: f32 = 42.0;
/// The columns before the rounds, and the width that they need with room for a name.
const FIXED: (usize, f32) = (6, 500.0);
const ROUND_WIDTH: f32 = 84.0;

/// With as many of the latest rounds as fit.
pub fn columns(event: &Event, width: f32) -> Columns {
    let left_width = if event.setup().kind == GameKind::HEXAFLIP { 130.0 } else { 52.0 };
    let mut columns = vec![
        Column::Figures(msg!("standings-rank"), 46.0),
        Column::Words(msg!("standings-name")),
        Column::Figures(msg!("standings-points"), 60.0),
        Column::Figures(msg!("standings-wins"), 56.0),
        Column::Figures(msg!("standings-opponents"), 84.0),
        Column::Figures(event.left_heading(), left_width),
    ];
    let started: Vec<_> = event.rounds().iter().filter(|round| round.has_started).collect();
    let hidden = started.len().saturating_sub(((width - FIXED.1) / ROUND_WIDTH) as usize);
    let titles = started[hidden..].iter().map(|round| event.round_title(round.number));
    columns.extend(titles.map(|title| Column::Figures(title, ROUND_WIDTH)));
    Columns(columns)
}

pub fn paint(ui: &Ui, rect: Rect, columns: &Columns, snapshot: &EventSnapshot, index: usize) {
    let standing = &snapshot.standings[index];
    let ink = if standing.withdrawn { theme::FAINT } else { theme::TEXT };
    let fixed: [Text; FIXED.0] = [
        Text::bold(standing.rank.to_string(), theme::BODY).colour(theme::MUTED),
        Text::bold(standing.name.to_string(), theme::BODY).colour(ink),
        Text::bold(points_text(standing.twelfths), theme::BODY).colour(theme::IVORY),
        Text::body(standing.wins.to_string()),
        Text::body(points_text(standing.opponents_twelfths)),
        Text::body(standing.left_text()),
    ];
    let hidden = standing.rounds.len().saturating_sub(columns.0.len() - FIXED.0);
    let rounds =
        standing.rounds[hidden..].iter().map(|&it| Text::aside(snapshot.event.result_words(it)));

    // Before the first result everyone is level, which needs no saying.
    let is_pending = |it: &RoundResult| matches!(it, RoundResult::Pending(_));
    let note = standing.note().filter(|_| !standing.rounds.iter().all(is_pending));
    let lift = vec2(0.0, if note.is_some() { -8.0 } else { 0.0 });
    columns.row(ui, rect.translate(lift), fixed.into_iter().chain(rounds));
    if let Some(note) = note {
        let under = rect.with_min_x(columns.cell(rect, 1).left()).shrink2(vec2(0.0, 4.0));
        Text::aside(note).size(theme::TINY + 1.0).rows(1).put(ui, under, Align2::LEFT_BOTTOM);
    }
}
