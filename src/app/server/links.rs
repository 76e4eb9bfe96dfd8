//! The links to a host's page for playing, and the secret in them.

use std::{net::SocketAddr, sync::Mutex, thread, time::Duration};

use yosumi_protocol::{Name, PublicKey};

use super::{Instruction, Orders, Server, opening::Opened};
use crate::{
    app::{Context, HostAddress, system::spawn},
    host::HandOver,
    i18n::{Message, msg},
    keys::{HandOverCode, Invitation, LinkKey, PasswordSecret, Token},
    store::{DataDir, has_link_key, link_key, replace_link_key, stored_link_key},
    sync::lock,
};

const WATCH_INTERVAL: Duration = Duration::from_millis(250);

pub(in crate::app) struct Links {
    /// The most useful first. None if browsers are not answered.
    pub bases: Vec<String>,
    data: DataDir,
    host: PublicKey,
    /// The same as the host core's.
    guard: Mutex<(LinkKey, Option<PasswordSecret>)>,
    /// Held from the key's file to the host, so that an older key cannot overtake a newer.
    changing: Mutex<()>,
}

/// The URLs of a port's root, the public one first.
pub(in crate::app) fn base_urls(context: &Context, addresses: &[HostAddress]) -> Vec<String> {
    let public = context.web.trust.public_url.iter().filter(|_| !addresses.is_empty());
    // No browser takes an address with a zone.
    let has_zone = |it: &SocketAddr| matches!(it, SocketAddr::V6(v6) if v6.scope_id() != 0);
    let own = addresses.iter().map(|it| it.address).filter(|it| !has_zone(it));
    public.map(ToString::to_string).chain(own.map(|it| format!("http://{it}/"))).collect()
}

/// Those of every host that uses this data folder.
pub fn outdate_links(context: &Context) -> Result<(), Message> {
    if !has_link_key(&context.data) {
        return Err(msg!("invite-new-link-nothing", path = context.data.root()));
    }
    replace_link_key(&context.data, LinkKey(rand::random()))
}

impl Links {
    /// From now on the host admits by them.
    pub(super) fn new(
        context: &Context,
        addresses: &[HostAddress],
        opened: &mut Opened,
    ) -> Result<Self, Message> {
        let key = link_key(&context.data, LinkKey(rand::random()))?;
        opened.host.admit_by_link(key);
        Ok(Self {
            bases: base_urls(context, addresses),
            data: context.data.clone(),
            host: opened.identity.public(),
            guard: (key, opened.host.password()).into(),
            changing: Mutex::default(),
        })
    }

    fn invitation(&self) -> Option<Invitation> {
        let (key, password) = *lock(&self.guard);
        Some(Invitation::new(key.secret_for(password?).0, self.host))
    }

    /// Takes up a key that [`outdate_links`] has written, and returns whether it is new. The link
    /// in use stays good if the file cannot be read.
    fn refresh(&self, orders: &Orders) -> bool {
        let _changing = lock(&self.changing);
        let (current, password) = *lock(&self.guard);
        let stored = password.and_then(|_| stored_link_key(&self.data));
        stored.is_some_and(|key| key.0 != current.0 && self.admit_by(key, orders).is_ok())
    }

    /// The new link is shown only once the host admits by it.
    fn admit_by(&self, key: LinkKey, orders: &Orders) -> Result<(), Message> {
        orders.instruct(Instruction::ReplaceLink(key))?;
        let mut guard = lock(&self.guard);
        *guard = (key, guard.1.or(Some(PasswordSecret::LINK_ONLY)));
        Ok(())
    }

    pub fn all(&self) -> Vec<String> {
        let invitation = self.invitation();
        let link = |base: &String| invitation.map_or_else(|| base.clone(), |it| it.url(base));
        self.bases.iter().map(link).collect()
    }
}

impl Server {
    /// Where a browser plays, with the secret if the host is guarded. The most useful first.
    pub fn play_links(&self) -> Vec<String> {
        self.links.all()
    }

    /// `None` if the host lets everyone in.
    pub fn invitation(&self) -> Option<Invitation> {
        self.links.invitation()
    }

    /// Whether an address alone lets nobody in, since there is no password to give with it.
    pub fn admits_by_link_alone(&self) -> bool {
        lock(&self.links.guard).1 == Some(PasswordSecret::LINK_ONLY)
    }

    /// Makes every earlier link outdated, and unseats nobody. A host that let everyone in needs the
    /// new link from now on.
    pub fn replace_link(&self) -> Result<(), Message> {
        if self.invitation().is_none() && self.snapshot().is_some() {
            // Its site would stay open to all.
            return Err(msg!("link-event-is-open"));
        }
        let key = LinkKey(rand::random());
        let _changing = lock(&self.links.changing);
        replace_link_key(&self.links.data, key)?;
        self.links.admit_by(key, &self.orders)
    }

    /// On a thread of its own, so that a slow disk holds up no game. It ends soon after the host.
    pub(super) fn watch_link_key(&self) -> Result<(), Message> {
        let (links, orders) = (self.links.clone(), self.orders.clone());
        let (stop, wake) = (self.stop.clone(), self.reports.wake.clone());
        let watch = move || {
            while !stop.is_cancelled() {
                if links.refresh(&orders) {
                    wake();
                }
                thread::sleep(WATCH_INTERVAL);
            }
        };
        spawn("link", watch).map(drop)
    }

    /// A link that gives an entry, or an absent guest's seat, to the first browser to open it.
    pub fn hand_over(&self, name: Name) -> Result<String, Message> {
        let base = self.links.bases.first().ok_or_else(|| msg!("hand-over-no-web"))?;
        let code = rand::random();
        self.orders.instruct(Instruction::HandOver(HandOver { name, code }))?;
        Ok(format!("{base}#{}", HandOverCode(Token(code))))
    }
}
