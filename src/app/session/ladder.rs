//! Keeps the ladder's file up to date with the games of one session.

use yosumi_protocol::GameId;

use crate::{
    client::Model,
    i18n::Message,
    learn::{CountedGame, Ladder, SoloGame, Stage},
    store::{DataDir, update_ladder},
};

pub(super) struct LadderKeeper {
    data: DataDir,
    /// The present game, if it is of the kind that counts.
    game: Option<SoloGame>,
    counted: Option<CountedGame>,
    hinted: Option<GameId>,
}

impl LadderKeeper {
    pub fn new(data: DataDir) -> Self {
        Self { data, game: None, counted: None, hinted: None }
    }

    /// It writes only when a game begins or ends.
    pub fn follow(&mut self, model: &Model) -> Result<(), Message> {
        let game = model.table.as_ref().and_then(SoloGame::of);
        if std::mem::replace(&mut self.game, game) == game {
            return Ok(());
        }
        self.counted = None;
        if let Some(game) = game.filter(|it| it.stage != Stage::UnderWay) {
            let hinted = self.hinted;
            self.counted = update_ladder(&self.data, |ladder: &mut Ladder| {
                hinted.into_iter().for_each(|id| ladder.note_hint(id));
                ladder.follow(game)
            })?;
        }
        Ok(())
    }

    /// It is written at once, since the game may be continued in another run.
    pub fn note_hint(&mut self) {
        let Some(id) = self.game.map(|it| it.id).filter(|&id| self.hinted != Some(id)) else {
            return;
        };
        self.hinted = Some(id);
        // The game's end writes it again, and reports any trouble.
        let _ = update_ladder(&self.data, |ladder| ladder.note_hint(id));
    }

    /// The present game, once it is over and has counted.
    pub fn counted(&self) -> Option<CountedGame> {
        self.counted
    }
}
