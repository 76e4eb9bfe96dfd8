//! The review in the editor: what it knows of the game and of the move shown. Its panels are in
//! the files beside this one.

mod best_moves;
mod graph;
mod latest;
mod move_list;
mod panels;
mod tables;
mod verdict;

use std::sync::Arc;

use yosumi_protocol::{Colour, Player};

use self::{latest::Latest, move_list::MoveGrid};
use crate::{
    app::Wake,
    bot::Reviewer,
    documents::Document,
    editor::{Editor, Go, Outcome, Revision},
    game::blokus::{Bitboard, Placement, Position},
    i18n::{Lang, msg},
    present::{
        edit::BoardView,
        review::{self, Explanation, Graph, Measure, PlayerReview},
    },
    record::{NodeId, Record},
    review::{Choice, Grade, Judgement, Reach, Review},
    ui::window::{blokus::Mark, job::Job, theme},
};

const LINE_NUMBERS: [&str; 6] = ["1", "2", "3", "4", "5", "6"];

/// Which marked move to go to.
#[derive(Clone, Copy)]
pub enum Mistake {
    Next,
    Previous,
    NextOf(Player, Grade),
}

/// What the pointer is on in a panel, which the board then shows.
#[derive(Clone, Copy, PartialEq)]
enum Pointed {
    Move(Placement),
    /// Those that a reason is about.
    Cells(Bitboard),
    BetterLine,
}

/// What follows from the review that the record keeps.
#[derive(Default)]
struct Summary {
    revision: Option<Revision>,
    review: Review,
    is_complete: bool,
    players: Vec<PlayerReview>,
    graphs: Vec<(Measure, Graph)>,
}

#[derive(Default)]
pub struct Coach {
    /// Whether positions and moves that the review lacks are searched as they are shown.
    pub is_live: bool,
    pub shows_map: bool,
    job: Option<Job<Review>>,
    summary: Summary,
    /// Of the move at the cursor.
    judged: Option<Judgement>,
    /// While its better move is in hand, the next move is explained in place of that one.
    pub replayed: Option<(NodeId, Judgement)>,
    explaining: Latest<(Judgement, Vec<Colour>), Explanation>,
    judging: Latest<(Position, Placement), Option<Judgement>>,
    searching: Latest<Position, Vec<Choice>>,
    mapping: Latest<Position, Arc<Reach>>,
    /// It stays until the next is ready, so that the board does not flicker.
    map: Option<Arc<Reach>>,
    pointed: Option<Pointed>,
    /// Which graph shows, where there is room for one.
    graph_shown: usize,
    move_list: MoveGrid,
}

impl Summary {
    fn of(editor: &Editor) -> Self {
        let (record, review) = (editor.record(), Review::kept(editor.record()));
        Self {
            revision: Some(editor.revision()),
            is_complete: review.is_complete(record),
            players: review::players(record, &review),
            graphs: Measure::ALL.map(|it| (it, review::graph(record, &review, it))).into(),
            review,
        }
    }
}

impl Coach {
    pub fn new(editor: &Editor) -> Self {
        let summary = Summary::of(editor);
        Self { is_live: !summary.review.verdicts.is_empty(), summary, ..Self::default() }
    }

    pub fn review(&self) -> &Review {
        &self.summary.review
    }

    /// Judges the moves that the record keeps no verdict on.
    pub fn start(&mut self, wake: &Wake, record: &Record) {
        self.is_live |= self.review().verdicts.is_empty();
        if self.job.is_none() && !self.summary.is_complete {
            let record = record.clone();
            self.job = Some(Job::start(wake, move |watch| {
                Reviewer::usual(&watch.cancel).review(&record, |done, all| watch.report(done, all))
            }));
        }
    }

