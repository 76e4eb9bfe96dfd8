//! A client core's connections, one after another.

use tokio::{sync::mpsc, task::JoinSet};
use yosumi_protocol::{Message as _, Request};

use super::server::Door;
use crate::{
    client::{Input, Target, Trouble},
    keys::Channel,
    net::{self, Link, Outbox, Pace},
};

const INBOX: usize = 64;

#[derive(Default)]
pub(super) struct Dialler {
    /// Each connection has an inbox of its own, so nothing comes from one that was given up.
    connection: Option<(Outbox, mpsc::Receiver<Input>)>,
    tasks: JoinSet<()>,
}

impl Dialler {
    pub fn dial(&mut self, target: Target, door: Option<Door>) {
        while self.tasks.try_join_next().is_some() {}
        let ((outbox, link), (client, inbox)) = (Link::new(), mpsc::channel(INBOX));
        self.connection = Some((outbox, inbox));
        self.tasks.spawn(async move {
            if let Err(trouble) = converse(target, door, link, &client).await {
                let _ = client.send(Input::Disconnected(trouble)).await;
            }
        });
    }

    /// An outbox that is full or closed belongs to a connection that is about to end.
    pub fn send(&self, request: &Request) {
        self.connection.iter().for_each(|(outbox, _)| _ = outbox.send(request.to_frame()));
    }

    /// `None` at once if there is no connection.
    pub async fn receive(&mut self) -> Option<Input> {
        self.connection.as_mut()?.1.recv().await
    }

    pub fn hang_up(&mut self) {
        self.connection = None;
    }

    /// Hangs up, and waits until what was sent has gone out.
    pub async fn finish(&mut self) {
        self.hang_up();
        while self.tasks.join_next().await.is_some() {}
    }
}

/// One connection, from dialling to its end. `Ok` if it was given up before it opened.
async fn converse(
    target: Target,
    door: Option<Door>,
    link: Link,
    client: &mpsc::Sender<Input>,
) -> Result<(), Trouble> {
    let cause = match target {
        Target::Remote(address) => {
            let Some(connected) = link.unless_closed(net::connect(&address)).await else {
                return Ok(());
            };
            let (secured, key) = connected?;
            let _ = client.send(Input::Connected(key, secured.channel)).await;
            link.carry(secured.stream, Pace::Free, client, Input::Received).await
        }
        Target::Local => {
            let door = door.ok_or(Trouble::HostStopped)?;
            let stream = door.enter().await.ok_or(Trouble::HostStopped)?;
            let _ = client.send(Input::Connected(door.key, Channel::default())).await;
            link.carry(stream, Pace::Free, client, Input::Received).await
        }
    };
    Err(cause.into())
}
