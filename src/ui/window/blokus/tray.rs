//! Drawing the tray.

use egui::{Color32, CursorIcon, Rect, Ui};

use super::{handling::Held, pieces::Slot, pointer::Reach};
use crate::{
    game::blokus::Hand,
    ui::window::{
        shell::trace,
        theme,
        widgets::{Tiles, has_input},
    },
};

/// `placeable` is given when the pieces can be picked up.
pub fn paint_tray(ui: &Ui, reach: &Reach, placeable: Option<Hand>, held: Option<Held>) {
    let scene = reach.board.scene;
    let pointer = ui.ctx().pointer_latest_pos().filter(|_| placeable.is_some() && has_input(ui));
    let hovered = pointer.and_then(|at| reach.slot_at(at)).map(|slot| slot.piece);
    if hovered.is_some() {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    for slot @ &Slot { piece, area, .. } in reach.slots {
        if !scene.position.hand(reach.seat).contains(piece) {
            for gone in slot.squares() {
                ui.painter().rect_filled(gone.shrink(0.5), 0, Color32::from_black_alpha(45));
            }
            continue;
        }
        let fits = placeable.is_none_or(|placeable| placeable.contains(piece));
        let is_held = held.is_some_and(|held| held.piece == piece);
        if is_held || hovered == Some(piece) {
            let behind = slot.squares().fold(Rect::NOTHING, Rect::union).expand(slot.step * 0.45);
            ui.painter().rect_filled(
                behind,
                theme::ROUND,
                if is_held { theme::LINE } else { theme::RAISED },
            );
        }
        let tiles = Tiles::new(scene.colour(reach.seat));
        let tiles = if is_held { tiles.tinted(Color32::WHITE, 0.3) } else { tiles };
        let tiles = if fits { tiles } else { tiles.tinted(theme::FAINT, 0.75).opacity(0.55) };
        tiles.paint(ui.painter(), slot.squares());
        trace::spot(ui, format_args!("piece-{piece}"), if fits { "" } else { "dimmed" }, area);
    }
}
