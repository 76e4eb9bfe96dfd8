//! Joining by a link, which names the host's key and stands in for its password, or hands a seat over.

use yosumi_protocol::{Name, Occupant, PublicKey, Request, TableChoice};

use super::{Client, Ending, Question, Table, Target};
use crate::{
    i18n::msg,
    keys::{Channel, Invitation, Token},
};

impl Client {
    /// Only to the host that the link is for.
    pub(super) fn prove_link(&mut self, host: PublicKey, channel: Channel) {
        if let Some(invitation) = self.config.invitation.filter(|it| it.is_for(host)) {
            self.send(Request::Link(Token(invitation.secret).proof(channel)));
        }
    }

    pub(super) fn link_needed(&mut self) {
        let has_link = self.config.invitation.is_some();
        if !self.game_has_begun() {
            self.discard_ticket();
        }
        self.end(Ending::Failed(if has_link {
            msg!("link-outdated")
        } else {
            msg!("link-needed")
        }));
    }

    /// Whoever was sent a link was told no password, unless it is that of a table that they chose.
    pub(super) fn password_needed(&mut self) {
        match self.config.invitation.is_some() && self.config.table == TableChoice::Any {
            true => self.link_needed(),
            false => self.ask(Question::Password { after_wrong_one: false }),
        }
    }

    /// For a table that this client has just opened, with a password.
    pub(super) fn tell_table_link(&mut self, secret: [u8; 16]) {
        if let (Some(host), Target::Remote(address)) = (self.line.host_key(), self.line.place()) {
            let url = Invitation::new(secret, host).url(&address.url());
            self.note(msg!("link-of-table", url = url));
        }
    }
}

impl Table {
    /// Those whose seats the host could hand to a phone.
    pub fn absent_guests(&self) -> impl Iterator<Item = &Name> {
        let can_move = self.is_playing() && !self.rules().has_secrets();
        let absent = self.players.iter().filter(move |it| can_move && !it.present);
        let people = absent.filter(|it| matches!(it.occupant, Occupant::Human(_)));
        people.filter_map(|it| it.substitute.as_ref().or((!it.has_account).then_some(&it.name)))
    }
}
