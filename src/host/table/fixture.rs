//! A tournament's table. The hall says who sits where, and takes the result.

mod aside;

use std::time::Duration;

use yosumi_protocol::{Account, Fixture, Level, Name, Occupant, Phase, Player, PublicKey, Refusal};

use super::{Table, lifetime::GRACE};
use crate::{
    game::{Place, ranking},
    host::{ConnectionId, LiveTable, shared::Shared},
    time::Moment,
    tournament::{Recalls, SeatResult, TableResult},
};

const LEAST_LEFT_MS: u32 = 10_000;

/// The entrant that a place belongs to.
pub(in crate::host) struct Holder {
    pub name: Name,
    /// `None` while no machine is bound to the entry.
    pub key: Option<PublicKey>,
    pub account: Option<Account>,
    /// Whether the organiser has said that they will not play.
    pub is_excused: bool,
    /// Whether they are worth the whole wait: they have not withdrawn, nor missed the last round.
    pub is_expected: bool,
    pub recalls: Recalls,
}

/// What is the same at all of a tournament's tables.
pub(in crate::host) struct HouseRules {
    pub stand_in: Level,
    /// How long a place waits for its holder.
    pub patience: Duration,
    /// When anyone in the room was last heard.
    pub last_heard: Moment,
}

/// How a table's game ended.
pub(in crate::host) type Ending = TableResult;

impl Holder {
    fn occupant(&self) -> Occupant {
        self.key.map_or(Occupant::Reserved, Occupant::Human)
    }
}

impl Table {
    pub fn fixture(&self) -> Option<Fixture> {
        self.state.options.fixture
    }

    /// Skips the lobby. A place with no holder is the computer's.
    pub fn begin_fixture(
        &mut self,
        holders: &[Option<Holder>],
        stand_in: Level,
        shared: &mut Shared,
    ) {
        // The entrants first, so that no computer takes a name of theirs.
        for (player, holder) in self.players().zip(holders) {
            if let Some(holder) = holder {
                self.seat(player, holder.occupant(), &holder.name);
                self.player_mut(player).account = holder.account;
            }
        }
        for (player, _) in self.players().zip(holders).filter(|(_, holder)| holder.is_none()) {
            self.seat(player, Occupant::Computer(stand_in), &self.computer_name());
        }
        self.begin_game(shared);
    }

    /// Follows entrants to other machines, and lets a stand-in play while one is missing.
    pub fn oversee(&mut self, holders: &[Option<Holder>], rules: &HouseRules, shared: &mut Shared) {
        let now = shared.now.moment;
        // The other tables show that the network works, even if nobody comes to this one.
        if rules.last_heard > self.last_heard() {
            self.heard(rules.last_heard);
        }
        self.stop_gathering_after(GRACE, now);
        if !self.is_playing() || self.is_gathering() || self.lifetime.is_closed() {
            return;
        }
        for (player, holder) in self.players().zip(holders) {
            let Some(holder) = holder else { continue };
            if self.player(player).occupant != holder.occupant() {
                let place = self.player_mut(player);
                (place.occupant, place.account) = (holder.occupant(), holder.account);
            }
            let is_here = self.is_here(holder);
            let is_restored = self.heed_recalls(player, holder.recalls) && !holder.is_excused;
            if self.game.is_out(player) {
                continue;
            } else if self.player(player).substitute.is_some() {
                if is_here || is_restored {
                    self.set_substitute(player, None);
                }
            } else if self.may_be_walked_over(player) {
                continue;
            // Whoever has no move left to make may as well go home.
            } else if self.is_given_up(player, holder, rules, now)
                && (holder.is_excused || self.awaits(player))
            {
                let stand_in = (Occupant::Computer(rules.stand_in), self.computer_name());
                self.set_substitute(player, Some(stand_in));
            }
        }
    }

    fn is_here(&self, holder: &Holder) -> bool {
        !holder.is_excused && holder.key.is_some_and(|key| self.is_connected(key))
    }

