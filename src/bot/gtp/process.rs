//! A child process that speaks GTP, and may stop doing so at any moment.

use std::{
    io::{self, BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use super::lines::read_line;
use crate::i18n::{Message, msg};

/// How often a wait looks whether it has been cancelled.
const POLL: Duration = Duration::from_millis(20);
/// How long an engine has to end by itself.
const GRACE: Duration = Duration::from_millis(300);

/// Why there is no answer.
pub enum Fault {
    Cancelled,
    /// The engine is well, and said no for this reason.
    Refused(String),
    /// The process cannot be used again.
    Broken(Message),
}

/// Threads do its reading and writing, so that a blocked pipe blocks nobody else.
pub struct Process {
    child: Child,
    commands: SyncSender<String>,
    /// The first line of each answer.
    answers: Receiver<String>,
}

/// As much of an engine's words as a message can quote.
pub fn excerpt(text: &str) -> String {
    text.chars().take(80).collect()
}

fn words_of(command: &str) -> Option<Vec<String>> {
    if Path::new(command).is_file() {
        return Some(vec![command.to_owned()]);
    }
    // On Windows a backslash is part of a path, and escapes nothing.
    shlex::split(&command.replace('\\', if cfg!(windows) { r"\\" } else { r"\" }))
}

/// Passes on each answer once the empty line that ends it has come.
fn read_answers(mut output: impl BufRead, answers: &SyncSender<String>) -> Option<()> {
    loop {
        let first = read_line(&mut output).ok()??;
        if first.starts_with(['=', '?']) {
            while !read_line(&mut output).ok()??.is_empty() {}
        }
        if !first.is_empty() {
            answers.send(first).ok()?;
        }
    }
}

impl Process {
    pub fn start(command: &str) -> Result<Self, Message> {
        let words = words_of(command).unwrap_or_default();
        let (program, arguments) = words.split_first().ok_or_else(|| msg!("engine-command"))?;
        Self::spawn(Command::new(program).args(arguments))
            .map_err(|error| msg!("engine-start", program = program, cause = error))
    }

    fn spawn(command: &mut Command) -> io::Result<Self> {
        // An engine's diagnostics would be drawn over the board.
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (commands, to_write) = mpsc::sync_channel::<String>(1);
        let (read, answers) = mpsc::sync_channel(1);
        let mut process = Self { child: child.spawn()?, commands, answers };
        let pipes = process.child.stdin.take().zip(process.child.stdout.take());
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new().spawn(move || {
            to_write.iter().try_for_each(|command| input.write_all((command + "\n").as_bytes()))
        })?;
        thread::Builder::new().spawn(move || read_answers(BufReader::new(output), &read))?;
        Ok(process)
    }

    /// Sends a command, and returns the first line of its answer.
    pub fn ask(
        &mut self,
        command: &str,
        patience: Duration,
        cancel: &AtomicBool,
    ) -> Result<String, Fault> {
        let asked = Instant::now();
        // If the engine has gone or is not reading, the wait below finds that out.
        let _ = self.commands.try_send(command.to_owned());
        let line = loop {
            match self.answers.recv_timeout(POLL) {
                Ok(line) => break line,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Fault::Broken(msg!("engine-ended", command = command)));
                }
                Err(_) if cancel.load(Relaxed) => return Err(Fault::Cancelled),
                Err(_) if asked.elapsed() >= patience => {
                    let seconds = patience.as_secs_f32().ceil() as u32;
                    let silent = msg!("engine-silent", command = command, seconds = seconds);
                    return Err(Fault::Broken(silent));
                }
                Err(_) => {}
            }
        };
        match line.split_at_checked(1) {
            Some(("=", answer)) => Ok(answer.trim().to_owned()),
            Some(("?", reason)) => Err(Fault::Refused(excerpt(reason.trim()))),
            _ => Err(Fault::Broken(msg!("engine-not-gtp", answer = excerpt(&line)))),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.commands.try_send("quit".into());
        // Its output closes when it ends.
        let asked = Instant::now();
        while asked.elapsed() < GRACE && self.answers.recv_timeout(GRACE).is_ok() {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
