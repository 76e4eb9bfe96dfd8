//! Members who arrive while the database is out.

use std::fs;

use yosumi::unstable::{
    app::{Context, club::*},
    club::{ClubQuery, Finding, Vetted},
    store::pending_event_results,
};
use yosumi_protocol::{GameKind, club::ClubRefusal};

use crate::{
    database_worker::Office,
    fixtures::*,
    sign_in::refused,
    support::{Machine, OracleGame},
};

#[test]
fn members_who_join_in_an_outage_keep_their_names_and_get_their_result_later() {
    let (house, game) = (Machine::new(), OracleGame::load("duo-01"));
    let (mut host, address) = house.host(&["--ui", "none", "--variant", "duo"]);
    let [aki, bo, bos_other, guest] = [(); 4].map(|()| Machine::new());
    let club = |machine| Club::at(&context(machine), address.parse().unwrap());
    club(&aki).register(&name("Aki"), "sesame", true).unwrap();
    club(&bo).register(&name("Bo"), "barley", true).unwrap();
    let url = format!("sqlite:{}", house.data().join("club.sqlite3").display());
    tamper(&url, "ALTER TABLE club RENAME TO out_of_reach");

    let posing = guest.join(&address, &["--name", "aki"]).wait();
    assert!(posing.status == Some(1) && posing.stderr.contains("--account"), "{posing:?}");
    host.expect_error("will be entered when it answers");
    assert_eq!(club(&guest).register(&name("Cy"), "millet", true), refused(ClubRefusal::Outage));
    assert_eq!(
        club(&guest).sign_in(&name("Bo"), "guess", true),
        refused(ClubRefusal::WrongPassword)
    );
    club(&bos_other).sign_in(&name("Bo"), "barley", true).unwrap();
    let mut players = [&aki, &bos_other].map(|machine| {
        let mut player = machine.join(&address, &[]);
        player.expect("joined as seat");
        player
    });
    (0..2).for_each(|seat| players[seat].send_all(&game.moves_of(seat)));
    host.expect("record: ");

    tamper(&url, "ALTER TABLE out_of_reach RENAME TO club");
    host.expect_error("answers again");
    let scores = club(&bos_other).scores(GameKind::BLOKUS, <_>::default()).unwrap();
    assert_eq!(
        Vec::from_iter(scores.top.iter().map(|it| (it.points, it.games))),
        [(100, 1), (0, 1)]
    );
    assert_eq!(scores.own.unwrap().name, name("Bo"));
}

#[test]
fn a_host_that_resumes_in_an_outage_knows_its_members_and_keeps_each_correction() {
    let (machine, share) = (Machine::new(), Machine::new());
    let (mounted, unmounted) = (share.data().join("club"), share.data().join("away"));
    fs::create_dir(&mounted).unwrap();
    let db = format!("sqlite:{}/club.db", mounted.display()).parse().ok();
    let context = &Context { db, ..context(&machine) };
    let [aki, bo] = enrol(&mut database(context), ["Aki", "Bo"]);
    drop(Office::open(context));
    fs::rename(&mounted, &unmounted).unwrap();

    let office = Office::open(context);
    assert_eq!(office.warning(), "club-outage-began");
    assert_eq!(office.vet("aki"), Finding::Vetted(Vetted::NameOfAccount));
    let vet = ClubQuery::Vet { name: name("Anyone"), devices: vec![key("Bo")] };
    assert_eq!(office.run(vet), Finding::Vetted(Vetted::Member(bo, name("Bo"))));
    for (revision, order) in [(1, [aki, bo]), (2, [bo, aki])] {
        assert_eq!(
            office.run(ClubQuery::Enter(table_result(1, revision, &order))),
            Finding::Entered
        );
    }
    drop(office);

    fs::rename(&unmounted, &mounted).unwrap();
    drop(Office::open(context));
    assert_eq!(list(&mut database(context), GameKind::BLOKUS), ["1 Bo 100/1/1", "2 Aki 0/0/1"]);
    assert!(pending_event_results(&context.data).0.is_empty());
}
