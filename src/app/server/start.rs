//! What a host begins with, read from its files.

use std::path::Path;

use yosumi_protocol::DEFAULT_PORT;

use super::event::EventStart;
use crate::{
    app::{Context, EventPlan, HostPlan, Opening},
    client::{Shown, Ticket},
    documents,
    i18n::{Message, msg},
    keys::PasswordSecret,
    record::Record,
    store::{DataDir, journal::Abandoned, ticket_for},
};

/// The journals of dead hosts, and warnings of those that cannot be read.
pub(super) type Journals = (Vec<Abandoned>, Vec<Message>);

/// An [`Opening`], with its files read.
pub(in crate::app) enum Start {
    New(Box<Shown>),
    Resume(Journals),
    Club(Journals),
    /// No tables, only the club, behind this password.
    ClubOnly(Option<PasswordSecret>),
    Event(Box<EventStart>),
    /// From a player's ticket, and the file that they named if they did.
    TakeOver(Box<Ticket>, Option<Box<Record>>),
    /// A game for which this machine has no ticket.
    ByName(Box<Record>),
}

impl Start {
    pub fn for_plan(context: &Context, plan: &HostPlan) -> Result<Self, Message> {
        match &plan.opening {
            Opening::New(game) if game.rules().is_over() => Err(msg!("host-position-over")),
            Opening::New(game) => Ok(Self::New(game.clone().into())),
            Opening::Resume => Self::from_journals(&context.data),
            Opening::Club => Ok(Self::Club(Abandoned::find(&context.data.of_club()))),
            Opening::Event(event) => {
                let mut event = event.clone();
                // In its log, so that it is closed when it is resumed too.
                if let (EventPlan::New(setup, _), true) = (&mut event, plan.by_invitation) {
                    setup.password.get_or_insert(PasswordSecret::LINK_ONLY);
                }
                Ok(Self::Event(EventStart::new(&context.data, &event)?.into()))
            }
            Opening::From(path) => Self::from_record(&context.data, path),
        }
    }

    fn from_journals(data: &DataDir) -> Result<Self, Message> {
        let (journals, mut warnings) = Abandoned::find(data);
        if journals.iter().any(|journal| !journal.contents.tables.is_empty()) {
            return Ok(Self::Resume((journals, warnings)));
        }
        warnings.extend(journals.into_iter().filter_map(|journal| journal.retire(true)));
        Err(match warnings.pop() {
            Some(cause) => msg!("resume-nothing-readable", cause = cause),
            None => msg!("resume-nothing", path = data.root()),
        })
    }

    fn from_record(data: &DataDir, path: &Path) -> Result<Self, Message> {
        let record = documents::load(path)?.record;
        if record.game().position().is_over() {
            return Err(msg!("host-record-over", path = path));
        }
        Ok(match ticket_for(data, &record) {
            Some(ticket) => Self::TakeOver(ticket.into(), Some(record.into())),
            None => Self::ByName(record.into()),
        })
    }

    /// The record that the game is continued from.
    pub(super) fn source(&self) -> Option<&Record> {
        match self {
            Self::TakeOver(_, record) => record.as_deref(),
            Self::ByName(record) => Some(record),
            _ => None,
        }
    }

    /// Where the host's journal goes. A club and a tournament each resume their own games alone.
    pub(super) fn journal_home(&self, data: &DataDir) -> DataDir {
        match self {
            Self::Club(_) => data.of_club(),
            Self::Event(start) => data.of_event(start.event.setup().id),
            _ => data.clone(),
        }
    }

    /// The ports to listen on. Resumed games keep theirs, so that their clients find them.
    pub(super) fn ports(&self, context: &Context, plan: &HostPlan) -> Vec<u16> {
        if let Self::Event(start) = self {
            return vec![port_again(context.port, start.event.port()).unwrap_or(DEFAULT_PORT)];
        }
        let mut usual = vec![DEFAULT_PORT];
        if let Self::Resume((journals, _)) = self {
            usual.clear();
            let used = journals.iter().rev().filter(|it| !it.contents.tables.is_empty());
            for &port in used.flat_map(|journal| &journal.contents.ports) {
                usual.extend(Some(port).filter(|port| !usual.contains(port)));
            }
        }
        match context.port {
            _ if !plan.networked || usual.is_empty() => Vec::new(),
            Some(chosen) => vec![chosen],
            None => usual,
        }
    }

    pub(super) fn web_port(&self, plan: &HostPlan) -> Option<u16> {
        let Self::Event(start) = self else { return None };
        port_again(plan.web_port, start.event.web_port())
    }

    /// Games that are under way go on without the club's database.
    pub(super) fn needs_database(&self) -> bool {
        match self {
            Self::New(_) => true,
            Self::Club((journals, _)) => journals.iter().all(|it| it.contents.tables.is_empty()),
            Self::Event(start) => start.is_new(),
            Self::Resume(_) | Self::TakeOver(..) | Self::ByName(_) | Self::ClubOnly(_) => false,
        }
    }
}

/// Port 0 asks for any, and the best is the one that everyone knows already.
fn port_again(chosen: Option<u16>, earlier: Option<u16>) -> Option<u16> {
    chosen.filter(|&port| port != 0).or(earlier).or(chosen)
}
