//! What a club is told of a game.

use yosumi_protocol::{Occupant, Phase, Player};

use super::Table;
use crate::{
    club::{Finisher, GameResult, Who},
    game::{Outcome, Place},
};

impl Table {
    /// `None` if no account sits here. The result is void unless the game was played from its start to its end.
    pub(super) fn result(&self) -> Option<GameResult> {
        let club = self.state.players.iter().find_map(|player| player.account)?.club;
        let ended = match self.state.phase {
            Phase::Over { ended, .. } => ended,
            _ => self.state.started?,
        };
        let finisher = |(player, Place { rank, score, .. }): (Player, Place)| {
            let state = self.player(player);
            let who = match (self.account_of(player), state.mover()) {
                (Some(account), _) if account.club == club => Who::Account(account.id),
                (_, Occupant::Computer(level)) => Who::Computer(level),
                _ => Who::Guest,
            };
            let name = state.substitute.as_ref().map_or(&state.name, |(_, name)| name).clone();
            Finisher { name, who, rank, score }
        };
        let counts = |outcome: &Outcome| {
            self.state.first_ply == 1 && (self.game.next_ply() > 1 || outcome.trophy.is_some())
        };
        let outcome = self.game.outcome().filter(counts);
        let places = outcome.iter().flat_map(|outcome| outcome.places.iter().copied());
        Some(GameResult {
            club,
            game: self.state.game,
            kind: self.state.kind,
            ended,
            event: self.state.options.event.clone(),
            finishers: self.players().zip(places).map(finisher).collect(),
            trophy: outcome.and_then(|outcome| outcome.trophy),
        })
    }
}
