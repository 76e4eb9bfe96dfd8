//! A machine: a network namespace and a data folder.

use std::{
    fs,
    process::{self, Command},
};

use crate::support::{Machine, Process};

/// It has no name, so the kernel removes it with its last process, however a test ends.
pub struct Namespace {
    /// Lives until its input closes. `None` for the namespace of this process.
    holder: Option<Process>,
}

impl Namespace {
    /// With only a loopback adapter.
    pub fn new() -> Self {
        let mut unshare = Command::new("unshare");
        unshare.args(["--net", "sh", "-c", "echo inside && exec cat"]);
        let mut holder = Process::start(unshare);
        holder.expect("inside");
        Self { holder: Some(holder) }.with_loopback()
    }

    /// For a test that calls the library. The first call runs the whole test again in a new
    /// namespace, with mounts of its own, and returns `None`. The call in there returns that namespace.
    pub fn around_this_test() -> Option<Self> {
        const OUTER: &str = "YOSUMI_TEST_OUTER_NAMESPACE";
        let ours = fs::read_link("/proc/self/ns/net").unwrap();
        if std::env::var_os(OUTER).is_some_and(|outer| outer != ours) {
            return Some(Self { holder: None }.with_loopback());
        }
        let mut again = Command::new("unshare");
        again.args(["--net", "--mount"]).arg(std::env::current_exe().unwrap()).env(OUTER, ours);
        again.args(["--ignored", "--exact", std::thread::current().name().unwrap()]);
        let report = String::from_utf8(again.output().unwrap().stdout).unwrap();
        assert!(report.contains("1 passed"), "{report}");
        None
    }

    fn with_loopback(self) -> Self {
        self.run("ip link set lo up");
        self
    }

    pub fn pid(&self) -> u32 {
        self.holder.as_ref().map_or(process::id(), Process::id)
    }

    pub fn command(&self) -> Command {
        let mut nsenter = Command::new("nsenter");
        nsenter.arg(format!("--net=/proc/{}/ns/net", self.pid()));
        nsenter
    }

    pub fn start(&self, script: &str) -> Process {
        let mut command = self.command();
        command.args(["sh", "-ec", script]);
        Process::start(command)
    }

    /// Runs a shell script, and returns what it printed.
    #[track_caller]
    pub fn run(&self, script: &str) -> String {
        let finished = self.start(script).finish();
        assert_eq!(finished.status, Some(0), "{script}\n{}", finished.stderr);
        finished.stdout
    }
}

pub struct Station {
    pub namespace: Namespace,
    pub machine: Machine,
}

impl Station {
    pub fn new(namespace: Namespace) -> Self {
        Self { namespace, machine: Machine::new() }
    }

    /// `yosumi` as people run it: on every adapter and the usual port.
    pub fn start(&self, arguments: &[&str]) -> Process {
        let usual = self.machine.command(arguments);
        let mut command = self.namespace.command();
        command.arg(usual.get_program()).args(usual.get_args());
        command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        for setting in ["YOSUMI_BIND", "YOSUMI_PORT", "YOSUMI_PASSWORD"] {
            command.env_remove(setting);
        }
        Process::start(command)
    }

    /// Opens New game > Join, which lists the hosts nearby.
    pub fn join_menu(&self) -> Process {
        let mut menu = self.start(&[]);
        menu.send_all(&["new game", "join"]);
        menu
    }
}

/// Waits for a host to be listed in the Join menu, and returns its number and its address.
#[track_caller]
pub fn listed(menu: &mut Process, name: &str) -> (String, String) {
    let row = menu.expect_text(&format!("nearby: {name}"));
    let mut words = row.split_whitespace().map(str::to_owned);
    (words.next().unwrap(), words.next().unwrap())
}
