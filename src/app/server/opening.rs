//! Everything that can go wrong before a host serves: its folder, its port, and its first tables.

use std::{
    net::{SocketAddr, TcpListener},
    path::Path,
};

use yosumi_protocol::{Colour, DEFAULT_PORT, Label, Name, TableId, TableOptions};

use super::Reports;
use crate::{
    app::{Context, HostPlan, Opening, now, wall_time},
    client::{Shown, Ticket},
    documents,
    game::{Game, blokus::Blokus},
    host::{Config, Effect, Host, Input, Now, Recovery, SavedTable, Template},
    i18n::{Message, msg},
    keys::{Identity, PasswordSecret},
    net::{Announcer, listen},
    store::{
        DataDir, Tail, all_tickets, host_identity,
        journal::{Abandoned, Journal},
    },
};

/// An [`Opening`], with its files read.
pub(in crate::app) enum Start {
    New(Box<Shown>),
    /// The journals, and warnings of those that cannot be read.
    Resume((Vec<Abandoned>, Vec<Message>)),
    Club((Vec<Abandoned>, Vec<Message>)),
    TakeOver(Box<Ticket>),
    ByName(Box<BareRecord>),
}

/// A game for which this machine has no ticket.
pub(in crate::app) struct BareRecord {
    game: Blokus,
    players: Vec<(Name, Colour)>,
    event: Label,
    place: Label,
}

impl Start {
    pub fn for_plan(context: &Context, plan: &HostPlan) -> Result<Self, Message> {
        match &plan.opening {
            Opening::New(game) if game.rules().is_over() => Err(msg!("host-position-over")),
            Opening::New(game) => Ok(Self::New(game.clone().into())),
            Opening::Resume => Self::from_journals(&context.data),
            Opening::Club => Ok(Self::Club(Abandoned::find(&context.data.of_club()))),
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
            ticket.checkpoint.as_ref().is_some_and(|it| Some(it.state().game) == header.game_id())
        };
        // With several players on one data folder the latest to write has seen the most, and any
        // who have seen more will bring it.
        if let Some(ticket) = all_tickets(data).into_iter().find(is_of_game) {
            return Ok(Self::TakeOver(Box::new(ticket)));
        }
        Ok(Self::ByName(Box::new(BareRecord {
            players: record.players().iter().map(|seat| (seat.name.clone(), seat.colour)).collect(),
            event: Label::clean(&header.tournament),
            place: Label::clean(&header.place),
            game,
        })))
    }

    /// Where the host's journal goes. A club's games are resumed by the club alone.
    fn journal_home(&self, data: &DataDir) -> DataDir {
        match self {
            Self::Club(_) => data.of_club(),
            _ => data.clone(),
        }
    }

