//! The title and dropped files on Windows.

use std::ffi::c_void;

type Window = *mut c_void;

#[link(name = "user32")]
unsafe extern "system" {
    fn EnumThreadWindows(
        thread: u32,
        visit: unsafe extern "system" fn(Window, isize) -> i32,
        with: isize,
    ) -> i32;
    fn IsWindowVisible(window: Window) -> i32;
    fn SetWindowTextW(window: Window, text: *const u16) -> i32;
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetCurrentThreadId() -> u32;
}

#[link(name = "shell32")]
unsafe extern "system" {
    fn DragAcceptFiles(window: Window, accept: i32);
}

/// miniquad passes no dropped file on, and aborts on one that it cannot read, such as a folder.
pub fn refuse_drops() {
    unsafe extern "system" fn refuse(window: Window, _: isize) -> i32 {
        // SAFETY: Windows passes a live window.
        unsafe { DragAcceptFiles(window, 0) };
        1
    }
    // SAFETY: `refuse` has the type that the enumeration calls.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), refuse, 0) };
}

/// miniquad does not give out its window, but it is this thread's only visible one.
pub fn set_title(title: &str) {
    unsafe extern "system" fn retitle(window: Window, text: isize) -> i32 {
        // SAFETY: Windows passes a live window, and `text` outlives the enumeration.
        unsafe {
            if IsWindowVisible(window) != 0 {
                SetWindowTextW(window, text as *const u16);
            }
        }
        1
    }
    let text: Vec<u16> = title.encode_utf16().chain([0]).collect();
    // SAFETY: `text` ends in a null, and the call returns before it is dropped.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), retitle, text.as_ptr() as isize) };
}
