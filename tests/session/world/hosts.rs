//! A host's shell: the real journal format, on a disk that syncs late, fails, and tears writes,
//! and the real store for its records.

use std::path::Path;

use rand::Rng;
use yosumi::unstable::{
    client::{self, Shown, Sighting, Ticket},
    documents,
    host::{
        Config, Effect, GameToStore, Host, Input, Now, Recovery, SavedTable, Template, WriteId,
    },
    i18n::Message,
    keys::PasswordSecret,
    store::{
        Tail, carry_over, events, find_final, journal::format, keep_hosted, keep_record, ticket_for,
    },
    tournament::{Command, Event},
};
use yosumi_protocol::{Label, Level, Name, WallTime};

use super::{Break, Due, Planted, Setup, World, address_of, seconds};

pub struct HostProcess {
    pub core: Host,
    pub number: u64,
    /// Whether it is stopped, as under a closed lid.
    pub asleep: bool,
    last_write: WriteId,
    is_syncing: bool,
}

#[derive(Default)]
pub struct Disk {
    pub journal: Vec<u8>,
    pub synced: usize,
    pub is_full: bool,
}

impl World {
    pub(super) fn host_now(&self) -> Now {
        let unix_seconds = 1_800_000_000 + self.now.0.as_secs() as i64;
        Now { moment: self.now, wall: WallTime { unix_seconds, utc_offset_seconds: 9 * 3600 } }
    }

    /// The shell syncs its first tables into a new journal before it serves, or lets the old go.
    fn launch(&mut self, machine: usize, prepare: impl FnOnce(&mut Host)) {
        let config = Config {
            identity: self.machines[machine].identity.clone(),
            secret_seed: self.random.r#gen(),
            game_seed: self.random.r#gen(),
            games: None,
            has_club: self.club.is_some(),
        };
        let mut core = Host::new(config, self.host_now());
        prepare(&mut core);
        self.serial += 1;
        let (number, last_write) = (self.serial, WriteId::default());
        let process = HostProcess { core, number, asleep: false, last_write, is_syncing: false };
        self.machines[machine].host = Some(process);
        self.machines[machine].disk = Disk { journal: format::opening(&[]), ..Disk::default() };
        self.drain_host(machine);
        self.sync(machine);
    }

    pub fn open_host(&mut self, machine: usize) {
        let template = Template {
            game: self.setup.game().into_game(),
            options: self.setup.options.clone(),
            computers: vec![Level(1); self.setup.computers],
            password: self.setup.password.map(PasswordSecret::new),
        };
        let Setup { unattended, is_club, .. } = self.setup;
        let event = self.event(machine);
        self.launch(machine, |host| match event {
            Some(event) => host.run_event(event, seconds(2)),
            None if is_club => host.let_visitors_open(),
            None if unattended => host.open_on_demand(template),
            None => host.open(template),
        });
    }

    /// The tournament as a host's disk has it.
    pub fn event(&self, machine: usize) -> Option<Event> {
        events::format::read(&self.machines[machine].event_log).0
    }

    /// The organiser's word, and the wait for it to take effect.
    pub fn try_organise(&mut self, command: Command) -> Result<(), Message> {
        self.tell_host(0, Input::Organise(0, command));
        self.run_for(seconds(1));
        std::mem::replace(&mut self.organised, Ok(()))
    }

    pub fn organise(&mut self, command: Command) {
        self.try_organise(command).expect("the organiser's commands are sound");
    }

    /// The host is quit. Its player's client is left as it is.
    pub fn stop_host(&mut self, machine: usize) {
        self.tell_host(machine, Input::Stop);
        self.machines[machine].host = None;
        self.machines[machine].disk.synced = self.machines[machine].disk.journal.len();
    }

    /// `Silent` is a power cut, which keeps only some of what was not synced, and may garble it.
    /// The hosting player goes down too.
    pub fn crash_host(&mut self, machine: usize, how: Break) {
        self.break_wires_of_host(machine, how);
        self.machines[machine].host = None;
        self.machines[machine].client = None;
        let Disk { journal, synced, .. } = &mut self.machines[machine].disk;
        if how == Break::Silent {
            journal.truncate(self.random.gen_range(*synced..=journal.len()));
            if journal.len() > *synced && self.random.gen_bool(0.3) {
                let hole = self.random.gen_range(*synced..journal.len());
                journal[hole..].iter_mut().take(512).for_each(|byte| *byte = 0);
            }
        }
    }

    pub fn resume_host(&mut self, machine: usize) {
        let contents = format::read(&self.machines[machine].disk.journal);
        let recovery =
            if contents.tail == Tail::Whole { Recovery::Whole } else { Recovery::Doubtful };
        let (event, password) = (self.event(machine), self.setup.password.map(PasswordSecret::new));
        let refunds = self.setup.planted == Some(Planted::RefundedThinking);
        self.launch(machine, |host| {
            for (_, mut saved) in contents.tables {
                saved.clocks.used_ms *= u32::from(!refunds);
                saved.password = password.filter(|_| event.is_none()).or(saved.password);
                host.restore(saved, recovery).expect("a journalled table can be restored");
            }
            event.into_iter().for_each(|event| host.run_event(event, seconds(2)));
        });
    }

    /// The player on this machine becomes the host, from their ticket.
    pub fn take_over(&mut self, machine: usize) {
        let ticket = self.machines[machine].ticket.clone().expect("the player has a ticket");
        let saved = self.table_in(machine, ticket);
        self.launch(machine, |host| assert!(host.restore(saved, Recovery::Doubtful).is_some()));
        self.tell_client(machine, client::Input::HostingNow);
    }

