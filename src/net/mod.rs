//! Sockets: listening, connecting, TLS and discovery.

mod addresses;
mod discovery;
mod handshake;
mod link;
mod listen;
mod tls;

pub use addresses::{AddressKind, HostAddress, host_addresses};
pub use discovery::{Announcer, Finder};
pub use handshake::{HandshakeError, Secured, accept, connect};
pub use link::{Link, Outbox, Pace};
pub use listen::listen;
pub use tls::acceptor;
