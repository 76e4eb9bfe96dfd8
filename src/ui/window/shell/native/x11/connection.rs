//! A connection to the X server, and the parts of Xlib that miniquad does not load.

#![allow(non_snake_case, reason = "these are Xlib's names")]

use std::{
    ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr::{null, null_mut},
    slice,
};

use macroquad::miniquad::{
    declare_module,
    native::{
        linux_x11::libx11::{
            _XPrivDisplay, Atom, Display, KeySym, LibX11, PropModeReplace, Screen, Window, XEvent,
            XKeyEvent,
        },
        module::Module,
    },
};

use super::hook::Converter;

/// An input method, an input context or a list of their attributes.
pub type Handle = *mut c_void;

/// In units of four bytes.
const LONGEST_PROPERTY: c_long = 1 << 18;

declare_module!(
    MoreXlib,
    "libX11.so.6",
    ...
    ...
    pub fn XESetWireToEvent(*mut Display, c_int, Converter) -> Converter,
    pub fn XConnectionNumber(*mut Display) -> c_int,
    pub fn XKeysymToString(KeySym) -> *const c_char,
    pub fn XSetLocaleModifiers(*const c_char) -> *const c_char,
    pub fn XOpenIM(*mut Display, Handle, Handle, Handle) -> Handle,
    pub fn XCloseIM(Handle) -> c_int,
    pub fn XSetICFocus(Handle),
    pub fn XUnsetICFocus(Handle),
    pub fn XFilterEvent(*mut XEvent, Window) -> c_int,
    pub fn Xutf8ResetIC(Handle) -> *mut c_char,
    pub fn Xutf8LookupString(Handle, *mut XKeyEvent, *mut u8, c_int, *mut KeySym, *mut c_int) -> c_int,
    ...
    pub fn XGetIMValues(Handle, ...) -> *const c_char,
    pub fn XSetIMValues(Handle, ...) -> *const c_char,
    pub fn XCreateIC(Handle, ...) -> Handle,
    pub fn XSetICValues(Handle, ...) -> *const c_char,
    pub fn XVaCreateNestedList(c_uint, ...) -> Handle,
    ...
);

/// The display is open for as long as this exists.
pub struct Connection {
    pub xlib: LibX11,
    pub more: MoreXlib,
    pub display: *mut Display,
}

// SAFETY: miniquad has called `XInitThreads`, and the libraries' reference counts are not shared.
unsafe impl Send for Connection {}

impl Connection {
    /// `None` under Wayland or EGL.
    pub fn of_miniquad() -> Option<Self> {
        let gl = Module::load("libGL.so.1").ok()?;
        let current: unsafe extern "C" fn() -> *mut Display =
            gl.get_symbol("glXGetCurrentDisplay").ok()?;
        // SAFETY: it has its documented type.
        Self::with(|_| unsafe { current() })
    }

    /// A further connection, which stays open until the program ends.
    pub fn open() -> Option<Self> {
        // SAFETY: null stands for `DISPLAY`.
        Self::with(|xlib| unsafe { (xlib.XOpenDisplay)(null()) })
    }

    fn with(display: impl FnOnce(&LibX11) -> *mut Display) -> Option<Self> {
        let (xlib, more) = (LibX11::try_load().ok()?, MoreXlib::try_load().ok()?);
        let display = Some(display(&xlib)).filter(|display| !display.is_null())?;
        Some(Self { xlib, more, display })
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the name ends in a null.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), 0) }
    }

    /// This also sends the requests that are waiting.
    pub fn has_events(&self) -> bool {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XPending)(self.display) > 0 }
    }

    pub fn screen(&self) -> &Screen {
        // SAFETY: this is what Xlib's `DefaultScreenOfDisplay` macro reads.
        unsafe {
            let display = &*(self.display as _XPrivDisplay);
            &*display.screens.offset(display.default_screen as isize)
        }
    }

    pub fn send(&self, window: Window, mut event: XEvent) {
        // SAFETY: the display is open. A window that has gone is an error, which is ignored.
        unsafe {
            (self.xlib.XSendEvent)(self.display, window, 0, 0, &mut event);
            (self.xlib.XFlush)(self.display);
        }
    }

    pub fn bytes(&self, window: Window, property: &CStr) -> Vec<u8> {
        self.property(window, property, 8)
    }

    pub fn numbers(&self, window: Window, property: &CStr) -> Vec<c_ulong> {
        self.property(window, property, 32)
    }

    /// Empty unless it is there, in this format. `T` is the type that Xlib gives the format.
    fn property<T: Copy>(&self, window: Window, name: &CStr, format: c_int) -> Vec<T> {
        let (mut found, mut count, mut data) = (0, 0, null_mut());
        // SAFETY: Xlib returns `count` items of the format that it names, or null.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                self.atom(name),
                0,
                LONGEST_PROPERTY,
                0,
                0,
                &mut 0,
                &mut found,
                &mut count,
                &mut 0,
                &mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let count = if found == format { count as usize } else { 0 };
            let items = slice::from_raw_parts(data.cast::<T>(), count).to_vec();
            (self.xlib.XFree)(data.cast());
            items
        }
    }

    pub fn set_text(&self, window: Window, property: &CStr, text: &str) {
        // SAFETY: the length is the text's.
        unsafe {
            (self.xlib.XChangeProperty)(
                self.display,
                window,
                self.atom(property),
                self.atom(c"UTF8_STRING"),
                8,
                PropModeReplace,
                text.as_ptr(),
                text.len() as c_int,
            );
            (self.xlib.XFlush)(self.display);
        }
    }
}
