//! Time charged is time used. A ledger outside the cores counts how long each player had the
//! position, through stalls, suspensions, pauses, takebacks and a host that is killed.

use std::time::Duration;

use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};
use yosumi::unstable::{
    client::{Command, Link},
    game::blokus::Variant,
    time::{HEARTBEAT, Moment},
};
use yosumi_protocol::{Action, Player, TimeControl};

use crate::{
    faults::{failure, for_seeds},
    world::{Break, Planted, Setup, Visit, World, seconds},
};

/// Its tenth is a budget for delay that the stalls of one game do not exhaust.
const INITIAL: Duration = Duration::from_secs(900);
const INCREMENT: Duration = Duration::from_secs(7);
/// What a move's own journey may cost.
const SLACK_A_MOVE: Duration = Duration::from_millis(150);
/// A running clock is journalled once a second.
const SLACK_A_RESTART: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy)]
struct Account {
    left: Duration,
    slack: Duration,
}

/// Machine N has player N, and machine 0 hosts.
struct TimedGame {
    world: World,
    ledger: Vec<Account>,
    /// The ledger as each move's position was reached.
    history: Vec<Vec<Account>>,
}

impl TimedGame {
    fn new(seed: u64, planted: Option<Planted>) -> Self {
        let variants = [Variant::Duo, Variant::Classic];
        let variant = *variants.choose(&mut StdRng::seed_from_u64(!seed)).unwrap();
        let mut setup = Setup { planted, ..Setup::of(variant) };
        let [initial_ms, increment_ms] = [INITIAL, INCREMENT].map(|it| it.as_millis() as u32);
        setup.options.clock = Some(TimeControl { initial_ms, increment_ms });
        let world = World::playing(setup, seed);
        let ledger = vec![Account { left: INITIAL, slack: seconds(1) / 2 }; world.players().len()];
        Self { world, ledger, history: Vec::new() }
    }

    fn span(&mut self, most_seconds: u64) -> Duration {
        Duration::from_millis(self.world.random.gen_range(0..most_seconds * 1000))
    }

    /// Waits until the mover's own screen shows their clock running.
    fn await_turn(&mut self, mover: usize) -> Moment {
        self.world.run_until("the turn", |world| {
            world.model(mover).link == Link::Up
                && world.model(mover).my_turn().is_some()
                && world.table(mover).running_clock.is_some()
        });
        self.world.now
    }

    fn charge(&mut self, mover: usize, since: Moment) {
        self.ledger[mover].left -= self.world.now - since;
    }

    fn turn(&mut self) {
        let ply = self.history.len();
        let (mover, next) = (ply % self.ledger.len(), (ply + 1) % self.ledger.len());
        self.history.push(self.ledger.clone());
        let mut since = self.await_turn(mover);
        let (thought, span) = (self.span(12), self.span(20));
        self.world.run_for(thought);
        match self.world.random.gen_range(0..8) {
            0 if mover != 0 && self.ledger.len() == 2 => self.world.suspend_client(mover, span),
            1 => {
                self.charge(mover, since);
                assert_eq!(self.world.act(0, Action::Pause), Ok(()));
                self.world.run_for(span);
                self.world.command(0, Command::Act(Action::Resume));
                since = self.await_turn(mover);
            }
            2 => {
                self.charge(mover, since);
                self.world.crash_host(0, Break::Reset);
                self.world.run_for(span);
                self.world.resume_host(0);
                self.world.visit(0, 0, Visit::default());
                self.ledger[mover].slack += SLACK_A_RESTART;
                since = self.await_turn(mover);
            }
            _ => {}
        }
        self.world.run_until("the others", |world| {
            world.players().all(|it| world.model(it).link == Link::Up)
                && world.model(mover).my_turn().is_some()
        });
        if self.world.random.gen_bool(0.3) {
            let stall = self.span(5);
            self.world.players().skip(1).for_each(|it| self.world.stall_link(it, stall));
            // A host that hears from nobody stops the clock as of their last heartbeat.
            if self.ledger.len() > 2 {
                self.ledger[mover].slack += HEARTBEAT;
                self.ledger[0].slack += if next == 0 { stall } else { Duration::ZERO };
            }
        }
        self.charge(mover, since);
        self.ledger[mover].left += INCREMENT;
        self.ledger[mover].slack += SLACK_A_MOVE;
        let action = self.world.legal_move(mover);
        self.world.command(mover, Command::Act(action));
        self.world.run_until("the move", |world| {
            [0, next].iter().all(|&it| world.game(it).lines().len() > ply)
        });
        self.check(mover);
    }

    /// The last mover's.
    fn take_back(&mut self) {
        let ply = self.history.len() - 1;
        let by = ply % self.ledger.len();
        self.world.run_for(seconds(6));
        assert_eq!(self.world.act(by, Action::Takeback(Player(by as u8))), Ok(()));
        for other in self.world.players().filter(|&other| other != by) {
            assert_eq!(self.world.act(other, Action::AnswerTakeback(true)), Ok(()));
        }
        self.ledger = self.history.pop().unwrap();
        self.ledger[by].slack += seconds(1) / 4;
        self.world.players().for_each(|player| self.check(player));
    }

    fn check(&self, player: usize) {
        let shown = self.world.table(0).time_left(Player(player as u8), self.world.now).unwrap();
        let Account { left, slack } = self.ledger[player];
        assert!(shown + slack >= left, "charged too much: {shown:?} for {left:?}");
        assert!(shown <= left + slack, "charged too little: {shown:?} for {left:?}");
    }

    fn run(mut self) {
        for _ in 0..14 {
            self.turn();
            if self.world.random.gen_bool(0.1) {
                self.take_back();
            }
        }
    }
}

#[test]
fn time_charged_is_time_used() {
    for_seeds(40, |seed| TimedGame::new(seed, None).run());
}

#[test]
fn the_simulation_catches_a_charged_delay_and_refunded_thinking() {
    for (planted, cause) in [
        (Planted::ChargedDelay, "charged too much"),
        (Planted::RefundedThinking, "charged too little"),
    ] {
        let run = |seed| failure(|| TimedGame::new(seed, Some(planted)).run());
        assert!((0..40).filter_map(run).any(|it| it.starts_with(cause)), "{planted:?}");
    }
}
