//! What a screen shows of a practice.

use yosumi_protocol::{Colour, Seat};

use super::{Course, Exercise, Feedback, Practice, Stage, list::grade_name, problem};
use crate::{
    game::blokus::{Bitboard, MoveLine, Placement, Position, Square},
    i18n::{Message, msg},
    present::{review::cells, rules},
    problems::Problem,
    review::Grade,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Hint,
    Answer,
    Again,
    Next,
    /// A step through the line that is shown.
    Earlier,
    Later,
    Close,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Offer {
    pub action: Action,
    pub label: Message,
    /// Whether it is the usual thing to do now. At most one is.
    pub is_main: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Right,
    /// Better than the move of the game, and not good enough.
    Closer,
    Wrong,
    Answer,
}

/// A row of the table that compares moves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Figures {
    pub label: Message,
    pub prospects: String,
    pub lead: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub words: Message,
    pub squares: Bitboard,
}

#[derive(Debug, Clone, PartialEq)]
pub struct PracticeView {
    pub title: Message,
    /// Short facts, for a line under the title.
    pub facts: Vec<Message>,
    /// How it works, for the help.
    pub about: Message,
    pub position: Position,
    /// The game so far; or, if `is_numbered`, only the line that is shown, counted from 1.
    pub lines: Vec<MoveLine>,
    pub is_numbered: bool,
    /// By seat.
    pub colours: Vec<Colour>,
    pub names: Vec<Message>,
    /// Whose move is to be found.
    pub seat: Seat,
    pub can_place: bool,
    /// The move of the game, which is not on the board.
    pub played: Option<(Placement, Grade)>,
    pub tone: Tone,
    pub headline: Message,
    pub details: Vec<Message>,
    pub hint: Option<Hint>,
    pub figures: Vec<Figures>,
    /// How much of a line is shown, if there is one to step through.
    pub step: Option<Message>,
    pub offers: Vec<Offer>,
}

impl Practice {
    pub fn view(&self) -> PracticeView {
        let start = &self.exercise.position;
        let (variant, seat) = (start.rules().variant, start.turn().unwrap_or_default());
        let (title, facts, colours, names, played) = match &self.course {
            Course::Problems(progress) => {
                let problem = &Problem::all()[self.index];
                let mut facts = vec![grade_name(problem.grade), rules::variant(variant)];
                facts.extend(progress.of(problem).map(|_| msg!("problem-is-solved")));
                let name = |it| match variant.player_of(it) == start.mover() {
                    true => msg!("problem-you"),
                    false => msg!("problem-opponent"),
                };
                let title = msg!("problem-title", number = self.index + 1);
                (title, facts, problem::colours(variant), variant.seats().map(name).collect(), None)
            }
            Course::Mistakes(it) => {
                let (colours, names) = (it.colours.clone(), it.names.clone());
                (it.title(), it.facts(self.index), colours, names, Some(it.played(self.index)))
            }
        };
        let (line, feedback) = match &self.stage {
            Stage::Trying(feedback) => (&[][..], feedback.as_ref()),
            Stage::Checking { placement, .. } => (std::slice::from_ref(placement), None),
            Stage::Told(feedback) => (&feedback.line[..feedback.shown], Some(feedback)),
            Stage::Finished => (&[][..], None),
        };
        let mut shown = self.exercise.clone();
        if !line.is_empty() {
            shown.lines.clear();
            shown.play(line);
        }
        let Exercise { position, lines, .. } = shown;
        let (headline, details) = self.words();
        let can_place = matches!(self.stage, Stage::Trying(_));
        let has_steps = |it: &&Feedback| !can_place && it.line.len() > 1;
        PracticeView {
            title,
            facts,
            about: match self.course {
                Course::Problems(_) => msg!("problems-about"),
                Course::Mistakes(_) => msg!("retry-about"),
            },
            position,
            lines,
            is_numbered: !line.is_empty(),
            colours,
            names,
            seat,
            can_place,
            played: played.filter(|_| line.len() < 2 && !matches!(self.stage, Stage::Finished)),
            tone: feedback.map_or(Tone::Plain, |it| it.tone),
            headline,
            details,
            hint: self.hint().filter(|_| can_place),
            figures: feedback.map(|it| it.figures.clone()).unwrap_or_default(),
            step: feedback
                .filter(has_steps)
                .map(|it| msg!("practice-step", shown = it.shown, all = it.line.len())),
            offers: self.offers(),
        }
    }

    fn words(&self) -> (Message, Vec<Message>) {
        match (&self.stage, &self.course) {
            (Stage::Trying(Some(feedback)) | Stage::Told(feedback), _) => {
                (feedback.headline.clone(), feedback.details.clone())
            }
            (Stage::Checking { .. }, _) => (msg!("practice-checking"), Vec::new()),
            (_, Course::Problems(_)) => problem::task(&self.exercise.position),
            (Stage::Trying(None), Course::Mistakes(mistakes)) => mistakes.task(self.index),
            (Stage::Finished, Course::Mistakes(mistakes)) => mistakes.summary(),
        }
    }

    /// First the corner that the answer starts from, and then its size and its far end.
    fn hint(&self) -> Option<Hint> {
        let Exercise { position, answer, .. } = &self.exercise;
        let corners = position.open_corners(position.turn()?);
        let corner = answer.squares().find(|&square| corners.contains(square))?;
        let distance = |it: &Square| it.x().abs_diff(corner.x()) + it.y().abs_diff(corner.y());
        let end = answer.squares().max_by_key(distance)?;
        let (from, to) = (corner.to_string(), end.to_string());
        let size = cells(position.rules().variant, answer.piece().size().into());
        let (words, last) = match self.hints {
            0 => return None,
            1 => (msg!("practice-hint-corner", from = from), corner),
            _ if end == corner => (msg!("practice-hint-smallest", from = from), end),
            _ => (msg!("practice-hint-piece", from = from, to = to, size = size), end),
        };
        Some(Hint { words, squares: [corner, last].into_iter().collect() })
    }

    pub fn offers(&self) -> Vec<Offer> {
        let is_problem = matches!(self.course, Course::Problems(_));
        let hint = (Action::Hint, msg!("practice-hint"));
        let answer = (Action::Answer, msg!("practice-answer"));
        let again = (Action::Again, msg!("practice-again"));
        let next = (Action::Next, msg!("practice-next"));
        let skip = (Action::Next, msg!("practice-skip"));
        let mut offers = match &self.stage {
            Stage::Trying(_) => vec![hint, answer, skip],
            Stage::Checking { .. } => Vec::new(),
            Stage::Told(feedback) => match feedback.tone {
                Tone::Answer if is_problem => vec![(Action::Again, msg!("practice-play-it")), skip],
                Tone::Answer | Tone::Right => vec![next, again],
                _ => vec![again, answer, skip],
            },
            Stage::Finished => vec![
                (Action::Close, msg!("retry-back")),
                (Action::Again, msg!("retry-start-again")),
            ],
        };
        if let Stage::Told(Feedback { line, shown, .. }) = &self.stage {
            offers.extend((*shown > 1).then(|| (Action::Earlier, msg!("practice-earlier"))));
            offers.extend((*shown < line.len()).then(|| (Action::Later, msg!("practice-later"))));
        }
        let has_main = !matches!(self.stage, Stage::Trying(_));
        let offer = |(at, (action, label))| Offer { action, label, is_main: has_main && at == 0 };
        offers.into_iter().enumerate().map(offer).collect()
    }
}
