//! Lists of GPCC Blokus Duo codes, such as `55u0 aau0`.

use yosumi_protocol::Seat;

use super::{
    Format, ReadError, Reading, Record, Remark,
    assemble::{Parts, assemble},
    header::fold,
    header_reader::excerpt,
    script::{Action, Script, Step, Stop},
};
use crate::{
    game::blokus::{Code, Corners, Move, Orientation, Piece, Position, Rules, Scoring, Variant},
    i18n::msg,
};

const FREE: Rules = Rules { variant: Variant::Duo, corners: Corners::Any, scoring: Scoring::Basic };

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let mut reader = Reader { script: Script::default(), position: Position::new(FREE) };
    let stop = (1..).zip(text.split('\n')).try_for_each(|(at, line)| reader.line(at, line)).err();
    let script = reader.script;
    let fixed = Rules { corners: Corners::Fixed, ..FREE };
    let rules = match script.steps.first().map(|step| step.action) {
        None => return Err(Remark::new(1, msg!("record-not-a-record")).into()),
        Some(Action::Place(code)) if Position::new(fixed).check(code).is_ok() => fixed,
        Some(_) => FREE,
    };
    let (blank, warnings) = (Record::new(rules), Default::default());
    assemble(Parts { format: Format::Gpcc, blank, exits: Vec::new(), script, warnings, stop })
}

struct Reader {
    script: Script,
    /// A list does not say whose move each is, so the game is followed to find out.
    position: Position,
}

impl Reader {
    fn line(&mut self, at: usize, line: &str) -> Result<(), Stop> {
        let folded = fold(line);
        let is_number = |word: &str| word.trim_end_matches(['.', ':', ')']).parse::<u8>().is_ok();
        let words = folded.split(|c: char| c.is_whitespace() || ",;/、".contains(c));
        let mut words = words.filter(|&it| it == "0000" || !(it.is_empty() || is_number(it)));
        let comment = line.trim_start().strip_prefix(['#', '*']);
        let is_title = self.script.steps.is_empty()
            && !words.clone().any(|word| matches!(parse(word), Some(Action::Place(_))))
            && words.clone().any(|word| parse(word).is_none());
        if comment.is_some() || is_title {
            self.script.jottings(self.script.last()).add_line(comment.unwrap_or(line).trim());
            return Ok(());
        }
        words.try_for_each(|word| {
            let unreadable = || Remark::new(at, msg!("record-gpcc-code", typed = excerpt(word)));
            self.add(at, parse(word).ok_or_else(unreadable)?)
        })
    }

    fn add(&mut self, line: usize, action: Action) -> Result<(), Stop> {
        if action != Action::Pass && self.position.must_pass() {
            self.position.play_unchecked(Move::Skip);
        }
        let seat = self.position.turn().unwrap_or(Seat(0));
        let placement = match action {
            Action::Place(code) => self.position.check(code).ok(),
            Action::Pass | Action::Skip => None,
        };
        self.position.play_unchecked(placement.map_or(Move::Skip, Move::Place));
        let (parent, jottings) = (self.script.last(), Default::default());
        self.script.push(Step {
            line,
            parent,
            starts_variation: false,
            ply: None,
            seat,
            action,
            jottings,
        })
    }
}

fn parse(word: &str) -> Option<Action> {
    if ["0000", "----", "pass"].contains(&word) {
        return Some(Action::Pass);
    }
    let &[x, y, letter, digit] = word.as_bytes() else { return None };
    let number = |byte: u8| char::from(byte).to_digit(16).map(|number| number as u8);
    Some(Action::Place(Code {
        x: number(x)?,
        y: number(y)?,
        piece: Piece::from_letter(letter.into())?,
        orientation: Orientation::new(number(digit)?)?,
    }))
}
