//! Reads the lines of a header, in any order. It knows nothing of Blokus.

use yosumi_protocol::{Colour, Name, OutReason, Seat};

use super::{Header, Key, Remark, SeatEntry, Value, header::reason_word, reading::Warnings};
use crate::{
    colour::colour_word,
    date::Time,
    i18n::{Lang, Message, msg},
    name::fold,
};

const MAX_SEATS: u8 = 4;

/// An `Out` key as it was typed.
#[derive(Debug, Clone, Copy)]
pub(super) struct Exit {
    pub line: usize,
    pub seat: Seat,
    pub reason: OutReason,
    pub ply: u32,
}

#[derive(Debug, Default)]
pub(super) struct HeaderReader {
    language: Lang,
    /// Each known key once, with its line.
    items: Vec<(Key, usize, Value)>,
    /// Each key that is only carried along, with its line.
    others: Vec<(Value, usize, Value)>,
    /// The highest number of a move, where the format numbers them and all have been read.
    pub last_ply: Option<u32>,
}

/// A piece of a file, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    let mut excerpt: String = text.trim().chars().take(40).collect();
    if excerpt.len() < text.trim().len() {
        excerpt += "...";
    }
    excerpt
}

/// Parts `key: value` at the first colon, narrow or wide.
pub(super) fn split_line(line: &str) -> Option<(&str, &str)> {
    line.split_once([':', '：']).filter(|(key, _)| !key.trim().is_empty())
}

impl HeaderReader {
    pub fn add(&mut self, line: usize, known: (Key, Lang), value: &str) -> Result<(), Remark> {
        let (key, language) = known;
        let value = Value::clean(value);
        if language != Lang::English {
            self.language = language;
        }
        match key {
            Key::Result | Key::Version | Key::Variation => {}
            Key::Seat(seat) | Key::Out(seat) | Key::StandIn(seat) if seat.0 >= MAX_SEATS => {
                return Err(Remark::new(line, no_such_seat(MAX_SEATS)));
            }
            Key::Game | Key::Round | Key::Table | Key::StandIn(_) | Key::Trophy => {
                self.others.push((key.name().into(), line, value));
            }
            _ => self.set(line, key, value)?,
        }
        Ok(())
    }

    fn set(&mut self, line: usize, key: Key, value: Value) -> Result<(), Remark> {
        match self.get(key) {
            None => self.items.push((key, line, value)),
            Some((_, earlier)) if *earlier == value => {}
            Some((first, _)) => {
                return Err(Remark::new(
                    line,
                    msg!("record-key-twice", key = key.name(), first = first),
                ));
            }
        }
        Ok(())
    }

    /// Returns `false`, adding nothing, if this cannot be a key.
    pub fn add_unknown(&mut self, line: usize, key: &str, value: &str) -> bool {
        let key = Value::clean(key);
        let possible = Key::could_be_unknown(&key);
        self.others.extend(possible.then(|| (key, line, Value::clean(value))));
        possible
    }

    /// Makes a key that would only be carried along one that [`get`](Self::get) finds.
    pub fn adopt(&mut self, key: Key) -> Result<(), Remark> {
        let name = key.name();
        let carried: Vec<_> = self.others.extract_if(.., |other| *other.0 == *name).collect();
        carried.into_iter().try_for_each(|(_, line, value)| self.set(line, key, value))
    }

    /// A key's line and value.
    pub fn get(&self, key: Key) -> Option<(usize, &Value)> {
        self.items.iter().find(|item| item.0 == key).map(|(_, line, value)| (*line, value))
    }

    /// The same, folded, unless it is empty.
    pub fn word(&self, key: Key) -> Option<(usize, String)> {
        self.get(key)
            .filter(|(_, value)| !value.is_empty())
            .map(|(line, value)| (line, fold(value)))
    }

    /// The earliest first.
    pub fn exits(&self) -> Result<Vec<Exit>, Remark> {
        let mut exits = Vec::new();
        for (key, line, value) in self.items.iter().filter(|item| !item.2.is_empty()) {
            let (&Key::Out(seat), line, value) = (key, *line, fold(value)) else { continue };
            let (word, ply) = value.split_once(' ').unwrap_or_default();
            let ply = ply.trim().parse().ok().filter(|&ply| ply > 0);
            let exit =
                parse_reason(word).zip(ply).map(|(reason, ply)| Exit { line, seat, reason, ply });
            exits.push(exit.ok_or_else(|| Remark::new(line, msg!("record-out-form")))?);
        }
        exits.sort_by_key(|exit| exit.ply);
        Ok(exits)
    }

    /// The line and the value of a `Players` key that does not give this number.
    pub fn other_player_count(&self, players: u8) -> Option<(usize, String)> {
        let (line, count) = self.word(Key::Players)?;
        let typed = count.trim_end_matches(['人', '名']).trim_end_matches("players").trim();
        (typed.parse() != Ok(players)).then(|| (line, excerpt(&count)))
    }

