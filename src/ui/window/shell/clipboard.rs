//! The system's clipboard.
//!
//! miniquad's does nothing on macOS. Under X11 it does not answer `TARGETS`, so programs that ask
//! what it holds find it empty. It still serves Windows, and Wayland.

use macroquad::miniquad::window;

pub fn get() -> Option<String> {
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    if let Some(pasted) = system::with(|board| board.get_contents().ok()) {
        return pasted;
    }
    window::clipboard_get()
}

pub fn set(text: &str) {
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    if system::with(|board| board.set_contents(text.to_owned())).is_some() {
        return;
    }
    window::clipboard_set(text);
}

#[cfg(any(target_os = "linux", target_os = "macos"))]
mod system {
    use std::cell::RefCell;

    use copypasta::{ClipboardContext, ClipboardProvider};

    thread_local! {
        /// Under X11 it serves what was copied, so it has to stay.
        static BOARD: RefCell<Option<ClipboardContext>> = RefCell::new(ClipboardContext::new().ok());
    }

    /// `None` if there is no such clipboard.
    pub fn with<T>(request: impl FnOnce(&mut dyn ClipboardProvider) -> T) -> Option<T> {
        BOARD.with_borrow_mut(|board| board.as_mut().map(|board| request(board)))
    }
}
