//! Accounts, results and machines, made in a line each.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use yosumi::unstable::{
    app::Context,
    club::{Cause, Entrant, EventResult, Finisher, GameResult, Moved, Who},
    game::Trophy,
    store::{DataDir, Settings, club::Database},
};
use yosumi_protocol::{club::RankBy, *};

use crate::support::Machine;

pub const NOW: WallTime = WallTime { unix_seconds: 1_798_193_232, utc_offset_seconds: 32_400 };

pub fn after(seconds: i64) -> WallTime {
    WallTime { unix_seconds: NOW.unix_seconds + seconds, ..NOW }
}

pub fn name(text: &str) -> Name {
    Name::clean(text)
}

pub fn key(of: &str) -> PublicKey {
    PublicKey(Sha256::digest(of).into())
}

pub fn context(machine: &Machine) -> Context {
    let data = DataDir::new(Some(machine.data().into())).unwrap();
    let settings = Settings::load(&data).unwrap();
    let (lang, web) = <_>::default();
    Context { data, lang, settings, bind: None, port: None, db: None, club: None, web }
}

pub fn enrol<const N: usize>(database: &mut Database, names: [&str; N]) -> [Account; N] {
    names.map(|name| database.enrol(name, key(name)).unwrap().unwrap())
}

pub fn finishers(places: &[(Who, u8)]) -> Vec<Finisher> {
    let finisher = |(number, &(who, rank)): (u8, &(Who, u8))| Finisher {
        name: name(&format!("P{number}")),
        who,
        rank,
        score: 20 - i32::from(rank),
    };
    (1..).zip(places).map(finisher).collect()
}

/// A game that these accounts finished in this order.
pub fn result(game: u64, kind: GameKind, order: &[Account]) -> GameResult {
    let places: Vec<_> = order.iter().map(|it| Who::Account(it.id)).zip(1..).collect();
    GameResult {
        club: order[0].club,
        game: GameId(game),
        kind,
        ended: NOW,
        event: Label::default(),
        finishers: finishers(&places),
        trophy: None,
    }
}

/// A tournament's table that these accounts finished in this order. With none, it was undone.
pub fn table_result(table: u64, revision: u64, order: &[Account]) -> EventResult {
    let place = |(rank, it): (u8, &Account)| {
        (name(&format!("P{}", it.id.0)), Entrant::Account(it.id), rank, 0)
    };
    EventResult {
        club: order.first().map(|it| it.club),
        table,
        revision,
        game: GameId(table),
        kind: GameKind::BLOKUS,
        ended: NOW,
        event: Label::default(),
        places: (1..).zip(order).map(place).collect(),
    }
}

/// A game of HexaFlip in which the winner takes this from the loser.
pub fn duel(game: u64, winner: Account, loser: Account, item: Item) -> GameResult {
    let trophy = Some(Trophy { item, from: Player(1), to: Player(0) });
    GameResult { trophy, ..result(game, GameKind::HEXAFLIP, &[winner, loser]) }
}

pub fn items(database: &mut Database, account: Account) -> Vec<Item> {
    let items = database.collection(account.id, NOW).unwrap().items.into_iter();
    items.flat_map(|(item, copies)| vec![item; copies as usize]).collect()
}

/// The list by points, as `rank name points/wins/games`.
pub fn list(database: &mut Database, kind: GameKind) -> Vec<String> {
    let top = database.scores(kind, RankBy::Points, None).unwrap().top.into_iter();
    top.map(|it| format!("{} {} {}/{}/{}", it.rank.unwrap(), it.name, it.points, it.wins, it.games))
        .collect()
}

/// Holds that the ledger explains all that these accounts have, and that trophies cancel out.
pub fn audit(database: &mut Database, accounts: &[Account]) {
    let ledger = database.ledger().unwrap();
    let mut trophies = BTreeMap::new();
    for &account in accounts {
        let (mut owned, mut earned, mut spent) = (Vec::new(), 0, 0);
        for movement in ledger.iter().filter(|it| it.account == account.id) {
            match movement.moved {
                Moved::Gained(item) => owned.push(item),
                Moved::Lost(item) => {
                    _ = owned.remove(owned.iter().position(|it| *it == item).unwrap())
                }
                Moved::Earned(GameKind::HEXAFLIP, points) => earned += u64::from(points),
                Moved::Revoked(GameKind::HEXAFLIP, points) => earned -= u64::from(points),
                Moved::Earned(..) | Moved::Revoked(..) => {}
                Moved::Spent(points) => spent += u64::from(points),
            }
            match (movement.cause, movement.moved) {
                (Cause::Trophy(game, _), Moved::Gained(it)) => {
                    *trophies.entry((game, it)).or_insert(0) += 1
                }
                (Cause::Trophy(game, _), Moved::Lost(it)) => {
                    *trophies.entry((game, it)).or_insert(0) -= 1
                }
                _ => {}
            }
            assert!(spent <= earned);
        }
        owned.sort();
        assert_eq!(items(database, account), owned);
        let collection = database.collection(account.id, NOW).unwrap();
        assert_eq!((collection.earned, collection.spent), (earned, spent));
    }
    assert!(trophies.values().all(|sum| *sum == 0), "{trophies:?}");
}

/// Changes a database behind the program's back.
pub fn tamper(url: &str, statement: &str) {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
        // The server may not commit by itself, and SQLite has nothing to commit.
        let _ = sqlx::raw_sql("COMMIT").execute(&mut connection).await;
        // A server may hang up before TLS has said goodbye.
        let _ = connection.close().await;
    });
}
