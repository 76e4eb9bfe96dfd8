//! A client is let in only to a game that it can show, and is otherwise told to upgrade.

use yosumi_protocol::{GameKind, Label, Refusal};

use crate::i18n::{Lang, msg};

/// What a client that never says is taken to know.
const OF_FIRST_RELEASE: [GameKind; 2] = [GameKind::BLOKUS, GameKind::HEXAFLIP];

/// The games that a client can show.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct KnownGames {
    boards: bool,
}

impl KnownGames {
    pub fn of(kinds: &[GameKind]) -> Self {
        Self { boards: kinds.contains(&GameKind::BOARDS) }
    }

    /// Such a client has no code for this refusal, and its language is unknown, so it gets all.
    pub fn require(self, kind: GameKind) -> Result<(), Refusal> {
        if self.boards || OF_FIRST_RELEASE.contains(&kind) {
            return Ok(());
        }
        let words = Lang::ALL.map(|lang| lang.text(&msg!("refused-upgrade-for-game")));
        Err(Refusal::Other(Label::clean(&words.join(" "))))
    }
}
