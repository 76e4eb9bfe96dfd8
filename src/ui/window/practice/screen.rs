//! The practice screen: the players' cards, the board, and the coach over the tray.

use egui::{Align2, Key, Rect, Ui, vec2};

use super::coach;
use crate::{
    app::practice::{learn, search},
    i18n::{Message, msg},
    present::practice::{Action, Finding, Practice, PracticeView},
    ui::window::{
        app_state::{AppState, Go, Screen},
        blokus::{Access, Areas, Card, Mark, Scene, View, Workbench, handling_lines},
        job::Job,
        theme::{self, GAP},
        widgets::{
            Button, Icon, Text, from_the_right, joined, key_lines, row, until_closed, within,
        },
    },
};

const EDGE: f32 = 12.0;
const BAR: f32 = 46.0;
const ADVICE: f32 = 38.0;
/// The least and the most width of a column beside the board.
const COLUMN: (f32, f32) = (290.0, 380.0);
/// From this width on the cards have a column. Otherwise they stand under the board.
const WIDE: f32 = 1150.0;
const CARD_IN_COLUMN: f32 = 160.0;
const CARD_IN_ROW: f32 = 96.0;

pub struct PracticeScreen {
    practice: Practice,
    workbench: Workbench,
    search: Option<Job<Option<Finding>>>,
    shows_help: bool,
}

/// Where the parts stand. The board keeps its place whatever is said.
struct Plan {
    bar: Rect,
    /// By seat.
    cards: Vec<Rect>,
    board: Rect,
    coach: Rect,
    tray: Rect,
}

impl Plan {
    fn new(screen: Rect, seats: u8) -> Self {
        let (bar, area) = screen.split_top_bottom_at_y(screen.top() + BAR);
        let area = area.with_min_y(area.top() + GAP);
        let is_wide = area.width() >= WIDE;
        let (columns, below) = if is_wide { (2.0, ADVICE) } else { (1.0, ADVICE + CARD_IN_ROW) };
        let length = (area.width() - columns * (COLUMN.0 + EDGE)).min(area.height() - below);
        let width = ((area.width() - length) / columns - EDGE).min(COLUMN.1);
        let size = vec2(length + columns * (width + EDGE), area.height());
        let all = Align2::CENTER_CENTER.align_size_within_rect(size, area);
        let column = all.with_min_x(all.right() - width);
        let board =
            Rect::from_min_size(column.min - vec2(length + EDGE, 0.0), vec2(length, length));
        let share = |whole: f32| (whole + GAP) / f32::from(seats);
        let card = |seat: f32| match is_wide {
            true => {
                let each = share(all.height()).min(CARD_IN_COLUMN);
                Rect::from_min_size(all.min + vec2(0.0, seat * each), vec2(width, each - GAP))
            }
            false => {
                let corner = board.left_bottom() + vec2(seat * share(length), ADVICE);
                Rect::from_min_size(corner, vec2(share(length) - GAP, CARD_IN_ROW))
            }
        };
        let cards = (0..seats).map(f32::from).map(card).collect();
        let (coach, tray) = column.split_top_bottom_at_fraction(0.4);
        Self { bar, cards, board, coach, tray: tray.with_min_y(tray.top() + GAP) }
    }
}

impl PracticeScreen {
    pub fn new(practice: Practice) -> Self {
        Self { practice, workbench: Workbench::default(), search: None, shows_help: false }
    }

    fn catch_up(&mut self, app: &mut AppState) {
        if let Some(finding) = self.search.as_ref().and_then(Job::poll).flatten() {
            self.search = None;
            if let Err(why) = learn(&mut self.practice, finding, &app.context.data) {
                app.alert(why);
            }
        }
        if let (None, Some(question)) = (&self.search, self.practice.question()) {
            self.search = Some(Job::start(&app.wake, move |it| search(&question, &it.cancel)));
        }
    }

    fn show_board(&mut self, ui: &mut Ui, app: &AppState, plan: &Plan, view: &PracticeView) {
        let PracticeView { position, lines, colours, .. } = view;
        let scene =
            Scene { position, lines, colours, view: View::default(), numbered: view.is_numbered };
        for (seat, &area) in position.rules().variant.seats().zip(&plan.cards) {
            let name = view.names[seat.index()].clone().into();
            let is_done = position.is_finished(seat) && !position.is_over();
            Card { name, remark: None, clock: None, is_done }.paint(ui, area, scene, seat, true);
        }
        let played =
            view.played.map(|(it, grade)| Mark::Played(it, theme::ink_of(grade), grade.sign()));
        let hint = view.hint.as_ref().map(|hint| Mark::Rings(hint.squares, theme::GOOD));
        let marks = Vec::from_iter(played.into_iter().chain(hint));
        let advice =
            Rect::from_min_size(plan.board.left_bottom(), vec2(plan.board.width(), ADVICE));
        let areas = Areas { board: plan.board, advice, tray: view.can_place.then_some(plan.tray) };
        let hand = (view.seat, if view.can_place { Access::Place } else { Access::Look });
        let options = &app.context.settings.window;
        let code = self.workbench.show_marked(ui, &areas, scene, hand, options, &marks);
        if let Some(placement) = code.and_then(|code| code.placement()) {
            self.workbench.put_back();
            self.practice.place(placement);
            ui.ctx().request_repaint();
        }
    }

    fn show_bar(&mut self, ui: &mut Ui, area: Rect, view: &PracticeView) -> Option<Action> {
        let back = Button::new(msg!("window-back")).icon(Icon::Left).key(Key::Escape).quiet();
        let help = Button::new(msg!("window-help")).key(Key::F1).quiet();
        let between = area.shrink2(vec2(150.0, 0.0));
        Text::bold(view.title.clone(), theme::HEADING + 1.0).line(ui, between, Align2::CENTER_TOP);
        Text::aside(joined(view.facts.clone())).line(ui, between, Align2::CENTER_BOTTOM);
        within(ui, area, |ui| {
            row(ui, BAR, |ui| {
                let closed = back.show(ui).then_some(Action::Close);
                self.shows_help |= help.show(&mut from_the_right(ui));
                closed
            })
        })
    }
}

impl Screen for PracticeScreen {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        self.catch_up(app);
        let view = self.practice.view();
        let seats = view.position.rules().variant.seat_count();
        let plan = Plan::new(ui.max_rect().shrink2(vec2(EDGE, GAP)), seats);
        // Escape puts a piece back before it leaves the screen.
        self.show_board(ui, app, &plan, &view);
        let coach = if view.can_place { plan.coach } else { plan.coach.union(plan.tray) };
        match coach::show(ui, coach, &view).or(self.show_bar(ui, plan.bar, &view)) {
            Some(Action::Close) => app.go(Go::Back),
            Some(action) => {
                if action != Action::Hint {
                    self.workbench.put_back();
                }
                self.practice.act(action);
                ui.ctx().request_repaint();
            }
            None => {}
        }
        self.shows_help = self.shows_help
            && until_closed(ui, msg!("window-help"), |ui| {
                Text::muted(view.about.clone()).size(theme::BODY - 1.0).show(ui);
                key_lines(ui, handling_lines());
            });
    }

    fn title(&self) -> Option<Message> {
        Some(self.practice.view().title)
    }
}
