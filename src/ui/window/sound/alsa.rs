//! Playing a sound through ALSA's default device, which on a desktop leads to PipeWire or
//! PulseAudio. The library is loaded at run time, so it is needed neither to build nor to start.

use std::{
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr::null_mut,
    sync::LazyLock,
};

use libloading::Library;

use super::tones::RATE;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
type Finish = unsafe extern "C" fn(Pcm) -> c_int;
type Text = *const c_char;
type ErrorHandler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
type SetErrorHandler = unsafe extern "C" fn(ErrorHandler) -> *const c_void;

const STREAM_PLAYBACK: c_int = 0;
const BLOCKING: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;
const CHANNELS: c_uint = 1;
const MAY_RESAMPLE: c_int = 1;
const BUFFER_MICROSECONDS: c_uint = 100_000;

// SAFETY: loading ALSA runs nothing that makes demands of the program.
static ALSA: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libasound.so.2") }.ok());

/// Without a sound card, ALSA would write eight lines to stderr for each sound.
extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

/// Returns when it has been heard. The device is open only meanwhile, so headphones that are plugged
/// in later are used, and other programs are not kept from it.
pub fn play(samples: &[i16]) -> Option<()> {
    let alsa = ALSA.as_ref()?;
    // SAFETY: the functions have the types in ALSA's headers, a frame is one sample, and the device
    // is used only while it is open.
    unsafe {
        let open = alsa.get::<Open>("snd_pcm_open").ok()?;
        let set_params = alsa.get::<SetParams>("snd_pcm_set_params").ok()?;
        let write = alsa.get::<Write>("snd_pcm_writei").ok()?;
        let drain = alsa.get::<Finish>("snd_pcm_drain").ok()?;
        let close = alsa.get::<Finish>("snd_pcm_close").ok()?;
        alsa.get::<SetErrorHandler>("snd_lib_error_set_local").ok()?(ignore);
        let mut pcm = null_mut();
        (open(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, BLOCKING) == 0).then_some(())?;
        let (format, access) = (FORMAT_S16, ACCESS_RW_INTERLEAVED);
        let is_played =
            set_params(pcm, format, access, CHANNELS, RATE, MAY_RESAMPLE, BUFFER_MICROSECONDS) == 0
                && write(pcm, samples.as_ptr(), samples.len() as c_ulong) > 0
                && drain(pcm) == 0;
        close(pcm);
        is_played.then_some(())
    }
}
