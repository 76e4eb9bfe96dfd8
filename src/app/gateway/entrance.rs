//! A browser without a seat: its link, its way back, and the form at which it asks for one.

use std::net::{Ipv4Addr, SocketAddr};

use futures_util::{SinkExt, StreamExt};
use serde::{Deserialize, Serialize};
use tokio_util::codec::Framed;
use yosumi_protocol::{
    FrameCodec, GameId, Message as _, Name, Notice, Request, Search, TableChoice, TableId,
    TableSummary,
};

use super::browser::{Browser, Heard};
use crate::{
    client::{Address, Config, Target, UnfinishedGame},
    i18n::{Message, msg},
    keys::{Channel, HandOverCode, Invitation, Token},
    web::{
        Hello, ToPage,
        play::{self, Arrival, Entrance, HostKind, Scene},
    },
};

/// Where a tab was, for what a key cannot find: a table that it watched, a place in a lobby that has
/// been freed, and a game that ended while it was away. It grants nothing.
#[derive(Serialize, Deserialize)]
pub(super) struct Resume {
    pub name: Name,
    pub watch: bool,
    pub table: Option<(TableId, GameId)>,
}

/// What the host tells a browser before it joins.
struct Survey {
    has_seat: bool,
    /// `None` if it lacks the right link.
    tables: Option<Vec<TableSummary>>,
}

impl Browser {
    /// The inner `None` if it has been nowhere, and the outer if the visit is over.
    pub async fn find_way_back(&mut self, hello: Hello) -> Option<Option<Config>> {
        self.read_link(hello.link.as_deref().unwrap_or_default()).await?;
        let has_seat = self.survey(self.token, None).await?.has_seat;
        let resume = hello.resume.and_then(|text| serde_json::from_str::<Resume>(&text).ok());
        let is_event = self.gateway.kind == HostKind::Tournament;
        // A tab that was left open must not enter the next tournament by itself.
        let is_of_use = |it: &Resume| has_seat || it.watch || !is_event && it.table.is_some();
        let nowhere = Resume { name: Name::default(), watch: false, table: None };
        let Some(Resume { name, watch, table }) =
            resume.filter(is_of_use).or(has_seat.then_some(nowhere))
        else {
            return Some(None);
        };
        // A tournament leads its entrants to their tables itself.
        let choice =
            table.filter(|_| !is_event).map_or(TableChoice::Any, |it| TableChoice::Id(it.0));
        let config = self.config(Arrival { name, table: choice, watch, opens: None }, has_seat);
        let unfinished = table.map(|(_, game)| UnfinishedGame { game, seat: None });
        Some(config.map(|config| Config { unfinished: Vec::from_iter(unfinished), ..config }))
    }

    async fn read_link(&mut self, fragment: &str) -> Option<()> {
        if let Some(token) = fragment.strip_prefix(Invitation::MARK) {
            match Invitation::from_token(token) {
                Ok(it) if it.is_for(self.gateway.door.key) => self.invitation = Some(it),
                Ok(_) => self.link_trouble = Some(msg!("link-foreign")),
                Err(why) => self.link_trouble = Some(why),
            }
        } else if let Some(HandOverCode(code)) = HandOverCode::from_fragment(fragment) {
            let next = self.token.for_hand_over(code);
            let is_taken = self.survey(next, Some(code)).await?.has_seat;
            self.trouble = (!is_taken).then(|| msg!("hand-over-spent"));
            self.give_token(if is_taken { next } else { self.token }, true).await?;
        } else if !fragment.is_empty() {
            self.link_trouble = Some(msg!("link-damaged"));
        }
        Some(())
    }

    /// Asks the host as any stranger from this address would. `None` if it has stopped.
    async fn survey(&mut self, token: Token, code: Option<Token>) -> Option<Survey> {
        let key = token.seat_key(&self.gateway.identity).public();
        let requests = [
            self.invitation.map(|it| Request::Link(Token(it.secret).proof(Channel::default()))),
            code.map(|code| Request::Redeem((code.0, key))),
            Some(Request::Find(vec![Search { key, table: None }])),
            Some(Request::List(())),
        ];
        let door = self.door();
        let mut frames = Framed::new(door.enter().await?, FrameCodec);
        for request in requests.into_iter().flatten() {
            frames.send(request.to_frame()).await.ok()?;
        }
        let mut has_seat = false;
        loop {
            let tables = match Notice::from_frame(&frames.next().await?.ok()?).ok()?? {
                Notice::Found(found) => {
                    has_seat = !found.is_empty();
                    continue;
                }
                Notice::Tables(tables) => Some(tables),
                Notice::Locked(()) | Notice::LinkNeeded(()) => None,
                _ => return None,
            };
            return Some(Survey { has_seat, tables });
        }
    }

    /// Why the host wants a password, which a page never asks for.
    pub fn why_locked_out(&self) -> Message {
        match (&self.link_trouble, self.invitation) {
            (Some(trouble), _) => trouble.clone(),
            (None, Some(_)) => msg!("link-outdated"),
            (None, None) => msg!("link-needed"),
        }
    }

    /// `None` if the visit ends first.
    pub async fn wait_at_entrance(&mut self) -> Option<Config> {
        let gateway = self.gateway.clone();
        let nowhere = ToPage::Place { position: None, used_ms: 0, running: false, resume: None };
        let (mut survey, mut unsent) = (self.survey(self.token, None).await?, vec![nowhere]);
        loop {
            let is_let_in = survey.tables.is_some();
            let scene = Scene::Entrance(Entrance {
                host: gateway.kind,
                title: if is_let_in { &gateway.title } else { "" },
                tables: survey.tables.as_deref().unwrap_or_default(),
                may_enter: is_let_in || survey.has_seat,
                may_open: is_let_in && gateway.kind == HostKind::Club,
                trouble: self.trouble.clone().or((!is_let_in).then(|| self.why_locked_out())),
            });
            unsent.extend(self.page.show(&scene).map(|page| ToPage::Page { page }));
            self.socket.send(std::mem::take(&mut unsent)).await?;
            match gateway.stop.run_until_cancelled(self.hear()).await? {
                Heard::Closed | Heard::Silent => return None,
                Heard::Beat(_) => {}
                Heard::PingDue => {
                    unsent.push(ToPage::Ping);
                    survey = self.survey(self.token, None).await?;
                }
                Heard::Input(input, _) => match self.page.hear(input, &scene) {
                    play::Request::Reply(page) => unsent.push(ToPage::Page { page }),
                    play::Request::Join(arrival) => {
                        if let Some(config) = self.config(arrival, survey.has_seat) {
                            self.trouble = None;
                            return Some(config);
                        }
                    }
                    _ => {}
                },
            }
        }
    }

    /// `None` if this address has taken too many seats.
    fn config(&mut self, arrival: Arrival, has_seat: bool) -> Option<Config> {
        let Arrival { name, table, watch, opens } = arrival;
        if !has_seat
            && !watch
            && let Err(why) = self.gateway.count_new_seat(self.socket.address)
        {
            self.trouble = Some(why);
            return None;
        }
        // It is only shown. The client always comes in by the door.
        let shown = self.socket.host.parse::<Address>();
        let shown = shown.unwrap_or_else(|_| SocketAddr::from((Ipv4Addr::LOCALHOST, 80)).into());
        let usual = Config::new(Target::Remote(shown), name, rand::random());
        // The page picks a table at the entrance, but an entrant may be offered a listed name.
        let can_pick = self.gateway.kind == HostKind::Tournament && !watch;
        let invitation = self.invitation;
        Some(Config { table, watch, opens, can_pick, invitation, is_person: true, ..usual })
    }
}
