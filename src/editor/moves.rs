//! Entering and correcting moves.

use yosumi_protocol::{OutReason, Player, Seat};

use super::{Editor, Outcome, Refused, graft::Scion};
use crate::{
    game::blokus::{Code, Illegal, Move, MoveLine, Out, Position},
    i18n::{Message, msg},
    record::{NodeId, Tip, Tree},
};

/// What a person enters for a turn. The passes that the rules force are never entered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Place(Code),
    /// The player overlooked a move, and has their next turn as usual.
    Skip,
    /// The player overlooked a move, and took no more turns.
    Stop,
}

impl Entry {
    fn judge(self, position: &Position) -> Result<Move, Refused> {
        match self {
            Self::Place(code) => position.check(code).map(Move::Place).map_err(Illegal::into),
            _ if position.is_over() => Err(msg!("illegal-game-over").into()),
            _ if position.must_pass() => Err(msg!("editor-forced-pass").into()),
            Self::Skip => Ok(Move::Skip),
            Self::Stop => Ok(Move::Pass),
        }
    }
}

/// Where a move entered at the cursor would go.
pub(super) struct Launch {
    pub tip: Tip,
    pub extends_main_line: bool,
}

impl Editor {
    pub(super) fn launch(&self) -> Launch {
        let (record, tree) = (self.record(), self.tree());
        let mut tip = Tip { node: self.cursor, position: record.branching_position(self.cursor) };
        while let Some(pass) = tree.continuation(tip.node).filter(|_| tip.position.must_pass()) {
            tip = Tip { node: pass, position: record.branching_position(pass) };
        }
        let at_end = (tip.node == tree.main_end()).then(|| record.position_at(tip.node));
        // Once an exit has ended the game, what might have followed is a variation.
        match at_end.filter(|position| !position.is_over()) {
            Some(position) => Launch { tip: Tip { position, ..tip }, extends_main_line: true },
            None => Launch { tip, extends_main_line: false },
        }
    }

    /// Plays for the seat on turn in [`position`](Self::position), and passes for those who then
    /// must. A move that is there already is followed. Another one starts a variation.
    pub fn play(&mut self, entry: Entry) -> Outcome {
        let launch = self.launch();
        let played = entry.judge(&launch.tip.position)?;
        if let Some(known) = self.child_that_plays(launch.tip.node, played)
            && !launch.extends_main_line
        {
            self.cursor = known;
            return Ok(Vec::new());
        }
        Ok(self.add(launch, |tip, tree| tip.push(tree, played)))
    }

    fn child_that_plays(&self, parent: NodeId, played: Move) -> Option<NodeId> {
        let is_same =
            |child: &NodeId| self.tree().line(*child).is_some_and(|it| it.played == played);
        self.tree().children(parent).iter().copied().find(is_same)
    }

    /// The move of the main line that this entry may be meant to correct. There is one only in a
    /// game that is being written down: one that has a start and no end, and that no host recorded.
    pub fn possible_slip(&self, entry: Entry) -> Option<MoveLine> {
        let (tip, tree) = (self.launch().tip, self.tree());
        let played = entry.judge(&tip.position).ok()?;
        let next = tree.continuation(tip.node).filter(|&next| {
            self.is_recording
                && tree.is_on_main_line(next)
                && self.child_that_plays(tip.node, played).is_none()
                && self.correctable(next).is_ok()
        });
        tree.line(next?)
    }

    /// Like [`correct`](Self::correct), for the move that [`play`](Self::play) would branch from.
    pub fn correct_next(&mut self, entry: Entry) -> Outcome {
        let next = self.tree().continuation(self.launch().tip.node);
        self.correct_at(next.ok_or_else(|| msg!("editor-no-further"))?, entry)
    }

    /// Adds what `push` plays, and the passes that this forces.
    pub(super) fn add(
        &mut self,
        launch: Launch,
        push: impl FnOnce(&mut Tip, &mut Tree),
    ) -> Vec<Message> {
        let Launch { mut tip, extends_main_line } = launch;
        let (tree, parent) = (self.tree(), tip.node);
        let branches =
            !extends_main_line && (parent == tree.main_end() || !tree.children(parent).is_empty());
        self.edit(|edit| {
            edit.children(parent);
            push(&mut tip, &mut edit.record.tree);
            edit.cursor = tip.node;
            tip.pass_as_needed(&mut edit.record.tree, |_, _| {});
            if extends_main_line {
                edit.record.tree.children_mut(parent).rotate_right(1);
                *edit.main_line().0 = tip.node;
            }
            if tip.position.is_over() {
                edit.cursor = tip.node;
            }
        });
        Vec::from_iter(branches.then(|| msg!("editor-variation-started")))
    }

    /// The position in which the move at the cursor was made, for entering its correction.
    pub fn correction_position(&self) -> Option<Position> {
        self.position_before(self.cursor)
    }

