//! The window's session with an input method, by Xlib's XIM.

use std::{
    cell::{Cell, RefCell},
    ffi::{CStr, c_char, c_int, c_short, c_ulong, c_ushort},
    ptr::{null, null_mut},
    slice,
};

use egui::{Event, Rect};
use macroquad::miniquad::native::linux_x11::libx11::{Window, XKeyEvent};

use super::connection::{Connection, Handle};
use crate::ui::window::shell::{portable::composition, queue};

/// From best to worst: the text is drawn in the field, by the server at the caret, or anywhere.
const STYLES: [c_ulong; 3] = [0x0402, 0x0404, 0x0408];
/// The reversed or highlighted part of the text.
const BEING_CONVERTED: c_ulong = 0b101;
const BUFFER_OVERFLOW: c_int = -1;
const END: *const c_char = null();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// The one that `XMODIFIERS` names, such as fcitx5 or ibus.
    Server,
    /// Xlib's own, which puts accents on letters and shows nothing.
    DeadKeys,
}

pub struct InputContext {
    handle: Handle,
    /// It takes the keys that name this window.
    pub window: Window,
    /// Whether it tells us of unfinished text, and does not show it by itself.
    pub is_inline: bool,
}

#[repr(C)]
struct Styles {
    count: c_ushort,
    styles: *const c_ulong,
}

#[repr(C)]
struct Callback {
    data: Handle,
    call: unsafe extern "C" fn(Handle, Handle, *const Change) -> c_int,
}

/// `XIMPreeditDrawCallbackStruct`.
#[repr(C)]
struct Change {
    caret: c_int,
    first: c_int,
    length: c_int,
    text: *const Text,
}

/// `XIMText`.
#[repr(C)]
struct Text {
    length: c_ushort,
    looks: *const c_ulong,
    is_wide: c_int,
    string: *const c_char,
}

thread_local! {
    /// Each character, and whether it is being converted.
    static PREEDIT: RefCell<Vec<(char, bool)>> = const { RefCell::new(Vec::new()) };
    /// The latest state of that text, until it is queued.
    static NEWS: Cell<Option<Event>> = const { Cell::new(None) };
    static SERVER_HAS_GONE: Cell<bool> = const { Cell::new(false) };
}

impl InputContext {
    pub fn open(x: &Connection, window: Window, method: Method) -> Option<Self> {
        let modifiers = if method == Method::Server { c"" } else { c"@im=none" };
        let callback = |call| Callback { data: null_mut(), call };
        let (gone, draw, done, other) =
            (callback(on_gone), callback(on_draw), callback(on_done), callback(on_other));
        // SAFETY: each name is followed by a value of its documented type, and each list by a null.
        // Xlib copies the callbacks.
        unsafe {
            (x.more.XSetLocaleModifiers)(modifiers.as_ptr());
            let method = (x.more.XOpenIM)(x.display, null_mut(), null_mut(), null_mut());
            if method.is_null() {
                return None;
            }
            (x.more.XSetIMValues)(method, c"destroyCallback".as_ptr(), &gone, END);
            let callbacks = (x.more.XVaCreateNestedList)(
                0,
                c"preeditStartCallback".as_ptr(),
                &other,
                c"preeditCaretCallback".as_ptr(),
                &other,
                c"preeditDrawCallback".as_ptr(),
                &draw,
                c"preeditDoneCallback".as_ptr(),
                &done,
                END,
            );
            let create = |style: c_ulong| {
                // Where the list would be refused, a null in place of its name ends the arguments.
                let is_inline = style == STYLES[0];
                let name = if is_inline { c"preeditAttributes".as_ptr() } else { END };
                let context = (x.more.XCreateIC)(
                    method,
                    c"inputStyle".as_ptr(),
                    style,
                    c"clientWindow".as_ptr(),
                    window,
                    c"focusWindow".as_ptr(),
                    window,
                    name,
                    callbacks,
                    END,
                );
                (!context.is_null()).then_some(Self { handle: context, window, is_inline })
            };
            let offered = offered_styles(x, method);
            let context = STYLES.into_iter().filter(|it| offered.contains(it)).find_map(create);
            (x.xlib.XFree)(callbacks);
            if context.is_none() {
                (x.more.XCloseIM)(method);
            }
            context
        }
    }

    /// Says so once. Xlib has then freed the context, which must not be used again.
    pub fn has_gone(&self) -> bool {
        SERVER_HAS_GONE.take()
    }

