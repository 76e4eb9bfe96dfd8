//! A tournament's table. The hall says who sits where, and takes the result.

use std::time::Duration;

use yosumi_protocol::{
    Account, Fixture, GameId, Level, Name, Occupant, Phase, Player, PublicKey, Refusal,
};

use super::{Table, lifetime::GRACE};
use crate::{
    game::Place,
    host::{ConnectionId, LiveTable, shared::Shared},
    time::Moment,
};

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
pub(in crate::host) struct Ending {
    pub game: GameId,
    pub record: String,
    /// In turn order, each with whether a stand-in finished the game for its holder.
    pub places: Vec<(Place, bool)>,
}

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
            let is_here =
                !holder.is_excused && holder.key.is_some_and(|key| self.is_connected(key));
            let patience =
                if holder.is_expected { rules.patience } else { rules.patience.min(GRACE) };
            let is_overdue = self.time_away(player, now) >= Some(patience) && !self.is_cut_off();
            // Whoever has no move left to make may as well go home.
            let is_awaited = self.awaits(player);
            if self.game.is_out(player) {
                continue;
            } else if self.player(player).substitute.is_some() {
                if is_here {
                    self.set_substitute(player, None);
                }
            } else if holder.is_excused || is_overdue && is_awaited && !is_here {
                let stand_in = (Occupant::Computer(rules.stand_in), self.computer_name());
                self.set_substitute(player, Some(stand_in));
            }
        }
    }

    pub fn awaits(&self, player: Player) -> bool {
        self.is_playing() && (self.game.to_act() == Some(player) || self.game.must_choose(player))
    }

    pub fn add_time(
        &mut self,
        player: Player,
        extra: Duration,
        now: Moment,
    ) -> Result<(), Refusal> {
        self.require_playing()?;
        self.stop_clock(now);
        let left = &mut self.player_mut(self.existing(player)?).time_left_ms;
        *left = left.saturating_add(extra.as_millis().try_into().unwrap_or(u32::MAX));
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
        let has_stand_in = self.state.players.iter().map(|player| player.substitute.is_some());
        Some(Ending {
            game: self.state.game,
            record: record.name.clone(),
            places: self.game.outcome()?.places.into_iter().zip(has_stand_in).collect(),
        })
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
