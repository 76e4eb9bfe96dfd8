//! An event as one entrant's screen shows it.

use yosumi_protocol::{Call, Hall, Placing};

use super::{EntrantId, Event, Standing};

const LEADERS: usize = 10;

impl Event {
    /// `standings` are this event's, worked out once for everyone. Without an entrant, it is a
    /// spectator's.
    pub fn hall(&self, standings: &[Standing], entrant: Option<EntrantId>) -> Hall {
        let has_results = self.ordinary_tables().any(|table| table.result.is_some());
        let standings = if has_results { standings } else { &[] };
        let placing = |row: &Standing| Placing {
            rank: row.rank,
            name: row.name.clone(),
            twelfths: row.twelfths,
            is_finalist: row.final_table.is_some(),
        };
        Hall {
            event: self.setup.options.event.clone(),
            kind: self.setup.kind,
            name: entrant.map(|id| self.entrant(id).name.clone()),
            is_unlisted: entrant.is_some_and(|id| self.is_unlisted(self.entrant(id))),
            stage: self.stage(),
            rounds: self.planned_rounds,
            has_final: self.setup.final_tables > 0,
            entrants: self.active as u32,
            paused: self.paused,
            call: entrant.map_or(Call::Wait, |id| self.call(id)),
            leaders: standings.iter().take(LEADERS).map(placing).collect(),
            own: entrant.and_then(|id| standings.iter().find(|row| row.entrant == id)).map(placing),
            // With a password the page's address has a secret in it, which the port does not give.
            web_port: self.web_port.filter(|_| self.setup.password.is_none()),
        }
    }

    fn call(&self, id: EntrantId) -> Call {
        let table = self.seat_of(id).and_then(|(fixture, _)| self.pairing(fixture));
        let is_playing = table.is_some_and(|it| it.result.is_none() && !it.absent.contains(&id));
        let name = |seat: &Option<EntrantId>| seat.map(|id| self.entrant(id).name.clone());
        match table {
            _ if self.entrant(id).withdrawn && (self.over || !is_playing) => Call::Withdrawn,
            _ if self.over => Call::Wait,
            Some(table) => Call::Table {
                number: table.number,
                players: table.seats.iter().map(name).collect(),
                on_board: table.on_board,
            },
            None if self.current_round().is_some_and(|round| round.byes.contains(&id)) => Call::Bye,
            None => Call::Wait,
        }
    }
}
