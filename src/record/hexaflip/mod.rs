//! The `.hexaflip` format: the header of a `.blk` file, and HexaFlip's move lines.

mod read;
mod svg;

use std::fmt::Write;

pub(super) use read::{is_hexaflip, read};

use yosumi_protocol::MoveTime;

use super::{Comment, Header, Key, move_time};
use crate::{
    game::{
        Game,
        hexaflip::{Cell, HexaFlip, PLAYERS, Tile, Values},
    },
    i18n::{Message, msg},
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
    /// Of each move, the first first.
    pub times: [MoveTime; Cell::COUNT],
    /// They are checked when a file is read, and not kept.
    pub variations: usize,
}

impl HexaFlipRecord {
    pub fn of_game(header: Header, game: HexaFlip) -> Self {
        let trophy = game.trophy().map(Values::from);
        Self {
            header,
            game,
            trophy,
            comments: Vec::new(),
            times: Default::default(),
            variations: 0,
        }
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

    /// Of the move that leads to a ply.
    pub fn time_at(&self, ply: usize) -> MoveTime {
        ply.checked_sub(1).and_then(|index| self.times.get(index)).copied().unwrap_or_default()
    }

    /// A ply's move, and its place in the game.
    pub fn whereabouts(&self, ply: usize) -> Message {
        let (lines, last) = (self.game.lines(), self.game.lines().len());
        match ply.checked_sub(1).and_then(|index| lines.get(index)) {
            Some(line) => msg!("editor-at-main", line = line.to_string(), last = last),
            None => msg!("editor-at-start", last = last),
        }
    }

    /// The trophy in words, at the last ply.
    pub fn trophy_at(&self, ply: usize) -> Option<Message> {
        let values = self.trophy.filter(|_| ply == self.game.lines().len())?;
        let tile = match Tile::from_values(values) {
            Some(tile) => {
                msg!("replay-named-tile", name = tile.name(), values = values.to_string())
            }
            None => Message::verbatim(values.to_string()),
        };
        Some(msg!("hexaflip-record-trophy", tile = tile))
    }

    pub fn write(&self) -> String {
        let Self { header, game, .. } = self;
        let out = game.out().map(|(player, reason)| (player, reason, game.next_ply()));
        let mut lines = header.lines(game.player_count(), [(Key::Variant, HEXAFLIP.into())], out);
        lines.extend(self.trophy.map(|tile| Key::Trophy.line(&tile.to_string(), header.language)));
        lines.extend(self.result().map(|result| Key::Result.line(&result, header.language)));
        let mut text = lines.join("\n") + "\n";
        let (mut comments, none) = (self.comments.iter(), Comment::default());
        comments.next().unwrap_or(&none).write_to(&mut text);
        for (line, time) in game.lines().iter().zip(self.times) {
            _ = writeln!(text, "{line}");
            move_time::write_with(time, comments.next().unwrap_or(&none), &mut text);
        }
        text
    }
}
