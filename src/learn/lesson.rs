//! How to play, in a few steps. Each is done by placing a piece, which the real rules judge.

use yosumi_protocol::{Colour, Level, Seat};

use super::{
    Step,
    diagram::{BLUE, YELLOW},
    steps,
};
use crate::{
    game::blokus::{
        Bitboard, Cell, Code, Hand, Move, MoveLine, Orientation, Piece, Placement, Position, Rule,
        Rules, Tiling,
    },
    i18n::{Message, msg},
};

#[derive(Debug, Clone)]
pub struct Lesson {
    steps: Vec<Step>,
    index: usize,
    position: Position,
    /// The piece that did this step.
    placed: Option<MoveLine>,
}

impl Default for Lesson {
    fn default() -> Self {
        let steps = steps();
        Self { position: steps[0].board.position(), steps, index: 0, placed: None }
    }
}

impl Lesson {
    /// The learner's.
    pub const SEAT: Seat = BLUE;
    pub const COLOURS: [Colour; 2] = [Colour::Blue, Colour::Yellow];

    pub fn step(&self) -> &Step {
        &self.steps[self.index]
    }

    /// The step's number from 1, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.steps.len())
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The learner's move in this step, once it is made.
    pub fn lines(&self) -> &[MoveLine] {
        self.placed.as_slice()
    }

    /// Those on offer.
    pub fn pieces(&self) -> Hand {
        let pieces = self.step().pieces.chars().filter_map(|letter| Tiling::Squares.piece(letter));
        pieces.fold(Hand::default(), Hand::with)
    }

    /// The squares that are still to be covered.
    pub fn stars(&self) -> Bitboard {
        self.step().board.squares('*') & self.position.empty_squares()
    }

    /// The placements that do the step.
    pub fn answers(&self) -> Vec<Placement> {
        let mut answers = self.position.placements(BLUE);
        let pieces = self.pieces();
        answers.retain(|&it| {
            self.placed.is_none() && pieces.contains(it.piece()) && self.covers_stars(it)
        });
        answers
    }

    fn covers_stars(&self, placement: Placement) -> bool {
        (self.stars() - placement.squares().collect()).is_empty()
    }

    /// Whether the placement does the step, and if not, what to try.
    pub fn judge(&self, code: Code) -> Result<Placement, Message> {
        let answers = self.answers();
        let verdict = self.position.check_for(BLUE, code).map_err(|illegal| illegal.rule);
        let has_answer = answers.iter().any(|it| it.piece() == code.piece);
        Err(match verdict {
            Ok(placement) if answers.contains(&placement) => return Ok(placement),
            Err(Rule::EdgeContact) if !has_answer => msg!("lesson-try-side-another"),
            _ if !has_answer => msg!("lesson-try-another"),
            _ if let Some(advice) = self.advice_on_shape(code) => advice,
            Ok(_) => msg!("lesson-try-star"),
            Err(Rule::EdgeContact) => msg!("lesson-try-side"),
            Err(Rule::NoCornerContact) => msg!("lesson-try-corner"),
            Err(Rule::MissesStart) => msg!("lesson-try-start"),
            Err(Rule::Overlap) => msg!("lesson-try-overlap"),
            Err(_) => msg!("lesson-try-board"),
        })
    }

    /// Where the stars outline the whole piece: how to bring it onto them.
    fn advice_on_shape(&self, code: Code) -> Option<Message> {
        let stars = Some(self.stars()).filter(|it| it.count() == u32::from(code.piece.size()))?;
        let wanted = shape(stars.squares().map(|it| it.cell()));
        let matches = |it: &Orientation| shape_of(code.piece, *it) == wanted;
        let mut fitting = Tiling::Squares.orientations().filter(matches);
        Some(if matches(&code.orientation) {
            msg!("lesson-try-slide")
        } else if fitting.any(|it| it.is_mirrored() == code.orientation.is_mirrored()) {
            msg!("lesson-try-rotate")
        } else {
            msg!("lesson-try-flip")
        })
    }

    /// A wrong try changes nothing.
    pub fn place(&mut self, code: Code) -> Result<(), Message> {
        let played = Move::Place(self.judge(code)?);
        self.placed = self.position.line_of(played);
        self.position.play_unchecked(played);
        self.position.pass_as_needed();
        Ok(())
    }

    /// `None` until the step is done.
    pub fn praise(&self) -> Option<Message> {
        self.placed.map(|_| self.step().praise.clone())
    }

    /// Each colour's squares left, in the step that is about them.
    pub fn score(&self) -> Option<Message> {
        let left = |seat| self.position.hand(seat).squares();
        self.is_last().then(|| msg!("lesson-score", blue = left(BLUE), yellow = left(YELLOW)))
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.steps.len()
    }

    /// The game to offer, once the last step is done.
    pub fn first_game(&self) -> Option<(Rules, Level)> {
        (self.is_last() && self.placed.is_some()).then(|| (self.position.rules(), Level(1)))
    }

    /// Goes to the next step, if there is one.
    pub fn advance(&mut self) {
        if !self.is_last() {
            self.index += 1;
            (self.position, self.placed) = (self.step().board.position(), None);
        }
    }
}

fn shape_of(piece: Piece, orientation: Orientation) -> Vec<Cell> {
    shape(piece.offsets(orientation))
}

/// The same for cells that differ only in where they lie.
fn shape(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(cells);
    cells.sort_unstable();
    let (left, top) = cells.first().copied().unwrap_or_default();
    cells.iter().map(|(x, y)| (x - left, y - top)).collect()
}
