//! A games night: back to the lobby after a game, another game at the same table, and people who
//! come and go. Scripts know nothing of it, so it needs a person at the table and none of them as
//! the hosting player.

use std::collections::VecDeque;

use rand::Rng;
use yosumi_protocol::{
    Account, Arrangement, GameId, Label, Name, NewTable, NextGame, Occupant, Phase, Player,
    PublicKey, Refusal, RunningScore, TableOptions,
};

use super::{Member, Table, require, running_score::count_game, vacant_seat};
use crate::{
    host::{ConnectionId, Template, shared::Shared},
    i18n::{Lang, msg},
};

const MAX_ABSENTEES: usize = 16;

#[derive(Default)]
pub(super) struct Night {
    pub score: RunningScore,
    /// Whether the hosting player's client has not said that a person is at it.
    pub has_script_as_host: bool,
    /// Whether whoever runs the table has asked for the lobby in place of a rematch.
    pub wants_lobby: bool,
    /// Those who lost their seat by being away between two games. Their key still lets them in.
    absentees: VecDeque<(PublicKey, Name, Option<Account>)>,
}

impl Table {
    pub fn join_night(&mut self, from: ConnectionId) {
        if let Some(member) = self.members.iter_mut().find(|it| it.connection == from) {
            member.is_person = true;
            self.night.has_script_as_host &= !member.is_local;
        }
    }

    pub(super) fn allows_night(&self) -> bool {
        !self.night.has_script_as_host && self.fixture().is_none()
    }

    /// Whether the table goes on although these players will not play again.
    pub(super) fn goes_on_without(&self, gone: &[Player]) -> bool {
        let people = || self.members.iter().filter(|member| member.is_person);
        let stays = |it: &Member| self.players_of(it.key).any(|player| !gone.contains(&player));
        let is_table_of_two =
            self.state.players.len() == 2 && people().all(|member| self.has_seat_for(member.key));
        self.allows_night() && !is_table_of_two && people().any(stays)
    }

    /// A script must get to answer its prompt, and nobody is led to another game for a trophy.
    pub(super) fn can_be_led_to_lobby(&self, player: Player) -> bool {
        let is_script =
            |it: &Member| !it.is_person && self.players_of(it.key).any(|of| of == player);
        !self.members.iter().any(is_script) && !self.game.has_stakes()
    }

    /// Counts the game as it ends. A table of scripts keeps no score.
    pub(super) fn keep_score(&mut self) {
        let is_wanted = self.night.score.games > 0 || self.members.iter().any(|it| it.is_person);
        if self.state.phase.is_over() && self.allows_night() && is_wanted {
            count_game(&mut self.night.score, &self.state, &*self.game);
        }
    }

    /// It is permitted.
    pub(super) fn apply_arrangement(
        &mut self,
        by: PublicKey,
        arrangement: Arrangement,
    ) -> Result<(), Refusal> {
        require(self.allows_night(), Refusal::Unsupported)?;
        match arrangement {
            Arrangement::ToLobby => {
                self.night.wants_lobby = true;
                self.agree_to_rematch(by);
                Ok(())
            }
            Arrangement::Change(next) => self.change_game(by, *next),
        }
    }

