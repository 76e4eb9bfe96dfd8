//! Whole games against the computer, through a real session.

use std::sync::{Arc, atomic::AtomicBool, mpsc};

use yosumi::unstable::{
    app::{HostPlan, Opening, Session, Sitter},
    bot::Style,
    client::{Command, Model, Shown, Table},
    game::blokus::{Blokus, Rules, Variant},
    learn::{Outcome, Tally},
    store::load_ladder,
};
use yosumi_protocol::{Action, Level, Player};

use crate::support::{Machine, PATIENCE};

/// Strong enough to beat level 1, and quick.
const SKILL: Level = Level(4);

struct Learner {
    session: Session,
    woken: mpsc::Receiver<()>,
}

fn duo() -> Blokus {
    Blokus::new(Rules { variant: Variant::Duo, ..Rules::default() })
}

fn blokus(table: &Table) -> &Blokus {
    let Shown::Blokus(game) = &table.game else { panic!("another game") };
    game
}

impl Learner {
    fn at(machine: &Machine, opening: Opening, sitter: Sitter) -> Self {
        let mut plan = HostPlan::new(opening);
        (plan.bots, plan.bot_level, plan.networked, plan.seed) = (1, Level(1), false, Some(1));
        plan.options.starts_when_full = true;
        let (wake, woken) = mpsc::channel();
        let wake = Arc::new(move || _ = wake.send(()));
        Self { session: Session::host(&machine.context(), plan, sitter, wake).unwrap(), woken }
    }

    fn new(machine: &Machine) -> Self {
        Self::at(machine, Opening::New(duo().into()), Sitter::default())
    }

    fn until(&self, holds: impl Fn(&Table) -> bool) -> Table {
        let is_due =
            |model: &Arc<Model>| !model.pending && model.table.as_ref().is_some_and(&holds);
        loop {
            match self.session.watcher()().filter(is_due) {
                Some(model) => return model.table.clone().unwrap(),
                None => self.woken.recv_timeout(PATIENCE).unwrap(),
            }
        }
    }

    /// Returns the table at this player's next turn, or at the end.
    fn act(&self, command: impl FnOnce(&Blokus) -> Command) -> Table {
        let before = self.until(Table::is_my_turn);
        self.session.send(command(blokus(&before)));
        self.until(|it| it.game != before.game && (it.is_my_turn() || it.is_over()))
    }

    fn place(&self) -> Table {
        self.act(|game| {
            let best = Style::of(SKILL).choose(game.position(), 1, &AtomicBool::new(false));
            Command::place(best.unwrap().code())
        })
    }

    fn play_out(&self) -> Option<Outcome> {
        while !self.place().is_over() {}
        self.session.counted_game().map(|it| it.outcome)
    }
}

fn standing(machine: &Machine) -> (Level, Tally) {
    let ladder = load_ladder(&machine.context().data).unwrap();
    (ladder.level, ladder.tally(Level(1)))
}

#[test]
fn a_win_of_ones_own_moves_one_up() {
    let machine = Machine::new();
    assert_eq!(Learner::new(&machine).play_out(), Some(Outcome::OwnWin));
    assert_eq!(standing(&machine), (Level(2), Tally { games: 1, own_wins: 1, helped_wins: 0 }));
}

#[test]
fn one_undo_takes_back_the_reply_too_and_makes_the_win_a_helped_one() {
    let machine = Machine::new();
    let player = Learner::new(&machine);
    assert_eq!(blokus(&player.place()).lines().len(), 2);
    let table = player.act(|_| Command::Act(Action::Takeback(Player(0))));
    assert_eq!(blokus(&table).lines(), []);
    assert_eq!(player.play_out(), Some(Outcome::HelpedWin));
    assert_eq!(standing(&machine), (Level(1), Tally { games: 1, own_wins: 0, helped_wins: 1 }));
}

#[test]
fn a_hint_is_remembered_when_the_game_is_continued() {
    let machine = Machine::new();
    let player = Learner::new(&machine);
    player.place();
    player.session.note_hint();
    drop(player);
    let player = Learner::at(&machine, Opening::Resume, Sitter::default());
    assert_eq!(player.play_out(), Some(Outcome::HelpedWin));
}

#[test]
fn a_game_from_a_position_a_scripts_and_a_removed_computer_count_for_nothing() {
    let (machine, mut position) = (Machine::new(), duo());
    ["0505u0", "1010a0"].iter().for_each(|code| position.place(code.parse().unwrap()).unwrap());
    let resign = Action::Resign(Player(0));
    for (game, is_script, action) in [
        (position, false, resign.clone()),
        (duo(), true, resign),
        (duo(), false, Action::Remove(Player(1))),
    ] {
        let sitter = Sitter { is_script, ..Sitter::default() };
        let player = Learner::at(&machine, Opening::New(game.into()), sitter);
        assert!(player.act(|_| Command::Act(action)).is_over());
        assert_eq!(player.session.counted_game(), None);
    }
    assert_eq!(standing(&machine), (Level(1), Tally::default()));
}
