//! A real client core on a real TLS connection. It keeps nothing on disk, as each player would have
//! a disk of their own.

use tokio::{sync::mpsc, task::spawn_local};
use yosumi::unstable::{
    app::now,
    client::{Address, Client, Command, Config, Effect, Input, Shown, Table, Target},
    net::{self, Link, Outbox, Pace},
};
use yosumi_protocol::{Message, Name, TableChoice};

pub struct Connection {
    pub client: Client,
    pub outbox: Outbox,
    pub inbox: mpsc::Receiver<Input>,
}

impl Connection {
    pub async fn open(address: Address, name: &str, table: TableChoice, watch: bool) -> Self {
        let (secured, key) = net::connect(&address).await.unwrap();
        let ((outbox, link), (to_client, inbox)) = (Link::new(), mpsc::channel(4));
        spawn_local(async move {
            link.carry(secured.stream, Pace::Free, &to_client, Input::Received).await
        });
        let guest = Config::new(Target::Remote(address), Name::clean(name), rand::random());
        let config = Config { table, watch, ..guest };
        let mut connection = Self { client: Client::new(config, now()), outbox, inbox };
        connection.handle(Input::Connected(key, secured.channel));
        connection
    }

    pub fn handle(&mut self, input: Input) {
        self.client.handle(input, now());
        while let Some(effect) = self.client.poll() {
            match effect {
                Effect::Send(request) => assert!(self.outbox.send(request.to_frame())),
                Effect::HangUp if self.client.model().ending.is_none() => {
                    panic!("a client lost its link: {:?}", self.client.model().link)
                }
                _ => {}
            }
        }
    }
}

pub fn random_move(table: &Table) -> Input {
    let Shown::Blokus(game) = &table.game else { panic!("not Blokus") };
    let placements = game.position().placements(game.position().turn().unwrap());
    Input::Command(Command::place(placements[rand::random::<usize>() % placements.len()].code()))
}
