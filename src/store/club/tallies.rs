//! Counts guesses and new accounts, for all the hosts of a club together.

use std::{net::IpAddr, time::Duration};

use yosumi_protocol::{AccountId, WallTime};

use super::{
    Transaction,
    sql::{Outcome, narrow},
};
use crate::club::{Limit, Tally};

/// An address as it is stored. `None` is the club's own machine.
pub(super) fn address_word(from: Option<IpAddr>) -> String {
    from.map_or("local".to_owned(), |address| address.to_canonical().to_string())
}

/// Whom a try is counted against.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Guesser(AccountId, Option<IpAddr>),
    Address(Option<IpAddr>),
    Account(AccountId),
    Registrar(Option<IpAddr>),
    Newcomers,
}

impl Subject {
    fn key(self) -> String {
        match self {
            Self::Guesser(id, from) => format!("account {} from {}", id.0, address_word(from)),
            Self::Address(from) => format!("guesses from {}", address_word(from)),
            Self::Account(id) => format!("account {} from anywhere", id.0),
            Self::Registrar(from) => format!("new from {}", address_word(from)),
            Self::Newcomers => "new from anywhere".to_owned(),
        }
    }

    fn limit(self) -> Limit {
        match self {
            Self::Guesser(..) => Limit::GUESSER,
            Self::Address(_) => Limit::ADDRESS,
            Self::Account(_) => Limit::ACCOUNT,
            Self::Registrar(_) => Limit::REGISTRAR,
            Self::Newcomers => Limit::NEWCOMERS,
        }
    }
}

impl Transaction<'_> {
    /// Counts a try against all of these, or else gives the seconds to wait and counts nothing.
    pub(super) fn try_once(&mut self, subjects: &[Subject], now: WallTime) -> Outcome<Option<u32>> {
        let now = now.unix_seconds;
        let forgotten = now.saturating_sub_unsigned(Limit::MEMORY.as_secs());
        self.sql.run("DELETE FROM club_tallies WHERE latest < ?", &[&forgotten])?;
        let mut wait = Duration::ZERO;
        for subject in subjects {
            let select = "SELECT tries, latest FROM club_tallies WHERE subject = ?";
            if let Some((tries, latest)) = self.sql.row::<(i64, i64)>(select, &[&subject.key()])? {
                // Another host's clock may be ahead, which must not lengthen the pause.
                let since_last = Duration::from_secs(now.abs_diff(latest));
                wait = wait.max(subject.limit().wait(Tally { tries: narrow(tries)?, since_last }));
            }
        }
        if !wait.is_zero() {
            return Ok(Some(wait.as_secs() as u32));
        }
        for key in subjects.iter().map(|subject| subject.key()) {
            let count = "UPDATE club_tallies SET tries = tries + 1, latest = ? WHERE subject = ?";
            if !self.sql.run(count, &[&now, &key])? {
                self.sql.run("INSERT INTO club_tallies VALUES (?, 1, ?)", &[&key, &now])?;
            }
        }
        Ok(None)
    }

    /// A guess was right. Only that one is taken off the wider counts, or signing in would wipe out
    /// the guesses that others made, or that were made at other accounts.
    pub(super) fn forgive(&mut self, account: AccountId, from: Option<IpAddr>) -> Outcome<()> {
        let guesser = Subject::Guesser(account, from).key();
        self.sql.run("DELETE FROM club_tallies WHERE subject = ?", &[&guesser])?;
        let wider = [Subject::Address(from).key(), Subject::Account(account).key()];
        let take_off =
            "UPDATE club_tallies SET tries = tries - 1 WHERE subject IN (?, ?) AND tries > 0";
        self.sql.run(take_off, &[&wider[0], &wider[1]]).map(drop)
    }

    pub(super) fn forgive_all(&mut self, account: AccountId) -> Outcome<()> {
        let pattern = format!("account {} from %", account.0);
        self.sql.run("DELETE FROM club_tallies WHERE subject LIKE ?", &[&pattern]).map(drop)
    }
}
