//! Hands queued input to egui a batch at a time, and tells the input method what egui made of it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use egui::{DroppedFile, DroppedFileHandle, Event, output::IMEOutput};
use macroquad::input::{get_dropped_files, is_quit_requested, utils};

use super::{
    clipboard,
    native::Native,
    portable::composition::{Composition, Typing},
    queue::{self, Queued},
};

pub struct Input {
    last_event: Instant,
    composition: Composition,
    /// What the system was last told.
    typing: Option<Typing>,
    pub dropped: Vec<DroppedFileHandle>,
}

#[derive(Debug)]
struct DroppedPath(PathBuf);

impl DroppedFile for DroppedPath {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|cause| cause.to_string())
    }
}

impl Input {
    pub fn new() -> Self {
        queue::with(|queue| queue.subscriber = Some(utils::register_input_subscriber()));
        Self {
            last_event: Instant::now(),
            composition: Composition::default(),
            typing: None,
            dropped: Vec::new(),
        }
    }

    /// Collects what has come since the last frame. Returns whether the close button was pressed.
    pub fn gather(&mut self, native: &mut dyn Native, scale: f32) -> bool {
        queue::with(|queue| {
            queue.scale = scale;
            queue.drop_false_release();
            queue.dropped.extend(get_dropped_files().into_iter().filter_map(|file| file.path));
        });
        at_front(|| native.read(false));
        if self.has_events() {
            self.last_event = Instant::now();
        }
        queue::with(|queue| std::mem::take(&mut queue.closing)) || is_quit_requested()
    }

    pub fn has_events(&self) -> bool {
        queue::with(|queue| !queue.items.is_empty() || !queue.dropped.is_empty())
    }

    /// Each press, release and notch ends a batch, so that quick input on a slow machine is neither
    /// merged nor reordered, and each key goes to whatever has the keyboard by then.
    pub fn next_batch(&mut self, native: &mut dyn Native) -> Vec<Event> {
        let mut batch = Vec::new();
        while let Some(item) = next_item(native) {
            let event = match item {
                Queued::Event(event) => Some(event),
                Queued::Paste => clipboard::get().map(Event::Paste),
                Queued::NativeKey => {
                    at_front(|| native.read(true));
                    None
                }
            };
            let Some(event) = event else { continue };
            if let Some(commit) = self.composition.settle_before(&event) {
                native.forget_composition();
                queue::with(|queue| queue.items.push_front(Queued::Event(event)));
                batch.push(commit);
                break;
            }
            // A key's text goes with it, or it would land in a field that the key has opened.
            let text_follows = queue::with(|queue| {
                matches!(queue.items.front(), Some(Queued::Event(Event::Text(_))))
            });
            let goes_on = match event {
                Event::PointerMoved(_) => true,
                Event::Key { pressed: true, .. } => text_follows,
                _ => false,
            };
            batch.push(event);
            if !goes_on {
                break;
            }
        }
        let dropped = queue::with(|queue| std::mem::take(&mut queue.dropped));
        self.dropped.extend(dropped.into_iter().map(|it| Arc::new(DroppedPath(it)) as _));
        batch
    }

    /// `field` is the one that has the keyboard after a pass.
    pub fn follow(&mut self, native: &mut dyn Native, field: Option<IMEOutput>, scale: f32) {
        let typing = Typing::of(field, scale);
        let has_moved = field.is_some_and(|field| field.should_interrupt_composition);
        if (has_moved || typing.caret().is_none()) && self.composition.abandon() {
            native.forget_composition();
        }
        if self.typing.replace(typing) != Some(typing) {
            native.set_typing(typing);
        }
    }

    /// How long a loop that cannot be woken may sleep before it looks for input again.
    pub fn nap(&self) -> Duration {
        let is_busy = self.last_event.elapsed() < Duration::from_secs(1);
        Duration::from_millis(if is_busy { 8 } else { 60 })
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        queue::with(|queue| queue.subscriber = None);
    }
}

/// What `add` queues comes before all that is queued already.
fn at_front(add: impl FnOnce()) {
    let later = queue::with(|queue| std::mem::take(&mut queue.items));
    add();
    queue::with(|queue| queue.items.extend(later));
}

/// Text that an input method has not finished comes before a click, which may leave its field.
fn next_item(native: &mut dyn Native) -> Option<Queued> {
    let is_click = queue::with(|queue| {
        matches!(
            queue.items.front(),
            Some(Queued::Event(Event::PointerButton { pressed: true, .. }))
        )
    });
    if is_click {
        at_front(|| native.finish_unseen_text());
    }
    queue::with(|queue| queue.items.pop_front())
}
