//! An organiser's command from another process than the tournament's host.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use tokio::time::timeout;
use tokio_util::codec::Framed;
use yosumi_protocol::{FrameCodec, MAX_FRAME_BYTES, Message as _, Name, Notice, Request};

use super::{Context, server::base_urls, system::runtime, wall_time};
use crate::{
    client::Address,
    game,
    host::{HandOver, SavedTable},
    i18n::{Message, msg},
    keys::{Checkpoint, HandOverCode, Statement, Token},
    net,
    store::{
        events::{EventLog, Mirror, key_home, read_event},
        host_identity,
        journal::Abandoned,
        unwritable,
    },
    tournament::{Attendance, Command, Event, Games},
};

pub(super) const TIME_TO_CONFIRM: Duration = Duration::from_secs(5);
/// So many of the longest names fit in a frame, however JSON spells them.
const NAMES_AT_ONCE: usize = MAX_FRAME_BYTES / 512;

/// Gives the command to the event's host, or writes it to the event's log if no host runs it.
pub fn organise(context: &Context, id: u64, command: Command) -> Result<(), Message> {
    match EventLog::open(&context.data, id) {
        Ok((mut log, event)) => {
            let entries = event.decide_with(command, &games_at_rest(context, id), wall_time())?;
            log.append(&entries).map_err(|cause| unwritable(log.path(), cause))?;
            // The command stands either way. The next host copies it, or says why it cannot.
            let _ = Mirror::of(&context.data, id).map(|mut mirror| mirror.update());
            let mut changed = event.clone();
            entries.iter().for_each(|entry| changed.apply(entry));
            super::club::enter_event(context, &event, &changed)
        }
        Err(error) if EventLog::is_running(&error) => {
            let event = read_event(&context.data, id)?;
            let port = event.port().ok_or(error)?;
            let send = |command: Command| {
                let json = serde_json::to_string(&command).expect("a command is plain data");
                runtime()?.block_on(send(context, id, port, json)).map(drop)
            };
            match command {
                Command::Add(ref names) if names.len() > NAMES_AT_ONCE => {
                    // The whole list first, so that a bad name leaves nobody half entered.
                    event.decide(command.clone(), wall_time())?;
                    names.chunks(NAMES_AT_ONCE).try_for_each(|some| send(Command::Add(some.into())))
                }
                command => send(command),
            }
        }
        Err(error) => Err(error),
    }
}

/// `None` if no host answers for the event.
pub fn attendance(context: &Context, event: &Event) -> Option<Attendance> {
    let asking = send(context, event.setup().id, event.port()?, Attendance::QUESTION.to_owned());
    let answer = serde_json::from_str::<Attendance>(&runtime().ok()?.block_on(asking).ok()?);
    answer.ok().filter(|answer| answer.id == event.id_text())
}

/// A link that gives an entry to the first browser to open it. The event's host must be running.
pub fn hand_entry_over(context: &Context, id: u64, name: Name) -> Result<String, Message> {
    let port = read_event(&context.data, id)?.port().ok_or_else(|| msg!("organise-no-event"))?;
    let bound = SocketAddr::new(context.bind.unwrap_or(Ipv6Addr::UNSPECIFIED.into()), port);
    let base = base_urls(context, &net::host_addresses(bound)).into_iter().next();
    let base = base.ok_or_else(|| msg!("hand-over-no-web"))?;
    let offer = HandOver { name, code: rand::random() };
    let json = serde_json::to_string(&offer).expect("an offer is plain data");
    runtime()?.block_on(send(context, id, port, json))?;
    Ok(format!("{base}#{}", HandOverCode(Token(offer.code))))
}

/// What the journal of a stopped host says of its games.
fn games_at_rest(context: &Context, id: u64) -> Games {
    let (journals, _) = Abandoned::find(&context.data.of_event(id));
    let round_if_played = |saved: &SavedTable| {
        let checkpoint = Checkpoint::open(saved.state.clone())?;
        let state = checkpoint.state();
        let game = game::restore(state.kind, saved.hidden.as_ref().unwrap_or(&state.view))?;
        (game.next_ply() > state.first_ply || game.is_over())
            .then_some(state.options.fixture?.round)
    };
    let tables = journals.iter().flat_map(|journal| &journal.contents.tables);
    let played_to = tables.filter_map(|(_, saved)| round_if_played(saved)).max().unwrap_or(0);
    Games { played_to, ..Games::default() }
}

async fn send(context: &Context, id: u64, port: u16, json: String) -> Result<String, Message> {
    let ip =
        context.bind.filter(|ip| !ip.is_unspecified()).unwrap_or(IpAddr::V4(Ipv4Addr::LOCALHOST));
    let address = Address::from(SocketAddr::new(ip, port));
    let unreachable = |why: Message| msg!("organise-unreachable", port = port, why = why);
    let (secured, key) = net::connect(&address).await.map_err(|it| unreachable(it.message()))?;
    let identity = host_identity(&key_home(&context.data, id), rand::random())?;
    if key != identity.public() {
        return Err(msg!("organise-no-event"));
    }
    let proof = identity.sign(Statement::Joining(secured.channel));
    let mut frames = Framed::new(secured.stream, FrameCodec);
    let exchange = async {
        frames.send(Request::Organise((json, context.lang.into(), proof)).to_frame()).await.ok()?;
        Notice::from_frame(&frames.next().await?.ok()?).ok()?
    };
    match timeout(TIME_TO_CONFIRM, exchange).await {
        Ok(Some(Notice::Organised(outcome))) => outcome.map_err(Message::verbatim),
        _ => Err(msg!("organise-no-answer")),
    }
}
