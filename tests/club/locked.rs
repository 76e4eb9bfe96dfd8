//! What a host with a password tells those who lack it.

use futures_util::{SinkExt, StreamExt};
use rand::rngs::OsRng;
use serde_json::Value;
use tokio_util::codec::Framed;
use yosumi::unstable::{
    app::club::*,
    keys::{Channel, Identity, Statement, account::Proving},
    net,
};
use yosumi_protocol::{club::*, *};

use crate::{
    commands::with_password,
    fixtures::*,
    support::{Machine, Process},
};

const HOSTS: [&[&str]; 3] = [
    &["host", "--ui", "none"],
    &["club"],
    &["tournament", "run", "--ui", "none", "--variant", "duo"],
];

/// Aki, who is signed in at the second machine, has lost a game to Bo.
fn locked_host(command: &[&str]) -> ([Machine; 2], Process, String) {
    let (house, laptop) = (Machine::new(), Machine::new());
    let mut host = house.start(&[command, &["--password", "sesame"]].concat());
    let address = host.expect("listening on ");
    let join = [
        "scores",
        "--club",
        &address,
        "--password",
        "sesame",
        "--account",
        "Aki",
        "--create-account",
        "--remember",
    ];
    assert_eq!(with_password(&laptop, "barley", &join).status, Some(0));
    let database = &mut database(&context(&house));
    let ([bo], aki) = (enrol(database, ["Bo"]), database.find("Aki").unwrap().unwrap().account);
    database.enter(&result(1, GameKind::BLOKUS, &[bo, aki])).unwrap();
    ([house, laptop], host, address)
}

/// As the first release would: it skips the notice that it does not know.
fn answer_to(address: &str, request: impl FnOnce(Channel) -> Frame) -> Frame {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let (secured, _) = net::connect(&address.parse().unwrap()).await.unwrap();
        let mut frames = Framed::new(secured.stream, FrameCodec);
        frames.send(request(secured.channel)).await.unwrap();
        loop {
            let frame = frames.next().await.unwrap().unwrap();
            if frame != Notice::Locked(()).to_frame() {
                return frame;
            }
        }
    })
}

#[test]
fn a_stranger_learns_no_name_and_makes_no_account() {
    for command in HOSTS {
        let ([_house, laptop], _host, address) = locked_host(command);
        let mut seated = match command {
            ["club"] => laptop.start(&["host", "--club", &address, "--password", "sesame"]),
            _ => laptop.join(&address, &["--password", "sesame"]),
        };
        seated.expect_any(&["joined as seat", "# Registration is open"]);
        let list = answer_to(&address, |_| Request::List(()).to_frame());
        assert_eq!(list, Notice::Tables(Vec::new()).to_frame());

        let (identity, opening) =
            (Identity::from_secret([1; 32]), Proving::start("barley", &mut OsRng).unwrap().1);
        for typed in ["Bo", "Nobody"].map(name) {
            let table = TableChoice::Named(typed.clone());
            for wish in [Wish::Watch(table.clone()), Wish::Play { table, colour: None }] {
                let join = |channel| {
                    let (key, proof) =
                        (identity.public(), identity.sign(Statement::Joining(channel)));
                    let join = Join {
                        key,
                        proof,
                        name: typed.clone(),
                        devices: Vec::new(),
                        wish,
                        newest: None,
                    };
                    Request::Join(join.into()).to_frame()
                };
                assert_eq!(answer_to(&address, join), Notice::PasswordNeeded(()).to_frame());
            }
            for request in [
                ClubRequest::LookUp(typed.clone()),
                ClubRequest::Register((typed.clone(), opening.clone())),
                ClubRequest::SignIn((typed, opening.clone())),
                ClubRequest::Scores((GameKind::BLOKUS, RankBy::Points, None)),
                ClubRequest::ScorePage((ScoreQuery::new(GameKind::BLOKUS, RankBy::Wins), None)),
            ] {
                let reply = ClubReply::from_frame(&answer_to(&address, |_| request.to_frame()));
                let Ok(Some(ClubReply::Refused(ClubRefusal::Other(words)))) = &reply else {
                    panic!("{request:?}: {reply:?}")
                };
                assert!(words.contains("upgrade yosumi") && words.ends_with("ください。"));
            }
        }
    }
}

#[test]
fn a_member_reaches_their_own_account_and_the_password_opens_the_rest() {
    let ([_house, laptop], _host, address) = locked_host(HOSTS[0]);
    let scores = |machine: &Machine, flags: &[&str]| {
        machine.run(&[&["scores", "--json", "--all", "--club", &address], flags].concat())
    };
    let names = |stdout: &str| {
        let scores: Value = serde_json::from_str(stdout).unwrap();
        Vec::from_iter(
            scores["top"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["name"].as_str().unwrap().to_owned()),
        )
    };
    let own = scores(&laptop, &[]);
    assert!(names(&own.stdout) == ["Aki"] && own.stderr.contains("only your own"), "{own:?}");
    let club = Club::at(&context(&laptop), address.parse().unwrap());
    assert!(!club.collection().unwrap().items.is_empty());
    club.change_password("barley", "millet").unwrap();
    let needed = ClubError::NeedsHostPassword { after_wrong_one: false };
    assert_eq!(club.has_account(&name("Bo")), Err(needed.clone()));
    let later = ScoreQuery { skip: 1, ..ScoreQuery::new(GameKind::BLOKUS, RankBy::Wins) };
    let device = club.last_sign_in().unwrap().device;
    let reply = answer_to(&address, |channel| {
        let pass = Pass { key: device.public(), proof: device.sign(Statement::Joining(channel)) };
        ClubRequest::ScorePage((later, Some(pass))).to_frame()
    });
    assert!(matches!(ClubReply::from_frame(&reply), Ok(Some(ClubReply::Refused(_)))));

    let guest = Machine::new();
    for (flags, cause) in [(&[][..], "--password"), (&["--password", "guess"], "not this host's")] {
        let run = scores(&guest, flags);
        assert!(run.status == Some(1) && run.stderr.contains(cause), "{run:?}");
    }
    assert_eq!(names(&scores(&guest, &["--password", "sesame"]).stdout), ["Bo", "Aki"]);

    let mut join = guest.command(&["join", &address, "--password", "sesame", "--account", "Aki"]);
    join.env("YOSUMI_ACCOUNT_PASSWORD", "millet");
    Process::start(join).expect("joined as seat");
}

#[test]
fn a_table_with_a_password_at_an_open_club_lists_no_players() {
    let (house, laptop) = (Machine::new(), Machine::new());
    let mut club = house.start(&["club"]);
    let address = club.expect("listening on ");
    let mut owner =
        laptop.start(&["host", "--club", &address, "--password", "sesame", "--name", "Aki"]);
    owner.expect("joined as seat");
    let list = Notice::from_frame(&answer_to(&address, |_| Request::List(()).to_frame()));
    let Ok(Some(Notice::Tables(tables))) = list else { panic!("{list:?}") };
    assert!(
        matches!(&tables[..], [it] if it.needs_password && it.players.is_empty()),
        "{tables:?}"
    );
    assert_eq!(Machine::new().run(&["scores", "--club", &address]).status, Some(0));
}
