//! A tournament, from its plan to its log.

mod mirroring;

pub(super) use mirroring::Mirroring;

use crate::{
    app::{EventPlan, wall_time},
    i18n::Message,
    store::{DataDir, events::EventLog, unwritable},
    tournament::{Command, Entry, Event, Games},
};

pub(in crate::app) struct EventStart {
    pub event: Event,
    /// `None` for a new event, whose file is made only once its host is sure to run.
    log: Option<EventLog>,
    unwritten: Vec<Entry>,
}

impl EventStart {
    pub fn new(data: &DataDir, plan: &EventPlan) -> Result<Self, Message> {
        match plan {
            EventPlan::New(setup, roster) => {
                setup.check()?;
                let mut start =
                    Self { event: Event::new(setup.clone()), log: None, unwritten: Vec::new() };
                if !roster.is_empty() {
                    let (add, games) = (Command::Add(roster.clone()), Games::default());
                    start.add(start.event.decide_unasked(add, &games, wall_time())?);
                }
                Ok(start)
            }
            EventPlan::Resume(id) => {
                let (log, event) = EventLog::open(data, *id)?;
                Ok(Self { event, log: Some(log), unwritten: Vec::new() })
            }
        }
    }

    pub fn is_new(&self) -> bool {
        self.log.is_none()
    }

    fn add(&mut self, entries: Vec<Entry>) {
        entries.iter().for_each(|entry| self.event.apply(entry));
        self.unwritten.extend(entries);
    }

    /// Notes where the host listens, and makes all of it durable.
    pub fn write(
        &mut self,
        data: &DataDir,
        port: u16,
        web_port: Option<u16>,
    ) -> Result<EventLog, Message> {
        self.add(self.event.listening(port, web_port, wall_time()));
        let mut log =
            self.log.take().map_or_else(|| EventLog::create(data, self.event.setup()), Ok)?;
        log.append(&std::mem::take(&mut self.unwritten))
            .map_err(|cause| unwritable(log.path(), cause))?;
        Ok(log)
    }
}
