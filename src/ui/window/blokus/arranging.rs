//! Setting a position up by hand: pieces come from the tray, and a click takes one off.

use egui::{Color32, CursorIcon, Key, Ui};
use yosumi_protocol::Seat;

use super::{Access, Areas, Scene, Workbench, board::Board};
use crate::{
    game::blokus::{SetUp, Square},
    store::WindowOptions,
    ui::window::{
        theme,
        widgets::{has_input, pressed},
    },
};

impl Workbench {
    /// The scene is of the set-up's position, and the tray has the seat's pieces.
    pub fn arrange(
        &mut self,
        ui: &mut Ui,
        areas: &Areas,
        scene: Scene,
        (seat, set_up): (Seat, &mut SetUp),
        options: &WindowOptions,
    ) {
        let (board, was_holding) = (Board::new(ui, areas.board, scene), self.held.is_some());
        if let Some(code) = self.show_on(ui, areas, &board, (seat, Access::Arrange), options) {
            // The workbench offers only what fits.
            _ = set_up.put(seat, code);
        }
        if !was_holding && let Some(square) = clicked_piece(ui, &board, theme::BAD) {
            set_up.take(square);
        }
        if pressed(ui, Key::Delete).or(pressed(ui, Key::Backspace)).is_some() {
            let held = self.held.and_then(|held| held.code(&board.grid)?.placement());
            let last = scene.position.placed(seat).last().copied();
            held.or(last).iter().flat_map(|it| it.squares()).for_each(|it| _ = set_up.take(it));
        }
        if set_up.position() != scene.position {
            ui.ctx().request_repaint();
        }
    }
}

/// Marks the piece under the pointer, and returns a square of it when it is clicked.
pub(super) fn clicked_piece(ui: &Ui, board: &Board, ink: Color32) -> Option<Square> {
    let at = ui.ctx().pointer_latest_pos().filter(|_| has_input(ui))?;
    let square = board.grid.geometry.square(board.grid.cell_at(at))?;
    let (_, piece) = board.scene.position.piece_at(square)?;
    board.border(piece.cells(), 0.11, ink);
    ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    ui.input(|input| input.pointer.primary_pressed()).then_some(square)
}