    /// The verdicts so far are kept.
    pub fn stop(&self) {
        self.job.iter().for_each(Job::cancel);
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn keep_up_with(&mut self, document: &mut Document) {
        if let Some(review) = self.job.as_ref().and_then(Job::poll) {
            self.job = None;
            document.keep_review(&review);
        }
        if self.summary.revision != Some(document.editor.revision()) {
            // The rules may have changed, and the map with them.
            (self.summary, self.map) = (Summary::of(&document.editor), None);
        }
    }

    /// Finds what there is to say at the cursor. It searches only if `may_search`.
    pub fn look_at(&mut self, wake: &Wake, editor: &Editor, board: &BoardView, may_search: bool) {
        let may_search = may_search && self.is_live && !self.is_running();
        let kept = self.summary.review.verdict(editor.cursor()).map(|it| &it.judgement);
        let kept = self.replayed.as_ref().map(|(_, judgement)| judgement).or(kept);
        let played = editor.tree().line(editor.cursor()).and_then(|it| it.played.placement());
        let unjudged = played.filter(|_| may_search && kept.is_none());
        let unjudged = unjudged.and_then(|played| Some((editor.correction_position()?, played)));
        self.judging.ask(wake, unjudged, |(before, played), cancel| {
            Reviewer::usual(cancel).judge(&before, played)
        });
        self.judged = kept.or(self.judging.answer().and_then(Option::as_ref)).cloned();
        let unexplained = self.judged.clone().map(|it| (it, editor.record().colours()));
        self.explaining.ask(wake, unexplained, |(it, colours), _| {
            review::explain(&it, &colours, review::Naming::ByCode)
        });

        let position = board.ending.unwrap_or(board.position);
        let is_unknown = may_search && !position.is_over() && self.kept_best(&position).is_none();
        self.searching.ask(wake, is_unknown.then_some(position), |position, cancel| {
            Reviewer::usual(cancel).best_moves(&position)
        });
        let unmapped = self.shows_map.then_some(position);
        self.mapping.ask(wake, unmapped, |position, _| Arc::new(Reach::of(&position)));
        self.map = self.mapping.answer().cloned().or(self.map.take()).filter(|_| self.shows_map);
    }

    /// The review has searched the main line already, and must not seem to change its mind.
    fn kept_best(&self, position: &Position) -> Option<&Vec<Choice>> {
        let mut judgements = self.review().verdicts.iter().map(|it| &it.judgement);
        judgements.find(|it| it.before == *position).map(|it| &it.best_few)
    }

    /// The move at the cursor, if it is marked.
    pub fn mistake(&self) -> Option<&Judgement> {
        self.judged.as_ref().filter(|it| it.grade().is_marked() && self.replayed.is_none())
    }

    /// While the pointer is on the better line: the position at its end, with its moves numbered.
    pub fn better_line(&self) -> Option<(Position, Vec<Mark>)> {
        let judgement =
            self.judged.as_ref().filter(|_| self.pointed == Some(Pointed::BetterLine))?;
        let line = judgement.better()?.played_from(&judgement.before);
        let numbered = line.iter().zip(LINE_NUMBERS);
        let (&(.., end), _) = numbered.clone().next_back()?;
        let marks =
            numbered.map(|(&(_, placement, _), it)| Mark::Played(placement, theme::GOOD, it));
        Some((end, marks.collect()))
    }

    /// What to draw over the position at the cursor.
    pub fn marks(&self, position: &Position, with_verdict: bool) -> Vec<Mark> {
        let mut marks = Vec::new();
        if let Some(reach) = &self.map {
            let of = |seat| Mark::Reach { seat, cells: reach.cells(seat), first: reach.room(seat) };
            marks.extend(position.rules().variant.seats().map(of));
        }
        if let (Some(Pointed::Move(placement)), Some(seat)) = (self.pointed, position.turn()) {
            marks.push(Mark::Suggested(seat, placement));
        } else if let Some(judgement) = self.mistake().filter(|_| with_verdict) {
            let (played, grade) = (judgement.played.placement, judgement.grade());
            marks.push(Mark::Played(played, theme::ink_of(grade), grade.sign()));
            marks.push(Mark::Suggested(judgement.seat, judgement.best().placement));
            if let Some(Pointed::Cells(cells)) = self.pointed {
                marks.push(Mark::Rings(cells, theme::IVORY));
            }
        }
        marks
    }

    fn check_marked(&self) -> Outcome {
        match self.review().marked().next() {
            Some(_) => Ok(Vec::new()),
            None if self.review().verdicts.is_empty() => Err(msg!("study-not-reviewed").into()),
            None => Err(msg!("study-no-mistakes").into()),
        }
    }

    pub fn visit(&self, editor: &mut Editor, mistake: Mistake) -> Outcome {
        let ply = editor.tree().ply(editor.cursor());
        let verdict = match mistake {
            Mistake::Next => self.review().next_marked(editor.record(), editor.cursor(), false),
            Mistake::Previous => self.review().next_marked(editor.record(), editor.cursor(), true),
            Mistake::NextOf(player, grade) => {
                let marked = self.review().marked();
                let mut theirs = marked
                    .filter(|it| (it.judgement.mover, it.judgement.grade()) == (player, grade));
                theirs.clone().find(|it| it.line.ply > ply).or_else(|| theirs.next())
            }
        };
        verdict.into_iter().for_each(|verdict| _ = editor.go(Go::Node(verdict.node)));
        self.check_marked()
    }

    pub fn annotate(&self, editor: &mut Editor, lang: Lang) -> Outcome {
        self.check_marked()?;
        editor.annotate(|record| review::annotate(self.review(), record, lang))
    }
}
