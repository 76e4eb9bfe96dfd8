//! Keys, and who may take them.

use egui::{Color32, Event, Id, Key, Pos2, Rect, Response, StrokeKind, TextEdit, Ui, vec2};

use crate::ui::window::theme;

/// Whether this part of the screen is clear of dialogs.
pub fn has_input(ui: &Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// Takes a press of the key, unless a dialog or a text field has the keyboard. Says whether Shift
/// was held.
pub fn pressed(ui: &Ui, wanted: Key) -> Option<bool> {
    let focused = ui.memory(|memory| memory.focused());
    if !has_input(ui) || focused.is_some_and(|id| TextEdit::load_state(ui.ctx(), id).is_some()) {
        return None;
    }
    take(ui, wanted, false)
}

/// Like `pressed`, with Ctrl or Cmd held. A text field does not keep these to itself.
pub fn commanded(ui: &Ui, wanted: Key) -> Option<bool> {
    has_input(ui).then(|| take(ui, wanted, true)).flatten()
}

fn take(ui: &Ui, wanted: Key, command: bool) -> Option<bool> {
    let (index, shift) = ui.input(|input| {
        input.events.iter().enumerate().find_map(|(index, event)| match event {
            Event::Key { key, pressed: true, modifiers, .. } if *key == wanted => {
                (modifiers.command == command && !modifiers.alt).then_some((index, modifiers.shift))
            }
            _ => None,
        })
    })?;
    ui.input_mut(|input| input.events.remove(index));
    Some(shift)
}

/// Paints a key's name in a cap, from the middle of its left edge. Without a place, only measures.
pub fn key_cap(ui: &Ui, name: &str, left: Option<Pos2>, ink: Color32) -> f32 {
    let galley = ui.painter().layout_no_wrap(name.into(), theme::bold(theme::TINY), ink);
    let size = vec2((galley.size().x + 9.0).max(17.0), 17.0);
    if let Some(left) = left {
        let cap = Rect::from_min_size(left - vec2(0.0, size.y / 2.0), size);
        ui.painter().rect_stroke(cap, 4, (1.0, ink.gamma_multiply(0.5)), StrokeKind::Inside);
        ui.painter().galley(cap.center() - galley.size() / 2.0, galley, ink);
    }
    size.x
}

fn keyboard_in_use() -> Id {
    Id::unique("keyboard in use")
}

/// Focus rings are for those who steer by keyboard.
pub fn note_input_device(ctx: &egui::Context) {
    let by_keyboard = ctx.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            Event::Key { pressed: true, .. } => Some(true),
            Event::PointerButton { .. } => Some(false),
            _ => None,
        })
    });
    if let Some(by_keyboard) = by_keyboard {
        ctx.data_mut(|data| data.insert_temp(keyboard_in_use(), by_keyboard));
    }
}

pub(super) fn focus_ring(ui: &Ui, response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() && ui.data(|data| data.get_temp(keyboard_in_use())) == Some(true) {
        let ring = response.rect.expand(1.0);
        ui.painter().rect_stroke(ring, theme::ROUND + 1, (2.0, theme::TEXT), StrokeKind::Outside);
    }
}

/// Gives the widget the keyboard if nothing has it.
pub(super) fn focus_if_free(ui: &Ui, response: &Response) {
    if has_input(ui) && ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}
