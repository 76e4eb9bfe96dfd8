//! Making and changing set-up positions.

use super::{Editor, Outcome, Refused, graft::Scion, moves::Launch};
use crate::{
    game::blokus::{Change, Move, SetUp},
    i18n::msg,
    record::{NodeId, Tip, Tree},
};

impl Editor {
    /// The position at the cursor, for a person to arrange and then give to [`Self::set_up`].
    pub fn begin_set_up(&self) -> Result<SetUp, Refused> {
        let position = match self.start_of_set_up() {
            Some(_) => self.record.branching_position(self.cursor),
            None => self.set_up_launch().tip.position,
        };
        SetUp::new(&position).ok_or_else(|| msg!("illegal-game-over").into())
    }

    /// Makes this the position at the cursor. A set-up that is there is replaced, and keeps the
    /// later moves that are still legal. Anywhere else it is added, as a move would be.
    pub fn set_up(&mut self, set_up: &SetUp) -> Outcome {
        if set_up.position().rules() != self.record.rules {
            return Err(msg!("editor-set-up-other-rules").into());
        }
        if set_up.changes_from(self.begin_set_up()?.position()).is_empty() {
            return Ok(Vec::new());
        }
        if let Some(first) = self.start_of_set_up() {
            return self.replace_set_up(first, set_up);
        }
        Ok(self.add(self.set_up_launch(), |tip, tree| push_set_up(tip, tree, set_up)))
    }

    /// The first line of the set-up that ends at the cursor.
    fn start_of_set_up(&self) -> Option<NodeId> {
        let tree = self.tree();
        tree.line(self.cursor).filter(|line| line.played.is_set_up())?;
        let earlier = tree.ancestry(self.cursor).skip(1);
        earlier.take_while(|&node| tree.is_within_set_up(node)).last().or(Some(self.cursor))
    }

    /// Unlike a move, a set-up can go on with a game in which every colour has passed.
    fn set_up_launch(&self) -> Launch {
        let launch = self.launch();
        let position = self.record.position_at(launch.tip.node);
        match launch.tip.node == self.tree().main_end() && !position.is_ended_by_exits() {
            true => Launch { tip: Tip { position, ..launch.tip }, extends_main_line: true },
            false => launch,
        }
    }

    fn replace_set_up(&mut self, first: NodeId, set_up: &SetUp) -> Outcome {
        let start = self.tip_before(first).ok_or_else(|| msg!("editor-no-move-here"))?;
        let scion = Scion::cut(&self.record, self.cursor);
        Ok(self.replace(first, start, scion, |tip, tree| push_set_up(tip, tree, set_up)))
    }
}

fn push_set_up(tip: &mut Tip, tree: &mut Tree, set_up: &SetUp) {
    let mut changes = set_up.changes_from(&tip.position);
    if changes.is_empty() {
        changes.push((set_up.turn(), Change::Turn));
    }
    changes.into_iter().for_each(|(seat, change)| tip.push(tree, Move::SetUp(seat, change)));
}
