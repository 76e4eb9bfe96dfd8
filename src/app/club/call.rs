//! One short conversation with a club's service, here or at an address.

use std::{io, time::Duration};

use futures_util::{SinkExt, StreamExt};
use rand::rngs::OsRng;
use tokio::{runtime::Runtime, time::timeout};
use tokio_rustls::TlsStream;
use tokio_util::codec::Framed;
use yosumi_protocol::{
    Frame, FrameCodec, Message as _, Notice, PublicKey, Refusal, Request,
    club::{ClubRefusal, ClubReply, ClubRequest, Pass},
};

use super::{ClubError, database, enter_pending, host_password, requests::Visit};
use crate::{
    app::{Context, system::runtime},
    client::{Address, Trouble},
    i18n::msg,
    keys::{Channel, Exchange, Identity, Side, Statement, Token},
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

type Frames = Framed<TlsStream<net::Carrier>, FrameCodec>;

pub(super) struct Call {
    pub channel: Channel,
    line: Line,
}

enum Line {
    Own(Box<(Database, Visit)>),
    Remote(Box<Remote>),
}

struct Remote {
    frames: Frames,
    runtime: Runtime,
    address: Address,
    data: DataDir,
    /// Whether the host has said that it has a password, which has not been proved.
    is_locked: bool,
}

enum Heard {
    Reply(ClubReply),
    Notice(Notice),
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
        let invitation = host_password::invitation(data, address);
        match known_key(data, address)? {
            _ if invitation.is_some_and(|it| !it.is_for(offered)) => {
                return Err(msg!("link-foreign").into());
            }
            _ if invitation.is_some() => trust(data, address, offered)?,
            Some(remembered) if remembered != offered => {
                return Err(ClubError::ChangedKey { remembered, offered });
            }
            Some(_) => {}
            None => trust(data, address, offered)?,
        }
        let mut frames = Framed::new(secured.stream, FrameCodec);
        if let Some(invitation) = invitation {
            let proof = Request::Link(Token(invitation.secret).proof(secured.channel));
            // It goes out with the first request, which reports a broken connection.
            let _ = runtime.block_on(frames.feed(proof.to_frame()));
        }
        let (address, data) = (address.clone(), data.clone());
        let line =
            Line::Remote(Box::new(Remote { frames, runtime, address, data, is_locked: false }));
        Ok(Self { channel: secured.channel, line })
    }

    /// A refusal is an error. If it is for want of the host's password, that is proved.
    pub fn ask(&mut self, request: ClubRequest) -> Result<ClubReply, ClubError> {
        let reply = match &mut self.line {
            Line::Own(own) => own.1.answer(&mut own.0, request, true)?,
            Line::Remote(remote) => match remote.ask(&request)? {
                ClubReply::Refused(ClubRefusal::Other(_)) if remote.is_locked => {
                    remote.unlock(self.channel)?;
                    remote.ask(&request)?
                }
                reply => reply,
            },
        };
        match reply {
            ClubReply::Refused(refusal) => Err(refusal.into()),
            reply => Ok(reply),
        }
    }

    /// Proves the host's password, if an earlier reply has shown that it has one.
    pub fn unlock(&mut self) -> Result<(), ClubError> {
        match &mut self.line {
            Line::Remote(remote) if remote.is_locked => remote.unlock(self.channel),
            _ => Ok(()),
        }
    }

    pub fn pass(&self, device: &Identity) -> Pass {
        Pass { key: device.public(), proof: device.sign(Statement::Joining(self.channel)) }
    }

    /// For a reply that does not answer its request.
    pub fn garbled(&self) -> ClubError {
        match &self.line {
            Line::Own(_) => msg!("club-key-failed").into(),
            Line::Remote(remote) => remote.garbled(),
        }
    }
}

pub(super) fn trust(data: &DataDir, address: &Address, key: PublicKey) -> Result<(), ClubError> {
    DataDir::ensure_writable(data.root())?;
    Ok(remember_key(data, address, key)?)
}

impl Remote {
    fn ask(&mut self, request: &ClubRequest) -> Result<ClubReply, ClubError> {
        match self.send(request.to_frame())? {
            Heard::Reply(reply) => Ok(reply),
            Heard::Notice(_) => Err(self.garbled()),
        }
    }

    fn unlock(&mut self, channel: Channel) -> Result<(), ClubError> {
        let secret = host_password::get(&self.data, &self.address);
        let secret = secret.ok_or(ClubError::NeedsHostPassword { after_wrong_one: false })?;
        let (exchange, ours) = Exchange::start(Side::Client, secret, channel, OsRng);
        let proofs = match self.send(Request::PasswordStart(ours).to_frame())? {
            Heard::Notice(Notice::PasswordReply(theirs)) => exchange.finish(&theirs),
            _ => None,
        };
        let proofs = proofs.ok_or_else(|| self.garbled())?;
        match self.send(Request::PasswordProof(proofs.of(Side::Client)).to_frame())? {
            Heard::Notice(Notice::PasswordAccepted(proof))
                if proofs.confirms(Side::Host, &proof) =>
            {
                self.is_locked = false;
                Ok(())
            }
            Heard::Notice(Notice::Refused((_, Refusal::WrongPassword))) => {
                host_password::set(&self.data, &self.address, None);
                Err(ClubError::NeedsHostPassword { after_wrong_one: true })
            }
            Heard::Notice(Notice::Refused((_, Refusal::TooManyGuesses { wait_seconds }))) => {
                Err(ClubRefusal::TooManyGuesses { wait_seconds }.into())
            }
            _ => Err(self.garbled()),
        }
    }

    fn send(&mut self, frame: Frame) -> Result<Heard, ClubError> {
        let answer = exchange(&mut self.frames, frame, &mut self.is_locked);
        let answer = self.runtime.block_on(async { timeout(TIME_TO_REPLY, answer).await });
        answer.unwrap_or(Err(Trouble::Silent)).map_err(|trouble| self.unreachable(trouble))
    }

    fn garbled(&self) -> ClubError {
        self.unreachable(Trouble::Garbled(msg!("garbled-reply")))
    }

    fn unreachable(&self, trouble: Trouble) -> ClubError {
        ClubError::Unreachable(self.address.clone(), trouble)
    }
}

async fn exchange(
    frames: &mut Frames,
    request: Frame,
    is_locked: &mut bool,
) -> Result<Heard, Trouble> {
    frames.send(request).await?;
    loop {
        let Ok(frame) = timeout(HEARTBEAT, frames.next()).await else {
            frames.send(Request::Ping(()).to_frame()).await?;
            continue;
        };
        let frame = frame.ok_or(io::Error::from(io::ErrorKind::UnexpectedEof))??;
        if let Some(reply) =
            ClubReply::from_frame(&frame).map_err(|cause| Trouble::undecodable(&frame, &cause))?
        {
            return Ok(Heard::Reply(reply));
        }
        match Notice::from_frame(&frame).ok().flatten() {
            Some(Notice::Unsupported(_)) => {
                return Ok(Heard::Reply(ClubReply::Refused(ClubRefusal::Unsupported)));
            }
            Some(Notice::Farewell(_)) => return Err(Trouble::HostStopped),
            Some(Notice::Locked(())) => *is_locked = true,
            Some(
                it @ (Notice::PasswordReply(_) | Notice::PasswordAccepted(_) | Notice::Refused(_)),
            ) => {
                return Ok(Heard::Notice(it));
            }
            _ => {}
        }
    }
}
