//! One short conversation with a club's desk, here or at an address.

use std::{io, time::Duration};

use futures_util::{SinkExt, StreamExt};
use tokio::{net::TcpStream, runtime::Runtime, time::timeout};
use tokio_rustls::TlsStream;
use tokio_util::codec::Framed;
use yosumi_protocol::{
    FrameCodec, Message as _, Notice, PublicKey, Request,
    club::{ClubRefusal, ClubReply, ClubRequest, Pass},
};

use super::{ClubError, database, desk::Visit, enter_pending};
use crate::{
    app::{Context, system::runtime},
    client::{Address, Trouble},
    i18n::msg,
    keys::{Channel, Identity, Statement},
    net,
    store::{DataDir, club::Database, known_key, remember_key},
    time::HEARTBEAT,
};

const TIME_TO_REPLY: Duration = Duration::from_secs(12);

/// Asks, and takes the body out of the one kind of reply that is due.
macro_rules! ask {
    ($call:expr, $request:ident($body:expr) => $reply:ident) => {{
        use yosumi_protocol::club::{ClubReply, ClubRequest};
        let request = ClubRequest::$request($body);
        match $call.ask(request) {
            Ok(ClubReply::$reply(body)) => Ok(body),
            Ok(_) => Err($call.garbled()),
            Err(error) => Err(error),
        }
    }};
}
pub(super) use ask;

type Frames = Framed<TlsStream<TcpStream>, FrameCodec>;

pub(super) struct Call {
    pub channel: Channel,
    line: Line,
}

enum Line {
    Own(Box<(Database, Visit)>),
    Remote(Box<(Frames, Runtime)>, Address),
}

impl Call {
    pub fn open(context: &Context, address: Option<&Address>) -> Result<Self, ClubError> {
        let Some(address) = address else {
            let (mut database, channel) = (database(context), Channel::default());
            // What cannot be entered now stays for the next time, and need not hide the rest.
            let _ = enter_pending(&context.data, &mut database, drop);
            let line = Line::Own(Box::new((database, Visit::new(None, channel))));
            return Ok(Self { channel, line });
        };
        Self::dial(&context.data, address)
    }

    fn dial(data: &DataDir, address: &Address) -> Result<Self, ClubError> {
        let runtime = runtime()?;
        let (secured, offered) = match runtime.block_on(net::connect(address)) {
            Ok(connected) => connected,
            Err(trouble) => {
                // Dropping it would wait for a name lookup that has been given up.
                runtime.shutdown_background();
                return Err(ClubError::Unreachable(address.clone(), trouble));
            }
        };
        match known_key(data, address)? {
            Some(remembered) if remembered != offered => {
                return Err(ClubError::ChangedKey { remembered, offered });
            }
            Some(_) => {}
            None => trust(data, address, offered)?,
        }
        let frames = Framed::new(secured.stream, FrameCodec);
        let line = Line::Remote(Box::new((frames, runtime)), address.clone());
        Ok(Self { channel: secured.channel, line })
    }

    /// A refusal is an error.
    pub fn ask(&mut self, request: ClubRequest) -> Result<ClubReply, ClubError> {
        let reply = match &mut self.line {
            Line::Own(own) => own.1.answer(&mut own.0, request)?,
            Line::Remote(remote, address) => {
                let (frames, runtime) = &mut **remote;
                let reply = async { timeout(TIME_TO_REPLY, exchange(frames, &request)).await };
                (runtime.block_on(reply).unwrap_or(Err(Trouble::Silent)))
                    .map_err(|trouble| ClubError::Unreachable(address.clone(), trouble))?
            }
        };
        match reply {
            ClubReply::Refused(refusal) => Err(refusal.into()),
            reply => Ok(reply),
        }
    }

    pub fn pass(&self, device: &Identity) -> Pass {
        Pass { key: device.public(), proof: device.sign(Statement::Joining(self.channel)) }
    }

    /// For a reply that does not answer its request.
    pub fn garbled(&self) -> ClubError {
        match &self.line {
            Line::Own(_) => msg!("club-key-failed").into(),
            Line::Remote(_, address) => {
                ClubError::Unreachable(address.clone(), Trouble::Garbled(msg!("garbled-reply")))
            }
        }
    }
}

pub(super) fn trust(data: &DataDir, address: &Address, key: PublicKey) -> Result<(), ClubError> {
    DataDir::ensure_writable(data.root())?;
    Ok(remember_key(data, address, key)?)
}

async fn exchange(frames: &mut Frames, request: &ClubRequest) -> Result<ClubReply, Trouble> {
    frames.send(request.to_frame()).await?;
    loop {
        let Ok(frame) = timeout(HEARTBEAT, frames.next()).await else {
            frames.send(Request::Ping(()).to_frame()).await?;
            continue;
        };
        let frame = frame.ok_or(io::Error::from(io::ErrorKind::UnexpectedEof))??;
        if let Some(reply) =
            ClubReply::from_frame(&frame).map_err(|cause| Trouble::undecodable(&frame, &cause))?
        {
            return Ok(reply);
        }
        match Notice::from_frame(&frame) {
            Ok(Some(Notice::Unsupported(_))) => {
                return Ok(ClubReply::Refused(ClubRefusal::Unsupported));
            }
            Ok(Some(Notice::Farewell(_))) => return Err(Trouble::HostStopped),
            _ => {}
        }
    }
}
