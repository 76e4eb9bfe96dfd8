use yosumi::unstable::{
    club::{ClubQuery, Equipped, Finding, GameResult, Who},
    game::hexaflip::Tile,
    store::club::{Database, Entered},
};
use yosumi_protocol::{club::*, *};

use super::Site;
use crate::fixtures::*;

const BLOKUS: GameKind = GameKind::BLOKUS;
const HEXAFLIP: GameKind = GameKind::HEXAFLIP;

/// Who is in the way, if the accounts cannot be staked on this game.
fn stake(
    database: &mut Database,
    game: u64,
    accounts: &[Account],
    seconds: i64,
) -> Option<Account> {
    let query = ClubQuery::Equip { game: GameId(game), accounts: accounts.into(), stakes: true };
    match database.run(&query, after(seconds)) {
        Finding::Equipped(Equipped::Staked(account)) => Some(account),
        Finding::Equipped(Equipped::Collections(all)) if all.len() == accounts.len() => None,
        other => panic!("{other:?}"),
    }
}

fn void(game: u64, of: Account) -> GameResult {
    GameResult { finishers: Vec::new(), ..result(game, HEXAFLIP, &[of]) }
}

pub fn a_result_is_entered_once_by_hosts_at_once(site: &Site) {
    let database = &mut site.open();
    let [aki, bo] = enrol(database, ["Aki", "Bo"]);
    let game = duel(u64::MAX, aki, bo, items(database, bo)[0]);
    let outcomes = site.at_once(|_, host| host.enter(&game).unwrap());
    assert_eq!(outcomes.iter().filter(|it| **it == Entered::Now).count(), 1, "{outcomes:?}");
    let foreign = GameResult { club: ClubId(!aki.club.0), ..result(2, HEXAFLIP, &[bo, aki]) };
    assert_eq!(database.enter(&foreign), Ok(Entered::NotOurs));
    assert_eq!(list(database, HEXAFLIP), ["1 Aki 100/1/1", "2 Bo 0/0/1"]);
    assert_eq!(list(database, BLOKUS), [""; 0]);
    assert_eq!((items(database, aki).len(), items(database, bo).len()), (14, 13));
    audit(database, &[aki, bo]);
}

pub fn a_result_that_fails_halfway_leaves_nothing(site: &Site) {
    let database = &mut site.open();
    let [aki, bo] = enrol(database, ["Aki", "Bo"]);
    let (game, before) = (duel(1, aki, bo, items(database, bo)[0]), database.ledger().unwrap());
    // Freeing the stakes is the last step.
    tamper(&site.0, "ALTER TABLE club_stakes RENAME TO aside");
    assert!(database.enter(&game).is_err());
    assert_eq!((database.ledger().unwrap(), list(database, HEXAFLIP).len()), (before, 0));
    tamper(&site.0, "ALTER TABLE aside RENAME TO club_stakes");
    assert_eq!(database.enter(&game), Ok(Entered::Now));
    audit(database, &[aki, bo]);
}

pub fn a_trophy_moves_one_tile_and_the_loser_is_refilled(site: &Site) {
    let database = &mut site.open();
    let [aki, bo] = enrol(database, ["Aki", "Bo"]);
    let news = |database: &mut Database, account: Account| {
        let collection = database.collection(account.id, NOW).unwrap();
        database.mark_seen(account.id, collection.mark).unwrap();
        Vec::from_iter(collection.changes.into_iter().map(|it| it.how))
    };
    assert_eq!([news(database, aki), news(database, bo)], [(); 2].map(|()| vec![How::Starter; 13]));
    let prize = items(database, bo)[5];
    database.enter(&duel(1, aki, bo, prize)).unwrap();
    assert_eq!(database.collection(aki.id, NOW).unwrap().changes[0].item, prize);
    assert_eq!(news(database, aki), [How::WonFrom(name("Bo"))]);
    assert_eq!(news(database, bo), [How::LostTo(name("Aki")), How::Refill]);

    database.enter(&duel(2, bo, aki, prize)).unwrap();
    assert_eq!(news(database, aki), [How::LostTo(name("Bo"))], "13 are left");
    let owned = items(database, aki);
    let unowned = Tile::all().map(Tile::item).find(|it| !owned.contains(it)).unwrap();
    database.enter(&duel(3, bo, aki, unowned)).unwrap();
    assert_eq!((items(database, aki), items(database, bo).len()), (owned, 14));
    audit(database, &[aki, bo]);
}

