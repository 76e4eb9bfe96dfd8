//! The header of a record, which is the same for every game.

use yosumi_protocol::{Colour, GameId, Line, Name, OutReason, Player, Seat};

use super::MAX_LINE_BYTES;
use crate::{
    colour::colour_word,
    date::Time,
    i18n::{Lang, Message},
    name::fold,
};

/// A header's value, or a key that is not one of ours.
pub type Value = Line<MAX_LINE_BYTES>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SeatEntry {
    pub colour: Colour,
    pub name: Name,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Header {
    /// The language of the keys.
    pub language: Lang,
    pub start: Time,
    pub end: Time,
    pub tournament: Value,
    pub place: Value,
    /// In turn order.
    pub seats: Vec<SeatEntry>,
    /// The lines that are only carried along, in order: `Game`, `Round`, `Table`, `Stand-in` and
    /// unknown keys.
    pub others: Vec<(Value, Value)>,
}

impl Header {
    /// The first value of one of the `others`, in any letter case.
    pub fn other(&self, key: &str) -> Option<&Value> {
        self.others.iter().find(|(it, _)| it.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    /// Changes the first of the `others` with this key, or adds it. An empty value removes it.
    pub fn set_other(&mut self, key: Value, value: Value) {
        match self.others.iter().position(|(it, _)| it.eq_ignore_ascii_case(&key)) {
            Some(index) if value.is_empty() => _ = self.others.remove(index),
            Some(index) => self.others[index].1 = value,
            None if value.is_empty() => {}
            None => self.others.push((key, value)),
        }
    }

    /// The `Game` key, if a host wrote it.
    pub fn game_id(&self) -> Option<GameId> {
        u64::from_str_radix(self.other("Game")?, 16).ok().map(GameId)
    }

    /// All the lines that a reader trusts, with the game's own options and exits in their places.
    pub(super) fn lines(
        &self,
        player_count: u8,
        options: impl IntoIterator<Item = (Key, String)>,
        outs: impl IntoIterator<Item = (Player, OutReason, u32)>,
    ) -> Vec<String> {
        let line = |(key, value): (Key, String)| key.line(&value, self.language);
        let carried = |(key, value): &(Value, Value)| english_line(key, value);
        let exit = |(player, reason, ply): (Player, OutReason, u32)| {
            (Key::Out(Seat(player.0)), format!("{} {ply:03}", reason_word(reason)))
        };
        let is_stand_in = |key: &str| matches!(Key::parse(key), Some((Key::StandIn(_), _)));
        let first_stand_in = self.others.iter().position(|(key, _)| is_stand_in(key));
        let (before, after) = self.others.split_at(first_stand_in.unwrap_or(self.others.len()));
        let mut lines: Vec<_> =
            self.items(player_count).into_iter().chain(options).map(line).collect();
        lines.extend(before.iter().map(carried));
        lines.extend(outs.into_iter().map(exit).map(line));
        lines.extend(after.iter().map(carried));
        lines
    }

    /// A player's name, or else their colour in the reader's language.
    pub fn name_of(&self, player: Player) -> Message {
        let SeatEntry { name, colour } = &self.seats[player.index()];
        if name.is_empty() { (*colour).into() } else { Message::verbatim(name) }
    }

    /// A player's name, or else their colour in the record's language.
    pub fn label_of(&self, player: Player) -> &str {
        match self.seats.get(player.index()) {
            Some(seat) if seat.name.is_empty() => colour_word(seat.colour, self.language),
            seat => seat.map_or("", |seat| &seat.name),
        }
    }

    /// The six items that come first in every record, as keys and values.
    fn items(&self, player_count: u8) -> Vec<(Key, String)> {
        let mut items = vec![
            (Key::Start, self.start.to_string()),
            (Key::End, self.end.to_string()),
            (Key::Tournament, self.tournament.to_string()),
            (Key::Place, self.place.to_string()),
            (Key::Players, player_count.to_string()),
        ];
        items.extend((0..).zip(&self.seats).map(|(seat, SeatEntry { colour, name })| {
            (Key::Seat(Seat(seat)), format!("{} {name}", colour_word(*colour, self.language)))
        }));
        items
    }
}

/// A key that readers know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Start,
    End,
    Tournament,
    Place,
    Players,
    Seat(Seat),
    Variant,
    Corners,
    Scoring,
    Game,
    Round,
    Table,
    Out(Seat),
    StandIn(Seat),
    Trophy,
    Result,
    /// Left out by version 1 of the format.
    Version,
    /// Not part of the header, but spelt like a line of it.
    Variation,
}

impl Key {
    fn all(seat: Seat) -> [Self; 18] {
        use Key::*;
        [
            Start,
            End,
            Tournament,
            Place,
            Players,
            Seat(seat),
            Variant,
            Corners,
            Scoring,
            Game,
            Round,
            Table,
            Out(seat),
            StandIn(seat),
            Trophy,
            Result,
            Version,
            Variation,
        ]
    }

    /// In English, and in Japanese if that differs.
    fn words(self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::Start => ("Start", Some("開始日時")),
            Self::End => ("End", Some("終了日時")),
            Self::Tournament => ("Tournament", Some("大会名")),
            Self::Place => ("Place", Some("場所")),
            Self::Players => ("Players", Some("参加人数")),
            Self::Seat(_) => ("Seat", Some("手番")),
            Self::Variation => ("Variation", Some("変化")),
            Self::Variant => ("Variant", None),
            Self::Corners => ("Corners", None),
            Self::Scoring => ("Scoring", None),
            Self::Game => ("Game", None),
            Self::Round => ("Round", None),
            Self::Table => ("Table", None),
            Self::Out(_) => ("Out", None),
            Self::StandIn(_) => ("Stand-in", None),
            Self::Trophy => ("Trophy", None),
            Self::Result => ("Result", None),
            Self::Version => ("Blk-Version", None),
        }
    }

    fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) | Self::Out(seat) | Self::StandIn(seat) => Some(seat),
            _ => None,
        }
    }

    /// Reads a key in either language and any case, width or spacing, after any of `①` to `⑦`.
    pub fn parse(typed: &str) -> Option<(Self, Lang)> {
        let mut key = fold(without_item_number(typed));
        key.retain(|c| !c.is_whitespace());
        let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
        let seat = match &key[word.len()..] {
            "" => None,
            // Seat 00 becomes one that no game has, to be refused as such.
            number => Some(Seat(number.parse::<u8>().ok()?.wrapping_sub(1))),
        };
        let fitting =
            Self::all(seat.unwrap_or_default()).into_iter().filter(|it| it.seat() == seat);
        fitting.into_iter().find_map(|key| match key.words() {
            (english, _) if english.eq_ignore_ascii_case(word) => Some((key, Lang::English)),
            (_, japanese) => (japanese == Some(word)).then_some((key, Lang::Japanese)),
        })
    }

    /// Whether text that is none of these could be written as a key, and be read as one again.
    pub fn could_be_unknown(key: &Value) -> bool {
        let folded = fold(key);
        let mut words = folded.trim_start_matches('>').split_whitespace();
        let mut is_number =
            || words.next().is_some_and(|it| it.bytes().all(|b| b.is_ascii_digit()));
        let starts_like_a_move = is_number() && is_number();
        !key.is_empty()
            && !key.contains([':', '：'])
            && !folded.starts_with(['*', '#'])
            && !folded.replace(char::is_whitespace, "").starts_with("(;")
            && without_item_number(key) == key.as_str()
            && !starts_like_a_move
            && Self::parse(key).is_none()
    }

    /// As an English record writes it.
    pub fn name(self) -> String {
        let english = self.words().0;
        self.seat().map_or(english.to_owned(), |seat| format!("{english} {seat}"))
    }

    /// A whole line, without its end.
    pub(super) fn line(self, value: &str, language: Lang) -> String {
        let Some(japanese) = self.words().1.filter(|_| language == Lang::Japanese) else {
            return english_line(&self.name(), value);
        };
        let seat = self.seat().map(|seat| seat.to_string()).unwrap_or_default();
        format!("{japanese}{seat}：{}", value.trim_end())
    }
}

pub(super) fn english_line(key: &str, value: &str) -> String {
    format!("{key}: {value}").trim_end().to_owned()
}

/// People number the items `①` to `⑦`.
pub(super) fn without_item_number(line: &str) -> &str {
    line.trim_start_matches(|c: char| c.is_whitespace() || ('①'..='⑦').contains(&c))
}

pub fn reason_word(reason: OutReason) -> &'static str {
    match reason {
        OutReason::Resigned => "resigned",
        OutReason::Time => "time",
        OutReason::Forfeit => "forfeit",
    }
}
