//! The list of problems, with those that are solved.

use egui::{Align2, CursorIcon, Key, Rect, Sense, StrokeKind, Ui, vec2};

use super::screen::PracticeScreen;
use crate::{
    i18n::{Message, msg},
    present::practice::{Practice, ProblemEntry, ProblemGroup, ProblemList},
    problems::{Progress, Solved},
    store::load_progress,
    ui::window::{
        app_state::{AppState, Screen},
        shell::trace,
        theme::{self, GAP},
        widgets::{Button, Icon, Text, from_the_right, row},
    },
};

const PER_ROW: usize = 12;
/// So that all five grades fit the smallest window.
const TILE: f32 = 24.0;
const SEAM: f32 = 4.0;

struct Problems {
    progress: Progress,
    list: ProblemList,
    /// A problem to go on to at once.
    wanted: Option<usize>,
}

/// Opens the list, and over it the problem with that number, if one is given.
pub fn open_problems(app: &mut AppState, number: Option<usize>) {
    let progress = load_progress(&app.context.data).map_err(|why| app.alert(why));
    app.open(Problems::new(progress.unwrap_or_default(), number));
}

impl Problems {
    fn new(progress: Progress, wanted: Option<usize>) -> Self {
        Self { list: ProblemList::of(&progress), progress, wanted }
    }
}

impl Screen for Problems {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let mut page = app.page(ui, msg!("problems-title"));
        let clicked = page.body(ui, |ui| {
            Text::muted(msg!("problems-about")).size(theme::BODY - 1.0).show(ui);
            let groups = self.list.groups.iter();
            groups.fold(None, |clicked, it| group(ui, it, self.list.next).or(clicked))
        });
        let label = match self.list.next {
            Some(number) => msg!("problems-next", number = number),
            None => msg!("problems-from-first"),
        };
        let remark = Text::aside(msg!("problems-legend", summary = self.list.summary.clone()));
        let goes_on = page.foot(ui, Some(remark), Button::new(label).key(Key::Enter));
        let next = goes_on.then(|| self.list.next.unwrap_or(1));
        let Some(number) = self.wanted.take().or(clicked).or(next) else { return };
        match Practice::of_problems(self.progress.clone(), number) {
            Ok(practice) => app.open(PracticeScreen::new(practice)),
            Err(why) => app.alert(why),
        }
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("problems-title"))
    }

    fn uncovered(&mut self, app: &AppState) {
        // A file that cannot be read has been reported already.
        if let Ok(progress) = load_progress(&app.context.data) {
            *self = Self::new(progress, None);
        }
    }
}

/// Returns the number of a problem that was clicked.
fn group(ui: &mut Ui, group: &ProblemGroup, next: Option<usize>) -> Option<usize> {
    ui.spacing_mut().item_spacing = vec2(SEAM, SEAM);
    row(ui, 18.0, |ui| {
        Text::bold(group.name.clone(), theme::BODY).show(ui);
        Text::aside(group.summary.clone()).show(&mut from_the_right(ui));
    });
    let width = (ui.available_width() - GAP + SEAM) / PER_ROW as f32 - SEAM;
    let mut clicked = None;
    for entries in group.entries.chunks(PER_ROW) {
        row(ui, TILE, |ui| {
            for entry in entries {
                let (_, area) = ui.allocate_space(vec2(width, TILE));
                clicked = tile(ui, area, entry, next == Some(entry.number)).or(clicked);
            }
        });
    }
    clicked
}

/// A solved problem has a tick, and is filled as well if it was solved unaided.
fn tile(ui: &Ui, area: Rect, entry: &ProblemEntry, is_next: bool) -> Option<usize> {
    let response = ui.interact(area, ui.scope_id().with(entry.number), Sense::CLICK);
    let (fill, ink) = match entry.solved {
        None => (theme::RAISED, theme::TEXT),
        Some(Solved::WithHelp) => (theme::RAISED, theme::GOOD),
        Some(Solved::Unaided) => (theme::GOOD, theme::BACKGROUND),
    };
    let fill = theme::shade(fill, if response.hovered() { 0.12 } else { 0.0 });
    let edge = if is_next { theme::IVORY } else { fill };
    ui.painter().rect(area, theme::ROUND - 2, fill, (1.5, edge), StrokeKind::Inside);
    let mut label = area;
    if entry.solved.is_some() {
        label.max.x -= Icon::SIZE;
        Icon::Tick.paint(ui.painter(), area.right_center() - vec2(12.0, 0.0), ink);
    }
    let font = theme::font(theme::SMALL);
    ui.painter().text(label.center(), Align2::CENTER_CENTER, entry.number, font, ink);
    trace::spot(ui, if entry.solved.is_some() { "solved" } else { "unsolved" }, entry.number, area);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(entry.number)
}
