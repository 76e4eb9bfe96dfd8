//! What one record has that another lacks. Every write of a record is decided here, so that none
//! destroys a move, a comment or a game.

mod catch_up;
mod lines;

pub use catch_up::{CatchUp, catch_up, has_every_move};
use yosumi_protocol::{MoveTime, TableState};

use self::lines::{add_lines, add_notes, add_time, continues};
use super::{
    AnyReading, Comment, Header, HexaFlipRecord, Key, NodeId, Notes, Record, RecordFile,
    conditions::is_condition, is_finished, of_table, read, read_any, write_blk,
};
use crate::date::Time;

/// What a game's file should hold, given what is in it and a new stage of the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Merge {
    /// The new text has everything.
    New,
    /// The file has everything already.
    Old,
    /// The later stage, with what only the other has.
    Both(String),
    /// Two games, two versions of one, or a file that cannot be read. Each needs a file of its own.
    Apart,
}

/// A finished record is never changed.
pub fn merge(old: &[u8], new: &str) -> Merge {
    if old == new.as_bytes() {
        return Merge::Old;
    }
    // Most moves only add a line.
    let is_extended = old.ends_with(b"\n") && new.as_bytes().starts_with(old);
    if old.is_empty() || is_extended && !is_finished(old) {
        return Merge::New;
    }
    let records = Any::read(old).zip(Any::read(new.as_bytes()));
    match records.and_then(|(old, new)| merge_read(old, new)) {
        Some(Merge::Both(text)) if text.as_bytes() == old => Merge::Old,
        merged => merged.unwrap_or(Merge::Apart),
    }
}

fn merge_read(mut old: Any, mut new: Any) -> Option<Merge> {
    new.is_game_of(&old).then_some(())?;
    // A finished record has its last host's times and no others, so that all hold the same bytes.
    if old.header().end != Time::Unknown {
        new.forget_times();
    } else if new.header().end != Time::Unknown {
        old.forget_times();
    }
    let (old_end, new_end) = (&old.header().end, &new.header().end);
    if *old_end != Time::Unknown {
        let ends_alike = [old_end, &Time::Unknown].contains(&new_end);
        return (ends_alike && old.has_all_of(&new)).then_some(Merge::Old);
    }
    let (mut later, earlier, unchanged) = if new.continues(&old) {
        (new, old, Merge::New)
    } else if *new_end == Time::Unknown && old.continues(&new) {
        (old, new, Merge::Old)
    } else {
        return None;
    };
    let has_edits = unchanged == Merge::New && keep_edits(later.header_mut(), earlier.header());
    if !later.add(&earlier)? && !has_edits {
        return Some(unchanged);
    }
    // A variation may not be legal after an exit that only the later stage has.
    let text = later.write();
    Any::read(text.as_bytes())?.has_all_of(&earlier).then_some(Merge::Both(text))
}

/// Whether replacing a file that holds `old` with `new` would destroy anything. What cannot be
/// read may be anything.
pub fn loses_anything(old: &[u8], new: &[u8]) -> bool {
    let is_kept = |(old, new): (Any, Any)| new.is_game_of(&old) && new.has_all_of(&old);
    !old.is_empty() && old != new && !Any::read(old).zip(Any::read(new)).is_some_and(is_kept)
}

/// The record of a table that goes on from `source`, with the comments and variations of that.
pub fn with_notes(state: &TableState, source: &Record) -> Option<RecordFile> {
    let file = of_table(state)?;
    let mut record = read(file.text.as_bytes()).ok()?.record;
    add_lines(&mut record.tree, source.tree());
    let text = write_blk(&record);
    read(text.as_bytes()).is_ok().then_some(RecordFile { text, ..file })
}

