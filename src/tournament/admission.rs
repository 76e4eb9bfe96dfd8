//! What the host tells an event of its own accord.

use yosumi_protocol::{Account, Fixture, Name, PublicKey, Refusal, WallTime};

use super::{Cause, Change, Entry, Event, Setup, TableResult, entry::stamped};
use crate::{keys::PasswordSecret, name::name_key};

/// Each change of machine is logged for good, so an account gets only so many without the organiser.
const MOST_BINDINGS: u8 = 20;

impl Event {
    /// A machine joins. Once the entries are applied, `entrant_with_key` finds its entrant; there
    /// are none if it does already.
    pub fn admit(
        &self,
        name: &Name,
        key: PublicKey,
        account: Option<Account>,
        at: WallTime,
    ) -> Result<Vec<Entry>, Refusal> {
        if let Some(entrant) = self.entrant_with_key(key) {
            if self.takes_offer(key, name)
                && let Ok(merged) = self.rename(&entrant.name, name.clone())
            {
                return Ok(stamped(self.with_seats_mended(vec![merged]), at));
            }
            let bound = Change::Bound { entrant: entrant.id, key, account: entrant.account };
            return Ok(stamped((entrant.is_freed && !self.over).then_some(bound), at));
        }
        let own = self.entrants.iter().find(|it| account.is_some() && it.account == account);
        let named = || self.entrant_named(name).or_else(|| self.awaited_but_for_spaces(name));
        let change = match own.or_else(named) {
            _ if self.over => return Err(Refusal::EventOver),
            Some(entrant) => {
                let is_free =
                    (entrant.key.is_none() || entrant.is_freed) && entrant.account.is_none();
                let may_move = own.is_some() && entrant.bindings < MOST_BINDINGS;
                if entrant.barred == Some(key) || !(is_free || may_move) {
                    return Err(Refusal::NameEntered);
                }
                Change::Bound { entrant: entrant.id, key, account }
            }
            None if self.setup.on_boards => return Err(Refusal::UnknownName),
            None if self.final_has_started() => return Err(Refusal::EventOver),
            None if self.entrants.len() >= Setup::MAX_ENTRANTS => return Err(Refusal::Full),
            None if name_key(name).is_empty() => return Err(Refusal::Unsupported),
            None => {
                let entered = Change::Entered { name: name.clone(), key: Some(key), account };
                return Ok(stamped(self.with_seats_mended(vec![entered]), at));
            }
        };
        Ok(stamped([change], at))
    }

    /// A table's game ended, or is a walkover. Nothing, if the table has a result already.
    pub fn report(&self, fixture: Fixture, result: TableResult, at: WallTime) -> Vec<Entry> {
        let entry = Entry { at, change: Change::Reported { fixture, result }, cause: Cause::Other };
        let is_awaited = !self.over && self.pairing(fixture).is_some_and(|it| it.result.is_none());
        Vec::from_iter((is_awaited && self.fits(&entry)).then_some(entry))
    }

    /// A player holds a game of this round, so the rounds before it were played to their end.
    /// `has_ended` says which of those games the host has.
    pub fn overtaken_by(
        &self,
        round: u16,
        has_ended: impl Fn(Fixture) -> bool,
        at: WallTime,
    ) -> Vec<Entry> {
        let earlier = self.started_rounds().next_back().filter(|it| it.number < round);
        let fixtures = earlier.into_iter().flat_map(|it| it.unfinished().map(|t| it.fixture(t)));
        stamped(
            fixtures.filter(|&it| self.plays_at_host(it) && !has_ended(it)).map(Change::Missed),
            at,
        )
    }

    /// The host is listening. Nothing, if it is where it was.
    pub fn listening(&self, port: u16, web_port: Option<u16>, at: WallTime) -> Vec<Entry> {
        let has_moved = (self.port, self.web_port) != (Some(port), web_port);
        stamped(has_moved.then_some(Change::Listening { port, web_port }), at)
    }

    /// The event is resumed with a password, or on the internet, where it must have some guard.
    /// Nothing, if it has that guard already.
    pub fn guard(
        &self,
        password: Option<PasswordSecret>,
        by_link: bool,
        at: WallTime,
    ) -> Vec<Entry> {
        let wanted =
            password.or(self.setup.password).or(by_link.then_some(PasswordSecret::LINK_ONLY));
        stamped(wanted.filter(|_| wanted != self.setup.password).map(Change::Guarded), at)
    }

    pub(super) fn final_has_started(&self) -> bool {
        self.current_round().is_some_and(|round| round.is_final && round.has_started)
    }
}
