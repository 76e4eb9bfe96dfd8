//! A running process, read line by line.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

/// How long any one thing may take, on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);

const OUT: usize = 0;
const ERR: usize = 1;

/// It is killed when dropped.
pub struct Process {
    child: Child,
    input: Option<ChildStdin>,
    arriving: Receiver<(usize, String)>,
    /// The lines of stdout and of stderr so far.
    lines: [Vec<String>; 2],
    /// How many of each an `expect` has gone past.
    passed: [usize; 2],
}

#[derive(Debug)]
pub struct Finished {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    /// All of it, from the start.
    pub stdout: String,
    pub stderr: String,
}

impl Process {
    pub fn start(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (sender, arriving) = mpsc::channel();
        forward(child.stdout.take().unwrap(), OUT, sender.clone());
        forward(child.stderr.take().unwrap(), ERR, sender);
        let input = child.stdin.take();
        Self { child, input, arriving, lines: Default::default(), passed: [0; 2] }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Types a line.
    pub fn send(&mut self, line: &str) {
        self.send_bytes(format!("{line}\n").as_bytes());
    }

    pub fn send_all(&mut self, lines: &[&str]) {
        lines.iter().for_each(|line| self.send(line));
    }

    /// Types each line once its screen has appeared.
    #[track_caller]
    pub fn converse(&mut self, steps: &[(&str, &str)]) {
        for (seen, typed) in steps {
            self.expect_text(seen);
            self.send(typed);
        }
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.input.as_mut().expect("input is open").write_all(bytes).unwrap();
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits for the next line of stdout that starts like this, and returns the rest of it.
    #[track_caller]
    pub fn expect(&mut self, start: &str) -> String {
        self.find(OUT, start, |line| line.starts_with(start))[start.len()..].to_owned()
    }

    /// Waits for the next line of stdout that starts in one of these ways, and returns all of it.
    #[track_caller]
    pub fn expect_any(&mut self, starts: &[&str]) -> String {
        self.find(OUT, &starts.join(" or "), |line| starts.iter().any(|it| line.starts_with(it)))
    }

    /// Waits for the next line of stdout that contains this.
    #[track_caller]
    pub fn expect_text(&mut self, part: &str) -> String {
        self.find(OUT, part, |line| line.contains(part))
    }

    /// Of a host at a terminal, whose lines may begin with its control codes.
    pub fn listening_address(&mut self) -> String {
        self.expect_text("listening on ").rsplit(' ').next().unwrap().trim().to_owned()
    }

    /// Waits for the next line of stderr that contains this.
    #[track_caller]
    pub fn expect_error(&mut self, part: &str) -> String {
        self.find(ERR, part, |line| line.contains(part))
    }

    /// Closes the input, and waits for the process to end.
    #[track_caller]
    pub fn finish(mut self) -> Finished {
        self.close_input();
        self.wait()
    }

    /// Waits for the process to end, with its input left open.
    #[track_caller]
    pub fn wait(mut self) -> Finished {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(deadline, "the process to end") {}
        let status = self.child.wait().unwrap().code();
        Finished { status, stdout: self.text(OUT), stderr: self.text(ERR) }
    }

    /// Like `kill -9`.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// Like Ctrl-C.
    #[cfg(unix)]
    pub fn interrupt(&self) {
        self.signal("INT");
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.id())]).status();
        assert!(kill.unwrap().success());
    }

    #[track_caller]
    fn find(&mut self, stream: usize, wanted: &str, matches: impl Fn(&str) -> bool) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            while let Some(line) = self.lines[stream].get(self.passed[stream]) {
                self.passed[stream] += 1;
                if matches(line) {
                    return line.clone();
                }
            }
            assert!(
                self.receive(deadline, wanted),
                "ended before {wanted:?}\n{}",
                self.transcript()
            );
        }
    }

    /// `false` once both streams have closed.
    #[track_caller]
    fn receive(&mut self, deadline: Instant, wanted: &str) -> bool {
        match self.arriving.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok((stream, line)) => self.lines[stream].push(line),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => {
                panic!("waited for {wanted:?}\n{}", self.transcript())
            }
        }
        true
    }

    fn text(&self, stream: usize) -> String {
        self.lines[stream].iter().map(|line| format!("{line}\n")).collect()
    }

    fn transcript(&self) -> String {
        format!("--- stdout\n{}--- stderr\n{}", self.text(OUT), self.text(ERR))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn forward(from: impl Read + Send + 'static, stream: usize, to: Sender<(usize, String)>) {
    thread::spawn(move || {
        let mut lines = BufReader::new(from).split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| to.send((stream, String::from_utf8_lossy(&line).into_owned())))
    });
}
