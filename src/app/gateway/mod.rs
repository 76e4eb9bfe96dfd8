//! Play in a browser. Each socket gets an ordinary client core, which the host admits as a guest from
//! the browser's address.
//!
//! Nothing is stored. A seat's key comes from the token that the page keeps, so a new socket finds the
//! seat as any returning player does, and the host sends the old one away.

mod browser;
mod entrance;
mod reviews;
mod seat;

use std::{
    collections::VecDeque,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::{sync::mpsc, task::JoinSet, time::timeout};
use tokio_util::sync::CancellationToken;

use self::{browser::Browser, reviews::Reviews, seat::Seat};
use super::{
    now,
    server::{Door, Links},
};
use crate::{
    i18n::{Message, msg},
    keys::Identity,
    sync::lock,
    time::Moment,
    web::{Socket, play::HostKind},
};

/// A whole room may share an address. Coming back to a seat is never counted.
const SEATS_PER_ADDRESS: usize = 256;
const SEATS_COUNTED_FOR: Duration = Duration::from_hours(1);
const MOST_COUNTED: usize = 16 * 1024;
/// How long a stopping host has to tell the pages, who may still lack their record.
const LAST_WORDS: Duration = Duration::from_secs(1);

pub(super) struct Gateway {
    /// The host's.
    pub identity: Identity,
    pub kind: HostKind,
    pub title: String,
    pub door: Door,
    pub links: Arc<Links>,
    /// The oldest first.
    pub seats_taken: Mutex<VecDeque<(IpAddr, Moment)>>,
    pub reviews: Reviews,
    pub stop: CancellationToken,
}

impl Gateway {
    pub async fn run(self, mut sockets: mpsc::Receiver<Socket>) {
        let (gateway, mut visits) = (Arc::new(self), JoinSet::new());
        while let Some(Some(socket)) = gateway.stop.run_until_cancelled(sockets.recv()).await {
            while visits.try_join_next().is_some() {}
            visits.spawn(visit(gateway.clone(), socket));
        }
        gateway.reviews.stop();
        let _ = timeout(LAST_WORDS, async { while visits.join_next().await.is_some() {} }).await;
    }

    fn count_new_seat(&self, address: IpAddr) -> Result<(), Message> {
        let (mut taken, now) = (lock(&self.seats_taken), now());
        while taken.front().is_some_and(|&(_, at)| now - at > SEATS_COUNTED_FOR)
            || taken.len() >= MOST_COUNTED
        {
            taken.pop_front();
        }
        if taken.iter().filter(|(by, _)| *by == address).count() >= SEATS_PER_ADDRESS {
            return Err(msg!("web-too-many"));
        }
        taken.push_back((address, now));
        Ok(())
    }
}

/// From the page's hello until its socket closes, by turns at the entrance and in a seat.
async fn visit(gateway: Arc<Gateway>, socket: Socket) -> Option<()> {
    let (mut browser, hello) = Browser::greet(gateway, socket).await?;
    let mut way_back = browser.find_way_back(hello).await?;
    loop {
        let config = match way_back.take() {
            Some(config) => config,
            None => browser.wait_at_entrance().await?,
        };
        browser = Seat::new(&browser, config).serve(browser).await?;
    }
}
