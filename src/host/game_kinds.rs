//! A client is let in only to a game that it can show, and is otherwise told to upgrade.

use yosumi_protocol::{GameKind, Label, Refusal};

use crate::{
    game,
    i18n::{Lang, msg},
};

/// The games that a client has said it can show, as far as this host has them.
#[derive(Debug, Clone, Default)]
pub(super) struct KnownGames(Vec<GameKind>);

impl KnownGames {
    pub fn of(named: &[GameKind]) -> Self {
        Self(game::KINDS.into_iter().filter(|kind| named.contains(kind)).collect())
    }

    /// An older client has no code for this refusal, and its language is unknown, so it gets all.
    pub fn require(&self, kind: GameKind) -> Result<(), Refusal> {
        if kind.is_known_to_all() || self.0.contains(&kind) {
            return Ok(());
        }
        let words = Lang::ALL.map(|lang| lang.text(&msg!("refused-upgrade-for-game")));
        Err(Refusal::Other(Label::clean(&words.join(" "))))
    }
}
