//! What the owner does with accounts: listing, renaming and removing them.
//!
//! A removed account keeps a row without a name. Its number is therefore never given out again,
//! and its opponents keep what they won from it.

use yosumi_protocol::{AccountId, Name, club::ClubRefusal};

use super::{
    Database, Refusable, Transaction,
    accounts::name_hash,
    sql::{Outcome, narrow},
};
use crate::{i18n::Message, keys::account::Credential, name::name_key};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MemberRow {
    pub id: AccountId,
    pub name: Name,
    /// In Unix seconds, like the next.
    pub joined: i64,
    pub last_game: Option<i64>,
    /// Those that count, of every kind.
    pub games: u32,
}

impl Database {
    /// By name.
    pub fn members(&mut self) -> Result<Vec<MemberRow>, Message> {
        self.read(|it| {
            let select = "SELECT a.id, a.name, a.created,
                (SELECT MAX(g.ended) FROM club_finishers f JOIN club_games g ON g.id = f.game
                    WHERE f.account = a.id)
                FROM club_accounts a WHERE a.name_hash NOT LIKE 'removed%'";
            let rows: Vec<(i64, String, i64, Option<i64>)> = it.sql.rows(select, &[])?;
            let mut games = std::collections::BTreeMap::new();
            for (id, count) in
                it.sql.rows::<(i64, i64)>("SELECT account, games FROM club_standings", &[])?
            {
                *games.entry(id).or_insert(0) += count;
            }
            let mut members = Vec::new();
            for (id, name, joined, last_game) in rows {
                let games = narrow(games.get(&id).copied().unwrap_or(0))?;
                let id = AccountId(narrow(id)?);
                members.push(MemberRow { id, name: name.into(), joined, last_game, games });
            }
            members.sort_by_cached_key(|member| name_key(&member.name));
            Ok(members)
        })
    }

    /// Its password, its sign-ins and all that it has stay with it.
    pub fn rename_member(&mut self, account: AccountId, name: &Name) -> Refusable<()> {
        if name_key(name).is_empty() {
            return Ok(Err(ClubRefusal::BlankName));
        }
        self.change(|it| {
            if it.named(name)?.is_some_and(|other| other.account.id != account) {
                return Ok(Err(ClubRefusal::NameTaken));
            }
            let update = "UPDATE club_accounts SET name = ?, name_hash = ?
                WHERE id = ? AND name_hash NOT LIKE 'removed%'";
            let is_there = it.sql.run(update, &[name, &name_hash(name), &account])?;
            Ok(if is_there { Ok(()) } else { Err(ClubRefusal::UnknownName) })
        })
    }

    /// Signs it out everywhere, takes it off the lists and frees its name.
    pub fn remove_member(&mut self, account: AccountId) -> Result<(), Message> {
        self.change(|it| it.retire(account))
    }
}

impl Transaction<'_> {
    /// The account need not be there.
    pub(super) fn retire(&mut self, account: AccountId) -> Outcome<()> {
        self.set_password(account, &Credential::default(), None)?;
        self.unstake(account)?;
        self.sql.run("DELETE FROM club_accounts WHERE id = ?", &[&account])?;
        let insert = "INSERT INTO club_accounts VALUES (?, '?', ?, ?, 0, '', 0, 0)";
        let (hash, no_password) = (format!("removed {}", account.0), Vec::new());
        self.sql.run(insert, &[&account, &hash, &no_password]).map(drop)
    }
}
