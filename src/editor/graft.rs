//! Replays the moves below one node after another, keeping those that are still legal.

use yosumi_protocol::Seat;

use crate::{
    game::blokus::{Move, MoveLine, Out, Placement},
    i18n::{Message, msg},
    record::{NodeId, Notes, Record, Tip, Tree},
};

/// A notice names at most this many of the moves that were lost.
const MAX_NAMED: usize = 8;

struct Bud {
    old: NodeId,
    /// For the first move of a variation, the node that it followed.
    fork: Option<NodeId>,
    is_fork: bool,
    line: MoveLine,
    is_forced: bool,
    notes: Notes,
}

/// A copy of all that is below a node.
pub(super) struct Scion {
    top: NodeId,
    top_ply: u32,
    notes: Notes,
    buds: Vec<Bud>,
    /// If the node is on the main line, the exits after it.
    outs: Option<Vec<Out>>,
}

#[derive(Default)]
pub(super) struct Losses {
    moves: Vec<MoveLine>,
    outs: bool,
    /// Whether a lost move had a comment, which is now on the move before.
    comments: bool,
    /// Passes that were forced, and now leave a placement open.
    stops: Vec<MoveLine>,
}

impl Losses {
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && !self.outs
    }

    pub fn notices(&self) -> Vec<Message> {
        let moves = msg!("editor-moves-lost", count = self.moves.len(), moves = named(&self.moves));
        let notices = [
            (!self.moves.is_empty(), moves),
            (self.comments, msg!("editor-comments-moved")),
            (!self.stops.is_empty(), msg!("editor-passes-now-stops", moves = named(&self.stops))),
            (self.outs, msg!("editor-outs-lost")),
        ];
        notices.into_iter().filter_map(|(applies, notice)| applies.then_some(notice)).collect()
    }
}

fn named(lines: &[MoveLine]) -> String {
    let mut named: Vec<_> = lines.iter().take(MAX_NAMED).map(MoveLine::to_string).collect();
    let unnamed = lines.len() - named.len();
    named.extend((unnamed > 0).then(|| format!("+{unnamed}")));
    named.join(", ")
}

#[derive(Clone, Copy)]
struct Shoot {
    /// Nodes older than this one belong to the rest of the tree, and are left alone.
    first: NodeId,
    tip: Tip,
    /// The seats that had nothing to place by now in the old line, and so have no later moves.
    spent: [bool; 4],
}

impl Scion {
    pub fn cut(record: &Record, top: NodeId) -> Self {
        let (tree, overlooked) = (record.tree(), record.overlooked_passes());
        let buds = tree.descend(top).skip(1).filter_map(|old| {
            let line = tree.line(old)?;
            Some(Bud {
                old,
                fork: tree.parent(old).filter(|_| tree.starts_variation(old)),
                is_fork: tree.children(old).last().is_some_and(|&it| tree.starts_variation(it)),
                line,
                is_forced: line.played.is_pass() && !overlooked.contains(&old),
                notes: tree.notes(old).clone(),
            })
        });
        let later = record.outs().iter().copied().filter(|out| out.ply > tree.ply(top));
        let outs = tree.is_on_main_line(top).then(|| later.collect());
        Self {
            top,
            top_ply: tree.ply(top),
            notes: tree.notes(top).clone(),
            buds: buds.collect(),
            outs,
        }
    }

