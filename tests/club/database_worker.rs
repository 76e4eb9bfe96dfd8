//! A host's database worker: queries, waiting results, overload, and requests that no honest client sends.

use std::{
    fs,
    sync::mpsc::{self, Receiver},
};

use rand::rngs::OsRng;
use yosumi::unstable::{
    app::{Context, club::*},
    club::{ClubQuery, Equipped, Finding, GameResult, Vetted},
    keys::{Channel, Identity, Statement, account::Proving},
    store::{keep_result, pending_results},
};
use yosumi_protocol::{club::*, *};

use crate::{
    fixtures::*,
    support::{Machine, PATIENCE},
};

const CHANNEL: Channel = Channel([7; 32]);

pub struct Office {
    /// The database worker waits for each reply to be taken. It is dropped first, which lets the database worker go.
    replies: Receiver<DatabaseReply>,
    pub database_worker: DatabaseWorker,
}

impl Office {
    pub fn open(context: &Context) -> Self {
        let (sender, replies) = mpsc::sync_channel(0);
        let database_worker =
            DatabaseWorker::start(context, false, move |reply| drop(sender.send(reply))).unwrap();
        Self { replies, database_worker }
    }

    pub fn next(&self) -> DatabaseReply {
        self.replies.recv_timeout(PATIENCE).unwrap()
    }

    #[track_caller]
    pub fn warning(&self) -> &'static str {
        match self.next() {
            DatabaseReply::Warning(warning) => warning.key(),
            other => panic!("{other:?}"),
        }
    }

    pub fn vetting(typed: &str) -> ClubQuery {
        ClubQuery::Vet { name: name(typed), devices: Vec::new() }
    }

    pub fn vet(&self, typed: &str) -> Finding {
        self.run(Self::vetting(typed))
    }

    pub fn run(&self, query: ClubQuery) -> Finding {
        self.database_worker.give(DatabaseJob::ClubQuery(5, query));
        match self.next() {
            DatabaseReply::Finding(5, finding) => finding,
            other => panic!("{other:?}"),
        }
    }

    fn send(&self, connection: u64, frame: Frame) {
        self.database_worker.give(DatabaseJob::Request {
            connection,
            from: None,
            channel: CHANNEL,
            frame,
            is_let_in: true,
        });
    }

    fn ask(&self, request: ClubRequest) -> ClubReply {
        self.send(1, request.to_frame());
        match self.next() {
            DatabaseReply::Frame(1, frame) => ClubReply::from_frame(&frame).unwrap().unwrap(),
            other => panic!("{other:?}"),
        }
    }

    /// Begins to sign in as Aki. Gives the proof, if the password and the channel are right.
    fn prove(&self, password: &str, channel: Channel) -> Option<Vec<u8>> {
        let (proving, request) = Proving::start(password, &mut OsRng).unwrap();
        match self.ask(ClubRequest::SignIn((name("Aki"), request))) {
            ClubReply::Challenge(challenge) => proving.finish(&challenge, channel, &mut OsRng),
            other => panic!("{other:?}"),
        }
    }
}

fn pass(device: &Identity, channel: Channel) -> Pass {
    Pass { key: device.public(), proof: device.sign(Statement::Joining(channel)) }
}

fn refusal(connection: u64, why: ClubRefusal) -> DatabaseReply {
    DatabaseReply::Frame(connection, ClubReply::Refused(why).to_frame())
}

#[test]
fn hosting_guests_creates_nothing_and_a_later_account_is_noticed() {
    let machine = Machine::new();
    let office = Office::open(&context(&machine));
    assert_eq!(office.vet("Aki"), Finding::Vetted(Vetted::Guest));
    assert_eq!(fs::read_dir(machine.data()).unwrap().count(), 0);
    enrol(&mut database(&context(&machine)), ["Aki"]);
    assert_eq!(office.vet("aki"), Finding::Vetted(Vetted::NameOfAccount));
}

#[test]
fn waiting_results_are_entered_before_a_rematch_and_on_closing() {
    let machine = Machine::new();
    let context = &context(&machine);
    let database = &mut database(context);
    let [aki, bo] = enrol(database, ["Aki", "Bo"]);
    let equip =
        |game| ClubQuery::Equip { game: GameId(game), accounts: vec![aki, bo], stakes: true };
    let office = Office::open(context);
    office.run(equip(1));
    keep_result(&context.data, &duel(1, aki, bo, items(database, bo)[0])).unwrap();
    let Finding::Equipped(Equipped::Collections(kits)) = office.run(equip(2)) else { panic!() };
    assert_eq!(kits[0].iter().map(|(_, copies)| copies).sum::<u32>(), 14);

    let foreign =
        GameResult { club: ClubId(!aki.club.0), ..result(3, GameKind::HEXAFLIP, &[aki, bo]) };
    for result in [
        &foreign,
        &result(1, GameKind::HEXAFLIP, &[aki, bo]),
        &result(2, GameKind::HEXAFLIP, &[aki, bo]),
    ] {
        keep_result(&context.data, result).unwrap();
    }
    drop(office);
    assert_eq!(list(database, GameKind::HEXAFLIP), ["1 Aki 200/2/2", "2 Bo 0/0/2"]);
    let left = pending_results(&context.data).0.into_iter().map(|it| it.result);
    assert_eq!(Vec::from_iter(left), [foreign]);
}

