//! The link to send to friends elsewhere, or why there is none.

use std::net::SocketAddr;

use crate::{
    i18n::{Message, msg},
    keys::Invitation,
    net::{Obstacle, Reach},
};

/// How the internet reaches a host.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Way {
    /// The router has yet to answer.
    Unknown,
    /// It does not: the host is bound to loopback.
    Loopback(SocketAddr),
    /// Whoever runs the host has seen to it.
    PublicUrl(String),
    Found(Reach),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invite {
    /// The best first. None that is known not to work.
    pub links: Vec<String>,
    pub obstacle: Option<Obstacle>,
    /// Whom the links work for, or what to do next.
    pub remarks: Vec<Message>,
}

impl Invite {
    pub fn new(invitation: Invitation, way: &Way) -> Self {
        let at = |address: SocketAddr| invitation.url(&format!("http://{address}"));
        let (links, obstacle, remarks) = match way {
            Way::Unknown => (Vec::new(), None, vec![msg!("invite-asking")]),
            Way::Loopback(address) => (vec![at(*address)], None, vec![msg!("invite-loopback")]),
            Way::PublicUrl(url) => (vec![invitation.url(url)], None, vec![msg!("invite-send")]),
            Way::Found(reach) => {
                let links = reach.addresses().into_iter().map(at).collect();
                (links, reach.ipv4.err(), remarks_on(reach))
            }
        };
        Self { links, obstacle, remarks }
    }
}

fn remarks_on(reach: &Reach) -> Vec<Message> {
    let port = reach.inside.port().to_string();
    match (reach.ipv4, reach.ipv6) {
        (Ok(_), None) => vec![msg!("invite-send")],
        (Ok(_), Some(_)) => vec![msg!("invite-send"), msg!("invite-ipv6-too")],
        (Err(obstacle), None) => vec![obstacle.message(reach.inside)],
        (Err(Obstacle::NoRoute), Some(_)) => vec![msg!("invite-ipv6-only", port = port)],
        (Err(obstacle), Some(_)) => {
            vec![msg!("invite-ipv6-only", port = port), obstacle.message(reach.inside)]
        }
    }
}
