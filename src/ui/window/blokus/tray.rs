//! Drawing the tray, with the player's own pieces or another colour's.

use egui::{Align2, Color32, CursorIcon, Mesh, Rect, Ui, vec2};
use yosumi_protocol::Seat;

use super::{
    Access, Areas, Scene, Workbench,
    board::Board,
    controls,
    handling::{Grip, Held},
    pen::cell_size,
    pieces::{self, Slot},
    pointer::Reach,
};
use crate::{
    game::blokus::{Bitboard, Hand, Placement, Square},
    store::WindowOptions,
    ui::window::{
        shell::trace,
        theme::{self, GAP},
        widgets::{Tiles, has_input, panel},
    },
};

impl Workbench {
    /// In the place of `show`: another colour's pieces and open corners, to be looked at. A piece
    /// that lies ready stays on the board. Returns the room under the pieces.
    pub fn show_other(
        &mut self,
        ui: &Ui,
        areas: &Areas,
        scene: Scene,
        (own, other): ((Seat, Access), Seat),
        options: &WindowOptions,
    ) -> Option<Rect> {
        const FOOT: f32 = 68.0;
        let board = &Board::new(ui, areas.board, scene);
        self.paint_board(ui, board, own, options);
        if options.mark_corners {
            mark_corners(board, other, &scene.position.placements(other));
        }
        let inside = panel(ui, areas.tray?);
        let (tray, foot) = inside.split_top_bottom_at_y(inside.bottom() - FOOT);
        let slots = &pieces::slots(scene.position.rules().variant, tray, ui.pixels_per_point());
        let reach = |seat| Reach { board, tray, slots, seat, is_arranging: false };
        paint_tray(ui, &reach(other), None, None);
        let lies_ready =
            |it: Held| it.grip == Grip::Parked && scene.position.hand(own.0).contains(it.piece);
        if own.1 != Access::Look && self.held.is_some_and(lies_ready) {
            self.paint_held(ui, &reach(own.0), foot);
        }
        Some(foot)
    }
}

/// Paints the panel, and returns the room for the pieces and for the buttons.
pub fn tray_and_buttons(ui: &Ui, area: Rect, has_buttons: bool) -> (Rect, Rect) {
    let inside = panel(ui, area);
    let buttons = inside.with_min_y(inside.bottom() - controls::HEIGHT);
    (if has_buttons { inside.with_max_y(buttons.top() - GAP) } else { inside }, buttons)
}

/// Marks the seat's open corners that one of these placements covers.
pub fn mark_corners(board: &Board, seat: Seat, legal: &[Placement]) {
    let reached: Bitboard = legal.iter().flat_map(|it| it.squares()).collect();
    let live = reached & board.scene.position.open_corners(seat);
    board.mark_corners(seat, live.squares().map(Square::cell));
}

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
