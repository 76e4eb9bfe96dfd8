//! Windows: finds miniquad's window, sizes it, and puts a procedure of our own in front of its.

mod ime;
mod keys;
mod procedure;

use std::{
    num::NonZeroIsize,
    ptr::null_mut,
    sync::{
        Arc,
        atomic::{AtomicIsize, Ordering::Relaxed},
    },
};

use egui::{Vec2, vec2};
use macroquad::miniquad::window;
use raw_window_handle::{RawWindowHandle, Win32WindowHandle};
use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, RECT},
    Graphics::Gdi::{GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow},
    System::Threading::GetCurrentThreadId,
    UI::{
        Shell::SetWindowSubclass,
        WindowsAndMessaging::{
            EnumThreadWindows, GetClassNameW, GetClientRect, GetWindowRect, SWP_NOZORDER,
            SetWindowPos, SetWindowTextW,
        },
    },
};

use super::{Native, Unattached};
use crate::ui::window::shell::{
    Alarm,
    portable::{composition::Typing, size::first_size},
};

static WINDOW: AtomicIsize = AtomicIsize::new(0);

struct Windows {
    window: HWND,
    /// Whether the input method gets the keys, as it does in a new window.
    is_composing_allowed: bool,
}

pub fn attach(_: &Arc<Alarm>) -> Box<dyn Native> {
    // SAFETY: `note_window` has the type that the enumeration calls.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(note_window), 0) };
    let window = WINDOW.load(Relaxed) as HWND;
    // SAFETY: the window is this thread's, or null, which is refused.
    if unsafe { SetWindowSubclass(window, Some(procedure::handle), 0, 0) } == 0 {
        return Box::new(Unattached);
    }
    fit_to_monitor(window);
    Box::new(Windows { window, is_composing_allowed: true })
}

pub fn window_handle() -> Option<RawWindowHandle> {
    NonZeroIsize::new(WINDOW.load(Relaxed)).map(|window| Win32WindowHandle::new(window).into())
}

/// miniquad does not give out its window, so it is known by its class.
unsafe extern "system" fn note_window(window: HWND, _: LPARAM) -> i32 {
    let mut class = [0; 32];
    // SAFETY: the length is the buffer's.
    let length = unsafe { GetClassNameW(window, class.as_mut_ptr(), class.len() as i32) };
    if String::from_utf16_lossy(&class[..length as usize]) == "MINIQUADAPP" {
        WINDOW.store(window as isize, Relaxed);
    }
    1
}

/// miniquad takes the size that it was given for pixels, whatever the monitor's size and density.
fn fit_to_monitor(window: HWND) {
    let size_of_rect = |it: RECT| vec2((it.right - it.left) as f32, (it.bottom - it.top) as f32);
    let (mut outer, mut inner) = (RECT::default(), RECT::default());
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the window is live, and each pointer is to what the call fills in.
    unsafe {
        if GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &mut monitor) == 0 {
            return;
        }
        GetWindowRect(window, &mut outer);
        GetClientRect(window, &mut inner);
        let (room, frame) =
            (size_of_rect(monitor.rcWork), size_of_rect(outer) - size_of_rect(inner));
        let size = first_size(window::dpi_scale(), room, frame) + frame;
        let Vec2 { x, y } = (room - size) / 2.0;
        let (left, top) = (monitor.rcWork.left + x as i32, monitor.rcWork.top + y as i32);
        SetWindowPos(window, null_mut(), left, top, size.x as i32, size.y as i32, SWP_NOZORDER);
    }
}

impl Native for Windows {
    fn set_title(&self, title: &str) -> bool {
        let text: Vec<u16> = title.encode_utf16().chain([0]).collect();
        // SAFETY: `text` ends in a null.
        unsafe { SetWindowTextW(self.window, text.as_ptr()) };
        true
    }

    fn set_typing(&mut self, typing: Typing) {
        let caret = typing.caret();
        if std::mem::replace(&mut self.is_composing_allowed, caret.is_some()) != caret.is_some() {
            ime::allow(self.window, caret.is_some());
        }
        if let (Some(caret), Some(context)) = (caret, ime::Context::of(self.window)) {
            context.place(caret);
        }
    }

    fn forget_composition(&mut self) {
        ime::Context::of(self.window).into_iter().for_each(|context| context.cancel());
    }
}
