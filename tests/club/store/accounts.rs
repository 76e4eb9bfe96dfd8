use std::net::IpAddr;

use yosumi::unstable::{
    club::{ClubQuery, Finding, Vetted},
    keys::account::Credential,
    store::club::{Database, NewDevice},
};
use yosumi_protocol::{GameKind, club::ClubRefusal};

use super::Site;
use crate::fixtures::*;

/// Only ever stored, and never connected to.
fn address(number: u8) -> Option<IpAddr> {
    Some([192, 0, 2, number].into())
}

fn device(label: &str, remembered: bool, from: Option<IpAddr>) -> NewDevice {
    NewDevice { key: key(label), remembered, from }
}

fn vet(database: &mut Database, typed: &str, devices: &[&str], seconds: i64) -> Vetted {
    let devices = devices.iter().map(|it| key(it)).collect();
    match database.run(&ClubQuery::Vet { name: name(typed), devices }, after(seconds)) {
        Finding::Vetted(vetted) => vetted,
        other => panic!("{other:?}"),
    }
}

/// The seconds that a guess must wait. Zero if it was looked at.
fn guess(database: &mut Database, name: &str, from: u8, seconds: i64) -> u32 {
    match database.claim(name, address(from), after(seconds)).unwrap() {
        Ok(_) => 0,
        Err(ClubRefusal::TooManyGuesses { wait_seconds }) => wait_seconds,
        Err(other) => panic!("{other:?}"),
    }
}

pub fn hosts_that_start_at_once_found_one_club(site: &Site) {
    let outcomes = site.at_once(|number, database| {
        let made = database.enrol("Aki", key(&number.to_string())).unwrap();
        (database.info().unwrap(), made.err())
    });
    assert!(outcomes.iter().all(|(info, _)| *info == outcomes[0].0));
    let refusals: Vec<_> = outcomes.iter().filter_map(|(_, refusal)| refusal.clone()).collect();
    assert_eq!(refusals, vec![ClubRefusal::NameTaken; 3]);
    assert_eq!(site.open().ledger().unwrap().len(), 13);
}

pub fn a_newer_version_is_refused(site: &Site) {
    let mut running = site.open();
    enrol(&mut running, ["Aki"]);
    tamper(&site.0, "UPDATE club SET version = 3");
    assert_eq!(site.open().info().unwrap_err().key(), "store-newer-version");
    assert_eq!(running.enrol("Bo", key("Bo")).unwrap_err().key(), "store-newer-version");
    tamper(&site.0, "UPDATE club SET version = 2");
    assert_eq!(site.open().find("Bo"), Ok(None));
}

pub fn names_that_look_alike_are_one_account_and_others_are_not(site: &Site) {
    let database = &mut site.open();
    // MySQL's usual collations take each of the last four pairs for one name.
    let names = ["Zoë", "ガク", "Rene", "René", "はは", "ぱぱ", "あき", "アキ", "🍣", "🍺"];
    let [zoe, gaku, ..] = enrol(database, names);
    for (alike, account) in [("ZOE\u{308}", zoe), ("Ｚｏ\u{200b}ë", zoe), ("ｶﾞｸ", gaku)] {
        assert_eq!(database.enrol(alike, key(alike)), Ok(Err(ClubRefusal::NameTaken)));
        assert_eq!(database.find(alike).unwrap().unwrap().account, account);
        assert_eq!(vet(database, alike, &[], 0), Vetted::NameOfAccount);
    }
    assert_eq!(database.enrol("\u{200b}", key("")), Ok(Err(ClubRefusal::BlankName)));
}

pub fn hostile_names_stay_text(site: &Site) {
    let (database, longest) = (&mut site.open(), "\u{fdfa}".repeat(64));
    let names =
        ["'; DROP TABLE club_accounts; --", "<script>", "=1+1", "../x", "%\\", "007", &longest];
    let accounts = enrol(database, names);
    database.enter(&result(1, GameKind::BLOKUS, &accounts)).unwrap();
    let listed = database.scores(GameKind::BLOKUS, <_>::default(), None).unwrap().top;
    assert_eq!(Vec::from_iter(listed.iter().map(|it| it.name.as_str())), names);
    assert_eq!(database.find("%"), Ok(None));
}