    /// The first move passes on, as in a rematch. A stand-in waits for a seat of their own.
    pub(super) fn return_to_lobby(&mut self, shared: &mut Shared) {
        self.game = self.game.rematch();
        self.set_phase(Phase::Lobby);
        (self.state.game, self.state.started) = (GameId(shared.secret_random.r#gen()), None);
        self.state.stand_ins.clear();
        self.state.options.starts_when_full = false;
        self.state.owner.take_if(|owner| self.lifetime.has_left(*owner));
        self.state.players.rotate_left(1);
        for player in self.players() {
            if let Some((Occupant::Human(key), _)) = self.player_mut(player).substitute.take() {
                self.queue_for_seat(key);
            }
            if matches!(self.player(player).occupant, Occupant::Vacant | Occupant::Reserved) {
                self.empty_seat(player);
            }
        }
        self.vacate_where(|table, key| !table.is_connected(key));
        self.lifetime.await_record();
        self.set_up_next_game();
    }

    fn change_game(&mut self, by: PublicKey, next: NextGame) -> Result<(), Refusal> {
        self.check_everyone_knows(&next)?;
        let NextGame { kind, view, clock, order, hints, friendly } = next;
        let options = TableOptions { clock, order, hints, friendly, ..self.state.options.clone() };
        let wish =
            NewTable { kind, view, options, computers: Vec::new(), password: None, colour: None };
        let Template { game, options, .. } = Template::try_from(&wish)?;
        require(clock.is_none_or(|it| it.initial_ms > 0), Refusal::Unsupported)?;
        let could_cost_a_tile = self.may_be_for_trophy();
        (self.game, self.state.options) = (game, options);
        for player in (0..self.state.players.len() as u8).map(Player) {
            let (place, earlier) = (self.player(player), &self.state.players[..player.index()]);
            let Occupant::Human(key) = place.occupant else { continue };
            let shares_screen = earlier.iter().any(|it| it.occupant == place.occupant);
            // Only they can stake their tiles, which they do by sitting down again.
            let must_agree = place.account.is_some() && key != by && !could_cost_a_tile;
            if shares_screen && self.game.has_secrets() || must_agree && self.may_be_for_trophy() {
                self.empty_seat(player);
            }
        }
        self.resize(by);
        self.set_up_next_game();
        Ok(())
    }

    /// A client of the first release would drop its link over a game that it cannot show.
    fn check_everyone_knows(&self, next: &NextGame) -> Result<(), Refusal> {
        let is_new = next.kind != self.state.kind && !next.kind.is_known_to_all();
        let Some(member) = self.members.iter().find(|it| is_new && !it.is_person) else {
            return Ok(());
        };
        let why = msg!("night-game-unknown", name = &member.name);
        Err(Refusal::Other(Label::clean(&Lang::from(self.state.options.language).text(&why))))
    }

    fn may_be_for_trophy(&self) -> bool {
        self.game.needs_kits() && !self.state.options.friendly
    }

    /// Empty seats go first, then computers, and then the people who come last in the order.
    fn resize(&mut self, keeping: PublicKey) {
        let count = usize::from(self.game.player_count());
        while self.state.players.len() > count {
            let seats = &self.state.players;
            let order = |&at: &usize| match seats[at].occupant {
                Occupant::Vacant | Occupant::Reserved => 4,
                Occupant::Computer(_) => 3,
                human if seats[..at].iter().any(|it| it.occupant == human) => 2,
                human => u8::from(human != Occupant::Human(keeping)),
            };
            let at = (0..seats.len()).max_by_key(order).unwrap_or_default();
            if let Occupant::Human(key) = seats[at].occupant {
                self.queue_for_seat(key);
            }
            self.empty_seat(Player(at as u8));
            self.state.players.remove(at);
        }
        self.state.players.resize(count, vacant_seat(self.state.players[0].colour));
    }

    fn set_up_next_game(&mut self) {
        (self.state.kind, self.state.first_ply) = (self.game.kind(), self.game.next_ply());
        self.wind_clocks();
        self.deal_colours();
        self.mark_moved();
    }

    fn queue_for_seat(&mut self, key: PublicKey) {
        self.members.iter_mut().filter(|it| it.key == key).for_each(|it| it.awaits_seat = true);
    }

    /// In the order in which they came. Nobody is seated at a game that could cost them a tile.
    pub(super) fn seat_those_waiting(&mut self) {
        while self.vacancies() > 0
            && let Some(member) = self.members.iter_mut().find(|it| it.awaits_seat)
        {
            member.awaits_seat = false;
            let (key, name, account) = (member.key, member.name.clone(), member.account);
            if !self.has_seat_for(key) && (account.is_none() || !self.may_be_for_trophy()) {
                let _ = self.seat_newcomer(key, &name, account, None);
            }
        }
    }

    /// Before an absent player's seat is freed.
    pub(super) fn note_absentee(&mut self, player: Player, key: PublicKey) {
        let is_known = self.night.absentees.iter().any(|it| it.0 == key);
        if self.night.score.games > 0 && !self.lifetime.has_left(key) && !is_known {
            let place = &self.state.players[player.index()];
            self.night.absentees.push_front((key, place.name.clone(), place.account));
            self.night.absentees.truncate(MAX_ABSENTEES);
        }
    }

    /// Puts an absentee in line for a seat, and returns whether the member is one.
    pub(super) fn welcome_back(&mut self, member: &mut Member) -> bool {
        let at = self.night.absentees.iter().position(|it| it.0 == member.key);
        let Some((_, name, account)) = at.and_then(|at| self.night.absentees.remove(at)) else {
            return false;
        };
        (member.name, member.account, member.awaits_seat) = (name, account, true);
        true
    }
}
