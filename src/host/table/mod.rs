//! One table: its lasting state, and the connections that are at it.

mod absence;
mod actions;
mod choices;
mod clock;
mod contact;
mod fixture;
mod hand_over;
mod lifetime;
mod lobby;
mod members;
mod night;
mod play;
mod publish;
mod recovery;
mod rematch;
mod running_score;
mod seats;
mod times;

use std::collections::{BTreeMap, VecDeque};

pub(super) use actions::require;
pub(super) use fixture::{Ending, Holder, HouseRules};
pub(super) use lifetime::GRACE;
pub(super) use members::{Departure, Member};
use rand::Rng;
pub use recovery::Recovery;
use yosumi_protocol::{
    Colour, GameId, MoveTimes, Name, Occupant, Phase, Player, PlayerState, PublicKey, Revision,
    TableId, TableState, TableSummary, Tenure,
};

use self::{
    absence::Absences,
    choices::Supply,
    clock::Clock,
    contact::Contact,
    lifetime::Lifetime,
    night::Night,
    publish::{Live, Published},
    recovery::Restored,
};
use super::{Template, WriteId, shared::Shared};
use crate::{
    game::{Game, Viewer},
    keys::PasswordSecret,
    name::same_name,
    time::Moment,
};

pub(super) struct Table {
    /// The order in which this host opened it.
    number: u64,
    /// Validated, but perhaps not yet durable. Clients are told `told`, never this.
    state: TableState,
    game: Box<dyn Game>,
    /// The revision at which the game began, if it began on this host.
    began_at: Revision,
    password: Option<PasswordSecret>,
    /// Whether `state` has changes that the journal has not been given.
    changed: bool,
    unsynced: VecDeque<(WriteId, Published)>,
    told: Option<Published>,
    told_live: Live,
    /// The last states of the games before a rematch, for whoever was away and lacks the record.
    endings: VecDeque<Published>,
    members: Vec<Member>,
    /// The keys whose seats are about to move, and where to.
    handed_over: BTreeMap<PublicKey, PublicKey>,
    /// Set from a restart or take-over until this host's first change.
    restored: Option<Restored>,
    /// Whether a client has shown that the game went on at another host.
    superseded: bool,
    takeback_since: Moment,
    /// Since when the position has stood, with its players free to act.
    waiting_since: Moment,
    absences: Absences,
    supply: Supply,
    clock: Clock,
    times: MoveTimes,
    contact: Contact,
    lifetime: Lifetime,
    night: Night,
    /// The position that a computer player is thinking about.
    thinking: Option<Revision>,
    seed: u64,
}

fn vacant_seat(colour: Colour) -> PlayerState {
    PlayerState {
        name: Name::default(),
        colour,
        chose_colour: false,
        occupant: Occupant::Vacant,
        account: None,
        substitute: None,
        time_left_ms: 0,
    }
}