pub fn an_account_is_staked_at_one_table(site: &Site) {
    let database = &mut site.open();
    let [aki, rivals @ ..] = enrol(database, ["Aki", "Bo", "Cy", "Dee", "Eve"]);
    let tables = site.at_once(|game, host| stake(host, game, &[rivals[game as usize], aki], 0));
    assert_eq!(tables.iter().filter(|it| **it == Some(aki)).count(), 3);
    let game = tables.iter().position(Option::is_none).unwrap();
    let staked = rivals.map(|it| database.collection(it.id, NOW).unwrap().staked);
    assert_eq!(staked, std::array::from_fn(|at| at == game), "all are locked, or none");
    assert_eq!(stake(database, game as u64, &[rivals[game], aki], 5), None, "asked again");

    let friendly = |accounts| ClubQuery::Equip { game: GameId(8), accounts, stakes: false };
    let own = vec![database.collection(aki.id, NOW).unwrap().items];
    assert_eq!(
        database.run(&friendly(vec![aki]), NOW),
        Finding::Equipped(Equipped::Collections(own))
    );
    let foreign = Account { club: ClubId(!aki.club.0), ..aki };
    assert_eq!(database.run(&friendly(vec![foreign]), NOW), Finding::Outage);

    database.enter(&result(game as u64, HEXAFLIP, &[aki, rivals[game]])).unwrap();
    assert_eq!(stake(database, 9, &[aki, rivals[game]], 9), None);
}

pub fn a_stake_lapses_and_a_finished_game_takes_none(site: &Site) {
    const DAY: i64 = 24 * 60 * 60;
    let database = &mut site.open();
    let [aki, bo] = enrol(database, ["Aki", "Bo"]);
    assert_eq!(stake(database, 1, &[aki], 0), None);
    assert_eq!(stake(database, 2, &[aki], DAY - 1), Some(aki));
    assert_eq!(stake(database, 2, &[aki], DAY), None);
    assert_eq!([(); 2].map(|()| database.release(aki.id, after(DAY)).unwrap()), [true, false]);

    assert_eq!(stake(database, 3, &[aki, bo], DAY), None);
    assert_eq!(database.enter(&void(3, aki)), Ok(Entered::Now));
    assert_eq!(stake(database, 3, &[aki, bo], DAY), None, "an errand that came late");
    assert_eq!(stake(database, 4, &[aki, bo], DAY), None);
    assert_eq!(list(database, HEXAFLIP), [""; 0]);
    assert_eq!(database.enter(&result(3, HEXAFLIP, &[aki, bo])), Ok(Entered::Now));
    assert_eq!(database.enter(&void(3, aki)), Ok(Entered::Earlier));
    assert_eq!(stake(database, 5, &[aki], DAY), Some(aki), "game 4 still has it");
}

