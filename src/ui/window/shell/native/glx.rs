//! Whether the display will give miniquad its OpenGL context.
//!
//! miniquad asks with no error handler in place, so a refusal makes Xlib end the process. That
//! happens over `ssh -X` and with other indirect GLX. Asking first leaves text mode as a way out.

use std::{
    ffi::{c_char, c_int, c_void},
    mem::ManuallyDrop,
    ptr::{null, null_mut},
};

use macroquad::miniquad::native::{
    linux_x11::libx11::{_XPrivDisplay, Display, LibX11, XErrorEvent},
    module::Module,
};

type Handle = *mut c_void;
type Choose = unsafe extern "C" fn(*mut Display, c_int, *const c_int, *mut c_int) -> *mut Handle;
type Create = unsafe extern "C" fn(*mut Display, Handle, Handle, c_int, *const c_int) -> Handle;
type Find = unsafe extern "C" fn(*const c_char) -> Option<Create>;
type Destroy = unsafe extern "C" fn(*mut Display, Handle);

const MAJOR_VERSION: c_int = 0x2091;
const MINOR_VERSION: c_int = 0x2092;
const OPENGL_2_1: [c_int; 5] = [MAJOR_VERSION, 2, MINOR_VERSION, 1, 0];

pub unsafe extern "C" fn ignore_error(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

/// `None` if it cannot be asked. miniquad then finds that out too, and survives it.
pub fn grants_context() -> Option<bool> {
    // Never unloaded, since libGL leaves hooks in Xlib.
    let gl = ManuallyDrop::new(Module::load("libGL.so.1").ok()?);
    let xlib = ManuallyDrop::new(LibX11::try_load().ok()?);
    let choose: Choose = gl.get_symbol("glXChooseFBConfig").ok()?;
    let find: Find = gl.get_symbol("glXGetProcAddressARB").ok()?;
    let destroy: Destroy = gl.get_symbol("glXDestroyContext").ok()?;
    // SAFETY: the functions have their documented types, both lists end in 0, and the display is
    // used only while it is open.
    unsafe {
        let create = find(c"glXCreateContextAttribsARB".as_ptr())?;
        (xlib.XInitThreads)();
        let display = Some((xlib.XOpenDisplay)(null())).filter(|it| !it.is_null())?;
        (xlib.XSetErrorHandler)(Some(ignore_error));
        let screen = (*(display as _XPrivDisplay)).default_screen;
        let configurations = choose(display, screen, &0, &mut 0);
        let context = configurations.as_ref().map(|&first| {
            (xlib.XFree)(configurations.cast());
            create(display, first, null_mut(), 1, OPENGL_2_1.as_ptr())
        });
        context.filter(|it| !it.is_null()).into_iter().for_each(|it| destroy(display, it));
        (xlib.XCloseDisplay)(display);
        (xlib.XSetErrorHandler)(None);
        context.map(|it| !it.is_null())
    }
}
