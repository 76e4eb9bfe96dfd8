//! The only code that moves a tile or a point. It writes down why as it does so.

use yosumi_protocol::{AccountId, GameId, GameKind, Item, RequestId, WallTime};

use super::{
    Database, Transaction,
    sql::{Fault, Outcome, narrow},
};
use crate::{
    club::{Cause, Moved, Movement},
    i18n::Message,
};

/// `account, cause, source_id, other_account, unit, subject, amount`
pub(super) type Row = (i64, String, i64, i64, String, i64, i64);

pub(super) fn movement(
    (account, cause, source, other, unit, subject, amount): Row,
) -> Outcome<Movement> {
    let game = GameId(source.cast_unsigned());
    let cause = match cause.as_str() {
        "new account" => Cause::NewAccount,
        "refill" => Cause::Refill(game),
        "win" => Cause::Win(game),
        "correction" => Cause::Correction(game),
        "trophy" => Cause::Trophy(game, AccountId(narrow(other)?)),
        "purchase" => Cause::Purchase(RequestId(source.cast_unsigned())),
        _ => return Err(Fault::Damaged),
    };
    let moved = match (unit.as_str(), amount) {
        ("tile", 1) => Moved::Gained(Item(narrow(subject)?)),
        ("tile", -1) => Moved::Lost(Item(narrow(subject)?)),
        ("point", 1..) => Moved::Earned(GameKind(narrow(subject)?), narrow(amount)?),
        ("point", _) if cause == Cause::Correction(game) => {
            Moved::Revoked(GameKind(narrow(subject)?), narrow(amount.saturating_neg())?)
        }
        ("point", _) => Moved::Spent(narrow(amount.saturating_neg())?),
        _ => return Err(Fault::Damaged),
    };
    Ok(Movement { account: AccountId(narrow(account)?), cause, moved })
}

impl Database {
    /// Every movement that there has been, in order.
    pub fn ledger(&mut self) -> Result<Vec<Movement>, Message> {
        let select = "SELECT account, cause, source_id, other_account, unit, subject, amount
            FROM club_ledger ORDER BY id";
        self.read(|it| it.sql.rows(select, &[])?.into_iter().map(movement).collect())
    }
}

impl Transaction<'_> {
    /// The caller has made sure that there is enough to take.
    pub(super) fn book(
        &mut self,
        account: AccountId,
        cause: Cause,
        moved: Moved,
        when: WallTime,
    ) -> Outcome<()> {
        let (unit, subject, amount) = match moved {
            Moved::Gained(item) => ("tile", item.0, 1),
            Moved::Lost(item) => ("tile", item.0, -1),
            Moved::Earned(kind, points) => ("point", kind.0, i64::from(points)),
            Moved::Revoked(kind, points) => ("point", kind.0, -i64::from(points)),
            Moved::Spent(points) => ("point", GameKind::HEXAFLIP.0, -i64::from(points)),
        };
        match moved {
            Moved::Gained(item) | Moved::Lost(item) => self.add_copies(account, item, amount)?,
            Moved::Earned(kind, _) | Moved::Revoked(kind, _) => {
                let earn =
                    "UPDATE club_standings SET points = points + ? WHERE kind = ? AND account = ?";
                self.sql.run(earn, &[&amount, &kind, &account])?;
            }
            Moved::Spent(points) => {
                let spend = "UPDATE club_accounts SET spent = spent + ? WHERE id = ?";
                self.sql.run(spend, &[&points, &account])?;
            }
        }
        let (cause, source, other) = match cause {
            Cause::NewAccount => ("new account", 0, None),
            Cause::Refill(game) => ("refill", game.0, None),
            Cause::Win(game) => ("win", game.0, None),
            Cause::Correction(game) => ("correction", game.0, None),
            Cause::Trophy(game, other) => ("trophy", game.0, Some(other)),
            Cause::Purchase(request) => ("purchase", request.0, None),
        };
        let (source, other, subject) =
            (source.cast_signed(), other.unwrap_or_default(), i64::from(subject));
        let (id, when) = (self.last_movement()? + 1, when.unix_seconds);
        let insert = "INSERT INTO club_ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.sql.run(
            insert,
            &[&id, &account, &when, &cause, &source, &other, &unit, &subject, &amount],
        )?;
        Ok(())
    }

    pub(super) fn last_movement(&mut self) -> Outcome<i64> {
        self.sql.number("SELECT MAX(id) FROM club_ledger", &[])
    }

    fn add_copies(&mut self, account: AccountId, item: Item, copies: i64) -> Outcome<()> {
        let add = "UPDATE club_holdings SET copies = copies + ? WHERE account = ? AND item = ?";
        if !self.sql.run(add, &[&copies, &account, &item])? {
            self.sql
                .run("INSERT INTO club_holdings VALUES (?, ?, ?)", &[&account, &item, &copies])?;
        }
        Ok(())
    }
}
