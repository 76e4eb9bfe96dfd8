//! A database server of the test's own, on loopback, and its outages.
//!
//! It is MariaDB, unless `YOSUMI_TEST_MYSQLD` names Oracle's `mysqld`.

use std::{env, net::TcpListener, process::Command};

use tempfile::TempDir;
use yosumi::unstable::{
    app::{Context, club::*},
    club::{Finding, Vetted},
    store::{keep_result, pending_results},
};
use yosumi_protocol::GameKind;

use crate::{
    database_worker::Office,
    fixtures::*,
    store::Site,
    support::{Machine, OracleGame, Process},
};

const CLUB: &str = "club:s3cret%2F%23";
/// Defaults that a club must not depend on.
const AWKWARD: [&str; 3] =
    ["--character-set-server=latin1", "--transaction-isolation=SERIALIZABLE", "--autocommit=0"];
const MARIADB: [&str; 3] = [
    "--innodb-log-file-size=8M",
    "--loose-innodb-snapshot-isolation=ON",
    "--sql-mode=ANSI,EMPTY_STRING_IS_NULL",
];
const MYSQL: [&str; 4] = [
    "--innodb-redo-log-capacity=8M",
    "--mysqlx=OFF",
    "--performance-schema=OFF",
    "--sql-mode=ANSI",
];

pub struct Server {
    process: Option<Process>,
    mysqld: Option<String>,
    folder: TempDir,
    port: u16,
    databases: u32,
}

fn run(command: &mut Command) {
    let output = command.output().unwrap_or_else(|why| panic!("{command:?}: {why}"));
    assert!(output.status.success(), "{output:?}");
}

impl Server {
    pub fn start() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (mysqld, folder) = (env::var("YOSUMI_TEST_MYSQLD").ok(), TempDir::new().unwrap());
        let mut server = Self { process: None, mysqld, folder, port, databases: 0 };
        let certify = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=club \
            -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
        run(Command::new("openssl").args(certify.split_whitespace()).current_dir(&server.folder));
        match &server.mysqld {
            Some(mysqld) => run(server.command(mysqld).arg("--initialize-insecure")),
            None => run(server.command("mariadb-install-db").args([
                MARIADB[0],
                "--skip-test-db",
                "--auth-root-authentication-method=normal",
            ])),
        }
        server.restart();
        server.administer("CREATE USER club IDENTIFIED BY 's3cret/#'");
        server
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("PATH", format!("{}:/usr/sbin", env::var("PATH").unwrap()));
        command.arg("--no-defaults").arg(format!("--user={}", whoami::username().unwrap()));
        command.arg(format!("--datadir={}", self.file("data")));
        // A server that starts deletes the temporary tables that it finds, other servers' too.
        command.arg(format!("--tmpdir={}", self.folder.path().display()));
        command.args(["--innodb-buffer-pool-size=32M", "--skip-name-resolve"]);
        command
    }

    fn file(&self, name: &str) -> String {
        self.folder.path().join(name).display().to_string()
    }

    fn url(&self, user: &str, database: &str) -> String {
        format!("mysql://{user}@127.0.0.1:{}/{database}", self.port)
    }

    fn administer(&self, statement: &str) {
        tamper(&format!("mysql://root@localhost/mysql?socket={}", self.file("socket")), statement);
    }

    pub fn new_database(&mut self) -> String {
        self.databases += 1;
        let name = format!("club{}", self.databases);
        self.administer(&format!("CREATE DATABASE {name}; GRANT ALL ON {name}.* TO club"));
        self.url(CLUB, &name)
    }

    /// Like `kill -9`.
    pub fn kill(&mut self) {
        self.process = None;
    }

    pub fn restart(&mut self) {
        self.kill();
        let mut command = self.command(self.mysqld.as_deref().unwrap_or("mariadbd"));
        command.args(AWKWARD).args(if self.mysqld.is_some() { &MYSQL[..] } else { &MARIADB });
        command.arg("--bind-address=127.0.0.1").arg(format!("--port={}", self.port));
        for (flag, file) in [("socket", "socket"), ("ssl-cert", "cert.pem"), ("ssl-key", "key.pem")]
        {
            command.arg(format!("--{flag}={}", self.file(file)));
        }
        self.process.insert(Process::start(command)).expect_error("ready for connections");
    }

    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.as_ref().unwrap().id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

