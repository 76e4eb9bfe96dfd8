//! Reads `.blk` files, as programs write them and as people type them.

use yosumi_protocol::Seat;

use crate::{
    game::blokus::{Code, Corners, Rules, Scoring, Variant},
    i18n::{Message, msg},
    record::{
        Format, Key, MAX_LINE_BYTES, ReadError, Reading, Record, Remark,
        assemble::{Parts, assemble},
        header::{fold, without_item_number},
        header_reader::{HeaderReader, check_version, excerpt, split_line},
        reading::Warnings,
        script::{Action, Script, Step, Stop},
    },
};

/// `None` if the text has neither a known key nor a move line.
pub(in crate::record) fn read(text: &str) -> Option<Result<Reading, ReadError>> {
    if let Some(index) = text.split('\n').position(|line| line.len() > MAX_LINE_BYTES) {
        let cause = msg!("record-line-too-long", limit = MAX_LINE_BYTES >> 10);
        return Some(Err(Remark::new(index + 1, cause).into()));
    }
    let mut reader = Reader::default();
    let stop = (1..).zip(text.split('\n')).try_for_each(|(at, line)| reader.line(at, line)).err();
    reader.past_title.then(|| reader.finish(stop))
}

/// The rules and the header, with no moves.
pub(in crate::record) fn blank_record(
    header: HeaderReader,
    warnings: &mut Warnings,
) -> Result<Record, Remark> {
    let rules = Rules {
        variant: option(&header, Key::Variant, Variant::ALL, Variant::word)?.unwrap_or_default(),
        corners: option(&header, Key::Corners, Corners::ALL, Corners::word)?
            .unwrap_or(Corners::Any),
        scoring: option(&header, Key::Scoring, Scoring::ALL, Scoring::word)?.unwrap_or_default(),
    };
    let header =
        header.finish(rules.variant.seat_count(), rules.variant.player_count(), warnings)?;
    Ok(Record { header, ..Record::new(rules) })
}

fn option<T: Copy>(
    header: &HeaderReader,
    key: Key,
    all: &[T],
    word: fn(T) -> &'static str,
) -> Result<Option<T>, Remark> {
    let Some((line, typed)) = header.word(key) else { return Ok(None) };
    all.iter().copied().find(|&option| word(option) == typed).map(Some).ok_or_else(|| {
        let choices = all.iter().map(|&option| word(option)).collect::<Vec<_>>().join(", ");
        let typed = excerpt(&typed);
        Remark::new(line, msg!("record-option", key = key.name(), typed = typed, choices = choices))
    })
}

#[derive(Default)]
struct Reader {
    header: HeaderReader,
    script: Script,
    warnings: Warnings,
    past_title: bool,
    /// The steps that lead to the last move line, or to the variation that has just been opened.
    path: Vec<usize>,
    /// The line of a `Variation` that has no move yet.
    opened: Option<usize>,
}

impl Reader {
    fn line(&mut self, at: usize, whole: &str) -> Result<(), Stop> {
        let line = whole.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let fault = |cause| Stop::Damaged(Remark::new(at, cause));
        if let Some(comment) = line.strip_prefix(['*', '＊', '#', '＃']) {
            let comment = comment.strip_prefix([' ', '\t', '\u{3000}']).unwrap_or(comment);
            self.script.jottings(self.script.last()).add_line(comment);
            return Ok(());
        }
        let (typed, line) = (line, without_item_number(line));
        let pair = split_line(line);
        if let Some((known, value)) = pair.and_then(|(key, value)| Some((Key::parse(key)?, value)))
        {
            self.past_title = true;
            match known.0 {
                Key::Variation => self.open_variation(at, value)?,
                Key::Version => {
                    check_version(value).map_err(|it| Stop::Refused(Remark::new(at, it)))?
                }
                _ => self.header.add(at, known, value)?,
            }
            self.note_controls(at, value);
            return Ok(());
        }
        let folded = fold(line);
        if let Some((ply, seat, code)) = split_move(&folded) {
            if self.past_title || ply == 1 || parse_action(code).is_ok() {
                self.past_title = true;
                let action = parse_action(code).map_err(fault)?;
                return self.add_move(at, ply, seat, action);
            }
        } else if folded.trim().is_empty() || (pair.is_none() && is_kif_rule(&folded)) {
            return Ok(());
        }
        match pair {
            _ if !self.past_title => self.script.opening.add_line(typed),
            Some((key, value))
                if self.script.steps.is_empty() && self.header.add_unknown(key, value) =>
            {
                self.note_controls(at, line);
            }
            _ => return Err(fault(msg!("record-unknown-line", typed = excerpt(line)))),
        }
        Ok(())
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
        self.opened.map_or(Ok(()), |line| Err(Remark::new(line, msg!("record-variation-empty"))))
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
        self.opened = Some(at);
        Ok(())
    }

    fn add_move(&mut self, line: usize, ply: u32, seat: Seat, action: Action) -> Result<(), Stop> {
        self.script.push(Step {
            line,
            parent: self.path.last().copied(),
            starts_variation: self.opened.take().is_some(),
            ply: Some(ply),
            seat,
            action,
            jottings: Default::default(),
        })?;
        self.path.extend(self.script.last());
        Ok(())
    }

    fn finish(self, stop: Option<Stop>) -> Result<Reading, ReadError> {
        let stop = stop.or_else(|| self.refuse_empty_variation().err().map(Stop::Damaged));
        let Self { header, script, mut warnings, .. } = self;
        let exits = header.exits();
        match (exits.and_then(|exits| Ok((exits, blank_record(header, &mut warnings)?))), stop) {
            (Ok((exits, blank)), stop) => {
                assemble(Parts { format: Format::Blk, blank, exits, script, warnings, stop })
            }
            // A header that was cut short may contradict itself only for that reason.
            (Err(_), Some(Stop::Refused(fault))) => Err(fault.into()),
            (Err(_), Some(Stop::Damaged(fault))) if script.steps.is_empty() => Err(fault.into()),
            (Err(fault), _) => Err(fault.into()),
        }
    }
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

fn parse_action(code: &str) -> Result<Action, Message> {
    match code {
        "pass" | "パス" => Ok(Action::Pass),
        _ if code.contains(char::is_whitespace) => {
            Err(msg!("record-move-extra", typed = excerpt(code)))
        }
        _ => code
            .parse::<Code>()
            .map(Action::Place)
            .map_err(|error| msg!("record-bad-code", typed = excerpt(code), why = error.message())),
    }
}
