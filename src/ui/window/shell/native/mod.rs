//! What miniquad lacks or gets wrong, for each system: input methods, keyboard layouts, dropped
//! files, the window's size and title, and waking the loop from another thread.
//!
//! Each system puts the input that it takes over in the [`queue`](super::queue).

#[cfg(target_os = "linux")]
pub mod glx;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_os = "macos")]
pub use self::macos::{attach, window_handle};
#[cfg(windows)]
pub use self::windows::{attach, window_handle};
#[cfg(target_os = "linux")]
pub use self::x11::{attach, window_handle};
use super::portable::composition::Typing;

/// The window opens this many pixels short, so that setting its size is sure to cause an event.
pub const FIRST_RESIZE: i32 = cfg!(target_os = "linux") as i32;

/// The defaults leave everything to miniquad.
pub trait Native {
    /// Where the loop cannot be woken, the shell looks for news between short naps instead.
    fn can_wake(&self) -> bool {
        false
    }

    /// Whether events are waiting, whose ring the last frame may have taken.
    fn has_backlog(&self) -> bool {
        false
    }

    /// Queues the input that is waiting, up to the next key press, or with it if it `is_due`.
    fn read(&mut self, _is_due: bool) {}

    /// Returns `false` if it should be tried again later.
    fn set_title(&self, _title: &str) -> bool {
        true
    }

    fn set_typing(&mut self, _typing: Typing) {}

    /// Makes the input method drop the text that it is converting.
    fn forget_composition(&mut self) {}

    /// Queues any unfinished text that the input method shows by itself.
    fn finish_unseen_text(&mut self) {}
}

/// Where miniquad's window cannot be reached, as under Wayland or EGL.
#[cfg(not(target_os = "macos"))]
struct Unattached;

#[cfg(not(target_os = "macos"))]
impl Native for Unattached {}
