//! The wire's bytes: pinned for every kind and every enum inside one, and safe to decode.

use std::fmt::Debug;

use bytes::BytesMut;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde::{Serialize, de::DeserializeOwned};
use tokio_util::codec::{Decoder, Encoder};
use yosumi::unstable::game::blokus::Blokus;
use yosumi_protocol::{blokus, *};

const GOLDEN: &str = include_str!("../golden/wire/v1.txt");

/// Encodes each sample, checks that it decodes to itself, and collects `name hex` lines.
#[derive(Default)]
pub struct Samples(pub String);

impl Samples {
    fn add(&mut self, of: &impl Debug, bytes: &[u8]) {
        let name: String = format!("{of:?}").chars().take_while(|c| c.is_alphanumeric()).collect();
        self.0 += &format!("{name} {}\n", hex::encode(bytes));
    }

    pub fn messages<M: Message + Debug + PartialEq>(
        &mut self,
        messages: impl IntoIterator<Item = M>,
    ) {
        for message in messages {
            let mut bytes = BytesMut::new();
            FrameCodec.encode(message.to_frame(), &mut bytes).unwrap();
            self.add(&message, &bytes);
            let frame = FrameCodec.decode(&mut bytes).unwrap().unwrap();
            assert_eq!(M::from_frame(&frame), Ok(Some(message)));
        }
    }

    pub fn values<T>(&mut self, values: impl IntoIterator<Item = T>)
    where
        T: Serialize + DeserializeOwned + Debug + PartialEq,
    {
        for value in values {
            self.add(&value, &encode(&value));
            assert_eq!(decode(&encode(&value)), Ok(value));
        }
    }
}

const KEY: PublicKey = PublicKey([1; 32]);
const SIGNATURE: Signature = Signature([[2; 32], [3; 32]]);
const MANDATE: Option<Mandate> = Some(Mandate { by: KEY, signature: SIGNATURE });
const TABLE: TableId = TableId(0x1122_3344_5566_7788);
const TIME: WallTime = WallTime { unix_seconds: 1_798_193_232, utc_offset_seconds: 32_400 };

fn name() -> Name {
    Name::clean("あき")
}

fn signed() -> SignedState {
    SignedState { format: 1, body: vec![4, 5], signature: SIGNATURE }
}

fn requests() -> Vec<Request> {
    let wish = Wish::Play { table: TableChoice::Any, colour: Some(Colour::Red) };
    let join = Join {
        key: KEY,
        proof: SIGNATURE,
        name: name(),
        devices: vec![(KEY, SIGNATURE)],
        wish,
        newest: Some(signed()),
    };
    let action = Action::Play(Payload(vec![8, 7, 19, 6]));
    vec![
        Request::Ping(()),
        Request::List(()),
        Request::Find(vec![Search { key: KEY, table: Some(TABLE) }]),
        Request::Join(join.into()),
        Request::PasswordStart(vec![6, 7]),
        Request::PasswordProof([8; 32]),
        Request::Act(Act { table: TABLE, id: RequestId(9), revision: Revision(300), action }),
        Request::Leave(()),
        Request::Organise(("\"pause\"".into(), Language::ENGLISH, SIGNATURE)),
    ]
}

fn notices() -> Vec<Notice> {
    let summary = TableSummary {
        id: TABLE,
        name: Name::clean("1"),
        kind: GameKind::BLOKUS,
        players: vec![name()],
        vacancies: 3,
        started: false,
        needs_password: true,
    };
    let update = Update {
        state: signed(),
        private_view: Some(Payload(vec![6])),
        receipt: RequestId(9),
        is_owner: true,
        present: vec![KEY],
        spectators: 2,
        hold: Some(Hold::Gathering),
        running_clock: Some((Player(1), 59_000)),
        record: Some("Start:\n".into()),
    };
    let placing = Placing { rank: 2, name: name(), twelfths: 72, is_finalist: true };
    let hall = Hall {
        event: Label::clean("Open"),
        kind: GameKind::BLOKUS,
        name: Some(name()),
        is_unlisted: true,
        stage: Stage::Playing { round: 2, tables_left: 3 },
        rounds: 4,
        has_final: true,
        entrants: 61,
        paused: true,
        call: Call::Table { number: 7, players: vec![Some(name()), None], on_board: false },
        leaders: vec![placing.clone()],
        own: Some(placing),
        web_port: Some(8080),
    };
    vec![
        Notice::Pong(()),
        Notice::Tables(vec![summary]),
        Notice::Found(vec![Found { key: KEY, table: TABLE, mandate: MANDATE }]),
        Notice::PasswordNeeded(()),
        Notice::PasswordReply(vec![6, 7]),
        Notice::PasswordAccepted([8; 32]),
        Notice::Update(update.into()),
        Notice::Refused((Some(RequestId(9)), Refusal::Stale)),
        Notice::Farewell(Farewell::Stopping),
        Notice::Unsupported(0x777),
        Notice::Hall(hall.into()),
        Notice::Organised(Err("No.".into())),
    ]
}