    /// `tip` is a new node that takes the old one's place.
    pub fn graft(self, record: &mut Record, mut tip: Tip) -> Losses {
        let mut losses = Losses::default();
        *record.tree.notes_mut(tip.node) = self.notes;
        let first = tip.node;
        tip.pass_as_needed(&mut record.tree, |_, _| {});
        let mut shoot = Shoot { first, tip, spent: [false; 4] };
        let mut forks = vec![(self.top, shoot)];
        let mut buds = self.buds.into_iter().peekable();
        if let Some(outs) = self.outs {
            record.outs.retain(|out| out.ply <= self.top_ply);
            let mut outs = outs.into_iter().peekable();
            loop {
                let bud = buds.next_if(|bud| bud.fork.is_none());
                while let Some(out) =
                    outs.next_if(|it| bud.as_ref().is_none_or(|bud| it.ply <= bud.line.ply))
                {
                    losses.outs |= !shoot.put_out(record, out);
                }
                let Some(bud) = bud else { break };
                shoot.grow(&mut record.tree, bud, &mut forks, &mut losses);
            }
            *record.tree.main_end_mut() = shoot.tip.node;
        }
        for bud in buds {
            if let Some(fork) = bud.fork {
                while forks.pop_if(|(old, _)| *old != fork).is_some() {}
                shoot = forks.last().map_or(shoot, |&(_, at_fork)| at_fork);
            }
            shoot.grow(&mut record.tree, bud, &mut forks, &mut losses);
        }
        losses
    }
}

impl Shoot {
    fn put_out(&mut self, record: &mut Record, out: Out) -> bool {
        let position = &mut self.tip.position;
        let possible = !position.is_over() && out.player.0 < record.rules.variant.player_count();
        if possible {
            record.outs.push(Out { ply: position.next_ply(), ..out });
            position.retire(out.player);
            self.tip.pass_as_needed(&mut record.tree, |_, _| {});
        }
        possible
    }

    fn grow(
        &mut self,
        tree: &mut Tree,
        bud: Bud,
        forks: &mut Vec<(NodeId, Self)>,
        losses: &mut Losses,
    ) {
        let MoveLine { seat, played, .. } = bud.line;
        let position = &self.tip.position;
        let is_legal = |it: Placement| position.check_for(seat, it.code()).is_ok();
        let node = if let Move::SetUp(_, change) = played {
            self.spent = [false; 4];
            position.allows(seat, change).then(|| self.push(tree, played))
        } else if bud.is_forced {
            self.spent[seat.index()] = true;
            let is_its_pass = |node: &NodeId| {
                tree.line(*node).is_some_and(|it| (it.seat, it.played) == (seat, played))
            };
            let grown = tree.ancestry(self.tip.node).take_while(|&node| node >= self.first);
            grown.take(4).find(is_its_pass)
        } else if self.has_turns(seat) && played.placement().is_none_or(is_legal) {
            self.play(tree, seat, played, losses)
        } else {
            None
        };
        if node.is_none() && !played.is_pass() {
            losses.moves.push(bud.line);
            losses.comments |= !bud.notes.is_empty();
        }
        node.inspect(|&node| tree.notes_mut(node).time = bud.notes.time);
        // A comment outlives its move.
        tree.notes_mut(node.unwrap_or(self.tip.node)).append(bud.notes);
        if bud.is_fork {
            forks.push((bud.old, *self));
        }
    }

    /// Adds a move and the passes that it forces, and gives the move's node.
    fn push(&mut self, tree: &mut Tree, played: Move) -> NodeId {
        self.tip.push(tree, played);
        let node = self.tip.node;
        self.tip.pass_as_needed(tree, |_, _| {});
        node
    }

    fn has_turns(&self, seat: Seat) -> bool {
        let position = &self.tip.position;
        let variant = position.rules().variant;
        let is_out = variant.player_of(seat).is_some_and(|player| position.is_out(player));
        seat.0 < variant.seat_count()
            && !position.is_finished(seat)
            && !is_out
            && !position.is_over()
    }

    /// Whoever comes before the seat has no move for this turn, and passes.
    fn play(
        &mut self,
        tree: &mut Tree,
        seat: Seat,
        played: Move,
        losses: &mut Losses,
    ) -> Option<NodeId> {
        while let Some(turn) = self.tip.position.turn().filter(|_| self.has_turns(seat)) {
            let filler = if self.spent[turn.index()] { Move::Pass } else { Move::Skip };
            let node = self.push(tree, if turn == seat { played } else { filler });
            if turn != seat && filler == Move::Pass {
                losses.stops.extend(tree.line(node));
            }
            if turn == seat {
                return Some(node);
            }
        }
        None
    }
}
