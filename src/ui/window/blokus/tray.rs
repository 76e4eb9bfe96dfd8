//! Drawing the tray.

use egui::{Align2, Color32, CursorIcon, Mesh, Rect, Ui, vec2};

use super::{handling::Held, pen::cell_size, pieces::Slot, pointer::Reach};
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
        let copies = scene.position.hand(reach.seat).copies(piece);
        if copies == 0 {
            let (mut mesh, pixel) = (Mesh::default(), 1.0 / ui.pixels_per_point());
            for gone in slot.outlines() {
                gone.inset(0.5).fill_flat(&mut mesh, Color32::from_black_alpha(45), pixel);
            }
            ui.painter().add(mesh);
            continue;
        }
        let fits = placeable.is_none_or(|placeable| placeable.contains(piece));
        let is_held = held.is_some_and(|held| held.piece == piece);
        let bounds = slot.outlines().fold(Rect::NOTHING, |all, it| all.union(it.bounds()));
        if is_held || hovered == Some(piece) {
            ui.painter().rect_filled(
                bounds.expand(slot.step * cell_size(piece.tiling()) * 0.45),
                theme::ROUND,
                if is_held { theme::LINE } else { theme::RAISED },
            );
        }
        let tiles = Tiles::new(scene.colour(reach.seat));
        let tiles = if is_held { tiles.tinted(Color32::WHITE, 0.3) } else { tiles };
        let tiles = if fits { tiles } else { tiles.tinted(theme::FAINT, 0.75).opacity(0.55) };
        tiles.paint(ui.painter(), slot.outlines());
        let count = if copies > 1 { format!("×{copies}") } else { String::new() };
        let (at, font) = (bounds.right_bottom() + vec2(2.0, 2.0), theme::bold(theme::TINY));
        ui.painter().text(at, Align2::LEFT_BOTTOM, &count, font, theme::TEXT);
        trace::spot(ui, format_args!("piece-{piece}"), if fits { &count } else { "dimmed" }, area);
    }
}
