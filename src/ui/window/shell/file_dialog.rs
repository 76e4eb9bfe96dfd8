//! The system's file dialog.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle,
};
use rfd::FileDialog;

use super::native;

/// rfd gives the same answer for "Cancel" as for a Linux with no portal and no zenity. Only the
/// second comes this soon.
const SOONER_THAN_A_PERSON: Duration = Duration::from_secs(1);

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

/// Waits for the answer, so it is not for the window's thread. `show` is `FileDialog::pick_file` or
/// `FileDialog::save_file`.
pub fn ask(dialog: FileDialog, show: fn(FileDialog) -> Option<PathBuf>) -> Answer {
    let (dialog, began) = (dialog.set_parent(&OurWindow), Instant::now());
    // AppKit wants the main thread, and rfd cannot get there, since miniquad never calls
    // `NSApplication.run`. This runs between frames: within one, the dialog would start another.
    #[cfg(target_os = "macos")]
    let chosen = dispatch2::run_on_main(move |_| show(dialog));
    #[cfg(not(target_os = "macos"))]
    let chosen = show(dialog);
    match chosen {
        Some(path) => Answer::Chosen(path),
        None if cfg!(target_os = "linux") && began.elapsed() < SOONER_THAN_A_PERSON => {
            Answer::NoDialog
        }
        None => Answer::Cancelled,
    }
}

/// The dialog stays in front of it.
struct OurWindow;

impl HasWindowHandle for OurWindow {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        let handle = native::window_handle().ok_or(HandleError::Unavailable)?;
        // SAFETY: the window lasts until the program ends.
        Ok(unsafe { WindowHandle::borrow_raw(handle) })
    }
}

impl HasDisplayHandle for OurWindow {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Err(HandleError::Unavailable)
    }
}
