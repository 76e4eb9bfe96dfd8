//! The computer's best few moves, offered one after another.

use std::sync::atomic::AtomicBool;

use egui::{Key, Rect, Ui, vec2};

use super::{
    job::Job,
    theme::GAP,
    widgets::{Button, within},
};
use crate::{
    app::Wake,
    bot,
    game::{
        blokus::{Code, Position},
        hexaflip::{HexaFlip, Move},
    },
    i18n::msg,
    ui::session,
};

const WIDTH: f32 = 130.0;

pub type BlokusHints = Hints<Position, Code>;
pub type HexaFlipHints = Hints<HexaFlip, Move>;

/// A position that the computer can advise on.
pub trait Advise<M>: Clone + PartialEq + Send + 'static {
    fn best_moves(&self, cancel: &AtomicBool) -> Vec<M>;
}

impl Advise<Code> for Position {
    fn best_moves(&self, cancel: &AtomicBool) -> Vec<Code> {
        session::hints(self, cancel).iter().map(|it| it.placement.code()).collect()
    }
}

impl Advise<Move> for HexaFlip {
    fn best_moves(&self, cancel: &AtomicBool) -> Vec<Move> {
        Vec::from_iter(bot::hexaflip_hint(self, cancel))
    }
}

/// Another position, or none, stops the search.
pub struct Hints<P, M> {
    position: Option<P>,
    search: Option<Job<Vec<M>>>,
    found: Vec<M>,
    shown: usize,
}

impl<P, M> Default for Hints<P, M> {
    fn default() -> Self {
        Self { position: None, search: None, found: Vec::new(), shown: 0 }
    }
}

impl<P: Advise<M>, M: Copy + Send + 'static> Hints<P, M> {
    /// Takes the end of the area for the button, if there is a position to ask about.
    pub fn beside(
        &mut self,
        ui: &mut Ui,
        area: &mut Rect,
        wake: &Wake,
        position: Option<&P>,
    ) -> Option<M> {
        if position.is_none() {
            *self = Self::default();
            return None;
        }
        let (rest, button) = area.split_left_right_at_x(area.right() - WIDTH);
        *area = rest.with_max_x(rest.right() - GAP);
        self.show(ui, button.shrink2(vec2(0.0, 4.0)), wake, position)
    }

    /// Shows the button, and returns a move when there is a new one to hold.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        wake: &Wake,
        position: Option<&P>,
    ) -> Option<M> {
        if self.position.as_ref() != position {
            *self = Self { position: position.cloned(), ..Self::default() };
        }
        if let Some(found) = self.search.as_ref().and_then(Job::poll) {
            (self.search, self.found) = (None, found);
            ui.ctx().request_repaint();
            return self.found.first().copied();
        }
        let words = match (&self.search, self.found.len()) {
            (Some(_), _) => msg!("window-hint-thinking"),
            (None, 0 | 1) => msg!("window-hint"),
            (None, count) => msg!("window-hint-shown", number = self.shown + 1, count = count),
        };
        let button =
            Button::new(words).key(Key::H).enabled(self.search.is_none() && position.is_some());
        within(ui, area, |ui| button.size(area.width(), area.height()).show(ui)).then_some(())?;
        if self.found.is_empty() {
            let position = position?.clone();
            self.search = Some(Job::start(wake, move |watch| position.best_moves(&watch.cancel)));
            return None;
        }
        self.shown = (self.shown + 1) % self.found.len();
        Some(self.found[self.shown])
    }
}
