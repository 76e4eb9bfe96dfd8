//! What comes before and after a game's moves: the players' kits, and their choices.

use std::time::Duration;

use yosumi_protocol::{
    Account, GameId, Hold, MINUTES_TO_CHOOSE, Occupant, Payload, Player, Refusal,
};

use super::{Table, actions::require, lifetime::GRACE};
use crate::{
    club::{ClubQuery, Equipped, Finding},
    game::Kit,
    host::shared::{Asker, Shared},
    time::Moment,
};

const ASK_AGAIN_AFTER: Duration = Duration::from_secs(2);
const TIME_TO_CHOOSE: Duration = Duration::from_mins(MINUTES_TO_CHOOSE);

/// How far the query for the kits has got.
#[derive(Default)]
pub(super) struct Supply {
    is_asking: bool,
    /// Why the last try failed, and when to try again.
    setback: Option<(Hold, Moment)>,
}

impl Table {
    pub(super) fn account_of(&self, player: Player) -> Option<Account> {
        self.player(player).playing_account()
    }

    pub(super) fn is_for_trophy(&self) -> bool {
        self.is_playing() && crate::permissions::is_for_trophy(&self.state, &*self.game)
    }

    pub(super) fn supply_hold(&self) -> Option<Hold> {
        let (hold, _) = self.supply.setback.as_ref()?;
        self.game.needs_kits().then(|| hold.clone())
    }

    /// The game is in the journal before anything is staked on it, so no crash strands a stake.
    pub(super) fn fetch_kits(&mut self, shared: &mut Shared) {
        let is_due = self.supply.setback.as_ref().is_none_or(|(_, due)| shared.now.moment >= *due);
        if !self.game.needs_kits() || self.supply.is_asking || !is_due || self.is_held_up(shared) {
            return;
        }
        let accounts: Vec<Account> = self.players().filter_map(|it| self.account_of(it)).collect();
        if accounts.is_empty() || !shared.has_club {
            self.equip(Vec::new(), false, shared);
        } else if self.position_is_told() {
            let (game, stakes) = (self.state.game, self.is_for_trophy());
            self.supply.is_asking = true;
            let query = ClubQuery::Equip { game, accounts, stakes };
            shared.ask(Asker::Table(self.state.id, game), query);
        }
    }

    pub fn equipped(&mut self, game: GameId, finding: Finding, shared: &mut Shared) {
        self.supply.is_asking = false;
        if game != self.state.game || !self.game.needs_kits() || self.is_held_up(shared) {
            return;
        }
        let stakes = self.is_for_trophy();
        let setback = match finding {
            Finding::Equipped(Equipped::Collections(collections)) => {
                let kits = collections.into_iter().map(Kit::Owned).collect();
                return self.equip(kits, stakes, shared);
            }
            _ if !stakes => return self.equip(Vec::new(), false, shared),
            Finding::Equipped(Equipped::Staked(account)) => {
                let player = self.players().find(|&it| self.account_of(it) == Some(account));
                player.map_or(Hold::Club, Hold::Staked)
            }
            Finding::Outage | Finding::Vetted(_) | Finding::Entered => Hold::Club,
        };
        self.supply.setback = Some((setback, shared.now.moment + ASK_AGAIN_AFTER));
    }

    /// `owned` has a kit for each account, or none if they are to be lent theirs.
    fn equip(&mut self, mut owned: Vec<Kit>, stakes: bool, shared: &mut Shared) {
        // A stand-in may have come or gone since the club was asked.
        if owned.len() != self.players().filter_map(|it| self.account_of(it)).count() {
            owned.clear();
        }
        let mut owned = owned.into_iter();
        let kit = |player| match self.player(player).mover() {
            Occupant::Computer(level) => Kit::Computer(level),
            _ => self.account_of(player).and_then(|_| owned.next()).unwrap_or(Kit::Lent),
        };
        let kits = self.players().map(kit).collect();
        self.game.equip(kits, stakes);
        self.supply.setback = None;
        self.position_changed(shared);
    }

    pub(super) fn choose(
        &mut self,
        player: Player,
        choice: &Payload,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        self.require_playing()?;
        require(self.game.must_choose(player), Refusal::NothingToAnswer)?;
        self.game.choose(player, choice)?;
        self.position_changed(shared);
        Ok(())
    }

    /// For computers, and for whoever would keep the others waiting for good.
    pub(super) fn make_due_choices(&mut self, shared: &mut Shared) {
        let (now, is_decided) = (shared.now.moment, self.game.is_decided());
        let is_paused = self.state.phase.paused_by().is_some();
        if self.hold(shared).is_some() || is_paused && !is_decided {
            self.waiting_since = now;
            return;
        }
        let is_late = (is_decided || self.state.options.clock.is_some())
            && now - self.waiting_since > TIME_TO_CHOOSE;
        for player in self.players() {
            let is_due = match self.player(player).mover() {
                Occupant::Computer(_) => true,
                Occupant::Human(key) if is_decided && self.lifetime.has_left(key) => true,
                _ => is_late || is_decided && self.time_away(player, now) > Some(GRACE),
            };
            if is_due
                && self.game.must_choose(player)
                && let Some(choice) = self.game.usual_choice(player)
            {
                let _ = self.choose(player, &choice, shared);
            }
        }
    }
}
