//! Carrying out a member's action, once, if it is in time and permitted.

use yosumi_protocol::{
    Account, Act, Action, Arrange, Name, Notice, Occupant, OutReason, Phase, Player, PlayerState,
    PublicKey, Refusal, RequestId, Revision, Substitute, TableId,
};

use super::{Table, publish::receipt_of, running_score};
pub(in crate::host) use crate::permissions::require;
use crate::{
    host::{ConnectionId, shared::Shared},
    permissions::Permissions,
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

impl Table {
    pub fn act(&mut self, from: ConnectionId, act: Act, shared: &mut Shared) {
        // A flag that has fallen comes before a move that arrives after it.
        if let Some(key) = self.key_of(from) {
            self.hear_thinking(key, None, shared);
        }
        self.once(from, (act.table, act.id), shared, |table, actor, shared| {
            table.check_timing(&act)?;
            table.permissions(actor, shared).check(&act.action)?;
            table.apply(actor, act.action, shared)
        });
    }

    pub fn arrange(&mut self, from: ConnectionId, request: Arrange, shared: &mut Shared) {
        self.once(from, (request.table, request.id), shared, |table, actor, shared| {
            table.permissions(actor, shared).check_arrangement(&request.arrangement)?;
            table.apply_arrangement(actor.key, request.arrangement)
        });
    }

    /// Does the work, unless this request has been accepted or refused already.
    fn once(
        &mut self,
        from: ConnectionId,
        (table, id): (TableId, RequestId),
        shared: &mut Shared,
        work: impl FnOnce(&mut Self, &Actor, &mut Shared) -> Result<(), Refusal>,
    ) {
        let Some(member) = self.members.iter_mut().find(|it| it.connection == from) else { return };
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
            _ if table != self.state.id => Err(Refusal::NoSuchTable),
            _ if shared.disk_trouble.is_some() => Err(Refusal::DiskTrouble),
            _ if self.unsynced.len() >= MAX_UNSYNCED => Err(Refusal::Busy),
            _ => work(self, &actor, shared),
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

    fn check_timing(&self, act: &Act) -> Result<(), Refusal> {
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
        require(act.revision >= earliest, Refusal::Stale)
    }

    fn permissions(&self, actor: &Actor, shared: &Shared) -> Permissions<'_> {
        let now = shared.now.moment;
        Permissions {
            state: &self.state,
            game: &*self.game,
            hold: self.hold(shared),
            me: actor.key,
            is_owner: actor.is_owner,
            present: self.keys().filter(|&key| self.is_connected(key)).collect(),
            is_owner_present: self.has_owner_present(),
            expects_return: self.lifetime.expects_return(now),
            abandoned: self.players().filter(|&it| self.has_abandoned(it, now)).collect(),
        }
    }

    /// The action is permitted, so the players that it names exist.
    fn apply(&mut self, actor: &Actor, action: Action, shared: &mut Shared) -> Result<(), Refusal> {
        match action {
            Action::Play(payload) => self.play_turn(&payload, shared)?,
            Action::Choose(player, choice) => self.choose(player, &choice, shared)?,
            // An account has one name, so under another they are a guest.
            Action::Rename(player, name) => {
                let PlayerState { occupant, name: old, .. } = self.player(player).clone();
                self.seat(player, occupant, &name);
                running_score::rename(
                    &mut self.night.score,
                    &old,
                    &self.state.players[player.index()].name,
                );
            }
            Action::ChooseColour(player, colour) => self.choose_colour(player, colour),
            Action::AddLocal(name) => self.add_to_lobby(Occupant::Human(actor.key), &name),
            Action::AddComputer(level) => {
                self.add_to_lobby(Occupant::Computer(level), &self.level_name(level));
            }
            Action::Swap(a, b) => self.swap(a, b),
            Action::Start if self.hold(shared).is_some() => self.lift_hold(),
            Action::Start => self.start(shared),
            Action::Pause => self.pause(Some(self.name_of(actor))),
            Action::Resume => self.pause(None),
            Action::Resign(player) => self.put_out(player, OutReason::Resigned, shared)?,
            Action::Takeback(player) => self.propose_takeback(player, shared),
            Action::AnswerTakeback(agreed) => self.answer_takeback(actor.key, agreed, shared),
            Action::AnswerRematch(agreed) => self.answer_rematch(actor.key, agreed, shared),
            Action::Remove(player) => self.remove(player, actor.key, shared)?,
            Action::Substitute(player, Substitute::Newcomer) => {
                self.set_substitute(player, Some((Occupant::Vacant, Name::default())));
            }
            Action::Substitute(player, Substitute::Computer(level)) => {
                let computer = (Occupant::Computer(level), self.computer_name());
                self.set_substitute(player, Some(computer));
            }
            Action::GiveBack(player) => self.set_substitute(player, None),
            Action::Close => self.close(shared),
            Action::Sit if actor.poses => return Err(Refusal::NameOfAccount),
            Action::Sit => self.seat_newcomer(actor.key, &actor.name, actor.account, None)?,
        }
        Ok(())
    }

    fn name_of(&self, actor: &Actor) -> Name {
        let player = self.players_of(actor.key).next().map(|player| self.player(player));
        let name = player.map(|it| it.substitute.as_ref().map_or(&it.name, |(_, name)| name));
        name.unwrap_or(&actor.name).clone()
    }

    pub(super) fn existing(&self, player: Player) -> Result<Player, Refusal> {
        self.players().find(|&it| it == player).ok_or(Refusal::NoSuchPlayer)
    }
}
