//! When an input method gets the keys, and what becomes of text that it has not finished.

use std::ops::Range;

use egui::{Event, IMEPurpose, ImeEvent, Rect, output::IMEOutput};

/// What has the keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Typing {
    /// No field. An input method would swallow the keys that handle pieces.
    #[default]
    Shortcuts,
    /// An input method would show it, and might learn it.
    Password,
    /// The caret is in pixels.
    Text { caret: Rect },
}

impl Typing {
    pub fn of(field: Option<IMEOutput>, scale: f32) -> Self {
        match field {
            None => Self::Shortcuts,
            Some(field) if field.purpose == IMEPurpose::Password => Self::Password,
            Some(field) => Self::Text { caret: field.cursor_rect * scale },
        }
    }

    pub fn caret(self) -> Option<Rect> {
        if let Self::Text { caret } = self { Some(caret) } else { None }
    }
}

/// The text that is still being converted. A field holds it as its selection, so it has to be
/// settled before anything else moves the caret.
#[derive(Default)]
pub struct Composition(String);

impl Composition {
    /// Takes note of an event. If the event cuts the conversion short, this returns what the field
    /// must get first, and the input method must forget the text.
    pub fn settle_before(&mut self, event: &Event) -> Option<Event> {
        match event {
            Event::Ime(ImeEvent::Preedit { text, .. }) => self.0.clone_from(text),
            Event::Ime(ImeEvent::Commit(_)) => self.0.clear(),
            Event::PointerButton { pressed: true, .. }
            | Event::Key { pressed: true, .. }
            | Event::Text(_)
            | Event::Paste(_)
            | Event::Cut
                if !self.0.is_empty() =>
            {
                return Some(commit(std::mem::take(&mut self.0)));
            }
            _ => {}
        }
        None
    }

    /// The keyboard has left the field, which keeps what it showed. Returns whether the input
    /// method has text to forget.
    pub fn abandon(&mut self) -> bool {
        !std::mem::take(&mut self.0).is_empty()
    }
}

pub fn commit(text: String) -> Event {
    Event::Ime(ImeEvent::Commit(text))
}

/// `active` counts characters.
pub fn preedit(text: String, active: Range<usize>) -> Event {
    let length = text.chars().count();
    let active = active.start.min(length)..active.end.min(length);
    Event::Ime(ImeEvent::Preedit { text, active_range_chars: Some(active) })
}

/// The same where `active` counts UTF-16 units, as on Windows and macOS.
pub fn preedit_of_utf16(units: &[u16], active: Range<usize>) -> Event {
    let characters = |end: usize| char::decode_utf16(units.iter().copied().take(end)).count();
    preedit(String::from_utf16_lossy(units), characters(active.start)..characters(active.end))
}

/// The clause that is marked as being converted, or else the caret.
pub fn active_clause(marked: &[bool], caret: usize) -> Range<usize> {
    let ends = marked.iter().position(|it| *it).zip(marked.iter().rposition(|it| *it));
    ends.map_or(caret..caret, |(first, last)| first..last + 1)
}