pub fn purchases_at_once_cannot_overspend_and_a_repeat_buys_once(site: &Site) {
    let database = &mut site.open();
    let [aki, bo] = enrol(database, ["Aki", "Bo"]);
    let tile = Tile::all().find(|tile| tile.price() >= 100).unwrap();
    let purchase = |id| Purchase { id: RequestId(id), item: tile.item(), price: tile.price() };
    let wins = u64::from((2 * tile.price()).div_ceil(100));
    for game in 0..wins {
        database.enter(&result(game, HEXAFLIP, &[aki, bo])).unwrap();
        database.enter(&result(1000 + game, BLOKUS, &[aki, bo])).unwrap();
    }
    let before = list(database, HEXAFLIP);
    for wrong in
        [Purchase { price: 1, ..purchase(7) }, Purchase { item: Item(60_000), ..purchase(7) }]
    {
        assert_eq!(database.buy(aki.id, wrong, NOW), Ok(Err(ClubRefusal::NotForSale)));
    }
    let repeats = site.at_once(|_, host| host.buy(aki.id, purchase(u64::MAX), NOW).unwrap());
    assert!(repeats.into_iter().all(|it| it.unwrap().spent == u64::from(tile.price())));

    let rush = site.at_once(|id, host| host.buy(aki.id, purchase(id), NOW).unwrap().err());
    let balance = 100 * wins - 2 * u64::from(tile.price());
    let poor = ClubRefusal::TooFewPoints { price: tile.price(), balance };
    assert_eq!(Vec::from_iter(rush.into_iter().flatten()), vec![poor; 3]);
    assert_eq!((items(database, aki).len(), list(database, HEXAFLIP)), (15, before));
    audit(database, &[aki, bo]);
}

pub fn the_list_has_ten_places_and_the_readers_own(site: &Site) {
    let database = &mut site.open();
    let [solo, last, idle, winners @ ..] =
        enrol(database, ["Solo", "Last", "Idle", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J"]);
    for (game, winner) in (0..).zip(winners) {
        database.enter(&result(game, BLOKUS, &[winner, last])).unwrap();
    }
    let alone = finishers(&[(Who::Computer(Level(3)), 2), (Who::Account(solo.id), 1)]);
    for game in 20..23 {
        let result = GameResult { finishers: alone.clone(), ..result(game, BLOKUS, &[solo]) };
        database.enter(&result).unwrap();
    }
    assert_eq!(
        list(database, BLOKUS),
        Vec::from_iter(('A'..='J').map(|it| format!("1 {it} 100/1/1")))
    );
    let mut scores = |by, of: Account| database.scores(BLOKUS, by, Some(of.id)).unwrap();
    let own = Standing {
        rank: Some(11),
        name: name("Solo"),
        points: 45,
        wins: 3,
        games: 3,
        rating: None,
    };
    assert_eq!(scores(RankBy::Points, solo).own.as_ref(), Some(&own));
    assert_eq!(scores(RankBy::Wins, solo).top[0], Standing { rank: Some(1), ..own });
    assert_eq!(scores(RankBy::Wins, idle).own.map(|it| (it.rank, it.games)), Some((None, 0)));

    let Scores { listed, own, history, .. } = scores(RankBy::Points, last);
    assert_eq!((listed, own.as_ref().unwrap().rank), (12, Some(12)));
    assert_eq!(Vec::from_iter(history.iter().map(|it| it.game.0)), Vec::from_iter((0..10).rev()));
    assert!(history.is_sorted_by(|later, earlier| later.rating < earlier.rating));
    let (game, rating, opponents) = (GameId(9), own.unwrap().rating, vec![name("J")]);
    let event = Label::default();
    let latest =
        Played { game, ended: NOW, event, rank: 2, score: 18, points: 0, rating, opponents };
    assert_eq!(history[0], latest);
}

pub fn the_longest_replies_fit_a_frame(site: &Site) {
    let (database, wide) = (&mut site.open(), "𠮷".repeat(200));
    let [aki, bo] = enrol(database, [&"𩸽".repeat(64), &wide]);
    for game in 0..110 {
        let mut result = duel(game, aki, bo, items(database, bo)[0]);
        result.finishers.extend(finishers(&[(Who::Guest, 3); 8]));
        result.finishers.iter_mut().for_each(|it| it.name = name(&wide));
        database.enter(&GameResult { event: Label::clean(&wide), ..result }).unwrap();
    }
    let scores = database.scores(HEXAFLIP, RankBy::Points, Some(aki.id)).unwrap();
    let collection = database.collection(aki.id, NOW).unwrap();
    assert_eq!((scores.history.len(), collection.changes.len()), (20, 100));
    // Room is left for the eight places of the list that are empty here.
    assert!(encode(&scores).len().max(encode(&collection).len()) + 8 * 300 < MAX_FRAME_BYTES);
    audit(database, &[aki, bo]);
}
