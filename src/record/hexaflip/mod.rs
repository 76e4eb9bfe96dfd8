//! The `.hexaflip` format: the header of a `.blk` file, and HexaFlip's move lines.

mod read;

use std::fmt::Write;

pub(super) use read::{is_hexaflip, read};

use super::{Comment, Header, Key};
use crate::game::{
    Game,
    hexaflip::{HexaFlip, PLAYERS, Values},
};

/// The file's extension, and the value of its `Variant` key.
pub const HEXAFLIP: &str = "hexaflip";

#[derive(Debug, Clone, PartialEq)]
pub struct HexaFlipRecord {
    /// It has an entry for each of the two seats.
    pub header: Header,
    /// The main line. [`HexaFlip::after`] gives the game at any ply.
    pub game: HexaFlip,
    pub trophy: Option<Values>,
    /// On the game, and then on each move. Those at the end may be left out.
    pub comments: Vec<Comment>,
    /// They are checked when a file is read, and not kept.
    pub variations: usize,
}

impl HexaFlipRecord {
    pub fn of_game(header: Header, game: HexaFlip) -> Self {
        let trophy = game.trophy().map(Values::from);
        Self { header, game, trophy, comments: Vec::new(), variations: 0 }
    }

    /// Each seat's rank. While the game is undecided, whoever owns more tiles leads.
    pub fn ranks(&self) -> [u8; 2] {
        let standing = |player| (!self.game.is_out(player), self.game.board().owned_by(player));
        PLAYERS
            .map(|player| 1 + u8::from(PLAYERS.iter().any(|&it| standing(it) > standing(player))))
    }

    /// The ranking, such as `1. Bo 14, 2. Aki 11`. `None` while undecided.
    pub fn result(&self) -> Option<String> {
        let place = |(player, rank)| (rank, player, self.game.board().owned_by(player).into());
        let places = PLAYERS.into_iter().zip(self.ranks()).map(place);
        self.game.is_decided().then(|| self.header.result(places.collect(), || self.game.clone()))
    }

    pub fn write(&self) -> String {
        let Self { header, game, .. } = self;
        let out = game.out().map(|(player, reason)| (player, reason, game.next_ply()));
        let mut lines = header.lines(game.player_count(), [(Key::Variant, HEXAFLIP.into())], out);
        lines.extend(self.trophy.map(|tile| Key::Trophy.line(&tile.to_string(), header.language)));
        lines.extend(self.result().map(|result| Key::Result.line(&result, header.language)));
        let mut text = lines.join("\n") + "\n";
        let mut comments = self.comments.iter();
        let mut add_comment = |text: &mut String| comments.next().map(|it| it.write_to(text));
        add_comment(&mut text);
        for line in game.lines() {
            _ = writeln!(text, "{line}");
            add_comment(&mut text);
        }
        text
    }
}
