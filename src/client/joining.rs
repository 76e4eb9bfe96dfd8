//! From a secured connection to a place at a table: an old seat if there is one, or else a new.

use std::time::Duration;

use yosumi_protocol::{
    Found, Join, Notice, Phase, PublicKey, Refusal, Request, TableChoice, TableSummary, Wish,
};

use super::{
    Answer, Client, Effect, Ending, Event, Link, Question, Target, Ticket, Trouble, explain,
    returning::Lookup,
};
use crate::{
    game,
    i18n::msg,
    keys::{Channel, Checkpoint, Exchange, Identity, PasswordSecret, Proofs, Side, Statement},
};

/// A host cannot make a client wait longer between two passwords.
const LONGEST_PENALTY: Duration = Duration::from_secs(120);

pub(super) struct Joining {
    pub host: PublicKey,
    channel: Channel,
    step: Step,
    /// Whether the host has withheld its list of tables until its password is proved.
    was_locked: bool,
    has_proved: bool,
    pub lookup: Lookup,
    /// The table's, as the host tells it to a player who returns.
    password: Option<PasswordSecret>,
}

pub(super) enum Step {
    Finding,
    Fetching,
    /// The seats that were found, the one being claimed last.
    Claiming(Vec<Found>),
    Listing,
    /// The empty list that a stranger gets is still to come.
    Locked,
    Asked {
        for_new_place: bool,
    },
    Exchanging(Exchange),
    Proving(Proofs),
    Proved,
}

/// Whether a host may show a table's next state: it has before, or a player named it.
fn may_continue(checkpoint: &Checkpoint, host: PublicKey, found: &Found) -> bool {
    checkpoint.state().hosts.iter().any(|tenure| tenure.host == host)
        || found.mandate.is_some_and(|mandate| checkpoint.honours(mandate, host))
}

impl Client {
    pub(super) fn begin_joining(&mut self, host: PublicKey, channel: Channel) {
        let lookup = self.new_lookup();
        self.clock.told_times = Default::default();
        self.joining = Some(Joining {
            host,
            channel,
            step: Step::Finding,
            was_locked: false,
            has_proved: false,
            lookup,
            password: None,
        });
        self.prove_link(host, channel);
        self.look_further();
    }

    pub(super) fn is_fetching(&self) -> bool {
        self.joining.as_ref().is_some_and(|joining| matches!(joining.step, Step::Fetching))
    }

    /// It counts only once this host's version of the game has been accepted.
    pub(super) fn learn_password(&mut self, secret: [u8; 32]) {
        self.joining.iter_mut().for_each(|it| it.password = Some(PasswordSecret(secret)));
    }

    /// `None` if the notice does not fit the step.
    pub(super) fn continue_joining(&mut self, notice: Notice) -> Option<()> {
        let joining = self.joining.as_mut()?;
        let channel = joining.channel;
        let password = self.config.password.filter(|&it| it != PasswordSecret::LINK_ONLY);
        match (std::mem::replace(&mut joining.step, Step::Finding), notice) {
            (Step::Finding, Notice::Found(found)) => self.seats_found(found),
            (Step::Fetching, Notice::FinalRecord(answer)) => self.record_found(answer)?,
            (Step::Listing, Notice::Tables(tables)) => self.listed(tables),
            (Step::Listing, Notice::Locked(())) => {
                (joining.step, joining.was_locked) = (Step::Locked, true);
            }
            (Step::Locked, Notice::Tables(_))
            | (Step::Asked { .. }, Notice::PasswordNeeded(())) => match password {
                Some(secret) => {
                    let (exchange, ours) =
                        Exchange::start(Side::Client, secret, channel, &mut self.random);
                    self.step(Step::Exchanging(exchange), Request::PasswordStart(ours));
                }
                None => self.password_needed(),
            },
            (Step::Exchanging(exchange), Notice::PasswordReply(theirs)) => {
                let proofs = exchange.finish(&theirs)?;
                let proof = Request::PasswordProof(proofs.of(Side::Client));
                self.step(Step::Proving(proofs), proof);
            }
            (Step::Proving(proofs), Notice::PasswordAccepted(proof)) => {
                joining.step = proofs.confirms(Side::Host, &proof).then_some(Step::Proved)?;
                if joining.was_locked && !std::mem::replace(&mut joining.has_proved, true) {
                    self.step(Step::Listing, Request::List(()));
                }
            }
            (_, Notice::Refused((None, refusal))) => self.turned_away(refusal),
            _ => return None,
        }
        Some(())
    }

