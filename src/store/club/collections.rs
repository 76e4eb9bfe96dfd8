//! What an account owns, and the store.

use yosumi_protocol::{
    AccountId, GameKind, Item, WallTime,
    club::{Change, ClubRefusal, Collection, How, Purchase},
};

use super::{
    Database, Refusable, Transaction, ledger,
    sql::{Fault, Outcome, narrow},
};
use crate::{
    club::{Cause, Moved, Movement},
    game::hexaflip::Tile,
    i18n::Message,
};

/// With the longest names, this many take less than half a frame.
const MAX_CHANGES: u32 = 100;

impl Database {
    pub fn collection(&mut self, account: AccountId, now: WallTime) -> Result<Collection, Message> {
        self.read(|it| it.collection(account, now))
    }

    pub fn mark_seen(&mut self, account: AccountId, mark: u64) -> Result<(), Message> {
        self.change(|it| {
            let mark = it.last_movement()?.min(mark.try_into().unwrap_or(i64::MAX));
            let update = "UPDATE club_accounts SET seen = ? WHERE id = ? AND seen < ?";
            it.sql.run(update, &[&mark, &account, &mark]).map(drop)
        })
    }

    /// Returns the collection afterwards. A purchase that has been made is not made again.
    pub fn buy(
        &mut self,
        account: AccountId,
        Purchase { id, item, price }: Purchase,
        now: WallTime,
    ) -> Refusable<Collection> {
        self.change(|it| {
            let earlier = "SELECT COUNT(*) FROM club_ledger
                WHERE account = ? AND cause = 'purchase' AND source_id = ?";
            if it.sql.number(earlier, &[&account, &id.0.cast_signed()])? == 0 {
                if Tile::from_item(item).is_none_or(|tile| tile.price() != price) {
                    return Ok(Err(ClubRefusal::NotForSale));
                }
                let balance = it.collection(account, now)?.balance();
                if balance < u64::from(price) {
                    return Ok(Err(ClubRefusal::TooFewPoints { price, balance }));
                }
                it.book(account, Cause::Purchase(id), Moved::Spent(price), now)?;
                it.book(account, Cause::Purchase(id), Moved::Gained(item), now)?;
            }
            it.collection(account, now).map(Ok)
        })
    }
}

impl Transaction<'_> {
    pub(super) fn holdings(&mut self, account: AccountId) -> Outcome<Vec<(Item, u32)>> {
        let select = "SELECT item, copies FROM club_holdings WHERE account = ? AND copies <> 0 ORDER BY item";
        let rows: Vec<(i64, i64)> = self.sql.rows(select, &[&account])?;
        rows.into_iter().map(|(item, copies)| Ok((Item(narrow(item)?), narrow(copies)?))).collect()
    }

    fn collection(&mut self, account: AccountId, now: WallTime) -> Outcome<Collection> {
        let earned = "SELECT points FROM club_standings WHERE kind = ? AND account = ?";
        let (spent, seen): (i64, i64) = (self.sql)
            .row("SELECT spent, seen FROM club_accounts WHERE id = ?", &[&account])?
            .unwrap_or_default();
        let unseen = "SELECT account, cause, source_id, other_account, unit, subject, amount
            FROM club_ledger WHERE account = ? AND id > ? AND unit = 'tile' ORDER BY id DESC LIMIT ?";
        let unseen: Vec<ledger::Row> = self.sql.rows(unseen, &[&account, &seen, &MAX_CHANGES])?;
        let changes = unseen.into_iter().rev().map(|row| self.describe(ledger::movement(row)?));
        Ok(Collection {
            changes: changes.collect::<Outcome<_>>()?,
            items: self.holdings(account)?,
            earned: narrow(self.sql.number(earned, &[&GameKind::HEXAFLIP, &account])?)?,
            spent: narrow(spent)?,
            mark: narrow(self.last_movement()?)?,
            staked: self.stake_of(account, now)?.is_some(),
        })
    }

    fn describe(&mut self, Movement { cause, moved, .. }: Movement) -> Outcome<Change> {
        let mut name = |other| self.name_of(other).map(Option::unwrap_or_default);
        let (item, how) = match (moved, cause) {
            (Moved::Gained(item), Cause::NewAccount) => (item, How::Starter),
            (Moved::Gained(item), Cause::Refill(_)) => (item, How::Refill),
            (Moved::Gained(item), Cause::Purchase(_)) => (item, How::Bought),
            (Moved::Gained(item), Cause::Trophy(_, other)) => (item, How::WonFrom(name(other)?)),
            (Moved::Lost(item), Cause::Trophy(_, other)) => (item, How::LostTo(name(other)?)),
            _ => return Err(Fault::Damaged),
        };
        Ok(Change { item, how })
    }
}
