//! A club's rows, apart from any database: what a backup, a restore and the standby copy.

use std::collections::BTreeSet;

use sqlx::{
    Arguments, AssertSqlSafe, FromRow, Row as _,
    any::{AnyArguments, AnyRow},
    error::BoxDynError,
};

use super::{
    LONG_TIME_LIMIT, Transaction,
    sql::{Fault, Outcome, Value},
};

pub(super) struct Table {
    name: &'static str,
    /// Its first columns, which are its primary key.
    key: &'static [&'static str],
    /// How many of its first columns hold what must not be lost. The rest follow from other
    /// tables, or matter only for the moment.
    lasting: usize,
}

/// Every table but `club`, and the counts of guesses. The first two say who is who.
pub(super) const TABLES: &[Table] = &[
    Table { name: "club_accounts", key: &["id"], lasting: 5 },
    Table { name: "club_devices", key: &["public_key"], lasting: 0 },
    Table { name: "club_games", key: &["id"], lasting: 1 },
    Table { name: "club_finishers", key: &["game", "player"], lasting: 8 },
    Table { name: "club_ledger", key: &["id"], lasting: 9 },
    Table { name: "club_standings", key: &["kind", "account"], lasting: 0 },
    Table { name: "club_holdings", key: &["account", "item"], lasting: 0 },
    Table { name: "club_stakes", key: &["account"], lasting: 0 },
    Table { name: "club_event_tables", key: &["id"], lasting: 0 },
];
pub(super) const ACCOUNT_TABLES: &[Table] = TABLES.split_at(2).0;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Whole(Option<i64>),
    /// The bits of an `f64`.
    Real(u64),
    Text(String),
    Bytes(Vec<u8>),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Row(Vec<Cell>);

impl FromRow<'_, AnyRow> for Row {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let cell = |at: usize| {
            (row.try_get(at).map(Cell::Whole))
                .or_else(|_| row.try_get(at).map(Cell::Text))
                .or_else(|_| row.try_get(at).map(|it: f64| Cell::Real(it.to_bits())))
                .or_else(|_| row.try_get(at).map(Cell::Bytes))
        };
        (0..row.len()).map(cell).collect::<sqlx::Result<_>>().map(Self)
    }
}

impl Value for Cell {
    fn add_to(&self, arguments: &mut AnyArguments) -> Result<(), BoxDynError> {
        match self {
            Self::Whole(it) => arguments.add(*it),
            Self::Real(bits) => arguments.add(f64::from_bits(*bits)),
            Self::Text(it) => arguments.add(it.clone()),
            Self::Bytes(it) => arguments.add(it.clone()),
        }
    }
}

fn values(cells: &[Cell]) -> Vec<&dyn Value> {
    cells.iter().map(|cell| cell as &dyn Value).collect()
}

pub(super) struct Contents {
    /// The club's id, name and keys.
    club: Row,
    tables: Vec<(&'static Table, BTreeSet<Row>)>,
}

impl Contents {
    pub fn is_same_club(&self, other: &Self) -> bool {
        self.club.0.first() == other.club.0.first()
    }

    /// Whether putting these in the place of `old` would lose no account, game, point or tile.
    pub fn covers(&self, old: &Self) -> bool {
        self.tables.iter().zip(&old.tables).all(|((table, new), (_, old))| {
            let kept: BTreeSet<&[Cell]> =
                new.iter().filter_map(|row| row.0.get(..table.lasting)).collect();
            let is_kept =
                |row: &Row| row.0.get(..table.lasting).is_some_and(|it| kept.contains(it));
            table.lasting == 0 || old.iter().all(is_kept)
        })
    }
}

impl Transaction<'_> {
    pub(super) fn contents(&mut self, tables: &'static [Table]) -> Outcome<Contents> {
        let club =
            self.sql.row("SELECT id, name, secrets FROM club", &[])?.ok_or(Fault::Damaged)?;
        let tables = tables.iter().map(|table| Ok((table, self.rows_of(table)?)));
        Ok(Contents { club, tables: tables.collect::<Outcome<_>>()? })
    }

    fn rows_of(&mut self, table: &Table) -> Outcome<BTreeSet<Row>> {
        let select = AssertSqlSafe(format!("SELECT * FROM {}", table.name));
        Ok(self.sql.rows(select, &[])?.into_iter().collect())
    }

    /// Makes the tables hold these rows, and writes only those that differ.
    pub(super) fn set_contents(&mut self, contents: &Contents) -> Outcome<()> {
        self.sql.allow(LONG_TIME_LIMIT);
        self.sql.run("UPDATE club SET id = ?, name = ?, secrets = ?", &values(&contents.club.0))?;
        for (table @ Table { name, key, .. }, wanted) in &contents.tables {
            let present = self.rows_of(table)?;
            for Row(cells) in present.difference(wanted) {
                let delete = format!("DELETE FROM {name} WHERE {} = ?", key.join(" = ? AND "));
                self.sql.run(AssertSqlSafe(delete), &values(&cells[..key.len()]))?;
            }
            for Row(cells) in wanted.difference(&present) {
                let insert =
                    format!("INSERT INTO {name} VALUES ({})", vec!["?"; cells.len()].join(", "));
                self.sql.run(AssertSqlSafe(insert), &values(cells))?;
            }
        }
        Ok(())
    }
}
