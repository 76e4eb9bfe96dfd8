//! A client's shell, on the real stores for its ticket and its records.

use rand::Rng;
use yosumi::unstable::{
    client::{Client, Command, Config, Effect, Event, Input, Target},
    keys::PasswordSecret,
    record::with_times,
    store::{
        TicketFile, all_tickets, keep_missed, keep_record, set_version_aside, unfinished_games,
    },
};
use yosumi_protocol::{Colour, Name, NewTable, PublicKey, TableChoice};

use super::{Break, Planted, World, address_of};

pub struct ClientProcess {
    pub core: Client,
    pub events: Vec<Event>,
    pub wire: Option<usize>,
    ticket: Option<TicketFile>,
}

/// The flags of a `join`.
#[derive(Debug, Clone, Default)]
pub struct Visit {
    pub name: Option<&'static str>,
    pub colour: Option<Colour>,
    pub table: TableChoice,
    pub watch: bool,
    pub can_pick: bool,
    /// If not, it behaves as a script does, and as a client of the first release.
    pub is_person: bool,
    pub password: Option<&'static str>,
    pub known_key: Option<PublicKey>,
    pub opens: Option<NewTable>,
    /// The machine whose sign-in is used, if not this one's.
    pub signed_in_as: Option<usize>,
}

impl World {
    /// Starts a client, with the tickets in the machine's folder.
    pub fn join(&mut self, machine: usize, host: usize, visit: Visit) {
        let host = if host == machine { Target::Local } else { Target::Remote(address_of(host)) };
        let name = Name::clean(&visit.name.map_or(format!("P{machine}"), str::to_owned));
        let member = visit.signed_in_as.unwrap_or(machine);
        let device = self.club.as_ref().and_then(|club| club.members.get(&member));
        let this = &mut self.machines[machine];
        this.client = None;
        let mut tickets = all_tickets(&this.data);
        // Not by the files' times, which are real.
        let latest = this.ticket.as_ref().map(|ticket| ticket.identity.public());
        tickets.sort_by_key(|it| (Some(it.identity.public()) != latest, it.identity.public()));
        let config = Config {
            unfinished: if host == Target::Local {
                Vec::new()
            } else {
                unfinished_games(&this.data)
            },
            devices: Vec::from_iter(device.map(|(device, _)| device.clone())),
            opens: visit.opens,
            known_key: visit.known_key,
            colour: visit.colour,
            table: visit.table,
            watch: visit.watch,
            can_pick: visit.can_pick,
            is_person: visit.is_person,
            password: visit.password.map(PasswordSecret::new),
            tickets,
            ..Config::new(host, name, self.random.r#gen())
        };
        let core = Client::new(config, self.now);
        self.machines[machine].client =
            Some(ClientProcess { core, events: Vec::new(), wire: None, ticket: None });
        self.drain_client(machine);
    }

    /// Joins, and waits until the client is in, is asked something, or has given up.
    pub fn visit(&mut self, machine: usize, host: usize, visit: Visit) {
        self.join(machine, host, visit);
        self.await_admission(machine);
    }

    pub fn await_admission(&mut self, machine: usize) {
        self.run_until("admission", |world| {
            let model = world.model(machine);
            model.table.is_some() || model.question.is_some() || model.ending.is_some()
        });
        self.settle();
    }

    pub fn crash_client(&mut self, machine: usize, how: Break) {
        self.break_link(machine, how);
        self.machines[machine].client = None;
    }

    pub fn command(&mut self, machine: usize, command: Command) {
        self.tell_client(machine, Input::Command(command));
    }

    pub(super) fn tell_client(&mut self, machine: usize, input: Input) {
        let Some(client) = &mut self.machines[machine].client else { return };
        client.core.handle(input, self.now);
        self.drain_client(machine);
    }

    fn drain_client(&mut self, machine: usize) {
        let mut has_news = false;
        while let Some(effect) = self.machines[machine].client.as_mut().unwrap().core.poll() {
            let this = &mut self.machines[machine];
            let client = this.client.as_mut().unwrap();
            match effect {
                Effect::Dial(_) | Effect::HangUp => {
                    if let Some(wire) = client.wire.take() {
                        self.close_at_client(wire);
                    }
                    if let Effect::Dial(target) = effect {
                        let wire = self.dial(machine, &target);
                        self.machines[machine].client.as_mut().unwrap().wire = Some(wire);
                    }
                }
                Effect::Send(request) => {
                    let wire = client.wire.expect("a request needs a connection");
                    self.request(wire, &request);
                }
                Effect::Claim(key) => {
                    (client.ticket, this.ticket) = TicketFile::claim(&this.data, key).unzip();
                    client.core.handle(Input::Claimed(this.ticket.clone().map(Box::new)), self.now);
                }
                Effect::SaveTicket(ticket) => {
                    let create =
                        || TicketFile::create(&this.data, ticket.identity.public()).unwrap();
                    client.ticket.get_or_insert_with(create).save(&ticket).unwrap();
                    this.ticket = Some(*ticket);
                }
                Effect::DiscardTicket => {
                    client.ticket.take().into_iter().for_each(TicketFile::discard);
                    this.ticket = None;
                }
                Effect::KeepRecord(file) => {
                    has_news = true;
                    let kept = keep_record(&this.data, &file).unwrap();
                    client.events.extend(kept.note.map(Event::Note));
                    client.core.handle(Input::RecordKept(Ok(kept.path)), self.now);
                    this.check_nothing_is_lost();
                }
                Effect::KeepRecordSoFar(state, times) => {
                    let Some(file) = with_times(&state, &times) else { continue };
                    has_news = true;
                    if self.setup.planted == Some(Planted::ErasedComment) {
                        this.overwrite(&file);
                    } else {
                        let kept = keep_record(&this.data, &file).unwrap();
                        client.events.extend(kept.note.map(Event::Note));
                    }
                    this.check_nothing_is_lost();
                }
                Effect::KeepMissedRecord(last, file) => {
                    let notes = keep_missed(&this.data, &last, &file).unwrap();
                    client.events.extend(notes.into_iter().map(Event::Note));
                    this.witness.read(last.state());
                    this.check_nothing_is_lost();
                }
                Effect::SetVersionAside(file, name) => {
                    set_version_aside(&this.data, &file, &name).unwrap();
                    this.check_nothing_is_lost();
                }
                Effect::Tell(event) => client.events.push(event),
                Effect::RememberHost(..) => {}
                Effect::Think(..) => unreachable!("these players are people"),
            }
        }
        let this = &mut self.machines[machine];
        if let Some(table) =
            this.client.as_ref().unwrap().core.model().table.as_ref().filter(|_| has_news)
        {
            this.witness.see(table);
        }
    }
}
