//! Asking one address whether it has taken a game over: discovery, where multicast does not reach.

use std::{net::SocketAddr, time::Duration};

use futures_util::{SinkExt, StreamExt};
use tokio::time::timeout;
use tokio_util::codec::Framed;
use yosumi_protocol::{FrameCodec, Message, Name, Notice, PublicKey, Request, Search, TableId};

use super::connect;
use crate::client::{Address, Sighting};

const TIME_TO_ANSWER: Duration = Duration::from_secs(4);

/// Whoever has the address by now learns the table's id, and nothing of who is asking.
pub async fn probe(address: SocketAddr, table: TableId) -> Option<Sighting> {
    let address = Address::from(address);
    let (secured, key) = connect(&address).await.ok()?;
    let mut host = Framed::new(secured.stream, FrameCodec);
    let search = Search { key: PublicKey::default(), table: Some(table) };
    host.send(Request::Find(vec![search]).to_frame()).await.ok()?;
    let answer = timeout(TIME_TO_ANSWER, host.next()).await.ok()??.ok()?;
    let Notice::Found(found) = Notice::from_frame(&answer).ok()?? else { return None };
    let has_it = found.iter().any(|it| it.table == table && it.mandate.is_some());
    has_it.then(|| Sighting { name: Name::default(), address, key, taken_over: vec![table] })
}
