//! What miniquad lacks: changing the title, and waking its loop from another thread.
//!
//! Where the loop cannot be woken, the shell looks for news between short naps instead.

#[cfg(target_os = "linux")]
pub mod glx;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_os = "linux")]
pub use x11::Native;

/// The window opens this many pixels short, so that setting its size is sure to cause an event.
pub const FIRST_RESIZE: i32 = cfg!(target_os = "linux") as i32;

#[cfg(not(target_os = "linux"))]
pub struct Native;

#[cfg(not(target_os = "linux"))]
impl Native {
    pub fn attach(_: &std::sync::Arc<super::Alarm>, _: egui::Vec2) -> Self {
        #[cfg(windows)]
        windows::refuse_drops();
        Self
    }

    pub fn can_wake(&self) -> bool {
        false
    }

    pub fn has_backlog(&self) -> bool {
        false
    }

    /// Returns `false` if it should be tried again later.
    pub fn set_title(&self, title: &str) -> bool {
        #[cfg(target_os = "macos")]
        macos::set_title(title);
        #[cfg(windows)]
        windows::set_title(title);
        true
    }
}
