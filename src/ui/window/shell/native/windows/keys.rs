//! Keys by their virtual codes, which follow the layout and are Latin in every script.

use std::cell::Cell;

use egui::Key;
use macroquad::miniquad::KeyMods;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, MAPVK_VK_TO_CHAR, MapVirtualKeyW, VIRTUAL_KEY, VK_0, VK_9, VK_A, VK_BACK,
    VK_CONTROL, VK_DELETE, VK_DOWN, VK_END, VK_ESCAPE, VK_F1, VK_F24, VK_HOME, VK_INSERT, VK_LEFT,
    VK_LWIN, VK_MENU, VK_NEXT, VK_PRIOR, VK_PROCESSKEY, VK_RETURN, VK_RIGHT, VK_RWIN, VK_SHIFT,
    VK_TAB, VK_UP, VK_Z,
};

use crate::ui::window::shell::{portable::layout::key_of, queue};

thread_local! {
    /// A character beyond the first 65,536 comes in two messages.
    static FIRST_HALF: Cell<Option<u16>> = const { Cell::new(None) };
}

pub fn queue_key(code: VIRTUAL_KEY, pressed: bool) {
    let (key, held) = (key(code), held());
    queue::with(|queue| queue.key(key, held, pressed));
}

pub fn queue_text(unit: u16) {
    let units = Vec::from_iter(FIRST_HALF.take().into_iter().chain([unit]));
    let held = held();
    match String::from_utf16(&units) {
        Ok(text) => queue::with(|queue| queue.text(&text, held)),
        Err(_) => FIRST_HALF.set((0xd800..0xdc00).contains(&unit).then_some(unit)),
    }
}

fn key(code: VIRTUAL_KEY) -> Option<Key> {
    Some(match code {
        // The input method has taken it: an Enter that confirms, or a Backspace within its text.
        VK_PROCESSKEY => return None,
        VK_0..=VK_9 | VK_A..=VK_Z => key_of(char::from(code as u8))?,
        VK_F1..=VK_F24 => Key::from_name(&format!("F{}", code - VK_F1 + 1))?,
        VK_BACK => Key::Backspace,
        VK_TAB => Key::Tab,
        VK_RETURN => Key::Enter,
        VK_ESCAPE => Key::Escape,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        VK_END => Key::End,
        VK_HOME => Key::Home,
        VK_LEFT => Key::ArrowLeft,
        VK_UP => Key::ArrowUp,
        VK_RIGHT => Key::ArrowRight,
        VK_DOWN => Key::ArrowDown,
        VK_INSERT => Key::Insert,
        VK_DELETE => Key::Delete,
        // SAFETY: it takes any number.
        _ => key_of(char::from_u32(unsafe { MapVirtualKeyW(code.into(), MAPVK_VK_TO_CHAR) })?)?,
    })
}

fn held() -> KeyMods {
    // SAFETY: it takes any number.
    let is_down = |code: VIRTUAL_KEY| unsafe { GetKeyState(code.into()) } < 0;
    KeyMods {
        shift: is_down(VK_SHIFT),
        ctrl: is_down(VK_CONTROL),
        alt: is_down(VK_MENU),
        logo: is_down(VK_LWIN) || is_down(VK_RWIN),
    }
}
