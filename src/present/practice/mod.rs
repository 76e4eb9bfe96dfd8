//! Practice: a position is set, the person tries a move, and is told how it compares. The positions
//! are the built-in problems, or their own mistakes from a review.
//!
//! Judging a move takes a search, so [`Practice`] asks a [`Question`] and waits for its [`Finding`].

mod list;
mod mistakes;
mod problem;
mod view;

pub use list::{ProblemEntry, ProblemGroup, ProblemList};
pub use mistakes::Mistakes;
pub use view::{Action, Figures, Hint, Offer, PracticeView, Tone};

use crate::{
    game::blokus::{Move, MoveLine, Placement, Position, Rules},
    i18n::{Message, msg},
    problems::{Problem, ProblemId, Progress, Solved, after},
    review::Judgement,
};

/// Asking for another after the last shows the first again.
const HINTS: u8 = 2;

/// A search that the practice waits for.
#[derive(Debug, Clone, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Question {
    /// The placement, and then the best play to the end.
    PlayOut(Position, Placement),
    /// How the placement compares with the moves of a judgement.
    Compare(Judgement, Placement),
}

#[derive(Debug, Clone)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Finding {
    PlayedOut(Vec<Placement>),
    Compared(Judgement),
}

#[derive(Clone)]
enum Course {
    Problems(Progress),
    Mistakes(Mistakes),
}

/// A position, how it came about, and the move that is to be found there.
#[derive(Clone)]
struct Exercise {
    position: Position,
    lines: Vec<MoveLine>,
    answer: Placement,
}

impl Exercise {
    /// Plays legal placements, numbered on from the last line.
    fn play(&mut self, moves: &[Placement]) {
        for &placement in moves {
            let ply = self.lines.last().map_or(1, |line| line.ply + 1);
            let seat = self.position.turn().unwrap_or_default();
            self.lines.push(MoveLine { ply, seat, played: Move::Place(placement) });
            self.position = after(&self.position, placement);
        }
    }
}

/// What a person is told, and the moves that show it.
#[derive(Clone)]
struct Feedback {
    tone: Tone,
    headline: Message,
    details: Vec<Message>,
    figures: Vec<Figures>,
    line: Vec<Placement>,
    /// How many of the line are on the board.
    shown: usize,
}

#[derive(Clone)]
enum Stage {
    /// With what was said of the moves before, if the line is being played out.
    Trying(Option<Feedback>),
    Checking {
        placement: Placement,
        is_answer: bool,
    },
    Told(Feedback),
    /// After the last of the mistakes.
    Finished,
}

#[derive(Clone)]
pub struct Practice {
    course: Course,
    index: usize,
    exercise: Exercise,
    stage: Stage,
    hints: u8,
    /// Whether this exercise has seen a wrong move, a hint or the answer.
    was_helped: bool,
}

/// Refuses a number that no problem has.
pub fn problem_index(number: usize) -> Result<usize, Message> {
    let all = Problem::all().len();
    let index = number.checked_sub(1).filter(|&index| index < all);
    index.ok_or_else(|| msg!("problems-no-such", all = all))
}

impl Practice {
    /// From the problem with this number. They count from 1.
    pub fn of_problems(progress: Progress, number: usize) -> Result<Self, Message> {
        Ok(Self::at(Course::Problems(progress), problem_index(number)?))
    }

    pub fn of_mistakes(mistakes: Mistakes) -> Self {
        Self::at(Course::Mistakes(mistakes), 0)
    }

    fn at(course: Course, index: usize) -> Self {
        let exercise = course.exercise(index);
        Self { course, index, exercise, stage: Stage::Trying(None), hints: 0, was_helped: false }
    }

    fn begin(&mut self, index: usize) {
        self.was_helped &= index == self.index;
        self.exercise = self.course.exercise(index);
        (self.index, self.stage, self.hints) = (index, Stage::Trying(None), 0);
    }

    pub fn rules(&self) -> Rules {
        self.exercise.position.rules()
    }

    /// Tries a placement. Nothing happens unless it is legal, and one is awaited.
    pub fn place(&mut self, placement: Placement) {
        let is_legal = self.exercise.position.check(placement.code()).is_ok();
        if is_legal && matches!(self.stage, Stage::Trying(_)) {
            self.stage = Stage::Checking { placement, is_answer: false };
        }
    }

