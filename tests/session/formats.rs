//! A data folder as version 1 wrote it, which every later release must open.

use std::{
    fs,
    path::Path,
    time::{Duration, SystemTime},
};

use yosumi::unstable::{
    client::Ticket,
    clock_log::ClockLog,
    game::blokus::Blokus,
    host::SavedTable,
    keys::{Checkpoint, Identity, PasswordSecret, fingerprint},
    record::RecordFile,
    store::{
        DataDir, Tail, TicketFile, all_tickets, host_identity,
        journal::{Abandoned, Journal, format},
        keep_record, known_key, remember_key, ticket_warnings,
    },
};
use yosumi_protocol::{Mandate, Name, Payload, PublicKey, Signature, SignedState, TableId};

const FILES: [&str; 4] = [
    "host.key",
    "known-hosts.txt",
    "journal/game.journal",
    "seats/5801-f648-58fe-a797-ecbe-5004.ticket",
];

fn golden() -> (tempfile::TempDir, DataDir) {
    let folder = tempfile::tempdir().unwrap();
    for file in FILES {
        let copy = folder.path().join(file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(Path::new("tests/golden/data-v1").join(file), copy).unwrap();
    }
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    (folder, data)
}

fn moves(checkpoint: &Checkpoint) -> Vec<String> {
    let game = Blokus::from_view(&checkpoint.state().view).unwrap();
    game.lines().iter().map(ToString::to_string).collect()
}

#[test]
fn the_golden_journal_ticket_and_keys_open_whole() {
    let (_folder, data) = golden();
    let host = host_identity(&data, [0; 32]).unwrap().public();
    assert_eq!(fingerprint(host), "82e3-bf76-5b22-38fa-05c1-a208");
    assert_eq!(known_key(&data, &"192.168.1.20:24420".parse().unwrap()), Ok(Some(host)));

    let journal = Abandoned::find(&data).0.pop().unwrap().contents;
    assert_eq!((journal.ports, journal.tail, journal.tables.len()), (vec![24420], Tail::Whole, 1));
    let saved = journal.tables[0].1.clone();
    assert_eq!(saved.password, Some(PasswordSecret::new("sesame")));
    let kept = Checkpoint::open(saved.state).unwrap();
    assert_eq!(moves(&kept), ["001 01 0504b0", "002 02 1110f7"]);
    assert!(kept.signer() == host && kept.vouches_for(&kept));

    let key = all_tickets(&data)[0].identity.public();
    let (_held, ticket) = TicketFile::claim(&data, key).unwrap();
    assert!(kept.state().players[1].belongs_to(key));
    assert_eq!((ticket.name.as_str(), ticket.checkpoint), ("P1", Some(kept)));
    assert!(TicketFile::claim(&data, key).is_none(), "a live process keeps its seat");
}

#[test]
fn every_kind_of_journal_entry_has_its_golden_bytes() {
    let signature = Signature([[3; 32], [4; 32]]);
    let saved = SavedTable {
        state: SignedState { format: 1, body: vec![1, 2], signature },
        hidden: Some(Payload(vec![5])),
        password: Some(PasswordSecret([6; 32])),
        mandate: Some(Mandate { by: PublicKey([7; 32]), signature }),
        superseded: true,
        score: Default::default(),
        clocks: Default::default(),
    };
    let read = format::read(&fs::read("tests/golden/every-entry-v1.journal").unwrap());
    assert_eq!((read.ports, read.tail), (vec![24420], Tail::Whole));
    assert_eq!(read.tables, [(TableId(2), saved)]);
}

#[test]
fn an_entry_to_a_tournament_outlasts_the_weeks_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    let identity = Identity::from_secret([1; 32]);
    let mut file = TicketFile::create(&data, identity.public()).unwrap();
    file.save(&Ticket {
        score: Default::default(),
        identity,
        name: Name::clean("Aki"),
        password: None,
        standbys: Vec::new(),
        checkpoint: None,
        clocks: Default::default(),
    })
    .unwrap();
    let ticket = fs::File::options().append(true).open(file.path()).unwrap();
    drop(file);
    for (days, kept) in [(30, 1), (100, 0)] {
        ticket.set_modified(SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60)).unwrap();
        assert_eq!(all_tickets(&data).len(), kept);
    }
}

