//! A finished game, as a club counts it.

use yosumi_protocol::{
    AccountId, ClubId, GameId, GameKind, Label, Level, Name, Occupant, Phase, PlayerState,
    TableState, WallTime,
};

use crate::game::{Game, Outcome, Trophy, ranking};

/// Only games with an account in them have one. Entering it again changes nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameResult {
    /// The club of the accounts. No other may enter it.
    pub club: ClubId,
    pub game: GameId,
    pub kind: GameKind,
    pub ended: WallTime,
    pub event: Label,
    /// In turn order. Empty for a void game, whose result only frees what was staked on it.
    pub finishers: Vec<Finisher>,
    pub trophy: Option<Trophy>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finisher {
    pub name: Name,
    pub who: Who,
    /// From 1. Equal players share a rank, and the next is skipped.
    pub rank: u8,
    pub score: i32,
}

/// Whose place it is, whoever stood in for them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Who {
    Account(AccountId),
    Guest,
    Computer(Level),
}

impl GameResult {
    /// `None` if no account sits at the table, and at a tournament's, whose result is the event's
    /// to give. It is void unless the game was played from its start to its end.
    pub fn of(state: &TableState, game: &dyn Game) -> Option<Self> {
        let account = state.players.iter().find_map(|player| player.account);
        let club = account.filter(|_| state.options.fixture.is_none())?.club;
        let ended = match state.phase {
            Phase::Over { ended, .. } => ended,
            _ => state.started?,
        };
        let finisher = |(player, place): (&PlayerState, Option<ranking::Place>)| {
            let who = match (player.account, player.occupant) {
                (Some(account), _) if account.club == club => Who::Account(account.id),
                (_, Occupant::Computer(level)) => Who::Computer(level),
                _ => Who::Guest,
            };
            place.map(|it| Finisher {
                name: player.name.clone(),
                who,
                rank: it.rank,
                score: it.score,
            })
        };
        let counts =
            |it: &Outcome| state.first_ply == 1 && (game.next_ply() > 1 || it.trophy.is_some());
        let outcome = game.outcome().filter(counts);
        let places = outcome.iter().flat_map(|_| ranking::of_people(state, game));
        Some(Self {
            club,
            game: state.game,
            kind: state.kind.family(),
            ended,
            event: state.options.event.clone(),
            finishers: state.players.iter().zip(places).filter_map(finisher).collect(),
            trophy: outcome.and_then(|outcome| outcome.trophy),
        })
    }
}