    pub fn finish(self, seats: u8, players: u8, warnings: &mut Warnings) -> Result<Header, Remark> {
        if let Some((line, typed)) = self.other_player_count(players) {
            let cause = msg!("record-player-count", typed = typed, count = players);
            return Err(Remark::new(line, cause));
        }
        self.check_stand_ins(seats, warnings);
        let text = |key| self.get(key).map(|(_, value)| value.clone()).unwrap_or_default();
        let mut time = |key| {
            let time = Time::parse(&text(key));
            if let (Time::Typed(typed), Some((line, _))) = (&time, self.get(key)) {
                warnings.add(line, msg!("record-time-kept", typed = excerpt(typed)));
            }
            time
        };
        Ok(Header {
            language: self.language,
            start: time(Key::Start),
            end: time(Key::End),
            tournament: text(Key::Tournament),
            place: text(Key::Place),
            seats: self.seats(seats)?,
            others: self.others.into_iter().map(|(key, _, value)| (key, value)).collect(),
        })
    }

    /// No position depends on these lines, so a wrong one is kept.
    fn check_stand_ins(&self, seats: u8, warnings: &mut Warnings) {
        for (key, line, value) in self.others.iter().filter(|other| !other.2.is_empty()) {
            let Some((Key::StandIn(seat), _)) = Key::parse(key) else { continue };
            let ply = fold(value).split_whitespace().next().and_then(|ply| ply.parse::<u32>().ok());
            let cause = match ply {
                _ if seat.0 >= seats => no_such_seat(seats),
                None | Some(0) => msg!("record-stand-in-form"),
                Some(ply) if self.last_ply.is_some_and(|last| ply - 1 > last) => {
                    msg!("record-stand-in-late")
                }
                Some(_) => continue,
            };
            warnings.add(*line, cause);
        }
    }

    fn seats(&self, count: u8) -> Result<Vec<SeatEntry>, Remark> {
        let mut typed: Vec<Option<SeatEntry>> = vec![None; count.into()];
        let mut spare = Colour::ALL.to_vec();
        for (key, line, value) in self.items.iter().filter(|item| !item.2.is_empty()) {
            let Key::Seat(seat) = key else { continue };
            let fault = |cause| Remark::new(*line, cause);
            let entry = seat_entry(value).map_err(fault)?;
            if !spare.contains(&entry.colour) {
                return Err(fault(msg!("record-colour-twice", colour = entry.colour)));
            }
            spare.retain(|&colour| colour != entry.colour);
            *typed.get_mut(seat.index()).ok_or_else(|| fault(no_such_seat(count)))? = Some(entry);
        }
        let mut unnamed =
            spare.into_iter().map(|colour| SeatEntry { colour, name: Name::default() });
        Ok(typed.into_iter().filter_map(|entry| entry.or_else(|| unnamed.next())).collect())
    }
}

pub(super) fn no_such_seat(count: u8) -> Message {
    msg!("record-no-such-seat", last = Seat(count - 1).to_string())
}

pub fn parse_colour(typed: &str) -> Option<Colour> {
    let word = fold(typed);
    let word = word.trim().trim_end_matches('色');
    let is_it = |colour| Lang::ALL.iter().any(|&language| colour_word(colour, language) == word);
    Colour::ALL.into_iter().find(|&colour| is_it(colour))
}

pub fn parse_reason(word: &str) -> Option<OutReason> {
    let reasons = [OutReason::Resigned, OutReason::Time, OutReason::Forfeit];
    reasons.into_iter().find(|&reason| reason_word(reason) == word)
}

/// Refuses a name that is too long, where `Name::clean` would cut it.
pub fn parse_name(typed: &str) -> Result<Name, Message> {
    if Value::clean(typed).chars().count() > Name::MAX_CHARS {
        return Err(msg!("record-name-too-long", limit = Name::MAX_CHARS));
    }
    Ok(Name::clean(typed))
}

fn seat_entry(value: &str) -> Result<SeatEntry, Message> {
    let spaced = value.split_once(char::is_whitespace).unwrap_or((value, ""));
    // Japanese needs no space after the colour, which is one character.
    let unspaced = value.split_at(value.chars().next().map_or(0, char::len_utf8));
    let is_unspaced = parse_colour(spaced.0).is_none()
        && !unspaced.0.is_ascii()
        && parse_colour(unspaced.0).is_some();
    let (word, name) = if is_unspaced { unspaced } else { spaced };
    let colour = parse_colour(word).ok_or_else(|| msg!("record-colour", typed = excerpt(word)))?;
    Ok(SeatEntry { colour, name: parse_name(name)? })
}
