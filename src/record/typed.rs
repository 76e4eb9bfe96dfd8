//! Reads the lines of a record of any game, as programs write them and as people type them.

use std::borrow::Cow;

use yosumi_protocol::{MoveTime, Seat};

use super::{
    Key, MAX_LINE_BYTES, Remark, Value,
    header::without_item_number,
    header_reader::{Exit, HeaderReader, excerpt, split_line},
    move_time,
    reading::Warnings,
    script::{Jottings, Script, Step, Stop},
};
use crate::{
    i18n::{Message, msg},
    name::fold,
};

/// What follows the ply and the seat on a game's move lines.
pub(super) trait Notation: Sized {
    /// A whole move line.
    const EXAMPLE: &str;

    /// The text has been folded.
    fn parse(code: &str) -> Result<Self, Message>;

    /// Only a placement has a time.
    fn is_placement(&self) -> bool;
}

/// A file before the rules have seen its moves.
pub(super) struct Typed<H, A> {
    /// What the game made of the header.
    pub head: H,
    pub exits: Vec<Exit>,
    pub script: Script<A>,
    pub warnings: Warnings,
    pub stop: Option<Stop>,
}

/// `None` if the text has neither a known key nor a move line.
pub(super) fn read<H, A: Notation>(
    text: &str,
    read_head: impl FnOnce(HeaderReader, &mut Warnings) -> Result<H, Remark>,
) -> Option<Result<Typed<H, A>, Remark>> {
    if let Some(index) = text.split('\n').position(|line| line.len() > MAX_LINE_BYTES) {
        let cause = msg!("record-line-too-long", limit = MAX_LINE_BYTES >> 10);
        return Some(Err(Remark::new(index + 1, cause)));
    }
    let mut reader = Reader::new();
    let stop = (1..).zip(text.split('\n')).try_for_each(|(at, line)| reader.line(at, line)).err();
    reader.past_title.then(|| reader.finish(stop, read_head))
}

/// Whether this is a well-formed move line in a game's notation.
pub(super) fn is_move<A: Notation>(line: &str) -> bool {
    let folded = fold(without_item_number(line));
    split_move(&folded).is_some_and(|(_, _, code)| A::parse(code).is_ok())
}

struct Reader<A> {
    header: HeaderReader,
    script: Script<A>,
    warnings: Warnings,
    past_title: bool,
    /// Where the title's last run of `key: value` lines starts, in the file and in the comment.
    keys_in_title: Option<(usize, usize)>,
    /// The steps that lead to the last move line, or to the variation that has just been opened.
    path: Vec<usize>,
    /// The line of a `Variation` that has no move yet, and the comment for that move.
    opened: Option<(usize, Jottings)>,
}

impl<A: Notation> Reader<A> {
    fn new() -> Self {
        let (header, script, warnings) = Default::default();
        Self {
            header,
            script,
            warnings,
            past_title: false,
            keys_in_title: None,
            path: Vec::new(),
            opened: None,
        }
    }

    fn line(&mut self, at: usize, whole: &str) -> Result<(), Stop> {
        let (bare, keys_above) = (bare(whole), self.keys_in_title.take());
        let fault = |cause| Stop::Damaged(Remark::new(at, cause));
        if let Some(comment) = comment_in(whole).or_else(|| comment_in(&bare)) {
            match &mut self.opened {
                Some((_, jottings)) => jottings.add_line(comment),
                None => self.add_comment(comment),
            }
            return Ok(());
        }
        let line = without_item_number(&bare);
        let pair = split_line(line);
        if let Some((known, value)) = pair.and_then(|(key, value)| Some((Key::parse(key)?, value)))
        {
            self.past_title = true;
            keys_above.into_iter().for_each(|start| self.take_keys_from_title(start));
            match known.0 {
                Key::Variation => self.open_variation(at, value)?,
                _ => self.header.add(at, known, value)?,
            }
            self.note_controls(at, whole);
            return Ok(());
        }
        let folded = fold(line);
        if let Some((ply, seat, code)) = split_move(&folded) {
            if self.past_title || ply == 1 || A::parse(code).is_ok() {
                self.past_title = true;
                let action = A::parse(code).map_err(fault)?;
                return self.add_move(at, ply, seat, action);
            }
        } else if folded.trim().is_empty() || (pair.is_none() && is_kif_rule(&folded)) {
            return Ok(());
        }
        match pair {
            _ if !self.past_title => {
                let start = keys_above.unwrap_or((at, self.script.opening.lines.len()));
                self.keys_in_title = looks_like_a_key(line).then_some(start);
                self.script.opening.add_line(&bare);
            }
            Some((key, value))
                if self.script.steps.is_empty() && self.header.add_unknown(at, key, value) =>
            {
                self.note_controls(at, whole);
            }
            _ => return Err(fault(unknown_line::<A>(line))),
        }
        Ok(())
    }

    /// The first line under a placement may be its time.
    fn add_comment(&mut self, line: &str) {
        if let Some(step) = self.script.steps.last_mut()
            && step.action.is_placement()
            && step.jottings.lines.is_empty()
            && step.time == MoveTime::default()
            && let Some(time) = move_time::parse(line)
        {
            step.time = time;
        } else {
            self.script.jottings(self.script.last()).add_line(line);
        }
    }