fn state() -> TableState {
    TableState {
        id: TABLE,
        name: Name::clean("1"),
        revision: Revision(300),
        moved_at: Revision(299),
        hosts: vec![Tenure { host: KEY, after: Revision(7), mandate: MANDATE }],
        owner: Some(KEY),
        options: TableOptions {
            event: Label::clean("Open"),
            place: Label::clean("Room 2"),
            clock: Some(TimeControl { initial_ms: 60_000, increment_ms: 5_000 }),
            order: Order::Random,
            starts_when_full: false,
            hints: true,
            language: Language::JAPANESE,
            friendly: true,
            fixture: Some(Fixture { round: 2, table: 7 }),
        },
        players: vec![PlayerState {
            name: name(),
            colour: Colour::Green,
            chose_colour: true,
            occupant: Occupant::Human(KEY),
            account: Some(Account { club: ClubId(11), id: AccountId(12) }),
            substitute: Some((Occupant::Computer(Level(5)), Name::clean("Computer"))),
            time_left_ms: 1_234,
        }],
        phase: Phase::Playing {
            paused_by: Some(name()),
            takeback: Some(Takeback { by: Player(1), ply: 6, awaited: vec![Player(2)] }),
        },
        kind: GameKind::BLOKUS,
        game: GameId(77),
        started: Some(TIME),
        first_ply: 1,
        view: Payload(vec![0, 1, 0, 0]),
        stand_ins: vec![StandIn { player: Player(0), from_ply: 5, name: Name::clean("Computer") }],
        receipts: vec![(KEY, RequestId(9))],
    }
}

#[rustfmt::skip]
fn add_enums(samples: &mut Samples) {
    let (a, b) = (Player(1), Player(2));
    samples.values({ use Action::*; [
        Rename(a, name()), ChooseColour(a, Colour::Red), AddLocal(name()), AddComputer(Level(5)),
        Swap(a, b), Start, Pause, Resume, Resign(a), Takeback(a), AnswerTakeback(true),
        AnswerRematch(false), Remove(a), Substitute(a, yosumi_protocol::Substitute::Newcomer),
        GiveBack(a), Sit, Close, Choose(a, Payload(vec![1])),
    ]});
    samples.values({ use Refusal::*; [
        Illegal(GameKind::BLOKUS, Payload(vec![1])), NotYourTurn, Stale, NotStarted, AlreadyStarted, GameOver, Paused,
        NotPaused, OnHold, OwnerOnly, NotYourSeat, NoSuchPlayer, AlreadyOut, ColourTaken, SeatsEmpty,
        PlayerPresent, NoSubstitute, NothingToTakeBack, NothingToAnswer, Busy, Full, NoSuchTable,
        UnknownName, NotSeated, BadProof, WrongPassword, TooManyGuesses { wait_seconds: 4 },
        DiskTrouble, Unsupported, PlayerAway, NameOfAccount, ForTrophy, InTournament, NameEntered,
        EventOver, NoOpenTable, AccountSeated, Other(Label::clean("No.")),
    ]});
    samples.values([Substitute::Computer(Level(5))]);
    samples.values([Wish::Watch(TableChoice::Named(name())), Wish::Watch(TableChoice::Id(TABLE)), Wish::Return(TABLE)]);
    samples.values([Hold::Disk(Label::clean("full")), Hold::Superseded, Hold::Club, Hold::Staked(a), Hold::Room, Hold::Other(Label::clean("Lunch"))]);
    samples.values([Wish::Open(Box::new(NewTable {
        kind: GameKind::HEXAFLIP, view: Payload(vec![1]), options: TableOptions::default(),
        computers: vec![Level(5)], password: Some([8; 32]), colour: Some(Colour::Red),
    }))]);
    samples.values([Stage::Registering { wanted: Some(61) }, Stage::Seated(1), Stage::After(1), Stage::Over]);
    samples.values([Call::Wait, Call::Bye, Call::Withdrawn]);
    samples.values([Farewell::Removed, Farewell::Replaced, Farewell::TableClosed]);
    samples.values(Colour::ALL);
    samples.values([Occupant::Vacant, Occupant::Reserved]);
    samples.values([Phase::Lobby, Phase::Over { ended: TIME, rematch: Rematch::NotOffered }]);
    samples.values([Rematch::Offered { awaited: vec![a] }, Rematch::DeclinedBy(b)]);
    samples.values([OutReason::Resigned, OutReason::Time, OutReason::Forfeit]);
    samples.values({ use blokus::Variant::*; [Classic, Two, Three, Duo] });
    samples.values({ use blokus::Rule::*; [
        OffBoard, PieceUsed, Overlap, MissesStart, EdgeContact, NoCornerContact, GameOver,
    ]});
    samples.values([blokus::Illegal { rule: blokus::Rule::Overlap, squares: vec![(8, 7)] }]);
    let place = blokus::Placement { x: 8, y: 7, piece: 19, orientation: 6 };
    let history = { use blokus::Event::*; vec![Place(place), Skip, Stop, Out(a, OutReason::Time), Takeback(6)] };
    let variant = blokus::Variant::Duo;
    samples.values([blokus::View { variant, fixed_corners: true, advanced_scoring: false, history }]);
}

