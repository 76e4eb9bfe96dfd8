//! Pictures of a game: a position as SVG or PNG, and its moves as an animated GIF.

mod animation;
mod fonts;
mod raster;

use std::{error::Error, path::Path};

pub use self::fonts::japanese_face;
use self::raster::Rasteriser;
use super::Contents;
use crate::{
    i18n::{Message, msg},
    record::Drawing,
};

/// Pixels to a unit of the drawing.
const PNG_SCALE: f32 = 2.0;
const GIF_SCALE: f32 = 1.5;

type Failure = Box<dyn Error>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Picture {
    Svg,
    Png,
    Gif,
}

impl Picture {
    /// The kind that a file's extension asks for.
    pub fn named(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }

    /// A still picture is of the last drawing alone.
    pub fn encode(
        self,
        drawings: impl DoubleEndedIterator<Item = Drawing>,
    ) -> Result<Contents, Message> {
        let mut raster = Rasteriser::new(if self == Self::Gif { GIF_SCALE } else { PNG_SCALE });
        let bytes = self.bytes(drawings, &mut raster);
        let bytes =
            bytes.map_err(|cause| msg!("record-picture-failed", cause = cause.to_string()))?;
        Ok(Contents { bytes, warnings: raster.warning().into_iter().collect() })
    }

    fn bytes(
        self,
        mut drawings: impl DoubleEndedIterator<Item = Drawing>,
        raster: &mut Rasteriser,
    ) -> Result<Vec<u8>, Failure> {
        let mut last = || drawings.next_back().ok_or("no position");
        Ok(match self {
            Self::Svg => last()?.to_svg().into(),
            Self::Png => signed(raster.draw(last()?)?.encode_png()?),
            Self::Gif => animation::encode(drawings.collect(), raster)?,
        })
    }
}

/// Adds a text chunk straight after a PNG's header, for which the encoder has no call.
fn signed(mut png: Vec<u8>) -> Vec<u8> {
    const HEADER_BYTES: usize = 33;
    let body = [b"tEXt", Drawing::SIGNATURE].concat();
    let [length, sum] =
        [Drawing::SIGNATURE.len() as u32, crc32fast::hash(&body)].map(u32::to_be_bytes);
    png.splice(HEADER_BYTES..HEADER_BYTES, [&length[..], &body, &sum].concat());
    png
}
