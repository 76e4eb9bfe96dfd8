//! Taking dropped files, by the XDND protocol. File managers offer them as `text/uri-list`, which
//! miniquad does not ask for.

use std::{
    ffi::{CStr, c_long},
    path::PathBuf,
};

use macroquad::miniquad::native::linux_x11::libx11::{
    Atom, Window, XClientMessageEvent, XEvent, XSelectionEvent,
};
use url::Url;

use super::{connection::Connection, hook::CLIENT_MESSAGE};
use crate::ui::window::shell::queue;

const SELECTION: &CStr = c"XdndSelection";
const URI_LIST: &CStr = c"text/uri-list";

#[derive(Default)]
pub struct DropTarget {
    source: Window,
    offers_files: bool,
}

impl DropTarget {
    pub fn hear(&mut self, x: &Connection, message: &XClientMessageEvent) {
        // SAFETY: any bytes are valid numbers.
        let data = unsafe { message.data.l };
        let is = |name| message.message_type == x.atom(name);
        if is(c"XdndEnter") {
            self.source = data[0] as Window;
            let has_long_list = data[1] & 1 != 0;
            let offered = match has_long_list {
                true => x.numbers(self.source, c"XdndTypeList"),
                false => data[2..].iter().map(|&it| it as Atom).collect(),
            };
            self.offers_files = offered.contains(&x.atom(URI_LIST));
        } else if is(c"XdndPosition") {
            let [accepts, action] = self.verdict(x);
            self.answer(x, c"XdndStatus", [message.window as c_long, accepts, 0, 0, action]);
        } else if is(c"XdndDrop") {
            let (selection, list, time) = (x.atom(SELECTION), x.atom(URI_LIST), data[2] as _);
            // SAFETY: the display is open. The answer comes to `receive`, also if it is a refusal.
            unsafe {
                (x.xlib.XConvertSelection)(
                    x.display,
                    selection,
                    list,
                    selection,
                    message.window,
                    time,
                )
            };
        }
    }

    pub fn receive(&mut self, x: &Connection, answer: &XSelectionEvent) {
        self.offers_files = answer.property != 0;
        if self.offers_files {
            let list = x.bytes(answer.requestor, SELECTION);
            let files = local_files(&String::from_utf8_lossy(&list));
            queue::with(|queue| queue.dropped.extend(files));
        }
        let [accepted, action] = self.verdict(x);
        self.answer(x, c"XdndFinished", [answer.requestor as c_long, accepted, action, 0, 0]);
    }

    /// The action is always to copy: after a move the source would delete the file.
    fn verdict(&self, x: &Connection) -> [c_long; 2] {
        if self.offers_files { [1, x.atom(c"XdndActionCopy") as c_long] } else { [0, 0] }
    }

    fn answer(&self, x: &Connection, kind: &CStr, data: [c_long; 5]) {
        // SAFETY: all zeroes is a valid event.
        let mut event: XEvent = unsafe { std::mem::zeroed() };
        event.xclient.type_0 = CLIENT_MESSAGE;
        event.xclient.window = self.source;
        event.xclient.message_type = x.atom(kind);
        event.xclient.format = 32;
        event.xclient.data.l = data;
        x.send(self.source, event);
    }
}

/// Comments and addresses on the network are left out.
fn local_files(list: &str) -> Vec<PathBuf> {
    let urls = list.lines().filter_map(|line| Url::parse(line).ok());
    urls.filter(|url| url.scheme() == "file").filter_map(|url| url.to_file_path().ok()).collect()
}
