//! What an X key event means. miniquad reads only the first of the person's layouts, and knows no
//! key of one that is not Latin.

use std::{
    ffi::{CStr, c_uint},
    ptr::null_mut,
};

use egui::Key;
use macroquad::miniquad::{
    KeyMods,
    native::linux_x11::libx11::{KeySym, LibXkbCommon, XKeyEvent},
};

use super::{connection::Connection, hook::KEY_PRESS};
use crate::ui::window::shell::{portable::layout, queue};

const SHIFT: c_uint = 1;
const CONTROL: c_uint = 1 << 2;
const ALT: c_uint = 1 << 3;
const NUM_LOCK: c_uint = 1 << 4;
const LOGO: c_uint = 1 << 6;
const LAYOUT: c_uint = 3 << 13;
/// A key's code is this much above its scan code.
const FIRST_CODE: c_uint = 8;
/// It has a letter in every layout.
const CODE_OF_US_D: c_uint = 32 + FIRST_CODE;

pub struct Keys<'a> {
    pub connection: &'a Connection,
    pub xkb: &'a LibXkbCommon,
}

impl Keys<'_> {
    pub fn queue(&self, event: XKeyEvent) {
        let has = |modifier: c_uint| event.state & modifier != 0;
        let held =
            KeyMods { shift: has(SHIFT), ctrl: has(CONTROL), alt: has(ALT), logo: has(LOGO) };
        let (key, pressed) = (self.key(event), event.type_0 == KEY_PRESS);
        let typed = self.character(self.symbol(event)).filter(|_| pressed);
        queue::with(|queue| {
            queue.key(key, held, pressed);
            queue.text(&String::from_iter(typed), held);
        });
    }

    fn key(&self, event: XKeyEvent) -> Option<Key> {
        let state = event.state & (LAYOUT | NUM_LOCK);
        let plain = |keycode| self.symbol(XKeyEvent { keycode, state, ..event });
        let symbol = plain(event.keycode);
        // Hebrew and Greek have punctuation, too, where the Latin letters would be.
        let is_latin = self.character(plain(CODE_OF_US_D)).is_none_or(layout::is_latin);
        let on_us = layout::on_us_keyboard(event.keycode.saturating_sub(FIRST_CODE));
        let printed = self.character(symbol).filter(|_| is_latin || on_us.is_none());
        layout::shortcut_key(printed, on_us).or_else(|| self.named(symbol))
    }

    fn named(&self, symbol: KeySym) -> Option<Key> {
        // SAFETY: Xlib returns null or a string that it keeps.
        let name =
            unsafe { CStr::from_ptr((self.connection.more.XKeysymToString)(symbol).as_ref()?) };
        match name.to_str().ok()?.trim_start_matches("KP_") {
            "BackSpace" => Some(Key::Backspace),
            "Prior" => Some(Key::PageUp),
            "Next" => Some(Key::PageDown),
            name => Key::from_name(name),
        }
    }

    fn symbol(&self, mut event: XKeyEvent) -> KeySym {
        let mut symbol = 0;
        // SAFETY: the event names an open display, and no text is asked for.
        unsafe {
            (self.connection.xlib.XLookupString)(&mut event, null_mut(), 0, &mut symbol, null_mut())
        };
        symbol
    }

    fn character(&self, symbol: KeySym) -> Option<char> {
        // SAFETY: it takes any number.
        char::from_u32(unsafe { (self.xkb.xkb_keysym_to_utf32)(symbol as u32) })
            .filter(|&it| it != '\0')
    }
}
