//! Drawing above a line that is being edited.
//!
//! rustyline's own external printer can only scroll, and blocks if Enter overtakes it. So its hooks
//! keep a copy of the line here, and each drawing ends by putting that line back.

use std::{
    borrow::Cow,
    env,
    fmt::Write,
    io::{self, IsTerminal},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
};

use rustyline::{
    ColorMode, Config, Editor, Helper,
    completion::Completer,
    error::ReadlineError,
    highlight::{CmdKind, Highlighter},
    hint::Hinter,
    history::DefaultHistory,
    validate::{ValidationContext, ValidationResult, Validator},
};

use super::{Input, mode::Mode, write_out};
use crate::{
    sync::lock,
    ui::text::draw::{Block, clip, width},
};

/// The line being edited.
#[derive(Default)]
struct Typing {
    /// `None` between lines.
    prompt: Option<String>,
    /// As shown, before and after the cursor.
    halves: (String, String),
    hidden: bool,
    /// Enter was pressed, and the cursor is on its way to the next row.
    entering: bool,
    /// The widths of the rows between the top of the pinned screen and the prompt.
    above: Vec<usize>,
}

#[derive(Clone, Default)]
struct Shared(Arc<(Mutex<Typing>, Condvar)>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Typing> {
        lock(&self.0.0)
    }

    fn settled(&self) -> MutexGuard<'_, Typing> {
        let waited = self.0.1.wait_while(self.lock(), |typing| typing.entering);
        waited.unwrap_or_else(PoisonError::into_inner)
    }
}

impl Helper for Shared {}

impl Completer for Shared {
    type Candidate = String;
}

impl Hinter for Shared {
    type Hint = String;
}

impl Highlighter for Shared {
    fn highlight<'l>(&self, line: &'l str, cursor: usize) -> Cow<'l, str> {
        let mut typing = self.lock();
        let shown = |text: &str| if typing.hidden { "*".repeat(width(text)) } else { text.into() };
        let (before, after) = line.split_at_checked(cursor).unwrap_or((line, ""));
        typing.halves = (shown(before), shown(after));
        format!("{}{}", typing.halves.0, typing.halves.1).into()
    }

    /// So that `highlight` sees every change.
    fn highlight_char(&self, _: &str, _: usize, _: CmdKind) -> bool {
        true
    }
}

impl Validator for Shared {
    fn validate(&self, _: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        self.lock().entering = true;
        Ok(ValidationResult::Valid(None))
    }
}

/// The reading thread's half.
pub struct LineEditor {
    editor: Editor<Shared, DefaultHistory>,
    shared: Shared,
}

impl LineEditor {
    pub fn read(&mut self, prompt: &str) -> Input {
        let outcome = self.editor.readline(prompt);
        let mut typing = self.shared.lock();
        let (before, after) = std::mem::take(&mut typing.halves);
        // A line typed under a pinned screen goes with it.
        if !typing.above.is_empty() {
            typing.above.push(width(prompt) + width(&before) + width(&after));
        }
        (typing.prompt, typing.entering) = (None, false);
        self.shared.0.1.notify_all();
        match outcome {
            Ok(line) => {
                if !typing.hidden {
                    let _ = self.editor.add_history_entry(&line);
                }
                Input::Line(line)
            }
            Err(ReadlineError::Interrupted) => Input::Cancel,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Input::Line(char::REPLACEMENT_CHARACTER.into())
            }
            Err(_) => Input::End,
        }
    }
}

/// The drawing half.
pub struct Terminal {
    shared: Shared,
    usual_mode: Mode,
}

impl Terminal {
    /// `None` unless both input and output are a terminal that can move its cursor.
    pub fn open() -> Option<(Self, LineEditor)> {
        let dumb = env::var("TERM").is_ok_and(|it| ["dumb", "cons25", "emacs"].contains(&&*it));
        if dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return None;
        }
        // Without colour rustyline would not call `highlight`. Pasted lines are entered one by one.
        let config = Config::builder().color_mode(ColorMode::Forced).bracketed_paste(false);
        let (mut editor, shared) = (Editor::with_config(config.build()).ok()?, Shared::default());
        editor.set_helper(Some(shared.clone()));
        let terminal = Self { shared: shared.clone(), usual_mode: Mode::current()? };
        Some((terminal, LineEditor { editor, shared }))
    }

    pub fn begin_line(&self, prompt: &str) {
        self.shared.lock().prompt = Some(prompt.to_owned());
    }

    pub fn hide_typing(&self, hidden: bool) {
        self.shared.lock().hidden = hidden;
    }

    pub fn show(&mut self, lasting: &Block, pinned: &Block, (columns, rows): (usize, usize)) {
        let columns = columns.max(2);
        let mut typing = self.shared.settled();
        let prompt = typing.prompt.clone().unwrap_or_default();
        let cursor = width(&prompt) + width(&typing.halves.0);
        let above: usize = typing.above.iter().map(|row| row.div_ceil(columns).max(1)).sum();
        let mut out = format!("\r{}", cursor_up(above + cursor / columns));
        // Each row clears one line of the screen, and a row that wraps covers several.
        if lasting.width() > columns {
            out += "\x1b[J";
        }
        // Rows above the top of the screen could not be reached again.
        let visible = pinned.0.iter().skip((pinned.height() + 1).saturating_sub(rows));
        let pinned: Vec<String> = visible.map(|row| clip(row, columns - 1)).collect();
        for row in lasting.0.iter().chain(&pinned) {
            let _ = writeln!(out, "\x1b[K{row}");
        }
        typing.above = pinned.iter().map(|row| width(row)).collect();
        let (before, after) = &typing.halves;
        let _ = write!(out, "\r\x1b[J{prompt}{before}");
        if !after.is_empty() {
            let _ = write!(out, "\x1b7{after}\x1b8");
        }
        write_out(&out);
    }
}

fn cursor_up(rows: usize) -> String {
    if rows == 0 { String::new() } else { format!("\x1b[{rows}A") }
}

/// A line may still be awaited when the program ends, and its editor cannot be stopped.
impl Drop for Terminal {
    fn drop(&mut self) {
        if self.shared.lock().prompt.is_some() {
            write_out("\r\x1b[K");
            self.usual_mode.apply();
        }
    }
}
