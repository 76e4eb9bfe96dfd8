//! Before the game: names, colours, turn order, and the start.

use rand::seq::SliceRandom;
use yosumi_protocol::{Colour, Name, Occupant, Order, Player, PlayerState, PublicKey};

use super::{Table, vacant_seat};
use crate::{host::shared::Shared, permissions::may_have_colour};

impl Table {
    /// People fill the turn order from its start, and computers from its end.
    pub(super) fn add_to_lobby(&mut self, occupant: Occupant, name: &Name) {
        let mut empty = self.players().filter(|&it| self.player(it).occupant == Occupant::Vacant);
        let is_computer = matches!(occupant, Occupant::Computer(_));
        let player = if is_computer { empty.next_back() } else { empty.next() };
        let Some(player) = player else { return };
        self.seat(player, occupant, name);
        if is_computer {
            self.move_behind(player, |it| matches!(it, Occupant::Computer(_)));
        }
    }

    /// Moves a place past the run of such occupants that follows it.
    fn move_behind(&mut self, player: Player, is_such: fn(Occupant) -> bool) {
        let rest = &mut self.state.players[player.index()..];
        let run = rest[1..].iter().take_while(|it| is_such(it.occupant)).count();
        rest[..=run].rotate_left(1);
        self.deal_colours();
        self.mark_moved();
    }

    /// Does nothing if the colour cannot be had.
    pub(super) fn choose_colour(&mut self, player: Player, colour: Colour) {
        if may_have_colour(&self.state, player, colour).is_ok() {
            let place = self.player_mut(player);
            (place.colour, place.chose_colour) = (colour, true);
            self.deal_colours();
        }
    }

    /// Gives the unchosen colours, in their usual order, to those who chose none.
    pub(super) fn deal_colours(&mut self) {
        let players = &mut self.state.players;
        let mut spare: Vec<Colour> = Colour::ALL.into();
        spare.retain(|&colour| !players.iter().any(|it| it.chose_colour && it.colour == colour));
        for (player, colour) in players.iter_mut().filter(|it| !it.chose_colour).zip(spare) {
            player.colour = colour;
        }
    }

    pub(super) fn swap(&mut self, a: Player, b: Player) {
        self.state.players.swap(a.index(), b.index());
        self.deal_colours();
        self.mark_moved();
    }

    /// The people after it move up, so the order stays that of joining.
    pub(super) fn vacate(&mut self, player: Player) {
        self.empty_seat(player);
        self.move_behind(player, |it| matches!(it, Occupant::Human(_)));
    }

    /// Whoever stays to watch keeps the seat's name and account, to sit down with again.
    pub(super) fn empty_seat(&mut self, player: Player) {
        let place = self.player_mut(player);
        let vacant = PlayerState { time_left_ms: place.time_left_ms, ..vacant_seat(place.colour) };
        let PlayerState { occupant, name, account, .. } = std::mem::replace(place, vacant);
        if let Occupant::Human(key) = occupant
            && !self.has_seat_for(key)
            && let Some(member) = self.members.iter_mut().find(|it| it.key == key)
        {
            (member.name, member.account, member.poses) = (name, account, false);
        }
    }

    pub(super) fn vacate_where(&mut self, is_gone: impl Fn(&Self, PublicKey) -> bool) {
        loop {
            let Some((player, key)) = self.humans().find(|&(_, key)| is_gone(self, key)) else {
                break;
            };
            self.note_absentee(player, key);
            self.vacate(player);
        }
    }

    pub(super) fn advance_lobby(&mut self, shared: &mut Shared) {
        if self.lifetime.is_closed() {
            return;
        }
        if !shared.may_start_game() {
            return self.close(shared);
        }
        // Only a restored lobby has absent players.
        if !self.lifetime.expects_return(shared.now.moment) {
            self.vacate_where(|table, key| !table.is_connected(key));
        }
        self.seat_those_waiting();
        let is_full = self.players().all(|player| self.is_present(player));
        if self.state.options.starts_when_full && is_full && shared.disk_trouble.is_none() {
            self.start(shared);
        }
    }

    pub(super) fn start(&mut self, shared: &mut Shared) {
        if self.state.options.order == Order::Random {
            self.state.players.shuffle(&mut shared.game_random);
            self.deal_colours();
        }
        self.begin_game(shared);
    }

    /// Skips the lobby for a game from a record. A place without a name is anyone's.
    pub fn reserve_for(&mut self, players: Vec<(Name, Colour)>, shared: &mut Shared) {
        for (player, (name, colour)) in self.players().zip(players) {
            if !name.is_empty() {
                let PlayerState { occupant, name: own_name, .. } = self.player(player).clone();
                self.seat(player, Occupant::Reserved, &name);
                if occupant != Occupant::Vacant {
                    self.set_substitute(player, Some((occupant, own_name)));
                }
            }
            self.choose_colour(player, colour);
        }
        self.begin_game(shared);
        self.begin_outage(shared.now.moment);
    }
}
