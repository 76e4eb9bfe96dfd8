//! One connection, driven a statement at a time, each before a deadline.

use std::time::Duration;

use sqlx::{
    AnyConnection, Arguments, AssertSqlSafe, ConnectOptions, Connection, FromRow, SqlSafeStr,
    any::{AnyArguments, AnyConnectOptions, AnyRow},
    error::BoxDynError,
};
use tokio::{
    runtime::{Builder, Runtime},
    time::{Instant, timeout_at},
};
use yosumi_protocol::{AccountId, GameId, GameKind, Item, Line, PublicKey};

const TIME_TO_CLOSE: Duration = Duration::from_secs(4);

#[derive(Debug)]
pub(super) enum Fault {
    Sql(sqlx::Error),
    TimedOut,
    NewerVersion,
    NoFolder,
    /// There is no club in it, and none was to be founded.
    NoClub,
    /// It holds what no release writes.
    Damaged,
}

pub(super) type Outcome<T> = Result<T, Fault>;

impl Fault {
    /// Whether no waiting would help, because the contents are unsound.
    pub fn is_damage(&self) -> bool {
        const SQLITE_CORRUPT: u32 = 11;
        const SQLITE_NOTADB: u32 = 26;
        match self {
            Self::Damaged => true,
            // The upper bits of SQLite's code only add detail. A server's codes are not such numbers.
            Self::Sql(sqlx::Error::Database(error)) => (error.code())
                .and_then(|code| code.parse::<u16>().ok().filter(|_| code.len() < 5))
                .is_some_and(|code| {
                    [SQLITE_CORRUPT, SQLITE_NOTADB].contains(&u32::from(code & 0xff))
                }),
            _ => false,
        }
    }
}

impl<E: Into<sqlx::Error>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self::Sql(error.into())
    }
}

/// A stored number, as the type that it was stored from.
pub(super) fn narrow<T: TryFrom<i64>>(number: i64) -> Outcome<T> {
    T::try_from(number).map_err(|_| Fault::Damaged)
}

/// A value for a statement's `?`. All whole numbers are stored as signed 64-bit ones.
pub(super) trait Value {
    fn add_to(&self, arguments: &mut AnyArguments) -> Result<(), BoxDynError>;
}

macro_rules! values {
    ($($($source:ty),+ => |$it:ident| $stored:expr;)*) => {$($(
        impl Value for $source {
            fn add_to(&self, arguments: &mut AnyArguments) -> Result<(), BoxDynError> {
                let $it = self;
                arguments.add($stored)
            }
        }
    )+)*};
}

values! {
    i64, f64, Option<i64>, Option<f64> => |it| *it;
    bool, u8, u32, i32 => |it| i64::from(*it);
    GameKind, Item => |it| i64::from(it.0);
    AccountId, GameId => |it| it.0.cast_signed();
    String, Vec<u8> => |it| it.clone();
    &str, Line<64>, Line<200> => |it| it.to_string();
    PublicKey => |it| hex::encode(it.0);
}

pub(super) struct Sql {
    connection: AnyConnection,
    clock: Clock,
}

struct Clock {
    runtime: Runtime,
    deadline: Instant,
}

impl Clock {
    fn wait<T>(&self, work: impl Future<Output = sqlx::Result<T>>) -> Outcome<T> {
        let outcome = self.runtime.block_on(async { timeout_at(self.deadline, work).await });
        Ok(outcome.map_err(|_| Fault::TimedOut)??)
    }
}

impl Sql {
    pub fn connect(options: &AnyConnectOptions, limit: Duration) -> Outcome<Self> {
        sqlx::any::install_default_drivers();
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let clock = Clock { runtime, deadline: Instant::now() + limit };
        match clock.wait(options.connect()) {
            Ok(connection) => Ok(Self { connection, clock }),
            Err(fault) => {
                // A name server that does not answer is not waited for.
                clock.runtime.shutdown_background();
                Err(fault)
            }
        }
    }

    /// What follows must be done in this time.
    pub fn allow(&mut self, limit: Duration) {
        self.clock.deadline = Instant::now() + limit;
    }

    /// A statement of this program's own, with no values in it.
    pub fn command(&mut self, statement: &str) -> Outcome<()> {
        let statement = sqlx::raw_sql(AssertSqlSafe(statement));
        self.clock.wait(statement.execute(&mut self.connection)).map(drop)
    }

    /// Returns whether any row was affected.
    pub fn run(&mut self, statement: impl SqlSafeStr, values: &[&dyn Value]) -> Outcome<bool> {
        let query = sqlx::query_with(statement, arguments(values)?);
        Ok(self.clock.wait(query.execute(&mut self.connection))?.rows_affected() > 0)
    }

    pub fn rows<T>(&mut self, statement: impl SqlSafeStr, values: &[&dyn Value]) -> Outcome<Vec<T>>
    where
        T: for<'r> FromRow<'r, AnyRow>,
    {
        let query = sqlx::query_with(statement, arguments(values)?);
        let rows: Vec<AnyRow> = self.clock.wait(query.fetch_all(&mut self.connection))?;
        rows.iter().map(|row| Ok(T::from_row(row)?)).collect()
    }

    pub fn row<T>(&mut self, statement: &'static str, values: &[&dyn Value]) -> Outcome<Option<T>>
    where
        T: for<'r> FromRow<'r, AnyRow>,
    {
        Ok(self.rows(statement, values)?.into_iter().next())
    }

    /// Zero if there is no row, or it holds `NULL`.
    pub fn number(&mut self, statement: &'static str, values: &[&dyn Value]) -> Outcome<i64> {
        Ok(self.row::<(Option<i64>,)>(statement, values)?.and_then(|row| row.0).unwrap_or(0))
    }

    /// Folds SQLite's log into the file, which can then be copied on its own. Closing alone would
    /// leave that to the last process that has the file open.
    pub fn close_whole(mut self) {
        if self.connection.backend_name() == "SQLite" {
            self.allow(TIME_TO_CLOSE);
            let _ = self.command("PRAGMA busy_timeout = 500; PRAGMA wal_checkpoint(TRUNCATE)");
        }
        self.close();
    }

    pub fn close(mut self) {
        self.allow(TIME_TO_CLOSE);
        let _ = self.clock.wait(self.connection.close());
    }
}

fn arguments(values: &[&dyn Value]) -> Outcome<AnyArguments> {
    let mut arguments = AnyArguments::default();
    for value in values {
        value.add_to(&mut arguments).map_err(sqlx::Error::Encode)?;
    }
    Ok(arguments)
}
