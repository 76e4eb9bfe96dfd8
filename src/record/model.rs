//! A record of Blokus, and the positions in it.

use std::collections::HashSet;

use yosumi_protocol::{Colour, Name, Seat};

use super::{Header, NodeId, SeatEntry, Tree};
use crate::{
    game::blokus::{Blokus, Move, MoveLine, Out, Position, Rules},
    i18n::{Message, msg},
};

/// Every line of the tree is legal, and has each pass that the rules force, and ends each set-up with a
/// turn.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    /// It has an entry for each seat of the variant.
    pub header: Header,
    pub(crate) rules: Rules,
    /// The earliest first. They happen on the main line, so a variation that leaves it at or before
    /// an exit's ply is free of that exit.
    pub(crate) outs: Vec<Out>,
    pub(crate) tree: Tree,
}

impl Record {
    /// No moves, no names, and the default colours.
    pub fn new(rules: Rules) -> Self {
        let colours = Colour::ALL.into_iter().take(rules.variant.seat_count().into());
        let seats = colours.map(|colour| SeatEntry { colour, name: Name::default() }).collect();
        let header = Header { seats, ..Header::default() };
        Self { header, rules: rules.normalised(), outs: Vec::new(), tree: Tree::default() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn outs(&self) -> &[Out] {
        &self.outs
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Each player's name and colour, in turn order.
    pub fn players(&self) -> &[SeatEntry] {
        &self.header.seats[..self.rules.variant.player_count().into()]
    }

    /// The colour of each seat.
    pub fn colours(&self) -> Vec<Colour> {
        self.header.seats.iter().map(|seat| seat.colour).collect()
    }

    /// The exits that come just before a ply of the main line.
    pub fn outs_before(&self, ply: u32) -> impl Iterator<Item = Out> {
        self.outs.iter().copied().filter(move |out| out.ply == ply)
    }

    fn apply_outs(&self, position: &mut Position) {
        self.outs_before(position.next_ply()).for_each(|out| position.retire(out.player));
    }

    /// The position from which a variation would start at this node.
    pub(crate) fn branching_position(&self, node: NodeId) -> Position {
        let mut position = Position::new(self.rules);
        let mut on_main_line = true;
        for step in self.tree.path(node) {
            on_main_line &= !self.tree.starts_variation(step);
            if on_main_line {
                self.apply_outs(&mut position);
            }
            self.tree.line(step).into_iter().for_each(|line| position.play_unchecked(line.played));
        }
        position
    }

    pub fn position_at(&self, node: NodeId) -> Position {
        let mut position = self.branching_position(node);
        if self.tree.is_on_main_line(node) {
            self.apply_outs(&mut position);
        }
        position
    }

    /// The position at the end of the main line.
    pub fn final_position(&self) -> Position {
        self.position_at(self.tree.main_end())
    }

    /// The game as far as a node, with any passes that are forced there and the rest of any
    /// set-up, ready to be played on.
    pub fn game_at(&self, node: NodeId) -> Blokus {
        let (mut game, node) = (Blokus::new(self.rules), self.tree.end_of_set_up(node));
        let mut on_main_line = true;
        let put_out = |game: &mut Blokus, ply| {
            self.outs_before(ply).for_each(|out| _ = game.put_out(out.player, out.reason));
        };
        for step in self.tree.path(node) {
            let Some(line) = self.tree.line(step) else { continue };
            on_main_line &= !self.tree.starts_variation(step);
            if on_main_line {
                put_out(&mut game, line.ply);
            }
            // Otherwise it is a pass that the game has made by itself.
            if line.ply >= game.position().next_ply() {
                game.make(line.played);
            }
        }
        if on_main_line {
            put_out(&mut game, self.tree.ply(node) + 1);
        }
        game
    }

    /// The game at the end of the main line.
    pub fn game(&self) -> Blokus {
        self.game_at(self.tree.main_end())
    }

    /// Visits every move in the writers' order, with the position in which it was made.
    pub fn for_each_move(&self, mut visit: impl FnMut(NodeId, MoveLine, &Position)) {
        let mut forks = vec![(NodeId::ROOT, Position::new(self.rules))];
        let mut position = Position::new(self.rules);
        let mut on_main_line = true;
        for node in self.tree.descend(NodeId::ROOT) {
            let Some(line) = self.tree.line(node) else { continue };
            if self.tree.starts_variation(node) {
                on_main_line = false;
                while forks.pop_if(|(fork, _)| Some(*fork) != self.tree.parent(node)).is_some() {}
                position = forks.last().map_or(position, |&(_, at_fork)| at_fork);
            }
            if on_main_line {
                self.apply_outs(&mut position);
            }
            visit(node, line, &position);
            position.play_unchecked(line.played);
            if self.tree.children(node).len() > 1 || node == self.tree.main_end() {
                forks.push((node, position));
            }
        }
    }

    /// The passes that were made with a placement still open.
    pub fn overlooked_passes(&self) -> HashSet<NodeId> {
        let mut passes = HashSet::new();
        self.for_each_move(|node, line, before| {
            if line.played.is_pass() && !before.must_pass() {
                passes.insert(node);
            }
        });
        passes
    }

    /// A node's move, and its place in its line.
    pub fn whereabouts(&self, node: NodeId) -> Message {
        let tree = self.tree();
        let last = tree.onwards(node).last().map_or(0, |end| tree.ply(end));
        match tree.line(node).map(|line| line.to_string()) {
            None => msg!("editor-at-start", last = last),
            Some(line) if tree.is_on_main_line(node) => {
                msg!("editor-at-main", line = line, last = last)
            }
            Some(line) => msg!("editor-at-variation", line = line, last = last),
        }
    }

    /// The ranking, such as `1. Bo -16, 2. Aki -19`. `None` while unfinished.
    pub fn result(&self) -> Option<String> {
        let position = Some(self.final_position()).filter(Position::is_over)?;
        let places = position.standings().into_iter().map(|it| (it.rank, it.player, it.score));
        Some(self.header.result(places.collect(), || self.game()))
    }
}

/// The growing end of a line.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tip {
    pub node: NodeId,
    pub position: Position,
}

impl Tip {
    pub fn start(rules: Rules) -> Self {
        Self { node: NodeId::ROOT, position: Position::new(rules) }
    }

    /// Adds a move for the seat on turn, or a line of a set-up, as the last child, and steps onto it.
    pub fn push(&mut self, tree: &mut Tree, played: Move) {
        let Some(line) = self.position.line_of(played) else { return };
        let node = tree.create(self.node, line);
        tree.children_mut(self.node).push(node);
        self.position.play_unchecked(played);
        self.node = node;
    }

    /// Adds the passes that the rules now force, and tells of each.
    pub fn pass_as_needed(&mut self, tree: &mut Tree, mut passed: impl FnMut(Seat, NodeId)) {
        while let Some(seat) = self.position.turn().filter(|_| self.position.must_pass()) {
            self.push(tree, Move::Pass);
            passed(seat, self.node);
        }
    }
}
