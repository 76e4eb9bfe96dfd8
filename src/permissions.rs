//! Who may do what at a table, and when. The host refuses whatever this refuses, and a screen
//! offers nothing else.

use std::time::Duration;

use yosumi_protocol::{
    Action, Arrangement, Colour, Hold, Level, Occupant, Phase, Player, PlayerState, PublicKey,
    Refusal, Substitute, TableState,
};

use crate::game::Game;

/// How long a player whose link broke is expected straight back.
pub const GRACE: Duration = Duration::from_secs(15);
/// So that a table always fits in a frame.
const MAX_STAND_INS: usize = 32;

type Verdict = Result<(), Refusal>;

/// One client's position at a table. The host knows all of it. A client works it out from its
/// updates, and in doubt takes the answer that permits less.
pub struct Permissions<'a> {
    pub state: &'a TableState,
    pub game: &'a dyn Game,
    pub hold: Option<Hold>,
    pub me: PublicKey,
    pub is_owner: bool,
    /// The keys of the connected players.
    pub present: Vec<PublicKey>,
    pub is_owner_present: bool,
    /// Whether a link broke less than [`GRACE`] ago.
    pub expects_return: bool,
    /// Those who have been away for long enough to lose a game for a trophy.
    pub abandoned: Vec<Player>,
}

pub fn require(condition: bool, refusal: Refusal) -> Verdict {
    if condition { Ok(()) } else { Err(refusal) }
}

pub fn require_playing(state: &TableState) -> Verdict {
    match state.phase {
        Phase::Lobby => Err(Refusal::NotStarted),
        Phase::Playing { .. } => Ok(()),
        Phase::Over { .. } => Err(Refusal::GameOver),
    }
}

fn require_lobby(state: &TableState) -> Verdict {
    require(state.phase == Phase::Lobby, Refusal::AlreadyStarted)
}

fn require_level(level: Level) -> Verdict {
    require(Level::RANGE.contains(&level.0), Refusal::Unsupported)
}

/// A computer always is.
pub fn is_present(occupant: Occupant, is_connected: impl Fn(PublicKey) -> bool) -> bool {
    match occupant {
        Occupant::Human(key) => is_connected(key),
        Occupant::Computer(_) => true,
        Occupant::Vacant | Occupant::Reserved => false,
    }
}

pub fn may_have_colour(state: &TableState, player: Player, colour: Colour) -> Verdict {
    require_lobby(state)?;
    let mut others = state.players.iter().enumerate().filter(|(at, _)| *at != player.index());
    require(!others.any(|(_, it)| it.chose_colour && it.colour == colour), Refusal::ColourTaken)
}

pub fn may_go_out(state: &TableState, game: &dyn Game, player: Player) -> Verdict {
    require_playing(state)?;
    require(!game.is_decided(), Refusal::GameOver)?;
    require(!game.is_out(player), Refusal::AlreadyOut)
}

/// Before the game has its kits, whether it will be if accounts take any empty seats.
pub fn is_for_trophy(state: &TableState, game: &dyn Game) -> bool {
    if !game.needs_kits() {
        return game.has_stakes();
    }
    let is_empty = |it: &PlayerState| state.phase == Phase::Lobby && it.mover() == Occupant::Vacant;
    !state.options.friendly
        && state.options.fixture.is_none()
        && state.players.iter().all(|it| is_empty(it) || it.playing_account().is_some())
}

/// Who must agree to a takeback: not computers, those who are out, or the proposer's own machine.
pub fn asked_for_takeback(state: &TableState, game: &dyn Game, by: Player) -> Vec<Player> {
    let mover = |player: Player| state.players[player.index()].mover();
    let is_asked = |&it: &Player| {
        matches!(mover(it), Occupant::Human(_)) && mover(it) != mover(by) && !game.is_out(it)
    };
    (0..game.player_count()).map(Player).filter(is_asked).collect()
}

