//! The computer's best few moves, offered one after another.

use std::time::Duration;

use egui::{Key, Rect, Ui};

use crate::{
    app::Wake,
    bot::{self, Budget},
    game::blokus::{Code, Position},
    i18n::msg,
    ui::window::{
        job::Job,
        widgets::{Button, within},
    },
};

const OFFERED: usize = 3;
const THOUGHT: Duration = Duration::from_secs(3);

/// Hints for one position. Dropping it stops the search.
pub struct Hints {
    position: Position,
    search: Option<Job<Vec<Code>>>,
    found: Vec<Code>,
    shown: usize,
}

impl Hints {
    pub const WIDTH: f32 = 130.0;

    pub fn new(position: Position) -> Self {
        Self { position, search: None, found: Vec::new(), shown: 0 }
    }

    pub fn is_for(&self, position: &Position) -> bool {
        self.position == *position
    }

    /// Shows the button, and returns a move when there is a new one to hold.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, wake: &Wake) -> Option<Code> {
        if let Some(found) = self.search.as_ref().and_then(Job::poll) {
            (self.search, self.found) = (None, found);
            ui.ctx().request_repaint();
            return self.found.first().copied();
        }
        let words = match (&self.search, self.found.len()) {
            (Some(_), _) => msg!("window-hint-thinking"),
            (None, 0) => msg!("window-hint"),
            (None, count) => msg!("window-hint-shown", number = self.shown + 1, count = count),
        };
        let button = Button::new(words).key(Key::H).enabled(self.search.is_none());
        within(ui, area, |ui| button.size(area.width(), area.height()).show(ui)).then_some(())?;
        if self.found.is_empty() {
            let position = self.position;
            self.search = Some(Job::start(wake, move |watch| {
                let budget =
                    Budget::simulations(Budget::USUAL_ADVICE).on_all_cores().within(THOUGHT);
                let best = bot::hints(&position, OFFERED, budget, &watch.cancel);
                best.iter().map(|candidate| candidate.placement.code()).collect()
            }));
            return None;
        }
        self.shown = (self.shown + 1) % self.found.len();
        Some(self.found[self.shown])
    }
}
