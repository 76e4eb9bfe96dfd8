//! What a client asks a host first: which of its seats are here, and which of its unfinished games
//! have ended here.

use yosumi_protocol::{
    FinalRecord, Found, GameId, Phase, PublicKey, RecordKey, Request, Search, TableChoice, Update,
};

use super::{
    Client, Config, Effect, Ticket,
    joining::Step,
    updates::{final_file, relation},
};
use crate::{
    i18n::msg,
    keys::{Checkpoint, Identity, Relation, record_key},
    time::Moment,
};

/// A host looks at only so many in one request, so both are asked for a page at a time.
#[derive(Default)]
pub(super) struct Lookup {
    searches: Vec<Search>,
    found: Vec<Found>,
    games: Vec<GameId>,
}

impl Client {
    /// A client that takes this key's seat if it has one, and any new seat under it.
    pub fn with_key(mut config: Config, identity: Identity, now: Moment) -> Self {
        config.tickets = vec![Ticket {
            identity: identity.clone(),
            name: config.name.clone(),
            password: None,
            standbys: Vec::new(),
            checkpoint: None,
            clocks: Default::default(),
            score: Default::default(),
        }];
        Self { identity, ..Self::new(config, now) }
    }

    /// For answering `Claim` where tickets are not kept on disk.
    pub fn ticket(&self) -> Option<Ticket> {
        self.config.tickets.first().cloned()
    }

    pub(super) fn new_lookup(&self) -> Lookup {
        let search = |ticket: &Ticket| Search {
            key: ticket.identity.public(),
            table: ticket.checkpoint.as_ref().map(|checkpoint| checkpoint.state().id),
        };
        let searches = match self.has_ticket || self.table_id.is_some() {
            _ if self.is_in_hall() && !self.has_ticket => Vec::new(),
            true => vec![Search { key: self.identity.public(), table: self.table_id }],
            false => self.config.tickets.iter().map(search).collect(),
        };
        let present = self.checkpoint.as_ref().map(Checkpoint::state);
        let is_unfinished = self.model.record.is_none();
        let own = present.filter(|it| it.started.is_some() && is_unfinished).map(|it| it.game);
        let earlier = self.config.unfinished.iter().map(|it| it.game);
        let earlier = earlier.filter(|&game| present.is_none_or(|it| it.game != game));
        Lookup { searches, found: Vec::new(), games: earlier.chain(own).collect() }
    }

    /// Asks for the next page, or goes on to a seat if there is none.
    pub(super) fn look_further(&mut self) {
        let Some(joining) = &mut self.joining else { return };
        let (host, Lookup { searches, found, games }) = (joining.host, &mut joining.lookup);
        if !searches.is_empty() {
            let page = searches.drain(..searches.len().min(Search::MAX)).collect();
            return self.step(Step::Finding, Request::Find(page));
        }
        if !games.is_empty() {
            let page = games.iter().take(RecordKey::MAX).map(|&game| record_key(game, host));
            let request = Request::FindRecord(page.collect());
            return self.step(Step::Fetching, request);
        }
        let found = std::mem::take(found);
        for game in &mut self.config.unfinished {
            game.seat.take_if(|(table, ..)| found.iter().any(|it| it.table == *table));
        }
        self.remind_of_unfinished(Some(host));
        self.found(found);
    }

    pub(super) fn seats_found(&mut self, found: Vec<Found>) {
        self.joining.iter_mut().for_each(|it| it.lookup.found.extend(&found));
        self.look_further();
    }

    /// `None` if the host sent a record that was not asked for, or is not final.
    pub(super) fn record_found(&mut self, answer: Option<Box<FinalRecord>>) -> Option<()> {
        let Lookup { games, found, .. } = &mut self.joining.as_mut()?.lookup;
        if let Some(FinalRecord { state, text }) = answer.map(|answer| *answer) {
            let last = Checkpoint::open(state)?;
            matches!(last.state().phase, Phase::Over { .. }).then_some(())?;
            games.remove(games.iter().position(|&game| game == last.state().game)?);
            let has_table = found.iter().any(|it| it.table == last.state().id);
            self.take_final(last, text, has_table)?;
        } else {
            games.drain(..games.len().min(RecordKey::MAX));
        }
        self.look_further();
        Some(())
    }

    /// `has_table` is whether the host would still let this client in to the game's table.
    fn take_final(&mut self, last: Checkpoint, text: String, has_table: bool) -> Option<()> {
        let (game, table) = (last.state().game, last.state().id);
        self.config.unfinished.retain(|it| it.game != game);
        let own = self.checkpoint.as_ref().filter(|ours| ours.state().game == game);
        // Another version's end is no reason to leave this one, which may be going on elsewhere.
        let is_ours = |ours: &Checkpoint| {
            ours.vouches_for(&last)
                && matches!(relation(ours, &last), Relation::Newer | Relation::Same)
        };
        if own.is_some_and(|ours| !is_ours(ours)) {
            return Some(());
        }
        let is_sought = own.is_some() || self.config.table == TableChoice::Id(table);
        let is_shown = is_sought && (!has_table || self.is_in_hall());
        let file = final_file(last.state(), Some(text))?;
        if own.is_none() || !is_shown {
            self.emit(Effect::KeepMissedRecord(Box::new(last.clone()), file.clone()));
        }
        if is_shown {
            self.show_final(last)?;
            self.emit(Effect::KeepRecord(file));
        }
        Some(())
    }

    /// Shows the end of a game whose table the host no longer has.
    fn show_final(&mut self, last: Checkpoint) -> Option<()> {
        let is_of_table = |ticket: &&Ticket| {
            ticket.checkpoint.as_ref().is_some_and(|it| it.state().id == last.state().id)
        };
        if let Some(ticket) = self.config.tickets.iter().find(is_of_table)
            && !self.has_ticket
        {
            self.identity = ticket.identity.clone();
        }
        let update = Update {
            state: last.signed().clone(),
            private_view: None,
            receipt: Default::default(),
            is_owner: false,
            present: Vec::new(),
            spectators: 0,
            hold: None,
            running_clock: None,
            record: None,
        };
        self.model.table = Some(self.table_of(&last, &update)?);
        self.checkpoint = Some(last);
        self.abandon_actions();
        if !self.is_in_hall() {
            self.is_table_gone = true;
            self.hang_up();
        }
        Some(())
    }

    /// Tells, once, of the latest record that this host has yet to complete.
    pub(super) fn remind_of_unfinished(&mut self, host: Option<PublicKey>) {
        let seats = self
            .config
            .unfinished
            .iter_mut()
            .filter_map(|game| game.seat.take_if(|(_, last_host, _)| Some(*last_host) == host));
        if let Some(path) = seats.map(|(.., path)| path).max() {
            self.note(msg!("news-copy-unfinished", path = &path));
        }
    }
}
