//! A table as this client sees it.

use std::time::Duration;

use yosumi_protocol::{
    Colour, GameId, Hold, MINUTES_TO_ABANDON, Name, Occupant, Phase, Player, PublicKey,
    RunningScore, Seat, TableId, TableOptions, TableState, Takeback, Update,
};

use super::Shown;
use crate::{
    game::{Game, ranking::StandIns},
    permissions::{self, GRACE, Permissions},
    time::Moment,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    pub id: TableId,
    pub name: Name,
    /// It changes with a rematch.
    pub game_id: GameId,
    pub options: TableOptions,
    pub phase: Phase,
    /// In turn order, with the empty places of a lobby. A `Player` indexes it.
    pub players: Vec<Person>,
    /// In the lobby, the position that the game will start from.
    pub game: Shown,
    pub hold: Option<Hold>,
    /// Whether this client runs the table: it starts the game, and seats and removes players.
    pub is_owner: bool,
    pub spectators: u16,
    pub stand_ins: StandIns,
    /// `None` unless the table is having a games night.
    pub score: Option<RunningScore>,
    /// Whose clock is running, and when it will run out. None runs while the host is not heard.
    pub running_clock: Option<(Player, Moment)>,
    state: TableState,
    me: PublicKey,
    present: Vec<PublicKey>,
    is_owner_present: bool,
    /// No earlier than the last time that the host saw a player's link break.
    last_departure: Moment,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    pub player: Player,
    /// Empty for an empty place.
    pub name: Name,
    pub colour: Colour,
    /// Whether they are signed in to the host's club.
    pub has_account: bool,
    /// Who moves for them now: their substitute, if they have one.
    pub occupant: Occupant,
    /// The substitute's name, which is empty while the seat is open to a newcomer.
    pub substitute: Option<Name>,
    /// Whether this client moves for them.
    pub mine: bool,
    /// Whether the seat is this client's own, but a substitute has it.
    pub lent: bool,
    /// Whether whoever moves for them is here. A computer always is.
    pub present: bool,
    /// Whether the seat's own player is here, with or without a substitute.
    pub holder_present: bool,
    time_left: Duration,
    /// When this client first saw them away with nothing holding the table up.
    missed_since: Option<Moment>,
}

/// How an update reached this client.
pub(super) struct Viewpoint {
    pub me: PublicKey,
    /// Whether the present host signed the state, which it does from its first change on.
    pub is_hosts_own: bool,
    pub is_new_link: bool,
}

impl Table {
    /// `None` if the update does not describe a game that this release can show.
    pub(super) fn new(
        state: &TableState,
        update: &Update,
        Viewpoint { me, is_hosts_own, is_new_link }: Viewpoint,
        before: Option<&Self>,
        now: Moment,
    ) -> Option<Self> {
        let view = update.private_view.as_ref().unwrap_or(&state.view);
        let game = Shown::from_view(state.kind, view, before.map(|table| &table.game))?;
        let is_here =
            |occupant| permissions::is_present(occupant, |key| update.present.contains(&key));
        let missed_since = |player: Player| {
            let before = before.filter(|it| it.game_id == state.game && it.is_playing());
            before.and_then(|it| it.person(player)?.missed_since).unwrap_or(now)
        };
        let players = (0..=u8::MAX).zip(&state.players).map(|(index, player)| Person {
            player: Player(index),
            name: player.name.clone(),
            colour: player.colour,
            has_account: player.account.is_some(),
            occupant: player.mover(),
            substitute: player.substitute.as_ref().map(|(_, name)| name.clone()),
            mine: player.mover() == Occupant::Human(me),
            lent: player.substitute.is_some() && player.occupant == Occupant::Human(me),
            present: is_here(player.mover()),
            holder_present: is_here(player.occupant),
            time_left: Duration::from_millis(player.time_left_ms.into()),
            missed_since: (!is_here(player.mover()) && update.hold.is_none())
                .then(|| missed_since(Player(index))),
        });
        // An owner without a seat counts among the spectators.
        let is_seated = |key| state.players.iter().any(|player| player.belongs_to(key));
        let may_be_here =
            |key| update.present.contains(&key) || !is_seated(key) && update.spectators > 0;
        // While this client was cut off, anyone may have come and gone.
        let is_unchanged =
            |it: &&Self| !is_new_link && it.present.iter().all(|key| update.present.contains(key));
        let table = Self {
            state: state.clone(),
            me,
            present: update.present.clone(),
            is_owner_present: !is_hosts_own || state.owner.is_some_and(may_be_here),
            last_departure: before.filter(is_unchanged).map_or(now, |it| it.last_departure),
            id: state.id,
            name: state.name.clone(),
            game_id: state.game,
            options: state.options.clone(),
            phase: state.phase.clone(),
            players: players.collect(),
            game,
            hold: update.hold.clone(),
            is_owner: update.is_owner,
            spectators: update.spectators,
            stand_ins: StandIns::of_table(state),
            score: before.filter(|_| !is_new_link).and_then(|it| it.score.clone()),
            running_clock: (update.running_clock)
                .map(|(player, left)| (player, now + Duration::from_millis(left.into()))),
        };
        (table.players.len() == usize::from(table.rules().player_count())).then_some(table)
    }

    /// The game, as far as the session layer knows it.
    pub fn rules(&self) -> &dyn Game {
        self.game.rules()
    }

    pub fn person(&self, player: Player) -> Option<&Person> {
        self.players.get(player.index())
    }

