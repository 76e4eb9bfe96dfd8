//! The host's computer players, off its network thread.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use tokio::{sync::mpsc, task::spawn_blocking, time::sleep};
use yosumi_protocol::TableId;

use crate::{
    app::thinking::think,
    game::Task,
    host::{Input, Question},
};

pub(super) struct Thinkers {
    /// What cancels each table's thought.
    busy: HashMap<TableId, Arc<AtomicBool>>,
    /// The least time that a move takes.
    pace: Duration,
    host: mpsc::Sender<Input>,
}

impl Thinkers {
    pub fn new(pace: Duration, host: mpsc::Sender<Input>) -> Self {
        Self { busy: HashMap::new(), pace, host }
    }

    pub fn think(&mut self, question: Question, task: Task) {
        self.stop(question.table);
        let cancel = Arc::new(AtomicBool::new(false));
        self.busy.insert(question.table, cancel.clone());
        // Waiting would be charged to the computer's clock.
        let pace = if task.clock.is_none() { self.pace } else { Duration::ZERO };
        let host = self.host.clone();
        tokio::spawn(async move {
            let flag = cancel.clone();
            let thought = spawn_blocking(move || think(&task, &flag));
            if !pace.is_zero() {
                sleep(pace).await;
            }
            // A panic is ending the program, and must not pass for a computer with no move.
            let Ok(action) = thought.await else { return };
            if !cancel.load(Ordering::Relaxed) {
                let _ = host.send(Input::Thought(question, action)).await;
            }
        });
    }

    pub fn stop(&mut self, table: TableId) {
        if let Some(cancel) = self.busy.remove(&table) {
            cancel.store(true, Ordering::Relaxed);
        }
    }

    pub fn stop_all(&mut self) {
        self.busy.drain().for_each(|(_, cancel)| cancel.store(true, Ordering::Relaxed));
    }

    pub fn forget_finished(&mut self) {
        self.busy.retain(|_, cancel| Arc::strong_count(cancel) > 1);
    }
}
