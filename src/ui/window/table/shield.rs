//! Keeping a click that is already on its way from a button that has only just appeared.

use std::{hash::Hash, mem::replace, time::Duration};

use egui::{Id, Rect, Sense, Ui, util::hash};

use crate::ui::window::shell::trace;

/// Longer than it takes to see a change and hold back, and than a double click.
const SECONDS: f64 = 0.5;

/// Takes all clicks on the area for a moment after `content` has changed in view. It must come
/// after the area's buttons.
pub fn shield(ui: &Ui, name: &'static str, area: Rect, content: impl Hash) {
    let (id, content, now) = (Id::unique(name), hash(content), ui.input(|input| input.time));
    let pass = ui.ctx().cumulative_pass_nr();
    let until = ui.data_mut(|data| {
        let (seen, last_pass, until) = data.get_temp_mut_or(id, (content, pass, now));
        let was_showing = replace(last_pass, pass) + 1 >= pass;
        if replace(seen, content) != content && was_showing {
            *until = now + SECONDS;
        }
        *until
    });
    if now < until {
        ui.interact(area, id, Sense::CLICK);
        trace::spot(ui, "shield", name, Rect::from_pos(area.min));
        ui.ctx().request_repaint_after(Duration::from_secs_f64(until - now));
    }
}
