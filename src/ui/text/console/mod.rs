//! The keyboard and the screen: an edited line at a terminal, and plain lines from a pipe.

mod mode;
mod reader;
mod terminal;

use std::{
    io::{self, IsTerminal, Write},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};
use reader::Reader;
use terminal::Terminal;
use unicode_normalization::UnicodeNormalization;

use super::draw::{ALERT, Block};
use crate::app::{Invite, Wake};

pub const PROMPT: &str = "> ";
/// Every screen fits in this many columns and rows.
pub const USUAL_SIZE: (usize, usize) = (80, 24);

/// What ended a wait.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    /// As typed, without its line break.
    Line(String),
    /// The pipe is empty, or Ctrl-D was typed.
    End,
    /// Ctrl-C was typed at the prompt.
    Cancel,
    /// A signal asks the program to stop.
    Interrupt,
    /// The waker was called, or the time is up.
    Wake,
}

/// A command as it is matched: full-width forms narrowed, in lower case, with single spaces.
pub fn normalise(line: &str) -> String {
    let narrow = |c| match c {
        'ー' | '−' => '-',
        '、' => ',',
        _ => c,
    };
    let text: String = line.nfkc().map(narrow).filter(|&c| c != '\u{feff}').collect();
    text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// There is one in a process. Input is read only on request, so a script's next line waits for its
/// turn. Failures to write are ignored: a game goes on without its screen.
pub struct Console {
    inputs: Receiver<Input>,
    sender: Sender<Input>,
    reader: Reader,
    reading: bool,
    /// What was read too early, and answers the next request.
    unread: Option<Input>,
    /// Present when the cursor can be moved.
    terminal: Option<Terminal>,
    colour: bool,
    interrupted: bool,
    is_hidden: bool,
    gives_up: Option<Box<dyn Fn() -> bool>>,
    /// The links that it last printed, so that only a change is printed again.
    pub play_links: Vec<String>,
    pub invite: Option<Invite>,
}

impl Console {
    pub fn open() -> Self {
        // This makes a Windows console understand escapes, and does nothing elsewhere.
        let _ = AutoStream::always_ansi(io::stdout());
        let (sender, inputs) = mpsc::channel();
        let (terminal, editor) = Terminal::open().unzip();
        let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let reader = Reader::start(editor, sender.clone());
        Self {
            inputs,
            sender,
            reader,
            reading: false,
            unread: None,
            terminal,
            colour,
            interrupted: false,
            is_hidden: false,
            gives_up: None,
            play_links: Vec::new(),
            invite: None,
        }
    }

    /// Whether a person is typing, and not a script.
    pub fn is_interactive(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Whether [`pin`](Self::pin) draws in place.
    pub fn redraws(&self) -> bool {
        self.terminal.is_some()
    }

    /// Whether a signal has asked the program to stop. Every later wait ends at once.
    pub fn is_interrupted(&self) -> bool {
        self.interrupted
    }

    /// Whether a line has been asked for and has not come yet.
    pub fn is_reading(&self) -> bool {
        self.reading
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        let size = terminal_size::terminal_size_of(io::stdout());
        size.map_or(USUAL_SIZE, |(columns, rows)| (columns.0.into(), rows.0.into()))
    }

    /// Prints for good, above the line being typed. What was pinned is removed.
    pub fn print(&mut self, block: &Block) {
        self.show(block, &Block::default());
    }

    /// Prints plain text, wrapped to the screen.
    pub fn say(&mut self, text: &str) {
        self.print(&Block::wrapped(text, self.size().0.saturating_sub(1)));
    }

    /// Writes to stderr, without breaking into the line being typed.
    pub fn warn(&mut self, text: &str) {
        let text = format!("yosumi: {text}");
        if self.redraws() && io::stderr().is_terminal() {
            self.print(&Block::wrapped(&text, self.size().0.saturating_sub(1)).painted(ALERT));
        } else {
            let _ = writeln!(io::stderr(), "{text}");
        }
    }

    /// Shows a screen above the prompt, in place of the one pinned before.
    pub fn pin(&mut self, screen: &Block) {
        self.show(&Block::default(), screen);
    }

    /// Prints and pins at once, without flicker.
    pub fn show(&mut self, lasting: &Block, pinned: &Block) {
        let plain = |block: &Block| block.0.iter().map(|row| strip_str(row).to_string()).collect();
        let (lasting, pinned) = match self.colour {
            true => (lasting.clone(), pinned.clone()),
            false => (plain(lasting), plain(pinned)),
        };
        let size = self.size();
        match &mut self.terminal {
            Some(terminal) => terminal.show(&lasting, &pinned, size),
            None => write_out(&format!("{lasting}{pinned}")),
        }
    }

    /// Waits for a line. `None` at the end of input, and after Ctrl-C.
    pub fn read_line(&mut self, prompt: &str) -> Option<String> {
        loop {
            // A password that is half typed must not become the next command.
            if !self.is_hidden && self.gives_up.as_ref().is_some_and(|gives_up| gives_up()) {
                return None;
            }
            self.request(prompt);
            match self.wait(None) {
                Input::Line(line) => return Some(line),
                Input::End | Input::Cancel | Input::Interrupt => return None,
                Input::Wake => {}
            }
        }
    }

    /// While this holds, [`read_line`](Self::read_line) gives `None` as if the person had backed out.
    pub fn give_up_reading_when(&mut self, condition: Option<Box<dyn Fn() -> bool>>) {
        self.gives_up = condition;
    }

    /// Whether what is typed from now on is hidden, and kept out of the history.
    pub fn hide_typing(&mut self, hidden: bool) {
        self.is_hidden = hidden;
        if let Some(terminal) = &self.terminal {
            terminal.hide_typing(hidden);
        } else if self.is_interactive() {
            mode::set_echo(!hidden);
        }
    }

    /// Between two lines the terminal itself shows what is typed, such as a password pasted early.
    pub fn echo_between_lines(&mut self, on: bool) {
        // While a line is read, the editor has the terminal's mode.
        if self.redraws() && !self.reading {
            mode::set_echo(on);
        }
    }

    /// Asks for one line, which a later [`wait`](Self::wait) returns. A request cannot be withdrawn:
    /// if one is open already, it stands, with its own prompt.
    pub fn request(&mut self, prompt: &str) {
        if !std::mem::replace(&mut self.reading, true) {
            match &self.terminal {
                Some(terminal) => terminal.begin_line(prompt),
                None if self.is_interactive() => write_out(prompt),
                None => {}
            }
            match self.unread.take() {
                Some(input) => drop(self.sender.send(input)),
                None => self.reader.request(prompt),
            }
        }
    }

    /// Keeps an input for the next request.
    pub fn put_back(&mut self, input: Input) {
        self.unread = Some(input);
    }

    pub fn has_unread(&self) -> bool {
        self.unread.is_some()
    }

    /// Only a terminal gets it, and never a pipe or a file.
    pub fn ring_bell(&self) {
        if io::stdout().is_terminal() {
            write_out("\x07");
        }
    }

    pub fn wait(&mut self, at_most: Option<Duration>) -> Input {
        let input = match at_most {
            _ if self.interrupted => Some(Input::Interrupt),
            Some(duration) => self.inputs.recv_timeout(duration).ok(),
            None => self.inputs.recv().ok(),
        };
        match input {
            Some(Input::Line(_) | Input::End | Input::Cancel) => self.reading = false,
            Some(Input::Interrupt) => self.interrupted = true,
            Some(Input::Wake) | None => {}
        }
        input.unwrap_or(Input::Wake)
    }

    /// Ends a wait with [`Input::Wake`], from any thread.
    pub fn waker(&self) -> Wake {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Input::Wake)))
    }

    /// Ends a wait with [`Input::Interrupt`], from any thread.
    pub fn interrupter(&self) -> impl Fn() + Send + 'static {
        let sender = self.sender.clone();
        move || drop(sender.send(Input::Interrupt))
    }
}

fn write_out(text: &str) {
    let mut out = io::stdout().lock();
    let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
}
