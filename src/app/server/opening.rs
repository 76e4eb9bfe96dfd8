//! Everything that can go wrong before a host serves: its folder, its port, and its first tables.

use std::{
    net::{SocketAddr, TcpListener},
    sync::Arc,
};

use tokio::sync::mpsc;
use yosumi_protocol::{Label, Name, TableId, TableOptions};

use super::{
    Reports,
    start::{Journals, Start},
};
use crate::{
    app::{
        Context, HostPlan,
        club::{DatabaseReply, DatabaseWorker},
        now, wall_time,
    },
    client::Shown,
    game::Game,
    host::{Config, Effect, Host, Input, Now, Recovery, SavedTable, Template},
    i18n::{Message, msg},
    keys::{Checkpoint, Identity, PasswordSecret},
    net::{Announcer, listen},
    present::list,
    store::{
        DataDir, Tail, carry_over,
        events::{EventLog, key_home},
        host_identity,
        journal::{Abandoned, Journal},
        own_name_in, ticket_warnings, unwritable,
    },
};

const DATABASE_REPLIES: usize = 1024;

/// A host whose first tables are in its journal.
pub(super) struct Opened {
    pub host: Host,
    pub identity: Identity,
    /// Of the event, or else of whoever hosts.
    pub name: Name,
    pub listeners: Vec<TcpListener>,
    /// Of the first listener, which is the one that is shown and announced.
    pub bound: Option<SocketAddr>,
    pub announcer: Option<Announcer>,
    pub journal: Journal,
    pub event_log: Option<EventLog>,
    /// For a tournament's web page.
    pub web: Option<TcpListener>,
    // Before the database worker, who may be waiting for room in it.
    pub database_replies: mpsc::Receiver<DatabaseReply>,
    pub database_worker: DatabaseWorker,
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
    mut start: Start,
    player: Option<&Name>,
    reports: &Arc<Reports>,
) -> Result<Opened, Message> {
    let data = &context.data;
    DataDir::ensure_writable(&data.records())?;
    data.remove_leftovers();
    let key_folder = start.event_id().map(|event| key_home(data, event));
    let identity = host_identity(key_folder.as_ref().unwrap_or(data), rand::random())?;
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
    let web = start.web_port(plan).map(|port| listen_for_browsers(context, port)).transpose()?;
    let (database_worker, database_replies) =
        start_database_worker(context, start.needs_database(), reports)?;
    let mut title = Name::clean(&plan.options.event);
    let mut event_log = None;
    if let (Start::Event(event), Some(bound)) = (&mut start, bound) {
        let web_port = web.as_ref().and_then(|web| web.local_addr().ok()).map(|at| at.port());
        let log = event_log.insert(event.write(data, bound.port(), web_port)?);
        log.warning().into_iter().for_each(|warning| reports.warn(warning.clone()));
        title = Name::clean(&event.event.setup().options.event);
    }
    let (journal_home, source) = (start.journal_home(data), start.source().cloned());
    // A hosting player's own client tells of these.
    if source.is_some() && player.is_none() {
        ticket_warnings(data).into_iter().for_each(|warning| reports.warn(warning));
    }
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
    let newest = entries.last().and_then(|(_, saved)| Checkpoint::open(saved.clone()?.state));
    if let Some((source, newest)) = source.zip(newest) {
        let note = carry_over(data, newest.state().clone(), &source)?;
        note.into_iter().for_each(|note| reports.warn(note));
    }
    let name =
        format!("{:020}-{:08x}", jiff::Timestamp::now().as_microsecond(), rand::random::<u32>());
    let journal = Journal::create(&journal_home, &name, &ports)
        .and_then(|mut journal| journal.write(entries).map(|()| journal))
        .map_err(|cause| unwritable(data.root(), cause))?;
    // Only now are the old journals' tables safe without them.
    let retired =
        old_journals.into_iter().filter_map(|(old, all_restored)| old.retire(all_restored));
    retired.for_each(|warning| reports.warn(warning));
    if let Some(write) = last_write {
        host.handle(Input::Synced(write), host_now());
    }

    let event = Some(title).filter(|event| !event.is_empty());
    let name = event.or(player.cloned()).unwrap_or_else(|| context.usual_name());
    let announcer =
        bound.and_then(|at| Announcer::start(context.bind, at.port(), &name, identity.public()));
    Ok(Opened {
        host,
        identity,
        name,
        listeners,
        bound,
        announcer,
        journal,
        event_log,
        web,
        database_replies,
        database_worker,
        is_attended: player.is_some(),
        effects,
    })
}

