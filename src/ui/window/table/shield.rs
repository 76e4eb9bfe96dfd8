//! Keeping a click that is already on its way from a button that has only just appeared.

use std::{hash::Hash, time::Duration};

use egui::{Id, Rect, Sense, Ui, util::hash};

use crate::ui::window::shell::trace;

/// Longer than it takes to see a change and hold back, and than a double click.
const SECONDS: f64 = 0.5;

/// Takes all clicks on the area for a moment after `content` has changed. It must come after the
/// area's buttons.
pub fn shield(ui: &Ui, name: &'static str, area: Rect, content: impl Hash) {
    let (id, content, now) = (Id::unique(name), hash(content), ui.input(|input| input.time));
    let until = ui.data_mut(|data| {
        let (seen, until) = data.get_temp_mut_or(id, (content, now));
        if std::mem::replace(seen, content) != content {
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
