//! The host's listening socket.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
};

use socket2::{Domain, Socket, Type};

use super::addresses::in_every_zone;
use crate::i18n::{Message, msg};

const BACKLOG: i32 = 4096;

/// Listens on one address, or on every interface in IPv6 and IPv4 alike.
pub fn listen(bind: Option<IpAddr>, port: u16) -> Result<TcpListener, Message> {
    let listener = match bind {
        Some(ip) => open(in_every_zone(SocketAddr::new(ip, port))[0]),
        None => open((Ipv6Addr::UNSPECIFIED, port).into()).or_else(|error| match error.kind() {
            io::ErrorKind::AddrInUse => Err(error),
            // This machine has no IPv6.
            _ => open((Ipv4Addr::UNSPECIFIED, port).into()),
        }),
    };
    listener.map_err(|cause| match (cause.kind(), bind) {
        (io::ErrorKind::AddrInUse, _) => msg!("listen-port-busy", port = port),
        (io::ErrorKind::AddrNotAvailable, Some(ip)) => {
            msg!("listen-foreign-address", address = ip.to_string())
        }
        _ => msg!("listen-failed", port = port, cause = cause),
    })
}

fn open(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // So that hosting again works at once. Windows needs no flag for that, and there this one would
    // let two hosts share a port.
    socket.set_reuse_address(!cfg!(windows))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}
