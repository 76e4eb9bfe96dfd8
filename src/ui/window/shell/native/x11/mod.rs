//! X11, through miniquad's own connection.
//!
//! macroquad's blocking loop draws only after input. It sleeps through news from other threads,
//! through being uncovered and through the close button. It can even sleep on input: when events
//! are already queued, miniquad reads them and then waits for one more. So the [`hook`] rings the
//! alarm, and a thread sends the window notches of the wheel to the left until a frame has answered.

mod connection;
mod drag_and_drop;
mod hook;
mod input_context;
mod keyboard;
mod keys;

use std::{
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use egui::{Vec2, vec2};
use macroquad::miniquad::{native::linux_x11::libx11::XEvent, window};
use raw_window_handle::{RawWindowHandle, XlibWindowHandle};

use self::{connection::Connection, drag_and_drop::DropTarget, keyboard::Keyboard};
use super::{Native, Unattached, glx};
use crate::{
    sync::lock,
    ui::window::shell::{
        Alarm,
        portable::{composition::Typing, size::first_size},
    },
};

const BETWEEN_NUDGES: Duration = Duration::from_millis(3);
/// In points. A window manager tells the true size of its frame only once the window has one.
const USUAL_FRAME: Vec2 = vec2(4.0, 40.0);
/// The focus has not moved: the window manager has borrowed the keyboard for a moment.
const NOTIFY_GRAB: i32 = 1;

struct X11 {
    connection: Connection,
    /// The waking thread's way to the same display. It is emptied before miniquad closes that.
    for_waking: Arc<Mutex<Option<Connection>>>,
    keyboard: Keyboard,
    drop_target: DropTarget,
}

pub fn attach(alarm: &Arc<Alarm>) -> Box<dyn Native> {
    let x11 = X11::new(alarm);
    let (room, frame) = x11.as_ref().map_or((Vec2::INFINITY, Vec2::ZERO), X11::room_and_frame);
    let size = first_size(window::dpi_scale(), room, frame);
    window::set_window_size(size.x as u32, size.y as u32);
    x11.map_or(Box::new(Unattached) as Box<dyn Native>, |x11| Box::new(x11))
}

pub fn window_handle() -> Option<RawWindowHandle> {
    hook::our_window().map(|window| XlibWindowHandle::new(window).into())
}

impl X11 {
    fn new(alarm: &Arc<Alarm>) -> Option<Self> {
        let connection = Connection::of_miniquad()?;
        let keyboard = Keyboard::new(alarm)?;
        // Xlib would end the process over a message to a file manager that has just closed.
        // SAFETY: the handler does nothing.
        unsafe { (connection.xlib.XSetErrorHandler)(Some(glx::ignore_error)) };
        hook::install(&connection, alarm);
        let for_waking = Arc::new(Mutex::new(Connection::of_miniquad()));
        let (alarm, shared) = (Arc::clone(alarm), Arc::clone(&for_waking));
        thread::spawn(move || {
            loop {
                alarm.await_ring();
                match &*lock(&shared) {
                    Some(connection) => nudge(connection),
                    None => return,
                }
                thread::sleep(BETWEEN_NUDGES);
            }
        });
        Some(Self { connection, for_waking, keyboard, drop_target: DropTarget::default() })
    }

    /// In pixels. Only a window manager names a work area, and without one there is no frame.
    fn room_and_frame(&self) -> (Vec2, Vec2) {
        let screen = self.connection.screen();
        match self.connection.numbers(screen.root, c"_NET_WORKAREA")[..] {
            [_, _, width, height, ..] => {
                (vec2(width as f32, height as f32), USUAL_FRAME * window::dpi_scale())
            }
            _ => (vec2(screen.width as f32, screen.height as f32), Vec2::ZERO),
        }
    }
}

fn nudge(connection: &Connection) {
    let Some(window) = hook::our_window() else { return };
    // SAFETY: all zeroes is a valid event.
    let mut event: XEvent = unsafe { std::mem::zeroed() };
    event.xbutton.type_0 = hook::BUTTON_PRESS;
    event.xbutton.window = window;
    event.xbutton.button = hook::WHEEL_LEFT;
    connection.send(window, event);
}

impl Native for X11 {
    fn can_wake(&self) -> bool {
        hook::our_window().is_some()
    }

    fn has_backlog(&self) -> bool {
        self.connection.has_events() | self.keyboard.has_backlog()
    }

    fn read(&mut self, is_due: bool) {
        self.keyboard.read();
        for event in hook::take(is_due) {
            // SAFETY: the event's type says which of its fields are set.
            unsafe {
                match event.type_0 {
                    hook::KEY_PRESS | hook::KEY_RELEASE => self.keyboard.key(event),
                    hook::CLIENT_MESSAGE => self.drop_target.hear(&self.connection, &event.xclient),
                    hook::SELECTION_NOTIFY => {
                        self.drop_target.receive(&self.connection, &event.xselection);
                    }
                    _ if event.xfocus.mode == NOTIFY_GRAB => {}
                    focus => self.keyboard.set_focus(focus == hook::FOCUS_IN),
                }
            }
        }
    }

    fn set_title(&self, title: &str) -> bool {
        let Some(window) = hook::our_window() else { return false };
        for property in [c"_NET_WM_NAME", c"_NET_WM_ICON_NAME", c"WM_NAME"] {
            self.connection.set_text(window, property, title);
        }
        true
    }

    fn set_typing(&mut self, typing: Typing) {
        self.keyboard.set_typing(typing);
    }

    fn finish_unseen_text(&mut self) {
        self.keyboard.finish_unseen_text();
    }

    fn forget_composition(&mut self) {
        self.keyboard.forget_composition();
    }
}

impl Drop for X11 {
    fn drop(&mut self) {
        *lock(&self.for_waking) = None;
    }
}
