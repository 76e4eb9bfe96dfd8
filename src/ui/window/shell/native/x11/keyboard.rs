//! Sends each key to the input method that should have it, and queues what comes back.
//!
//! Input methods talk over a connection of their own, since miniquad would throw their messages away.
//! A server keeps the focus when a field loses it, and merely gets no keys: without the focus, Xlib
//! would not acknowledge a key that is still on its way back, and ibus would wait for that forever.

use std::{
    env,
    ffi::CStr,
    sync::{Arc, atomic::Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use macroquad::miniquad::native::linux_x11::libx11::{LibXkbCommon, Time, XEvent};

use super::{
    BETWEEN_NUDGES,
    connection::Connection,
    hook::{self, KEY_PRESS, KEY_RELEASE},
    input_context::{InputContext, Method, queue_preedit},
    keys::Keys,
};
use crate::ui::window::shell::{
    Alarm,
    portable::composition::{self, Typing},
    queue,
};

/// By now a server has answered a key. Xlib reverses the answers that come while it waits for another.
const ROUND_TRIP: Duration = Duration::from_millis(30);
const LONGEST_WAIT: Duration = Duration::from_millis(300);
/// Enter's key code, and the time by which our own press of it is known if it comes back.
const ENTER: u32 = 36;
const OWN_TIME: Time = 1;

pub struct Keyboard {
    connection: Connection,
    xkb: LibXkbCommon,
    server: Option<InputContext>,
    dead_keys: Option<InputContext>,
    /// Which of the two has the keys.
    active: Option<Method>,
    typing: Typing,
    has_focus: bool,
    last_sent: Option<Instant>,
    /// The last key pressed, while a server may hold unfinished text that we have not been shown.
    unsettled: Option<XEvent>,
}

impl Keyboard {
    pub fn new(alarm: &Arc<Alarm>) -> Option<Self> {
        let (connection, xkb) = (Connection::open()?, LibXkbCommon::try_load().ok()?);
        use_utf8_locale();
        // SAFETY: the display is open.
        let fd = unsafe { (connection.more.XConnectionNumber)(connection.display) };
        let alarm = Arc::clone(alarm);
        thread::spawn(move || {
            loop {
                let mut socket = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
                // SAFETY: the list has one entry, and the connection is never closed.
                if unsafe { libc::poll(&mut socket, 1, -1) } > 0 {
                    alarm.ring();
                }
                thread::sleep(BETWEEN_NUDGES);
            }
        });
        let (server, dead_keys, active, typing, last_sent, unsettled) = Default::default();
        // With no window manager, nothing ever says that the window has the focus.
        Some(Self {
            connection,
            xkb,
            server,
            dead_keys,
            active,
            typing,
            has_focus: true,
            last_sent,
            unsettled,
        })
    }

    pub fn has_backlog(&self) -> bool {
        self.connection.has_events()
    }

    pub fn key(&mut self, mut event: XEvent) {
        let Some(context) = self.context() else {
            // SAFETY: it is a key's event.
            return self.keys().queue(unsafe { event.xkey });
        };
        (event.xkey.display, event.xkey.window) = (self.connection.display, context.window);
        // SAFETY: every event has a type.
        let is_press = unsafe { event.type_0 } == KEY_PRESS;
        if is_press && self.active == Some(Method::Server) && !context.is_inline {
            self.unsettled = Some(event);
        }
        let is_quiet = self.last_sent.is_none_or(|sent| sent.elapsed() > ROUND_TRIP);
        if let (Some(caret), Some(server), true) = (self.typing.caret(), &self.server, is_quiet) {
            server.place(&self.connection, caret);
            self.read();
        }
        self.last_sent = Some(Instant::now());
        self.filter(event);
        self.read();
    }

    /// XIM has no request for such text, and fcitx5 returns none when it is reset. So this presses
    /// Enter, and waits for the text or for the key.
    pub fn finish_unseen_text(&mut self) {
        let Some(mut enter) = self.unsettled else { return };
        (enter.xkey.keycode, enter.xkey.state, enter.xkey.time) = (ENTER, 0, OWN_TIME);
        self.filter(enter);
        let asked = Instant::now();
        while self.unsettled.is_some() && asked.elapsed() < LONGEST_WAIT {
            thread::sleep(BETWEEN_NUDGES);
            self.read();
        }
        self.unsettled = None;
    }

    /// Takes what the input method has sent: text, and the keys that it has no use for.
    pub fn read(&mut self) {
        while self.connection.has_events() {
            // SAFETY: all zeroes is a valid event, and Xlib fills it in.
            self.filter(unsafe {
                let mut event = std::mem::zeroed();
                (self.connection.xlib.XNextEvent)(self.connection.display, &mut event);
                event
            });
        }
        queue_preedit();
    }

    fn filter(&mut self, mut event: XEvent) {
        // SAFETY: the event is this connection's, and its type says which of its fields are set.
        let key = unsafe {
            let is_taken = (self.connection.more.XFilterEvent)(&mut event, 0) != 0;
            (!is_taken && matches!(event.type_0, KEY_PRESS | KEY_RELEASE)).then_some(event.xkey)
        };
        if self.server.take_if(|server| server.has_gone()).is_some() {
            self.active = None;
            self.choose_method();
        }
        let Some(key) = key else { return };
        let mut contexts = self.server.iter().chain(&self.dead_keys);
        // Finished text comes as the press of a key with no code.
        if key.keycode == ENTER && key.time == OWN_TIME {
            self.unsettled = None;
        } else if key.keycode != 0 {
            queue_preedit();
            self.keys().queue(key);
        } else if let Some(context) = contexts.find(|it| it.window == key.window) {
            let text = context.committed(&self.connection, key);
            self.unsettled = None;
            queue::with(|queue| queue.push(composition::commit(text)));
        }
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = has_focus;
        self.server.iter().for_each(|server| server.set_focus(&self.connection, has_focus));
    }

    pub fn set_typing(&mut self, typing: Typing) {
        let before = std::mem::replace(&mut self.typing, typing);
        if std::mem::discriminant(&before) != std::mem::discriminant(&typing) {
            self.choose_method();
        }
    }

    pub fn forget_composition(&mut self) {
        self.context().into_iter().for_each(|context| context.reset(&self.connection));
    }

    /// A server that is not running is looked for again whenever a field gets the keyboard.
    fn choose_method(&mut self) {
        self.forget_composition();
        (self.last_sent, self.unsettled) = (None, None);
        let x = &self.connection;
        let wants_server = self.typing.caret().is_some() && names_server();
        if wants_server && self.server.is_none() {
            let open = |window| InputContext::open(x, window, Method::Server);
            self.server =
                hook::our_window().and_then(open).inspect(|it| it.set_focus(x, self.has_focus));
        }
        self.active = match self.typing {
            Typing::Shortcuts => None,
            _ if wants_server && self.server.is_some() => Some(Method::Server),
            _ => Some(Method::DeadKeys),
        };
        if self.active == Some(Method::DeadKeys) && self.dead_keys.is_none() {
            // Xlib tells the two methods' keys apart by their window, and this one draws nothing.
            let context = InputContext::open(x, x.screen().root, Method::DeadKeys);
            self.dead_keys = context.inspect(|it| it.set_focus(x, true));
        }
        hook::RELEASES_RING.store(self.active == Some(Method::Server), Relaxed);
    }

    fn context(&self) -> Option<&InputContext> {
        match self.active? {
            Method::Server => self.server.as_ref(),
            Method::DeadKeys => self.dead_keys.as_ref(),
        }
    }

    fn keys(&self) -> Keys<'_> {
        Keys { connection: &self.connection, xkb: &self.xkb }
    }
}

fn names_server() -> bool {
    env::var("XMODIFIERS").is_ok_and(|it| it.contains("@im=") && !it.contains("@im=none"))
}

/// Xlib gives an input method's text in the encoding of the C library's locale.
fn use_utf8_locale() {
    // SAFETY: the names end in a null, and nothing else in the program uses the C locale.
    unsafe {
        libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
        if CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) != c"UTF-8" {
            libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
        }
    }
}
