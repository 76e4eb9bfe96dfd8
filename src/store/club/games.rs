//! Entering a result: the game, its points, the ratings, the trophy and the refill, all or none.

use std::ops::RangeInclusive;

use yosumi_protocol::{AccountId, GameId, GameKind, Level, Player};

use super::{
    Database, Transaction,
    sql::{Outcome, narrow},
};
use crate::{
    club::{Award, Cause, Finisher, GameResult, Moved, Rating, Who, awards, rate},
    game::{
        Trophy,
        hexaflip::{MIN_COLLECTION, gift_tile},
    },
    i18n::Message,
};

/// What became of a result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entered {
    Now,
    Earlier,
    /// It is another club's, and is left for that club.
    NotOurs,
}

/// A game as it was entered, in turn order.
pub(super) struct StoredGame {
    pub id: GameId,
    pub finishers: Vec<Finisher>,
    /// Each finisher's points, and their rating afterwards.
    pub figures: Vec<(u32, Option<i64>)>,
}

/// `game, name, account, computer, place, score, points, rating`
type FinisherRow = (i64, String, i64, i64, i64, i64, i64, Option<i64>);

impl StoredGame {
    /// Those for whom it counts, with their ranks and the points that they were given then.
    pub fn counted(&self) -> impl Iterator<Item = (Award, u8)> {
        let given = self.finishers.iter().zip(&self.figures);
        awards(&self.finishers).into_iter().zip(given).filter_map(|(award, (it, (points, _)))| {
            Some((Award { points: *points, ..award? }, it.rank))
        })
    }

    /// The rows are those of one game.
    fn from_rows(rows: &[FinisherRow]) -> Outcome<Self> {
        let id = GameId(rows.first().map_or(0, |row| row.0.cast_unsigned()));
        let mut game = Self { id, finishers: Vec::new(), figures: Vec::new() };
        for (_, name, account, computer, place, score, points, rating) in rows.iter().cloned() {
            let who = match (account, computer) {
                (0, 0) => Who::Guest,
                (0, level) => Who::Computer(Level(narrow(level)?)),
                (id, _) => Who::Account(AccountId(narrow(id)?)),
            };
            let (rank, score) = (narrow(place)?, narrow(score)?);
            game.finishers.push(Finisher { name: name.into(), who, rank, score });
            game.figures.push((narrow(points)?, rating));
        }
        Ok(game)
    }
}

impl Database {
    pub fn enter(&mut self, result: &GameResult) -> Result<Entered, Message> {
        if self.is_unfounded() {
            return Ok(Entered::NotOurs);
        }
        self.change(|it| {
            if result.club != it.club {
                return Ok(Entered::NotOurs);
            }
            if !it.add_game(result)? {
                return Ok(Entered::Earlier);
            }
            let finishers = it.known(&result.finishers)?;
            it.add_finishers(result, &finishers)?;
            if let Some(trophy) = result.trophy {
                it.hand_over(result, &finishers, trophy)?;
            }
            it.sql.run("DELETE FROM club_stakes WHERE game = ?", &[&result.game])?;
            Ok(Entered::Now)
        })
    }
}