#[test]
fn every_message_has_its_golden_bytes() {
    let mut samples = Samples::default();
    samples.add(&Greeting::OURS, &Greeting::OURS.to_bytes());
    samples.messages(requests());
    samples.messages(notices());
    samples.values([state()]);
    add_enums(&mut samples);
    assert_eq!(samples.0.lines().collect::<Vec<_>>(), GOLDEN.lines().collect::<Vec<_>>());
}

#[test]
fn two_versions_agree_on_who_must_upgrade() {
    let speaking = |oldest, newest| Greeting { oldest, newest, capabilities: u32::MAX };
    assert_eq!(speaking(1, 3).agree(speaking(2, 5)), Ok(3));
    assert_eq!(speaking(1, 1).agree(speaking(2, 5)), Err(Mismatch::UpgradeHere));
    assert_eq!(speaking(2, 5).agree(speaking(1, 1)), Err(Mismatch::UpgradeThere));
    assert_eq!(Greeting::from_bytes(speaking(2, 5).to_bytes()), Ok(speaking(2, 5)));
    assert_eq!(Greeting::from_bytes(*b"GET / HTTP/1.1\r\n"), Err(Mismatch::NotYosumi));
}

#[test]
fn an_oversized_frame_fails_on_its_length_alone() {
    let length = |bytes: usize| BytesMut::from(&(bytes as u32).to_be_bytes()[..]);
    assert!(FrameCodec.decode(&mut length(MAX_FRAME_BYTES)).unwrap().is_none());
    assert!(FrameCodec.decode(&mut length(MAX_FRAME_BYTES + 1)).is_err());
    assert!(FrameCodec.decode(&mut length(1)).is_err());
}

#[test]
fn a_report_of_thinking_time_has_its_golden_bytes() {
    let mut samples = Samples::default();
    let report = Thinking { table: TABLE, position: Revision(7), used_ms: 2500 };
    samples.messages([Request::Thinking(report)]);
    assert_eq!(samples.0, include_str!("../golden/wire/v1-thinking.txt"));
}

#[test]
fn trailing_bytes_and_lengths_that_lie_are_errors() {
    assert!(decode::<u8>(&[1, 2]).is_err());
    let huge = [253, 0, 0, 0, 0, 0, 1, 0, 0];
    assert!(decode::<String>(&huge).is_err() && decode::<Vec<Search>>(&huge).is_err());
}

#[test]
fn a_peer_cannot_send_a_name_that_forges_a_line_or_drives_a_terminal() {
    let hostile = format!(" Eve\n001 01 0101a0\u{1b}[2J\u{9b}\u{202e}{}", "x".repeat(99));
    let name: Name = decode(&encode(&hostile)).unwrap();
    assert!(name.starts_with("Eve 001 01 0101a0[2Jxx") && name.chars().count() == 64, "{name:?}");
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..Config::default() })]

    #[test]
    fn no_bytes_make_a_decoder_panic(
        sample in prop::sample::select(GOLDEN.lines().collect::<Vec<_>>()),
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..4),
        tail in prop::collection::vec(any::<u8>(), 0..8),
    ) {
        let mut bytes = hex::decode(sample.split_once(' ').unwrap().1).unwrap();
        bytes.extend(tail);
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
        let _ = (decode::<TableState>(&bytes), Blokus::from_view(&Payload(bytes.clone())));
        let mut stream = BytesMut::from(&bytes[..]);
        while let Ok(Some(frame)) = FrameCodec.decode(&mut stream) {
            prop_assert!(frame.body.len() + stream.len() + 6 <= bytes.len());
            let _ = (Request::from_frame(&frame), Notice::from_frame(&frame));
        }
    }
}
