//! Feeds the client core from a socket, timers and the front end, and carries out its effects.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::{Shared, computer::Computer, lookout::Probes, seat::SeatFiles};
use crate::{
    app::{
        Context,
        dialler::Dialler,
        system::{now, ticks},
    },
    client::{self, Client, Command, Config, Effect, Ending, Event, Input, Model},
    i18n::Message,
    net::Finder,
    store::{DataDir, keep_missed, remember_key, ticket_warnings},
    sync::lock,
};

const DISK_NEWS: usize = 16;

pub(super) struct Shell {
    client: Client,
    data: DataDir,
    files: SeatFiles,
    finder: Option<Finder>,
    probes: Probes,
    dialler: Dialler,
    computer: Computer,
    disk_news: mpsc::Receiver<Event>,
    warned: Vec<Message>,
    shown: Option<Arc<Model>>,
    events: Vec<Event>,
    shared: Arc<Shared>,
}

impl Shell {
    /// `searches` is whether to listen for the game being announced at another address.
    pub fn new(
        context: &Context,
        config: Config,
        computer: Computer,
        searches: bool,
        shared: &Arc<Shared>,
    ) -> Result<Self, Message> {
        let (tell, disk_news) = mpsc::channel(DISK_NEWS);
        context.data.remove_leftovers();
        Ok(Self {
            client: Client::new(config, now()),
            data: context.data.clone(),
            files: SeatFiles::new(&context.data, tell)?,
            finder: searches.then(|| Finder::start(context.bind, || ())).flatten(),
            probes: Probes::default(),
            dialler: Dialler::default(),
            computer,
            disk_news,
            warned: Vec::new(),
            shown: None,
            events: ticket_warnings(&context.data).into_iter().map(Event::Warning).collect(),
            shared: shared.clone(),
        })
    }

    pub async fn run(mut self, mut commands: mpsc::Receiver<Input>) {
        tracing::info!(version = env!("CARGO_PKG_VERSION"), "client started");
        let mut ticks = ticks();
        self.settle();
        while self.client.model().ending.is_none() {
            let input = tokio::select! {
                biased;
                command = commands.recv() => command.unwrap_or(Input::Command(Command::Leave)),
                _ = ticks.tick() => self.look_around(),
                Some(input) = self.dialler.receive() => input,
                Some(thought) = self.computer.next_thought() => thought,
            };
            self.client.handle(input, now());
            self.settle();
        }
        match &self.client.model().ending {
            Some(Ending::Failed(cause)) => tracing::warn!("client failed: {cause}"),
            _ => tracing::info!("client ended"),
        }
        self.computer.stop().await;
        self.dialler.finish().await;
    }

    fn look_around(&mut self) -> Input {
        while let Ok(news) = self.disk_news.try_recv() {
            match news {
                Event::Warning(warning) => self.warn_if(Err(warning)),
                note => self.events.push(note),
            }
        }
        let mut sightings = self.probes.poll(self.client.lookout(), now());
        if let Some(finder) = &self.finder {
            finder.set_urgent(self.client.model().link != client::Link::Up);
            sightings.extend(finder.sightings());
        }
        for sighting in sightings {
            self.client.handle(Input::Sighted(sighting), now());
        }
        Input::Tick
    }

    /// Carries out every effect, and only then shows the model.
    fn settle(&mut self) {
        while let Some(effect) = self.client.poll() {
            if let Some(answer) = self.perform(effect) {
                self.client.handle(answer, now());
            }
        }
        if self.shown.as_deref() != Some(self.client.model()) || !self.events.is_empty() {
            for event in &self.events {
                if let Event::Warning(warning) = event {
                    tracing::warn!("{warning}");
                }
            }
            let model = self.shown.insert(Arc::new(self.client.model().clone()));
            self.shared.publish(model.clone(), std::mem::take(&mut self.events));
        }
    }

    fn perform(&mut self, effect: Effect) -> Option<Input> {
        match effect {
            Effect::Dial(target) => self.dialler.dial(target, lock(&self.shared.door).clone()),
            Effect::Send(request) => self.dialler.send(&request),
            Effect::HangUp => self.dialler.hang_up(),
            Effect::Claim(key) => {
                let ticket = self.files.claim(key);
                lock(&self.shared.ticket).clone_from(&ticket);
                return Some(Input::Claimed(ticket.map(Box::new)));
            }
            Effect::SaveTicket(ticket) => {
                let saved = self.files.save_ticket(&ticket);
                self.warn_if(saved);
                *lock(&self.shared.ticket) = Some(*ticket);
            }
            Effect::DiscardTicket => self.files.discard_ticket(),
            Effect::RememberHost(address, key) => {
                self.warn_if(remember_key(&self.data, &address, key));
            }
            Effect::KeepRecord(file) => {
                let kept = self.files.keep_record(file).map(|kept| {
                    self.events.extend(kept.note.map(Event::Note));
                    kept.path
                });
                return Some(Input::RecordKept(kept));
            }
            Effect::KeepMissedRecord(last, file) => match keep_missed(&self.data, &last, &file) {
                Ok(notes) => self.events.extend(notes.into_iter().map(Event::Note)),
                Err(cause) => self.warn_if(Err(cause)),
            },
            Effect::SetVersionAside(file, name) => self.files.set_version_aside(file, name),
            Effect::KeepRecordSoFar(state, times) => self.files.keep_record_so_far(state, times),
            Effect::Think(position, task) => self.computer.think(position, task),
            Effect::Tell(event) => self.events.push(event),
        }
        None
    }

    /// A failing disk fails at every move. Once is enough to say so.
    fn warn_if(&mut self, outcome: Result<(), Message>) {
        let is_new = |warning: &Message| self.warned.iter().all(|old| old.key() != warning.key());
        if let Some(warning) = outcome.err().filter(is_new) {
            self.warned.push(warning.clone());
            self.events.push(Event::Warning(warning));
        }
    }
}
