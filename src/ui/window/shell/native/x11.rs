//! The title and waking under X11, through miniquad's own connection.
//!
//! macroquad's blocking loop draws only after input. It sleeps through news from other threads,
//! through being uncovered and through the close button. It can even sleep on input: when events
//! are already queued, miniquad reads them and then waits for one more. So a hook in Xlib rings the
//! alarm for every event that matters, and a thread sends the window sideways notches of the wheel
//! until a frame has answered.

use std::{
    ffi::{CStr, c_int, c_void},
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

use egui::Vec2;
use macroquad::miniquad::{
    native::{
        linux_x11::libx11::{Display, LibX11, PropModeReplace, Window, XEvent},
        module::Module,
    },
    window,
};

use crate::ui::window::shell::Alarm;

const KEY_PRESS: c_int = 2;
const BUTTON_PRESS: c_int = 4;
const BUTTON_RELEASE: c_int = 5;
const MOTION_NOTIFY: c_int = 6;
const EXPOSE: c_int = 12;
const CONFIGURE_NOTIFY: c_int = 22;
const SELECTION_NOTIFY: c_int = 31;
const CLIENT_MESSAGE: c_int = 33;
const WHEEL_LEFT: u32 = 6;
const BETWEEN_NUDGES: Duration = Duration::from_millis(3);

type Converter = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut c_void) -> c_int;
type SetConverter = unsafe extern "C" fn(*mut Display, c_int, Converter) -> Converter;

/// Xlib's own converter for core events, and the alarm.
static HOOK: OnceLock<(Converter, Arc<Alarm>)> = OnceLock::new();
/// miniquad does not give out its window, so it is read from the first event that names it.
static WINDOW: AtomicUsize = AtomicUsize::new(0);

/// Empty under Wayland or EGL, and once the window is closing.
pub struct Native(Arc<Mutex<Option<Connection>>>);

struct Connection {
    xlib: LibX11,
    display: *mut Display,
}

// SAFETY: miniquad has called `XInitThreads`, and `xlib` shares its reference count with nothing.
unsafe impl Send for Connection {}

impl Native {
    pub fn attach(alarm: &Arc<Alarm>, size: Vec2) -> Self {
        let connection = Connection::hooked(alarm);
        // X11 counts in pixels whatever the density.
        let room = connection.as_ref().map_or(Vec2::INFINITY, Connection::screen_size);
        let size = (size * window::dpi_scale()).min(room);
        window::set_window_size(size.x as u32, size.y as u32);
        let shared = Arc::new(Mutex::new(connection));
        let (alarm, for_thread) = (Arc::clone(alarm), Arc::clone(&shared));
        thread::spawn(move || {
            loop {
                alarm.await_ring();
                match &*lock(&for_thread) {
                    Some(connection) => connection.nudge(),
                    None => return,
                }
                thread::sleep(BETWEEN_NUDGES);
            }
        });
        Self(shared)
    }

    pub fn can_wake(&self) -> bool {
        our_window().is_some()
    }

    /// Whether events are queued, whose ring the last frame may have taken.
    pub fn has_backlog(&self) -> bool {
        // SAFETY: the display is open while the connection exists.
        lock(&self.0).as_ref().is_some_and(|it| unsafe { (it.xlib.XPending)(it.display) } > 0)
    }

    /// Returns `false` if it should be tried again later.
    pub fn set_title(&self, title: &str) -> bool {
        let connection = lock(&self.0);
        let target = connection.as_ref().zip(our_window());
        target.inspect(|(connection, window)| connection.set_title(*window, title)).is_some()
    }
}

impl Drop for Native {
    /// miniquad closes the display next.
    fn drop(&mut self) {
        *lock(&self.0) = None;
    }
}

fn lock(shared: &Mutex<Option<Connection>>) -> MutexGuard<'_, Option<Connection>> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn our_window() -> Option<Window> {
    Some(WINDOW.load(Ordering::Relaxed) as Window).filter(|&window| window != 0)
}