impl Transaction<'_> {
    /// It has no finishers if it was never entered.
    pub(super) fn stored_game(&mut self, game: GameId) -> Outcome<StoredGame> {
        let select = "SELECT game, name, account, computer, place, score, points, rating
            FROM club_finishers WHERE game = ? ORDER BY player";
        StoredGame::from_rows(&self.sql.rows(select, &[&game])?)
    }

    /// Those that ended at these local times, in the order in which they were rated.
    pub(super) fn stored_games(
        &mut self,
        kind: GameKind,
        ended: &RangeInclusive<i64>,
    ) -> Outcome<Vec<StoredGame>> {
        let select = "SELECT game, name, account, computer, place, score, points, rating
            FROM club_finishers JOIN club_games ON id = game
            WHERE kind = ? AND ended + utc_offset BETWEEN ? AND ? ORDER BY entered, player";
        let rows: Vec<FinisherRow> = self.sql.rows(select, &[&kind, ended.start(), ended.end()])?;
        rows.chunk_by(|a, b| a.0 == b.0).map(StoredGame::from_rows).collect()
    }

    /// `false` if it is there already. A void game gives way to the same game, finished after all.
    pub(super) fn add_game(&mut self, result: &GameResult) -> Outcome<bool> {
        let GameResult { game, kind, ended, event, .. } = result;
        let is_void = result.finishers.is_empty();
        if !is_void {
            self.sql.run("DELETE FROM club_games WHERE id = ? AND is_void = 1", &[game])?;
        }
        if self.sql.number("SELECT COUNT(*) FROM club_games WHERE id = ?", &[game])? > 0 {
            return Ok(false);
        }
        let entered = self.sql.number("SELECT MAX(entered) FROM club_games", &[])? + 1;
        self.sql.run(
            "INSERT INTO club_games VALUES (?, ?, ?, ?, ?, ?, ?)",
            &[
                game,
                &entered,
                kind,
                &ended.unix_seconds,
                &ended.utc_offset_seconds,
                event,
                &is_void,
            ],
        )
    }

    /// An account can be missing from a database that was restored from a backup. It was a guest.
    pub(super) fn known(&mut self, finishers: &[Finisher]) -> Outcome<Vec<Finisher>> {
        let mut finishers = finishers.to_vec();
        for finisher in &mut finishers {
            if let Who::Account(id) = finisher.who
                && self.name_of(id)?.is_none()
            {
                finisher.who = Who::Guest;
            }
        }
        Ok(finishers)
    }

    pub(super) fn add_finishers(
        &mut self,
        result: &GameResult,
        finishers: &[Finisher],
    ) -> Outcome<()> {
        let GameResult { game, kind, ended, .. } = result;
        let awards = awards(finishers);
        for (player, (finisher, award)) in (0_i64..).zip(finishers.iter().zip(&awards)) {
            let Finisher { name, who, rank, score } = finisher;
            let (account, computer) = match *who {
                Who::Account(id) => (id, 0),
                Who::Guest => (AccountId(0), 0),
                Who::Computer(level) => (AccountId(0), level.0),
            };
            let points = award.map_or(0, |award| award.points);
            self.sql.run(
                "INSERT INTO club_finishers VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL)",
                &[game, &player, name, &account, &computer, rank, score, &points],
            )?;
        }
        let counted =
            finishers.iter().zip(awards).filter_map(|(it, award)| Some((award?, it.rank)));
        let counted: Vec<(Award, u8)> = counted.collect();
        for &(Award { account, points }, _) in &counted {
            self.count_game(*kind, account, points > 0)?;
            if points > 0 {
                self.book(account, Cause::Win(*game), Moved::Earned(*kind, points), *ended)?;
            }
        }
        if counted.len() > 1 { self.rate(result, &counted) } else { Ok(()) }
    }

    fn count_game(&mut self, kind: GameKind, account: AccountId, won: bool) -> Outcome<()> {
        let count = "UPDATE club_standings SET games = games + 1, wins = wins + ?
            WHERE kind = ? AND account = ?";
        if !self.sql.run(count, &[&won, &kind, &account])? {
            let first = "INSERT INTO club_standings VALUES (?, ?, 0, ?, 1, NULL, NULL)";
            self.sql.run(first, &[&kind, &account, &won])?;
        }
        Ok(())
    }

    /// Only accounts are rated, against each other.
    fn rate(&mut self, result: &GameResult, ranked: &[(Award, u8)]) -> Outcome<()> {
        let GameResult { game, kind, .. } = result;
        let mut before = Vec::new();
        for (Award { account, .. }, rank) in ranked {
            let select = "SELECT mean, deviation FROM club_standings
                WHERE kind = ? AND account = ? AND mean IS NOT NULL";
            let row = self.sql.row(select, &[kind, account])?;
            let rating = row.map(|(mean, deviation)| Rating { mean, deviation });
            before.push((rating.unwrap_or_default(), *rank));
        }
        for ((Award { account, .. }, _), rating) in ranked.iter().zip(rate(&before)) {
            self.sql.run(
                "UPDATE club_standings SET mean = ?, deviation = ? WHERE kind = ? AND account = ?",
                &[&rating.mean, &rating.deviation, kind, account],
            )?;
            let note = "UPDATE club_finishers SET rating = ? WHERE game = ? AND account = ?";
            self.sql.run(note, &[&rating.shown(), game, account])?;
        }
        Ok(())
    }

    /// The loser may no longer own the tile, if the stake was released and then lost elsewhere.
    fn hand_over(
        &mut self,
        &GameResult { game, ended, .. }: &GameResult,
        finishers: &[Finisher],
        Trophy { item, from, to }: Trophy,
    ) -> Outcome<()> {
        let who = |player: Player| finishers.get(player.index()).map(|it| it.who);
        let (Some(Who::Account(loser)), Some(Who::Account(winner))) = (who(from), who(to)) else {
            return Ok(());
        };
        let owned = self.holdings(loser)?;
        if loser == winner || owned.iter().all(|(it, _)| *it != item) {
            return Ok(());
        }
        self.book(loser, Cause::Trophy(game, winner), Moved::Lost(item), ended)?;
        self.book(winner, Cause::Trophy(game, loser), Moved::Gained(item), ended)?;
        let left = owned.iter().map(|(_, copies)| *copies as usize).sum::<usize>() - 1;
        for _ in left..MIN_COLLECTION {
            let gift = gift_tile(self.random).item();
            self.book(loser, Cause::Refill(game), Moved::Gained(gift), ended)?;
        }
        Ok(())
    }
}