#[test]
#[ignore = "starts a database server"]
fn a_database_worker_outlasts_a_server_that_dies_or_hangs() {
    let (mut server, machine) = (Server::start(), Machine::new());
    let site = Site(server.new_database());
    let context = Context { db: site.0.parse().ok(), ..context(&machine) };
    let mut idle_host = site.open();
    let [aki, bo] = enrol(&mut idle_host, ["Aki", "Bo"]);
    let office = Office::open(&context);
    let of_account = Finding::Vetted(Vetted::NameOfAccount);
    assert_eq!(office.vet("Aki"), of_account);

    server.kill();
    keep_result(&context.data, &result(1, GameKind::BLOKUS, &[aki, bo])).unwrap();
    office.database_worker.give(DatabaseJob::EnterResults);
    assert_eq!(office.warning(), "club-outage-began");
    assert_eq!([office.vet("Aki"), office.vet("Cy")], [of_account, Finding::Vetted(Vetted::Guest)]);
    assert_eq!(
        DatabaseWorker::start(&context, true, drop).err().unwrap().key(),
        "club-server-failed"
    );
    server.restart();
    assert_eq!(office.warning(), "club-outage-over");
    assert!(pending_results(&context.data).0.is_empty());
    assert_eq!(list(&mut idle_host, GameKind::BLOKUS), ["1 Aki 100/1/1", "2 Bo 0/0/1"]);

    server.signal("STOP");
    // Were each to wait out its own time limit, the last would outlast the test's patience.
    (0..100).for_each(|number| {
        office.database_worker.give(DatabaseJob::ClubQuery(number, Office::vetting("Cy")))
    });
    assert_eq!(office.warning(), "club-outage-began");
    let guest = |number| DatabaseReply::Finding(number, Finding::Vetted(Vetted::Guest));
    assert!((0..100).all(|number| office.next() == guest(number)));
    server.signal("CONT");
    assert!(!machine.data().join("club.sqlite3").exists());
}

#[test]
#[ignore = "starts a database server"]
fn a_game_outlasts_an_outage_and_its_result_is_entered_once_after_the_host_is_killed_too() {
    let (mut server, house, game) = (Server::start(), Machine::new(), OracleGame::load("duo-01"));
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
#[ignore = "starts a database server"]
fn a_servers_refusal_is_explained_without_the_password() {
    let mut server = Server::start();
    server.new_database();
    for (url, cause) in [
        (server.url("club:s3cret-typo", "club1"), "Access denied for user 'club'"),
        (server.url(CLUB, "absent"), "to database 'absent'"),
    ] {
        let run = Machine::new().run(&["scores", "--db", &url]);
        assert_eq!(run.status, Some(1));
        assert!(run.stderr.contains(cause) && !run.stderr.contains("s3cret"), "{}", run.stderr);
    }
}

#[test]
#[ignore = "starts a database server"]
fn the_connection_is_encrypted_and_verified_as_the_url_asks() {
    let mut server = Server::start();
    let url = server.new_database();
    let open = |options: &str| Site(format!("{url}?{options}")).open().info().map(drop);
    // MySQL has not cached the password yet, so this one takes its RSA exchange.
    assert_eq!(open("ssl-mode=disabled"), Ok(()));
    assert_eq!(open(&format!("socket={}", server.file("socket"))), Ok(()));

    server.administer("ALTER USER club REQUIRE SSL");
    assert_eq!(open("ssl-mode=disabled").unwrap_err().key(), "club-server-failed");
    assert_eq!([open(""), open("ssl-mode=required")], [Ok(()), Ok(())]);
    assert_eq!(open("ssl-mode=verify_identity").unwrap_err().key(), "club-server-tls");
    let trusting = format!("ssl-mode=verify_identity&ssl-ca={}", server.file("cert.pem"));
    assert_eq!(open(&trusting), Ok(()));
}