    /// Unknown keys straight above the first known one belong to the header.
    fn take_keys_from_title(&mut self, (first_line, offset): (usize, usize)) {
        let keys = self.script.opening.lines.split_off(offset);
        let pairs = keys.lines().filter_map(|line| split_line(without_item_number(line)));
        for (at, (key, value)) in (first_line..).zip(pairs) {
            self.header.add_unknown(at, key, value);
        }
    }

    fn note_controls(&mut self, at: usize, text: &str) {
        if text.contains(|c: char| c.is_control() && c != '\t') {
            self.warnings.add(at, msg!("record-controls-dropped"));
        }
    }

    fn ply_of(&self, step: Option<&usize>) -> u32 {
        step.and_then(|&step| self.script.steps[step].ply).unwrap_or(0)
    }

    fn refuse_empty_variation(&self) -> Result<(), Remark> {
        let empty = self.opened.as_ref().map(|(line, _)| *line);
        empty.map_or(Ok(()), |line| Err(Remark::new(line, msg!("record-variation-empty"))))
    }

    fn open_variation(&mut self, at: usize, value: &str) -> Result<(), Remark> {
        self.refuse_empty_variation()?;
        let latest = self.ply_of(self.path.last()).saturating_add(1);
        let ply = fold(value).trim().trim_end_matches(['手', '目', ' ']).parse().ok();
        let ply: u32 = ply.filter(|ply| (1..=latest).contains(ply)).ok_or_else(|| {
            let (typed, latest) = (excerpt(value), format!("{latest:03}"));
            Remark::new(at, msg!("record-variation-ply", typed = typed, latest = latest))
        })?;
        while self.ply_of(self.path.last()) >= ply {
            self.path.pop();
        }
        self.opened = Some((at, Jottings::default()));
        Ok(())
    }

    fn add_move(&mut self, line: usize, ply: u32, seat: Seat, action: A) -> Result<(), Stop> {
        let opened = self.opened.take();
        self.script.push(Step {
            line,
            parent: self.path.last().copied(),
            starts_variation: opened.is_some(),
            ply: Some(ply),
            seat,
            action,
            time: MoveTime::default(),
            jottings: opened.unwrap_or_default().1,
        })?;
        self.path.extend(self.script.last());
        Ok(())
    }

    fn finish<H>(
        self,
        stop: Option<Stop>,
        read_head: impl FnOnce(HeaderReader, &mut Warnings) -> Result<H, Remark>,
    ) -> Result<Typed<H, A>, Remark> {
        let stop = stop.or_else(|| self.refuse_empty_variation().err().map(Stop::Damaged));
        let Self { mut header, script, mut warnings, .. } = self;
        let last_ply = script.steps.iter().filter_map(|step| step.ply).max().unwrap_or(0);
        header.last_ply = stop.is_none().then_some(last_ply);
        let exits = header.exits();
        match (exits.and_then(|exits| Ok((exits, read_head(header, &mut warnings)?))), stop) {
            (Ok((exits, head)), stop) => Ok(Typed { head, exits, script, warnings, stop }),
            // A header that was cut short may contradict itself only for that reason.
            (Err(_), Some(Stop::Refused(fault))) => Err(fault),
            (Err(_), Some(Stop::Damaged(fault))) if script.steps.is_empty() => Err(fault),
            (Err(fault), _) => Err(fault),
        }
    }
}

/// A line without its indent, or the colour codes that a copy from a terminal leaves.
pub(super) fn bare(line: &str) -> Cow<'_, str> {
    match line.contains('\x1b') {
        true => unindented(&anstream::adapter::strip_str(line).to_string()).to_owned().into(),
        false => unindented(line).into(),
    }
}

fn unindented(line: &str) -> &str {
    line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

fn comment_in(line: &str) -> Option<&str> {
    let comment = unindented(line).strip_prefix(['*', '＊', '#', '＃'])?;
    Some(comment.strip_prefix([' ', '\t', '\u{3000}']).unwrap_or(comment))
}

/// Whether a line is spelt as `key: value`, which `Game at 13:21` or a web address is not.
fn looks_like_a_key(line: &str) -> bool {
    split_line(line).is_some_and(|(key, value)| {
        let is_parted =
            line[key.len()..].starts_with('：') || !value.starts_with(|c: char| !c.is_whitespace());
        is_parted && Key::could_be_unknown(&Value::clean(key))
    })
}

pub(super) fn unknown_line<A: Notation>(line: &str) -> Message {
    msg!("record-unknown-line", typed = excerpt(line), example = A::EXAMPLE)
}

/// `手数----指手----`, which heads the moves of a KIF file.
fn is_kif_rule(folded: &str) -> bool {
    folded.starts_with("手数") && folded.contains("指手")
}

/// The ply, the seat and the rest of a folded line that starts with two numbers.
fn split_move(folded: &str) -> Option<(u32, Seat, &str)> {
    let line = folded.trim().trim_start_matches('>').trim_start();
    let (ply, rest) = line.split_once(char::is_whitespace)?;
    let rest = rest.trim_start();
    let (seat, code) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number(ply) || !is_number(seat) {
        return None;
    }
    // Seat 00 becomes one that no game has, to be refused as such.
    Some((ply.parse().ok()?, Seat(seat.parse::<u8>().ok()?.wrapping_sub(1)), code.trim_start()))
}
