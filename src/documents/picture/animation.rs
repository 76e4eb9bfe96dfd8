//! A game as an animated GIF. Each frame holds only the pixels that its move changes.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use gif::{DisposalMethod, Encoder, Extension, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::{Failure, raster::Rasteriser};
use crate::record::Drawing;

/// In hundredths of a second.
const MOVE_DELAY: u16 = 70;
const LAST_DELAY: u16 = 500;
/// The palette's entry for a pixel that stays as it was.
const UNCHANGED: u8 = 255;

/// Red, green, blue, and an alpha that is always full.
type Pixel = [u8; 4];

pub(super) fn encode(drawings: Vec<Drawing>, raster: &mut Rasteriser) -> Result<Vec<u8>, Failure> {
    let ends = [drawings.last(), drawings.first()].into_iter().flatten();
    let ends = ends.map(|it| raster.draw(it.clone())).collect::<Result<Vec<_>, _>>()?;
    let (mut palette, end) = (Palette::of(&ends), ends.first().ok_or("no position")?);
    let (width, height) = (end.width().try_into()?, end.height().try_into()?);
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette.table())?;
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.write_raw_extension(Extension::Comment.into(), &[Drawing::SIGNATURE])?;
    let mut shown = Pixmap::new(end.width(), end.height()).ok_or("no size")?;
    for (to_come, drawing) in (0..drawings.len()).rev().zip(drawings) {
        let next = raster.draw(drawing)?;
        let delay = if to_come == 0 { LAST_DELAY } else { MOVE_DELAY };
        encoder.write_frame(&Frame { delay, ..difference(&shown, &next, &mut palette) })?;
        shown = next;
    }
    Ok(encoder.into_inner()?)
}

fn row(picture: &Pixmap, y: usize) -> &[Pixel] {
    let width = picture.width() as usize;
    &picture.data().as_chunks().0[y * width..][..width]
}

/// The band of rows in which two pictures differ.
fn difference(before: &Pixmap, after: &Pixmap, palette: &mut Palette) -> Frame<'static> {
    let changed = (0..after.height() as usize).filter(|&y| row(before, y) != row(after, y));
    let changed: Vec<usize> = changed.collect();
    let band: Range<usize> = *changed.first().unwrap_or(&0)..changed.last().unwrap_or(&0) + 1;
    let width = after.width() as usize;
    let mut buffer = vec![UNCHANGED; band.len() * width];
    for y in changed {
        let pixels = row(before, y).iter().zip(row(after, y));
        for (entry, (old, new)) in buffer[(y - band.start) * width..].iter_mut().zip(pixels) {
            if old != new {
                *entry = palette.nearest(*new);
            }
        }
    }
    Frame {
        top: band.start as u16,
        width: width as u16,
        height: band.len() as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: buffer.into(),
        ..Frame::default()
    }
}

/// One for the whole game, of its commonest colours. A drawing is a few flat colours and their soft
/// edges, and a quantiser for photographs would tint the flat ones.
struct Palette {
    colours: Vec<Pixel>,
    nearest: BTreeMap<u32, u8>,
}

impl Palette {
    fn of(pictures: &[Pixmap]) -> Self {
        let mut counts: BTreeMap<Pixel, usize> = BTreeMap::new();
        let runs = pictures.iter().flat_map(|it| it.data().as_chunks().0.chunk_by(Pixel::eq));
        runs.for_each(|run| *counts.entry(run[0]).or_default() += run.len());
        let mut colours: Vec<Pixel> = counts.keys().copied().collect();
        colours.sort_by_key(|colour| Reverse(counts[colour]));
        colours.resize(UNCHANGED.into(), Pixel::default());
        Self { colours, nearest: BTreeMap::new() }
    }

    fn table(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| &colour[..3]).copied().chain([0; 3]).collect()
    }

    fn nearest(&mut self, pixel: Pixel) -> u8 {
        let distance = |&entry: &u8| -> u32 {
            let channels = self.colours[usize::from(entry)].into_iter().zip(pixel);
            channels.map(|(ours, wanted)| u32::from(ours.abs_diff(wanted)).pow(2)).sum()
        };
        let search = || (0..UNCHANGED).min_by_key(distance).unwrap_or_default();
        *self.nearest.entry(u32::from_ne_bytes(pixel)).or_insert_with(search)
    }
}
