//! A data folder, which stands for one person's machine.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;
use yosumi::unstable::{
    app::Context,
    store::{DataDir, Settings},
};

use super::{Finished, Process};

pub struct Machine(TempDir);

impl Machine {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn data(&self) -> &Path {
        self.0.path()
    }

    /// For calling the library as this machine would.
    pub fn context(&self) -> Context {
        let data = DataDir::new(Some(self.data().into())).unwrap();
        let settings = Settings::load(&data).unwrap();
        Context {
            data,
            lang: <_>::default(),
            settings,
            bind: None,
            port: None,
            db: None,
            club: None,
            web: <_>::default(),
        }
    }

    /// `yosumi` in English, on this data folder, bound to loopback on a free port.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_yosumi"));
        command.args(arguments).current_dir(self.data());
        if !arguments.contains(&"--data") {
            command.arg("--data").arg(self.data());
        }
        command.envs([
            ("YOSUMI_BIND", "127.0.0.1"),
            ("YOSUMI_PORT", "0"),
            ("LC_ALL", "en_US.UTF-8"),
        ]);
        for inherited in [
            "YOSUMI_PASSWORD",
            "YOSUMI_ACCOUNT_PASSWORD",
            "YOSUMI_DB",
            "LANGUAGE",
            "CLICOLOR_FORCE",
        ] {
            command.env_remove(inherited);
        }
        command
    }

    pub fn start(&self, arguments: &[&str]) -> Process {
        Process::start(self.command(arguments))
    }

    /// Starts text mode on a terminal of 80x24, which util-linux's `script` provides.
    pub fn at_terminal(&self, arguments: &[&str]) -> Process {
        self.at_terminal_of((80, 24), arguments)
    }

    pub fn at_terminal_of(&self, (columns, rows): (u16, u16), arguments: &[&str]) -> Process {
        let inner = self.command(&[arguments, &["--ui", "text"]].concat());
        let words = std::iter::once(inner.get_program()).chain(inner.get_args());
        let line = shlex::try_join(words.map(|word| word.to_str().unwrap())).unwrap();
        let mut command = Command::new("script");
        command.args([
            "-qec",
            &format!("stty cols {columns} rows {rows}; exec {line}"),
            "/dev/null",
        ]);
        command.envs([("TERM", "xterm"), ("NO_COLOR", "1"), ("SHELL", "/bin/sh")]);
        for (name, value) in inner.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        Process::start(command)
    }

    /// Runs to the end, with no input.
    pub fn run(&self, arguments: &[&str]) -> Finished {
        self.start(arguments).finish()
    }

    /// Starts `yosumi host`, and returns it with the address that it listens on.
    pub fn host(&self, flags: &[&str]) -> (Process, String) {
        let mut host = self.start(&[&["host"], flags].concat());
        let address = host.expect("listening on ");
        (host, address)
    }

    /// Starts `yosumi join`, without waiting for anything.
    pub fn join(&self, address: &str, flags: &[&str]) -> Process {
        self.start(&[&["join", address], flags].concat())
    }

    /// The records in the records folder, by name.
    pub fn records(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.data().join("records")).into_iter().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| {
            path.extension().is_some_and(|extension| extension == "blk" || extension == "hexaflip")
        });
        paths.sort();
        paths
    }

    /// The text of this machine's only record.
    #[track_caller]
    pub fn record(&self) -> String {
        let records = self.records();
        assert_eq!(records.len(), 1, "expected one record: {records:?}");
        fs::read_to_string(&records[0]).unwrap()
    }
}