    /// Whether the move at the cursor can be corrected, to be asked before a person begins to.
    pub fn check_correctable(&self) -> Result<(), Refused> {
        self.correctable(self.cursor).map(drop)
    }

    fn correctable(&self, node: NodeId) -> Result<Tip, Refused> {
        let is_set_up = self.tree().line(node).is_some_and(|line| line.played.is_set_up());
        match self.tip_before(node) {
            None => Err(msg!("editor-no-move-here").into()),
            Some(_) if is_set_up => Err(msg!("editor-set-up-no-move").into()),
            Some(tip) if tip.position.must_pass() => Err(msg!("editor-forced-pass").into()),
            Some(tip) => Ok(tip),
        }
    }

    /// A move's parent, and the position in which it was made.
    pub(super) fn tip_before(&self, node: NodeId) -> Option<Tip> {
        Some(Tip { node: self.tree().parent(node)?, position: self.position_before(node)? })
    }

    fn position_before(&self, node: NodeId) -> Option<Position> {
        let parent = self.tree().parent(node)?;
        Some(match self.tree().starts_variation(node) {
            true => self.record.branching_position(parent),
            false => self.record.position_at(parent),
        })
    }

    /// Replaces the move at the cursor, and keeps the later moves that are still legal. Where one
    /// is not, its seat misses that turn, which can be corrected in turn.
    pub fn correct(&mut self, entry: Entry) -> Outcome {
        self.correct_at(self.cursor, entry)
    }

    fn correct_at(&mut self, old: NodeId, entry: Entry) -> Outcome {
        let start = self.correctable(old)?;
        let played = entry.judge(&start.position)?;
        if self.tree().line(old).is_some_and(|line| line.played == played) {
            return Ok(Vec::new());
        }
        let scion = Scion::cut(&self.record, old);
        Ok(self.replace(old, start, scion, |tip, tree| tip.push(tree, played)))
    }

    /// Puts what `push` plays in the place of `old`, which followed `tip`, and grafts onto that.
    pub(super) fn replace(
        &mut self,
        old: NodeId,
        mut tip: Tip,
        scion: Scion,
        push: impl FnOnce(&mut Tip, &mut Tree),
    ) -> Vec<Message> {
        let parent = tip.node;
        self.edit(|edit| {
            let index = edit.children(parent).iter().position(|&child| child == old);
            edit.main_line();
            push(&mut tip, &mut edit.record.tree);
            edit.record.tree.children_mut(parent).swap_remove(index.unwrap_or(0));
            edit.cursor = tip.node;
            scion.graft(edit.record, tip).notices()
        })
    }

    /// The seats that stopped, on the way to the cursor, with a placement still open.
    pub fn stopped_seats(&self) -> Vec<Seat> {
        self.stops().map(|(seat, _)| seat).collect()
    }

    fn stops(&self) -> impl Iterator<Item = (Seat, NodeId)> {
        // A set-up brings every colour back.
        let is_move =
            |node: &NodeId| self.tree().line(*node).is_some_and(|it| !it.played.is_set_up());
        self.tree().ancestry(self.launch().tip.node).take_while(is_move).filter_map(|node| {
            let line = self.tree().line(node).filter(|line| line.played == Move::Pass)?;
            (!self.position_before(node)?.must_pass()).then_some((line.seat, node))
        })
    }

    /// Lets one of the [`stopped_seats`](Self::stopped_seats) play again, as having only missed
    /// its turns. A `.blk` file does not tell the two apart until the seat has placed again.
    pub fn resume(&mut self, seat: Seat) -> Outcome {
        let stop = self.stops().find(|&(stopped, _)| stopped == seat);
        let (_, node) = stop.ok_or_else(|| msg!("editor-not-stopped"))?;
        let notices = self.correct_at(node, Entry::Skip)?;
        self.cursor = self.tree().onwards(self.cursor).last().unwrap_or(self.cursor);
        Ok(notices)
    }

    /// Records that a player resigned, ran out of time or forfeited at the end of the main line.
    pub fn put_out(&mut self, player: Player, reason: OutReason) -> Outcome {
        let Launch { mut tip, extends_main_line } = self.launch();
        if !extends_main_line {
            return Err(msg!("editor-out-at-end").into());
        }
        if player.0 >= self.record.rules.variant.player_count() || tip.position.is_out(player) {
            return Err(msg!("editor-not-playing").into());
        }
        let (parent, out) = (tip.node, Out { player, reason, ply: tip.position.next_ply() });
        self.edit(|edit| {
            edit.children(parent);
            tip.position.retire(player);
            tip.pass_as_needed(&mut edit.record.tree, |_, _| {});
            if tip.node != parent {
                edit.record.tree.children_mut(parent).rotate_right(1);
            }
            let (end, outs) = edit.main_line();
            outs.push(out);
            *end = tip.node;
            edit.cursor = tip.node;
        });
        Ok(Vec::new())
    }
}
