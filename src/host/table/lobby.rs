//! Before the game: names, colours, turn order, and the start.

use rand::seq::SliceRandom;
use yosumi_protocol::{
    Colour, Name, Occupant, Order, Phase, Player, PlayerState, PublicKey, Refusal,
};

use super::{Table, actions::require};
use crate::host::shared::Shared;

impl Table {
    fn require_lobby(&self) -> Result<(), Refusal> {
        require(self.state.phase == Phase::Lobby, Refusal::AlreadyStarted)
    }

    /// People fill the turn order from its start, and computers from its end.
    pub(super) fn add_to_lobby(&mut self, occupant: Occupant, name: &Name) -> Result<(), Refusal> {
        self.require_lobby()?;
        let mut empty = self.players().filter(|&it| self.player(it).occupant == Occupant::Vacant);
        let is_computer = matches!(occupant, Occupant::Computer(_));
        let player = if is_computer { empty.next_back() } else { empty.next() };
        let player = player.ok_or(Refusal::Full)?;
        self.seat(player, occupant, name);
        if is_computer {
            self.move_behind(player, |it| matches!(it, Occupant::Computer(_)));
        }
        Ok(())
    }

    /// Moves a place past the run of such occupants that follows it.
    fn move_behind(&mut self, player: Player, is_such: fn(Occupant) -> bool) {
        let rest = &mut self.state.players[player.index()..];
        let run = rest[1..].iter().take_while(|it| is_such(it.occupant)).count();
        rest[..=run].rotate_left(1);
        self.deal_colours();
        self.mark_moved();
    }

    pub(super) fn rename(&mut self, player: Player, name: &Name) -> Result<(), Refusal> {
        self.require_lobby()?;
        // An account has one name, so under another they are a guest.
        self.seat(player, self.player(player).occupant, name);
        Ok(())
    }

    pub(super) fn choose_colour(&mut self, player: Player, colour: Colour) -> Result<(), Refusal> {
        self.require_lobby()?;
        let mut others = self.players().filter(|&it| it != player).map(|it| self.player(it));
        require(!others.any(|it| it.chose_colour && it.colour == colour), Refusal::ColourTaken)?;
        let place = self.player_mut(player);
        (place.colour, place.chose_colour) = (colour, true);
        self.deal_colours();
        Ok(())
    }

    /// Gives the unchosen colours, in their usual order, to those who chose none.
    fn deal_colours(&mut self) {
        let players = &mut self.state.players;
        let mut spare: Vec<Colour> = Colour::ALL.into();
        spare.retain(|&colour| !players.iter().any(|it| it.chose_colour && it.colour == colour));
        for (player, colour) in players.iter_mut().filter(|it| !it.chose_colour).zip(spare) {
            player.colour = colour;
        }
    }

    pub(super) fn swap(&mut self, a: Player, b: Player) -> Result<(), Refusal> {
        self.require_lobby()?;
        let (a, b) = (self.existing(a)?, self.existing(b)?);
        self.state.players.swap(a.index(), b.index());
        self.deal_colours();
        self.mark_moved();
        Ok(())
    }

    /// The people after it move up, so the order stays that of joining.
    pub(super) fn vacate(&mut self, player: Player) {
        let place = self.player_mut(player);
        (place.occupant, place.name, place.account, place.chose_colour) =
            (Occupant::Vacant, Name::default(), None, false);
        self.move_behind(player, |it| matches!(it, Occupant::Human(_)));
    }

    pub(super) fn vacate_where(&mut self, is_gone: impl Fn(&Self, PublicKey) -> bool) {
        loop {
            let Some((player, _)) = self.humans().find(|&(_, key)| is_gone(self, key)) else {
                break;
            };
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
        if self.state.options.starts_when_full && shared.disk_trouble.is_none() {
            let _ = self.start(shared);
        }
    }

    pub(super) fn start(&mut self, shared: &mut Shared) -> Result<(), Refusal> {
        self.require_lobby()?;
        require(self.players().all(|player| self.is_present(player)), Refusal::SeatsEmpty)?;
        if self.state.options.order == Order::Random {
            self.state.players.shuffle(&mut shared.game_random);
            self.deal_colours();
        }
        self.begin_game(shared);
        Ok(())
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
            let _ = self.choose_colour(player, colour);
        }
        self.begin_game(shared);
        self.begin_outage(shared.now.moment);
    }
}
