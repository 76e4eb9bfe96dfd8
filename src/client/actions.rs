//! Sending actions one at a time, so that each is accepted or refused exactly once.

use std::{collections::VecDeque, time::Duration};

use yosumi_protocol::{
    Act, Action, Arrange, Arrangement, Payload, Refusal, Request, RequestId, Revision, Thinking,
};

use super::{Client, Effect, Ending, Event, Link, Shown, Target, explain};
use crate::{
    game::{Task, Viewer, hexaflip::hand_payload},
    i18n::{Message, msg},
    time::Moment,
};

const MAX_QUEUED: usize = 16;

#[derive(Default)]
pub(super) struct Actions {
    queue: VecDeque<Queued>,
    last_id: RequestId,
    /// Whether the first in the queue has gone out on the present connection.
    sent: bool,
    /// Whether the present connection has had an update of the present table.
    has_table: bool,
    /// The position that this client's computer was last asked about.
    thinking: Option<Revision>,
    /// Why this client's computer cannot go on. It resigns, and then leaves, unless a tournament
    /// has more games for it.
    breakdown: Option<Message>,
}

/// What the host is asked to do.
#[derive(PartialEq)]
pub(super) enum Wanted {
    Action(Action),
    Arrangement(Arrangement),
}

impl From<Action> for Wanted {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

struct Queued {
    id: RequestId,
    revision: Revision,
    wanted: Wanted,
    /// Whether a front end awaits the answer.
    is_command: bool,
    /// How long the player had thought when they acted.
    thinking: Option<Thinking>,
}

impl Actions {
    /// That of the move which awaits the host's word, if there is one.
    pub fn thinking_before_move(&self) -> Option<Thinking> {
        self.queue.iter().find(|it| matches!(it.wanted, Wanted::Action(Action::Play(_))))?.thinking
    }

    /// For a new connection, or a new table.
    pub fn await_table(&mut self) {
        (self.sent, self.has_table) = (false, false);
    }
}

impl Client {
    fn position(&self) -> Option<Revision> {
        self.checkpoint.as_ref().map(|newest| newest.state().moved_at)
    }

    pub(super) fn enqueue(&mut self, wanted: impl Into<Wanted>, is_command: bool) {
        let wanted = wanted.into();
        if wanted == Action::AnswerRematch(false).into()
            && self.model.link != Link::Up
            && self.model.record.is_some()
        {
            return self.leave(Ending::NoRematch(None));
        }
        let refusal = match self.position().filter(|_| self.model.table.is_some()) {
            None => Refusal::NotStarted,
            Some(_) if self.actions.queue.len() >= MAX_QUEUED => Refusal::Busy,
            Some(revision) => {
                let id = RequestId(self.actions.last_id.0.saturating_add(1));
                self.actions.last_id = id;
                let queued = Queued {
                    id,
                    revision,
                    wanted,
                    is_command,
                    thinking: self.clock.thinking_at(self.now),
                };
                return self.actions.queue.push_back(queued);
            }
        };
        self.emit(Effect::Tell(Event::Refused(refusal)));
    }

    /// Like `Command::Act`, for a person across a network from this client. They acted on the
    /// position that had reached them, and only they know for how long they had it.
    pub fn act_as_of(&mut self, action: Action, seen: Thinking, now: Moment) {
        if self.model.ending.is_some() {
            return;
        }
        if self.table_id != Some(seen.table) {
            return self.emit(Effect::Tell(Event::Refused(Refusal::Stale)));
        }
        let queued = self.actions.queue.len();
        self.now = now;
        self.enqueue(action, true);
        if let Some(added) = self.actions.queue.get_mut(queued) {
            (added.revision, added.thinking) = (added.revision.min(seen.position), Some(seen));
        }
        self.pump_actions();
    }

    pub(super) fn acknowledge(&mut self, receipt: RequestId) {
        let actions = &mut self.actions;
        // It answers an earlier process with this key: a host may adopt a newer state at any time.
        let is_not_ours = receipt > actions.last_id;
        if !std::mem::replace(&mut actions.has_table, true) || is_not_ours {
            // That process may have had one more action on its way to the disk.
            actions.last_id = actions.last_id.max(RequestId(receipt.0.saturating_add(1)));
        }
        for queued in actions.queue.iter_mut().filter(|_| is_not_ours) {
            actions.last_id.0 = actions.last_id.0.saturating_add(1);
            (queued.id, actions.sent) = (actions.last_id, false);
        }
        if self.actions.queue.front().is_some_and(|first| first.id <= receipt) {
            self.conclude(Ok(()));
        }
    }

    pub(super) fn refused(&mut self, id: RequestId, refusal: Refusal) {
        if self.actions.queue.front().is_some_and(|first| first.id == id) {
            self.conclude(Err(refusal));
        }
    }

    pub(super) fn abandon_actions(&mut self) {
        while !self.actions.queue.is_empty() {
            self.conclude(Err(Refusal::Stale));
        }
        self.actions.thinking = None;
        if self.is_in_hall() {
            self.recover_from_breakdown();
        }
    }

