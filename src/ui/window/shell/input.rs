//! macroquad's input events as egui's.

use std::time::{Duration, Instant};

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2,
    vec2,
};
use macroquad::{
    input::{is_mouse_button_down, utils},
    miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window},
};

use super::{clipboard, is_wayland};

/// What miniquad reports for one notch of a wheel.
fn notch() -> f32 {
    match () {
        () if cfg!(windows) => 120.0,
        () if cfg!(target_os = "macos") => 10.0,
        // It passes on the compositor's distance, which is usually this.
        () if is_wayland() => 15.0,
        () => 1.0,
    }
}

pub struct Input {
    subscriber: usize,
    events: Vec<Event>,
    scale: f32,
    last_event: Instant,
    ime_allowed: bool,
}

impl Input {
    pub fn new() -> Self {
        Self {
            subscriber: utils::register_input_subscriber(),
            events: Vec::new(),
            scale: 1.0,
            last_event: Instant::now(),
            ime_allowed: true,
        }
    }

    /// The events since the last frame, in at least one batch. Each press, release and notch ends
    /// a batch, so that quick input on a slow machine is neither merged nor reordered.
    pub fn batches(&mut self, scale: f32) -> Vec<Vec<Event>> {
        self.scale = scale;
        utils::repeat_all_miniquad_input(self, self.subscriber);
        self.drop_false_release();
        if self.events.is_empty() {
            return vec![Vec::new()];
        }
        self.last_event = Instant::now();
        let events = std::mem::take(&mut self.events);
        let ends_batch = |event: &Event| !matches!(event, Event::PointerMoved(_) | Event::Text(_));
        events.split_inclusive(ends_batch).map(<[Event]>::to_vec).collect()
    }

    /// How long a loop that cannot be woken may sleep before it looks for input again.
    pub fn nap(&self) -> Duration {
        let is_busy = self.last_event.elapsed() < Duration::from_secs(1);
        Duration::from_millis(if is_busy { 8 } else { 60 })
    }

    /// Outside text fields an input method would swallow the keys that handle pieces.
    pub fn allow_ime(&mut self, allowed: bool) {
        if std::mem::replace(&mut self.ime_allowed, allowed) != allowed {
            window::set_ime_enabled(allowed);
        }
    }

    /// macroquad reports a release when the pointer comes back into the window in mid-drag.
    fn drop_false_release(&mut self) {
        let is_primary = |event: &Event| {
            matches!(event, Event::PointerButton { button: PointerButton::Primary, .. })
        };
        if let Some(last) = self.events.iter().rposition(is_primary)
            && matches!(self.events[last], Event::PointerButton { pressed: false, .. })
            && is_mouse_button_down(MouseButton::Left)
        {
            self.events.remove(last);
        }
    }

    fn point(&self, x: f32, y: f32) -> Pos2 {
        pos2(x, y) / self.scale
    }

    fn button(&mut self, button: MouseButton, pos: Pos2, pressed: bool) {
        let button = match button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            MouseButton::Unknown => return,
        };
        self.events.push(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    fn key(&mut self, key: Key, modifiers: Modifiers, pressed: bool) {
        self.events.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::PointerMoved(self.point(x, y)));
    }

    /// Nothing scrolls sideways, which leaves that event free to wake the loop.
    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if y != 0.0 {
            let (unit, delta) = (MouseWheelUnit::Line, vec2(0.0, y / notch()));
            self.events.push(Event::MouseWheel {
                unit,
                delta,
                phase: TouchPhase::Move,
                source: MouseWheelSource::Unknown,
                modifiers: Modifiers::NONE,
            });
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, self.point(x, y), true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, self.point(x, y), false);
    }

    fn char_event(&mut self, character: char, held: KeyMods, _: bool) {
        // Windows reports AltGr as Ctrl and Alt, and macOS its function keys as private characters.
        let is_shortcut = (held.ctrl && !held.alt) || held.logo;
        if !is_shortcut
            && !character.is_control()
            && !('\u{e000}'..='\u{f8ff}').contains(&character)
        {
            self.events.push(Event::Text(character.into()));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, _: bool) {
        let modifiers = modifiers(held);
        let command = modifiers.command && !modifiers.alt;
        match key(code) {
            Some(Key::C) if command => self.events.push(Event::Copy),
            Some(Key::X) if command => self.events.push(Event::Cut),
            Some(key) if (key == Key::V && command) || (key == Key::Insert && held.shift) => {
                self.events.extend(clipboard::get().map(Event::Paste));
            }
            Some(key) => self.key(key, modifiers, true),
            None => {}
        }
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        if let Some(key) = key(code) {
            self.key(key, modifiers(held), false);
        }
    }
}

fn modifiers(KeyMods { shift, ctrl, alt, logo }: KeyMods) -> Modifiers {
    let mac = cfg!(target_os = "macos");
    Modifiers { alt, ctrl, shift, mac_cmd: mac && logo, command: if mac { logo } else { ctrl } }
}

/// The two libraries name keys alike, but for the digits' and the keypad's prefixes.
fn key(code: KeyCode) -> Option<Key> {
    Key::from_name(format!("{code:?}").trim_start_matches("Key").trim_start_matches("Kp"))
}
