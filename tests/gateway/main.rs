//! Play in a browser, without one: the page's own messages, against real hosts on loopback.

mod clocks;
mod formats;
mod hand_over;
mod host_core;
mod links;
mod phone;
mod playing;
mod review;
#[path = "../support/mod.rs"]
mod support;
mod trust;

use support::{Machine, Process};

/// Returns the process, the address that it listens on, and its `web:` link.
fn start(machine: &Machine, arguments: &[&str]) -> (Process, String, String) {
    let mut host = machine.start(arguments);
    let (address, link) = (host.expect("listening on "), host.expect("web: "));
    (host, address, link)
}

/// A host without a seat, of games for two.
fn duo(machine: &Machine, flags: &[&str]) -> (Process, String, String) {
    start(machine, &[&["host", "--ui", "none", "--variant", "duo"], flags].concat())
}

fn port(address: &str) -> &str {
    address.rsplit_once(':').unwrap().1
}
