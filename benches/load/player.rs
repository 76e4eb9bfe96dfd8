//! Players who move on cue, and a spectator who never reads.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::{Duration, Instant},
};

use tokio::sync::{Notify, watch};
use yosumi::unstable::client::{Address, Command, Input, Table};
use yosumi_protocol::{Action, GameId, Message, Name, Request, TableChoice};

use crate::{
    PLAYERS,
    connection::{Connection, random_move},
};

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

pub async fn play(address: Address, script: Rc<Script>) {
    let mut me =
        Connection::open(address, "Player", TableChoice::Named(script.table.clone()), false).await;
    let (mut ticks, mut shown) = (tokio::time::interval(Duration::from_millis(500)), None);
    loop {
        let model = me.client.model();
        let input = tokio::select! {
            input = me.inbox.recv() => input.expect("the host keeps the connection"),
            _ = ticks.tick() => Input::Tick,
            () = script.cue.notified(), if model.my_turn().is_some() => {
                let input = random_move(model.my_turn().unwrap());
                script.placed_at.set(Some(Instant::now()));
                input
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
    let spectator = Connection::open(address, "Player", TableChoice::Any, true).await;
    // Each answer adds to what it leaves unread.
    while !spectator.inbox.is_closed() && spectator.outbox.send(Request::List(()).to_frame()) {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}