    pub fn set_focus(&self, x: &Connection, has_focus: bool) {
        let set = if has_focus { x.more.XSetICFocus } else { x.more.XUnsetICFocus };
        // SAFETY: the context is live.
        unsafe { set(self.handle) };
    }

    /// The candidates are shown under the caret.
    pub fn place(&self, x: &Connection, caret: Rect) {
        let spot = [caret.left() as c_short, caret.bottom() as c_short];
        // SAFETY: the context is live, `spot` is an `XPoint`, and both lists end in a null.
        unsafe {
            let list = (x.more.XVaCreateNestedList)(0, c"spotLocation".as_ptr(), &spot, END);
            (x.more.XSetICValues)(self.handle, c"preeditAttributes".as_ptr(), list, END);
            (x.xlib.XFree)(list);
        }
    }

    pub fn reset(&self, x: &Connection) {
        // SAFETY: the context is live, and the text that it returns is ours to free.
        unsafe { (x.xlib.XFree)((x.more.Xutf8ResetIC)(self.handle).cast()) };
        PREEDIT.take();
        NEWS.take();
    }

    pub fn committed(&self, x: &Connection, mut event: XKeyEvent) -> String {
        let (mut text, mut status) = (Vec::new(), BUFFER_OVERFLOW);
        // The first call, with no room, only learns the length.
        while status == BUFFER_OVERFLOW {
            let (room, size) = (text.as_mut_ptr(), text.len() as c_int);
            // SAFETY: the context is live, and the size is the buffer's.
            let length = unsafe {
                (x.more.Xutf8LookupString)(self.handle, &mut event, room, size, &mut 0, &mut status)
            };
            text.resize(length.max(0) as usize, 0);
        }
        String::from_utf8_lossy(&text).into_owned()
    }
}

/// Xlib may report unfinished text before the finished text that came first, so it is kept back
/// until the events have been read.
pub fn queue_preedit() {
    NEWS.take().into_iter().for_each(|event| queue::with(|queue| queue.push(event)));
}

/// # Safety
/// `method` must be open.
unsafe fn offered_styles(x: &Connection, method: Handle) -> Vec<c_ulong> {
    let mut list: *mut Styles = null_mut();
    // SAFETY: Xlib leaves `list` null, or points it at styles that are ours to free.
    unsafe {
        (x.more.XGetIMValues)(method, c"queryInputStyle".as_ptr(), &mut list, END);
        let Some(Styles { count, styles }) = list.as_ref() else { return Vec::new() };
        let offered = (0..usize::from(*count)).map(|at| *styles.add(at)).collect();
        (x.xlib.XFree)(list.cast());
        offered
    }
}

extern "C" fn on_gone(_: Handle, _: Handle, _: *const Change) -> c_int {
    SERVER_HAS_GONE.set(true);
    PREEDIT.take();
    0
}

/// To the start of a conversion, -1 says that it may be of any length.
extern "C" fn on_other(_: Handle, _: Handle, _: *const Change) -> c_int {
    -1
}

extern "C" fn on_done(_: Handle, _: Handle, _: *const Change) -> c_int {
    PREEDIT.take();
    NEWS.set(Some(composition::preedit(String::new(), 0..0)));
    0
}

unsafe extern "C" fn on_draw(_: Handle, _: Handle, change: *const Change) -> c_int {
    // SAFETY: Xlib passes a change. Its text is null, or has one look for each character or none.
    let (change, new) = unsafe {
        let text = (*change).text.as_ref().filter(|it| !it.string.is_null() && it.is_wide == 0);
        let string = text.map(|it| CStr::from_ptr(it.string).to_string_lossy()).unwrap_or_default();
        let looks = text.filter(|it| !it.looks.is_null());
        let looks = looks.map_or(&[][..], |it| slice::from_raw_parts(it.looks, it.length.into()));
        let marks =
            looks.iter().map(|it| it & BEING_CONVERTED != 0).chain(std::iter::repeat(false));
        (&*change, string.chars().zip(marks).collect::<Vec<_>>())
    };
    let (text, marked): (String, Vec<bool>) = PREEDIT.with_borrow_mut(|preedit| {
        let within = |at: c_int| (at.max(0) as usize).min(preedit.len());
        let old = within(change.first)..within(change.first.saturating_add(change.length.max(0)));
        preedit.splice(old, new);
        preedit.iter().copied().unzip()
    });
    // fcitx5 leaves the caret at 0 throughout.
    let caret = if change.caret > 0 { change.caret as usize } else { marked.len() };
    let active = composition::active_clause(&marked, caret);
    NEWS.set(Some(composition::preedit(text, active)));
    0
}
