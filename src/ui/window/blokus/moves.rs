//! A move of Blokus in the move list.

use egui::{Pos2, Ui};
use yosumi_protocol::{Colour, Seat};

use super::pieces;
use crate::{
    game::blokus::MoveLine,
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
        self.played.placement().map_or(msg!("window-pass").into(), |it| it.to_string().into())
    }

    fn illustrate(&self, ui: &Ui, centre: Pos2, colour: Colour) {
        if let Some(code) = self.played.placement().map(|placement| placement.code()) {
            let squares = pieces::centred(code.piece, code.orientation, centre, 4.0);
            Tiles::new(colour).paint(ui.painter(), squares);
        }
    }
}
