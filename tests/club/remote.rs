//! A real `yosumi club`, and its members at other machines.

use std::{
    io::{self, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    thread,
};

use yosumi::unstable::{
    app::club::*,
    game::hexaflip::Tile,
    store::{keep_result, remember_key},
};
use yosumi_protocol::{
    Account, GameKind,
    club::{ClubRefusal, How, RankBy},
};

use crate::{
    fixtures::*,
    sign_in::refused,
    support::{Machine, Process},
};

struct Clubhouse {
    process: Process,
    machine: Machine,
    address: String,
}

impl Clubhouse {
    fn open() -> Self {
        let machine = Machine::new();
        let mut process = machine.start(&["club"]);
        Self { address: process.expect("listening on "), process, machine }
    }

    fn seen_from(&self, machine: &Machine) -> Club {
        Club::at(&context(machine), self.address.parse().unwrap())
    }

    /// Aki signs up from this machine, and has won enough to buy the tile that is returned once.
    fn with_winner(&self, machine: &Machine) -> (Account, Tile) {
        self.seen_from(machine).register(&name("Aki"), "sesame", true).unwrap();
        let context = &context(&self.machine);
        let aki = database(context).find("Aki").unwrap().unwrap().account;
        let [bo] = enrol(&mut database(context), ["Bo"]);
        let tile = Tile::all().find(|tile| tile.price() >= 100).unwrap();
        for game in 0..tile.price().div_ceil(100) {
            let won = result(game.into(), GameKind::HEXAFLIP, &[aki, bo]);
            keep_result(&context.data, &won).unwrap();
        }
        (aki, tile)
    }
}

#[test]
fn a_member_buys_at_one_machine_and_finds_it_at_another() {
    let (mut house, laptop, desktop) = (Clubhouse::open(), Machine::new(), Machine::new());
    let (_, tile) = house.with_winner(&laptop);
    let (here, there) = (house.seen_from(&laptop), house.seen_from(&desktop));
    here.mark_seen(here.collection().unwrap().mark).unwrap();
    let bought = here.buy(tile.item()).unwrap();
    assert_eq!(Vec::from_iter(bought.changes.iter().map(|it| &it.how)), [&How::Bought]);
    let poor = ClubRefusal::TooFewPoints { price: tile.price(), balance: bought.balance() };
    assert_eq!(here.buy(tile.item()), refused(poor));

    assert_eq!(there.buy(tile.item()), refused(ClubRefusal::NotSignedIn));
    assert_eq!(there.scores(GameKind::HEXAFLIP, RankBy::Wins).unwrap().own, None);
    there.sign_in(&name("ａｋｉ"), "sesame", false).unwrap();
    assert_eq!(there.collection().as_ref(), Ok(&bought));
    there.change_password("sesame", "barley").unwrap();
    assert_eq!(here.collection(), Err(ClubError::SignedOut(name("Aki"))));
    assert!(!laptop.data().join("club.sqlite3").exists());

    house.process.kill();
    assert!(matches!(there.signed_in(), Err(ClubError::Unreachable(..))));
    assert!(there.last_sign_in().is_some());
    there.sign_out().unwrap();
    assert_eq!(there.last_sign_in(), None);
}

#[test]
fn the_home_club_and_the_sign_in_are_remembered_between_runs() {
    let (house, laptop) = (Clubhouse::open(), Machine::new());
    house.with_winner(&laptop);
    let scores = |flags: &[&str]| laptop.run(&[&["scores", "--game", "hexaflip"], flags].concat());
    assert!(scores(&["--club", &house.address]).stdout.contains("Aki is in place 1 of 2"));
    laptop.run(&["club", "home", &house.address]);
    let shown = laptop.run(&["club", "home"]).stdout;
    assert!(shown.contains(&format!("'s club ({})", house.address)), "{shown}");
    assert!(scores(&["--account", "aki"]).stdout.contains("Aki is in place 1 of 2"));
    assert_eq!(laptop.run(&["club", "home", "no such:address"]).status, Some(2));
    laptop.run(&["club", "home", "own"]);
    assert!(scores(&[]).stdout.contains("Nobody is listed"));
}

#[test]
fn a_changed_key_stops_everything_until_it_is_trusted() {
    let (house, laptop) = (Clubhouse::open(), Machine::new());
    let (club, scores) = (house.seen_from(&laptop), ["scores", "--club", &house.address]);
    remember_key(&context(&laptop).data, club.address().unwrap(), key("earlier")).unwrap();
    assert!(matches!(
        club.register(&name("Aki"), "sesame", true),
        Err(ClubError::ChangedKey { .. })
    ));
    let run = laptop.run(&scores);
    assert!(run.status == Some(1) && run.stderr.contains("--trust-new-key"), "{run:?}");
    assert_eq!(laptop.run(&[&scores[..], &["--trust-new-key"]].concat()).status, Some(0));
    assert_eq!(club.has_account(&name("Aki")), Ok(false));
}

#[test]
fn guesses_are_slowed_although_the_guesser_hangs_up_on_each() {
    let (house, laptop) = (Clubhouse::open(), Machine::new());
    let (club, aki) = (house.seen_from(&laptop), &name("Aki"));
    club.register(aki, "sesame", false).unwrap();
    let guesses = (0..12).map(|number| club.sign_in(aki, &number.to_string(), false));
    let stop = guesses.enumerate().find(|(_, it)| *it != refused(ClubRefusal::WrongPassword));
    assert!(
        matches!(stop, Some((4.., Err(ClubError::Refused(ClubRefusal::TooManyGuesses { .. }))))),
        "{stop:?}"
    );
}

#[test]
fn a_purchase_whose_answer_is_lost_can_be_tried_again() {
    let (house, laptop) = (Clubhouse::open(), Machine::new());
    let (aki, tile) = house.with_winner(&laptop);
    let (cable, database) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), &mut database(&context(&house.machine)));
    let by_cable = Club::at(&context(&laptop), cable.local_addr().unwrap().into());
    thread::scope(|scope| {
        let buying = scope.spawn(|| by_cable.buy(tile.item()));
        let (near, far) = (cable.accept().unwrap().0, TcpStream::connect(&house.address).unwrap());
        let (mut from, mut to) = (near.try_clone().unwrap(), far.try_clone().unwrap());
        scope.spawn(move || io::copy(&mut from, &mut to));
        let mut bytes = [0; 4096];
        // The cable is cut as soon as the tile has been paid for.
        while let Ok(count @ 1..) = (&far).read(&mut bytes)
            && database.collection(aki.id, NOW).unwrap().spent == 0
        {
            (&near).write_all(&bytes[..count]).unwrap();
        }
        near.shutdown(Shutdown::Both).unwrap();
        assert!(matches!(buying.join().unwrap(), Err(ClubError::Unreachable(..))));
    });
    assert_eq!(house.seen_from(&laptop).buy(tile.item()).unwrap().spent, u64::from(tile.price()));
    assert_eq!(items(database, aki).len(), 14);
}

#[test]
fn a_club_is_renamed_while_it_is_open_and_its_members_learn_the_name() {
    let (house, laptop) = (Machine::new(), Machine::new());
    let mut club = house.start(&["club"]);
    let address = club.expect("listening on ");
    laptop.run(&["club", "home", &address]);
    assert_eq!(house.run(&["club", "name", " "]).status, Some(2));
    assert!(house.run(&["club", "name", "四隅の会"]).stdout.contains("四隅の会"));
    assert!(laptop.run(&["scores", "--json"]).stdout.contains(r#""club":"四隅の会""#));
    assert_eq!(laptop.run(&["club", "home"]).stdout, format!("Home club: 四隅の会 ({address})\n"));
}
