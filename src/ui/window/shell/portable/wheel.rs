//! Scrolling as single steps, such as the turns of a piece.

use egui::{Event, MouseWheelSource, TouchPhase};

/// How far, in points, fingers move on a trackpad to make a step.
const SWIPE: f32 = 24.0;

/// A step for each notch of a wheel, and one for each swipe on a trackpad, however long it is.
#[derive(Default)]
pub struct WheelSteps {
    /// Towards the next step, which is 1.
    progress: f32,
    swipe_is_spent: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Up,
    Down,
}

impl WheelSteps {
    pub fn step(&mut self, event: &Event) -> Option<Step> {
        let &Event::MouseWheel { delta, phase, source, .. } = event else { return None };
        if phase == TouchPhase::Start {
            *self = Self::default();
        }
        let moved = match source {
            MouseWheelSource::Momentum => return None,
            MouseWheelSource::Trackpad if self.swipe_is_spent => return None,
            MouseWheelSource::Trackpad => delta.y / SWIPE,
            MouseWheelSource::Wheel | MouseWheelSource::Unknown => delta.y,
        };
        // What is left of a turn one way must not use up a notch the other way.
        self.progress = if moved * self.progress < 0.0 { moved } else { self.progress + moved };
        if self.progress.abs() < 1.0 {
            return None;
        }
        self.swipe_is_spent = source == MouseWheelSource::Trackpad;
        Some(if std::mem::take(&mut self.progress) > 0.0 { Step::Up } else { Step::Down })
    }
}
