//! The cards of a Blokus game's colours, and whose pieces are looked at in the tray's place.

use egui::{Align2, CursorIcon, Key, Rect, Sense, StrokeKind, Ui, vec2};
use yosumi_protocol::Seat;

use super::seats;
use crate::{
    i18n::msg,
    present::TableView,
    ui::window::{
        blokus::{Card, Scene},
        shell::trace,
        theme::{self, CONTROL_HEIGHT, GAP},
        widgets::{Button, Text, Words, pressed, within},
    },
};

/// Where the cards go.
pub struct Column {
    pub area: Rect,
    /// Of a card without pieces.
    pub slim_height: f32,
    pub gap: f32,
}

#[derive(Default)]
pub struct Players {
    /// The colour whose pieces are shown large.
    pub looking_at: Option<Seat>,
}

impl Players {
    /// C goes round the colours but the one that the tray has, and Escape returns to that.
    pub fn take_keys(&mut self, ui: &Ui, scene: Scene, in_tray: Seat) {
        if pressed(ui, Key::C).is_some() {
            let mut seats = scene.position.rules().variant.seats();
            self.looking_at = seats.find(|&it| it != in_tray && Some(it) > self.looking_at);
        }
        self.looking_at.take_if(|_| pressed(ui, Key::Escape).is_some());
    }

    /// The card of a player's `only` colour has no pieces, because their tray always shows them.
    pub fn show(
        &mut self,
        ui: &Ui,
        column: &Column,
        (scene, table): (Scene, &TableView),
        only: Option<Seat>,
    ) {
        let (variant, &Column { area, slim_height, gap }) =
            (scene.position.rules().variant, column);
        let slim = if only.is_some() { 1.0 } else { 0.0 };
        let each = (area.height() - slim * slim_height) / (f32::from(variant.seat_count()) - slim);
        let mut corner = area.min;
        for seat in variant.seats() {
            let has_pieces = only != Some(seat);
            let height = if has_pieces { each.floor() } else { slim_height };
            let place = Rect::from_min_size(corner, vec2(area.width(), height - gap));
            corner.y += height;
            card(scene, table, seat).paint(ui, place, scene, seat, has_pieces);
            trace::spot(ui, format_args!("card-{seat}"), "", Rect::from_pos(place.center()));
            if table.result.is_none() {
                self.take_click(ui, place, seat, has_pieces);
            }
        }
    }

    fn take_click(&mut self, ui: &Ui, place: Rect, seat: Seat, has_pieces: bool) {
        let mut response = ui.interact(place, ui.scope_id().with(("card", seat)), Sense::CLICK);
        if response.clicked() {
            self.looking_at = Some(seat).filter(|_| has_pieces && self.looking_at != Some(seat));
            ui.ctx().request_repaint();
        }
        if self.looking_at == Some(seat) || has_pieces && response.hovered() {
            let ink = if self.looking_at == Some(seat) { theme::IVORY } else { theme::FAINT };
            ui.painter().rect_stroke(place, theme::PANEL_ROUND - 2, (1.5, ink), StrokeKind::Inside);
        }
        if has_pieces && self.looking_at != Some(seat) {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
            response.on_hover_text(Words::from(msg!("table-show-large")).text(ui));
        }
    }

    /// Under the pieces that are looked at: whose they are, and the way back.
    pub fn show_way_back(&mut self, ui: &mut Ui, area: Rect, scene: Scene, table: &TableView) {
        let Some(seat) = self.looking_at else { return };
        let (words, button) = area.split_top_bottom_at_y(area.bottom() - CONTROL_HEIGHT);
        let name = card(scene, table, seat).name.text(ui);
        let whose = msg!("table-pieces-of", name = name, colour = scene.colour(seat));
        let whose = Text::bold(whose, theme::BODY).colour(theme::IVORY);
        whose.fit(ui, words.with_max_y(words.bottom() - GAP), Align2::CENTER_CENTER);
        let back = Button::new(msg!("window-back")).key(Key::Escape).wide();
        if within(ui, button, |ui| if table.may_move { back.primary() } else { back }.show(ui)) {
            self.looking_at = None;
            ui.ctx().request_repaint();
        }
    }
}

fn card(scene: Scene, table: &TableView, seat: Seat) -> Card {
    let player = scene.position.rules().variant.player_of(seat);
    let person = player.and_then(|it| table.seats.get(it.index()));
    Card {
        name: person.map_or(msg!("window-seat-shared").into(), |it| it.name.to_string().into()),
        remark: person.and_then(seats::remark),
        clock: person.and_then(|it| it.clock),
        is_done: scene.position.is_finished(seat) && table.result.is_none(),
    }
}