impl Permissions<'_> {
    /// Whether a move or a choice is legal is for the game to say, after this.
    pub fn check(&self, action: &Action) -> Verdict {
        self.check_hold(action)?;
        self.check_fairness(action)?;
        let (state, game) = (self.state, self.game);
        let is_paused = state.phase.paused_by().is_some();
        let is_seated = state.players.iter().any(|it| it.belongs_to(self.me));
        require(is_seated || self.is_owner || *action == Action::Sit, Refusal::NotSeated)?;
        match *action {
            Action::Play(_) => {
                require_playing(state)?;
                require(game.to_act().is_some_and(|it| self.is_mine(it)), Refusal::NotYourTurn)?;
                require(!is_paused, Refusal::Paused)
            }
            Action::Choose(player, _) => {
                self.require_mine(player).and(require_playing(state))?;
                require(game.must_choose(player), Refusal::NothingToAnswer)
            }
            Action::Rename(player, _) => self.require_mine(player).and(require_lobby(state)),
            Action::ChooseColour(player, colour) => {
                if self.is_owner { self.require_taken(player) } else { self.require_mine(player) }?;
                may_have_colour(state, player, colour)
            }
            // Two people at one screen would see each other's hands.
            Action::AddLocal(_) => {
                require(!game.has_secrets(), Refusal::Unsupported).and(self.require_vacancy())
            }
            Action::AddComputer(level) => {
                self.require_manager().and(require_level(level)).and(self.require_vacancy())
            }
            Action::Swap(a, b) => {
                self.require_owner().and(require_lobby(state))?;
                self.player(a).and(self.player(b)).map(drop)
            }
            Action::Start if self.hold.is_some() => self.require_manager(),
            Action::Start => {
                self.require_manager().and(require_lobby(state))?;
                require(state.players.iter().all(|it| self.is_present(it)), Refusal::SeatsEmpty)
            }
            Action::Pause => require_playing(state).and(require(!is_paused, Refusal::Paused)),
            Action::Resume => require_playing(state).and(require(is_paused, Refusal::NotPaused)),
            Action::Resign(player) => {
                self.require_mine(player).and_then(|()| may_go_out(state, game, player))
            }
            Action::Takeback(player) => self.may_ask_takeback(player),
            Action::AnswerTakeback(agreed) => {
                let open = self.state.phase.takeback().ok_or(Refusal::NothingToAnswer)?;
                let is_asked = open.awaited.iter().any(|&it| self.is_mine(it));
                require(is_asked || !agreed && self.is_mine(open.by), Refusal::NothingToAnswer)
            }
            Action::AnswerRematch(_) => {
                let is_open = state.phase.rematch_awaits().is_some();
                let has_vote = (0..game.player_count()).any(|it| self.is_mine(Player(it)));
                require(is_open && has_vote, Refusal::NothingToAnswer)
            }
            Action::Remove(player) => self.may_remove(player),
            Action::Substitute(player, substitute) => self.may_substitute(player, substitute),
            Action::GiveBack(player) => {
                let place = self.player(player)?;
                require(self.is_owner || place.belongs_to(self.me), Refusal::NotYourSeat)?;
                require_playing(state)?;
                require(place.substitute.is_some(), Refusal::NoSubstitute)
            }
            Action::Close => self.require_owner(),
            // Which seat is theirs depends on their name, as it does for anyone who joins.
            Action::Sit => require(!is_seated, Refusal::Full),
        }
    }

    /// For a table that is having a games night.
    pub fn check_arrangement(&self, arrangement: &Arrangement) -> Verdict {
        let state = self.state;
        require(self.hold.is_none(), Refusal::OnHold)?;
        let is_seated = state.players.iter().any(|it| it.belongs_to(self.me));
        require(is_seated || self.is_owner, Refusal::NotSeated).and(self.require_manager())?;
        match arrangement {
            Arrangement::ToLobby => {
                require(state.phase.rematch_awaits().is_some(), Refusal::NothingToAnswer)
            }
            // Scripts may be waiting there for the game that the host was started for.
            Arrangement::Change(_) => require_lobby(state)
                .and(require(!state.options.starts_when_full, Refusal::OwnerOnly)),
        }
    }

    /// Any change would shut out the newer moves that a returning player may bring.
    fn check_hold(&self, action: &Action) -> Verdict {
        match (&self.hold, action) {
            (Some(Hold::Disk(_)), _) => Err(Refusal::DiskTrouble),
            (None, _) | (_, Action::Start | Action::Close) => Ok(()),
            (Some(Hold::Club | Hold::Staked(_)), Action::Resign(_) | Action::Remove(_)) => Ok(()),
            _ => Err(Refusal::OnHold),
        }
    }

    /// What is fine among friends would decide a tournament's game, or take a trophy.
    fn check_fairness(&self, action: &Action) -> Verdict {
        let is_own_play =
            matches!(action, Action::Play(_) | Action::Choose(..) | Action::Resign(_));
        require(is_own_play || self.state.options.fixture.is_none(), Refusal::InTournament)?;
        let is_fair = match action {
            Action::Remove(player) => self.abandoned.contains(player),
            Action::Substitute(..) | Action::Close => false,
            _ => true,
        };
        let is_at_stake = self.state.phase.is_playing() && is_for_trophy(self.state, self.game);
        require(is_fair || !is_at_stake, Refusal::ForTrophy)
    }

    fn may_ask_takeback(&self, by: Player) -> Verdict {
        self.require_mine(by).and(require_playing(self.state))?;
        require(!self.game.is_out(by), Refusal::AlreadyOut)?;
        require(self.game.takeback_ply(by).is_some(), Refusal::NothingToTakeBack)?;
        for player in asked_for_takeback(self.state, self.game, by) {
            require(self.is_present(self.player(player)?), Refusal::PlayerAway)?;
        }
        require(self.state.phase.takeback().is_none(), Refusal::Busy)
    }

    fn may_remove(&self, player: Player) -> Verdict {
        let in_lobby = self.state.phase == Phase::Lobby;
        require(self.is_owner || in_lobby && self.is_mine(player), Refusal::OwnerOnly)?;
        self.require_taken(player)?;
        if in_lobby {
            return Ok(());
        }
        // It would be a win for the asking, at the account's expense.
        let place = self.player(player)?;
        let is_playing_on = place.playing_account().is_some() && self.is_present(place);
        require(!is_playing_on, Refusal::PlayerPresent)?;
        may_go_out(self.state, self.game, player)
    }

    fn may_substitute(&self, player: Player, substitute: Substitute) -> Verdict {
        if let Substitute::Computer(level) = substitute {
            require_level(level)?;
        }
        let place = self.player(player)?;
        self.require_manager()
            .and(require(self.is_owner || !self.expects_return, Refusal::OwnerOnly))?;
        require_playing(self.state)?;
        require(!self.game.is_out(player), Refusal::AlreadyOut)?;
        require(self.state.stand_ins.len() < MAX_STAND_INS, Refusal::Busy)?;
        let is_here = |it| matches!(it, Occupant::Human(key) if self.present.contains(&key));
        require(!is_here(place.occupant) && !is_here(place.mover()), Refusal::PlayerPresent)
    }

    fn require_owner(&self) -> Verdict {
        require(self.is_owner, Refusal::OwnerOnly)
    }

    /// At a table that nobody is running, the players can get the game going themselves.
    fn require_manager(&self) -> Verdict {
        require(self.is_owner || !self.is_owner_present, Refusal::OwnerOnly)
    }

    fn require_mine(&self, player: Player) -> Verdict {
        require(self.is_mine(player), Refusal::NotYourSeat)
    }

    fn require_taken(&self, player: Player) -> Verdict {
        let is_empty = self.player(player)?.occupant == Occupant::Vacant;
        require(!is_empty || self.state.phase.is_playing(), Refusal::NoSuchPlayer)
    }

    fn require_vacancy(&self) -> Verdict {
        require_lobby(self.state)?;
        require(self.state.players.iter().any(|it| it.occupant == Occupant::Vacant), Refusal::Full)
    }

    fn player(&self, player: Player) -> Result<&PlayerState, Refusal> {
        self.state.players.get(player.index()).ok_or(Refusal::NoSuchPlayer)
    }

    fn is_mine(&self, player: Player) -> bool {
        self.player(player).is_ok_and(|it| it.mover() == Occupant::Human(self.me))
    }

    fn is_present(&self, place: &PlayerState) -> bool {
        is_present(place.mover(), |key| self.present.contains(&key))
    }
}
