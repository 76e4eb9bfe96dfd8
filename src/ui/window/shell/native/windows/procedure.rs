//! The window procedure that takes all input before miniquad's sees it.
//!
//! miniquad's reads keys by their place, passes on those that the input method has taken, switches
//! the input method back on when the person has switched it off, and aborts on a dropped folder. On
//! ARM64 it never gets the pointer to its own state, and so hears nothing at all.

use std::{ffi::OsString, os::windows::ffi::OsStringExt, path::PathBuf, ptr::null_mut};

use egui::{MouseWheelSource, TouchPhase};
use macroquad::miniquad::{EventHandler, MouseButton};
use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, LRESULT, WPARAM},
    UI::{
        Input::Ime::ISC_SHOWUICOMPOSITIONWINDOW,
        Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP},
        WindowsAndMessaging::{
            DefWindowProcW, WHEEL_DELTA, WM_CHAR, WM_CLOSE, WM_DROPFILES, WM_IME_COMPOSITION,
            WM_IME_ENDCOMPOSITION, WM_IME_NOTIFY, WM_IME_SETCONTEXT, WM_IME_STARTCOMPOSITION,
            WM_KEYDOWN, WM_KEYUP, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MBUTTONDOWN, WM_MBUTTONUP,
            WM_MOUSEMOVE, WM_MOUSEWHEEL, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_SETFOCUS, WM_SYSKEYDOWN,
            WM_SYSKEYUP,
        },
    },
};

use super::{ime, keys};
use crate::ui::window::shell::{portable::composition, queue};

pub unsafe extern "system" fn handle(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: these are the message's own arguments.
    let past_miniquad = |long| unsafe { DefWindowProcW(window, message, word, long) };
    let (x, y) = (f32::from(long as i16), f32::from((long >> 16) as i16));
    let press = |button| queue::with(|queue| queue.mouse_button_down_event(button, x, y));
    let release = |button| queue::with(|queue| queue.mouse_button_up_event(button, x, y));
    match message {
        WM_MOUSEMOVE => queue::with(|queue| queue.mouse_motion_event(x, y)),
        WM_LBUTTONDOWN => press(MouseButton::Left),
        WM_RBUTTONDOWN => press(MouseButton::Right),
        WM_MBUTTONDOWN => press(MouseButton::Middle),
        WM_LBUTTONUP => release(MouseButton::Left),
        WM_RBUTTONUP => release(MouseButton::Right),
        WM_MBUTTONUP => release(MouseButton::Middle),
        WM_MOUSEWHEEL => {
            let notches = f32::from((word >> 16) as i16) / WHEEL_DELTA as f32;
            queue::with(|queue| queue.scroll(notches, MouseWheelSource::Unknown, TouchPhase::Move));
        }
        WM_KEYDOWN | WM_SYSKEYDOWN | WM_KEYUP | WM_SYSKEYUP => {
            keys::queue_key(word as u16, matches!(message, WM_KEYDOWN | WM_SYSKEYDOWN));
            // Alt+F4 is the system's.
            return past_miniquad(long);
        }
        WM_CHAR => keys::queue_text(word as u16),
        // The field shows the text, so the input method's own box stays shut.
        WM_IME_SETCONTEXT => return past_miniquad(long & !(ISC_SHOWUICOMPOSITIONWINDOW as LPARAM)),
        WM_IME_STARTCOMPOSITION => {}
        WM_IME_COMPOSITION => {
            ime::Context::of(window).into_iter().for_each(|it| it.queue_change(long as u32));
        }
        WM_IME_ENDCOMPOSITION => {
            queue::with(|queue| queue.push(composition::preedit(String::new(), 0..0)));
            return past_miniquad(long);
        }
        WM_IME_NOTIFY | WM_SETFOCUS => return past_miniquad(long),
        WM_DROPFILES => {
            // SAFETY: this message brings a drop.
            let files = unsafe { take_files(word as HDROP) };
            queue::with(|queue| queue.dropped.extend(files));
        }
        WM_CLOSE => queue::with(|queue| queue.closing = true),
        // SAFETY: these are the message's own arguments.
        _ => return unsafe { DefSubclassProc(window, message, word, long) },
    }
    0
}

/// # Safety
/// The drop must be live, and is ended.
unsafe fn take_files(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: with no buffer the call only counts, and otherwise the length is the buffer's.
    unsafe {
        let path = |index| {
            let mut units = vec![0; DragQueryFileW(drop, index, null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(drop, index, units.as_mut_ptr(), units.len() as u32);
            PathBuf::from(OsString::from_wide(&units[..length as usize]))
        };
        let files = (0..DragQueryFileW(drop, u32::MAX, null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        files
    }
}
