//! The computer player or GTP engine that plays a client's seat, off the network thread.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use tokio::task::JoinSet;
use yosumi_protocol::Revision;

use crate::{
    app::{Sitter, thinking::think},
    bot::gtp::Engine,
    client::Input,
    game::Task,
    i18n::{Message, msg},
    sync::lock,
};

pub(super) struct Computer {
    engine: Option<Arc<Mutex<Engine>>>,
    thoughts: JoinSet<Option<Input>>,
    cancel: Arc<AtomicBool>,
}

impl Computer {
    /// An engine that does not start is reported here, before it takes a seat.
    pub fn new(sitter: &Sitter) -> Result<Self, Message> {
        let engine = sitter.engine.as_deref().map(Engine::start).transpose()?;
        let engine = engine.map(|engine| Arc::new(Mutex::new(engine)));
        Ok(Self { engine, thoughts: JoinSet::new(), cancel: Arc::default() })
    }

    /// Gives up any earlier position.
    pub fn think(&mut self, position: Revision, task: Task) {
        let (engine, cancel) = (self.engine.clone(), Arc::new(AtomicBool::new(false)));
        std::mem::replace(&mut self.cancel, cancel.clone()).store(true, Ordering::Relaxed);
        self.thoughts.spawn_blocking(move || {
            let action = match engine {
                Some(engine) => lock(&engine).think(&task, &cancel),
                None => Ok(think(&task, &cancel)),
            };
            let action = action.and_then(|found| found.ok_or_else(|| msg!("computer-no-move")));
            (!cancel.load(Ordering::Relaxed)).then_some(Input::Thought(position, action))
        });
    }

    pub async fn next_thought(&mut self) -> Option<Input> {
        self.thoughts.join_next().await?.ok()?
    }

    /// Waits for the thinking to end, so that no engine outlives the program.
    pub async fn stop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        while self.thoughts.join_next().await.is_some() {}
    }
}