    /// The players that this client moves for. Several, when people share the machine.
    pub fn mine(&self) -> impl Iterator<Item = &Person> {
        self.players.iter().filter(|person| person.mine)
    }

    /// In order. The shared seat of a three-player game is nobody's.
    pub fn my_seats(&self) -> Vec<Seat> {
        let mut seats: Vec<Seat> =
            self.mine().flat_map(|me| self.rules().seats_of(me.player)).collect();
        seats.sort_unstable();
        seats
    }

    /// This client's one player, if all the others are the computer.
    pub fn alone_with_computers(&self) -> Option<&Person> {
        let mut people =
            self.players.iter().filter(|it| !matches!(it.occupant, Occupant::Computer(_)));
        people.next().filter(|first| first.mine && people.next().is_none())
    }

    pub fn is_spectator(&self) -> bool {
        !self.players.iter().any(|person| person.mine || person.lent)
    }

    pub fn is_playing(&self) -> bool {
        self.phase.is_playing()
    }

    /// Whether this client would have a seat to come back to, if it left.
    pub fn keeps_my_seat(&self) -> bool {
        self.is_playing() && !self.is_spectator()
    }

    pub fn is_over(&self) -> bool {
        self.phase.is_over()
    }

    pub fn paused_by(&self) -> Option<&Name> {
        self.phase.paused_by()
    }

    /// Who is to move, even while the game is paused or on hold.
    pub fn on_turn(&self) -> Option<&Person> {
        self.person(self.rules().to_act()?).filter(|_| self.is_playing())
    }

    /// Whether the host would take a move from this client now.
    pub fn is_my_turn(&self) -> bool {
        self.on_turn().is_some_and(|person| person.mine)
            && self.hold.is_none()
            && self.paused_by().is_none()
    }

    /// The player of this client's whose choice the host would take now.
    pub fn my_choice(&self) -> Option<Player> {
        let mut mine = self.mine().map(|me| me.player);
        mine.find(|&me| self.rules().must_choose(me) && self.is_playing() && self.hold.is_none())
    }

    pub fn takeback(&self) -> Option<&Takeback> {
        self.phase.takeback()
    }

    /// Whether a takeback awaits this client's answer.
    pub fn asks_takeback(&self) -> bool {
        self.takeback().is_some_and(|takeback| self.awaits_me(&takeback.awaited))
    }

    /// Whether a rematch awaits this client's answer.
    pub fn asks_rematch(&self) -> bool {
        self.phase.rematch_awaits().is_some_and(|awaited| self.awaits_me(awaited))
    }

    fn awaits_me(&self, awaited: &[Player]) -> bool {
        self.mine().any(|me| awaited.contains(&me.player))
    }

    /// What a player's clock shows. `None` in a game without clocks.
    pub fn time_left(&self, player: Player, now: Moment) -> Option<Duration> {
        self.options.clock?;
        match self.running_clock {
            Some((running, runs_out)) if running == player => Some(runs_out - now),
            _ => Some(self.person(player)?.time_left),
        }
    }

    pub(super) fn stop_clock(&mut self, at: Moment) {
        if let Some((player, runs_out)) = self.running_clock.take()
            && let Some(person) = self.players.get_mut(player.index())
        {
            person.time_left = runs_out - at;
        }
    }

    /// Who is about to abandon a game for a trophy, and the time that they have left at most.
    pub fn absentee(&self, now: Moment) -> Option<(&Person, Duration)> {
        let is_at_stake = self.rules().has_stakes() && !self.rules().is_decided();
        let missed = self.players.iter().filter_map(|it| Some((it, it.missed_since?)));
        let (person, since) = missed.filter(|_| is_at_stake).min_by_key(|(_, since)| *since)?;
        Some((person, since + Duration::from_mins(MINUTES_TO_ABANDON) - now))
    }

    pub fn is_for_trophy(&self) -> bool {
        permissions::is_for_trophy(&self.state, self.rules())
    }

    /// For how much longer the host may expect someone whose link broke.
    pub fn grace_left(&self, now: Moment) -> Option<Duration> {
        Some(self.last_departure + GRACE - now).filter(|left| !left.is_zero())
    }

    pub fn permissions(&self, now: Moment) -> Permissions<'_> {
        Permissions {
            state: &self.state,
            game: self.rules(),
            hold: self.hold.clone(),
            me: self.me,
            is_owner: self.is_owner,
            present: self.present.clone(),
            is_owner_present: self.is_owner_present,
            expects_return: self.grace_left(now).is_some(),
            // The host ends such a game by itself.
            abandoned: Vec::new(),
        }
    }

    pub fn seat_on_turn(&self) -> Option<Seat> {
        match &self.game {
            Shown::Blokus(game) => game.position().turn(),
            Shown::HexaFlip(_) => self.rules().to_act().map(|player| Seat(player.0)),
        }
    }

    /// Whose each seat of the board is. A shared seat is nobody's.
    pub fn seat_owners(&self) -> Vec<Option<Player>> {
        let players = || self.players.iter().map(|person| person.player);
        let owner = |seat| players().find(|&it| self.rules().seats_of(it).contains(&Seat(seat)));
        (0..self.seat_colours().len() as u8).map(owner).collect()
    }

    /// The colour of each seat of the board.
    pub fn seat_colours(&self) -> Vec<Colour> {
        let colours: Vec<Colour> = self.players.iter().map(|person| person.colour).collect();
        self.game.seat_colours(&colours)
    }
}
