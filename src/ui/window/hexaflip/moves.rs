//! A move of HexaFlip in the move list.

use yosumi_protocol::Seat;

use crate::{
    game::hexaflip::{MoveLine, Tile},
    i18n::{Message, msg},
    ui::window::widgets::{ListedMove, Words},
};

impl ListedMove for MoveLine {
    fn ply(&self) -> u32 {
        self.ply
    }

    fn seat(&self) -> Seat {
        self.seat
    }

    fn words(&self) -> Words {
        let (cell, values) = (self.played.cell.number(), self.played.values);
        let tile = Tile::from_values(values)
            .map_or_else(|| Message::verbatim(values.to_string()), Tile::name);
        msg!("window-hexaflip-move", tile = tile, cell = cell, count = self.flipped.len()).into()
    }
}
