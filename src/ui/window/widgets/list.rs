//! A list of any length, of which only the rows in view are drawn.

use egui::{CursorIcon, Key, Modifiers, Rect, ScrollArea, Sense, Ui, vec2};

use super::{has_input, within};
use crate::ui::window::theme;

const ROWS_IN_A_PAGE: isize = 10;

#[derive(Default)]
pub struct List {
    pub selected: Option<usize>,
    offset: f32,
    /// Whether the selection must be brought into view.
    moved: bool,
}

impl List {
    /// Takes the keys that move the selection, even from a field. Returns whether there was one.
    pub fn steer(&mut self, ui: &Ui, count: usize) -> bool {
        let steps = [
            (Key::ArrowUp, -1),
            (Key::ArrowDown, 1),
            (Key::PageUp, -ROWS_IN_A_PAGE),
            (Key::PageDown, ROWS_IN_A_PAGE),
        ];
        let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let step = steps.into_iter().find(|&(key, _)| has_input(ui) && is_pressed(key));
        if let Some((_, step)) = step {
            self.selected = Some(self.selected.map_or(0, |it| it.saturating_add_signed(step)));
            self.moved = true;
        }
        self.selected = self.selected.zip(count.checked_sub(1)).map(|(it, last)| it.min(last));
        step.is_some()
    }

    /// Returns the row that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        (count, height): (usize, f32),
        paint: impl Fn(&Ui, Rect, usize),
    ) -> Option<usize> {
        if let Some(selected) = self.selected.filter(|_| std::mem::take(&mut self.moved)) {
            let top = selected as f32 * height;
            self.offset = self.offset.max(top + height - area.height()).min(top);
        }
        let scroll = ScrollArea::vertical().auto_shrink(false);
        let scroll = scroll.min_scrolled_height(0.0).vertical_scroll_offset(self.offset);
        let mut clicked = None;
        let shown = within(ui, area, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            scroll.show_rows(ui, height, count, |ui, rows| {
                for index in rows {
                    let size = vec2(ui.available_width(), height);
                    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
                    let is_selected = self.selected == Some(index);
                    if is_selected || response.hovered() {
                        let share = if is_selected { 1.0 } else { 0.5 };
                        let fill = theme::RAISED.gamma_multiply(share);
                        ui.painter().rect_filled(rect, theme::ROUND, fill);
                    }
                    if ui.is_rect_visible(rect.shrink(height / 4.0)) {
                        paint(ui, rect, index);
                    }
                    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                        clicked = Some(index);
                    }
                }
            })
        });
        self.offset = shown.state.clamped_offset().y;
        self.selected = clicked.or(self.selected);
        clicked
    }
}
