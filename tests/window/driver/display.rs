//! A virtual X server.

use std::{
    collections::BTreeMap,
    ffi::CString,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use macroquad::miniquad::native::linux_x11::libx11::{LibX11, Window, XEvent};

use crate::support::Machine;

/// Another program of the desktop. It is ended when dropped.
pub struct Program(pub Child);

pub struct Display {
    _server: Program,
    /// What the window finds of a desktop: at first no bus, no input method and no file dialog.
    pub environment: BTreeMap<&'static str, String>,
    /// Such as `:3`.
    pub name: String,
    pub size: [u32; 2],
}

impl Display {
    pub fn start(size: [u32; 2], flags: &[&str]) -> Self {
        let screen = format!("{}x{}x24", size[0], size[1]);
        let mut command = Command::new("Xvfb");
        // It picks a free number, and writes it when it is ready.
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &screen]);
        command.args(flags).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = command.spawn().expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let name = format!(":{}", number.trim());
        let environment = [
            ("DISPLAY", &*name),
            ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
            ("XMODIFIERS", "@im=none"),
            ("PATH", "/nonexistent"),
        ];
        let environment = environment.map(|(name, value)| (name, value.to_owned())).into();
        Self { _server: Program(server), environment, name, size }
    }

    pub fn set(&mut self, variable: &'static str, value: &str) {
        self.environment.insert(variable, value.to_owned());
    }

    /// A program of this desktop, which keeps its settings in the machine's folder.
    pub fn command_of(&self, machine: &Machine, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(&self.environment).env("PATH", std::env::var_os("PATH").unwrap());
        command.env("HOME", machine.data()).env("XDG_RUNTIME_DIR", machine.data());
        command.env("LC_ALL", "C.UTF-8");
        command
    }

    /// Runs a program on this display, and returns its output.
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let output = self.command(program).args(arguments).output().expect(program);
        assert!(output.status.success(), "{program} {arguments:?}: {output:?}");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env("LC_ALL", "C.UTF-8");
        command
    }

    /// xclip stays behind to serve the text, and ends with the display.
    pub fn copy(&self, text: &str) {
        let mut command = self.command("xclip");
        command.args(["-selection", "clipboard"]).stdin(Stdio::piped());
        let mut xclip = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        xclip.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        assert!(xclip.wait().unwrap().success());
    }

    pub fn pasted(&self) -> String {
        self.run("xclip", &["-selection", "clipboard", "-out"])
    }

    /// Sends what a window manager sends for its close button, which xdotool cannot.
    pub fn ask_to_close(&self, window: Window) {
        const CLIENT_MESSAGE: i32 = 33;
        let (xlib, name) = (LibX11::try_load().unwrap(), CString::new(&*self.name).unwrap());
        // SAFETY: the display is checked, the names end in a null, and all zeroes is a valid event.
        unsafe {
            let display = (xlib.XOpenDisplay)(name.as_ptr());
            assert!(!display.is_null());
            let mut event: XEvent = std::mem::zeroed();
            (event.xclient.type_0, event.xclient.window, event.xclient.format) =
                (CLIENT_MESSAGE, window, 32);
            event.xclient.message_type = (xlib.XInternAtom)(display, c"WM_PROTOCOLS".as_ptr(), 0);
            event.xclient.data.l[0] =
                (xlib.XInternAtom)(display, c"WM_DELETE_WINDOW".as_ptr(), 0) as _;
            (xlib.XSendEvent)(display, window, 0, 0, &mut event);
            (xlib.XCloseDisplay)(display);
        }
    }
}

impl Drop for Program {
    /// With SIGTERM, so that a server removes its socket.
    fn drop(&mut self) {
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
        let _ = self.0.wait();
    }
}
