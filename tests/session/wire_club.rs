//! The bytes of a club's service, pinned for every kind and every enum inside one.

use yosumi_protocol::{club::*, *};

use crate::wire::Samples;

const GOLDEN: &str = include_str!("../golden/wire/club-v1.txt");
const PASS: Pass = Pass { key: PublicKey([1; 32]), proof: Signature([[2; 32], [3; 32]]) };
const DEVICE: Device = Device { pass: PASS, remembered: true };

fn name() -> Name {
    Name::clean("あき")
}

fn requests() -> Vec<ClubRequest> {
    vec![
        ClubRequest::Info(()),
        ClubRequest::LookUp(name()),
        ClubRequest::Register((name(), vec![4])),
        ClubRequest::FinishRegistering((vec![5], DEVICE)),
        ClubRequest::SignIn((name(), vec![6])),
        ClubRequest::FinishSigningIn((vec![7], DEVICE)),
        ClubRequest::ChangePassword(vec![8]),
        ClubRequest::FinishChanging(vec![9]),
        ClubRequest::Identify(PASS),
        ClubRequest::SignOut(PASS),
        ClubRequest::Scores((GameKind::HEXAFLIP, RankBy::Points, Some(PASS))),
        ClubRequest::Scores((GameKind::BLOKUS, RankBy::Wins, None)),
        ClubRequest::Collection(PASS),
        ClubRequest::MarkSeen((PASS, 300)),
        ClubRequest::Buy((PASS, Purchase { id: RequestId(10), item: Item(11), price: 250 })),
    ]
}

fn replies() -> Vec<ClubReply> {
    let standing = Standing {
        rank: Some(1),
        name: name(),
        points: 300,
        wins: 3,
        games: 4,
        rating: Some(1105),
    };
    let played = Played {
        game: GameId(5),
        ended: WallTime { unix_seconds: 1_798_193_232, utc_offset_seconds: 32_400 },
        event: Label::clean("Cup"),
        rank: 1,
        score: -6,
        points: 100,
        rating: Some(1105),
        opponents: vec![name()],
    };
    let scores = Scores {
        top: vec![standing.clone()],
        listed: 7,
        own: Some(standing),
        history: vec![played],
    };
    let hows = [How::Starter, How::Refill, How::WonFrom(name()), How::LostTo(name()), How::Bought];
    let collection = Collection {
        items: vec![(Item(8), 2)],
        earned: 300,
        spent: 250,
        changes: hows.map(|how| Change { item: Item(8), how }).into(),
        mark: 9,
        staked: true,
    };
    vec![
        ClubReply::Refused(ClubRefusal::Outage),
        ClubReply::Done(()),
        ClubReply::Info(ClubInfo { id: ClubId(0x1122_3344_5566_7788), name: name() }),
        ClubReply::Account(Some(name())),
        ClubReply::Challenge(vec![4, 5]),
        ClubReply::Scores(scores),
        ClubReply::Collection(collection),
    ]
}

#[test]
fn every_message_of_the_club_has_its_golden_bytes() {
    let mut samples = Samples::default();
    samples.messages(requests());
    samples.messages(replies());
    samples.values([
        ClubRefusal::Busy,
        ClubRefusal::Unsupported,
        ClubRefusal::BadRequest,
        ClubRefusal::BlankName,
        ClubRefusal::NameTaken,
        ClubRefusal::UnknownName,
        ClubRefusal::WrongPassword,
        ClubRefusal::TooManyGuesses { wait_seconds: 4 },
        ClubRefusal::TooManyAccounts { wait_seconds: 8 },
        ClubRefusal::NotSignedIn,
        ClubRefusal::NotForSale,
        ClubRefusal::TooFewPoints { price: 250, balance: 50 },
        ClubRefusal::Other(Label::clean("No.")),
    ]);
    assert_eq!(samples.0.lines().collect::<Vec<_>>(), GOLDEN.lines().collect::<Vec<_>>());
    assert!(requests().iter().all(|request| is_request(request.to_frame().kind)));
    assert!(!is_request(Request::Ping(()).to_frame().kind) && !is_request(0x8101));
}

#[test]
fn score_pages_and_the_locked_notice_have_their_golden_bytes() {
    let mut samples = Samples::default();
    let plain = ScoreQuery::new(GameKind::BLOKUS, RankBy::Wins);
    let query = ScoreQuery { first_day: Some(20_000), last_day: Some(20_365), skip: 10, ..plain };
    samples.messages([(plain, Some(PASS)), (query, None)].map(ClubRequest::ScorePage));
    let page =
        ScorePage { scores: Scores::default(), provisional: vec![name()], is_own_only: true };
    samples.messages([ClubReply::ScorePage(page)]);
    samples.messages([Notice::Locked(())]);
    let golden = include_str!("../golden/wire/club-pages-v1.txt");
    assert_eq!(samples.0.lines().collect::<Vec<_>>(), golden.lines().collect::<Vec<_>>());
}
