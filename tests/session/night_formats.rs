//! The bytes of a games night: its frames, and what a journal and a ticket keep of it.

use std::{fs, net::SocketAddr};

use yosumi::unstable::{
    client::Ticket,
    host::SavedTable,
    keys::Identity,
    store::{
        DataDir, TicketFile, all_tickets,
        journal::{Journal, format},
    },
};
use yosumi_protocol::*;

use crate::wire::Samples;

fn score() -> RunningScore {
    let line = ScoreLine { name: Name::clean("あき"), games: 3, wins: 2, points: 7 };
    RunningScore { games: 4, last: Some(GameId(0x1122_3344)), lines: vec![line] }
}

#[test]
fn every_frame_of_a_night_has_its_golden_bytes() {
    let next = NextGame {
        kind: GameKind::HEXAFLIP,
        view: Payload(vec![1, 2]),
        clock: Some(TimeControl { initial_ms: 60_000, increment_ms: 2000 }),
        order: Order::Random,
        hints: false,
        friendly: true,
    };
    let arrange = |arrangement| {
        Request::Arrange(Arrange { table: TableId(5), id: RequestId(6), arrangement })
    };
    let mut samples = Samples::default();
    samples.messages([Request::JoinNight(())]);
    samples.messages([Arrangement::ToLobby, Arrangement::Change(next.into())].map(arrange));
    samples.messages([RunningScore::default(), score()].map(Notice::RunningScore));
    let golden = include_str!("../golden/wire/night-v1.txt");
    assert_eq!(Vec::from_iter(samples.0.lines()), Vec::from_iter(golden.lines()));
}

#[test]
fn a_journal_keeps_the_score() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    let saved = SavedTable {
        state: SignedState { format: 1, body: vec![1], signature: Signature([[3; 32]; 2]) },
        hidden: None,
        password: None,
        mandate: None,
        superseded: false,
        clocks: Default::default(),
        score: score(),
    };
    let mut journal = Journal::create(&data, "game", &[24420]).unwrap();
    journal.write([(TableId(2), Some(saved.clone()))]).unwrap();
    let golden = fs::read("tests/golden/score-v2.journal").unwrap();
    assert_eq!(fs::read(journal.path()).unwrap(), golden);
    assert_eq!(format::read(&golden).tables, [(TableId(2), saved)]);
}

#[test]
fn a_ticket_keeps_the_score() {
    assert_ticket_is("tests/golden/score-v2.ticket", Vec::new());
}

#[test]
fn a_ticket_keeps_the_other_players_addresses() {
    let addresses = ["192.168.1.20:24420", "[2001:db8::5]:80"].map(|it| it.parse().unwrap());
    assert_ticket_is("tests/golden/standbys-v2.ticket", addresses.into());
}

fn assert_ticket_is(golden: &str, standbys: Vec<SocketAddr>) {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    let ticket = Ticket {
        identity: Identity::from_secret([1; 32]),
        name: Name::clean("Aki"),
        password: None,
        checkpoint: None,
        standbys,
        clocks: Default::default(),
        score: score(),
    };
    let mut file = TicketFile::create(&data, ticket.identity.public()).unwrap();
    file.save(&ticket).unwrap();
    assert_eq!(fs::read(file.path()).unwrap(), fs::read(golden).unwrap());
    assert_eq!(all_tickets(&data), [ticket]);
}
