//! Analysing the main line on another thread, and showing what was found.

use std::time::Duration;

use egui::{Align2, Key, Rect, Ui, vec2};

use super::{bar::strip, command::Command, graph};
use crate::{
    bot::{Analysis, Budget, Verdict},
    editor::{Editor, Go, Outcome},
    game::blokus::Rules,
    i18n::{Lang, Message, msg},
    present::edit::Edit,
    record::{NodeId, Record},
    ui::window::{
        app_state::AppState,
        job::Job,
        theme::{self, GAP},
        widgets::{Button, Text, panel, within},
    },
};

/// So that a slow machine gives a rougher answer, and not a late one.
const LONGEST_SEARCH: Duration = Duration::from_millis(600);
const BUTTONS: f32 = 30.0;
const REMARK: f32 = 50.0;

#[derive(Default)]
pub struct Analyst {
    job: Option<Job<Analysis>>,
    /// The rules that it was made under.
    found: Option<(Rules, Analysis)>,
    /// How many of the verdicts are still of the main line. Undo can bring the others back.
    standing: usize,
}

impl Analyst {
    /// Stopping keeps the verdicts so far.
    pub fn start_or_stop(&mut self, app: &AppState, record: &Record) {
        if let Some(job) = &self.job {
            return job.cancel();
        }
        let (found, record) = (Some((record.rules(), Analysis::default())), record.clone());
        let job = Job::start(&app.wake, move |watch| {
            let budget =
                Budget::simulations(Budget::USUAL_ADVICE).on_all_cores().within(LONGEST_SEARCH);
            Analysis::of(&record, budget, &watch.cancel, |done, all| watch.report(done, all))
        });
        *self = Self { job: Some(job), found, standing: 0 };
    }

    pub fn catch_up(&mut self, editor: &Editor) {
        let Some((rules, analysis)) = &mut self.found else { return };
        if let Some(finished) = self.job.as_ref().and_then(Job::poll) {
            (self.job, *analysis) = (None, finished);
        }
        let same_rules = *rules == editor.record().rules();
        self.standing = if same_rules { still_played(&analysis.0, editor) } else { 0 };
    }

    pub fn verdicts(&self) -> &[Verdict] {
        self.found.as_ref().map_or(&[], |(_, analysis)| &analysis.0[..self.standing])
    }

    fn costly(&self) -> impl DoubleEndedIterator<Item = &Verdict> + Clone {
        self.verdicts().iter().filter(|verdict| verdict.better.is_some())
    }

    fn nothing_costly(&self) -> Message {
        match self.verdicts() {
            [] => msg!("study-not-analysed"),
            _ => msg!("study-costly-count", count = 0),
        }
    }

    /// Goes round from the last to the first.
    pub fn visit_costly(&self, editor: &mut Editor, backwards: bool) -> Outcome {
        let (ply, mut all) = (editor.tree().ply(editor.cursor()), self.costly());
        let next = match backwards {
            true => self.costly().rfind(|it| it.line.ply < ply).or_else(|| all.next_back()),
            false => self.costly().find(|it| it.line.ply > ply).or_else(|| all.next()),
        };
        let verdict = next.ok_or_else(|| self.nothing_costly())?;
        editor.go(Go::Node(verdict.node));
        Ok(Vec::new())
    }

    pub fn annotate(&self, editor: &mut Editor, lang: Lang) -> Outcome {
        self.costly().next().ok_or_else(|| self.nothing_costly())?;
        let analysis = Analysis(self.verdicts().to_vec());
        editor.annotate(|record| analysis.annotate(record, lang))
    }

    pub fn show(&self, ui: &mut Ui, area: Rect, editor: &Editor) -> Option<Command> {
        let inside = panel(ui, area);
        let (upper, buttons) = inside.split_top_bottom_at_y(inside.bottom() - BUTTONS);
        let (head, body) = upper.split_top_bottom_at_y(upper.top() + 28.0);
        let title = Text::label(msg!("study-prospects"));
        title.put(ui, head.shrink2(vec2(4.0, 0.0)), Align2::LEFT_TOP);
        let only = |ui: &mut Ui, button: Button| {
            strip(ui, buttons, vec![(button.key(Key::A), Command::Analyse)])
        };
        if let Some(job) = &self.job {
            paint_progress(ui, body, job.progress());
            return only(ui, Button::new(msg!("study-analysis-stop")));
        }
        if self.verdicts().is_empty() {
            Text::aside(msg!("study-analysis-text")).put(ui, body.shrink(4.0), Align2::LEFT_TOP);
            let has_moves = editor.tree().main_end() != NodeId::ROOT;
            return only(ui, Button::new(msg!("study-analyse")).enabled(has_moves));
        }
        let again = Button::new(msg!("study-analyse-again")).key(Key::A).quiet().size(104.0, 24.0);
        let corner = head.with_min_x(head.right() - 104.0).translate(vec2(0.0, -4.0));
        let again = within(ui, corner, |ui| again.show(ui)).then_some(Command::Analyse);
        let (plot, words) = body.split_top_bottom_at_y(body.bottom() - REMARK);
        let clicked = graph::show(ui, plot, editor, self.verdicts());
        let count = self.costly().count();
        let remark =
            match self.costly().find(|it| it.node == editor.cursor()).and_then(Verdict::remark) {
                Some(remark) => Text::aside(remark).colour(theme::CAUTION),
                None => Text::aside(msg!("study-costly-count", count = count)),
            };
        remark.rows(2).put(ui, words.shrink2(vec2(4.0, 0.0)), Align2::LEFT_CENTER);
        let uses = [
            (msg!("study-next-costly"), Key::N, Command::CostlyMove { backwards: false }),
            (msg!("study-add-lines"), Key::L, Command::AddBetterLines),
        ];
        let uses = uses
            .map(|(words, key, command)| (Button::new(words).key(key).enabled(count > 0), command));
        strip(ui, buttons, uses.into())
            .or(again)
            .or(clicked.map(|node| Command::Edit(Edit::Go(Go::Node(node)))))
    }
}

/// How many of the verdicts, from the first, are of the main line as it now is.
fn still_played(verdicts: &[Verdict], editor: &Editor) -> usize {
    let tree = editor.tree();
    let lines = tree.onwards(NodeId::ROOT).filter_map(|node| Some((node, tree.line(node)?)));
    let placements = lines.filter(|(_, line)| line.played.placement().is_some());
    verdicts.iter().zip(placements).take_while(|(it, played)| (it.node, it.line) == *played).count()
}

fn paint_progress(ui: &Ui, area: Rect, (done, all): (usize, usize)) {
    let track = Rect::from_center_size(area.center(), vec2(area.width() - 24.0, 8.0));
    let filled = track.with_max_x(track.left() + track.width() * done as f32 / all.max(1) as f32);
    ui.painter().rect_filled(track, 4, theme::WELL);
    ui.painter().rect_filled(filled, 4, theme::IVORY);
    let words = Text::aside(msg!("study-analysing", done = done, all = all));
    words.put(ui, area.with_max_y(track.top() - GAP), Align2::CENTER_BOTTOM);
}