pub fn a_device_proves_its_account_until_it_expires_or_is_revoked(site: &Site) {
    const MONTH: i64 = 30 * 24 * 60 * 60;
    let database = &mut site.open();
    let [aki] = enrol(database, ["Aki"]);
    let member = Vetted::Member(aki, name("Aki"));
    let claim = database.claim("aki", None, NOW).unwrap().unwrap();
    for (label, remembered) in [("visit", false), ("laptop", true), ("desktop", true)] {
        database.admit(&claim, device(label, remembered, None), NOW).unwrap().unwrap();
    }
    assert_eq!(vet(database, "Anyone", &["stranger", "visit"], 60), member);
    assert_eq!(vet(database, "Anyone", &["visit"], MONTH), Vetted::Guest);
    assert_eq!(vet(database, "Aki", &["laptop"], 99 * MONTH), member);

    database.sign_out(key("Aki")).unwrap();
    assert_eq!(vet(database, "Aki", &["Aki"], 0), Vetted::NameOfAccount);
    database.change_password(&claim, &Credential(vec![1]), key("laptop")).unwrap().unwrap();
    assert_eq!(vet(database, "Aki", &["desktop", "visit"], 0), Vetted::NameOfAccount);
    assert_eq!(vet(database, "Aki", &["laptop"], 0), member);
    let late = database.admit(&claim, device("late", true, None), NOW);
    assert_eq!(late, Ok(Err(ClubRefusal::WrongPassword)), "it proved the old password");
    database.reset_password(aki.id, &Credential(vec![2])).unwrap();
    assert_eq!(vet(database, "Aki", &["laptop", "late"], 0), Vetted::NameOfAccount);
}

pub fn a_guesser_is_slowed_and_the_owner_is_not(site: &Site) {
    let (database, other_host) = (&mut site.open(), &mut site.open());
    enrol(database, ["Aki"]);
    assert_eq!([0; 5].map(|at| guess(database, "Aki", 66, at)), [0, 0, 0, 0, 4]);
    assert_eq!(guess(other_host, "AKI", 66, 1), 3);
    let mut now = 0;
    for pause in [4, 8, 16, 32, 60, 60, 60, 60, 60, 60] {
        assert_eq!(guess(database, "Aki", 66, now), pause);
        now += i64::from(pause);
        assert_eq!(guess(database, "Aki", 66, now), 0);
    }
    assert_eq!(guess(database, "Aki", 1, now), 8, "the owner, at a new machine");
    for _ in 0..20 {
        let claim = database.claim("Aki", address(1), after(now + 8)).unwrap().unwrap();
        database
            .admit(&claim, device("laptop", true, address(1)), after(now + 8))
            .unwrap()
            .unwrap();
    }
    assert_eq!(guess(database, "Aki", 66, now + 8), 52, "the owner's success frees no guesser");
    assert_eq!([now + 3600; 4].map(|at| guess(database, "Aki", 66, at)), [0; 4]);
}

pub fn guessing_from_many_addresses_or_at_many_accounts_is_slowed(site: &Site) {
    let database = &mut site.open();
    database
        .register(&name("Aki"), &<_>::default(), device("", true, address(1)), NOW)
        .unwrap()
        .unwrap();
    assert_eq!((100..130).filter(|&from| guess(database, "Aki", from, 0) == 0).count(), 12);
    assert_eq!(guess(database, "Aki", 1, 0), 0, "the owner's usual machine");

    let names: [String; 18] = std::array::from_fn(|number| format!("P{number}"));
    enrol(database, names.each_ref().map(String::as_str));
    let guesses = names.iter().flat_map(|name| [name; 4]);
    assert_eq!(guesses.filter(|name| guess(database, name, 66, 0) == 0).count(), 64);
}

pub fn mass_registration_is_slowed(site: &Site) {
    let database = &mut site.open();
    let mut register = |number: u32, from, seconds| {
        let (label, credential) = (number.to_string(), Credential::default());
        let device = device(&label, false, address(from));
        database.register(&name(&label), &credential, device, after(seconds)).unwrap().err()
    };
    assert_eq!((0..100).find_map(|number| register(number, 66, 0)), None);
    assert_eq!(register(100, 66, 0), Some(ClubRefusal::TooManyAccounts { wait_seconds: 4 }));
    assert_eq!((register(101, 1, 0), register(100, 66, 4)), (None, None));
}
