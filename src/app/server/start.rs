//! What a host begins with, read from its files.

use std::path::Path;

use yosumi_protocol::{Colour, DEFAULT_PORT, Label, Name};

use super::event::EventStart;
use crate::{
    app::{Context, HostPlan, Opening},
    client::{Shown, Ticket},
    documents,
    game::blokus::Blokus,
    i18n::{Message, msg},
    keys::Checkpoint,
    store::{DataDir, all_tickets, journal::Abandoned},
};

/// The journals of dead hosts, and warnings of those that cannot be read.
pub(super) type Journals = (Vec<Abandoned>, Vec<Message>);

/// An [`Opening`], with its files read.
pub(in crate::app) enum Start {
    New(Box<Shown>),
    Resume(Journals),
    Club(Journals),
    Event(Box<EventStart>),
    TakeOver(Box<Ticket>),
    ByName(Box<BareRecord>),
}

/// A game for which this machine has no ticket.
pub(in crate::app) struct BareRecord {
    pub game: Blokus,
    pub players: Vec<(Name, Colour)>,
    pub event: Label,
    pub place: Label,
    /// A warning, if the file has comments or variations.
    pub left_behind: Option<Message>,
}

impl Start {
    pub fn for_plan(context: &Context, plan: &HostPlan) -> Result<Self, Message> {
        match &plan.opening {
            Opening::New(game) if game.rules().is_over() => Err(msg!("host-position-over")),
            Opening::New(game) => Ok(Self::New(game.clone().into())),
            Opening::Resume => Self::from_journals(&context.data),
            Opening::Club => Ok(Self::Club(Abandoned::find(&context.data.of_club()))),
            Opening::Event(event) => Ok(Self::Event(EventStart::new(&context.data, event)?.into())),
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
        let (header, game) = (&record.header, record.game());
        if game.position().is_over() {
            return Err(msg!("host-record-over", path = path));
        }
        let is_of_game = |ticket: &Ticket| {
            let state = ticket.checkpoint.as_ref().map(Checkpoint::state);
            // A tournament's game belongs to its host. From its record, this is a new one.
            state
                .is_some_and(|it| Some(it.game) == header.game_id() && it.options.fixture.is_none())
        };
        // With several players on one data folder the latest to write has seen the most, and any
        // who have seen more will bring it.
        if let Some(ticket) = all_tickets(data).into_iter().find(is_of_game) {
            return Ok(Self::TakeOver(Box::new(ticket)));
        }
        let tree = record.tree();
        let has_notes = tree.ancestry(tree.main_end()).any(|it| !tree.notes(it).comment.is_empty());
        Ok(Self::ByName(Box::new(BareRecord {
            left_behind: (has_notes || tree.variation_count() > 0)
                .then(|| msg!("host-record-notes-stay", path = path)),
            players: record.players().iter().map(|seat| (seat.name.clone(), seat.colour)).collect(),
            event: Label::clean(&header.tournament),
            place: Label::clean(&header.place),
            game,
        })))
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
            Self::Resume(_) | Self::TakeOver(_) | Self::ByName(_) => false,
        }
    }
}

/// Port 0 asks for any, and the best is the one that everyone knows already.
fn port_again(chosen: Option<u16>, earlier: Option<u16>) -> Option<u16> {
    chosen.filter(|&port| port != 0).or(earlier).or(chosen)
}