    fn recover_from_breakdown(&mut self) {
        if let Some(cause) = self.actions.breakdown.take() {
            self.emit(Effect::Tell(Event::Warning(msg!("engine-lost-game", cause = cause))));
        }
    }

    fn conclude(&mut self, outcome: Result<(), Refusal>) {
        let Some(first) = self.actions.queue.pop_front() else { return };
        self.actions.sent = false;
        match outcome {
            _ if first.is_command => {
                self.emit(Effect::Tell(outcome.map_or_else(Event::Refused, |()| Event::Accepted)));
            }
            Err(refusal @ (Refusal::Illegal(..) | Refusal::Unsupported)) => {
                self.actions.breakdown = Some(explain(&refusal).1);
            }
            Err(_) => self.actions.thinking = None,
            Ok(()) => {}
        }
    }

    pub(super) fn pump_actions(&mut self) {
        let is_live = |client: &Self| {
            client.model.link == Link::Up
                && client.actions.has_table
                && client.model.ending.is_none()
        };
        if is_live(self) && self.actions.queue.is_empty() {
            self.play_by_computer();
            self.bring_only_hand();
        }
        self.model.pending = !self.actions.queue.is_empty();
        self.model.foreseen = is_live(self).then(|| self.foresee()).flatten();
        if let (Some(first), Some(table)) = (self.actions.queue.front(), self.table_id)
            && is_live(self)
            && !self.actions.sent
        {
            let (id, revision) = (first.id, first.revision);
            let request = match &first.wanted {
                Wanted::Action(it) => Request::Act(Act { table, id, revision, action: it.clone() }),
                Wanted::Arrangement(it) => {
                    Request::Arrange(Arrange { table, id, arrangement: it.clone() })
                }
            };
            self.actions.sent = true;
            // The hosting player's own link has no delay.
            let thinking = self.thinking().filter(|_| self.model.host != Target::Local);
            self.effects.extend(thinking.map(Effect::Send));
            self.send(request);
        }
    }

    /// `None` unless a person's move is on its way to another machine, and the rules allow it.
    fn foresee(&self) -> Option<Shown> {
        let first = self.actions.queue.front().filter(|it| it.is_command)?;
        let (Wanted::Action(Action::Play(played)), Target::Remote(_)) =
            (&first.wanted, &self.model.host)
        else {
            return None;
        };
        let is_current = Some(first.revision) == self.position();
        self.model.table.as_ref().filter(|it| is_current && it.is_my_turn())?.game.after(played)
    }

    /// A person is not asked to pick 13 tiles of 13. A script is, since its lines count on that.
    fn bring_only_hand(&mut self) {
        if let Some(table) = self.model.table.as_ref().filter(|_| self.config.is_person)
            && let (Shown::HexaFlip(game), Some(me)) = (&table.game, table.my_choice())
            && let Some(hand) = game.only_hand(me).filter(|_| table.paused_by().is_none())
        {
            self.enqueue(Action::Choose(me, hand_payload(&hand)), false);
        }
    }

    fn play_by_computer(&mut self) {
        let (Some((level, seed)), Some(table)) = (self.config.computer, &self.model.table) else {
            return;
        };
        let game = table.rules();
        if table.hold.is_some() {
            return;
        }
        if let Some(cause) = self.actions.breakdown.clone() {
            let playing = table.mine().find(|me| table.is_playing() && !game.is_out(me.player));
            match playing.map(|me| me.player) {
                Some(me) => self.enqueue(Action::Resign(me), false),
                None if self.is_in_hall() => self.recover_from_breakdown(),
                None => self.leave(Ending::Failed(cause)),
            }
        } else if table.asks_rematch() {
            self.enqueue(Action::AnswerRematch(false), false);
        } else if table.asks_takeback() {
            self.enqueue(Action::AnswerTakeback(true), false);
        } else if let Some(me) = table.my_choice()
            && let Some(choice) = game.usual_choice(me)
        {
            self.enqueue(Action::Choose(me, choice), false);
        } else if let (Some(me), Some(position)) = (table.on_turn(), self.position())
            && table.is_my_turn()
            && self.actions.thinking.replace(position) != Some(position)
        {
            let increment =
                table.options.clock.map(|it| Duration::from_millis(it.increment_ms.into()));
            let task = Task {
                kind: game.kind(),
                view: game.view(Viewer::Players(&[me.player])),
                level,
                seed: seed.wrapping_add(game.next_ply().into()),
                clock: table.time_left(me.player, self.now).zip(increment),
            };
            self.emit(Effect::Think(position, task));
        }
    }

    pub(super) fn thought(&mut self, position: Revision, action: Result<Payload, Message>) {
        match action {
            Ok(_) if self.position() != Some(position) || self.actions.thinking.is_none() => {}
            Ok(action) => self.enqueue(Action::Play(action), false),
            // That game is over, and the next must not be resigned for it.
            Err(_) if self.is_in_hall() && self.actions.thinking != Some(position) => {}
            Err(cause) => self.actions.breakdown = Some(cause),
        }
    }
}
