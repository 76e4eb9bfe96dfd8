//! A HexaFlip record that is open to be stepped through. It is never changed.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use super::{AnyRecord, Picture, load_any};
use crate::{
    editor::Go,
    i18n::{Message, msg},
    record::HexaFlipRecord,
    store::write_record,
    time::Moment,
};

#[derive(Debug)]
pub struct Replay {
    pub record: Box<HexaFlipRecord>,
    pub path: PathBuf,
    ply: usize,
    /// The pace at which it plays by itself, and when the next move is due.
    autoplay: Option<(Duration, Moment)>,
}

impl Replay {
    /// At its last move, with the reader's warnings. `None` for anything but a sound HexaFlip record.
    pub fn open(path: &Path) -> Option<(Self, Vec<Message>)> {
        let (AnyRecord::HexaFlip(record), mut warnings) = load_any(path).ok()? else { return None };
        warnings.extend((record.variations > 0).then(|| msg!("replay-main-line-only")));
        let ply = record.game.lines().len();
        Some((Self { record, path: path.into(), ply, autoplay: None }, warnings))
    }

    /// How many moves are on the board.
    pub fn ply(&self) -> usize {
        self.ply
    }

    fn last_ply(&self) -> usize {
        self.record.game.lines().len()
    }

    /// It stops playing by itself. There are no variations to go to.
    pub fn go(&mut self, step: Go) {
        let ply = match step {
            Go::Back => self.ply.saturating_sub(1),
            Go::Forward => self.ply + 1,
            Go::Start => 0,
            Go::End => usize::MAX,
            Go::Ply(ply) => ply as usize,
            Go::By(plies) => self.ply.saturating_add_signed(plies as isize),
            _ => self.ply,
        };
        (self.ply, self.autoplay) = (ply.min(self.last_ply()), None);
    }

    pub fn is_playing(&self) -> bool {
        self.autoplay.is_some()
    }

    /// At the end, it starts again from the empty board.
    pub fn play(&mut self, pace: Duration, now: Moment) {
        self.ply = if self.ply == self.last_ply() { 0 } else { self.ply };
        self.autoplay = (self.last_ply() > 0).then_some((pace, now + pace));
    }

    pub fn pause(&mut self) {
        self.autoplay = None;
    }

    /// Steps if it is time to. Returns how long to wait before calling again, while it plays.
    pub fn tick(&mut self, now: Moment) -> Option<Duration> {
        if let Some((pace, _)) = self.autoplay.filter(|&(_, due)| now >= due) {
            self.ply += 1;
            self.autoplay = (self.ply < self.last_ply()).then_some((pace, now + pace));
        }
        self.autoplay.map(|(_, due)| due - now)
    }

    /// Writes the position, or as a GIF the whole game. Returns what to tell the person.
    pub fn save_picture(&self, path: &Path, numbered: bool) -> Result<Vec<Message>, Message> {
        let picture = Picture::named(path).ok_or_else(|| msg!("replay-picture-only"))?;
        let ply = if picture == Picture::Gif { self.last_ply() } else { self.ply };
        let contents = picture.encode(self.record.drawings(ply, numbered))?;
        let note = write_record(path, &contents.bytes)?;
        Ok([msg!("editor-saved", path = path)]
            .into_iter()
            .chain(note)
            .chain(contents.warnings)
            .collect())
    }
}
