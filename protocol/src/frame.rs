//! Frames: a capped length, a 16-bit kind and a body.

use std::io;

use bytes::{Buf, BufMut, BytesMut};
use tokio_util::codec::{Decoder, Encoder};

use crate::Malformed;

/// The most that the kind and body of one frame may take.
pub const MAX_FRAME_BYTES: usize = 64 * 1024;
const LENGTH_BYTES: usize = 4;
const KIND_BYTES: usize = 2;

/// One message, not yet decoded.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame {
    pub kind: u16,
    pub body: Vec<u8>,
}

/// A set of frame kinds: the requests or the notices.
pub trait Message: Sized {
    fn to_frame(&self) -> Frame;
    /// `None` is a kind from a later release.
    fn from_frame(frame: &Frame) -> Result<Option<Self>, Malformed>;
}

/// Declares an enum of messages whose variants travel under fixed kind numbers.
macro_rules! messages {
    ($(#[$doc:meta])* $name:ident { $($(#[$item:meta])* $kind:literal $variant:ident($body:ty),)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name { $($(#[$item])* $variant($body),)* }

        impl $crate::Message for $name {
            fn to_frame(&self) -> $crate::Frame {
                match self {
                    $(Self::$variant(body) => $crate::Frame { kind: $kind, body: $crate::encode(body) },)*
                }
            }

            fn from_frame(frame: &$crate::Frame) -> Result<Option<Self>, $crate::Malformed> {
                Ok(match frame.kind {
                    $($kind => Some(Self::$variant($crate::decode(&frame.body)?)),)*
                    _ => None,
                })
            }
        }
    };
}
pub(crate) use messages;

/// Reads and writes frames. A bad length fails as soon as its four bytes arrive, and memory is
/// taken only as the body arrives, never on the word of the length.
#[derive(Debug, Clone, Copy, Default)]
pub struct FrameCodec;

fn check_length(length: usize) -> io::Result<usize> {
    if (KIND_BYTES..=MAX_FRAME_BYTES).contains(&length) {
        return Ok(length);
    }
    let cause = format!("a frame of {length} bytes is outside {KIND_BYTES}..={MAX_FRAME_BYTES}");
    Err(io::Error::new(io::ErrorKind::InvalidData, cause))
}

impl Decoder for FrameCodec {
    type Item = Frame;
    type Error = io::Error;

    fn decode(&mut self, source: &mut BytesMut) -> io::Result<Option<Frame>> {
        let Some(length) = source.first_chunk::<LENGTH_BYTES>() else {
            return Ok(None);
        };
        let length = check_length(u32::from_be_bytes(*length) as usize)?;
        if source.len() < LENGTH_BYTES + length {
            return Ok(None);
        }
        source.advance(LENGTH_BYTES);
        let kind = source.get_u16();
        let body = source[..length - KIND_BYTES].to_vec();
        source.advance(body.len());
        Ok(Some(Frame { kind, body }))
    }
}

impl Encoder<Frame> for FrameCodec {
    type Error = io::Error;

    fn encode(&mut self, frame: Frame, target: &mut BytesMut) -> io::Result<()> {
        let length = check_length(KIND_BYTES + frame.body.len())?;
        target.reserve(LENGTH_BYTES + length);
        target.put_u32(length as u32);
        target.put_u16(frame.kind);
        target.put_slice(&frame.body);
        Ok(())
    }
}
