//! Who is let in. A host's password guards its tables, the list of them, and its club.

use rand::Rng;
use yosumi_protocol::{Frame, Join, Notice, Refusal, TableSummary, Wish};

use super::{
    ConnectionId, Effect, Host, Origin, connections::Challenge, guesses::Guesses,
    vetting::Applicant,
};
use crate::keys::{Exchange, LinkKey, PasswordSecret, Side};

#[derive(Default)]
pub(super) struct Gate {
    /// It outlasts the tables that came with it.
    pub password: Option<PasswordSecret>,
    pub link_key: Option<LinkKey>,
    guesses: Guesses,
}

impl Host {
    /// From now on, strangers are told nothing without this password. `None` lets everyone in.
    pub fn require_password(&mut self, password: Option<PasswordSecret>) {
        self.gate.password = password;
    }

    /// Whether the connection may learn who is here, and use the club.
    pub(super) fn is_let_in(&mut self, id: ConnectionId) -> bool {
        self.unproved(id, self.gate.password).is_none()
    }

    /// The password, if this connection has yet to prove it.
    fn unproved(
        &mut self,
        id: ConnectionId,
        password: Option<PasswordSecret>,
    ) -> Option<PasswordSecret> {
        let connection = self.connections.get(id);
        password.filter(|&secret| {
            connection.is_none_or(|it| it.origin != Origin::Local && it.proved != Some(secret))
        })
    }

    pub(super) fn send_tables(&mut self, id: ConnectionId) {
        let mut tables: Vec<TableSummary> = Vec::new();
        let invited_to = self.invited_to(id);
        if invited_to.is_some() || self.is_let_in(id) {
            tables = self.list_tables(invited_to);
        } else if self.gate.password == Some(PasswordSecret::LINK_ONLY) {
            return self.demand_link(id);
        } else {
            self.shared.send(id, Notice::Locked(()));
        }
        // At a club, a visitor's table may have a password of its own.
        for summary in &mut tables {
            if self.unproved(id, self.tables[&summary.id].password()).is_some() {
                summary.players.clear();
            }
        }
        self.shared.send(id, Notice::Tables(tables));
    }

    /// `None` if the connection is not secured yet.
    pub(super) fn pass_to_club(&mut self, id: ConnectionId, frame: &Frame) -> Option<()> {
        let is_let_in = self.is_let_in(id);
        let connection = self.connections.get(id)?;
        let (origin, channel) = (connection.origin, connection.channel?);
        if !is_let_in {
            self.shared.send(id, Notice::Locked(()));
        }
        self.shared.emit(Effect::ClubRequest(id, origin, channel, frame.clone(), is_let_in));
        Some(())
    }

    /// Gives the applicant back if they may go on, and otherwise asks them for a password: that
    /// of their table, or else the host's. It comes before any refusal, which would tell a stranger
    /// what names and tables there are.
    pub(super) fn challenge(
        &mut self,
        id: ConnectionId,
        applicant: Box<Applicant>,
        of_table: Option<PasswordSecret>,
    ) -> Option<Box<Applicant>> {
        let Join { key, wish, .. } = &applicant.join;
        let password = match (&self.hall, wish) {
            // An entrant's key is proof enough, and so is a seat's, which its table checks.
            (Some(hall), _) if hall.has_entrant(*key) => None,
            (None, Wish::Return(_)) => None,
            // The table's password is the visitor's own.
            (_, Wish::Open(_)) => self.gate.password,
            _ => of_table.or(self.gate.password),
        };
        let Some(secret) = self.unproved(id, password) else { return Some(applicant) };
        if secret == PasswordSecret::LINK_ONLY {
            self.demand_link(id);
            return None;
        }
        let challenge = Challenge { applicant: Some(applicant), secret, proofs: None };
        self.connections.get(id)?.challenge = Some(challenge);
        self.shared.send(id, Notice::PasswordNeeded(()));
        None
    }

    /// With no `Join` waiting, it is the host's own password that is to be proved.
    pub(super) fn start_password(&mut self, id: ConnectionId, theirs: &[u8]) -> Option<()> {
        let connection = self.connections.get(id)?;
        let unasked =
            || Some(Challenge { applicant: None, secret: self.gate.password?, proofs: None });
        let challenge =
            connection.challenge.take().or_else(unasked).filter(|it| it.proofs.is_none())?;
        let random = &mut self.shared.secret_random;
        let secret = match challenge.secret {
            PasswordSecret::LINK_ONLY => PasswordSecret(random.r#gen()),
            secret => secret,
        };
        let (exchange, ours) = Exchange::start(Side::Host, secret, connection.channel?, random);
        connection.challenge =
            Some(Challenge { proofs: Some(exchange.finish(theirs)?), ..challenge });
        self.shared.send(id, Notice::PasswordReply(ours));
        Some(())
    }

    /// The client confirms first, so every guess is counted before the guesser learns of it.
    pub(super) fn check_password(&mut self, id: ConnectionId, proof: &[u8; 32]) -> Option<()> {
        let connection = self.connections.get(id)?;
        let Challenge { applicant, secret, proofs } = connection.challenge.take()?;
        let (proofs, origin, now) = (proofs?, connection.origin, self.shared.now.moment);
        let wait = self.gate.guesses.wait(origin, now);
        let outcome = if !wait.is_zero() {
            Err(Refusal::TooManyGuesses { wait_seconds: wait.as_secs_f32().ceil() as u32 })
        } else if proofs.confirms(Side::Client, proof) {
            (connection.proved, connection.is_invited) = (Some(secret), false);
            self.shared.send(id, Notice::PasswordAccepted(proofs.of(Side::Host)));
            applicant.map_or(Ok(()), |applicant| self.admit(id, applicant))
        } else {
            self.gate.guesses.count_wrong(origin, now);
            Err(Refusal::WrongPassword)
        };
        self.conclude_join(id, outcome);
        Some(())
    }
}
