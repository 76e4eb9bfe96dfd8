//! A MariaDB server of the test's own, on a socket in a temporary folder, and its outages.

use std::process::Command;

use tempfile::TempDir;
use yosumi::unstable::{
    app::{Context, club::*},
    club::Finding,
    store::{keep_result, pending_results},
};
use yosumi_protocol::GameKind;

use crate::{
    clerk::Office,
    fixtures::*,
    store::Site,
    support::{Machine, OracleGame, Process},
};

const SMALL: [&str; 3] =
    ["--innodb-log-file-size=8M", "--innodb-buffer-pool-size=32M", "--skip-name-resolve"];

pub struct MariaDb {
    process: Option<Process>,
    folder: TempDir,
    databases: u32,
}

impl MariaDb {
    /// With no configuration, so its character set is Latin-1.
    pub fn start() -> Self {
        let mut server = Self { process: None, folder: TempDir::new().unwrap(), databases: 0 };
        let mut install = server.command("mariadb-install-db");
        install.args(["--skip-test-db", "--auth-root-authentication-method=normal"]);
        let installed = install.output().expect("MariaDB is installed");
        assert!(installed.status.success(), "{installed:?}");
        server.restart();
        tamper(&server.url("root", "mysql"), "CREATE USER club@localhost IDENTIFIED BY 's3cret/#'");
        server
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        command.arg("--no-defaults").arg(format!("--user={}", whoami::username().unwrap()));
        command.arg(format!("--datadir={}/data", self.folder.path().display())).args(SMALL);
        command
    }

    fn socket(&self) -> String {
        format!("socket={}/socket", self.folder.path().display())
    }

    fn url(&self, user: &str, database: &str) -> String {
        format!("mysql://{user}@localhost/{database}?{}", self.socket())
    }

    pub fn new_database(&mut self) -> String {
        self.databases += 1;
        let name = format!("club{}", self.databases);
        let create = format!("CREATE DATABASE {name}; GRANT ALL ON {name}.* TO club@localhost");
        tamper(&self.url("root", "mysql"), &create);
        self.url("club:s3cret%2F%23", &name)
    }

    /// Like `kill -9`.
    pub fn kill(&mut self) {
        self.process = None;
    }

    pub fn restart(&mut self) {
        self.kill();
        let mut command = self.command("mariadbd");
        command.arg("--skip-networking").arg(format!("--{}", self.socket()));
        self.process.insert(Process::start(command)).expect_error("ready for connections");
    }

    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.as_ref().unwrap().id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

#[test]
#[ignore = "starts a MariaDB server"]
fn a_clerk_outlasts_a_server_that_dies_or_hangs() {
    let (mut server, machine) = (MariaDb::start(), Machine::new());
    let site = Site(server.new_database());
    let context = Context { db: site.0.parse().ok(), ..context(&machine) };
    let mut idle_host = site.open();
    let [aki, bo] = enrol(&mut idle_host, ["Aki", "Bo"]);
    let office = Office::open(&context);

    server.kill();
    keep_result(&context.data, &result(1, GameKind::BLOKUS, &[aki, bo])).unwrap();
    office.clerk.give(ClerkJob::EnterResults);
    assert_eq!(office.warning(), "club-outage-began");
    assert_eq!(office.vet("Cy"), Finding::Outage);
    assert_eq!(Clerk::start(&context, true, drop).err().unwrap().key(), "club-server-failed");
    server.restart();
    assert_eq!(office.warning(), "club-outage-over");
    assert!(pending_results(&context.data).0.is_empty());
    assert_eq!(list(&mut idle_host, GameKind::BLOKUS), ["1 Aki 100/1/1", "2 Bo 0/0/1"]);

    server.signal("STOP");
    // Were each to wait out its own time limit, the last would outlast the test's patience.
    (0..100).for_each(|number| office.clerk.give(ClerkJob::Errand(number, Office::vetting("Cy"))));
    assert_eq!(office.warning(), "club-outage-began");
    assert!((0..100).all(|number| office.next() == ClerkReply::Finding(number, Finding::Outage)));
    server.signal("CONT");
    assert!(!machine.data().join("club.sqlite3").exists());
}

#[test]
#[ignore = "starts a MariaDB server"]
fn a_game_outlasts_an_outage_and_its_result_is_entered_once_after_the_host_is_killed_too() {
    let (mut server, house, game) = (MariaDb::start(), Machine::new(), OracleGame::load("duo-01"));
    let (url, machines) = (server.new_database(), [Machine::new(), Machine::new()]);
    let (mut host, address) = house.host(&["--ui", "none", "--variant", "duo", "--db", &url]);
    let mut players = [0, 1].map(|seat| {
        let (machine, typed) = (&machines[seat], ["Aki", "Bo"][seat]);
        let club = Club::at(&context(machine), address.parse().unwrap());
        club.register(&name(typed), "sesame", true).unwrap();
        let mut player = machine.join(&address, &["--name", typed]);
        player.expect("joined as seat");
        player
    });
    players[0].expect("turn: 001");

    server.kill();
    (0..2).for_each(|seat| players[seat].send_all(&game.moves_of(seat)));
    players.iter_mut().for_each(|player| drop(player.expect("record: ")));
    assert!(!host.expect_error("will be entered when it answers").contains("s3cret"));
    host.expect("record: ");
    host.kill();
    let data = &context(&house).data;
    let waiting = pending_results(data).0.remove(0).result;
    assert_eq!(waiting.finishers.iter().filter(|it| it.rank == 1).count(), 1);

    server.restart();
    // The second time is as after a crash between entering the result and deleting its file.
    for _ in 0..2 {
        keep_result(data, &waiting).unwrap();
        let mut club = house.start(&["club", "--db", &url]);
        let visitor = Machine::new();
        let at = Club::at(&context(&visitor), club.expect("listening on ").parse().unwrap());
        let top = at.scores(GameKind::BLOKUS, <_>::default()).unwrap().top;
        assert_eq!(Vec::from_iter(top.iter().map(|it| (it.points, it.games))), [(100, 1), (0, 1)]);
        assert!(pending_results(data).0.is_empty());
    }
}

#[test]
#[ignore = "starts a MariaDB server"]
fn a_servers_refusal_is_explained_without_the_password() {
    let mut server = MariaDb::start();
    server.new_database();
    for (url, cause) in [
        (server.url("club:s3cret-typo", "club1"), "Access denied for user 'club'"),
        (server.url("club:s3cret%2F%23", "absent"), "to database 'absent'"),
    ] {
        let run = Machine::new().run(&["scores", "--db", &url]);
        assert_eq!(run.status, Some(1));
        assert!(run.stderr.contains(cause) && !run.stderr.contains("s3cret"), "{}", run.stderr);
    }
}
