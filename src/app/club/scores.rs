//! The highscore list, as the front ends see it.

use yosumi_protocol::{
    GameKind,
    club::{RankBy, ScorePage, ScoreQuery, Scores},
};

use super::{Club, ClubError, call::ask};

/// A host cannot keep a client paging for ever.
const MAX_LISTED: usize = 100_000;

impl Club {
    /// The top ten of all time, with the own place and history of whoever is signed in.
    pub fn scores(&self, kind: GameKind, by: RankBy) -> Result<Scores, ClubError> {
        Ok(self.score_page(ScoreQuery::new(kind, by))?.scores)
    }

    /// Without the host's password, whoever is signed in gets their own part of it.
    pub fn score_page(&self, query: ScoreQuery) -> Result<ScorePage, ClubError> {
        let (mut call, club) = self.call()?;
        let sign_in = self.sign_in_to(&club).filter(|_| query.skip == 0);
        match call.unlock() {
            Err(ClubError::NeedsHostPassword { after_wrong_one: false }) if sign_in.is_some() => {}
            outcome => outcome?,
        }
        let pass = sign_in.as_ref().map(|it| call.pass(&it.device));
        let page = ask!(call, ScorePage((query, pass)) => ScorePage)?;
        sign_in.filter(|_| page.scores.own.is_none()).map_or(Ok(()), |it| self.lose(it))?;
        Ok(page)
    }

    /// The first page, with the rows of all the others added to it.
    pub fn all_scores(&self, query: ScoreQuery) -> Result<ScorePage, ClubError> {
        let mut all = self.score_page(query)?;
        while !all.is_own_only && all.scores.top.len() < MAX_LISTED.min(all.scores.listed as usize)
        {
            let page =
                self.score_page(ScoreQuery { skip: all.scores.top.len() as u32, ..query })?;
            if page.scores.top.is_empty() {
                break;
            }
            all.scores.top.extend(page.scores.top);
            all.provisional.extend(page.provisional);
        }
        Ok(all)
    }
}
