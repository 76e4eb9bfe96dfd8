//! The system's clipboard. miniquad's does nothing on macOS.

#[cfg(not(target_os = "macos"))]
pub use macroquad::miniquad::window::{clipboard_get as get, clipboard_set as set};

#[cfg(target_os = "macos")]
pub fn get() -> Option<String> {
    use copypasta::{ClipboardContext, ClipboardProvider};
    ClipboardContext::new().ok()?.get_contents().ok()
}

#[cfg(target_os = "macos")]
pub fn set(text: &str) {
    use copypasta::{ClipboardContext, ClipboardProvider};
    let _ = ClipboardContext::new().and_then(|mut board| board.set_contents(text.to_owned()));
}
