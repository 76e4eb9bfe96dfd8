//! `yosumi scores` and `yosumi club`, as real processes.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;
use yosumi::unstable::{
    app::{club::*, wall_time},
    club::ClubQuery,
    store::{club::DatabaseUrl, keep_result},
};
use yosumi_protocol::{GameId, GameKind, club::ClubRefusal};

use crate::{
    fixtures::*,
    sign_in::refused,
    support::{Finished, Machine, Process},
};

pub fn with_password(machine: &Machine, password: &str, arguments: &[&str]) -> Finished {
    let mut command = machine.command(arguments);
    command.env("YOSUMI_ACCOUNT_PASSWORD", password);
    Process::start(command).finish()
}

#[test]
fn scores_enters_what_waits_and_prints_it_aligned_or_as_json() {
    let machine = Machine::new();
    assert!(machine.run(&["scores"]).stdout.contains("Nobody is listed"));
    let context = &context(&machine);
    Club::own(context).register(&name("Aki"), "sesame", false).unwrap();
    let aki = database(context).find("Aki").unwrap().unwrap().account;
    let [hana] = enrol(&mut database(context), ["山田 \"はな子\""]);
    keep_result(&context.data, &result(1, GameKind::BLOKUS, &[hana, aki])).unwrap();

    for lang in ["en", "ja"] {
        let text = machine.run(&["scores", "--lang", lang]).stdout;
        let rows = Vec::from_iter(text.lines().skip(2).take_while(|it| !it.starts_with("? ")));
        assert!(rows.len() == 3 && rows.iter().all(|it| it.width() == rows[0].width()), "{text}");
    }
    let run = with_password(&machine, "sesame", &["scores", "--json", "--account", "aki"]);
    let scores: Value = serde_json::from_str(&run.stdout).unwrap();
    let first = json!({"rank": 1, "name": "山田 \"はな子\"", "points": 100, "wins": 1, "games": 1, "rating": 1105, "provisional": true});
    assert_eq!((&scores["top"][0], &scores["own"]), (&first, &scores["top"][1]));
    assert_eq!(scores["history"][0]["ended"], "2026-12-25T10:07:12Z");
    assert!(machine.run(&["scores", "--json", "--game", "hexaflip"]).stdout.contains("\"top\":[]"));

    for (password, cause) in [("", "YOSUMI_ACCOUNT_PASSWORD"), ("guess", "Wrong password")] {
        let run = with_password(&machine, password, &["scores", "--account", "Aki"]);
        assert!(run.status == Some(1) && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn the_owner_resets_a_password_and_releases_a_stake() {
    let machine = Machine::new();
    let unknown = machine.run(&["club", "reset-password", "Aki"]);
    assert!(unknown.status == Some(1) && unknown.stderr.contains("no account named Aki"));
    let (club, database) = (Club::own(&context(&machine)), &mut database(&context(&machine)));
    let aki = &club.register(&name("Aki"), "forgotten", true).unwrap().name;
    let password = machine.start(&["club", "reset-password", "aki"]).expect("password: ");
    let as_guest = machine.run(&["scores"]);
    assert!(as_guest.status == Some(0) && as_guest.stderr.contains("no longer signed in as Aki"));
    assert_eq!(club.sign_in(aki, "forgotten", true), refused(ClubRefusal::WrongPassword));
    club.sign_in(aki, &password, true).unwrap();

    let accounts = vec![database.find(aki).unwrap().unwrap().account];
    database.run(&ClubQuery::Equip { game: GameId(1), accounts, stakes: true }, wall_time());
    assert!(club.collection().unwrap().staked);
    assert!(machine.run(&["club", "release", "Aki"]).stdout.contains("is free"));
    assert!(!club.collection().unwrap().staked);
}

#[test]
fn a_wrong_database_url_is_explained_without_its_password() {
    let machine = Machine::new();
    let nobody =
        format!("mysql://aki:s3cret@localhost/club?socket={}/none", machine.data().display());
    assert_eq!(
        format!("{:?}", nobody.parse::<DatabaseUrl>().unwrap()),
        "DatabaseUrl(mysql://aki@localhost/club)"
    );
    let run = machine.run(&["scores", "--db", &nobody]);
    assert!(
        run.status == Some(1) && run.stderr.contains("at mysql://aki@localhost/club:"),
        "{run:?}"
    );
    assert!(!run.stderr.contains("s3cret"));

    for (url, key) in [
        ("postgres://aki:s3cret@localhost/club", "club-url-scheme"),
        ("aki:s3cret@localhost/club", "club-url-scheme"),
        ("mysql:aki:s3cret@localhost/club", "club-url-malformed"),
        ("mysql://aki:s3cret/club", "club-url-malformed"),
        ("mysql://aki:12/s3cret@localhost/club", "club-url-malformed"),
        ("mysql://aki:12?s3cret@localhost/club", "club-url-malformed"),
        ("mysql://aki:#s3cret@localhost/club", "club-url-malformed"),
        ("mysql://aki:s3cret@localhost:99999/club", "club-url-malformed"),
        ("mysql://aki:s3cret@localhost/club?ssl_mode=required", "club-url-options"),
        ("mysql://aki:s3cret@localhost/club?ssl-mode=yes", "club-url-options"),
        ("mysql://aki:s3cret@localhost", "club-url-no-database"),
    ] {
        let why = url.parse::<DatabaseUrl>().unwrap_err();
        assert!(why.key() == key && !format!("{why} {why:?}").contains("s3cret"), "{url}: {why}");
    }
    let run = machine.run(&["scores", "--db", "aki:s3cret"]);
    assert!(run.status == Some(2) && !run.stderr.contains("s3cret"), "{run:?}");
    let mut help = machine.command(&["scores", "--help"]);
    help.env("YOSUMI_DB", &nobody);
    let help = Process::start(help).finish().stdout;
    assert!(help.contains("--db") && !help.contains("s3cret"), "{help}");
}

#[test]
fn a_data_folder_may_have_any_name() {
    let machine = Machine::new();
    let folder = machine.data().join("クラブ #1 %41&mode=ro");
    assert_eq!(machine.run(&["scores", "--data", folder.to_str().unwrap()]).status, Some(0));
    assert!(folder.join("club.sqlite3").metadata().unwrap().len() > 0);
}

#[test]
fn a_mistyped_folder_is_not_created() {
    let machine = Machine::new();
    let folder = machine.data().join("typo");
    let url = format!("sqlite:{}", folder.join("club.db").display());
    for command in [&["scores"][..], &["host", "--ui", "none"]] {
        let run = machine.run(&[command, &["--db", &url]].concat());
        assert!(run.status == Some(1) && run.stderr.contains("no such folder"), "{run:?}");
    }
    assert!(!folder.exists());
}

#[test]
fn creating_an_account_by_flag_says_what_came_of_it() {
    let (machine, call) = (Machine::new(), ["tiles", "--account", "Aki", "--create-account"]);
    let short = with_password(&machine, "a", &call);
    assert!(short.status == Some(1) && short.stderr.contains("at least 6"), "{short:?}");
    let [first, second] = [(); 2].map(|()| with_password(&machine, "sesame", &call).stderr);
    assert!(first.contains("Created the account Aki") && second.is_empty(), "{first}{second}");
}
