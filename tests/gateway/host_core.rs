//! What takes minutes, or a client that is not ours: the host's core, driven directly.

use std::{net::Ipv4Addr, time::Duration};

use rand::rngs::OsRng;
use yosumi::unstable::{
    game::{
        Game, Viewer,
        blokus::{Blokus, Rules},
    },
    host::{Config, ConnectionId, Effect, HandOver, Host, Input, Now, Origin},
    keys::{Channel, Exchange, Identity, LinkKey, PasswordSecret, Side, Statement},
    time::Moment,
    tournament::{Command, Event, Setup},
};
use yosumi_protocol::{
    Join, Message, Name, NewTable, Notice, PublicKey, Refusal, Request, Search, Wish,
};

const STRANGER: ConnectionId = ConnectionId(1);

struct Core {
    host: Host,
    now: Now,
}

impl Core {
    fn new() -> Self {
        let identity = Identity::from_secret([1; 32]);
        let config =
            Config { identity, secret_seed: [2; 32], game_seed: 1, games: None, has_club: false };
        let mut host = Host::new(config, Now::default());
        host.admit_by_link(LinkKey([3; 32]));
        Self { host, now: Now::default() }
    }

    fn handle(&mut self, input: Input) -> Vec<Notice> {
        self.host.handle(input, self.now);
        let notice =
            |effect| if let Effect::Send(_, notice) = effect { Some(notice) } else { None };
        std::iter::from_fn(|| self.host.poll()).filter_map(notice).collect()
    }

    fn connect(&mut self) {
        self.handle(Input::Accepted(STRANGER, Origin::Remote(Ipv4Addr::LOCALHOST.into())));
        self.handle(Input::Secured(STRANGER, Channel::default()));
    }

    fn ask(&mut self, request: Request) -> Vec<Notice> {
        self.handle(Input::Received(STRANGER, request.to_frame()))
    }
}

#[test]
fn a_hand_over_code_expires_and_no_other_code_will_do() {
    for (seconds, code, works) in [(299, 7, true), (300, 7, false), (0, 8, false)] {
        let (mut core, name, key) = (Core::new(), Name::clean("Aki"), PublicKey([4; 32]));
        core.host.run_event(Event::new(Setup::for_rules(1, Rules::default())), Duration::ZERO);
        core.handle(Input::Organise(1, Command::Add(vec![name.clone()])));
        core.handle(Input::HandOver(2, HandOver { name, code: [7; 16] }));
        core.now.moment = Moment(Duration::from_secs(seconds));
        core.connect();
        core.ask(Request::Redeem(([code; 16], key)));
        let found = core.ask(Request::Find(vec![Search { key, table: None }]));
        assert_eq!(found != [Notice::Found(Vec::new())], works, "{seconds} s");
    }
}

#[test]
fn the_mark_of_a_host_that_admits_by_its_link_is_no_password() {
    let mut core = Core::new();
    core.host.close_gate();
    core.connect();
    let (exchange, ours) =
        Exchange::start(Side::Client, PasswordSecret::LINK_ONLY, Channel::default(), OsRng);
    let [Notice::PasswordReply(theirs)] = &core.ask(Request::PasswordStart(ours))[..] else {
        panic!("the host goes through with the exchange");
    };
    let proof = exchange.finish(theirs).unwrap().of(Side::Client);
    let answer = core.ask(Request::PasswordProof(proof));
    assert_eq!(answer, [Notice::Refused((None, Refusal::WrongPassword))]);
}

#[test]
fn a_visitor_cannot_get_the_machines_invitation_by_opening_a_table_with_that_mark() {
    for (password, is_told) in
        [(PasswordSecret::new("x"), true), (PasswordSecret::LINK_ONLY, false)]
    {
        let (mut core, game) = (Core::new(), Blokus::new(Rules::default()));
        core.host.let_visitors_open();
        core.connect();
        let table = NewTable {
            kind: game.kind(),
            view: game.view(Viewer::Journal),
            options: Default::default(),
            computers: Vec::new(),
            password: Some(password.0),
            colour: None,
        };
        let visitor = Identity::from_secret([5; 32]);
        let join = Join {
            key: visitor.public(),
            proof: visitor.sign(Statement::Joining(Channel::default())),
            name: Name::clean("Eve"),
            devices: Vec::new(),
            wish: Wish::Open(table.into()),
            newest: None,
        };
        let answers = core.ask(Request::Join(join.into()));
        assert_eq!(answers.iter().any(|it| matches!(it, Notice::TableLink(_))), is_told);
    }
}
