//! The computer player as a GTP engine. Its answers are for programs, so they are in English.

use std::{
    cmp::Ordering,
    io::{self, BufRead, Write},
    sync::atomic::AtomicBool,
    time::Duration,
};

use cpu_time::ProcessTime;
use yosumi_protocol::Seat;

use super::{dialect, lines::read_line};
use crate::{
    bot::{Style, time_for_move},
    game::blokus::{Move, Piece, Position, Rules, Scoring, Square, Variant},
    i18n::printable,
    record::game_name,
};

type Answer = Result<String, String>;
type Handler = fn(&mut Server, &[&str]) -> Answer;

const COMMANDS: [(&str, Handler); 18] = [
    ("all_legal", Server::all_legal),
    ("clear_board", |server, _| server.start(server.variant())),
    ("cputime", |_, _| {
        let time = ProcessTime::try_now().map_err(|error| error.to_string())?;
        Ok(format!("{:.3}", time.as_duration().as_secs_f64()))
    }),
    ("final_score", |server, _| Ok(server.final_score())),
    ("genmove", |server, arguments| server.generate(arguments, true)),
    ("known_command", |_, arguments| {
        Ok(COMMANDS.iter().any(|(name, _)| arguments == [*name]).to_string())
    }),
    ("list_commands", |_, _| Ok(COMMANDS.map(|(name, _)| name).join("\n"))),
    ("name", |_, _| Ok("yosumi".into())),
    ("play", Server::play),
    ("protocol_version", |_, _| Ok("2".into())),
    ("quit", |_, _| Ok(String::new())),
    ("reg_genmove", |server, arguments| server.generate(arguments, false)),
    ("set_game", Server::set_game),
    ("set_random_seed", |server, arguments| {
        server.seed = arguments.join(" ").parse().map_err(|_| "the seed must be a whole number")?;
        Ok(String::new())
    }),
    ("showboard", |server, _| Ok(server.board())),
    ("time_left", Server::time_left),
    ("undo", |server, _| {
        server.position = server.earlier.pop().ok_or("cannot undo")?;
        Ok(String::new())
    }),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
];

/// Like Pentobi, it plays with fixed corners and the bonuses, and lets any colour move at any time.
pub struct Server {
    style: Style,
    seed: u64,
    position: Position,
    earlier: Vec<Position>,
    /// By seat, as `time_left` last gave them.
    clocks: [Option<Duration>; 4],
}

fn empty_board(variant: Variant) -> Position {
    Position::new(Rules { variant, scoring: Scoring::Advanced, ..Rules::default() })
}

impl Server {
    pub fn new(variant: Variant, style: Style, seed: u64) -> Self {
        Self { style, seed, position: empty_board(variant), earlier: Vec::new(), clocks: [None; 4] }
    }

    /// Answers commands until `quit` or the end of the input.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        while let Some(line) = read_line(&mut input)? {
            let line = line.replace(|c: char| c.is_ascii_control() && c != '\t', "");
            let words: Vec<&str> =
                line.split('#').next().unwrap_or("").split_whitespace().collect();
            let (id, words) = match words.split_first() {
                None => continue,
                Some((id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
                Some(_) => ("", &words[..]),
            };
            let (name, arguments) = words.split_first().unwrap_or((&"", &[]));
            let answer = match COMMANDS.iter().find(|(known, _)| known == name) {
                Some((_, handler)) => handler(self, arguments),
                None => Err(format!("unknown command ({name})")),
            };
            match answer {
                Ok(text) => writeln!(output, "={id} {text}\n")?,
                Err(text) => writeln!(output, "?{id} {}\n", printable(&text))?,
            }
            output.flush()?;
            if *name == "quit" {
                break;
            }
        }
        Ok(())
    }

    fn variant(&self) -> Variant {
        self.position.rules().variant
    }

