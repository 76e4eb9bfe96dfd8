//! Taking in the host's word: keep it on disk, and only then show it.

use std::path::{Path, PathBuf};

use yosumi_protocol::{Phase, Rematch, Request, RunningScore, TableState, Update};

use super::{
    Client, Effect, Ending, Event, Link, Question, Table, Trouble, news, table::Viewpoint,
};
use crate::{
    i18n::{Message, msg},
    keys::{Checkpoint, Relation},
    record::{self, RecordFile, merge::has_every_move},
};

/// A host that went on from a record has moves that its revisions do not account for.
pub(super) fn relation(ours: &Checkpoint, theirs: &Checkpoint) -> Relation {
    let lacks_nothing =
        || theirs.descends_from(ours) && has_every_move(theirs.state(), ours.state());
    match ours.relation(theirs) {
        Relation::Forked if lacks_nothing() => Relation::Newer,
        relation => relation,
    }
}

/// The host's own bytes if it sent any, so that every release holds the same file.
pub(super) fn final_file(state: &TableState, text: Option<String>) -> Option<RecordFile> {
    let is_plain = |text: &String| !text.chars().any(|c| c.is_control() && c != '\n');
    match text.filter(is_plain) {
        Some(text) => record::with_text(state, text),
        None => record::of_table(state),
    }
}

impl Client {
    /// `None` if the update makes no sense.
    pub(super) fn update(&mut self, update: &Update) -> Option<()> {
        let host = self.line.host_key()?;
        let Some(checkpoint) = Checkpoint::open(update.state.clone()) else {
            return self.reject(msg!("garbled-signature"));
        };
        let state = checkpoint.state();
        if !self.is_in_hall() {
            self.table_id.is_none_or(|ours| ours == state.id).then_some(())?;
        } else if self.checkpoint.as_ref().is_some_and(|ours| ours.state().id != state.id) {
            self.forget_table();
        }
        let relation = self.checkpoint.as_ref().map_or(Relation::Newer, |ours| {
            match relation(ours, &checkpoint) {
                // TLS already vouches for what the host at the other end signed.
                Relation::Newer
                    if checkpoint.signer() != host && !ours.vouches_for(&checkpoint) =>
                {
                    Relation::Forked
                }
                relation => relation,
            }
        });
        if matches!(relation, Relation::Older | Relation::Forked) && self.game_has_begun() {
            self.config.known_key = Some(host);
            self.ask(Question::SecondVersion);
            return Some(());
        }
        let Some(table) = self.table_of(&checkpoint, update) else {
            return self.reject(msg!("garbled-game", kind = state.kind.0));
        };
        let password = self.config.password;
        if let Some(joining) = self.joining.take() {
            self.finish_joining(&joining)?;
            self.actions.await_table();
            if self.config.is_person && !self.is_in_hall() {
                self.send(Request::JoinNight(()));
            }
        }
        // To a script, a return to the lobby is the end of the rematches.
        let has_ended = self.model.record.is_some() && table.phase == Phase::Lobby;
        if has_ended && !self.config.is_person && !self.is_in_hall() {
            self.leave(Ending::NoRematch(None));
            return Some(());
        }
        let before = self.model.table.take();
        if before.as_ref().is_none_or(|before| before.game_id != table.game_id) {
            self.model.record = None;
        }
        let mut news = match &before {
            Some(before) => news::between(before, &table),
            None => news::on_arrival(&table, &self.config),
        };
        if table.is_over() && before.as_ref().is_some_and(Table::is_playing) {
            news.extend(news::of_points(state, &table));
        }
        let position =
            |newest: &Checkpoint| (newest.state().moved_at, newest.state().stand_ins.len());
        let has_moved = before.is_none()
            || self.checkpoint.as_ref().map(position) != Some(position(&checkpoint));
        self.clock.follow(state, &table, self.now);
        self.keep_record(state, update, has_moved);
        self.table_id = Some(state.id);
        self.checkpoint = Some(checkpoint);
        let is_spectator = table.is_spectator();
        self.model.table = Some(table);
        if is_spectator {
            self.discard_ticket();
        } else if relation != Relation::Same || !self.has_ticket || password != self.config.password
        {
            self.save_ticket();
        }
        news.into_iter().for_each(|news| self.note(news));
        self.acknowledge(update.receipt);
        Some(())
    }

