//! Asking by PCP, or by NAT-PMP where the router knows only that.
//!
//! The library talks to the router's address alone, into buffers of a fixed size, and checks each
//! reply's length, nonce and port. The address and the lifetime are left to be checked here.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddrV4},
    num::NonZeroU16,
    time::Duration,
};

use crab_nat::{
    GATEWAY_PORT, InternetProtocol, MappingFailure, PortMapping, PortMappingOptions,
    PortMappingType, TimeoutConfig, natpmp, pcp,
};
use tokio::{net::UdpSocket, time::timeout};

use super::{Grant, LEASE_SECONDS, Lease, route::Route, verdict::Reply};

/// Three tries in 1.75 s.
const PATIENCE: TimeoutConfig = TimeoutConfig {
    initial_timeout: Duration::from_millis(250),
    max_retries: 2,
    max_retry_timeout: None,
};

pub(super) async fn ask(route: Route, outside_port: u16) -> Result<Grant, Reply> {
    // Both protocols forward to wherever the request came from.
    let port = NonZeroU16::new(route.inside.port()).filter(|_| route.is_usual_source);
    let options = PortMappingOptions {
        external_port: NonZeroU16::new(outside_port),
        lifetime_seconds: Some(LEASE_SECONDS),
        timeout_config: Some(PATIENCE),
    };
    let (router, inside) = (route.router.into(), (*route.inside.ip()).into());
    let port = port.ok_or(Reply::Silent)?;
    match PortMapping::new(router, inside, InternetProtocol::Tcp, port, options).await {
        Ok(mapping) => grant(mapping).await,
        Err(failure) => Err(match reply_to(failure) {
            refusal @ (Reply::Refused | Reply::NoAddress) => {
                address_in_refusal(route).await.map_or(refusal, Reply::Address)
            }
            other => other,
        }),
    }
}

pub(super) async fn renew(mut mapping: PortMapping) -> Result<Grant, Reply> {
    mapping.renew().await.map_err(reply_to)?;
    grant(mapping).await
}

async fn grant(mapping: PortMapping) -> Result<Grant, Reply> {
    let address = match mapping.mapping_type() {
        // The library would ask for as long again, which is to ask for its removal.
        _ if mapping.lifetime() == 0 => Err(Reply::Refused),
        PortMappingType::Pcp { external_ip: IpAddr::V4(ip), .. } => Ok(ip),
        PortMappingType::Pcp { .. } => Err(Reply::Garbled),
        PortMappingType::NatPmp => natpmp::external_address(mapping.gateway(), Some(PATIENCE))
            .await
            .map_err(|failure| reply_to(failure.into())),
    };
    match address {
        Ok(ip) => Ok(Grant {
            outside: SocketAddrV4::new(ip, mapping.external_port().get()),
            lifetime: Duration::from_secs(mapping.lifetime().into()),
            lease: Lease::Pcp(mapping),
        }),
        Err(reply) => {
            let _ = mapping.try_drop().await;
            Err(reply)
        }
    }
}

fn reply_to(failure: MappingFailure) -> Reply {
    use MappingFailure::{NatPmp, Pcp};
    match failure {
        Pcp(pcp::Failure::Socket(_) | pcp::Failure::Timeout)
        | NatPmp(natpmp::Failure::Socket(_) | natpmp::Failure::Timeout) => Reply::Silent,
        Pcp(pcp::Failure::InvalidResponse(_) | pcp::Failure::Nonce)
        | NatPmp(natpmp::Failure::InvalidResponse(_)) => Reply::Garbled,
        Pcp(pcp::Failure::NetworkFailure(_)) | NatPmp(natpmp::Failure::NetworkFailure) => {
            Reply::NoAddress
        }
        _ => Reply::Refused,
    }
}

/// miniupnpd, which most routers run, hides an outside address that is not public from every
/// request for it. It does write it into a PCP refusal, of which the library keeps only the code.
/// So this asks to remove a mapping that does not exist (RFC 6887, 11.1), and reads that field.
async fn address_in_refusal(route: Route) -> Option<Ipv4Addr> {
    const HEADER: [u8; 8] = [2, 1, 0, 0, 0, 0, 0, 0];
    const TCP_PORT_9: [u8; 8] = [6, 0, 0, 0, 0, 9, 0, 0];
    let [inside, any] =
        [*route.inside.ip(), Ipv4Addr::UNSPECIFIED].map(|ip| ip.to_ipv6_mapped().octets());
    let nonce: [u8; 12] = rand::random();
    let socket = UdpSocket::bind((*route.inside.ip(), 0)).await.ok()?;
    socket.connect((route.router, GATEWAY_PORT)).await.ok()?;
    let (request, mut reply) =
        ([&HEADER[..], &inside, &nonce, &TCP_PORT_9, &any].concat(), [0; 60]);
    for _ in 0..=PATIENCE.max_retries {
        socket.send(&request).await.ok()?;
        if timeout(PATIENCE.initial_timeout * 2, socket.recv(&mut reply)).await.is_ok() {
            break;
        }
    }
    let address = Ipv6Addr::from(*reply.last_chunk::<16>()?).to_ipv4_mapped()?;
    (reply[24..36] == nonce && !address.is_unspecified()).then_some(address)
}
