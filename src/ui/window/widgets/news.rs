//! A line that says what has just happened.

use std::time::Duration;

use egui::{Color32, Ui};

use super::Text;
use crate::{i18n::Message, ui::window::theme};

const NEWS_SECONDS: f64 = 7.0;

/// The latest note or refusal, for a while.
#[derive(Default)]
pub struct News(Option<(Message, Color32, f64)>);

impl News {
    pub const NOTE: Color32 = theme::CAUTION;
    pub fn tell(&mut self, ui: &Ui, message: Message, colour: Color32) {
        self.0 = Some((message, colour, ui.input(|input| input.time) + NEWS_SECONDS));
    }

    /// A banner says the same as the note that came with it, and better.
    pub fn drop_note(&mut self) {
        self.0.take_if(|(_, colour, _)| *colour == Self::NOTE);
    }

    pub fn fresh(&self, ui: &Ui) -> Option<Text> {
        let (message, colour, stale_at) = self.0.as_ref()?;
        let left = Duration::try_from_secs_f64(stale_at - ui.input(|input| input.time)).ok()?;
        ui.ctx().request_repaint_after(left + Duration::from_millis(5));
        Some(Text::aside(message.clone()).colour(*colour))
    }
}