    /// The fault has been named, so the caller has none to report.
    fn reject(&mut self, cause: Message) -> Option<()> {
        self.lose_link(Trouble::Garbled(cause));
        Some(())
    }

    pub(super) fn take_score(&mut self, score: RunningScore) {
        let Some(table) = &mut self.model.table else { return };
        let is_news = score.games > 0 && table.score.is_none();
        table.score = Some(score);
        // Any later score goes into the ticket with the update that follows it.
        if is_news && self.has_ticket {
            self.save_ticket();
        }
    }

    pub(super) fn table_of(&self, checkpoint: &Checkpoint, update: &Update) -> Option<Table> {
        let viewpoint = Viewpoint {
            me: self.identity.public(),
            is_hosts_own: Some(checkpoint.signer()) == self.line.host_key(),
            is_new_link: self.joining.is_some(),
        };
        Table::new(checkpoint.state(), update, viewpoint, self.model.table.as_ref(), self.now)
    }

    fn keep_record(&mut self, state: &TableState, update: &Update, has_moved: bool) {
        if !matches!(state.phase, Phase::Over { .. }) {
            let times = &self.clock.log.times;
            let so_far = || Effect::KeepRecordSoFar(state.clone().into(), times.clone());
            return self.effects.extend(has_moved.then(so_far));
        }
        if self.model.record.is_none() {
            self.effects.extend(final_file(state, update.record.clone()).map(Effect::KeepRecord));
        }
    }

    pub(super) fn record_kept(&mut self, outcome: Result<PathBuf, Message>) {
        match outcome {
            Ok(path) => self.model.record = Some(path),
            Err(cause) if self.no_rematch().is_some() => {
                self.leave(Ending::Failed(msg!("record-not-kept", cause = cause)));
            }
            Err(cause) => self.emit(Effect::Tell(Event::Warning(cause))),
        }
    }

    fn no_rematch(&self) -> Option<Ending> {
        let table = self.model.table.as_ref().filter(|_| !self.is_in_hall())?;
        match table.phase {
            Phase::Over { rematch: Rematch::NotOffered, .. } => Some(Ending::NoRematch(None)),
            Phase::Over { rematch: Rematch::DeclinedBy(player), .. } => {
                Some(Ending::NoRematch(table.person(player).map(|person| person.name.clone())))
            }
            _ => self.is_table_gone.then_some(Ending::NoRematch(None)),
        }
    }

    pub(super) fn leave_if_done(&mut self) {
        let has_record = self.model.record.is_some() && self.model.ending.is_none();
        if let Some(ending) = self.no_rematch().filter(|_| has_record) {
            self.leave(ending);
        }
    }

    /// Keeps this client's version of the game under a name of its own, and forgets it.
    pub(super) fn give_up_own_version(&mut self) {
        let Some(ours) = self.checkpoint.take() else { return };
        let times = std::mem::take(&mut self.clock.log.times);
        if let Some(file) = record::with_times(ours.state(), &times) {
            let extension = Path::new(&file.name).extension().unwrap_or_default().display();
            let name = Path::new(&file.name)
                .with_extension(format!("r{}.{extension}", ours.state().revision.0));
            let name = name.display().to_string();
            self.note(msg!("news-own-version-kept", name = &name));
            self.emit(Effect::SetVersionAside(file, name));
        }
        self.abandon_actions();
        (self.model.table, self.model.record, self.model.link) = (None, None, Link::Connecting);
    }
}