#[test]
fn files_from_a_newer_version_are_refused_and_left_untouched() {
    let (_folder, data) = golden();
    let newer = FILES.map(|file| {
        let mut bytes = fs::read(data.root().join(file)).unwrap();
        if bytes.starts_with(b"YOSUMI-") {
            bytes[8] = 9;
            let sum = crc32fast::hash(&bytes[..12]);
            bytes[12..16].copy_from_slice(&sum.to_le_bytes());
        } else {
            bytes = String::from_utf8(bytes).unwrap().replacen(" 1\n", " 2\n", 1).into();
        }
        fs::write(data.root().join(file), &bytes).unwrap();
        bytes
    });
    let address = "example.test".parse().unwrap();
    let (journals, warnings) = Abandoned::find(&data);
    let refusals = [
        host_identity(&data, [0; 32]).unwrap_err(),
        remember_key(&data, &address, Default::default()).unwrap_err(),
        warnings[0].clone(),
        ticket_warnings(&data).remove(0),
    ];
    assert!(refusals.iter().all(|refusal| refusal.key() == "store-newer-version"));
    assert!(journals.is_empty() && all_tickets(&data).is_empty());
    assert_eq!(FILES.map(|file| fs::read(data.root().join(file)).unwrap()), newer);
}

#[test]
fn a_finished_record_is_never_replaced() {
    let (_folder, data) = golden();
    let keep = |text: &str, finished| {
        let file = RecordFile { name: "game.blk".into(), text: text.into(), finished };
        keep_record(&data, &file).unwrap().path
    };
    let (early, last) = ("Start: 2026-12-25\nEnd:\n", "Start: 2026-12-25\nEnd: 2026-12-25\n");
    let path = keep(early, false);
    assert_eq!(
        [keep(last, true), keep(early, false), keep(last, true)],
        [(); 3].map(|()| path.clone())
    );
    let other = keep(&format!("{last}* Another ending.\n"), true);
    assert_eq!(other, data.records().join("game.2.blk"));
    assert_eq!(fs::read_to_string(path).unwrap(), last);
}

#[test]
fn a_journal_keeps_the_clocks_and_a_running_one_adds_little() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    let saved = |used_ms| SavedTable {
        state: SignedState { format: 1, body: vec![1; 50], signature: Signature([[3; 32]; 2]) },
        hidden: None,
        password: None,
        mandate: None,
        superseded: false,
        score: Default::default(),
        clocks: ClockLog {
            positions: [(1, vec![900, 900]), (2, vec![850, 900])].into(),
            used_ms,
            ..Default::default()
        },
    };
    let mut journal = Journal::create(&data, "game", &[24420]).unwrap();
    journal.write([0, 1000, 2000].map(|ms| (TableId(2), Some(saved(ms))))).unwrap();
    let golden = fs::read("tests/golden/clocks-v2.journal").unwrap();
    assert_eq!(fs::read(journal.path()).unwrap(), golden);
    assert_eq!(format::read(&golden).tables, [(TableId(2), saved(2000))]);
    assert!(golden.len() < 2 * format::entry(TableId(2), Some(saved(0))).len());
}

#[test]
fn a_ticket_keeps_the_clocks() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir::new(Some(folder.path().into())).unwrap();
    let ticket = Ticket {
        identity: Identity::from_secret([1; 32]),
        name: Name::clean("Aki"),
        password: Some(PasswordSecret([6; 32])),
        standbys: Vec::new(),
        checkpoint: None,
        score: Default::default(),
        clocks: ClockLog {
            positions: [(1, vec![900, 900]), (2, vec![850, 900])].into(),
            ..Default::default()
        },
    };
    let mut file = TicketFile::create(&data, ticket.identity.public()).unwrap();
    file.save(&ticket).unwrap();
    let golden = fs::read("tests/golden/clocks-v2.ticket").unwrap();
    assert_eq!(fs::read(file.path()).unwrap(), golden);
    assert_eq!(all_tickets(&data), [ticket]);
}
