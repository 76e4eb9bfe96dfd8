//! Who may do what at a table, and when.

use yosumi_protocol::{
    Account, Act, Action, Level, Name, Notice, Occupant, Phase, Player, PublicKey, Refusal,
    Revision, Substitute,
};

use super::{Table, telling::receipt_of};
use crate::{
    host::{ConnectionId, shared::Shared},
    time::Moment,
};

/// With so many changes awaiting the disk, further ones are refused.
const MAX_UNSYNCED: usize = 16;
/// Room for the players, and for a few who have come and gone.
const MAX_RECEIPTS: usize = 12;

/// The member who is acting.
struct Actor {
    key: PublicKey,
    name: Name,
    account: Option<Account>,
    poses: bool,
    is_owner: bool,
}

pub(in crate::host) fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}

fn computer(level: Level) -> Result<Occupant, Refusal> {
    require(Level::RANGE.contains(&level.0), Refusal::Unsupported)
        .map(|()| Occupant::Computer(level))
}

impl Table {
    pub fn act(&mut self, from: ConnectionId, act: Act, shared: &mut Shared) {
        // A flag that has fallen comes before a move that arrives after it.
        if let Some(key) = self.key_of(from) {
            self.hear_thinking(key, None, shared);
        }
        let Some(member) = self.members.iter_mut().find(|it| it.connection == from) else { return };
        let id = act.id;
        if id <= receipt_of(&self.state, member.key) {
            member.is_behind = true;
            return;
        }
        let actor = Actor {
            key: member.key,
            name: member.name.clone(),
            account: member.account,
            poses: member.poses,
            is_owner: member.owns(&self.state),
        };
        let outcome = match member.last_refused.clone() {
            Some((refused, refusal)) if id <= refused => Err(refusal),
            _ => self
                .check_timing(&act, shared)
                .and_then(|()| self.check_fairness(&act.action, shared.now.moment))
                .and_then(|()| self.apply(&actor, act.action, shared)),
        };
        match outcome {
            Ok(()) => {
                let receipts = &mut self.state.receipts;
                receipts.retain(|(key, _)| *key != actor.key);
                receipts.insert(0, (actor.key, id));
                receipts.truncate(MAX_RECEIPTS);
                self.changed = true;
            }
            Err(refusal) => {
                shared.send(from, Notice::Refused((Some(id), refusal.clone())));
                let member = self.members.iter_mut().find(|it| it.connection == from);
                if let Some(member) =
                    member.filter(|it| it.last_refused.as_ref().is_none_or(|last| last.0 < id))
                {
                    member.last_refused = Some((id, refusal));
                }
            }
        }
    }

    fn check_timing(&self, act: &Act, shared: &Shared) -> Result<(), Refusal> {
        require(act.table == self.state.id, Refusal::NoSuchTable)?;
        require(shared.disk_trouble.is_none(), Refusal::DiskTrouble)?;
        require(self.unsynced.len() < MAX_UNSYNCED, Refusal::Busy)?;
        let earliest = match act.action {
            // Once a game has begun, a player's number means the same to its end.
            Action::Remove(_) if self.state.phase != Phase::Lobby => self.began_at,
            Action::Choose(..) => self.began_at,
            Action::Play(_)
            | Action::Takeback(_)
            | Action::AnswerTakeback(_)
            | Action::Swap(..)
            | Action::Remove(_) => self.state.moved_at,
            _ => Revision(0),
        };
        require(act.revision >= earliest, Refusal::Stale)?;
        // Any change would shut out the newer moves that a returning player may bring.
        let is_free = match act.action {
            Action::Start | Action::Close => true,
            Action::Resign(_) | Action::Remove(_) => !self.is_held_up(shared),
            _ => self.hold(shared).is_none(),
        };
        require(is_free, Refusal::OnHold)
    }

    /// What is fine among friends would decide a tournament's game, or take a trophy.
    fn check_fairness(&self, action: &Action, now: Moment) -> Result<(), Refusal> {
        let is_own_play =
            matches!(action, Action::Play(_) | Action::Choose(..) | Action::Resign(_));
        require(is_own_play || self.state.options.fixture.is_none(), Refusal::InTournament)?;
        let is_fair = match *action {
            Action::Remove(player) => self.has_abandoned(player, now),
            Action::Substitute(..) | Action::Close => false,
            _ => true,
        };
        require(is_fair || !self.is_for_trophy(), Refusal::ForTrophy)
    }

