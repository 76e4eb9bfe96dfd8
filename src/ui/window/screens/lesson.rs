//! How to play: the lesson's board, and beside it the rule, its pictures and the pieces to try.

use egui::{Align2, Key, Rect, Ui, Vec2, vec2};

use super::play_computer;
use crate::{
    i18n::{Message, level_name, msg},
    learn::Lesson,
    present::ladder,
    ui::window::{
        app_state::{AppState, Go, Screen},
        blokus::{Areas, Workbench, paint_picture},
        theme::{self, GAP, MARGIN},
        widgets::{Button, Icon, Text, card, from_the_right, row, within},
    },
};

const LARGEST: Vec2 = vec2(1040.0, 740.0);
const BAR_HEIGHT: f32 = 44.0;
const ADVICE_HEIGHT: f32 = 56.0;
const COLUMN_WIDTH: f32 = 340.0;
const PICTURE_HEIGHT: f32 = 76.0;
const BUTTON_HEIGHT: f32 = 44.0;
const TEXT_SIZE: f32 = theme::BODY + 1.0;

#[derive(Default)]
pub struct LessonScreen {
    lesson: Lesson,
    workbench: Workbench,
}

impl LessonScreen {
    fn rule(&self, ui: &mut Ui) {
        let step = self.lesson.step();
        Text::bold(step.title.clone(), theme::HEADING + 2.0).colour(theme::IVORY).show(ui);
        Text::body(step.text.clone()).size(TEXT_SIZE).show(ui);
        if let Some(score) = self.lesson.score() {
            Text::bold(score, TEXT_SIZE).colour(theme::CAUTION).show(ui);
        }
        if !step.pictures.is_empty() {
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), PICTURE_HEIGHT));
            let halves = <[Rect; 2]>::from(area.split_left_right_at_fraction(0.5));
            for (&picture, half) in step.pictures.iter().zip(halves) {
                paint_picture(ui, half, picture);
            }
        }
    }

    /// What follows a step that is done.
    fn onward(&mut self, ui: &mut Ui, app: &mut AppState, praise: Message) {
        let main =
            |words| Button::new(words).primary().key(Key::Enter).size(f32::INFINITY, BUTTON_HEIGHT);
        card(ui, |ui| Text::body(praise).size(TEXT_SIZE).colour(theme::GOOD).show(ui));
        let Some((rules, level)) = self.lesson.first_game() else {
            if main(msg!("lesson-next")).show(ui) {
                self.lesson.advance();
                self.workbench = Workbench::default();
                ui.ctx().request_repaint();
            }
            return;
        };
        Text::body(msg!("lesson-ready", name = level_name(level))).size(TEXT_SIZE).show(ui);
        if main(ladder::play(level)).show(ui) {
            app.leave_for(|app| play_computer(app, rules, level));
        }
        if Button::new(msg!("lesson-not-now")).quiet().wide().show(ui) {
            app.go(Go::Back);
        }
    }

    fn bar(&mut self, ui: &mut Ui, app: &mut AppState) {
        let (number, count) = self.lesson.progress();
        let progress = msg!("lesson-progress", number = number, count = count);
        Text::bold(progress, theme::HEADING).line(ui, ui.max_rect(), Align2::CENTER_CENTER);
        if Button::new(msg!("window-back")).icon(Icon::Left).key(Key::Escape).quiet().show(ui) {
            app.go(Go::Back);
        }
        if let Some(answer) = self.lesson.answers().first()
            && Button::new(msg!("lesson-show-me")).key(Key::H).show(&mut from_the_right(ui))
        {
            self.workbench.hold(answer.code());
            ui.ctx().request_repaint();
        }
    }
}

impl Screen for LessonScreen {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let room = ui.max_rect().shrink2(vec2(MARGIN, GAP));
        let screen = Rect::from_center_size(room.center(), room.size().min(LARGEST));
        let (bar, rest) = screen.split_top_bottom_at_y(screen.top() + BAR_HEIGHT);
        let rest = rest.with_min_y(rest.top() + GAP);
        let side = (rest.width() - COLUMN_WIDTH - MARGIN).min(rest.height() - ADVICE_HEIGHT);
        let both = vec2(side + MARGIN + COLUMN_WIDTH, rest.height());
        let both = Align2::CENTER_TOP.align_size_within_rect(both, rest);
        let board = Rect::from_min_size(both.min, Vec2::splat(side));
        let advice = Rect::from_min_size(board.left_bottom(), vec2(side, ADVICE_HEIGHT));
        let column = both.with_min_x(board.right() + MARGIN);
        let below = within(ui, column, |ui| {
            card(ui, |ui| self.rule(ui));
            column.with_min_y(ui.min_rect().bottom() + GAP)
        });
        let praise = self.lesson.praise();
        let areas = Areas { board, advice, tray: praise.is_none().then_some(below) };
        let options = &app.context.settings.window;
        if let Some(code) = self.workbench.teach(ui, &areas, &self.lesson, options) {
            // The advice under the board says already what is wrong with a try.
            _ = self.lesson.place(code);
            ui.ctx().request_repaint();
        }
        if let Some(praise) = praise {
            within(ui, below, |ui| self.onward(ui, app, praise));
        }
        // Last, because Escape puts back a held piece before it leaves.
        within(ui, bar, |ui| row(ui, BAR_HEIGHT, |ui| self.bar(ui, app)));
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("lesson-title"))
    }
}
