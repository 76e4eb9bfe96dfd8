//! Plays a script by the rules: checks each move, and puts in the passes and the ply numbers that a
//! writer would write.

use yosumi_protocol::Seat;

use super::{
    Format, NodeId, ReadError, Reading, Record, Remark, Tip,
    cursor::{Cursor, Seats},
    header_reader::{Exit, no_such_seat},
    reading::Warnings,
    script::{Action, Script, Step, StepId, Stop, illegal_move, wrong_ply, wrong_seat},
    set_up,
};
use crate::{
    game::blokus::{Change, Move, Out},
    i18n::{Message, msg},
};

/// All that a reader has gathered.
pub(super) struct Parts {
    pub format: Format,
    /// The header and the rules, with no moves.
    pub blank: Record,
    pub exits: Vec<Exit>,
    pub script: Script,
    pub warnings: Warnings,
    pub stop: Option<Stop>,
}

pub(super) fn assemble(parts: Parts) -> Result<Reading, ReadError> {
    let Parts { format, blank, exits, script, mut warnings, stop } = parts;
    let damage = match stop {
        Some(Stop::Refused(fault)) => return Err(fault.into()),
        Some(Stop::Damaged(fault)) => Some(fault),
        None => None,
    };
    let mut record = blank;
    *record.tree.notes_mut(NodeId::ROOT) = script.opening.to_notes();
    let mut assembler = Assembler { record, format, exits: &exits, warnings: &mut warnings };
    let illegal = assembler.play(&script.steps).err();
    let Assembler { record, exits: unused, .. } = assembler;
    let late_exit = unused.first().map(|exit| Remark::new(exit.line, msg!("record-out-late")));
    match illegal.or(damage).or(late_exit) {
        Some(fault) => Err(ReadError { fault, salvage: Some(record.into()) }),
        None => {
            Ok(Reading { record, format, warnings: warnings.into_list(), leaves_text_out: false })
        }
    }
}

struct Assembler<'a> {
    record: Record,
    format: Format,
    /// Those that have not happened yet.
    exits: &'a [Exit],
    warnings: &'a mut Warnings,
}

