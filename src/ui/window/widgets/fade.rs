//! The timing of a brief effect.

use std::time::Duration;

use egui::{Rect, Ui};

use crate::{store::WindowOptions, ui::window::theme};

/// When it began.
#[derive(Default)]
pub struct Fade(Option<f64>);

impl Fade {
    pub fn start(&mut self, ui: &Ui, options: &WindowOptions) {
        self.0 = options.animate.then(|| ui.input(|input| input.time));
    }

    /// Falls from 1 to 0, and asks for frames until it has.
    pub fn left(&self, ui: &Ui, seconds: f32) -> Option<f32> {
        let left = 1.0 - (ui.input(|input| input.time) - self.0?) as f32 / seconds;
        (left > 0.0)
            .then(|| ui.ctx().request_repaint_after(Duration::from_millis(8)))
            .map(|()| left)
    }

    /// Flashes an area red, for a refusal.
    pub fn flash(&self, ui: &Ui, area: Rect) {
        const SECONDS: f32 = 0.4;
        if let Some(left) = self.left(ui, SECONDS) {
            ui.painter().rect_filled(area, theme::ROUND, theme::BAD.gamma_multiply(0.35 * left));
        }
    }
}