#[test]
fn damaged_files_are_told_of_once_and_left_alone() {
    let machine = Machine::new();
    let files = ["club.sqlite3", "results/1.result"].map(|it| machine.data().join(it));
    fs::create_dir(machine.data().join("results")).unwrap();
    files.iter().for_each(|file| fs::write(file, [b'x'; 999]).unwrap());
    assert_eq!(
        DatabaseWorker::start(&context(&machine), true, drop).err().unwrap().key(),
        "club-file-failed"
    );
    let office = Office::open(&context(&machine));
    assert_eq!([office.warning(), office.warning()], ["club-outage-began", "club-result-damaged"]);
    assert_eq!(office.vet("Aki"), Finding::Outage);
    assert_eq!(office.ask(ClubRequest::Info(())), ClubReply::Refused(ClubRefusal::Outage));
    drop(office);
    assert!(files.iter().all(|file| fs::read(file).unwrap() == [b'x'; 999]));
}

#[test]
fn an_overloaded_database_worker_answers_every_query_and_puts_games_first() {
    let machine = Machine::new();
    let office = Office::open(&context(&machine));
    (0..5000).for_each(|id| {
        office.database_worker.give(DatabaseJob::ClubQuery(id, Office::vetting("Aki")))
    });
    (0..9).for_each(|_| office.send(1, Frame { kind: 0x01ff, body: Vec::new() }));
    let replies = Vec::from_iter((0..5002).map(|_| office.next()));
    let count = |wanted: Finding| {
        replies
            .iter()
            .filter(|it| matches!(it, DatabaseReply::Finding(_, found) if *found == wanted))
            .count()
    };
    let (guests, outages) = (count(Finding::Vetted(Vetted::Guest)), count(Finding::Outage));
    assert!(guests >= 4096 && outages > 0 && guests + outages == 5000, "{guests} {outages}");
    assert!(
        replies.contains(&refusal(1, ClubRefusal::Busy))
            && replies.contains(&DatabaseReply::Close(1))
    );
    assert_eq!(office.next(), refusal(1, ClubRefusal::Unsupported));
}

#[test]
fn the_club_takes_only_proofs_that_were_made_for_this_connection_in_order() {
    let machine = Machine::new();
    let aki = Club::own(&context(&machine)).register(&name("Aki"), "sesame", false).unwrap();
    let (office, stranger) = (Office::open(&context(&machine)), Identity::from_secret([1; 32]));
    let device = Device { pass: pass(&stranger, CHANNEL), remembered: true };
    let finish = |proof| office.ask(ClubRequest::FinishSigningIn((proof, device)));
    let bad = ClubReply::Refused(ClubRefusal::BadRequest);

    assert_eq!(office.ask(ClubRequest::Collection(pass(&aki.device, Channel([8; 32])))), bad);
    assert_eq!(office.prove("sesame", Channel([8; 32])), None, "relayed from another connection");
    assert_eq!(finish(vec![0; 64]), ClubReply::Refused(ClubRefusal::WrongPassword));
    assert_eq!(office.ask(ClubRequest::ChangePassword(vec![0; 32])), bad);
    assert_eq!(office.ask(ClubRequest::FinishRegistering((vec![0; 192], device))), bad);
    assert_eq!(office.ask(ClubRequest::Register((name("Bo"), vec![1, 2, 3]))), bad);
    let proof = office.prove("sesame", CHANNEL).unwrap();
    office.database_worker.give(DatabaseJob::Gone(1));
    assert_eq!(finish(proof), bad);
    assert_eq!(office.ask(ClubRequest::Identify(device.pass)), ClubReply::Account(None));

    let proof = office.prove("sesame", CHANNEL).unwrap();
    assert_eq!(finish(proof.clone()), ClubReply::Account(Some(name("Aki"))));
    assert_eq!(finish(proof), bad, "replayed");
    office.send(1, Frame { kind: 0x0102, body: vec![200] });
    assert_eq!(office.next(), DatabaseReply::Close(1));
}
