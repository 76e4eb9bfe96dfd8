//! Sockets: listening, connecting, TLS, discovery and the router.

mod addresses;
mod discovery;
mod handshake;
mod link;
mod listen;
mod probe;
mod router;
mod tls;
mod tunnel;

pub use addresses::{AddressKind, HostAddress, host_addresses};
pub use discovery::{Announcer, Finder};
pub use handshake::{Carrier, HandshakeError, Secured, accept, connect};
pub use link::{Link, Outbox, Pace};
pub use listen::listen;
pub use probe::probe;
pub use router::{Obstacle, PortKeeper, Reach, Reply, verdict};
pub use tls::acceptor;
pub use tunnel::{TUNNEL_MESSAGE_BYTES, TUNNEL_PATH, relay};
