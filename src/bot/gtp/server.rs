//! The computer player as a GTP engine. Its answers are for programs, so they are in English.

use std::{
    io::{self, BufRead, Write},
    num::NonZero,
    path::Path,
    sync::atomic::AtomicBool,
    time::Duration,
};

use cpu_time::ProcessTime;
use yosumi_protocol::Seat;

use super::{
    board::Board,
    diagram::diagram,
    dialect,
    lines::{read_line, words},
    parameters,
};
use crate::{
    bot::{Aim, Budget, Candidate, Network, Search, Style, style::search_for_move, time_for_move},
    game::blokus::{Position, Variant},
    i18n::{Message, printable},
    record::{Record, Target, export, game_name},
};

pub(super) type Answer = Result<String, String>;
type Handler = fn(&mut Server, &[&str]) -> Answer;

/// For the value of a move that a low level chose without a search.
const SIMULATIONS_TO_JUDGE: u32 = 50;
static NEVER: AtomicBool = AtomicBool::new(false);

const COMMANDS: [(&str, Handler); 27] = [
    ("all_legal", Server::all_legal),
    ("clear_board", |server, _| server.start(Board::new(server.board.variant()))),
    ("cputime", |_, _| {
        let time = ProcessTime::try_now().map_err(|error| error.to_string())?;
        Ok(format!("{:.3}", time.as_duration().as_secs_f64()))
    }),
    ("final_score", |server, _| Ok(server.board.final_score())),
    ("g", |server, _| server.generate(server.board.to_play(), true)),
    ("genmove", |server, arguments| server.generate(server.seat(arguments)?, true)),
    ("get_place", |server, arguments| {
        Ok(server.board.place_of(server.seat(arguments)?).ok_or("the shared color has no place")?)
    }),
    ("get_value", |server, _| {
        Ok(server.values().first().map_or("0".into(), |(_, value)| format!("{value:.3}")))
    }),
    ("known_command", |_, arguments| {
        Ok(COMMANDS.iter().any(|(name, _)| arguments == [*name]).to_string())
    }),
    ("list_commands", |_, _| Ok(COMMANDS.map(|(name, _)| name).join("\n"))),
    ("loadsgf", Server::load),
    ("move_values", Server::move_values),
    ("name", |_, _| Ok("yosumi".into())),
    ("p", |server, arguments| server.play(server.board.to_play(), arguments)),
    ("param", |server, arguments| parameters::param(&mut server.fixed_simulations, arguments)),
    ("param_base", |_, arguments| parameters::param_base(arguments)),
    ("play", |server, arguments| server.play(server.seat(arguments)?, &arguments[1..])),
    ("protocol_version", |_, _| Ok("2".into())),
    ("quit", |_, _| Ok(String::new())),
    ("reg_genmove", |server, arguments| server.generate(server.seat(arguments)?, false)),
    ("savesgf", Server::save),
    ("set_game", Server::set_game),
    ("set_random_seed", |server, arguments| {
        server.seed = arguments.join(" ").parse().map_err(|_| "the seed must be a whole number")?;
        Ok(String::new())
    }),
    ("showboard", |server, _| Ok(diagram(server.board.position(), server.options.coloured))),
    ("time_left", Server::time_left),
    ("undo", |server, _| Ok(server.board.undo().map(|()| String::new()).ok_or("cannot undo")?)),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
];

/// What stays the same from game to game.
pub struct Options {
    pub style: Style,
    pub threads: NonZero<usize>,
    pub coloured: bool,
    /// Whether each new position is drawn on stderr.
    pub shows_board: bool,
    pub load: fn(&Path) -> Result<Record, Message>,
    pub save: fn(&Path, &str) -> Result<(), Message>,
}

pub struct Server {
    options: Options,
    seed: u64,
    fixed_simulations: u32,
    board: Board,
    /// By seat, as `time_left` last gave them.
    clocks: [Option<Duration>; 4],
    /// Where a move was last generated, and the moves considered there, the chosen one first.
    generated: Option<(Position, Vec<Candidate>)>,
}

impl Server {
    pub fn new(variant: Variant, options: Options, seed: u64) -> Self {
        let board = Board::new(variant);
        Self { options, seed, fixed_simulations: 0, board, clocks: [None; 4], generated: None }
    }

