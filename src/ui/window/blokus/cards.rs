//! A card for each colour: who has it, and what it has left.

use egui::{Align2, Rect, StrokeKind, Ui, vec2};
use yosumi_protocol::Seat;

use super::{Scene, pieces::paint_hand};
use crate::{
    i18n::{Message, msg},
    present::clock::Clock,
    ui::window::{
        theme::{self, GAP},
        widgets::{self, Text, Tiles, Words, swatch},
    },
};

pub struct Card {
    pub name: Words,
    /// With whether it is trouble, which even a compact card shows.
    pub remark: Option<(Message, bool)>,
    pub clock: Option<Clock>,
    pub is_done: bool,
}

pub fn seat_cards(ui: &Ui, area: Rect, scene: Scene, card_of: impl Fn(Seat) -> Card) {
    let variant = scene.position.rules().variant;
    let each = area.height() / f32::from(variant.seat_count());
    let gap = if each > Card::COMPACT { GAP } else { GAP / 2.0 };
    for seat in variant.seats() {
        let corner = area.min + vec2(0.0, each * f32::from(seat.0));
        let place = Rect::from_min_size(corner, vec2(area.width(), each - gap));
        card_of(seat).paint(ui, place, scene, seat, true);
    }
}

impl Card {
    /// The height of a card and the gap below it.
    pub const COMPACT: f32 = 50.0;
    /// Below this width, one line cannot hold a name and the figures.
    const NARROW: f32 = 210.0;

    /// A card with room for it has a second line, for the remark.
    pub fn paint(self, ui: &Ui, area: Rect, scene: Scene, seat: Seat, has_pieces: bool) {
        let (position, colour) = (scene.position, scene.colour(seat));
        let Self { name, remark, clock, is_done } = self;
        let is_narrow = area.width() < Self::NARROW;
        let for_pieces = if is_narrow { 40.0 } else { 60.0 };
        let is_roomy = area.height() > Self::COMPACT + if has_pieces { for_pieces } else { 0.0 };
        let paint = theme::paint_of(colour);
        let (fill, edge) = match position.turn() == Some(seat) {
            true => (theme::mix(theme::PANEL, paint, 0.13), paint),
            false => (theme::PANEL, theme::PANEL),
        };
        ui.painter().rect(area, theme::PANEL_ROUND - 2, fill, (1.5, edge), StrokeKind::Inside);
        let inside = area.shrink2(vec2(10.0, if is_roomy { 8.0 } else { 4.0 }));
        let mut line = inside.with_max_y(inside.top() + 18.0);
        swatch(ui.painter(), line.left_center() + vec2(8.0, 0.0), 16.0, colour);
        line.min.x += 23.0;

        let left = Text::aside(squares_left(scene, seat)).size(theme::SMALL - 1.0);
        let mut second = line.translate(vec2(0.0, 18.0));
        if let Some(clock) = clock {
            line.max.x = widgets::clock(ui, line, clock).left() - GAP;
        }
        let counted = if is_roomy { &mut second } else { &mut line };
        counted.max.x = left.put(ui, *counted, Align2::RIGHT_CENTER).left() - GAP;

        let remark = match remark {
            Some((_, true)) => remark,
            _ if is_done => Some((msg!("window-seat-finished"), true)),
            _ => remark,
        };
        if let Some((remark, is_trouble)) = remark
            .filter(|(_, is_trouble)| if is_roomy { second.width() > 40.0 } else { *is_trouble })
        {
            let ink = if is_trouble { theme::CAUTION } else { theme::MUTED };
            let remark = Text::aside(remark).size(theme::SMALL - 1.0).colour(ink).rows(1);
            if is_roomy {
                remark.put(ui, second, Align2::LEFT_CENTER);
            } else {
                line.max.x = remark.put(ui, line, Align2::RIGHT_CENTER).left() - GAP;
            }
        }
        Text::bold(name, theme::BODY - 1.0).rows(1).put(ui, line, Align2::LEFT_CENTER);
        if has_pieces {
            let pieces = inside.with_min_y(inside.top() + if is_roomy { 41.0 } else { 19.0 });
            let tiles = Tiles::new(colour).blank().opacity(if is_done { 0.4 } else { 1.0 });
            paint_hand(ui.painter(), pieces, position.rules().variant, position.hand(seat), tiles);
        }
    }
}

/// In teams, with the partner's colour and the sum that counts.
fn squares_left(scene: Scene, seat: Seat) -> Message {
    let left = |seat| scene.position.hand(seat).squares();
    match scene.position.rules().variant.partner(seat) {
        Some(other) => {
            let (colour, sum) = (scene.colour(other), left(seat) + left(other));
            msg!("team-squares-left", count = left(seat), colour = colour, sum = sum)
        }
        None => msg!("window-squares-left", count = left(seat)),
    }
}
