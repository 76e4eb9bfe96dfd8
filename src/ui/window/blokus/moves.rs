//! A move of Blokus in the move list.

use egui::{Pos2, Ui};
use yosumi_protocol::{Colour, Seat};

use super::{pen::cell_size, pieces::centred};
use crate::{
    game::blokus::{Change, Code, Move, MoveLine},
    i18n::msg,
    ui::window::widgets::{ListedMove, Tiles, Words},
};

impl ListedMove for MoveLine {
    fn ply(&self) -> u32 {
        self.ply
    }

    fn seat(&self) -> Seat {
        self.seat
    }

    fn words(&self) -> Words {
        match self.played {
            Move::Pass | Move::Skip => msg!("window-pass").into(),
            Move::SetUp(_, Change::Turn) => msg!("set-up-line-turn").into(),
            played => played.to_string().into(),
        }
    }

    fn illustrate(&self, ui: &Ui, centre: Pos2, colour: Colour) {
        if let Move::Place(placement) | Move::SetUp(_, Change::Put(placement)) = self.played {
            let Code { piece, orientation, .. } = placement.code();
            let step = 4.0 / cell_size(piece.tiling());
            Tiles::new(colour).paint(ui.painter(), centred(piece, orientation, centre, step));
        }
    }
}
