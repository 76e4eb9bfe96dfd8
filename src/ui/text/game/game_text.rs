//! What text mode needs to know of a game. Everything else at a table is the same for all games.

use yosumi_protocol::{Action, Payload, Seat};

use super::screen::{Aids, Screen};
use crate::{
    client::{Shown, Table},
    i18n::Message,
    ui::text::{draw::Block, picker::Mistake},
};

pub fn text_of(table: &Table) -> &dyn GameText {
    text_of_game(&table.game)
}

pub fn text_of_game(game: &Shown) -> &dyn GameText {
    match game {
        Shown::Blokus(game) => game,
        Shown::HexaFlip(game) => game,
    }
}

/// What a line about the game came to.
pub enum Meant {
    Act(Action),
    /// Only the aids changed.
    Redraw,
}

/// A line of the list of moves.
pub struct Listed {
    pub seat: Seat,
    pub ply: u32,
    pub played: String,
}

/// Each method that takes a table takes the one that this game is at.
pub trait GameText {
    /// The main line.
    fn moves(&self) -> Vec<Listed>;

    /// Every move and `takeback:` line so far, as scripts get them. It only ever grows.
    fn log(&self) -> Vec<String>;

    fn takebacks(&self) -> usize {
        0
    }

    /// The word after `prompt:`, while a choice is awaited.
    fn choice_word(&self) -> &'static str {
        "choice"
    }

    /// The fixed line that tells a script what it has to choose or move from.
    fn options_line(&self, _table: &Table) -> Option<String> {
        None
    }

    /// Takes a normalised line. `None` if it is not about the game. A script means every line in
    /// full, and a person may build a choice up in steps.
    fn read(
        &self,
        line: &str,
        table: &Table,
        aids: &mut Aids,
        is_script: bool,
    ) -> Option<Result<Meant, Mistake>>;

    /// Previews the best move for the player on turn, and names the best few.
    fn hint(&self, table: &Table, aids: &mut Aids) -> Option<Message>;

    /// Drops what the latest change to the game has spoilt.
    fn refresh(&self, table: &Table, aids: &mut Aids);

    /// Shows a move that the host has refused.
    fn show_refused(&self, _action: &Payload, _aids: &mut Aids) {}

    /// The help page, around the part that all tables share.
    fn help(&self, shared: Message) -> Message;

    fn how_to_play(&self) -> Message;

    /// A screen that takes the place of the board and its panel.
    fn whole_screen(&self, _screen: &Screen<'_>, _table: &Table) -> Option<Block> {
        None
    }

    fn board(&self, screen: &Screen<'_>, table: &Table) -> Block;

    /// What stands beside the board during play, in so many columns and rows.
    fn panel(&self, screen: &Screen<'_>, table: &Table, room: (usize, usize)) -> Block;

    /// The headings of the roster's last two columns.
    fn columns(&self) -> [Message; 2];

    /// A seat's entries in those columns.
    fn figures(&self, screen: &Screen<'_>, seat: Seat) -> (u8, String);

    /// Whose turn it is, and what can be typed meanwhile.
    fn instruction(&self, screen: &Screen<'_>, table: &Table) -> Message;
}
