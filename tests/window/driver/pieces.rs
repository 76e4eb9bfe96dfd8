//! Playing a given placement, as a person would.

use yosumi::unstable::game::blokus::{Code, Orientation, Tiling, Variant};

use super::{Frame, Window};

impl Frame {
    /// Where the held piece would land.
    pub fn ghost(&self) -> Option<Code> {
        self.text("ghost").map(|code| code.parse().unwrap())
    }
}

/// Whether to flip, and then how often to rotate clockwise.
fn way(tiling: Tiling, from: Orientation, to: Orientation) -> (bool, usize) {
    let mut ways = [false, true]
        .into_iter()
        .flat_map(|flip| (0..usize::from(tiling.turns())).map(move |turns| (flip, turns)));
    let result = |(flip, turns)| {
        let flipped = if flip { from.then(Orientation::MIRROR_LEFT_RIGHT) } else { from };
        (0..turns).fold(flipped, |so_far, _| so_far.then(tiling.clockwise()))
    };
    ways.find(|&way| result(way) == to).unwrap()
}

impl Window {
    /// The middle of a square of the large board, counted from 1 as it is seen.
    pub fn square(&mut self, x: u8, y: u8) -> (f32, f32) {
        self.cell(Variant::Classic, x, y)
    }

    /// Likewise, on any board.
    pub fn cell(&mut self, variant: Variant, x: u8, y: u8) -> (f32, f32) {
        let [left, top, right, _] = self.see("board").area;
        let (min, max) = variant.geometry().bounds();
        let (x, y) = variant.tiling().centre((i32::from(x) - 1, i32::from(y) - 1));
        let step = (right - left) / (max.0 - min.0);
        (left + (x - min.0) * step, top + (y - min.1) * step)
    }

    #[track_caller]
    pub fn see_ghost(&mut self, holds: impl Fn(Code) -> bool) -> Code {
        self.until("the ghost", |frame| frame.ghost().is_some_and(&holds));
        self.frame.ghost().unwrap()
    }

    /// Waits until the board shows this many move lines.
    #[track_caller]
    pub fn see_lines(&mut self, lines: usize) {
        let count = lines.to_string();
        self.until(&format!("{lines} lines"), |frame| frame.text("board") == Some(&count));
    }

    /// Drags the piece out of the tray, turns it by wheel and right click, and drops it.
    #[track_caller]
    pub fn drag(&mut self, code: &str) {
        self.drag_on(Variant::Classic, code);
    }

    #[track_caller]
    pub fn drag_on(&mut self, variant: Variant, code: &str) {
        let code: Code = code.parse().unwrap();
        let (slot, middle) =
            (self.see(&format!("piece-{}", code.piece)).middle(), self.cell(variant, 10, 10));
        self.point_at(slot);
        self.xdotool("mousedown 1");
        self.point_at(middle);
        // A triangle that points the other way lies on a neighbour.
        let is_there =
            |it: Code| it.x.abs_diff(10) + it.y.abs_diff(10) < variant.tiling().class_count() as u8;
        let held = self.see_ghost(|ghost| ghost.piece == code.piece && is_there(ghost));
        let (flip, turns) = way(code.piece.tiling(), held.orientation, code.orientation);
        let target = self.cell(variant, code.x, code.y);
        let clicks = "click 3 ".repeat(flip.into()) + &"click 5 ".repeat(turns);
        self.xdotool(&format!("{clicks} mousemove {:.0} {:.0}", target.0, target.1));
        self.see_ghost(|ghost| ghost == code);
        self.xdotool("mouseup 1");
    }

    /// Brings the piece to its place by keys alone, and leaves it there.
    #[track_caller]
    pub fn steer(&mut self, code: &str) {
        let code: Code = code.parse().unwrap();
        let mut held = self.frame.ghost();
        while held.is_none_or(|held| held.piece != code.piece) {
            self.press("Tab");
            held = Some(self.see_ghost(|ghost| held.is_none_or(|held| held.piece != ghost.piece)));
        }
        let (flip, turns) = way(code.piece.tiling(), held.unwrap().orientation, code.orientation);
        self.press(&("f ".repeat(flip.into()) + &"r ".repeat(turns)));
        let at = self.see_ghost(|ghost| ghost.orientation == code.orientation);
        let moves = [
            ("Left ", at.x, code.x),
            ("Right ", code.x, at.x),
            ("Up ", at.y, code.y),
            ("Down ", code.y, at.y),
        ];
        self.press(
            &moves.map(|(key, more, less)| key.repeat(more.saturating_sub(less).into())).concat(),
        );
        self.see_ghost(|ghost| ghost == code);
    }
}
