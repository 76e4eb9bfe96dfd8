//! Reads the game tree of a `.blksgf` file.

use std::{mem, slice};

use yosumi_protocol::{MoveTime, Seat};

use super::{
    HEADER, MAIN_END, PASS, SKIP, TURN, TURNED,
    board::{Frame, seat_of},
    info::{self, Info, Root},
    result,
    set_up::{self, Pieces},
    syntax::{Property, Token, Tokens, properties, text_of},
    time,
};
use crate::{
    game::blokus::Variant,
    i18n::{Message, msg},
    record::{
        Format, ReadError, Reading, Remark, Value,
        assemble::{Parts, assemble},
        header_reader::{excerpt, no_such_seat},
        move_time::parse_seconds,
        reading::Warnings,
        script::{Action, Jottings, Script, Step, StepId, Stop},
    },
};

/// The root with its line, and the tokens after it. Game information may be spread over the nodes
/// before the first move, so those count as the root too.
fn root(text: &str, start: usize) -> Result<(usize, &str, Tokens<'_>), Remark> {
    let mut tokens = Tokens::new(text, start);
    tokens.next()?;
    tokens.peek();
    let line = tokens.line;
    match tokens.nodes_while(|node| !properties(node).any(|it| is_play(&it.name))) {
        "" => match tokens.next()? {
            (_, Token::Node(first)) => Ok((line, first, tokens)),
            _ => Err(tokens.unexpected()),
        },
        nodes => Ok((line, nodes, tokens)),
    }
}

/// The `.blk` header in a file that yosumi wrote, and the root's line.
pub(in crate::record) fn own_header(text: &str, start: usize) -> Option<(usize, String)> {
    let (line, nodes, _) = root(text, start).ok()?;
    Some((line, Root::new(nodes).take(HEADER)))
}

pub(in crate::record) fn read(text: &str, start: usize) -> Result<Reading, ReadError> {
    let (line, nodes, mut tokens) = root(text, start)?;
    let (mut root, mut warnings) = (Root::new(nodes), Warnings::default());
    let Info { blank, exits, frame, result, is_foreign } =
        info::read(&mut root, line, &mut warnings)?;
    let mut reader = Reader::new(frame, result, is_foreign, warnings);
    reader.script.opening.add_line(&text[..start]);
    let tree = reader.node(line, root.rest()).and_then(|()| reader.tree(&mut tokens));
    let trailing = tree.and_then(|()| Ok(tokens.trailing()?));
    let (Reader { script, result, mut warnings, .. }, stop, left_out) = match trailing {
        Ok(left_out) => (reader, None, left_out),
        Err(stop) => (reader, Some(stop), None),
    };
    let leaves_text_out = left_out.map(|it| warnings.add(it.line, it.cause)).is_some();
    match assemble(Parts { format: Format::Blksgf, blank, exits, script, warnings, stop }) {
        Ok(mut reading) => {
            let warning = result::read(&mut reading.record, result);
            reading.warnings.splice(..0, warning.map(|cause| Remark::new(line, cause)));
            Ok(Reading { leaves_text_out, ..reading })
        }
        Err(mut error) => {
            // The result is not that of the part that could be read.
            if let Some(part) = &mut error.salvage {
                result::carry(part, result);
            }
            Err(error)
        }
    }
}

fn is_play(name: &str) -> bool {
    seat_of(Variant::Classic, name).is_some() || name == PASS || set_up::PROPERTIES.contains(&name)
}

struct Reader {
    frame: Frame,
    script: Script,
    /// The move that the next one follows.
    last: StepId,
    /// Whether the next move starts a variation.
    line_ended: bool,
    /// Between the opening of a branch and its first move, what is to go with that move.
    waiting: Option<Jottings>,
    /// The line and the seat of a `PL` that no move has followed. A move itself says whose it is.
    to_play: Option<(usize, Seat)>,
    /// On the main line of another program's file, where `RE` may be in any node.
    seeks_result: bool,
    result: Value,
    warnings: Warnings,
}

impl Reader {
    fn new(frame: Frame, result: Value, is_foreign: bool, warnings: Warnings) -> Self {
        let (script, last, waiting, to_play) = Default::default();
        Self {
            frame,
            script,
            last,
            line_ended: false,
            waiting,
            to_play,
            seeks_result: is_foreign,
            result,
            warnings,
        }
    }

    fn tree(&mut self, tokens: &mut Tokens<'_>) -> Result<(), Stop> {
        let mut open: Vec<StepId> = vec![None];
        let mut just_closed = false;
        while let Some(&fork) = open.last() {
            let (line, token) = tokens.next()?;
            let follows_branch = mem::replace(&mut just_closed, matches!(token, Token::Close));
            match token {
                Token::Open => {
                    open.push(self.last);
                    self.waiting.get_or_insert_default();
                }
                Token::Close => {
                    let mut unclaimed = self.waiting.take().unwrap_or_default();
                    // With no move to be about, these would pass for another node's.
                    for Property { name, values } in properties(&mem::take(&mut unclaimed.foreign))
                    {
                        unclaimed.add_line(&format!("{name}{values}"));
                    }
                    self.script.jottings(self.last).append(unclaimed);
                    if let Some((line, seat)) = self.to_play.take() {
                        self.push(line, seat, Action::TakeTurn)?;
                    }
                    open.pop();
                    (self.last, self.line_ended, self.seeks_result) = (fork, true, false);
                }
                Token::Node(_) if follows_branch => {
                    return Err(
                        Remark::new(line, msg!("record-sgf-unexpected", typed = ";")).into()
                    );
                }
                Token::Node(node) => self.node(line, properties(node))?,
            }
        }
        Ok(())
    }

