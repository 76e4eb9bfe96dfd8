//! The organiser's commands and questions, from this process or from another.

use yosumi_protocol::{Language, Notice, Player, Signature};

use super::Hall;
use crate::{
    host::{ConnectionId, Effect, Host, Organiser},
    i18n::{Lang, Message, msg},
    keys::Statement,
    tournament::{Attendance, Command},
};

impl Host {
    /// Only whoever can read this host's own key is its organiser.
    pub(in crate::host) fn receive_command(
        &mut self,
        id: ConnectionId,
        (json, language, proof): (String, Language, Signature),
    ) -> Option<()> {
        let this_session = Statement::Joining(self.connections.get(id)?.channel?);
        let asker = Organiser::Remote(id, language.into());
        if !this_session.is_signed_by(self.shared.identity.public(), proof) {
            self.answer_organiser(asker, Err(msg!("organise-not-organiser")));
        } else if let Ok(command) = serde_json::from_str(&json) {
            self.organise(asker, command);
        } else if let Ok(offer) = serde_json::from_str(&json) {
            self.offer_hand_over(asker, offer);
        } else if let Some(hall) = self.hall.as_ref().filter(|_| json == Attendance::QUESTION) {
            let answer = serde_json::to_string(&self.attendance(hall)).ok()?;
            self.shared.send(id, Notice::Organised(Ok(answer)));
        } else {
            self.answer_organiser(asker, Err(msg!("refused-unsupported")));
        }
        Some(())
    }

    pub(in crate::host) fn organise(&mut self, asker: Organiser, command: Command) {
        // Its result must be in the log before a command is weighed against it.
        self.log_results();
        let is_undo = command == Command::Undo;
        let entries = match &self.hall {
            None => Err(msg!("organise-no-event")),
            Some(_) if self.shared.disk_trouble.is_some() => Err(msg!("refused-disk")),
            Some(hall) => hall.event.decide_with(command, &self.games(hall), self.shared.now.wall),
        };
        match (entries, &mut self.hall) {
            (Ok(entries), Some(hall)) => hall.log(entries, Some(asker), &mut self.shared),
            (entries, _) => self.answer_organiser(asker, entries.map(drop)),
        }
        if is_undo {
            self.with_hall(Self::set_tables);
        }
    }

    fn attendance(&self, hall: &Hall) -> Attendance {
        let event = &hall.told;
        let is_awaited = |(fixture, player): (_, Player)| {
            let table = hall.fixtures.get(&fixture).and_then(|id| self.tables.get(id));
            table.is_some_and(|table| table.awaits(player))
        };
        let on_turn =
            event.entrants().iter().filter(|it| event.seat_of(it.id).is_some_and(is_awaited));
        Attendance {
            id: event.id_text(),
            connected: hall.present().map(|id| id.0).collect(),
            on_turn: on_turn.map(|entrant| entrant.id.0).collect(),
        }
    }

    pub(in crate::host) fn answer_organiser(
        &mut self,
        asker: Organiser,
        outcome: Result<(), Message>,
    ) {
        match asker {
            Organiser::Local(number) => self.shared.emit(Effect::Organised(number, outcome)),
            Organiser::Remote(id, lang) => {
                let answer =
                    outcome.map(|()| "{}".to_owned()).map_err(|why| Lang::text(lang, &why));
                self.shared.send(id, Notice::Organised(answer));
            }
        }
    }
}