    /// Answers commands until `quit` or the end of the input.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        while let Some(line) = read_line(&mut input)? {
            let Some((id, name, answer)) = self.execute(&line) else { continue };
            match answer {
                Ok(text) => writeln!(output, "={id} {text}\n")?,
                Err(text) => writeln!(output, "?{id} {}\n", printable(&text))?,
            }
            output.flush()?;
            if name == "quit" {
                break;
            }
        }
        Ok(())
    }

    /// Runs commands whose answers nobody reads. Stops at a failure, and gives its line and cause.
    pub fn configure(&mut self, commands: &str) -> Result<(), (usize, String)> {
        (1..).zip(commands.lines()).try_for_each(|(at, line)| match self.execute(line) {
            Some((_, _, Err(cause))) => Err((at, cause)),
            _ => Ok(()),
        })
    }

    /// The id and the name of a line's command, if it has one, and the answer.
    fn execute(&mut self, line: &str) -> Option<(String, String, Answer)> {
        let line =
            line.replace(|c: char| (c.is_ascii_control() && c != '\t') || c == '\u{feff}', "");
        let words = words(&line);
        let (id, words) = match words.split_first()? {
            (id, rest) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            _ => ("", &words[..]),
        };
        let (name, arguments) = words.split_first().unwrap_or((&"", &[]));
        let before = *self.board.position();
        let answer = match COMMANDS.iter().find(|(known, _)| known == name) {
            Some((_, handler)) => handler(self, arguments),
            None => Err(format!("unknown command ({name})")),
        };
        if self.options.shows_board && *self.board.position() != before {
            _ = writeln!(io::stderr(), "{}", diagram(self.board.position(), self.options.coloured));
        }
        Some((id.to_owned(), (*name).to_owned(), answer))
    }

    fn start(&mut self, board: Board) -> Answer {
        // A match tool plays many games in one process, and they should differ.
        self.seed = self.seed.wrapping_add((!self.board.is_empty()).into());
        (self.board, self.clocks, self.generated) = (board, [None; 4], None);
        Ok(String::new())
    }

    fn set_game(&mut self, arguments: &[&str]) -> Answer {
        let name = arguments.join(" ");
        let named = |variant: &&Variant| game_name(**variant).eq_ignore_ascii_case(&name);
        let variant = Variant::ALL.iter().find(named).ok_or(format!("unknown game ({name})"))?;
        self.start(Board::new(*variant))
    }

    fn load(&mut self, arguments: &[&str]) -> Answer {
        let (path, count) = match arguments {
            [path] => (path, usize::MAX),
            [path, number] => {
                let number = number.parse::<NonZero<usize>>();
                (path, number.map_err(|_| "the move number must be 1 or more")?.get() - 1)
            }
            _ => return Err("give a file, in quotes if it has spaces, and at most a number".into()),
        };
        let record = (self.options.load)(Path::new(path)).map_err(|cause| cause.to_string())?;
        self.start(Board::load(record, count)?)
    }

    fn save(&mut self, arguments: &[&str]) -> Answer {
        let [path] = arguments else {
            return Err("give a file, in quotes if it has spaces".into());
        };
        let saved = export(&self.board.record(), Target::Blksgf)
            .and_then(|export| (self.options.save)(Path::new(path), &export.text));
        saved.map(|()| String::new()).map_err(|cause| cause.to_string())
    }

    fn seat(&self, arguments: &[&str]) -> Result<Seat, String> {
        let word = arguments.first().ok_or("missing color argument")?;
        dialect::seat_of(self.board.variant(), word)
            .ok_or(format!("invalid color argument '{word}'"))
    }

    fn play(&mut self, seat: Seat, arguments: &[&str]) -> Answer {
        let text = arguments.concat();
        // A pass changes nothing here, since the turn is the controller's to keep.
        if !text.eq_ignore_ascii_case("pass") {
            let placement =
                dialect::placement_of(self.board.variant(), &text).ok_or("invalid move")?;
            // Controllers compare this text, which the protocol fixes.
            self.board.position().check_for(seat, placement.code()).map_err(|_| "illegal move")?;
            self.board.place(seat, placement);
        }
        Ok(String::new())
    }

    fn generate(&mut self, seat: Seat, plays: bool) -> Answer {
        let (position, variant) = (self.board.position().with_turn(seat), self.board.variant());
        let style = match self.fixed_simulations {
            0 => self.options.style,
            count => Style::Search(Budget::simulations(count)),
        };
        let candidates = match style {
            Style::Search(budget) => {
                let mut budget = Budget { threads: self.options.threads, ..budget };
                if let Some(left) = self.clocks[seat.index()] {
                    budget = budget.within(time_for_move(&position, left, Duration::ZERO));
                }
                search_for_move(Network::built_in(variant), budget, &position, self.seed, &NEVER)
            }
            _ => Vec::from_iter(style.choose(&position, self.seed, &NEVER).map(Candidate::untried)),
        };
        let chosen = candidates.first().map(|best| best.placement);
        self.generated = Some((position, candidates));
        let Some(placement) = chosen else { return Ok("pass".into()) };
        if plays {
            self.board.place(seat, placement);
        }
        Ok(dialect::squares(variant, placement))
    }

    /// The moves last considered, each with its player's prospects after it.
    fn values(&self) -> Vec<(Candidate, f32)> {
        let Some((position, candidates)) = &self.generated else { return Vec::new() };
        let judged = |candidate: &Candidate| {
            let (network, aim) =
                (Network::built_in(self.board.variant()), Aim::Judge(candidate.placement));
            let budget = Budget::simulations(SIMULATIONS_TO_JUDGE);
            let search = Search { network, aim, budget, seed: self.seed, cancel: &NEVER };
            search.run(position).candidates.pop()
        };
        let valued = |candidate: &Candidate| {
            let candidate = if candidate.visits == 0 { judged(candidate)? } else { *candidate };
            Some((candidate, candidate.forecast.prospects[position.mover()?.index()]))
        };
        candidates.iter().filter_map(valued).collect()
    }

    /// Pentobi's second column is the weight of the value, which here is the visits again.
    fn move_values(&mut self, _: &[&str]) -> Answer {
        let row = |(Candidate { placement, visits, .. }, value): (Candidate, f32)| {
            let squares = dialect::squares(self.board.variant(), placement);
            format!(
                "{visits} {visits}.0 {value:.3} [{}]{squares}",
                dialect::piece(placement.piece())
            )
        };
        Ok(self.values().into_iter().map(row).collect::<Vec<_>>().join("\n"))
    }

    fn time_left(&mut self, arguments: &[&str]) -> Answer {
        let seat = self.seat(arguments)?;
        let seconds = arguments.get(1).and_then(|word| word.parse().ok());
        let left = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        self.clocks[seat.index()] = Some(left.ok_or("the time must be a number of seconds")?);
        Ok(String::new())
    }

    fn all_legal(&mut self, arguments: &[&str]) -> Answer {
        let placements = self.board.position().placements(self.seat(arguments)?).into_iter();
        let squares = placements.map(|it| dialect::squares(self.board.variant(), it));
        Ok(squares.collect::<Vec<_>>().join("\n"))
    }
}