/// Xlib calls this with the display locked, so it must not call Xlib.
unsafe extern "C" fn convert(
    display: *mut Display,
    event: *mut XEvent,
    wire: *mut c_void,
) -> c_int {
    let Some((usual, alarm)) = HOOK.get() else { return 0 };
    // SAFETY: these are Xlib's arguments for its own converter, which fills in the event.
    let (kept, event) = unsafe { (usual(display, event, wire), (*event).xany) };
    let _ = WINDOW.compare_exchange(0, event.window as usize, Ordering::Relaxed, Ordering::Relaxed);
    let is_nudge = event.type_0 == BUTTON_PRESS && event.send_event != 0;
    if !is_nudge {
        alarm.ring();
    }
    kept
}

impl Connection {
    fn hooked(alarm: &Arc<Alarm>) -> Option<Self> {
        // miniquad holds both libraries open, so their symbols outlive these handles.
        let (gl, x11) = (Module::load("libGL.so.1").ok()?, Module::load("libX11.so.6").ok()?);
        let current: unsafe extern "C" fn() -> *mut Display =
            gl.get_symbol("glXGetCurrentDisplay").ok()?;
        let set_converter: SetConverter = x11.get_symbol("XESetWireToEvent").ok()?;
        let xlib = LibX11::try_load().ok()?;
        // SAFETY: both have their documented types. No other thread reads events yet, so the hook
        // cannot run before `HOOK` is set. One converter serves all the core events.
        unsafe {
            let display = Some(current()).filter(|display| !display.is_null())?;
            for kind in [
                KEY_PRESS,
                BUTTON_PRESS,
                BUTTON_RELEASE,
                MOTION_NOTIFY,
                EXPOSE,
                CONFIGURE_NOTIFY,
                SELECTION_NOTIFY,
                CLIENT_MESSAGE,
            ] {
                let usual = set_converter(display, kind, convert);
                HOOK.get_or_init(|| (usual, Arc::clone(alarm)));
            }
            Some(Self { xlib, display })
        }
    }

    fn screen_size(&self) -> Vec2 {
        use macroquad::miniquad::native::linux_x11::libx11::_XPrivDisplay;
        // SAFETY: the display is open, and this is what Xlib's `DefaultScreenOfDisplay` macro reads.
        let screen = unsafe {
            let display = &*(self.display as _XPrivDisplay);
            &*display.screens.offset(display.default_screen as isize)
        };
        Vec2::new(screen.width as f32, screen.height as f32)
    }

    fn nudge(&self) {
        let Some(window) = our_window() else { return };
        // SAFETY: all zeroes is a valid event, and the display is open while `self` exists.
        unsafe {
            let mut event: XEvent = std::mem::zeroed();
            event.xbutton.type_0 = BUTTON_PRESS;
            event.xbutton.window = window;
            event.xbutton.button = WHEEL_LEFT;
            (self.xlib.XSendEvent)(self.display, window, 0, 0, &mut event);
            (self.xlib.XFlush)(self.display);
        }
    }

    fn set_title(&self, window: Window, title: &str) {
        // SAFETY: the display is open, the names end in a null, and the length is the title's.
        unsafe {
            let atom = |name: &CStr| (self.xlib.XInternAtom)(self.display, name.as_ptr(), 0);
            let (text, length) = (title.as_ptr().cast_mut(), title.len() as c_int);
            let utf8 = atom(c"UTF8_STRING");
            for property in [c"_NET_WM_NAME", c"_NET_WM_ICON_NAME", c"WM_NAME"].map(atom) {
                (self.xlib.XChangeProperty)(
                    self.display,
                    window,
                    property,
                    utf8,
                    8,
                    PropModeReplace,
                    text,
                    length,
                );
            }
            (self.xlib.XFlush)(self.display);
        }
    }
}