    /// The ports to listen on. Resumed games keep theirs, so that their clients find them.
    fn ports(&self, context: &Context, plan: &HostPlan) -> Vec<u16> {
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
}

/// A host whose first tables are in its journal.
pub(super) struct Opened {
    pub host: Host,
    pub identity: Identity,
    pub listeners: Vec<TcpListener>,
    /// Of the first listener, which is the one that is shown and announced.
    pub bound: Option<SocketAddr>,
    pub announcer: Option<Announcer>,
    pub journal: Journal,
    pub is_attended: bool,
    /// What the host has asked for so far, besides journal entries.
    pub effects: Vec<Effect>,
}

pub(super) fn host_now() -> Now {
    Now { moment: now(), wall: wall_time() }
}

pub(super) fn open(
    context: &Context,
    plan: &HostPlan,
    start: Start,
    player: Option<&Name>,
    reports: &Reports,
) -> Result<Opened, Message> {
    let data = &context.data;
    DataDir::ensure_writable(&data.records())?;
    let identity = host_identity(data, rand::random())?;
    let mut listeners = Vec::new();
    for port in start.ports(context, plan) {
        match listen(context.bind, port) {
            Ok(listener) => listeners.push(listener),
            Err(cause) if listeners.is_empty() => return Err(cause),
            Err(cause) => reports.warn(msg!("resume-port-lost", port = port, cause = cause)),
        }
    }
    let bound: Vec<SocketAddr> = listeners.iter().filter_map(|it| it.local_addr().ok()).collect();
    let ports: Vec<u16> = bound.iter().map(SocketAddr::port).collect();
    let bound = bound.first().copied();
    let journal_home = start.journal_home(data);
    let (mut host, old_journals) =
        first_tables(context, plan, start, player.is_none(), &identity, reports)?;

    let (mut entries, mut effects, mut last_write) = (Vec::new(), Vec::new(), None);
    while let Some(effect) = host.poll() {
        match effect {
            Effect::Journal(write, table, saved) => {
                last_write = Some(write);
                entries.push((table, saved));
            }
            other => effects.push(other),
        }
    }
    let name =
        format!("{:020}-{:08x}", jiff::Timestamp::now().as_microsecond(), rand::random::<u32>());
    let journal = Journal::create(&journal_home, &name, &ports)
        .and_then(|mut journal| journal.write(entries).map(|()| journal))
        .map_err(|cause| msg!("store-unwritable", path = data.root(), cause = cause))?;
    // Only now are the old journals' tables safe without them.
    let retired =
        old_journals.into_iter().filter_map(|(old, all_restored)| old.retire(all_restored));
    retired.for_each(|warning| reports.warn(warning));
    if let Some(write) = last_write {
        host.handle(Input::Synced(write), host_now());
    }

    let event = Some(Name::clean(&plan.options.event)).filter(|event| !event.is_empty());
    let name = event.or(player.cloned()).unwrap_or_else(|| context.usual_name());
    let announcer =
        bound.and_then(|at| Announcer::start(context.bind, at.port(), &name, identity.public()));
    Ok(Opened {
        host,
        identity,
        listeners,
        bound,
        announcer,
        journal,
        is_attended: player.is_some(),
        effects,
    })
}

/// Returns the journals that the tables came from too, each with whether all of its came back.
fn first_tables(
    context: &Context,
    plan: &HostPlan,
    start: Start,
    is_unattended: bool,
    identity: &Identity,
    reports: &Reports,
) -> Result<(Host, Vec<(Abandoned, bool)>), Message> {
    let password = plan.password.as_deref().map(PasswordSecret::new);
    let template = |game: Shown| Template {
        computers: plan.computers(game.rules().player_count()),
        game: game.into_game(),
        options: TableOptions {
            language: context.lang.into(),
            starts_when_full: plan.options.starts_when_full || is_unattended,
            ..plan.options.clone()
        },
        password,
    };
    let config = Config {
        identity: identity.clone(),
        secret_seed: rand::random(),
        game_seed: plan.seed.unwrap_or_else(rand::random),
        games: plan.games,
        has_club: true,
    };
    let mut host = Host::new(config, host_now());
    let mut old_journals = Vec::new();
    let is_club = matches!(start, Start::Club(_));
    match start {
        Start::New(game) if is_unattended => host.open_on_demand(template(*game)),
        Start::New(game) => host.open(template(*game)),
        Start::ByName(record) => {
            let BareRecord { game, players, event, place } = *record;
            let most = game.player_count() - u8::from(!is_unattended);
            if plan.bots > most {
                return Err(msg!("host-too-many-bots", bots = plan.bots, most = most));
            }
            let mut template = template(game.into());
            let options = &mut template.options;
            for (chosen, recorded) in [(&mut options.event, event), (&mut options.place, place)] {
                if chosen.is_empty() {
                    *chosen = recorded;
                }
            }
            host.open_for(template, players);
        }
        Start::TakeOver(ticket) => {
            let saved = ticket.checkpoint.map(|newest| SavedTable {
                state: newest.signed().clone(),
                hidden: None,
                password: password.or(ticket.password),
                mandate: Some(ticket.identity.mandate(newest.state().id, identity.public())),
                superseded: false,
            });
            let table = saved.and_then(|saved| host.restore(saved, Recovery::Doubtful));
            table.ok_or_else(|| msg!("takeover-impossible"))?;
        }
        Start::Resume((journals, warnings)) | Start::Club((journals, warnings)) => {
            warnings.into_iter().for_each(|warning| reports.warn(warning));
            let restored = resume(&mut host, &journals, password);
            let latest = restored.iter().flatten().flatten().next_back();
            if is_club {
                host.let_visitors_open();
            } else if let Some(&table) = latest.filter(|_| is_unattended) {
                host.open_more_like(table);
            }
            let all_restored = restored.iter().map(|tables| tables.iter().all(Option::is_some));
            old_journals = journals.into_iter().zip(all_restored).collect();
        }
    }
    Ok((host, old_journals))
}

/// For each journal, the outcome for each table of which it has the latest state.
fn resume(
    host: &mut Host,
    journals: &[Abandoned],
    password: Option<PasswordSecret>,
) -> Vec<Vec<Option<TableId>>> {
    let restore_from = |(index, journal): (usize, &Abandoned)| {
        let whole = journal.contents.tail == Tail::Whole;
        let recovery = if whole { Recovery::Whole } else { Recovery::Doubtful };
        // A crash while resuming leaves a table in two journals.
        let later = || journals[index + 1..].iter().flat_map(|later| &later.contents.tables);
        let tables = journal.contents.tables.iter().filter(|(id, _)| later().all(|it| it.0 != *id));
        let locked =
            |it: &SavedTable| SavedTable { password: password.or(it.password), ..it.clone() };
        tables.map(|(_, saved)| host.restore(locked(saved), recovery)).collect()
    };
    journals.iter().enumerate().map(restore_from).collect()
}
