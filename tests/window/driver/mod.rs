//! A window on a display of its own. What it shows is read from its trace, a line a frame.

mod display;
mod looks;
mod pieces;

use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Instant,
};

use serde::Deserialize;

pub use self::display::{Display, Program};
use crate::support::{Machine, PATIENCE};

#[derive(Debug, Clone, Default, Deserialize)]
pub struct Frame {
    pub title: String,
    pub size: [u32; 2],
    /// How long it took to make.
    pub seconds: f64,
    /// Whether no further frame is due until something happens.
    pub is_idle: bool,
    pub spots: Vec<Spot>,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Spot {
    /// A message's key, a name as shown, or one of `board`, `piece-a`, `ghost` and `fault`.
    pub name: String,
    pub text: String,
    pub area: [f32; 4],
    pub whole: bool,
}

impl Spot {
    pub fn middle(&self) -> (f32, f32) {
        let [left, top, right, bottom] = self.area;
        ((left + right) / 2.0, (top + bottom) / 2.0)
    }
}

impl Frame {
    /// Of several, the last drawn, which is a dialog's button and not its title.
    pub fn spot(&self, name: &str) -> Option<&Spot> {
        self.spots.iter().rfind(|spot| spot.name == name)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.spot(name).map(|spot| spot.text.as_str())
    }
}

/// It is killed when dropped.
pub struct Window {
    child: Child,
    frames: Receiver<Frame>,
    /// The latest that has been read.
    pub frame: Frame,
    pub display: Display,
}

impl Window {
    /// In the language and at the size that the screenshot script asks for, if it does.
    pub fn open(machine: &Machine, arguments: &[&str]) -> Self {
        let language = looks::language();
        let arguments = [arguments, &["--lang", &language]].concat();
        Self::open_on(Display::start(looks::size(), &[]), machine, &arguments).filling()
    }

    pub fn open_on(display: Display, machine: &Machine, arguments: &[&str]) -> Self {
        let mut command = machine.command(&[arguments, &["--ui", "window"]].concat());
        command.envs(&display.environment).env("YOSUMI_WINDOW_TRACE", "1");
        // Unless a test writes this file, the machine has no sound.
        command.env("ALSA_CONFIG_PATH", machine.data().join("asound.conf"));
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, frames) = mpsc::channel();
        thread::spawn(move || {
            lines
                .map(|line| serde_json::from_str(&line).unwrap())
                .try_for_each(|it| sender.send(it))
        });
        let mut window = Self { child, frames, frame: Frame::default(), display };
        window.until("the first frame", |frame| !frame.spots.is_empty());
        window
    }

    /// Waits until the window fills its display, so that nothing moves any more.
    pub fn filling(mut self) -> Self {
        let size = self.display.size;
        self.until("its own first size", |frame| {
            frame.size == [size[0].min(1280), size[1].min(800)]
        });
        self.xdotool(&format!("search --class yosumi windowsize {} {}", size[0], size[1]));
        self.until("the display's size", |frame| frame.size == size);
        self
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Reads the frames so far, and returns them.
    pub fn catch_up(&mut self) -> Vec<Frame> {
        let frames: Vec<Frame> = self.frames.try_iter().collect();
        self.frame = frames.last().unwrap_or(&self.frame).clone();
        frames
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Frame) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        self.catch_up();
        while !holds(&self.frame) {
            let Ok(frame) =
                self.frames.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                let shown: Vec<_> =
                    self.frame.spots.iter().map(|it| (&it.name, &it.text)).collect();
                panic!("waited for {what}, and the window shows {shown:?}");
            };
            self.frame = frame;
        }
    }

    #[track_caller]
    pub fn see(&mut self, name: &str) -> Spot {
        self.until(name, |frame| frame.spot(name).is_some());
        self.frame.spot(name).unwrap().clone()
    }

    #[track_caller]
    pub fn see_text(&mut self, name: &str, part: &str) {
        let is_it = |spot: &Spot| spot.name == name && spot.text.contains(part);
        self.until(&format!("{part} in {name}"), |frame| frame.spots.iter().any(is_it));
    }

    #[track_caller]
    pub fn see_no(&mut self, name: &str) {
        self.until(&format!("{name} to go"), |frame| frame.spot(name).is_none());
    }

    /// Clicks each in turn, once it is there.
    #[track_caller]
    pub fn click(&mut self, names: &[&str]) {
        for name in names {
            // What has only just appeared takes no click yet.
            self.until(name, |frame| frame.spot(name).is_some() && frame.spot("shield").is_none());
            let (x, y) = self.see(name).middle();
            self.xdotool(&format!("mousemove {x:.0} {y:.0} click 1"));
        }
    }

    pub fn point_at(&self, (x, y): (f32, f32)) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0}"));
    }

    /// By their X11 names, such as `shift+Tab Return`.
    pub fn press(&self, keys: &str) {
        if !keys.trim().is_empty() {
            self.xdotool(&format!("key --delay 1 {keys}"));
        }
    }

    /// Replaces what is in the field that has the keyboard.
    pub fn write(&self, text: &str) {
        self.press("ctrl+a");
        self.display.run("xdotool", &["type", "--delay", "1", text]);
    }

    pub fn xdotool(&self, words: &str) -> String {
        self.display.run("xdotool", &words.split_whitespace().collect::<Vec<_>>())
    }

    /// The address on the screen of a window that hosts.
    #[track_caller]
    pub fn address(&mut self) -> String {
        self.see("window-host-key");
        let address = self.frame.spots.iter().find(|spot| spot.name.starts_with("127.0.0.1"));
        address.unwrap().text.clone()
    }

    /// The invitation on the screen of a window that hosts.
    #[track_caller]
    pub fn link(&mut self) -> String {
        self.see("invite-replace");
        self.frame.spots.iter().find(|spot| spot.name.contains("/#i=")).unwrap().name.clone()
    }

    /// As the X server has it.
    pub fn title(&self) -> String {
        self.xdotool("search --class yosumi getwindowname")
    }

    pub fn press_close_button(&self) {
        self.display.ask_to_close(self.xdotool("search --class yosumi").parse().unwrap());
    }

    /// Waits for the program to end, and returns whether it succeeded.
    #[track_caller]
    pub fn ended(mut self) -> bool {
        loop {
            match self.frames.recv_timeout(PATIENCE) {
                Ok(_) => {}
                Err(mpsc::RecvTimeoutError::Timeout) => panic!("the window is still open"),
                Err(_) => return self.child.wait().unwrap().success(),
            }
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
