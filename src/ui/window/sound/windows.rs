//! Playing a sound on Windows.

use std::ptr::null_mut;

use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_MEMORY, SND_NODEFAULT};

/// Returns when it has been heard.
pub fn play(samples: &[i16]) -> Option<()> {
    let file = super::wave::file(samples);
    // SAFETY: it is a whole WAV file, and without SND_ASYNC is not read after the call.
    let played =
        unsafe { PlaySoundW(file.as_ptr().cast(), null_mut(), SND_MEMORY | SND_NODEFAULT) };
    (played != 0).then_some(())
}