    fn is_given_up(
        &self,
        player: Player,
        holder: &Holder,
        rules: &HouseRules,
        now: Moment,
    ) -> bool {
        let patience = if holder.is_expected { rules.patience } else { rules.patience.min(GRACE) };
        let is_overdue = self.time_away(player, now) >= Some(patience) && !self.is_cut_off();
        holder.is_excused || is_overdue && !self.is_here(holder)
    }

    /// Whether it is a game of two people, in which this one has yet to make their first move.
    fn may_be_walked_over(&self, player: Player) -> bool {
        let is_person = |player| !matches!(self.player(player).mover(), Occupant::Computer(_));
        self.game.player_count() == 2
            && self.players().all(is_person)
            && self.game.next_ply() <= self.state.first_ply + u32::from(player.0)
    }

    /// The result of a game of two to which someone has not come, once it is known of both.
    pub fn walkover(
        &self,
        holders: &[Option<Holder>],
        rules: &HouseRules,
        shared: &Shared,
    ) -> Option<Ending> {
        let [Some(first), Some(second)] = holders else { return None };
        let is_no_show = |player, holder| {
            if !self.may_be_walked_over(player) || self.is_here(holder) {
                Some(false)
            } else {
                self.is_given_up(player, holder, rules, shared.now.moment).then_some(true)
            }
        };
        let no_shows = [is_no_show(Player(0), first)?, is_no_show(Player(1), second)?];
        let is_due = self.is_playing() && !self.is_held_up(shared) && no_shows.contains(&true);
        is_due.then(|| TableResult::walkover(no_shows))
    }

    pub fn awaits(&self, player: Player) -> bool {
        self.is_playing() && (self.game.to_act() == Some(player) || self.game.must_choose(player))
    }

    /// Time that is taken away leaves enough for a move.
    pub fn add_time(&mut self, player: Player, seconds: i64, now: Moment) -> Result<(), Refusal> {
        self.require_playing()?;
        self.stop_clock(now);
        let left = &mut self.player_mut(self.existing(player)?).time_left_ms;
        let least = (*left).min(LEAST_LEFT_MS).into();
        *left = (i64::from(*left) + seconds * 1000).clamp(least, u32::MAX.into()) as u32;
        Ok(())
    }

    pub fn has_member(&self, connection: ConnectionId) -> bool {
        self.members.iter().any(|member| member.connection == connection)
    }

    /// The hall leads a connection elsewhere. It has been told all that happened here.
    pub fn release(&mut self, connection: ConnectionId) {
        let Some(index) = self.members.iter().position(|it| it.connection == connection) else {
            return;
        };
        let key = self.members.remove(index).key;
        if self.is_done() && self.position_is_told() {
            self.lifetime.left_with_record(key);
        }
    }

    /// `None` until the game is over and its record is on disk.
    pub fn ending(&self) -> Option<Ending> {
        let is_over = matches!(self.state.phase, Phase::Over { .. });
        let record = self.told_record().filter(|_| is_over && self.lifetime.has_record())?;
        let (board, people) =
            (self.game.outcome()?.places, ranking::of_people(&self.state, &*self.game));
        let is_bye = people.iter().flatten().count() == 1;
        let seat = |(person, board): (Option<ranking::Place>, Place)| {
            let Some(ranking::Place { rank, score, left, no_show }) = person else {
                return SeatResult::NO_PLACE;
            };
            SeatResult {
                place: Place { rank, score, left: left.unwrap_or(board.left) },
                no_show: no_show && !is_bye,
                is_cut_short: left.is_none() && !no_show,
            }
        };
        let seats = people.into_iter().zip(board).map(seat).collect();
        Some(TableResult { seats, game: Some(self.state.game), record: Some(record.name.clone()) })
    }

    /// As a spectator has been told it.
    pub fn live(&self, before: Option<&LiveTable>) -> Option<LiveTable> {
        let state = self.told.as_ref()?.checkpoint.state();
        let unchanged =
            before.filter(|it| (it.state.id, it.state.revision) == (state.id, state.revision));
        Some(LiveTable {
            state: unchanged.map_or_else(|| state.clone().into(), |it| it.state.clone()),
            present: self.players().map(|player| self.is_present(player)).collect(),
            running_clock: self.flag_falls(),
        })
    }
}
