//! Input in the order in which it came, from macroquad and from `native`.

use std::{cell::RefCell, collections::VecDeque, path::PathBuf};

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2,
    vec2,
};
use macroquad::{
    input::{is_mouse_button_down, utils},
    miniquad::{EventHandler, KeyCode, KeyMods, MouseButton},
};

use super::is_wayland;

pub enum Queued {
    Event(Event),
    Paste,
    /// The place of a key press that `native` has taken out of miniquad's sight.
    NativeKey,
}

#[derive(Default)]
pub struct Queue {
    pub items: VecDeque<Queued>,
    pub dropped: Vec<PathBuf>,
    /// The close button was pressed.
    pub closing: bool,
    /// Pixels to a point.
    pub scale: f32,
    /// macroquad's number for this reader, while the window is open.
    pub subscriber: Option<usize>,
}

thread_local! {
    /// The systems' callbacks can be given no other way to it.
    static QUEUE: RefCell<Queue> = RefCell::new(Queue { scale: 1.0, ..Queue::default() });
}

/// Adds what macroquad has heard, and then lends the queue. `work` must not call the system, which
/// might call back.
pub fn with<T>(work: impl FnOnce(&mut Queue) -> T) -> T {
    QUEUE.with_borrow_mut(|queue| {
        if let Some(subscriber) = queue.subscriber {
            utils::repeat_all_miniquad_input(queue, subscriber);
        }
        work(queue)
    })
}

impl Queue {
    pub fn push(&mut self, event: Event) {
        self.items.push_back(Queued::Event(event));
    }

    pub fn key(&mut self, key: Option<Key>, held: KeyMods, pressed: bool) {
        let Some(key) = key else { return };
        let modifiers = modifiers(held);
        let command = pressed && modifiers.command && !modifiers.alt;
        match key {
            Key::C if command => self.push(Event::Copy),
            Key::X if command => self.push(Event::Cut),
            Key::V if command => self.items.push_back(Queued::Paste),
            Key::Insert if pressed && held.shift => self.items.push_back(Queued::Paste),
            _ => {
                self.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
            }
        }
    }

    pub fn text(&mut self, text: &str, held: KeyMods) {
        // Windows reports AltGr as Ctrl and Alt, and macOS its function keys as private characters.
        let is_shortcut = (held.ctrl && !held.alt) || held.logo;
        let is_typed = |it: &char| !it.is_control() && !('\u{e000}'..='\u{f8ff}').contains(it);
        let text: String = text.chars().filter(is_typed).collect();
        if !is_shortcut && !text.is_empty() {
            self.push(Event::Text(text));
        }
    }

    /// A trackpad counts in points, and a wheel in notches.
    pub fn scroll(&mut self, upwards: f32, source: MouseWheelSource, phase: TouchPhase) {
        let unit = match source {
            MouseWheelSource::Trackpad | MouseWheelSource::Momentum => MouseWheelUnit::Point,
            MouseWheelSource::Wheel | MouseWheelSource::Unknown => MouseWheelUnit::Line,
        };
        let delta = vec2(0.0, upwards);
        self.push(Event::MouseWheel { unit, delta, phase, source, modifiers: Modifiers::NONE });
    }

    /// macroquad reports a release when the pointer comes back into the window in mid-drag.
    pub fn drop_false_release(&mut self) {
        let primary = |item: &Queued| match item {
            Queued::Event(Event::PointerButton {
                button: PointerButton::Primary, pressed, ..
            }) => Some(*pressed),
            _ => None,
        };
        if let Some(last) = self.items.iter().rposition(|it| primary(it).is_some())
            && primary(&self.items[last]) == Some(false)
            && is_mouse_button_down(MouseButton::Left)
        {
            self.items.remove(last);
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
        self.push(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }
}

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Event::PointerMoved(self.point(x, y)));
    }

    /// Nothing scrolls sideways, which leaves one way to wake the loop and the other to mark a key.
    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        if y != 0.0 {
            // Under Wayland miniquad passes on the compositor's distance, which is usually this.
            let notch = if is_wayland() { 15.0 } else { 1.0 };
            self.scroll(y / notch, MouseWheelSource::Unknown, TouchPhase::Move);
        } else if x < 0.0 {
            self.items.push_back(Queued::NativeKey);
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, self.point(x, y), true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, self.point(x, y), false);
    }

    fn char_event(&mut self, character: char, held: KeyMods, _: bool) {
        self.text(&character.to_string(), held);
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, _: bool) {
        self.key(key_of_code(code), held, true);
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.key(key_of_code(code), held, false);
    }
}

fn modifiers(KeyMods { shift, ctrl, alt, logo }: KeyMods) -> Modifiers {
    let mac = cfg!(target_os = "macos");
    Modifiers { alt, ctrl, shift, mac_cmd: mac && logo, command: if mac { logo } else { ctrl } }
}

/// The two libraries name keys alike, but for the digits' and the keypad's prefixes.
pub fn key_of_code(code: KeyCode) -> Option<Key> {
    Key::from_name(format!("{code:?}").trim_start_matches("Key").trim_start_matches("Kp"))
}