    fn push(&mut self, line: usize, seat: Seat, action: Action) -> Result<(), Stop> {
        self.script.push(Step {
            line,
            parent: self.last,
            starts_variation: mem::take(&mut self.line_ended),
            ply: None,
            seat,
            action,
            time: MoveTime::default(),
            jottings: self.waiting.take().unwrap_or_default(),
        })?;
        self.last = self.script.last();
        Ok(())
    }

    fn node<'a>(
        &mut self,
        line: usize,
        properties: impl Iterator<Item = Property<'a>>,
    ) -> Result<(), Stop> {
        let fault = |cause| Remark::new(line, cause);
        let (mut played, mut ends_main_line, mut jottings) = (None, false, Jottings::default());
        let mut pieces = Pieces::default();
        for property in properties {
            if let Some(found) = self.move_in(&property).map_err(fault)? {
                if played.replace(found).is_some() {
                    return Err(fault(msg!("record-sgf-two-moves")).into());
                }
                continue;
            }
            match &*property.name {
                "C" => jottings.add_line(&text_of(property.values, '\n')),
                "PL" => {
                    let colour = text_of(property.values, ' ');
                    let seat = seat_of(self.frame.variant, &colour.trim().to_uppercase());
                    let seat = seat.filter(|seat| seat.0 < self.frame.variant.seat_count());
                    if seat.is_none() {
                        self.warnings.add(line, msg!("record-sgf-turn", typed = excerpt(&colour)));
                    }
                    self.to_play = seat.map(|seat| (line, seat));
                }
                "RE" if self.seeks_result && self.result.is_empty() => {
                    self.result = Value::clean(&text_of(property.values, ' '));
                }
                MAIN_END => ends_main_line = true,
                name if set_up::PROPERTIES.contains(&name) => {
                    pieces.read(self.frame, &property).map_err(fault)?;
                }
                typed @ ("GM" | "CA" | "AP" | HEADER | TURNED) => {
                    return Err(fault(msg!("record-sgf-unexpected", typed = typed)).into());
                }
                name => jottings.foreign.extend([name, property.values]),
            }
        }
        if !pieces.is_empty() {
            let turn = self.to_play.take().map(|(_, seat)| (seat, Action::Turn));
            let mut actions = pieces.into_actions().chain(turn);
            // What stood before the node is about all of it, and must not cut the set-up short.
            let mut before = self.waiting.take().unwrap_or_default();
            actions.try_for_each(|(seat, action)| self.push(line, seat, action))?;
            before.append(jottings);
            jottings = before;
        }
        if let Some((seat, action)) = played {
            self.push(line, seat, action)?;
            self.to_play = None;
            self.take_time(&mut jottings.foreign);
        }
        self.waiting.as_mut().unwrap_or(self.script.jottings(self.last)).append(jottings);
        if ends_main_line {
            (self.line_ended, self.seeks_result) = (true, false);
            self.waiting.get_or_insert_default();
        }
        Ok(())
    }

    /// Moves the time of the placement that was read last out of its node's other properties.
    fn take_time(&mut self, foreign: &mut String) {
        let (variant, step) = (self.frame.variant, self.script.steps.last_mut());
        let is_placement = |step: &&mut Step| {
            matches!(step.action, Action::Place(_)) && step.seat.0 < variant.seat_count()
        };
        let Some(step) = step.filter(is_placement) else { return };
        let mut fields = time::properties(&mut step.time, variant, variant.player_of(step.seat));
        for Property { name, values } in properties(&mem::take(foreign)) {
            let field = fields.iter_mut().find(|(of_field, _)| *of_field == name);
            match field.and_then(|(_, ms)| Some((ms, parse_seconds(&text_of(values, ' '))?))) {
                Some((ms, read)) => **ms = Some(read),
                None => foreign.extend([&*name, values]),
            }
        }
    }

    fn move_in(
        &self,
        Property { name, values }: &Property<'_>,
    ) -> Result<Option<(Seat, Action)>, Message> {
        if name == PASS {
            let value = text_of(values, ':');
            let (number, kind) = value.split_once(':').unwrap_or((&value, ""));
            let number = number.parse::<u8>().ok().and_then(|it| it.checked_sub(1));
            let seat = number.ok_or_else(|| no_such_seat(self.frame.variant.seat_count()))?;
            let action = match kind {
                SKIP => Action::Skip,
                TURN => Action::Turn,
                _ => Action::Pass,
            };
            return Ok(Some((Seat(seat), action)));
        }
        let Some(seat) = seat_of(self.frame.variant, name) else { return Ok(None) };
        let placement = self.frame.read(slice::from_ref(&text_of(values, ',')))?;
        Ok(Some((seat, placement.map_or(Action::Pass, |it| Action::Place(it.code())))))
    }
}
