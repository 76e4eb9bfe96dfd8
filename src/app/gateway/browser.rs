//! One page at the end of a socket: its token, its link and its heartbeat.

use std::sync::Arc;

use tokio::time::{Instant, sleep_until, timeout};
use yosumi_protocol::{Revision, TableId, Thinking};

use super::Gateway;
use crate::{
    app::{HostPlan, server::Door},
    host::Origin,
    i18n::{Lang, Message},
    keys::{Identity, Invitation, Token},
    time::{DEAD_AFTER, HEARTBEAT},
    web::{
        FromPage, Hello, Report, Socket, ToPage,
        play::{Input, Page},
    },
};

pub(super) struct Browser {
    pub gateway: Arc<Gateway>,
    pub socket: Socket,
    pub page: Page,
    pub lang: Lang,
    pub token: Token,
    pub invitation: Option<Invitation>,
    /// What is wrong with the link, if anything.
    pub link_trouble: Option<Message>,
    /// Why the last attempt at a seat failed.
    pub trouble: Option<Message>,
    last_heard: Instant,
    next_ping: Instant,
}

pub(super) enum Heard {
    Beat(Option<Thinking>),
    Input(Input, Option<Thinking>),
    PingDue,
    /// The socket was closed, so the network works.
    Closed,
    Silent,
}

impl Browser {
    pub async fn greet(gateway: Arc<Gateway>, mut socket: Socket) -> Option<(Self, Hello)> {
        let FromPage::Hello(hello) = timeout(DEAD_AFTER, socket.receive()).await.ok()?? else {
            return None;
        };
        let lang = Lang::from_code(&hello.lang).unwrap_or_default();
        let token = hello.token.as_deref().and_then(Token::from_text);
        let token = token.unwrap_or_else(|| Token(rand::random()));
        let mut browser = Self {
            gateway,
            socket,
            page: Page::new(lang, HostPlan::DEFAULT_LEVEL),
            lang,
            token,
            invitation: None,
            link_trouble: None,
            trouble: None,
            last_heard: Instant::now(),
            next_ping: Instant::now() + HEARTBEAT,
        };
        browser.give_token(token, false).await?;
        Some((browser, hello))
    }

    /// The page has a token before it can hold a seat, so no crash leaves a seat without its key.
    pub async fn give_token(&mut self, token: Token, forget_link: bool) -> Option<()> {
        self.token = token;
        self.socket.send(vec![ToPage::Token { token: token.to_text(), forget_link }]).await
    }

    pub fn key(&self) -> Identity {
        self.token.seat_key(&self.gateway.identity)
    }

    /// Never as the hosting player, who needs no password and runs the table.
    pub fn door(&self) -> Door {
        let mut door = self.gateway.door.clone();
        door.origin = Origin::Remote(self.socket.address);
        door
    }

    /// Nothing is lost if it is cancelled.
    pub async fn hear(&mut self) -> Heard {
        let message = tokio::select! {
            message = self.socket.receive() => message,
            () = sleep_until(self.next_ping) => {
                self.next_ping = Instant::now() + HEARTBEAT;
                let is_silent = self.last_heard.elapsed() > DEAD_AFTER;
                return if is_silent { Heard::Silent } else { Heard::PingDue };
            }
        };
        self.last_heard = Instant::now();
        match message {
            Some(FromPage::Beat(report)) => Heard::Beat(thinking(report)),
            Some(FromPage::Input { report, input }) => Heard::Input(input, thinking(report)),
            Some(FromPage::Hello(_)) | None => Heard::Closed,
        }
    }
}

/// As text, since a script's numbers have only 53 bits.
pub(super) fn position_text(Thinking { table, position, .. }: Thinking) -> String {
    format!("{}-{}", table.0, position.0)
}

fn thinking(Report { position, used_ms }: Report) -> Option<Thinking> {
    let (table, position) = position.as_deref()?.split_once('-')?;
    let (table, position) = (TableId(table.parse().ok()?), Revision(position.parse().ok()?));
    Some(Thinking { table, position, used_ms: used_ms? as u32 })
}
