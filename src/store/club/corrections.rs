//! A tournament's results, each of which takes the place of its table's earlier one.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};
use yosumi_protocol::{AccountId, GameId, GameKind, Name, WallTime, encode};

use super::{Database, Entered, LONG_TIME_LIMIT, Transaction, games::StoredGame, sql::Outcome};
use crate::{
    club::{Award, Cause, Entrant, EventResult, Finisher, GameResult, Moved, Rating, Who, rate},
    i18n::Message,
};

impl Database {
    /// Afterwards the club is as if it had been told this result in the first place.
    pub fn enter_event_result(&mut self, result: &EventResult) -> Result<Entered, Message> {
        if self.is_unfounded() {
            return Ok(if result.club.is_some() { Entered::NotOurs } else { Entered::Earlier });
        }
        self.change(|it| {
            if result.club.is_some_and(|club| club != it.club) {
                return Ok(Entered::NotOurs);
            }
            let Some(replaced) = it.revise(result)? else { return Ok(Entered::Earlier) };
            it.replace(replaced, result).map(|()| Entered::Now)
        })
    }
}

fn digest(result: &EventResult) -> String {
    let places = result.places.iter().map(|(name, entrant, rank, score)| {
        let account = match entrant {
            Entrant::Account(id) => Some(id.0),
            Entrant::Guest => Some(0),
            Entrant::Listed => None,
        };
        (name, account, rank, score)
    });
    hex::encode(Sha256::digest(encode(&(result.game, Vec::from_iter(places)))))
}

impl Transaction<'_> {
    /// Notes the table's revision. Gives the game to replace, or `None` if there is nothing new.
    fn revise(&mut self, result: &EventResult) -> Outcome<Option<GameId>> {
        let (table, revision) = (result.table.cast_signed(), result.revision.cast_signed());
        let select = "SELECT revision, game, digest FROM club_event_tables WHERE id = ?";
        let (digest, known) =
            (digest(result), self.sql.row::<(i64, i64, String)>(select, &[&table])?);
        let replaced = match known {
            Some((later, ..)) if later >= revision => return Ok(None),
            Some((_, game, told)) => (told != digest).then_some(GameId(game.cast_unsigned())),
            // Version 1 entered a table's game as any other, and that result keeps its points.
            None => self.stored_game(result.game)?.finishers.is_empty().then_some(result.game),
        };
        self.sql.run("DELETE FROM club_event_tables WHERE id = ?", &[&table])?;
        let insert = "INSERT INTO club_event_tables VALUES (?, ?, ?, ?)";
        self.sql.run(insert, &[&table, &revision, &result.game, &digest])?;
        Ok(replaced)
    }

    fn replace(&mut self, replaced: GameId, result: &EventResult) -> Outcome<()> {
        let EventResult { game, kind, ended, .. } = *result;
        let before = self.stored_game(replaced)?;
        let mut finishers = Vec::new();
        for (name, entrant, rank, score) in result.places.iter().cloned() {
            let who = match entrant {
                Entrant::Account(id) => Who::Account(id),
                Entrant::Guest => Who::Guest,
                Entrant::Listed => self.listed(&name, ended, &before)?,
            };
            finishers.push(Finisher { name, who, rank, score });
        }
        let finishers = self.known(&finishers)?;
        let counts = finishers.iter().any(|it| it.who != Who::Guest);
        self.take_back(&before, kind, ended)?;
        // A game that stays keeps its turn among the games that are rated.
        if replaced != game || !counts {
            self.sql.run("DELETE FROM club_games WHERE id = ?", &[&replaced])?;
        }
        if counts {
            let (club, event) = (self.club, result.event.clone());
            let new = GameResult { club, game, kind, ended, event, finishers, trophy: None };
            self.add_game(&new)?;
            self.add_finishers(&new, &new.finishers)?;
        }
        if before.finishers.is_empty() { Ok(()) } else { self.rate_anew(kind) }
    }

    /// A member who has been renamed since keeps the game, and one who took the name later does
    /// not get it.
    fn listed(&mut self, name: &Name, ended: WallTime, before: &StoredGame) -> Outcome<Who> {
        if let Some(earlier) =
            before.finishers.iter().find(|it| it.name == *name && it.who != Who::Guest)
        {
            return Ok(earlier.who);
        }
        let Some(member) = self.named(name)? else { return Ok(Who::Guest) };
        let id = member.account.id;
        let created = self.sql.number("SELECT created FROM club_accounts WHERE id = ?", &[&id])?;
        Ok(if created <= ended.unix_seconds { Who::Account(id) } else { Who::Guest })
    }

    /// Everything but the ratings.
    fn take_back(&mut self, game: &StoredGame, kind: GameKind, when: WallTime) -> Outcome<()> {
        for (Award { account, points }, _) in game.counted() {
            if points > 0 {
                self.book(account, Cause::Correction(game.id), Moved::Revoked(kind, points), when)?;
            }
            let uncount = "UPDATE club_standings SET games = games - 1, wins = wins - ?
                WHERE kind = ? AND account = ?";
            self.sql.run(uncount, &[&(points > 0), &kind, &account])?;
            let unlist = "DELETE FROM club_standings WHERE kind = ? AND account = ? AND games = 0";
            self.sql.run(unlist, &[&kind, &account])?;
        }
        self.sql.run("DELETE FROM club_finishers WHERE game = ?", &[&game.id]).map(drop)
    }

    /// Each rating depends on all the games before it, so they are all gone through again.
    fn rate_anew(&mut self, kind: GameKind) -> Outcome<()> {
        self.sql.allow(LONG_TIME_LIMIT);
        let mut ratings: BTreeMap<AccountId, Rating> = BTreeMap::new();
        for game in self.stored_games(kind, &(i64::MIN..=i64::MAX))? {
            let (accounts, before): (Vec<AccountId>, Vec<(Rating, u8)>) = (game.counted())
                .map(|(it, rank)| {
                    (it.account, (ratings.get(&it.account).copied().unwrap_or_default(), rank))
                })
                .unzip();
            if accounts.len() < 2 {
                continue;
            }
            for (account, rating) in accounts.into_iter().zip(rate(&before)) {
                ratings.insert(account, rating);
                let place = game.finishers.iter().position(|it| it.who == Who::Account(account));
                if place.and_then(|at| game.figures[at].1) != Some(rating.shown().into()) {
                    let note =
                        "UPDATE club_finishers SET rating = ? WHERE game = ? AND account = ?";
                    self.sql.run(note, &[&rating.shown(), &game.id, &account])?;
                }
            }
        }
        let select = "SELECT account, mean, deviation FROM club_standings WHERE kind = ?";
        let stored: Vec<(i64, Option<f64>, Option<f64>)> = self.sql.rows(select, &[&kind])?;
        for (account, mean, deviation) in stored {
            let rating = ratings.get(&AccountId(account.cast_unsigned()));
            let due = rating.map(|it| (it.mean, it.deviation)).unzip();
            if due != (mean, deviation) {
                let update = "UPDATE club_standings SET mean = ?, deviation = ? WHERE kind = ? AND account = ?";
                self.sql.run(update, &[&due.0, &due.1, &kind, &account])?;
            }
        }
        Ok(())
    }
}
