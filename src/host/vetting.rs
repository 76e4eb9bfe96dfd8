//! Whose name is it? The club says, from its standby copy during an outage.

use yosumi_protocol::{Account, Act, Action, Join, MoveTimes, Notice, Refusal, Wish};

use super::{ConnectionId, Host, QueryId, connections::Vetting, shared::Asker};
use crate::{
    club::{ClubQuery, Finding, Vetted},
    keys::Statement,
};

/// A `Join` whose key is proved, and what the club says of it.
#[derive(Clone)]
pub(super) struct Applicant {
    pub join: Join,
    /// They go with the `Join`'s newest state.
    pub times: MoveTimes,
    pub account: Option<Account>,
    /// Whether the name is that of someone else's account. They may still watch.
    pub poses: bool,
}

impl Host {
    pub(super) fn receive_join(&mut self, id: ConnectionId, join: Join) -> Result<(), Refusal> {
        let connection = self.connections.get(id).ok_or(Refusal::BadProof)?;
        let this_session = Statement::Joining(connection.channel.ok_or(Refusal::BadProof)?);
        let is_joining = connection.vetting.is_some() || connection.challenge.is_some();
        if is_joining || !this_session.is_signed_by(join.key, join.proof) {
            return Err(Refusal::BadProof);
        }
        let times = std::mem::take(&mut connection.times);
        let applicant = Box::new(Applicant { join, times, account: None, poses: false });
        // A seat's key is proof enough, so no outage keeps a player from their game.
        let is_known = match &self.hall {
            Some(hall) => hall.knows(&applicant.join),
            None => matches!(applicant.join.wish, Wish::Return(_)),
        };
        if is_known || !self.shared.has_club {
            return self.admit(id, applicant);
        }
        let devices = applicant.join.devices.iter().take(Join::MAX_DEVICES);
        let proved = devices.filter(|(key, proof)| this_session.is_signed_by(*key, *proof));
        let devices = proved.map(|(key, _)| *key).collect();
        let query = ClubQuery::Vet { name: applicant.join.name.clone(), devices };
        connection.vetting = Some(Vetting::Join(applicant));
        self.shared.ask(Asker::Connection(id), query);
        Ok(())
    }

    /// `None` if the connection has not been let in.
    pub(super) fn receive_act(&mut self, id: ConnectionId, act: Act) -> Option<()> {
        let connection = self.connections.get(id)?;
        match &act.action {
            // A client has one action open at a time, so this is a repeat of it.
            _ if connection.vetting.is_some() => Some(()),
            Action::Rename(_, name) | Action::AddLocal(name) if self.shared.has_club => {
                let query = ClubQuery::Vet { name: name.clone(), devices: Vec::new() };
                connection.table()?;
                connection.vetting = Some(Vetting::Act(act));
                self.shared.ask(Asker::Connection(id), query);
                Some(())
            }
            _ => self.act(id, act),
        }
    }

    fn act(&mut self, id: ConnectionId, act: Act) -> Option<()> {
        let connection = self.connections.get(id)?;
        let at =
            connection.table().filter(|at| self.tables.get(at).is_some_and(|it| it.has_member(id)));
        if let Some(at) = at {
            return self.with_table(at, |table, shared| table.act(id, act, shared));
        }
        // A tournament has just closed the table.
        connection
            .is_admitted
            .then(|| self.shared.send(id, Notice::Refused((Some(act.id), Refusal::NoSuchTable))))
    }

    pub(super) fn found(&mut self, query: QueryId, finding: Finding) {
        match self.shared.queries.remove(&query) {
            Some(Asker::Connection(id)) => self.vetted(id, finding),
            Some(Asker::Table(table, game)) => {
                self.with_table(table, |table, shared| table.equipped(game, finding, shared));
            }
            Some(Asker::Event(fixture)) if finding == Finding::Outage => {
                self.event_results.send_again(fixture, self.shared.now.moment);
            }
            Some(Asker::Event(_)) | None => {}
        }
    }

    fn vetted(&mut self, id: ConnectionId, finding: Finding) {
        let poses = finding == Finding::Vetted(Vetted::NameOfAccount);
        match self.connections.get(id).and_then(|connection| connection.vetting.take()) {
            Some(Vetting::Join(mut applicant)) => {
                applicant.poses = poses;
                if let Finding::Vetted(Vetted::Member(account, name)) = finding {
                    (applicant.account, applicant.join.name) = (Some(account), name);
                }
                let outcome = self.admit(id, applicant);
                self.conclude_join(id, outcome);
            }
            Some(Vetting::Act(act)) if poses => {
                self.shared.send(id, Notice::Refused((Some(act.id), Refusal::NameOfAccount)));
            }
            Some(Vetting::Act(act)) => _ = self.act(id, act),
            None => {}
        }
    }
}