    /// The first update has come. `None` if the host skipped a step to send it.
    pub(super) fn finish_joining(&mut self, joining: &Joining) -> Option<()> {
        match joining.step {
            Step::Asked { for_new_place: true }
                if self.config.password.is_some()
                    && self.config.invitation.is_none()
                    && !joining.has_proved =>
            {
                // The hosting player needs none. Anyone else may be talking to a false host.
                if *self.line.place() != Target::Local {
                    self.config.password = None;
                    self.emit(Effect::Tell(Event::Warning(msg!("warning-no-password"))));
                }
            }
            Step::Asked { .. } | Step::Proved => {}
            _ => return None,
        }
        self.config.password = joining.password.or(self.config.password);
        // The game has moved, and its old host's link is of no use here.
        self.config.invitation.take_if(|it| !it.is_for(joining.host));
        self.link_is_up(joining.host);
        Some(())
    }

    pub(super) fn step(&mut self, next: Step, request: Request) {
        if let Some(joining) = &mut self.joining {
            joining.step = next;
        }
        self.send(request);
    }

    /// Whether the key is the link's, or else the one remembered for this address or the first seen.
    fn knows(&self, host: PublicKey) -> bool {
        let is_usual = self.config.known_key.is_none_or(|key| key == host);
        *self.line.place() == Target::Local
            || self.config.invitation.map_or(is_usual, |it| it.is_for(host))
    }

    fn trusts(&self, checkpoint: Option<&Checkpoint>, found: &Found) -> bool {
        let Some(Joining { host, .. }) = self.joining else { return false };
        checkpoint.map_or(self.knows(host), |checkpoint| may_continue(checkpoint, host, found))
    }

    pub(super) fn found(&mut self, mut found: Vec<Found>) {
        if self.is_in_hall() && !self.has_ticket {
            return self.join_anew();
        }
        if !self.has_ticket && self.table_id.is_none() {
            found.retain(|found| {
                let ticket =
                    self.config.tickets.iter().find(|it| it.identity.public() == found.key);
                ticket.is_some_and(|ticket| self.trusts(ticket.checkpoint.as_ref(), found))
            });
            found.reverse();
            return self.claim(found);
        }
        match found.first().filter(|found| self.trusts(self.checkpoint.as_ref(), found)) {
            Some(&Found { table, .. }) if self.has_ticket => self.ask_to_join(Wish::Return(table)),
            Some(&Found { table, .. }) => self.ask_to_join(Wish::Watch(TableChoice::Id(table))),
            None if self.game_has_begun() => self.lose_link(Trouble::GameNotThere),
            None => self.start_over(),
        }
    }

    pub(super) fn game_has_begun(&self) -> bool {
        self.is_in_hall()
            || self.checkpoint.as_ref().is_some_and(|newest| newest.state().phase != Phase::Lobby)
    }

    /// A place in a lobby is freed when its connection breaks, so the client takes a new one.
    fn start_over(&mut self) {
        (self.table_id, self.checkpoint) = (None, None);
        self.join_anew();
    }

    fn claim(&mut self, seats: Vec<Found>) {
        let (Some(next), Some(joining)) = (seats.last().copied(), &mut self.joining) else {
            return self.join_anew();
        };
        joining.step = Step::Claiming(seats);
        self.emit(Effect::Claim(next.key));
    }

    pub(super) fn claimed(&mut self, ticket: Option<Ticket>) {
        let Some(Joining { step: Step::Claiming(seats), .. }) = &mut self.joining else { return };
        let mut seats = std::mem::take(seats);
        let (Some(seat), Some(ticket)) = (seats.pop(), ticket) else { return self.claim(seats) };
        (self.identity, self.has_ticket) = (ticket.identity, true);
        (self.table_id, self.checkpoint) = (Some(seat.table), ticket.checkpoint);
        self.clock.log = ticket.clocks;
        self.standbys.addresses = ticket.standbys;
        self.config.name = ticket.name;
        self.config.password = ticket.password.or(self.config.password);
        self.ask_to_join(Wish::Return(seat.table));
    }

    fn join_anew(&mut self) {
        let Some(Joining { host, .. }) = self.joining else { return };
        if self.config.invitation.is_some() && !self.knows(host) {
            self.end(Ending::Failed(msg!("link-foreign")));
        } else if let Some(remembered) = self.config.known_key.filter(|_| !self.knows(host)) {
            self.ask(Question::ChangedKey { remembered, offered: host });
        } else if self.config.can_pick
            && self.config.table == TableChoice::Any
            && !self.is_in_hall()
        {
            self.step(Step::Listing, Request::List(()));
        } else {
            self.ask_for_new_place();
        }
    }

