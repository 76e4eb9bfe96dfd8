//! The highscore list, and an account's own place and history.

use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

use yosumi_protocol::{
    AccountId, GameId, GameKind, Name, WallTime,
    club::{Played, RankBy, ScorePage, ScoreQuery, Scores, Standing},
};

use super::{
    Database, Transaction,
    sql::{Outcome, narrow},
};
use crate::{club::Rating, i18n::Message};

const FIRST_PAGE: usize = 10;
/// With the longest names, this many still fit a frame.
const LATER_PAGE: usize = 100;
const HISTORY: u32 = 20;
/// More than any game has, and few enough that a history fits a frame.
const MAX_OPPONENTS: u32 = 7;
const DAY: i64 = 24 * 60 * 60;

/// In the local time of each game.
type Period = RangeInclusive<i64>;

impl Database {
    /// The first page, over all time.
    pub fn scores(
        &mut self,
        kind: GameKind,
        by: RankBy,
        own: Option<AccountId>,
    ) -> Result<Scores, Message> {
        Ok(self.score_page(ScoreQuery::new(kind, by), own)?.scores)
    }

    pub fn score_page(
        &mut self,
        query: ScoreQuery,
        own: Option<AccountId>,
    ) -> Result<ScorePage, Message> {
        let ScoreQuery { kind, first_day, last_day, skip, .. } = query;
        let period = first_day.map_or(i64::MIN, |day| i64::from(day) * DAY)
            ..=last_day.map_or(i64::MAX, |day| (i64::from(day) + 1) * DAY - 1);
        let (own, count) = if skip == 0 { (own, FIRST_PAGE) } else { (None, LATER_PAGE) };
        self.read(|it| {
            let list = ranked(it.totals(kind, &period)?, query.by);
            let mut page = ScorePage::default();
            page.scores.listed = list.len() as u32;
            for (account, standing) in list.iter().skip(skip as usize).take(count).cloned() {
                let rated = it.rated(kind, account, standing, &period, &mut page.provisional)?;
                page.scores.top.push(rated);
            }
            if let Some(account) = own
                && let Some(name) = it.name_of(account)?
            {
                let listed = list.into_iter().find(|(of, _)| *of == account);
                let standing = listed.map_or_else(|| unplaced(name), |(_, it)| it);
                page.scores.own =
                    Some(it.rated(kind, account, standing, &period, &mut page.provisional)?);
                page.scores.history = it.history(kind, account, &period)?;
            }
            Ok(page)
        })
    }
}

fn unplaced(name: Name) -> Standing {
    Standing { rank: None, name, points: 0, wins: 0, games: 0, rating: None }
}

fn ranked(totals: BTreeMap<AccountId, Standing>, by: RankBy) -> Vec<(AccountId, Standing)> {
    let merit = |it: &Standing| match by {
        RankBy::Points => (it.points, u64::from(it.wins)),
        RankBy::Wins => (u64::from(it.wins), it.points),
    };
    let mut list = Vec::from_iter(totals.into_iter().filter(|(_, it)| it.games > 0));
    list.sort_by_key(|(_, it)| (Reverse(merit(it)), it.games));
    let mut rank = 1;
    for equals in list.chunk_by_mut(|a, b| merit(&a.1).0 == merit(&b.1).0) {
        equals.iter_mut().for_each(|(_, it)| it.rank = Some(rank));
        rank += equals.len() as u32;
    }
    list
}

impl Transaction<'_> {
    /// The members' points, wins and games.
    fn totals(
        &mut self,
        kind: GameKind,
        period: &Period,
    ) -> Outcome<BTreeMap<AccountId, Standing>> {
        let select = "SELECT id, name, points, wins, games FROM club_standings
            JOIN club_accounts ON id = account WHERE kind = ? AND name_hash NOT LIKE 'removed%'";
        let rows: Vec<(i64, String, i64, i64, i64)> = self.sql.rows(select, &[&kind])?;
        let (mut totals, is_all_time) = (BTreeMap::new(), *period == (i64::MIN..=i64::MAX));
        for (id, name, points, wins, games) in rows {
            let it = totals.entry(AccountId(narrow(id)?)).or_insert(unplaced(name.into()));
            if is_all_time {
                (it.points, it.wins, it.games) = (narrow(points)?, narrow(wins)?, narrow(games)?);
            }
        }
        let games = if is_all_time { Vec::new() } else { self.stored_games(kind, period)? };
        for (award, _) in games.iter().flat_map(|game| game.counted()) {
            if let Some(it) = totals.get_mut(&award.account) {
                it.points += u64::from(award.points);
                it.wins += u32::from(award.points > 0);
                it.games += 1;
            }
        }
        Ok(totals)
    }

    /// Adds the rating as it was at the end of the period, and notes the name if it is provisional.
    fn rated(
        &mut self,
        kind: GameKind,
        account: AccountId,
        standing: Standing,
        period: &Period,
        provisional: &mut Vec<Name>,
    ) -> Outcome<Standing> {
        let select =
            "SELECT DISTINCT rating, entered FROM club_finishers JOIN club_games ON id = game
            WHERE account = ? AND kind = ? AND rating IS NOT NULL AND ended + utc_offset <= ?
            ORDER BY entered DESC LIMIT ?";
        let latest: Vec<(i64, i64)> =
            self.sql.rows(select, &[&account, &kind, period.end(), &Rating::SETTLED_AFTER])?;
        if (1..Rating::SETTLED_AFTER as usize).contains(&latest.len())
            && !provisional.contains(&standing.name)
        {
            provisional.push(standing.name.clone());
        }
        let rating = latest.first().map(|&(rating, _)| narrow(rating)).transpose()?;
        Ok(Standing { rating, ..standing })
    }

    fn history(
        &mut self,
        kind: GameKind,
        account: AccountId,
        period: &Period,
    ) -> Outcome<Vec<Played>> {
        type Game = (i64, i64, i64, i64, String, i64, i64, i64, Option<i64>);
        let select =
            "SELECT game, player, ended, utc_offset, event_name, place, score, points, rating
            FROM club_finishers JOIN club_games ON id = game
            WHERE account = ? AND kind = ? AND ended + utc_offset BETWEEN ? AND ?
            ORDER BY ended DESC, entered DESC, place LIMIT ?";
        let games: Vec<Game> =
            self.sql.rows(select, &[&account, &kind, period.start(), period.end(), &HISTORY])?;
        let played = |(game, player, ended, offset, event, place, score, points, rating): Game| {
            // A member is shown under their present name.
            let others = "SELECT COALESCE(a.name, f.name)
                FROM club_finishers f LEFT JOIN club_accounts a ON a.id = f.account
                WHERE game = ? AND player <> ? ORDER BY place, player LIMIT ?";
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
