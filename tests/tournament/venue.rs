//! An organiser's machine with its host running, and players who come to it.

use serde_json::Value;

use crate::support::{Machine, Process};

pub struct Venue {
    pub host: Process,
    pub address: String,
    pub machine: Machine,
    call: Vec<String>,
}

pub struct Guest {
    pub process: Process,
    pub machine: Machine,
}

impl Venue {
    pub fn open(flags: &str) -> Self {
        Self::open_on(Machine::new(), flags)
    }

    pub fn open_on(machine: Machine, flags: &str) -> Self {
        let call = shlex::split(&format!("tournament run --bot 1 {flags}")).unwrap();
        let (host, address) = Self::start(&machine, &call);
        Self { host, address, machine, call }
    }

    fn start(machine: &Machine, call: &[String]) -> (Process, String) {
        let mut host = machine.start(&call.iter().map(String::as_str).collect::<Vec<_>>());
        let address = host.expect("listening on ");
        (host, address)
    }

    /// Kills the host, and repeats the command that started it.
    pub fn crash_and_restart(&mut self) {
        self.host.kill();
        let (host, address) = Self::start(&self.machine, &self.call);
        assert_eq!(address, self.address, "the players look for it where it was");
        self.host = host;
    }

    pub fn join(&self, name: &str, flags: &[&str]) -> Guest {
        let machine = Machine::new();
        let process = machine.join(&self.address, &[&["--name", name], flags].concat());
        Guest { process, machine }
    }

    pub fn computer(&self, name: &str) -> Guest {
        self.join(name, &["--bot", "1", "--ui", "none"])
    }

    /// Runs a subcommand that must succeed, and returns what it printed.
    #[track_caller]
    pub fn order(&self, line: &str) -> String {
        let words = shlex::split(&format!("tournament {line}")).unwrap();
        let finished = self.machine.run(&words.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(finished.status, Some(0), "{finished:?}");
        finished.stdout
    }

    pub fn status(&self) -> Value {
        serde_json::from_str(&self.order("status --json")).unwrap()
    }

    /// The number of a player's table in the latest round, and the table.
    pub fn table_of(&self, name: &str) -> (u64, Value) {
        let status = self.status();
        let mut tables = list(&list(&status["rounds"]).last().unwrap()["tables"]).iter();
        let table = tables.find(|table| list(&table["players"]).contains(&name.into())).unwrap();
        (table["table"].as_u64().unwrap(), table.clone())
    }

    pub fn standing(&self, name: &str) -> Value {
        list(&self.status()["standings"]).iter().find(|row| row["name"] == name).unwrap().clone()
    }
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}