impl Table {
    pub fn open(template: Template, number: u64, name: Option<Name>, shared: &mut Shared) -> Self {
        let Template { game, options, computers, password } = template;
        let host = shared.identity.public();
        let state = TableState {
            id: TableId(shared.secret_random.r#gen()),
            name: name.unwrap_or_else(|| Name::clean(&number.to_string())),
            revision: Revision(0),
            moved_at: Revision(0),
            hosts: vec![Tenure { host, after: Revision(0), mandate: None }],
            owner: None,
            players: Colour::ALL
                .into_iter()
                .take(game.player_count().into())
                .map(vacant_seat)
                .collect(),
            options,
            phase: Phase::Lobby,
            kind: game.kind(),
            game: GameId(shared.secret_random.r#gen()),
            started: None,
            first_ply: game.next_ply(),
            view: game.view(Viewer::Public),
            stand_ins: Vec::new(),
            receipts: Vec::new(),
        };
        let mut table = Self::new(number, state, game, password, shared);
        table.wind_clocks();
        let first_computer = table.state.players.len().saturating_sub(computers.len());
        for (player, level) in table.players().skip(first_computer).zip(computers) {
            table.seat(player, Occupant::Computer(level), &table.level_name(level));
        }
        table.changed = true;
        table
    }

    fn new(
        number: u64,
        state: TableState,
        game: Box<dyn Game>,
        password: Option<PasswordSecret>,
        shared: &mut Shared,
    ) -> Self {
        Self {
            number,
            state,
            game,
            password,
            began_at: Revision(0),
            changed: false,
            unsynced: VecDeque::new(),
            told: None,
            told_live: Live::default(),
            endings: VecDeque::new(),
            members: Vec::new(),
            handed_over: BTreeMap::new(),
            restored: None,
            superseded: false,
            takeback_since: shared.now.moment,
            waiting_since: shared.now.moment,
            absences: Absences::default(),
            supply: Supply::default(),
            clock: Clock::default(),
            times: MoveTimes::default(),
            contact: Contact::default(),
            lifetime: Lifetime::new(shared.now.moment),
            night: Night::default(),
            thinking: None,
            seed: shared.game_random.r#gen(),
        }
    }

    /// Does whatever is due, journals any change, and tells members what is new to them.
    pub fn advance(&mut self, shared: &mut Shared) {
        self.gather(shared.now.moment);
        self.complete_hand_overs(shared);
        self.watch_silence(self.remote_players(), self.last_heard(), shared.now.moment);
        match self.state.phase {
            Phase::Lobby => self.advance_lobby(shared),
            Phase::Playing { .. } => {
                self.expire_takeback(shared);
                self.enforce_clock(shared);
                self.watch_absences(shared);
                self.fetch_kits(shared);
                self.make_due_choices(shared);
            }
            Phase::Over { .. } => self.advance_rematch(shared),
        }
        self.run_clock(shared);
        self.commit(shared);
        self.save_clock(shared);
        self.prompt_computer(shared);
        self.tell(shared);
        self.dismiss_stragglers(shared);
    }

    pub fn id(&self) -> TableId {
        self.state.id
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn password(&self) -> Option<PasswordSecret> {
        self.password
    }

    /// Gives the table this password, unless it has one.
    pub fn guard(&mut self, password: PasswordSecret, shared: &mut Shared) {
        let newest = self.unsynced.back().map(|(_, published)| published).or(self.told.as_ref());
        if let Some(newest) = newest.filter(|_| self.password.is_none()) {
            // The same revision again: a change would end a restored table's wait for its players.
            let checkpoint = newest.checkpoint.clone();
            self.password = Some(password);
            self.publish(checkpoint, shared);
        }
    }

    pub fn is_named(&self, name: &Name) -> bool {
        same_name(&self.state.name, name)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.state.phase, Phase::Playing { .. })
    }

    pub fn is_owned_by(&self, key: PublicKey) -> bool {
        self.state.owner == Some(key)
    }

    pub fn has_seat_for(&self, key: PublicKey) -> bool {
        self.state.players.iter().any(|player| player.belongs_to(key))
            || self.handed_over.values().any(|&to| to == key)
    }

    pub fn summary(&self) -> TableSummary {
        let names = self.state.players.iter().map(|player| player.name.clone());
        TableSummary {
            id: self.state.id,
            name: self.state.name.clone(),
            kind: self.state.kind,
            players: names.filter(|name| !name.is_empty()).collect(),
            vacancies: if self.fixture().is_some() { 0 } else { self.vacancies() },
            started: self.state.phase != Phase::Lobby,
            needs_password: self.password.is_some(),
        }
    }

    /// For more tables like this one.
    pub fn template(&self) -> Template {
        let level = |player: &PlayerState| match player.occupant {
            Occupant::Computer(level) => Some(level),
            _ => None,
        };
        Template {
            game: self.game.rematch(),
            options: self.state.options.clone(),
            computers: self.state.players.iter().filter_map(level).collect(),
            password: self.password,
        }
    }

    fn players(&self) -> impl DoubleEndedIterator<Item = Player> + use<> {
        (0..self.game.player_count()).map(Player)
    }

    /// `player` is one of `players()`. A number from a client goes through `occupied` first.
    fn player(&self, player: Player) -> &PlayerState {
        &self.state.players[player.index()]
    }

    fn player_mut(&mut self, player: Player) -> &mut PlayerState {
        self.changed = true;
        &mut self.state.players[player.index()]
    }

    /// The people who move for the players, with their keys.
    fn humans(&self) -> impl Iterator<Item = (Player, PublicKey)> {
        self.players().filter_map(|player| match self.player(player).mover() {
            Occupant::Human(key) => Some((player, key)),
            _ => None,
        })
    }

    /// The keys of everyone with a seat, whether or not another stands in for them.
    fn keys(&self) -> impl Iterator<Item = PublicKey> {
        let occupants = self.state.players.iter().flat_map(|it| [it.occupant, it.mover()]);
        occupants.filter_map(|occupant| match occupant {
            Occupant::Human(key) => Some(key),
            _ => None,
        })
    }

    /// Gives everyone their whole time.
    fn wind_clocks(&mut self) {
        let time = self.state.options.clock.map_or(0, |clock| clock.initial_ms);
        self.state.players.iter_mut().for_each(|player| player.time_left_ms = time);
    }

    fn set_phase(&mut self, phase: Phase) {
        self.state.phase = phase;
        self.changed = true;
    }

    /// Makes the actions that were aimed at the position so far stale.
    fn mark_moved(&mut self) {
        self.state.moved_at = Revision(self.state.revision.0.saturating_add(1));
        self.changed = true;
    }
}