/// A table changes none of these during a game, so a difference is a person's edit.
fn keep_edits(new: &mut Header, old: &Header) -> bool {
    let before = new.clone();
    for (new, old) in [(&mut new.tournament, &old.tournament), (&mut new.place, &old.place)] {
        if !old.is_empty() {
            new.clone_from(old);
        }
    }
    for (new, old) in new.seats.iter_mut().zip(&old.seats).filter(|it| !it.1.name.is_empty()) {
        new.name.clone_from(&old.name);
    }
    let is_theirs = |key: &str| {
        let is_stand_in = matches!(Key::parse(key), Some((Key::StandIn(_), _)));
        !is_stand_in && !is_condition(key) && before.other(key).is_none()
    };
    new.others.extend(old.others.iter().filter(|(key, _)| is_theirs(key)).cloned());
    *new != before
}

/// A record of any game.
#[derive(Clone)]
enum Any {
    Blokus(Box<Record>),
    HexaFlip(Box<HexaFlipRecord>),
}

impl Any {
    /// `None` unless the record has all that is in the file.
    fn read(bytes: &[u8]) -> Option<Self> {
        Some(match read_any(bytes, false).ok()? {
            AnyReading::Blokus(reading) if reading.leaves_text_out => return None,
            AnyReading::Blokus(reading) => Self::Blokus(reading.record.into()),
            AnyReading::HexaFlip(record, _) => Self::HexaFlip(record),
        })
    }

    fn write(&self) -> String {
        match self {
            Self::Blokus(record) => write_blk(record),
            Self::HexaFlip(record) => record.write(),
        }
    }

    fn header(&self) -> &Header {
        match self {
            Self::Blokus(record) => &record.header,
            Self::HexaFlip(record) => &record.header,
        }
    }

    fn header_mut(&mut self) -> &mut Header {
        match self {
            Self::Blokus(record) => &mut record.header,
            Self::HexaFlip(record) => &mut record.header,
        }
    }

    /// Two games may open alike, so the moves alone do not tell.
    fn is_game_of(&self, old: &Self) -> bool {
        let (new, old) = (self.header(), old.header());
        if let (Some(new), Some(old)) = (new.game_id(), old.game_id()) {
            return new == old;
        }
        let mut seats = new.seats.iter().zip(&old.seats);
        [&new.start, &Time::Unknown].contains(&&old.start)
            && seats.all(|(new, old)| old.name.is_empty() || old.name == new.name)
    }

    /// Whether this has all that was played in `earlier`, if only as a line that was taken back.
    fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Blokus(later), Self::Blokus(earlier)) => continues(later, earlier),
            (Self::HexaFlip(later), Self::HexaFlip(earlier)) => {
                later.game.lines().starts_with(earlier.game.lines())
                    && [later.game.out(), None].contains(&earlier.game.out())
                    && [later.trophy, None].contains(&earlier.trophy)
            }
            _ => false,
        }
    }

    /// Adds the comments, times and variations of `earlier`, and says whether any were new. `None` if it
    /// has some that this cannot hold.
    fn add(&mut self, earlier: &Self) -> Option<bool> {
        match (self, earlier) {
            (Self::Blokus(later), Self::Blokus(earlier)) => {
                Some(add_lines(&mut later.tree, earlier.tree()))
            }
            (Self::HexaFlip(later), Self::HexaFlip(earlier)) if earlier.variations == 0 => {
                let notes = |it: &Comment| Notes { comment: it.clone(), ..Notes::default() };
                let mut is_changed = false;
                for (comment, other) in later.comments.iter_mut().zip(&earlier.comments) {
                    let mut joined = notes(comment);
                    is_changed |= add_notes(&mut joined, &notes(other));
                    *comment = joined.comment;
                }
                for (time, &other) in later.times.iter_mut().zip(&earlier.times) {
                    is_changed |= add_time(time, other);
                }
                // Writing it would leave its own variations out.
                (!is_changed || later.variations == 0).then_some(is_changed)
            }
            _ => None,
        }
    }

    fn forget_times(&mut self) {
        match self {
            Self::Blokus(record) => {
                for node in Vec::from_iter(record.tree.descend(NodeId::ROOT)) {
                    record.tree.notes_mut(node).time = MoveTime::default();
                }
            }
            Self::HexaFlip(record) => record.times = Default::default(),
        }
    }

    fn has_all_of(&self, earlier: &Self) -> bool {
        self.continues(earlier) && self.clone().add(earlier) == Some(false)
    }
}
