//! Connections that keep their order, as TCP does, and can be slow, repeat themselves, or break.

use std::net::Ipv4Addr;

use rand::Rng;
use yosumi::unstable::{
    client::{self, Target, Trouble},
    host::{self, ConnectionId, Origin},
    keys::Channel,
    time::Moment,
};
use yosumi_protocol::{Frame, MAX_FRAME_BYTES, Message, Notice, Request, Thinking};

use super::{Due, Planted, World, address_of, seconds};

pub struct Wire {
    client: usize,
    host: usize,
    /// The host process that accepted it.
    process: Option<u64>,
    is_cut: bool,
    /// Whether the client has had the handshake's outcome.
    is_secured: bool,
    /// When the last thing sent each way arrives.
    to_host: Moment,
    to_client: Moment,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Break {
    /// Both ends are told at once.
    Reset,
    /// Nothing more arrives, and nobody is told.
    Silent,
}

impl World {
    pub(super) fn dial(&mut self, client: usize, target: &Target) -> usize {
        let (host, origin) = match target {
            Target::Local => (client, Origin::Local),
            Target::Remote(address) => {
                let host = (0..self.machines.len()).find(|&it| address_of(it) == *address).unwrap();
                (host, Origin::Remote(Ipv4Addr::new(192, 0, 2, client as u8).into()))
            }
        };
        let wire = self.wires.len();
        let process = self.machines[host].host.as_ref().map(|it| it.number);
        let (to_host, to_client) = (self.now, self.now);
        self.wires.push(Wire {
            client,
            host,
            process,
            is_cut: false,
            is_secured: false,
            to_host,
            to_client,
        });
        if self.is_severed(wire) {
            self.wires[wire].process = None;
            let input = client::Input::Disconnected(Trouble::TimedOut);
            self.schedule(self.now + seconds(4), Due::ToClient { wire, input });
        } else if process.is_none() {
            self.send_to_client(wire, client::Input::Disconnected(Trouble::ConnectionRefused));
        } else {
            let (id, channel) = (ConnectionId(wire as u64), Channel(self.random.r#gen()));
            self.send_to_host(wire, host::Input::Accepted(id, origin));
            self.send_to_host(wire, host::Input::Secured(id, channel));
            let key = self.machines[host].identity.public();
            self.send_to_client(wire, client::Input::Connected(key, channel));
        }
        wire
    }

    pub(super) fn request(&mut self, wire: usize, request: &Request) {
        let request = &match request.clone() {
            Request::Thinking(it) if self.setup.clients_lie => {
                Request::Thinking(Thinking { used_ms: 0, ..it })
            }
            Request::Thinking(_) if self.setup.planted == Some(Planted::ChargedDelay) => {
                Request::Ping(())
            }
            Request::Games(_) if self.setup.clients_are_old => return,
            honest => honest,
        };
        for frame in self.copies(request.to_frame(), matches!(request, Request::Act(_))) {
            self.send_to_host(wire, host::Input::Received(ConnectionId(wire as u64), frame));
        }
    }

    pub(super) fn notify(&mut self, to: ConnectionId, notice: &Notice) {
        let may_repeat = matches!(notice, Notice::Update(_) | Notice::Refused((Some(_), _)));
        let client = self.wires[to.0 as usize].client;
        self.machines[client].received.push(notice.to_frame());
        for frame in self.copies(notice.to_frame(), may_repeat) {
            self.send_to_client(to.0 as usize, client::Input::Received(frame));
        }
    }

    fn copies(&mut self, frame: Frame, may_repeat: bool) -> Vec<Frame> {
        assert!(frame.body.len() + 2 <= MAX_FRAME_BYTES, "a frame is too large to send");
        vec![frame; 1 + usize::from(may_repeat && self.random.gen_bool(self.noise))]
    }

    pub(super) fn close_at_client(&mut self, wire: usize) {
        self.send_to_host(wire, host::Input::Disconnected(ConnectionId(wire as u64)));
    }

    pub(super) fn close_at_host(&mut self, id: ConnectionId) {
        self.send_to_client(id.0 as usize, client::Input::Disconnected(Trouble::Closed));
    }

    /// Breaks the connection that a machine's client has, unless it is to its own host.
    pub fn break_link(&mut self, machine: usize, how: Break) {
        let wire = self.machines[machine].client.as_ref().and_then(|client| client.wire);
        if let Some(wire) = wire.filter(|&wire| self.wires[wire].host != machine) {
            self.break_wire(wire, how);
        }
    }

    /// Holds up all that is sent from now on over a machine's connection, and loses none of it.
    pub fn stall_link(&mut self, machine: usize, span: std::time::Duration) {
        let wire = &mut self.wires[self.machines[machine].client.as_ref().unwrap().wire.unwrap()];
        (wire.to_host, wire.to_client) = (self.now + span, self.now + span);
    }

    /// Like Ctrl-Z, and `fg` when the time is up.
    pub fn suspend_client(&mut self, machine: usize, span: std::time::Duration) {
        let client = self.machines[machine].client.take();
        self.run_for(span);
        self.machines[machine].client = client;
    }

    pub(super) fn break_wires_of_host(&mut self, machine: usize, how: Break) {
        let process = self.machines[machine].host.as_ref().map(|host| host.number);
        for wire in 0..self.wires.len() {
            if self.wires[wire].process == process {
                self.break_wire(wire, how);
            }
        }
    }

    pub(super) fn break_wire(&mut self, wire: usize, how: Break) {
        if how == Break::Reset && !self.is_severed(wire) {
            // What was on its way is lost, and the reset takes its place.
            self.queue.retain(|_, due| match due {
                Due::ToHost { wire: on, .. } | Due::ToClient { wire: on, .. } => *on != wire,
                _ => true,
            });
            self.close_at_client(wire);
            self.close_at_host(ConnectionId(wire as u64));
        } else if self.wires[wire].process.is_some() {
            self.wires[wire].is_cut = true;
        }
    }

    fn is_severed(&self, wire: usize) -> bool {
        let Wire { client, host, is_cut, .. } = self.wires[wire];
        is_cut
            || client != host && (self.machines[client].unplugged || self.machines[host].unplugged)
    }

    fn arrival(&mut self, wire: usize) -> Moment {
        let is_local = self.wires[wire].client == self.wires[wire].host;
        let is_held_up = !is_local && self.random.gen_bool(self.noise);
        self.soon(if is_held_up { 3000 } else { 10 })
    }

    fn send_to_host(&mut self, wire: usize, input: host::Input) {
        self.wires[wire].to_host = self.arrival(wire).max(self.wires[wire].to_host);
        self.schedule(self.wires[wire].to_host, Due::ToHost { wire, input });
    }

    fn send_to_client(&mut self, wire: usize, input: client::Input) {
        self.wires[wire].to_client = self.arrival(wire).max(self.wires[wire].to_client);
        self.schedule(self.wires[wire].to_client, Due::ToClient { wire, input });
    }

    /// Once one thing is lost on a connection, all after it is.
    fn loses(&mut self, wire: usize) -> bool {
        self.wires[wire].is_cut = self.is_severed(wire);
        self.wires[wire].is_cut
    }

    pub(super) fn arrive_at_host(&mut self, wire: usize, input: host::Input) {
        let Wire { host, process, .. } = self.wires[wire];
        if !self.loses(wire) && process.is_some_and(|process| self.hosts_as(host, process)) {
            self.tell_host(host, input);
        }
    }

    pub(super) fn arrive_at_client(&mut self, wire: usize, input: client::Input) {
        let machine = self.wires[wire].client;
        let is_current =
            self.machines[machine].client.as_ref().is_some_and(|it| it.wire == Some(wire));
        let arrives = self.wires[wire].process.is_none() || !self.loses(wire);
        if is_current && arrives {
            self.wires[wire].is_secured = true;
            self.tell_client(machine, input);
        } else if is_current && !self.wires[wire].is_secured {
            // The shell gives up on a handshake that gets no answer.
            self.tell_client(machine, client::Input::Disconnected(Trouble::TimedOut));
        }
    }
}