    fn start(&mut self, variant: Variant) -> Answer {
        // A match tool plays many games in one process, and they should differ.
        let seed = if self.earlier.is_empty() { self.seed } else { self.seed.wrapping_add(1) };
        *self = Self::new(variant, self.style, seed);
        Ok(String::new())
    }

    fn set_game(&mut self, arguments: &[&str]) -> Answer {
        let name = arguments.join(" ");
        let named = |variant: &&Variant| game_name(**variant).eq_ignore_ascii_case(&name);
        let variant = Variant::ALL.iter().find(named).ok_or(format!("unknown game ({name})"))?;
        self.start(*variant)
    }

    fn seat(&self, arguments: &[&str]) -> Result<Seat, String> {
        let word = arguments.first().ok_or("missing color argument")?;
        dialect::seat_of(self.variant(), word).ok_or(format!("invalid color argument '{word}'"))
    }

    fn make(&mut self, seat: Seat, played: Move) {
        self.earlier.push(self.position);
        self.position = self.position.with_turn(seat);
        self.position.play_unchecked(played);
    }

    fn play(&mut self, arguments: &[&str]) -> Answer {
        let (seat, text) = (self.seat(arguments)?, arguments[1..].concat());
        // A pass changes nothing here, since the turn is the controller's to keep.
        if !text.eq_ignore_ascii_case("pass") {
            let placement = dialect::placement_of(self.variant(), &text).ok_or("invalid move")?;
            // Controllers compare this text, which the protocol fixes.
            self.position.check_for(seat, placement.code()).map_err(|_| "illegal move")?;
            self.make(seat, Move::Place(placement));
        }
        Ok(String::new())
    }

    fn generate(&mut self, arguments: &[&str], plays: bool) -> Answer {
        let seat = self.seat(arguments)?;
        let position = self.position.with_turn(seat);
        let style = self.style.adjusted(|budget| match self.clocks[seat.index()] {
            Some(left) => budget.within(time_for_move(&position, left, Duration::ZERO)),
            None => budget,
        });
        let Some(placement) = style.choose(&position, self.seed, &AtomicBool::new(false)) else {
            return Ok("pass".into());
        };
        if plays {
            self.make(seat, Move::Place(placement));
        }
        Ok(dialect::squares(self.variant(), placement))
    }

    fn time_left(&mut self, arguments: &[&str]) -> Answer {
        let seat = self.seat(arguments)?;
        let seconds = arguments.get(1).and_then(|word| word.parse().ok());
        let left = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        self.clocks[seat.index()] = Some(left.ok_or("the time must be a number of seconds")?);
        Ok(String::new())
    }

    fn all_legal(&mut self, arguments: &[&str]) -> Answer {
        let placements = self.position.placements(self.seat(arguments)?).into_iter();
        Ok(placements.map(|it| dialect::squares(self.variant(), it)).collect::<Vec<_>>().join("\n"))
    }

    /// The lead in a game of two players, and otherwise each colour's points.
    fn final_score(&self) -> String {
        if let [first, second] = self.position.standings()[..] {
            return match first.score.cmp(&second.score) {
                Ordering::Greater => format!("B+{}", first.score - second.score),
                Ordering::Less => format!("W+{}", second.score - first.score),
                Ordering::Equal => "0".into(),
            };
        }
        let all: i32 = Piece::all().map(|piece| i32::from(piece.size())).sum();
        let points = self.variant().seats().map(|seat| all + self.position.score(seat).total());
        points.map(|points| points.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn board(&self) -> String {
        let side = self.variant().board_side();
        let mut text = String::new();
        for y in 0..side {
            text += &format!("\n{:2}", side - y);
            for square in (0..side).filter_map(|x| Square::new(x.into(), y.into())) {
                let seat = self.position.seat_at(square);
                text.extend([" ", seat.map_or(".", |seat| dialect::colour(self.variant(), seat))]);
            }
        }
        text += "\n  ";
        text.extend((0..side).flat_map(|x| [' ', char::from(b'a' + x)]));
        text
    }
}
