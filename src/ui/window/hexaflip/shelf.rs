//! Tiles in rows that scroll, with a cursor for the arrow keys.

use egui::{Align2, CursorIcon, Key, Rect, ScrollArea, Sense, StrokeKind, Ui, vec2};

use super::face::{Face, Hexagon};
use crate::{
    game::hexaflip::Tile,
    i18n::Message,
    ui::window::{
        shell::trace,
        theme,
        widgets::{Text, panel, pressed, within},
    },
};

const NARROWEST: f32 = 88.0;
const CAPTIONS: f32 = 40.0;

pub struct Exhibit {
    pub tile: Tile,
    /// Under its name.
    pub caption: Text,
    /// A few letters on its shoulder.
    pub badge: Option<Message>,
    /// Whether it cannot be had now.
    pub is_dim: bool,
}

#[derive(Default)]
pub struct Shelf {
    cursor: usize,
}

impl Shelf {
    pub fn current(&self, exhibits: &[Exhibit]) -> Option<Tile> {
        exhibits.get(self.cursor).map(|exhibit| exhibit.tile)
    }

    /// Returns the tile that was clicked, which has the cursor from then on.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, exhibits: &[Exhibit]) -> Option<Tile> {
        let inside = panel(ui, area);
        let room = inside.width() - theme::GAP;
        let columns = (room / NARROWEST).clamp(1.0, 5.0) as usize;
        let width = (room / columns as f32).floor();
        let size = vec2(width, (width + CAPTIONS).min(176.0));
        let has_stepped = self.step(ui, columns, exhibits.len());
        let mut clicked = None;
        within(ui, inside, |ui| {
            let scroll = ScrollArea::vertical().id_salt(("shelf", exhibits.len()));
            scroll.auto_shrink(false).show(ui, |ui| {
                let rows = exhibits.len().div_ceil(columns);
                let (id, all) = ui.allocate_space(vec2(room, rows as f32 * size.y));
                for (index, exhibit) in exhibits.iter().enumerate() {
                    let offset = vec2((index % columns) as f32, (index / columns) as f32) * size;
                    let rect = Rect::from_min_size(all.min + offset, size);
                    let response = ui.interact(rect, id.with(exhibit.tile), Sense::CLICK);
                    if response.clicked() {
                        (self.cursor, clicked) = (index, Some(exhibit.tile));
                    }
                    if has_stepped && index == self.cursor {
                        response.scroll_to_me(None);
                    }
                    if ui.is_rect_visible(rect) {
                        paint(ui, rect, exhibit, response.hovered(), index == self.cursor);
                    }
                    response.on_hover_cursor(CursorIcon::PointingHand);
                }
            });
        });
        clicked
    }

    fn step(&mut self, ui: &Ui, columns: usize, count: usize) -> bool {
        let row = columns as isize;
        let steps = [
            (Key::ArrowLeft, -1),
            (Key::ArrowRight, 1),
            (Key::ArrowUp, -row),
            (Key::ArrowDown, row),
        ];
        let step = steps.into_iter().find_map(|(key, step)| pressed(ui, key).map(|_| step));
        let moved = self.cursor.checked_add_signed(step.unwrap_or(0)).unwrap_or(self.cursor);
        self.cursor = moved.min(count.saturating_sub(1));
        step.is_some()
    }
}

fn paint(ui: &Ui, rect: Rect, exhibit: &Exhibit, is_hovered: bool, has_cursor: bool) {
    let (painter, card) = (ui.painter(), rect.shrink(2.0));
    if is_hovered || has_cursor {
        painter.rect_filled(card, theme::ROUND, theme::RAISED);
    }
    if has_cursor {
        painter.rect_stroke(card, theme::ROUND, (1.5, theme::IVORY), StrokeKind::Inside);
    }
    let (upper, lower) = card.shrink(5.0).split_top_bottom_at_y(rect.bottom() - CAPTIONS);
    let at = Hexagon { centre: upper.center(), radius: upper.height() / 2.0 - 1.0 };
    let dimness = if exhibit.is_dim { 0.45 } else { 0.0 };
    Face::plain(exhibit.tile).tinted(theme::PANEL, dimness).paint(painter, at);
    trace::spot(ui, format_args!("tile-{}", exhibit.tile.item().0), "", at.core());
    let name = Text::bold(exhibit.tile.name(), theme::SMALL);
    name.line(ui, lower, Align2::CENTER_TOP);
    exhibit.caption.clone().size(theme::SMALL - 1.0).line(ui, lower, Align2::CENTER_BOTTOM);
    if let Some(badge) = &exhibit.badge {
        let words = Text::bold(badge.clone(), theme::TINY).colour(theme::BACKGROUND);
        let size = words.layout(ui, card.width()).size() + vec2(8.0, 0.0);
        let pill = Align2::RIGHT_TOP.align_size_within_rect(size, card.shrink(3.0));
        painter.rect_filled(pill, theme::ROUND, theme::IVORY);
        words.put(ui, pill, Align2::CENTER_CENTER);
    }
}