    fn listed(&mut self, tables: Vec<TableSummary>) {
        let suitable = tables.iter().filter(|table| self.config.watch || table.vacancies > 0);
        if suitable.count() > 1 {
            self.ask(Question::PickTable(tables));
        } else {
            self.ask_for_new_place();
        }
    }

    fn ask_for_new_place(&mut self) {
        let table = self.config.table.clone();
        if self.config.watch {
            return self.ask_to_join(Wish::Watch(table));
        }
        // The key is on disk before it can hold a seat, so no crash leaves a seat without its key.
        self.save_ticket();
        self.ask_to_join(match self.config.opens.clone() {
            Some(own) => Wish::Open(own.into()),
            None => Wish::Play { table, colour: self.config.colour },
        });
    }

    fn ask_to_join(&mut self, wish: Wish) {
        let Some(Joining { channel, .. }) = self.joining else { return };
        let step =
            Step::Asked { for_new_place: matches!(wish, Wish::Play { .. } | Wish::Watch(_)) };
        let prove = |device: &Identity| (device.public(), device.sign(Statement::Joining(channel)));
        // A mere reconnection must not fetch an account's entry back from its new machine.
        let devices = if self.is_in_hall() { &[] } else { self.config.devices.as_slice() };
        let join = Join {
            key: self.identity.public(),
            proof: self.identity.sign(Statement::Joining(channel)),
            name: self.config.name.clone(),
            devices: devices.iter().take(Join::MAX_DEVICES).map(prove).collect(),
            wish,
            newest: self.checkpoint.as_ref().map(|newest| newest.signed().clone()),
        };
        self.send(Request::Games(game::KINDS.into()));
        if join.newest.is_some() && !self.clock.log.times.moves.is_empty() {
            self.send(Request::MoveTimes(self.clock.log.times.clone()));
        }
        self.step(step, Request::Join(Box::new(join)));
    }

    fn turned_away(&mut self, refusal: Refusal) {
        match refusal {
            Refusal::WrongPassword => self.ask(Question::Password { after_wrong_one: true }),
            Refusal::TooManyGuesses { wait_seconds } => {
                self.note(explain(&refusal).1);
                self.redial_after(Duration::from_secs(wait_seconds.into()).min(LONGEST_PENALTY));
            }
            Refusal::NotSeated | Refusal::NoSuchTable
                if self.table_id.is_some() && !self.game_has_begun() =>
            {
                (self.table_id, self.checkpoint) = (None, None);
                self.redial_after(Duration::ZERO);
            }
            Refusal::NameOfAccount if self.give_up_offered_name() => {
                self.note(explain(&refusal).1);
                self.redial_after(Duration::ZERO);
            }
            Refusal::NameEntered | Refusal::NameOfAccount if self.is_in_hall() => self.lose_entry(),
            Refusal::NameEntered if self.table_id.is_some() => self.lose_entry(),
            Refusal::EventOver if self.is_in_hall() => self.end(Ending::EventOver),
            // A table that was just restored takes newcomers again in a moment.
            Refusal::OnHold if self.model.table.is_some() => self.lose_link(Trouble::Closed),
            _ => {
                if refusal == Refusal::NotSeated || !self.game_has_begun() {
                    self.discard_ticket();
                }
                self.end(Ending::NotAdmitted(refusal));
            }
        }
    }

    /// No connection is held open while a person thinks.
    pub(super) fn ask(&mut self, question: Question) {
        self.hang_up();
        if self.model.link == Link::Up {
            self.model.link = Link::Connecting;
        }
        self.model.question = Some(question);
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        let Some(question) = self.model.question.take() else { return };
        match (&question, answer) {
            (Question::ListedAs(name), Answer::Yes) => self.config.name = name.clone(),
            (Question::ListedAs(_), Answer::No) => {}
            (_, Answer::No) => {
                if !self.game_has_begun() {
                    self.discard_ticket();
                }
                return self.end(Ending::Declined(question));
            }
            (Question::Password { .. }, Answer::Password(password)) => {
                self.config.password = Some(PasswordSecret::new(&password));
            }
            (&Question::ChangedKey { offered, .. }, Answer::Yes) => {
                self.config.known_key = Some(offered);
            }
            (Question::PickTable(_), Answer::Play(table)) => {
                // Whoever came to watch is never seated by picking.
                self.config.table = TableChoice::Id(table);
            }
            (Question::PickTable(_), Answer::Watch(table)) => {
                (self.config.table, self.config.watch) = (TableChoice::Id(table), true);
            }
            (Question::SecondVersion, Answer::Yes) => self.give_up_own_version(),
            _ => return self.model.question = Some(question),
        }
        self.dial();
    }
}