impl Assembler<'_> {
    fn play(&mut self, steps: &[Step]) -> Result<(), Remark> {
        // For each step, who places at it or below it, and whether a variation starts after it.
        let mut placers = vec![Seats::default(); steps.len()];
        let mut is_fork = vec![false; steps.len()];
        for (index, step) in steps.iter().enumerate().rev() {
            if matches!(step.action, Action::Place(_)) {
                placers[index].0 |= Seats::of(step.seat).0;
            }
            if let Some(parent) = step.parent {
                // A set-up brings every colour back, so what follows says nothing of earlier passes.
                placers[parent].0 |= if step.action.is_set_up() { 0 } else { placers[index].0 };
                is_fork[parent] |= step.starts_variation;
            }
        }
        let tip = Tip::start(self.record.rules);
        let mut cursor = Cursor { tip, typed_ply: 0, unwritten: [None; 4], lapsed: Seats(0) };
        let mut forks: Vec<(StepId, Cursor)> = vec![(None, cursor)];
        let mut on_main_line = true;
        for (index, step) in steps.iter().enumerate() {
            if step.starts_variation {
                self.end_line(&mut cursor, on_main_line)?;
                on_main_line = false;
                while forks.pop_if(|(fork, _)| *fork != step.parent).is_some() {}
                cursor = forks.last().map_or(cursor, |&(_, at_fork)| at_fork);
            }
            let exited = if on_main_line && !cursor.tip.position.is_being_set_up() {
                self.exit_before(self.ply_of(step, &cursor), &mut cursor)
            } else {
                Ok(())
            };
            let outcome = exited.and_then(|()| {
                let played = self.step(step, placers[index], on_main_line, &mut cursor);
                played.map_err(|cause| Remark::new(step.line, cause))
            });
            let next = steps.get(index + 1).filter(|next| next.parent == Some(index));
            let next = next.filter(|next| next.seat.0 < self.record.rules.variant.seat_count());
            let goes_on = next.is_some_and(|next| next.action.is_set_up())
                && step.jottings.is_empty()
                && !is_fork[index];
            let ending = (outcome.is_err() || !goes_on).then(|| self.end_set_up(next, &mut cursor));
            if on_main_line {
                *self.record.tree.main_end_mut() = cursor.tip.node;
            }
            let node = ending.flatten().unwrap_or(outcome?);
            let notes = self.record.tree.notes_mut(node);
            notes.append(step.jottings.to_notes());
            if matches!(step.action, Action::Place(_)) {
                notes.time = step.time;
            }
            if is_fork[index] {
                forks.push((Some(index), cursor));
            }
        }
        self.end_line(&mut cursor, on_main_line)
    }

    fn end_line(&mut self, cursor: &mut Cursor, is_main: bool) -> Result<(), Remark> {
        if !is_main {
            return Ok(());
        }
        let exited = self.exit_before(None, cursor);
        self.stop_lapsed(cursor, |_| true);
        *self.record.tree.main_end_mut() = cursor.tip.node;
        exited
    }

    /// Puts in the turn that a set-up lacks: that of the next move, or else the one there was.
    fn end_set_up(&mut self, next: Option<&Step>, cursor: &mut Cursor) -> Option<NodeId> {
        let position = &cursor.tip.position;
        let turn = position.turn().filter(|_| position.is_being_set_up())?;
        let mover = next.filter(|next| !matches!(next.action, Action::Put(_) | Action::Take(_)));
        Some(self.make(Move::SetUp(mover.map_or(turn, |next| next.seat), Change::Turn), cursor))
    }

    /// A seat that passed, and goes on only in another line, stopped as far as this line goes.
    fn stop_lapsed(&mut self, cursor: &mut Cursor, is_silent: impl Fn(Seat) -> bool) {
        while cursor
            .tip
            .position
            .turn()
            .is_some_and(|it| cursor.lapsed.contains(it) && is_silent(it))
        {
            cursor.tip.push(&mut self.record.tree, Move::Pass);
            self.pass_as_needed(cursor);
        }
    }

    /// A pass may be in the tree already, and so lie behind the cursor.
    fn ply_of(&self, step: &Step, cursor: &Cursor) -> Option<u32> {
        let put_in = cursor.unwritten.get(step.seat.index()).copied().flatten();
        step.ply.or(put_in.map(|pass| self.record.tree.ply(pass)))
    }

    /// Applies the exits that are due before a move with this typed number.
    fn exit_before(&mut self, ply: Option<u32>, cursor: &mut Cursor) -> Result<(), Remark> {
        while let Some((exit, later)) = self.exits.split_first()
            && exit.ply <= ply.unwrap_or_else(|| cursor.next_ply())
        {
            self.exits = later;
            let (variant, position) = (self.record.rules.variant, &mut cursor.tip.position);
            let player =
                variant.player_of(exit.seat).filter(|_| exit.seat.0 < variant.seat_count());
            let player = player.ok_or_else(|| Remark::new(exit.line, msg!("record-out-nobody")))?;
            // In `two`, both of a player's seats may have the key.
            if position.is_out(player) {
                continue;
            }
            // Missed turns that are read as stops can end a game early, and it must still open.
            if position.is_over() {
                self.warnings.add(exit.line, msg!("record-out-after-end"));
                continue;
            }
            self.record.outs.push(Out { player, reason: exit.reason, ply: position.next_ply() });
            position.retire(player);
            self.pass_as_needed(cursor);
        }
        Ok(())
    }

    fn pass_as_needed(&mut self, cursor: &mut Cursor) {
        let Cursor { tip, unwritten, .. } = cursor;
        tip.pass_as_needed(&mut self.record.tree, |seat, node| {
            unwritten[seat.index()] = Some(node)
        });
    }

    /// Gives the node that the step's comment belongs to.
    fn step(
        &mut self,
        step: &Step,
        placers: Seats,
        on_main_line: bool,
        cursor: &mut Cursor,
    ) -> Result<NodeId, Message> {
        let variant = self.record.rules.variant;
        if step.seat.0 >= variant.seat_count() {
            return Err(no_such_seat(variant.seat_count()));
        }
        let is_silent = |seat| seat != step.seat && !placers.contains(seat);
        if step.action.is_set_up() {
            cursor.lapsed = Seats(0);
        }
        self.stop_lapsed(cursor, is_silent);
        while let Some(missed) = self.missed_turn(step, &cursor.tip)? {
            self.warnings.add(step.line, msg!("record-turn-missed", seat = missed.to_string()));
            self.make(Move::Skip, cursor);
            self.stop_lapsed(cursor, is_silent);
        }
        let expected = cursor.typed_ply + 1;
        match step.ply {
            Some(ply) if ply < expected || ply > cursor.highest_next_ply() => {
                return Err(wrong_ply(ply, expected));
            }
            ply => cursor.typed_ply = ply.unwrap_or(0),
        }
        Ok(match self.judge(step, placers, &cursor.tip)? {
            None => cursor.unwritten[step.seat.index()].take().unwrap_or(cursor.tip.node),
            Some(played) => {
                if played.is_pass() && (on_main_line || !self.ever_exits(step.seat)) {
                    self.warnings.add(step.line, overlooked(step.seat, played));
                }
                cursor.lapsed.0 &= !Seats::of(step.seat).0;
                if played == Move::Skip && step.action == Action::Pass {
                    cursor.lapsed.0 |= Seats::of(step.seat).0;
                }
                self.make(played, cursor)
            }
        })
    }

    /// Adds a move and the passes that it forces, and gives the move's node.
    fn make(&mut self, played: Move, cursor: &mut Cursor) -> NodeId {
        cursor.tip.push(&mut self.record.tree, played);
        let node = cursor.tip.node;
        cursor.unwritten = [None; 4];
        self.pass_as_needed(cursor);
        node
    }

    /// The seat on turn, if a step passes it over. Pentobi lets any colour place at any time.
    fn missed_turn(
        &self,
        step: &Step,
        Tip { position, .. }: &Tip,
    ) -> Result<Option<Seat>, Message> {
        let seat = step.seat;
        let missed = position.turn().filter(|&turn| {
            self.format == Format::Blksgf
                && turn != seat
                && !position.is_finished(seat)
                && !position.with_turn(seat).must_pass()
        });
        match step.action {
            Action::Place(code) if missed.is_some() => match position.check_for(seat, code) {
                Ok(_) => Ok(missed),
                Err(illegal) => Err(illegal_move(code, seat, illegal.message())),
            },
            Action::TakeTurn => Ok(missed),
            _ => Ok(None),
        }
    }

    /// The move that a step makes. `None` if it is none, or a pass that is in the tree already.
    fn judge(&self, step: &Step, placers: Seats, tip: &Tip) -> Result<Option<Move>, Message> {
        let (seat, position) = (step.seat, &tip.position);
        if let Some(judged) = set_up::judge(position, seat, step.action, self.format) {
            return judged.map(Some);
        }
        let on_turn = position.turn() == Some(seat);
        match step.action {
            Action::TakeTurn => Ok(None),
            Action::Pass | Action::Skip if position.is_finished(seat) => Ok(None),
            Action::Pass if on_turn && !placers.contains(seat) => Ok(Some(Move::Pass)),
            Action::Pass | Action::Skip if on_turn => Ok(Some(Move::Skip)),
            Action::Place(code) if on_turn || position.is_over() || !position.can_place(seat) => {
                let judged = if position.is_over() {
                    position.check(code)
                } else {
                    position.check_for(seat, code)
                };
                judged
                    .map(|placement| Some(Move::Place(placement)))
                    .map_err(|illegal| illegal_move(code, seat, illegal.message()))
            }
            _ => Err(match position.turn() {
                Some(turn) => wrong_seat(seat, turn),
                None => msg!("illegal-game-over"),
            }),
        }
    }

    /// A takeback can withdraw the pass of someone who is out, which is no oversight of theirs.
    fn ever_exits(&self, seat: Seat) -> bool {
        let player = self.record.rules.variant.player_of(seat);
        self.record.outs.iter().any(|out| Some(out.player) == player)
    }
}

fn overlooked(seat: Seat, played: Move) -> Message {
    match played {
        Move::Skip => msg!("record-skipped", seat = seat.to_string()),
        _ => msg!("record-stopped", seat = seat.to_string()),
    }
}
