//! The two players: their score, their clock, and the backs of the tiles that they hold.

use egui::{Align2, Rect, StrokeKind, Ui, vec2};

use super::super::seats;
use crate::{
    game::hexaflip::{HexaFlip, Stage},
    i18n::msg,
    present::{SeatView, TableView},
    ui::window::{
        hexaflip::paint_backs,
        theme::{self, GAP},
        widgets::{self, Text},
    },
};

/// Of a card and the gap below it.
pub const HEIGHT: f32 = 80.0;

pub fn show(ui: &Ui, area: Rect, table: &TableView, game: &HexaFlip) {
    for person in &table.seats {
        let corner = area.min + vec2(0.0, HEIGHT * f32::from(person.player.0));
        card(ui, Rect::from_min_size(corner, vec2(area.width(), HEIGHT - GAP)), game, person);
    }
}

fn card(ui: &Ui, area: Rect, game: &HexaFlip, person: &SeatView) {
    let (player, paint) = (person.player, theme::paint_of(person.colour));
    let (fill, edge) = match person.is_on_turn {
        true => (theme::mix(theme::PANEL, paint, 0.13), paint),
        false => (theme::PANEL, theme::PANEL),
    };
    ui.painter().rect(area, theme::PANEL_ROUND - 2, fill, (1.5, edge), StrokeKind::Inside);
    let (mut upper, mut lower) =
        area.shrink2(vec2(10.0, 3.0)).split_top_bottom_at_y(area.top() + 44.0);
    lower.max.y -= 3.0;
    if !matches!(game.stage(), Stage::New | Stage::Hands) {
        let score = Text::bold(game.board().owned_by(player).to_string(), theme::TITLE);
        upper.max.x = score.put(ui, upper, Align2::RIGHT_CENTER).left() - GAP;
    }
    seats::name_plate(ui, upper, person);
    if let Some(clock) = person.clock {
        lower.max.x = widgets::clock(ui, lower, clock).left() - GAP;
    }
    if game.has_picked(player) {
        paint_backs(ui, lower, person.colour, game.tiles_left(player));
    } else {
        Text::aside(msg!("window-seat-picking")).line(ui, lower, Align2::LEFT_CENTER);
    }
}
