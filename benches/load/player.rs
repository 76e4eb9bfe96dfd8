//! Real client cores on real TLS connections. They keep nothing on disk, as each player would have
//! a disk of their own.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::{Duration, Instant},
};

use tokio::{
    sync::{Notify, mpsc, watch},
    task::spawn_local,
};
use yosumi::unstable::{
    app::now,
    client::{Address, Client, Command, Config, Effect, Input, Shown, Table, Target},
    net::{self, Link, Outbox, Pace},
};
use yosumi_protocol::{Action, GameId, Message, Name, Request, TableChoice};

use crate::PLAYERS;

pub type Timings = Vec<Duration>;

/// Paces the four players of one table, and times their moves.
pub struct Script {
    table: Name,
    timings: Rc<RefCell<Timings>>,
    /// How many screens show the latest position of a game under way.
    screens: watch::Sender<usize>,
    latest: Cell<(GameId, u32)>,
    cue: Notify,
    placed_at: Cell<Option<Instant>>,
}

impl Script {
    pub fn new(number: usize, timings: Rc<RefCell<Timings>>) -> Self {
        Self {
            table: Name::clean(&format!("table {number}")),
            timings,
            screens: watch::Sender::new(0),
            latest: Cell::default(),
            cue: Notify::new(),
            placed_at: Cell::new(None),
        }
    }

    pub async fn seated(&self) {
        self.screens.subscribe().wait_for(|&screens| screens == PLAYERS).await.unwrap();
    }

    pub async fn one_move(&self) {
        self.screens.send_replace(0);
        self.cue.notify_one();
        self.seated().await;
    }

    /// One more screen shows a new position.
    fn shown(&self, table: &Table) {
        let position = (table.game_id, table.rules().next_ply());
        let count =
            if self.latest.replace(position) == position { *self.screens.borrow() + 1 } else { 1 };
        if count == PLAYERS {
            self.timings.borrow_mut().extend(self.placed_at.take().map(|at| at.elapsed()));
        }
        // After a game's last move, the script waits for the rematch to begin.
        self.screens.send_replace(if table.is_playing() { count } else { count % PLAYERS });
    }
}

struct Connection {
    client: Client,
    outbox: Outbox,
    inbox: mpsc::Receiver<Input>,
}

impl Connection {
    async fn open(address: Address, table: TableChoice, watch: bool) -> Self {
        let (secured, key) = net::connect(&address).await.unwrap();
        let ((outbox, link), (to_client, inbox)) = (Link::new(), mpsc::channel(4));
        spawn_local(async move {
            link.carry(secured.stream, Pace::Free, &to_client, Input::Received).await
        });
        let guest = Config::new(Target::Remote(address), Name::clean("Player"), rand::random());
        let config = Config { table, watch, ..guest };
        let mut connection = Self { client: Client::new(config, now()), outbox, inbox };
        connection.handle(Input::Connected(key, secured.channel));
        connection
    }

    fn handle(&mut self, input: Input) {
        self.client.handle(input, now());
        while let Some(effect) = self.client.poll() {
            match effect {
                Effect::Send(request) => assert!(self.outbox.send(request.to_frame())),
                Effect::HangUp => panic!("a client lost its link: {:?}", self.client.model().link),
                _ => {}
            }
        }
    }
}

pub async fn play(address: Address, script: Rc<Script>) {
    let mut me = Connection::open(address, TableChoice::Named(script.table.clone()), false).await;
    let (mut ticks, mut shown) = (tokio::time::interval(Duration::from_millis(500)), None);
    loop {
        let model = me.client.model();
        let input = tokio::select! {
            input = me.inbox.recv() => input.expect("the host keeps the connection"),
            _ = ticks.tick() => Input::Tick,
            () = script.cue.notified(), if model.my_turn().is_some() => {
                let Shown::Blokus(game) = &model.my_turn().unwrap().game else { panic!("not Blokus") };
                let placements = game.position().placements(game.position().turn().unwrap());
                let placement = placements[rand::random::<usize>() % placements.len()];
                script.placed_at.set(Some(Instant::now()));
                Input::Command(Command::place(placement.code()))
            }
        };
        me.handle(input);
        let model = me.client.model();
        let Some(table) = model.table.as_ref().filter(|it| it.is_playing() || it.is_over()) else {
            continue;
        };
        let position = Some((table.game_id, table.rules().next_ply()));
        if std::mem::replace(&mut shown, position) != position {
            script.shown(table);
        }
        if table.asks_rematch() && !model.pending {
            me.handle(Input::Command(Command::Act(Action::AnswerRematch(true))));
        }
    }
}

/// A spectator that stays alive but never reads. Returns when the host has dropped it.
pub async fn stall(address: Address) {
    let spectator = Connection::open(address, TableChoice::Any, true).await;
    // Each answer adds to what it leaves unread.
    while !spectator.inbox.is_closed() && spectator.outbox.send(Request::List(()).to_frame()) {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}
