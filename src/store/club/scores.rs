//! The highscore list, and an account's own place and history.

use yosumi_protocol::{
    AccountId, GameId, GameKind, Name, WallTime,
    club::{Played, RankBy, Scores, Standing},
};

use super::{
    Database, Transaction,
    sql::{Outcome, narrow},
};
use crate::{club::Rating, i18n::Message};

const TOP: u32 = 10;
const HISTORY: u32 = 20;
/// More than any game has, and few enough that a history fits a frame.
const MAX_OPPONENTS: u32 = 7;

/// `name, points, wins, games, mean`
type Row = (String, i64, i64, i64, Option<f64>);

impl Database {
    pub fn scores(
        &mut self,
        kind: GameKind,
        by: RankBy,
        own: Option<AccountId>,
    ) -> Result<Scores, Message> {
        let top = match by {
            RankBy::Points => {
                "SELECT name, points, wins, games, mean FROM club_standings
                JOIN club_accounts ON id = account WHERE kind = ?
                ORDER BY points DESC, wins DESC, games, id LIMIT ?"
            }
            RankBy::Wins => {
                "SELECT name, points, wins, games, mean FROM club_standings
                JOIN club_accounts ON id = account WHERE kind = ?
                ORDER BY wins DESC, points DESC, games, id LIMIT ?"
            }
        };
        self.read(|it| {
            let top: Vec<Row> = it.sql.rows(top, &[&kind, &TOP])?;
            let listed = "SELECT COUNT(*) FROM club_standings WHERE kind = ?";
            let mut scores = Scores {
                top: top
                    .into_iter()
                    .map(|row| it.standing(kind, by, row))
                    .collect::<Outcome<_>>()?,
                listed: narrow(it.sql.number(listed, &[&kind])?)?,
                ..Scores::default()
            };
            if let Some(account) = own {
                scores.own = it.own_standing(kind, by, account)?;
                scores.history = it.history(kind, account)?;
            }
            Ok(scores)
        })
    }
}

impl Transaction<'_> {
    fn standing(&mut self, kind: GameKind, by: RankBy, row: Row) -> Outcome<Standing> {
        let (name, points, wins, games, mean) = row;
        let (ahead, of) = match by {
            RankBy::Points => {
                ("SELECT COUNT(*) FROM club_standings WHERE kind = ? AND points > ?", points)
            }
            RankBy::Wins => {
                ("SELECT COUNT(*) FROM club_standings WHERE kind = ? AND wins > ?", wins)
            }
        };
        let rank = narrow(self.sql.number(ahead, &[&kind, &of])? + 1)?;
        Ok(Standing {
            rank: (games > 0).then_some(rank),
            name: name.into(),
            points: narrow(points)?,
            wins: narrow(wins)?,
            games: narrow(games)?,
            rating: mean.map(|mean| Rating { mean, ..Rating::default() }.shown()),
        })
    }

    fn own_standing(
        &mut self,
        kind: GameKind,
        by: RankBy,
        account: AccountId,
    ) -> Outcome<Option<Standing>> {
        let select = "SELECT name, COALESCE(points, 0), COALESCE(wins, 0), COALESCE(games, 0), mean
            FROM club_accounts LEFT JOIN club_standings ON id = account AND kind = ? WHERE id = ?";
        let row = self.sql.row(select, &[&kind, &account])?;
        row.map(|row| self.standing(kind, by, row)).transpose()
    }

    fn history(&mut self, kind: GameKind, account: AccountId) -> Outcome<Vec<Played>> {
        type Game = (i64, i64, i64, i64, String, i64, i64, i64, Option<i64>);
        let select =
            "SELECT game, player, ended, utc_offset, event_name, place, score, points, rating
            FROM club_finishers JOIN club_games ON id = game WHERE account = ? AND kind = ?
            ORDER BY ended DESC, entered DESC, place LIMIT ?";
        let games: Vec<Game> = self.sql.rows(select, &[&account, &kind, &HISTORY])?;
        let played = |(game, player, ended, offset, event, place, score, points, rating): Game| {
            let others = "SELECT name FROM club_finishers WHERE game = ? AND player <> ?
                ORDER BY place, player LIMIT ?";
            let others: Vec<(String,)> =
                self.sql.rows(others, &[&game, &player, &MAX_OPPONENTS])?;
            Ok(Played {
                game: GameId(game.cast_unsigned()),
                ended: WallTime { unix_seconds: ended, utc_offset_seconds: narrow(offset)? },
                event: event.into(),
                rank: narrow(place)?,
                score: narrow(score)?,
                points: narrow(points)?,
                rating: rating.map(narrow).transpose()?,
                opponents: others.into_iter().map(|(name,)| Name::from(name)).collect(),
            })
        };
        games.into_iter().map(played).collect()
    }
}