    /// Nothing happens unless the view offers it. Closing is the front end's to do.
    pub fn act(&mut self, action: Action) {
        if !self.offers().iter().any(|offer| offer.action == action) {
            return;
        }
        self.was_helped |= matches!(action, Action::Hint | Action::Answer);
        match (action, &mut self.stage, &self.course) {
            (Action::Hint, ..) => self.hints = self.hints % HINTS + 1,
            (Action::Answer, _, Course::Mistakes(mistakes)) => {
                self.stage = Stage::Told(mistakes.answer(self.index));
            }
            (Action::Answer, ..) => {
                self.stage = Stage::Checking { placement: self.exercise.answer, is_answer: true };
            }
            (Action::Again, Stage::Finished, _) => self.begin(0),
            (Action::Again, Stage::Told(Feedback { tone: Tone::Right, .. }), _) => {
                self.begin(self.index);
            }
            (Action::Again, ..) => self.stage = Stage::Trying(None),
            (Action::Earlier, Stage::Told(feedback), _) => feedback.shown -= 1,
            (Action::Later, Stage::Told(feedback), _) => feedback.shown += 1,
            (Action::Next, _, course) => match course.after(self.index) {
                Some(next) => self.begin(next),
                None => self.stage = Stage::Finished,
            },
            (Action::Earlier | Action::Later | Action::Close, ..) => {}
        }
    }

    /// The search that it is waiting for, if any.
    pub fn question(&self) -> Option<Question> {
        let Stage::Checking { placement, .. } = self.stage else { return None };
        Some(match &self.course {
            Course::Problems(_) => Question::PlayOut(self.exercise.position, placement),
            Course::Mistakes(mistakes) => {
                Question::Compare(mistakes.judgement(self.index).clone(), placement)
            }
        })
    }

    /// Takes what the search found. Returns a problem that is now solved, to be remembered.
    pub fn learn(&mut self, finding: Finding) -> Option<(ProblemId, Solved)> {
        let Stage::Checking { is_answer, .. } = self.stage else { return None };
        let feedback = match (finding, &self.course) {
            (Finding::PlayedOut(line), _) if is_answer => {
                problem::answer(&self.exercise.position, line)
            }
            (Finding::PlayedOut(line), _) => {
                match problem::attempt(&self.exercise.position, line) {
                    problem::Attempt::Ends(feedback) => feedback,
                    problem::Attempt::GoesOn(feedback) => {
                        self.exercise.play(&feedback.line[..feedback.shown]);
                        (self.exercise.answer, self.hints) = (feedback.line[feedback.shown], 0);
                        self.stage = Stage::Trying(Some(feedback));
                        return None;
                    }
                }
            }
            (Finding::Compared(tried), Course::Mistakes(mistakes)) => {
                mistakes.attempt(self.index, &tried)
            }
            (Finding::Compared(_), Course::Problems(_)) => return None,
        };
        let tone = feedback.tone;
        self.was_helped |= tone != Tone::Right;
        self.stage = Stage::Told(feedback);
        let solved = if self.was_helped { Solved::WithHelp } else { Solved::Unaided };
        (tone == Tone::Right).then(|| self.course.note(self.index, solved)).flatten()
    }
}

impl Course {
    fn exercise(&self, index: usize) -> Exercise {
        match self {
            Self::Problems(_) => {
                let (game, answer) = (Problem::all()[index].game(), Problem::all()[index].answer);
                Exercise { position: *game.position(), lines: game.lines().to_vec(), answer }
            }
            Self::Mistakes(mistakes) => mistakes.exercise(index),
        }
    }

    /// The problems never end: once all are solved, they come round in order.
    fn after(&self, index: usize) -> Option<usize> {
        match self {
            Self::Problems(progress) => {
                let unsolved = progress.next_unsolved(index + 1).filter(|&next| next != index);
                Some(unsolved.unwrap_or((index + 1) % Problem::all().len()))
            }
            Self::Mistakes(mistakes) => mistakes.after(index),
        }
    }

    fn note(&mut self, index: usize, solved: Solved) -> Option<(ProblemId, Solved)> {
        match self {
            Self::Problems(progress) => {
                let id = Problem::all()[index].id();
                progress.note(id, solved);
                Some((id, solved))
            }
            Self::Mistakes(mistakes) => {
                mistakes.note(index, solved);
                None
            }
        }
    }
}
