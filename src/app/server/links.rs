//! The links to a host's page for playing, and the secret in them.

use std::{net::SocketAddr, sync::Mutex};

use yosumi_protocol::{Name, PublicKey};

use super::{Instruction, Server, opening::Opened};
use crate::{
    app::{Context, HostAddress, system::lock},
    host::HandOver,
    i18n::{Message, msg},
    keys::{HandOverCode, Invitation, LinkKey, PasswordSecret, Token},
    store::{DataDir, link_key, replace_link_key},
};

pub(in crate::app) struct Links {
    /// The most useful first. None if browsers are not answered.
    pub bases: Vec<String>,
    data: DataDir,
    host: PublicKey,
    /// The same as the host core's.
    guard: Mutex<(LinkKey, Option<PasswordSecret>)>,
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
    DataDir::ensure_writable(context.data.root())?;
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
        })
    }

    fn invitation(&self) -> Option<Invitation> {
        let (key, password) = *lock(&self.guard);
        Some(Invitation::new(key.secret_for(password?).0, self.host))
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

    /// Makes every earlier link outdated, and unseats nobody. A host that let everyone in needs the
    /// new link from now on.
    pub fn replace_link(&self) -> Result<(), Message> {
        if self.invitation().is_none() && self.snapshot().is_some() {
            // Its site would stay open to all.
            return Err(msg!("link-event-is-open"));
        }
        let key = LinkKey(rand::random());
        replace_link_key(&self.links.data, key)?;
        self.admit_by(key)
    }

    /// Takes up a key that [`outdate_links`] has written, in this process or another.
    pub fn follow_link_key(&self) -> Result<(), Message> {
        let (ours, Some(_)) = *lock(&self.links.guard) else { return Ok(()) };
        let stored = link_key(&self.links.data, ours)?;
        if stored.0 == ours.0 { Ok(()) } else { self.admit_by(stored) }
    }

    fn admit_by(&self, key: LinkKey) -> Result<(), Message> {
        self.instruct(Instruction::ReplaceLink(key))?;
        let mut guard = lock(&self.links.guard);
        *guard = (key, guard.1.or(Some(PasswordSecret::LINK_ONLY)));
        Ok(())
    }

    /// A link that gives an entry, or an absent guest's seat, to the first browser to open it.
    pub fn hand_over(&self, name: Name) -> Result<String, Message> {
        let base = self.links.bases.first().ok_or_else(|| msg!("hand-over-no-web"))?;
        let code = rand::random();
        self.instruct(Instruction::HandOver(HandOver { name, code }))?;
        Ok(format!("{base}#{}", HandOverCode(Token(code))))
    }
}
