//! The move list, through which a person looks back.

use egui::{Align, Align2, CursorIcon, Key, Pos2, Rect, ScrollArea, Sense, Ui, pos2, vec2};
use yosumi_protocol::{Colour, Seat};

use super::{Button, Icon, Text, Words, panel, pressed, row, swatch, within};
use crate::{i18n::msg, ui::window::theme};

const ROW: f32 = 26.0;

/// A game's move, as a row of the list.
pub trait ListedMove {
    fn ply(&self) -> u32;
    fn seat(&self) -> Seat;
    fn words(&self) -> Words;
    /// Draws a small picture at the end of the row.
    fn illustrate(&self, _ui: &Ui, _centre: Pos2, _colour: Colour) {}
}

#[derive(Default)]
pub struct MoveList {
    /// How many lines the board shows. `None` follows the game.
    pub looking_at: Option<usize>,
    scrolled_to: Option<usize>,
}

impl MoveList {
    /// Takes the keys that step through the game. They work whether or not the list is shown.
    pub fn take_keys(&mut self, ui: &Ui, total: usize) {
        let asked = self.steps(total).into_iter().find(|(key, _)| pressed(ui, *key).is_some());
        self.look_at(asked.map_or(self.shown(total), |(_, lines)| lines), total);
    }

    pub fn shown(&self, total: usize) -> usize {
        self.looking_at.unwrap_or(total).min(total)
    }

    fn steps(&self, total: usize) -> [(Key, usize); 4] {
        let shown = self.shown(total);
        [
            (Key::Home, 0),
            (Key::PageUp, shown.saturating_sub(1)),
            (Key::PageDown, shown + 1),
            (Key::End, total),
        ]
    }

    fn look_at(&mut self, lines: usize, total: usize) {
        self.looking_at = (lines < total).then_some(lines);
    }

    pub fn show(&mut self, ui: &mut Ui, area: Rect, lines: &[impl ListedMove], colours: &[Colour]) {
        let (total, inside) = (lines.len(), panel(ui, area));
        within(ui, inside, |ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
            row(ui, 28.0, |ui| self.head(ui, total));
            ui.add_space(6.0);
            let shown = self.shown(total);
            let must_scroll = self.scrolled_to.replace(shown) != Some(shown);
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                for (count, line) in (1..).zip(lines) {
                    let (rect, response) =
                        ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
                    if must_scroll && count == shown.max(1) {
                        response.scroll_to_me(Some(Align::Center));
                    }
                    if count == shown || response.hovered() {
                        ui.painter().rect_filled(rect, 6, theme::RAISED);
                    }
                    if let Some(&colour) =
                        colours.get(line.seat().index()).filter(|_| ui.is_rect_visible(rect))
                    {
                        paint_line(ui, rect, line, colour, count <= shown);
                    }
                    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                        self.look_at(count, total);
                    }
                }
            });
        });
    }

    /// Takes the place of the advice while the board shows an earlier position.
    pub fn show_way_back(&mut self, ui: &mut Ui, area: Rect, total: usize) {
        let (words, button) = area.shrink(4.0).split_left_right_at_x(area.right() - 190.0);
        let looking = msg!("window-looking-back", shown = self.shown(total), total = total);
        Text::aside(looking).colour(theme::CAUTION).rows(2).put(ui, words, Align2::LEFT_CENTER);
        let back = Button::new(msg!("window-moves-latest")).key(Key::End).size(f32::INFINITY, 30.0);
        if within(ui, button, |ui| back.show(ui)) {
            self.looking_at = None;
        }
    }

    fn head(&mut self, ui: &mut Ui, total: usize) {
        let (_, title) =
            ui.allocate_space(vec2((ui.available_width() - 4.0 * 28.0).max(0.0), 28.0));
        let words = Text::label(msg!("window-moves"));
        words.put(ui, title.shrink(4.0), Align2::LEFT_CENTER);
        let buttons = [
            Button::icon_only(Icon::First, msg!("window-moves-first")),
            Button::icon_only(Icon::Left, msg!("window-moves-earlier")),
            Button::icon_only(Icon::Right, msg!("window-moves-later")),
            Button::icon_only(Icon::Last, msg!("window-moves-latest")),
        ];
        for (button, (key, lines)) in buttons.into_iter().zip(self.steps(total)) {
            let moves = lines.min(total) != self.shown(total);
            if button.quiet().hidden_key(key).size(28.0, 28.0).enabled(moves).show(ui) {
                self.look_at(lines, total);
            }
        }
    }
}

fn paint_line(ui: &Ui, rect: Rect, line: &impl ListedMove, colour: Colour, on_board: bool) {
    let (at, font) = (|x| pos2(rect.left() + x, rect.center().y), theme::font(theme::SMALL));
    let ink = if on_board { theme::TEXT } else { theme::FAINT };
    ui.painter().text(at(28.0), Align2::RIGHT_CENTER, line.ply(), font.clone(), theme::FAINT);
    swatch(ui.painter(), at(46.0), 14.0, colour);
    ui.painter().text(at(64.0), Align2::LEFT_CENTER, line.words().text(ui), font, ink);
    line.illustrate(ui, at(rect.width() - 28.0), colour);
}