fn listen_for_browsers(context: &Context, port: u16) -> Result<TcpListener, Message> {
    listen(context.bind, port).map_err(|_| msg!("listen-web-failed", port = port))
}

fn start_database_worker(
    context: &Context,
    must_answer: bool,
    reports: &Arc<Reports>,
) -> Result<(DatabaseWorker, mpsc::Receiver<DatabaseReply>), Message> {
    let ((to_shell, replies), reports) = (mpsc::channel(DATABASE_REPLIES), reports.clone());
    let database_worker = DatabaseWorker::start(context, must_answer, move |reply| match reply {
        DatabaseReply::Warning(warning) => reports.warn(warning),
        reply => _ = to_shell.blocking_send(reply),
    })?;
    Ok((database_worker, replies))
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
    // A club's password is not that of its visitors' tables.
    let of_tables = password.filter(|_| !matches!(start, Start::Club(_)));
    let mut resume = |host: &mut Host, (journals, warnings): Journals| {
        warnings.into_iter().for_each(|warning| reports.warn(warning));
        let restored = resume(host, &journals, of_tables);
        let all_restored = restored.iter().map(|tables| tables.iter().all(Option::is_some));
        old_journals = journals.into_iter().zip(all_restored).collect();
        restored.into_iter().flatten().flatten().next_back()
    };
    match start {
        Start::New(game) if is_unattended => host.open_on_demand(template(*game)),
        Start::New(game) => host.open(template(*game)),
        Start::ByName(record) => {
            let (header, game) = (&record.header, record.game());
            let most = game.player_count() - u8::from(!is_unattended);
            if plan.bots > most {
                return Err(msg!("host-too-many-bots", bots = plan.bots, most = most));
            }
            let mut template = template(game.into());
            let options = &mut template.options;
            for (chosen, recorded) in
                [(&mut options.event, &header.tournament), (&mut options.place, &header.place)]
            {
                if chosen.is_empty() {
                    *chosen = Label::clean(recorded);
                }
            }
            // Someone who played in it would expect their seats to follow their keys.
            if own_name_in(&context.data, &record).is_some() {
                let names = record.players().iter().map(|it| Message::verbatim(&it.name));
                reports.warn(msg!("host-by-name", names = list(names)));
            }
            host.open_for(template, &record);
        }
        Start::TakeOver(ticket, record) => {
            let saved = ticket.checkpoint.map(|newest| SavedTable {
                state: newest.signed().clone(),
                hidden: None,
                password: password.or(ticket.password),
                mandate: Some(ticket.identity.mandate(newest.state().id, identity.public())),
                superseded: false,
                clocks: ticket.clocks.clone(),
                score: ticket.score.clone(),
            });
            let table = saved.and_then(|saved| host.restore(saved, Recovery::Doubtful));
            let table = table.ok_or_else(|| msg!("takeover-impossible"))?;
            record.into_iter().for_each(|record| host.catch_up_with(table, *record));
        }
        Start::Resume(journals) => {
            if let Some(latest) = resume(&mut host, journals).filter(|_| is_unattended) {
                host.open_more_like(latest);
            }
        }
        Start::ClubOnly(password) => host.require_password(password),
        Start::Club(journals) => {
            resume(&mut host, journals);
            host.let_visitors_open();
            host.require_password(password);
        }
        Start::Event(start) => {
            resume(&mut host, Abandoned::find(&context.data.of_event(start.event.setup().id)));
            host.run_event(start.event, plan.interlude);
        }
    }
    if plan.by_invitation {
        host.close_gate();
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
