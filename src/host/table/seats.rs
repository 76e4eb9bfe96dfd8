//! Who sits where, under what name, and who stands in for whom.

use yosumi_protocol::{
    Account, Colour, Farewell, Level, Name, Occupant, OutReason, Phase, Player, PublicKey, Refusal,
    StandIn,
};

use super::{Table, actions::require};
use crate::{
    host::shared::Shared,
    i18n::{Lang, Message, level_name, msg},
    name::same_name,
};

impl Table {
    /// The places that someone who joins could take, under the right name.
    fn free_places(&self) -> impl Iterator<Item = Player> {
        self.players().filter(move |&player| {
            matches!(self.player(player).mover(), Occupant::Vacant | Occupant::Reserved)
                && !self.state.phase.is_over()
                && !self.game.is_out(player)
        })
    }

    fn place_for(&self, name: &Name) -> Option<Player> {
        let is_reserved = |player: &Player| self.player(*player).mover() == Occupant::Reserved;
        let theirs =
            |player: &Player| is_reserved(player) && same_name(&self.player(*player).name, name);
        self.free_places().find(theirs).or_else(|| self.free_places().find(|it| !is_reserved(it)))
    }

    pub fn vacancies(&self) -> u8 {
        self.free_places().count() as u8
    }

    pub fn has_room_for(&self, name: &Name) -> bool {
        self.place_for(name).is_some()
    }

    pub(super) fn seat_newcomer(
        &mut self,
        key: PublicKey,
        name: &Name,
        account: Option<Account>,
        colour: Option<Colour>,
    ) -> Result<(), Refusal> {
        if let Some(player) = account.and_then(|account| self.player_with(account)) {
            return self.move_seat(player, key);
        }
        let no_room = if self.vacancies() == 0 { Refusal::Full } else { Refusal::UnknownName };
        let player = self.place_for(name).ok_or(no_room)?;
        require(!self.is_gathering() && !self.superseded, Refusal::OnHold)?;
        if self.player(player).substitute.is_some() {
            self.set_substitute(player, Some((Occupant::Human(key), name.clone())));
        } else {
            if self.player(player).occupant != Occupant::Reserved {
                self.player_mut(player).name = self.distinct_name(player, name);
            }
            let place = self.player_mut(player);
            (place.occupant, place.account) = (Occupant::Human(key), account);
        }
        if let Some(colour) = colour {
            // A taken colour is no reason to turn a player away. Their client tells them.
            self.choose_colour(player, colour);
        }
        Ok(())
    }

    fn player_with(&self, account: Account) -> Option<Player> {
        self.players().find(|&player| self.player(player).account == Some(account))
    }

    fn holder_is_away(&self, player: Player) -> bool {
        matches!(self.player(player).occupant, Occupant::Human(key) if !self.is_connected(key))
    }

    /// Whether others are waiting here for this account.
    pub fn misses(&self, account: Account) -> bool {
        let player = self.player_with(account).filter(|&player| !self.game.is_out(player));
        self.is_playing()
            && !self.members.is_empty()
            && player.is_some_and(|it| self.holder_is_away(it))
    }

    /// An account's seat follows it to another machine, unless the first is still here.
    fn move_seat(&mut self, player: Player, key: PublicKey) -> Result<(), Refusal> {
        require(self.player(player).occupant != Occupant::Vacant, Refusal::NotSeated)?;
        require(self.holder_is_away(player), Refusal::AccountSeated)?;
        require(!self.superseded, Refusal::OnHold)?;
        self.player_mut(player).occupant = Occupant::Human(key);
        Ok(())
    }

    pub(super) fn seat(&mut self, player: Player, occupant: Occupant, name: &Name) {
        let name = self.distinct_name(player, name);
        let place = self.player_mut(player);
        (place.occupant, place.name, place.account) = (occupant, name, None);
    }

    /// For a computer that was chosen as an opponent.
    pub(super) fn level_name(&self, level: Level) -> Name {
        self.name_in_record(&level_name(level))
    }

    /// For a stand-in, or in a tournament's empty seat.
    pub(super) fn computer_name(&self) -> Name {
        self.name_in_record(&msg!("name-computer"))
    }

    fn name_in_record(&self, name: &Message) -> Name {
        Name::clean(&Lang::from(self.state.options.language).text(name))
    }

    /// The wished name, with a number after it if another player has it.
    pub(super) fn distinct_name(&self, player: Player, wish: &Name) -> Name {
        let wish = if wish.is_empty() { &self.name_in_record(&msg!("name-player")) } else { wish };
        let others = self.players().filter(|&other| other != player).map(|it| self.player(it));
        let taken: Vec<&Name> = others
            .flat_map(|it| [Some(&it.name), it.substitute.as_ref().map(|(_, name)| name)])
            .flatten()
            .collect();
        let stem: String = wish.chars().take(Name::MAX_CHARS - 2).collect();
        let numbered = (2..=9).map(|number| Name::clean(&format!("{stem} {number}")));
        let mut candidates = std::iter::once(wish.clone()).chain(numbered);
        candidates.find(|name| !taken.iter().any(|it| same_name(it, name))).unwrap_or_default()
    }

    pub(super) fn remove(
        &mut self,
        player: Player,
        by: PublicKey,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let removed = [self.player(player).occupant, self.player(player).mover()];
        if self.state.phase == Phase::Lobby {
            self.vacate(player);
        } else {
            self.put_out(player, OutReason::Forfeit, shared)?;
            let place = self.player_mut(player);
            (place.occupant, place.substitute) = (Occupant::Vacant, None);
        }
        for occupant in removed {
            if let Occupant::Human(key) = occupant
                && key != by
                && !self.has_seat_for(key)
            {
                self.dismiss(key, Farewell::Removed, shared);
            }
        }
        Ok(())
    }

    pub(super) fn set_substitute(&mut self, player: Player, substitute: Option<(Occupant, Name)>) {
        let substitute = substitute.map(|(occupant, name)| match occupant {
            Occupant::Vacant => (occupant, name),
            _ => (occupant, self.distinct_name(player, &name)),
        });
        self.player_mut(player).substitute = substitute;
        // The proposal may be waiting for someone who no longer has a say.
        self.drop_takeback();
        self.note_stand_in(player);
    }

    /// Notes for the record who plays for this player from the next ply on.
    pub(super) fn note_stand_in(&mut self, player: Player) {
        let place = self.player(player);
        if place.mover() == Occupant::Vacant {
            return;
        }
        let own_name = place.name.clone();
        let name = place.substitute.as_ref().map_or(&own_name, |(_, name)| name).clone();
        let (from_ply, notes) = (self.game.next_ply(), &mut self.state.stand_ins);
        notes.retain(|note| note.player != player || note.from_ply < from_ply);
        let so_far = notes.iter().rfind(|note| note.player == player).map(|note| &note.name);
        if *so_far.unwrap_or(&own_name) != name {
            notes.push(StandIn { player, from_ply, name });
        }
    }
}
