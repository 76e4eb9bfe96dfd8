//! A hook in Xlib, which sees each event of miniquad's connection before miniquad does.
//!
//! It rings the alarm for every event that matters, and sets aside those that miniquad mishandles:
//! keys, and drag and drop. A key press leaves a notch of the wheel to the right in its place, so
//! that it keeps its order among the clicks.

use std::{
    collections::VecDeque,
    ffi::{c_int, c_void},
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use macroquad::miniquad::native::linux_x11::libx11::{Atom, Display, Window, XEvent};

use super::connection::Connection;
use crate::{sync::lock, ui::window::shell::Alarm};

pub const KEY_PRESS: c_int = 2;
pub const KEY_RELEASE: c_int = 3;
pub const BUTTON_PRESS: c_int = 4;
const BUTTON_RELEASE: c_int = 5;
const MOTION_NOTIFY: c_int = 6;
pub const FOCUS_IN: c_int = 9;
pub const FOCUS_OUT: c_int = 10;
const EXPOSE: c_int = 12;
const CONFIGURE_NOTIFY: c_int = 22;
pub const SELECTION_NOTIFY: c_int = 31;
pub const CLIENT_MESSAGE: c_int = 33;
pub const WHEEL_LEFT: u32 = 6;
const WHEEL_RIGHT: u32 = 7;

pub type Converter = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut c_void) -> c_int;

struct Hook {
    /// Xlib's own converter, which serves all the core events.
    usual: Converter,
    alarm: Arc<Alarm>,
    wm_protocols: Atom,
    dragged_selection: Atom,
}

struct SetAside(XEvent);

// SAFETY: its one pointer is the display's, and only the window's thread follows that.
unsafe impl Send for SetAside {}

static HOOK: OnceLock<Hook> = OnceLock::new();
static SET_ASIDE: Mutex<VecDeque<SetAside>> = Mutex::new(VecDeque::new());
/// miniquad does not give out its window, so it is read from the first event that names it.
static WINDOW: AtomicUsize = AtomicUsize::new(0);
/// Only an input method acts on a key's release. Otherwise that is not worth a frame.
pub static RELEASES_RING: AtomicBool = AtomicBool::new(false);

pub fn our_window() -> Option<Window> {
    Some(WINDOW.load(Relaxed) as Window).filter(|&window| window != 0)
}

pub fn install(connection: &Connection, alarm: &Arc<Alarm>) {
    let [wm_protocols, dragged_selection] =
        [c"WM_PROTOCOLS", c"XdndSelection"].map(|name| connection.atom(name));
    for kind in [
        KEY_PRESS,
        KEY_RELEASE,
        BUTTON_PRESS,
        BUTTON_RELEASE,
        MOTION_NOTIFY,
        FOCUS_IN,
        FOCUS_OUT,
        EXPOSE,
        CONFIGURE_NOTIFY,
        SELECTION_NOTIFY,
        CLIENT_MESSAGE,
    ] {
        // SAFETY: no other thread reads events yet, so the hook cannot run before `HOOK` is set.
        let usual =
            unsafe { (connection.more.XESetWireToEvent)(connection.display, kind, convert) };
        HOOK.get_or_init(|| Hook {
            usual,
            alarm: Arc::clone(alarm),
            wm_protocols,
            dragged_selection,
        });
    }
}

/// The events that were set aside, with the first key press if that `is_due`, and up to the next.
pub fn take(mut is_due: bool) -> Vec<XEvent> {
    let mut waiting = lock(&SET_ASIDE);
    // SAFETY: every event begins with its type.
    let mut may_go =
        |it: &mut SetAside| unsafe { it.0.type_0 } != KEY_PRESS || std::mem::take(&mut is_due);
    std::iter::from_fn(|| waiting.pop_front_if(&mut may_go)).map(|it| it.0).collect()
}

/// Xlib calls this with the display locked, so it must not call Xlib. It drops an event for 0.
unsafe extern "C" fn convert(
    display: *mut Display,
    event: *mut XEvent,
    wire: *mut c_void,
) -> c_int {
    let Some(hook) = HOOK.get() else { return 0 };
    // SAFETY: these are Xlib's arguments for its own converter, which fills in the event. Its type
    // says which of its fields are set.
    unsafe {
        if (hook.usual)(display, event, wire) == 0 {
            return 0;
        }
        let event = &mut *event;
        let kind = event.type_0;
        let _ = WINDOW.compare_exchange(0, event.xany.window as usize, Relaxed, Relaxed);
        let is_ours = match kind {
            KEY_PRESS | KEY_RELEASE => true,
            CLIENT_MESSAGE => event.xclient.message_type != hook.wm_protocols,
            SELECTION_NOTIFY => event.xselection.selection == hook.dragged_selection,
            _ => false,
        };
        if is_ours || kind == FOCUS_IN || kind == FOCUS_OUT {
            lock(&SET_ASIDE).push_back(SetAside(*event));
        }
        let is_nudge = kind == BUTTON_PRESS && event.xany.send_event != 0;
        if !is_nudge && (kind != KEY_RELEASE || RELEASES_RING.load(Relaxed)) {
            hook.alarm.ring();
        }
        if kind == KEY_PRESS {
            (event.xbutton.type_0, event.xbutton.button) = (BUTTON_PRESS, WHEEL_RIGHT);
        } else if kind == BUTTON_PRESS && event.xbutton.button == WHEEL_RIGHT {
            event.xbutton.button = WHEEL_LEFT;
        }
        c_int::from(!is_ours || kind == KEY_PRESS)
    }
}