    /// `host --from`, on a machine that played in the file's game. Its player has yet to sit down.
    pub fn host_from(&mut self, machine: usize, file: &Path) {
        let (data, record) = (&self.machines[machine].data, documents::load(file).unwrap().record);
        let ticket = ticket_for(data, &record).expect("the machine has a seat in that game");
        carry_over(data, ticket.checkpoint.as_ref().unwrap().state().clone(), &record).unwrap();
        self.machines[machine].check_nothing_is_lost();
        let saved = self.table_in(machine, ticket);
        self.launch(machine, |host| {
            let table = host.restore(saved, Recovery::Doubtful).unwrap();
            host.catch_up_with(table, record);
        });
    }

    fn table_in(&self, machine: usize, ticket: Ticket) -> SavedTable {
        let (newest, key) = (ticket.checkpoint.unwrap(), self.machines[machine].identity.public());
        SavedTable {
            state: newest.signed().clone(),
            hidden: None,
            password: ticket.password,
            mandate: Some(ticket.identity.mandate(newest.state().id, key)),
            superseded: false,
            clocks: ticket.clocks,
            score: ticket.score,
        }
    }

    /// Everyone hears a host's announcement.
    pub fn announce(&mut self, machine: usize) {
        let Some(host) = &self.machines[machine].host else { return };
        let sighting = Sighting {
            name: Name::default(),
            address: address_of(machine),
            key: self.machines[machine].identity.public(),
            taken_over: host.core.tables_taken_over(),
        };
        for listener in (0..self.machines.len()).filter(|&listener| listener != machine) {
            self.tell_client(listener, client::Input::Sighted(sighting.clone()));
        }
    }

    /// Closes or opens the lid of a host's machine.
    pub fn set_asleep(&mut self, machine: usize, asleep: bool) {
        self.machines[machine].unplugged = asleep;
        self.machines[machine].host.as_mut().unwrap().asleep = asleep;
    }

    pub(super) fn hosts_as(&self, machine: usize, process: u64) -> bool {
        self.machines[machine].host.as_ref().is_some_and(|host| host.number == process)
    }

    pub(super) fn tell_host(&mut self, machine: usize, input: Input) {
        let now = self.host_now();
        let Some(host) = &mut self.machines[machine].host else { return };
        if !(host.asleep && matches!(input, Input::Tick)) {
            host.core.handle(input, now);
            self.drain_host(machine);
        }
    }

    fn drain_host(&mut self, machine: usize) {
        while let Some(host) = &mut self.machines[machine].host {
            let (process, Some(effect)) = (host.number, host.core.poll()) else { return };
            let (most_ms, input) = match effect {
                Effect::Send(to, notice) => {
                    self.notify(to, &notice);
                    continue;
                }
                Effect::Close(id) => {
                    self.close_at_host(id);
                    continue;
                }
                Effect::StopThinking(_) | Effect::Announce(_) | Effect::Show(_) => continue,
                Effect::Organised(_, outcome) => {
                    self.organised = outcome;
                    continue;
                }
                Effect::Log(write, entries) => {
                    self.begin_write(machine, write);
                    self.machines[machine]
                        .event_log
                        .extend(entries.iter().flat_map(events::format::entry));
                    continue;
                }
                Effect::Ask(id, query) => (300, Input::Found(id, self.run_query(machine, &query))),
                Effect::Journal(write, table, saved) => {
                    self.begin_write(machine, write);
                    self.machines[machine].disk.journal.extend(format::entry(table, saved));
                    if !self.setup.tells_before_sync {
                        continue;
                    }
                    (1, Input::Synced(write))
                }
                Effect::Keep(stored) => {
                    self.keep_hosted(machine, &stored);
                    self.machines[machine].results.extend(stored.result);
                    (20, Input::RecordKept(stored.table, stored.game))
                }
                Effect::FindRecord(id, keys) => {
                    let found = find_final(&self.machines[machine].data, &keys);
                    (5, Input::RecordFound(id, found.map(Box::new)))
                }
                Effect::Think(question, task) => {
                    let game = Shown::from_view(task.kind, &task.view, None).unwrap();
                    (150, Input::Thought(question, Some(self.random_move(machine, &game))))
                }
                Effect::ClubRequest(..) => unreachable!("nobody asks the club"),
            };
            let at = self.soon(most_ms);
            self.schedule(at, Due::Host { machine, process, input });
        }
    }

    fn keep_hosted(&mut self, machine: usize, game: &GameToStore) {
        let this = &mut self.machines[machine];
        match self.setup.planted {
            Some(Planted::StaleOverwrite) if !game.record.finished => this.overwrite(&game.record),
            Some(Planted::MissedEnd) if game.record.finished => {
                keep_record(&this.data, &game.record).unwrap();
            }
            _ => drop(keep_hosted(&this.data, this.identity.public(), game).unwrap()),
        }
        this.check_nothing_is_lost();
    }

    fn begin_write(&mut self, machine: usize, write: WriteId) {
        let host = self.machines[machine].host.as_mut().unwrap();
        host.last_write = write;
        if !std::mem::replace(&mut host.is_syncing, true) {
            let process = host.number;
            let at = self.soon(if self.noise > 0.0 { 400 } else { 20 });
            self.schedule(at, Due::Sync { machine, process });
        }
    }

    pub(super) fn sync(&mut self, machine: usize) {
        let this = &mut self.machines[machine];
        let Some(host) = &mut this.host else { return };
        if this.disk.is_full {
            let process = host.number;
            self.schedule(self.now + seconds(1), Due::Sync { machine, process });
            return self.tell_host(machine, Input::WriteFailed(Label::clean("no storage space")));
        }
        this.disk.synced = this.disk.journal.len();
        host.is_syncing = false;
        let synced = Input::Synced(host.last_write);
        self.tell_host(machine, synced);
    }
}
