//! Playing a sound on macOS.

use std::{thread, time::Duration};

use objc2::{AnyThread, rc::autoreleasepool};
use objc2_app_kit::NSSound;
use objc2_foundation::NSData;

/// Returns when it has been heard.
pub fn play(samples: &[i16]) -> Option<()> {
    autoreleasepool(|_| {
        let file = NSData::with_bytes(&super::wave::file(samples));
        let sound = NSSound::initWithData(NSSound::alloc(), &file)?;
        let length = Duration::try_from_secs_f64(sound.duration()).ok()?;
        sound.play().then(|| thread::sleep(length))
    })
}
