//! Lists of GPCC Blokus Duo codes, such as `55u0 aau0`, and contests' logs, such as `Player 1:55u0`.

use std::collections::HashSet;

use yosumi_protocol::Seat;

use super::{
    Format, Key, ReadError, Reading, Record, Remark,
    assemble::{Parts, assemble},
    header_reader::{excerpt, split_line},
    script::{Action, Script, Step, Stop},
    typed::{bare, is_move},
};
use crate::{
    game::blokus::{Code, Corners, Move, Position, Rules, Scoring, Tiling, Variant},
    i18n::msg,
    name::fold,
};

const FREE: Rules = Rules { variant: Variant::Duo, corners: Corners::Any, scoring: Scoring::Basic };

pub(super) fn read(text: &str) -> Result<Reading, ReadError> {
    let (script, is_log, labels) = Default::default();
    let mut reader = Reader { script, position: Position::new(FREE), is_log, labels };
    let stop = (1..).zip(text.split('\n')).try_for_each(|(at, line)| reader.line(at, line)).err();
    let script = reader.script;
    let fixed = Rules { corners: Corners::Fixed, ..FREE };
    let rules = match script.steps.first().map(|step| step.action) {
        None => {
            return Err(match stop {
                Some(Stop::Damaged(fault)) if is_list(text) => fault.into(),
                _ => Remark::new(1, msg!("record-not-a-record")).into(),
            });
        }
        Some(Action::Place(code)) if Position::new(fixed).check(code).is_ok() => fixed,
        Some(_) => FREE,
    };
    let (blank, warnings) = (Record::new(rules), Default::default());
    assemble(Parts { format: Format::Gpcc, blank, exits: Vec::new(), script, warnings, stop })
}

/// Whether the text has a code, and nothing that only a `.blk` file has. A log may well have lines
/// such as `Start:` and `Result:`.
pub(super) fn is_list(text: &str) -> bool {
    let is_blk = |line: &str| match key_of(line) {
        Some(Key::Start | Key::End | Key::Tournament | Key::Place | Key::Players) => false,
        Some(Key::Game | Key::Round | Key::Table | Key::Result) => false,
        key => key.is_some() || is_move::<Action>(line),
    };
    let has_code = |line| comment_in(line).is_none() && words(&fold(line)).any(is_placement);
    !text.split('\n').any(is_blk) && text.split('\n').any(has_code)
}

fn key_of(line: &str) -> Option<Key> {
    Some(Key::parse(split_line(&bare(line))?.0)?.0)
}

fn comment_in(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix(['#', '*']).or_else(|| key_of(line).map(|_| line))
}

/// Those of a folded line, without the numbers of moves and players.
fn words(folded: &str) -> impl Iterator<Item = &str> + Clone {
    let is_number = |word: &str| word.trim_end_matches('.').parse::<u8>().is_ok();
    let words = folded.split(|c: char| c.is_whitespace() || ",;/、:=>()[]|".contains(c));
    words.filter(move |&it| it == "0000" || !(it.is_empty() || is_number(it)))
}

/// A name such as `Dan2` has the shape of a code, so as a label it is given another.
fn with_plain_label(folded: String) -> String {
    match folded.split_once(':') {
        Some((label, rest))
            if is_placement(label.trim()) && words(rest).any(|it| parse(it).is_some()) =>
        {
            format!("_{}_:{rest}", label.trim())
        }
        _ => folded,
    }
}

fn is_placement(word: &str) -> bool {
    matches!(parse(word), Some(Action::Place(_)))
}

/// Such as `77z0`, which must not pass for a label or a remark.
fn resembles_code(word: &str) -> bool {
    let &[x, y, .., last] = word.as_bytes() else { return false };
    let has_shape = x.is_ascii_hexdigit() && y.is_ascii_hexdigit() && last.is_ascii_digit();
    has_shape && word.len() <= 5 && word.bytes().any(|byte| byte.is_ascii_alphabetic())
}

struct Reader {
    script: Script,
    /// A list does not say whose move each is, so the game is followed to find out.
    position: Position,
    /// Whether the first code has a label. A log has other words around its codes, and between them.
    is_log: bool,
    /// What has stood before a move's colon.
    labels: HashSet<String>,
}

impl Reader {
    fn line(&mut self, at: usize, whole: &str) -> Result<(), Stop> {
        let line = bare(whole);
        let (folded, comment) = (with_plain_label(fold(&line)), comment_in(&line));
        let (words, is_first) = (words(&folded), self.script.steps.is_empty());
        let unreadable = |word| Remark::new(at, msg!("record-gpcc-code", typed = excerpt(word)));
        let is_labelled = words.clone().next().is_some_and(|word| parse(word).is_none());
        let (label, after) = folded.rsplit_once(':').unwrap_or_default();
        // Two players' labels may differ only in their numbers.
        let label = &label.replace(|c: char| c.is_ascii_digit(), "0");
        // In a log, `pass` and `----` are also prose and decoration.
        let is_pass = |word| parse(word) == Some(Action::Pass);
        let passes = words.clone().last().is_some_and(is_pass)
            || words.clone().any(|it| it == "0000" || (is_pass(it) && self.labels.contains(label)));
        let has_moves = words.clone().any(is_placement)
            || words.clone().all(|word| parse(word).is_some())
            || (is_labelled && passes && !is_first);
        if comment.is_some() || (!has_moves && (is_first || self.is_log)) {
            let after = after.trim();
            let is_one_word = !after.is_empty() && !after.contains(char::is_whitespace);
            let is_meant = resembles_code(after) || (is_one_word && self.labels.contains(label));
            if comment.is_none() && is_meant {
                return Err(unreadable(after).into());
            }
            self.script.jottings(self.script.last()).add_line(comment.unwrap_or(&line).trim());
            return Ok(());
        }
        if is_first {
            self.is_log = is_labelled;
        }
        self.labels.extend((!label.is_empty()).then(|| label.to_owned()));
        let has_placement = words.clone().any(is_placement);
        let is_labelled = |word| folded.split(':').skip(1).any(|it| it.trim().starts_with(word));
        for word in words {
            match parse(word) {
                // Such as a time of `0000` after a move.
                Some(Action::Pass) if self.is_log && has_placement && !is_labelled(word) => {}
                Some(action) => self.add(at, action)?,
                None if self.is_log && !resembles_code(word) => {}
                None => return Err(unreadable(word).into()),
            }
        }
        Ok(())
    }

    fn add(&mut self, line: usize, action: Action) -> Result<(), Stop> {
        if action != Action::Pass && self.position.must_pass() {
            self.position.play_unchecked(Move::Skip);
        }
        let seat = self.position.turn().unwrap_or(Seat(0));
        let placement = match action {
            Action::Place(code) => self.position.check(code).ok(),
            _ => None,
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
            time: Default::default(),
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
        piece: Tiling::Squares.piece(letter.into())?,
        orientation: Tiling::Squares.orientation(number(digit)?)?,
    }))
}
