//! Another program's engine, playing a seat.

use std::{io::Write, sync::atomic::AtomicBool, time::Duration};

use yosumi_protocol::{Payload, Seat};

use super::{
    dialect,
    process::{Fault, Process, excerpt},
};
use crate::{
    game::{
        Task,
        blokus::{Blokus, Change, Corners, Move, Placement, Position},
    },
    i18n::{Message, msg},
    record::{Record, Target, export, game_name},
};

/// For any command but `genmove`.
const PROMPT_PATIENCE: Duration = Duration::from_secs(30);
static NEVER: AtomicBool = AtomicBool::new(false);

/// A GTP engine. After any failure its process is ended, and the next request starts a new one.
pub struct Engine {
    command: String,
    process: Option<Process>,
    /// Where the game on the engine's board began, or was last set up, and its moves since.
    start: Option<Box<Position>>,
    moves: Vec<(Seat, Placement)>,
    /// How long it may think in a game without clocks.
    pub patience: Duration,
}

impl Engine {
    /// Starts a command line, which is split as a shell would, and checks that it speaks GTP.
    pub fn start(command: &str) -> Result<Self, Message> {
        let (command, patience) = (command.to_owned(), Duration::from_secs(600));
        let mut engine = Self { command, process: None, start: None, moves: Vec::new(), patience };
        engine.query("name")?;
        Ok(engine)
    }

    /// Like [`crate::bot::think`]. `None` if there is no move to make, or `cancel` was set.
    pub fn think(&mut self, task: &Task, cancel: &AtomicBool) -> Result<Option<Payload>, Message> {
        let game = task.game().ok_or_else(|| msg!("engine-unknown-game"))?;
        let patience = task.clock.map_or(self.patience, |(left, _)| left);
        Ok(self.choose(&game, patience, cancel)?.map(|placement| placement.code().to_payload()))
    }

    /// A legal placement for the seat on turn.
    pub fn choose(
        &mut self,
        game: &Blokus,
        patience: Duration,
        cancel: &AtomicBool,
    ) -> Result<Option<Placement>, Message> {
        let Some(seat) = game.position().turn() else { return Ok(None) };
        let chosen = self.generate(game, seat, patience, cancel);
        self.settle(chosen)
    }

    /// Sends a command that leaves the board alone, such as `cputime`. `None` if it is refused.
    pub fn query(&mut self, command: &str) -> Result<Option<String>, Message> {
        match self.process()?.ask(command, PROMPT_PATIENCE, &NEVER) {
            Err(Fault::Refused(_)) => Ok(None),
            answer => self.settle(answer),
        }
    }

    fn process(&mut self) -> Result<&mut Process, Message> {
        let process = self.process.take().map_or_else(|| Process::start(&self.command), Ok)?;
        Ok(self.process.insert(process))
    }

    fn settle<T>(&mut self, result: Result<T, Fault>) -> Result<Option<T>, Message> {
        if result.is_err() {
            (self.process, self.start) = (None, None);
        }
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Fault::Cancelled) => Ok(None),
            Err(Fault::Refused(reason)) => Err(msg!("engine-refused", reason = reason)),
            Err(Fault::Broken(message)) => Err(message),
        }
    }

    fn ask(
        &mut self,
        command: &str,
        patience: Duration,
        cancel: &AtomicBool,
    ) -> Result<String, Fault> {
        let answer = self.process().map_err(Fault::Broken)?.ask(command, patience, cancel);
        answer.map_err(|fault| match fault {
            Fault::Refused(reason) => Fault::Refused(format!("{command}: {reason}")),
            other => other,
        })
    }

    /// Brings the engine's board up to date, from the start if moves were taken back.
    fn catch_up(&mut self, game: &Blokus, cancel: &AtomicBool) -> Result<(), Fault> {
        let variant = game.rules().variant;
        let set_up =
            game.lines().iter().rposition(|it| it.played.is_set_up()).map_or(0, |at| at + 1);
        let (start, lines) = (game.position_after(set_up), game.lines()[set_up..].iter());
        let moves: Vec<_> =
            lines.filter_map(|it| Some((it.seat, it.played.placement()?))).collect();
        let known = self.start.replace(start.into()).map(|known| *known);
        if known.map(|it| it.rules().variant) != Some(variant) {
            self.ask(&format!("set_game {}", game_name(variant)), PROMPT_PATIENCE, cancel)?;
        }
        if known != Some(start) || !moves.starts_with(&self.moves) {
            self.ask("clear_board", PROMPT_PATIENCE, cancel)?;
            self.moves.clear();
            if set_up > 0 {
                self.set_up(&start, cancel)?;
            }
        }
        for &(seat, placement) in &moves[self.moves.len()..] {
            let (colour, squares) =
                (dialect::colour(variant, seat), dialect::squares(variant, placement));
            match self.ask(&format!("play {colour} {squares}"), PROMPT_PATIENCE, cancel) {
                Err(Fault::Refused(_))
                    if variant.has_corners() && game.rules().corners == Corners::Any =>
                {
                    return Err(Fault::Broken(msg!("engine-needs-fixed-corners")));
                }
                answer => answer?,
            };
        }
        self.moves = moves;
        Ok(())
    }

    /// `play` takes only legal moves, so a set-up goes by way of a file.
    fn set_up(&mut self, position: &Position, cancel: &AtomicBool) -> Result<(), Fault> {
        let mut game = Blokus::new(position.rules());
        let puts = position.pieces().map(|(seat, placement)| (seat, Change::Put(placement)));
        for (seat, change) in puts.chain(position.turn().map(|seat| (seat, Change::Turn))) {
            game.make(Move::SetUp(seat, change));
        }
        let text = export(&Record::of_game(&game), Target::Blksgf).map_err(Fault::Broken)?.text;
        let file = tempfile::NamedTempFile::with_suffix(".blksgf")
            .and_then(|mut file| file.write_all(text.as_bytes()).map(|()| file))
            .map_err(|cause| Fault::Broken(msg!("engine-set-up", cause = cause)))?;
        let command = format!("loadsgf \"{}\"", file.path().display());
        self.ask(&command, PROMPT_PATIENCE, cancel).map(drop)
    }

    fn generate(
        &mut self,
        game: &Blokus,
        seat: Seat,
        patience: Duration,
        cancel: &AtomicBool,
    ) -> Result<Placement, Fault> {
        self.catch_up(game, cancel)?;
        let variant = game.rules().variant;
        let command = format!("genmove {}", dialect::colour(variant, seat));
        let answer = self.ask(&command, patience, cancel)?;
        let placement = match answer.to_ascii_lowercase().as_str() {
            "resign" => Err(msg!("engine-resigned")),
            "pass" => Err(msg!("engine-passed")),
            text => dialect::placement_of(variant, text)
                .ok_or_else(|| msg!("engine-no-move", answer = excerpt(&answer))),
        };
        let placement = placement.map_err(Fault::Broken)?;
        game.position().check(placement.code()).map_err(|illegal| {
            let (answer, rule) = (excerpt(&answer), illegal.message());
            Fault::Broken(msg!("engine-illegal", answer = answer, rule = rule))
        })?;
        self.moves.push((seat, placement));
        Ok(placement)
    }
}