    fn apply(&mut self, actor: &Actor, action: Action, shared: &mut Shared) -> Result<(), Refusal> {
        let owner_only = || require(actor.is_owner, Refusal::OwnerOnly);
        let is_seated = self.has_seat_for(actor.key);
        require(is_seated || actor.is_owner || action == Action::Sit, Refusal::NotSeated)?;
        // At a table that nobody is running, the players can get the game going themselves.
        let may_manage = actor.is_owner || !self.has_owner_present();
        match action {
            Action::Play(payload) => self.play_for(actor.key, &payload, shared),
            Action::Rename(player, name) => self.rename(self.own(actor, player)?, &name),
            Action::ChooseColour(player, colour) => {
                let player =
                    if actor.is_owner { self.occupied(player) } else { self.own(actor, player) };
                self.choose_colour(player?, colour)
            }
            Action::AddLocal(name) => {
                // Two people at one screen would see each other's hands.
                require(!self.game.has_secrets(), Refusal::Unsupported)?;
                self.add_to_lobby(Occupant::Human(actor.key), &name)
            }
            Action::AddComputer(level) => {
                require(may_manage, Refusal::OwnerOnly)?;
                self.add_to_lobby(computer(level)?, &self.computer_name())
            }
            Action::Swap(a, b) => owner_only().and_then(|()| self.swap(a, b)),
            Action::Start => {
                require(may_manage, Refusal::OwnerOnly)?;
                if self.hold(shared).is_none() {
                    return self.start(shared);
                }
                self.lift_hold();
                Ok(())
            }
            Action::Pause => self.pause(Some(self.name_of(actor))),
            Action::Resume => self.pause(None),
            Action::Resign(player) => self.resign(self.own(actor, player)?, shared),
            Action::Takeback(player) => self.propose_takeback(self.own(actor, player)?, shared),
            Action::AnswerTakeback(agreed) => self.answer_takeback(actor.key, agreed, shared),
            Action::AnswerRematch(agreed) => self.answer_rematch(actor.key, agreed),
            Action::Remove(player) => {
                let own_guest = self.state.phase == Phase::Lobby && self.own(actor, player).is_ok();
                require(actor.is_owner || own_guest, Refusal::OwnerOnly)?;
                self.remove(self.occupied(player)?, actor.key, shared)
            }
            Action::Substitute(player, substitute) => {
                let substitute = match substitute {
                    Substitute::Newcomer => (Occupant::Vacant, Name::default()),
                    Substitute::Computer(level) => (computer(level)?, self.computer_name()),
                };
                let player = self.existing(player)?;
                let long_gone = may_manage && !self.lifetime.expects_return(shared.now.moment);
                require(actor.is_owner || long_gone, Refusal::OwnerOnly)?;
                self.substitute(player, substitute)
            }
            Action::GiveBack(player) => {
                let player = self.existing(player)?;
                require(
                    actor.is_owner || self.player(player).belongs_to(actor.key),
                    Refusal::NotYourSeat,
                )?;
                self.give_back(player)
            }
            Action::Close => owner_only().map(|()| self.close(shared)),
            Action::Choose(player, choice) => {
                self.choose(self.own(actor, player)?, &choice, shared)
            }
            Action::Sit if is_seated => Err(Refusal::Full),
            Action::Sit if actor.poses => Err(Refusal::NameOfAccount),
            Action::Sit => self.seat_newcomer(actor.key, &actor.name, actor.account, None),
        }
    }

    fn name_of(&self, actor: &Actor) -> Name {
        let player = self.players_of(actor.key).next().map(|player| self.player(player));
        let name = player.map(|it| it.substitute.as_ref().map_or(&it.name, |(_, name)| name));
        name.unwrap_or(&actor.name).clone()
    }

    pub(super) fn existing(&self, player: Player) -> Result<Player, Refusal> {
        self.players().find(|&it| it == player).ok_or(Refusal::NoSuchPlayer)
    }

    fn occupied(&self, player: Player) -> Result<Player, Refusal> {
        let empty = self.player(self.existing(player)?).occupant == Occupant::Vacant;
        require(!empty || self.is_playing(), Refusal::NoSuchPlayer).map(|()| player)
    }

    fn own(&self, actor: &Actor, player: Player) -> Result<Player, Refusal> {
        self.players_of(actor.key).find(|&it| it == player).ok_or(Refusal::NotYourSeat)
    }
}
