//! What a host asks: who is joining, what they own, and whether they may stake it.

use yosumi_protocol::{Account, AccountId, GameId, Name, PublicKey, WallTime};

use super::{Database, Transaction, sql::Outcome};
use crate::{
    club::{ClubQuery, Equipped, Finding, Vetted},
    i18n::Message,
};

/// After this many seconds a game's host is taken to be lost for good.
const STAKE_LASTS: i64 = 24 * 60 * 60;

impl Database {
    pub fn run(&mut self, query: &ClubQuery, now: WallTime) -> Finding {
        self.try_run(query, now).unwrap_or(Finding::Outage)
    }

    /// Like [`Database::run`], with the reason why the database did not answer. It founds no club.
    pub fn try_run(&mut self, query: &ClubQuery, now: WallTime) -> Result<Finding, Message> {
        match query {
            ClubQuery::Vet { .. } if self.is_unfounded() => Ok(Finding::Vetted(Vetted::Guest)),
            ClubQuery::Vet { name, devices } => {
                self.read_or_standby(|it| it.vet(name, devices, now)).map(Finding::Vetted)
            }
            ClubQuery::Enter(result) => self.enter_event_result(result).map(|_| Finding::Entered),
            ClubQuery::Equip { accounts, .. } if accounts.is_empty() => {
                Ok(Finding::Equipped(Equipped::Collections(Vec::new())))
            }
            ClubQuery::Equip { .. } if self.is_unfounded() => Ok(Finding::Outage),
            ClubQuery::Equip { accounts, stakes: false, .. } => {
                self.read(|it| it.equip(accounts, None, now))
            }
            ClubQuery::Equip { game, accounts, stakes: true } => {
                self.change(|it| it.equip(accounts, Some(*game), now))
            }
        }
    }

    /// Frees an account from its game for a trophy. Returns whether it was in one.
    pub fn release(&mut self, account: AccountId, now: WallTime) -> Result<bool, Message> {
        self.change(|it| {
            let was_staked = it.stake_of(account, now)?.is_some();
            it.unstake(account).map(|()| was_staked)
        })
    }
}

impl Transaction<'_> {
    fn vet(&mut self, name: &Name, devices: &[PublicKey], now: WallTime) -> Outcome<Vetted> {
        for &key in devices {
            if let Some(member) = self.holder(key, now)? {
                return Ok(Vetted::Member(member.account, member.name));
            }
        }
        Ok(if self.named(name)?.is_some() { Vetted::NameOfAccount } else { Vetted::Guest })
    }

    fn equip(
        &mut self,
        accounts: &[Account],
        staked_on: Option<GameId>,
        now: WallTime,
    ) -> Outcome<Finding> {
        for account in accounts {
            if account.club != self.club || self.name_of(account.id)?.is_none() {
                return Ok(Finding::Outage);
            }
        }
        // A game's result can overtake its query, and then nothing would free the lock.
        if let Some(game) = staked_on
            && self.sql.number("SELECT COUNT(*) FROM club_games WHERE id = ?", &[&game])? == 0
        {
            for account in accounts {
                if self.stake_of(account.id, now)?.is_some_and(|other| other != game) {
                    return Ok(Finding::Equipped(Equipped::Staked(*account)));
                }
            }
            let lapses = now.unix_seconds.saturating_add(STAKE_LASTS);
            for Account { id, .. } in accounts {
                self.unstake(*id)?;
                self.sql.run("INSERT INTO club_stakes VALUES (?, ?, ?)", &[id, &game, &lapses])?;
            }
        }
        let collections = accounts.iter().map(|account| self.holdings(account.id));
        Ok(Finding::Equipped(Equipped::Collections(collections.collect::<Outcome<_>>()?)))
    }

    pub(super) fn stake_of(
        &mut self,
        account: AccountId,
        now: WallTime,
    ) -> Outcome<Option<GameId>> {
        let select = "SELECT game FROM club_stakes WHERE account = ? AND lapses > ?";
        let row = self.sql.row::<(i64,)>(select, &[&account, &now.unix_seconds])?;
        Ok(row.map(|(game,)| GameId(game.cast_unsigned())))
    }

    pub(super) fn unstake(&mut self, account: AccountId) -> Outcome<()> {
        self.sql.run("DELETE FROM club_stakes WHERE account = ?", &[&account]).map(drop)
    }
}
