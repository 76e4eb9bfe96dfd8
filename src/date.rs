//! Dates and times, as hosts write them and as people type them.

use std::fmt;

use jiff::{Timestamp, civil, tz::Offset};
use unicode_normalization::UnicodeNormalization;
use yosumi_protocol::{Line, WallTime};

/// As long as a line of a record can be.
const MAX_TYPED_BYTES: usize = 64 << 10;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const JAPANESE_WEEKDAYS: [&str; 7] = ["月", "火", "水", "木", "金", "土", "日"];

/// A start or an end, as exactly as it is known.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Time {
    #[default]
    Unknown,
    Day(civil::Date),
    /// With its offset from UTC in minutes, if that was given.
    Moment(civil::DateTime, Option<i32>),
    /// Ambiguous or unreadable, and kept as it was typed.
    Typed(Line<MAX_TYPED_BYTES>),
}

impl Time {
    pub fn parse(text: &str) -> Self {
        let typed = Line::clean(text);
        if typed.is_empty() {
            return Self::Unknown;
        }
        let folded = typed.nfkc().collect::<String>().to_lowercase();
        let time = Scanner(&folded).time().or_else(|| Scanner(&year_before_clock(&folded)?).time());
        time.unwrap_or(Self::Typed(typed))
    }

    /// What the local clock showed. A day begins at midnight.
    pub fn local(&self) -> Option<civil::DateTime> {
        match *self {
            Self::Day(day) => Some(day.at(0, 0, 0, 0)),
            Self::Moment(local, _) => Some(local),
            Self::Unknown | Self::Typed(_) => None,
        }
    }
}

impl From<WallTime> for Time {
    fn from(wall: WallTime) -> Self {
        let minutes = wall.utc_offset_seconds / 60;
        let offset = Offset::from_seconds(minutes * 60).ok();
        let local = offset.zip(Timestamp::from_second(wall.unix_seconds).ok());
        local.map_or(Self::Unknown, |(offset, at)| {
            Self::Moment(offset.to_datetime(at), Some(minutes))
        })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => Ok(()),
            Self::Day(day) => day.fmt(f),
            Self::Typed(text) => text.fmt(f),
            Self::Moment(local, offset) => {
                write!(f, "{} {}", local.date(), local.time())?;
                let Some(minutes) = offset else { return Ok(()) };
                let sign = if *minutes < 0 { '-' } else { '+' };
                write!(f, " {sign}{:02}:{:02}", minutes.abs() / 60, minutes.abs() % 60)
            }
        }
    }
}

/// Programs write `thu dec 31 19:00:00 2026`.
fn year_before_clock(folded: &str) -> Option<String> {
    let (rest, year) = folded.rsplit_once(' ')?;
    let (date, clock) = rest.split_at(rest[..rest.find(':')?].rfind(' ')?);
    Some(format!("{date} {year}{clock}"))
}

/// The rest of a time that has been folded to narrow lower case.
struct Scanner<'a>(&'a str);

impl<'a> Scanner<'a> {
    fn time(mut self) -> Option<Time> {
        self.weekday();
        self.eat(&["the"]);
        let day = self.date()?;
        self.weekday();
        if self.0.trim().is_empty() {
            return Some(Time::Day(day));
        }
        self.eat(&["t", ",", "at"]);
        let local = day.to_datetime(self.clock()?);
        self.weekday();
        let offset = if self.0.trim().is_empty() { None } else { Some(self.offset()?) };
        self.weekday();
        self.0.trim().is_empty().then_some(Time::Moment(local, offset))
    }

    fn eat(&mut self, choices: &[&str]) -> bool {
        let rest = choices.iter().find_map(|choice| self.0.trim_start().strip_prefix(choice));
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    fn run(&mut self, belongs: fn(&char) -> bool) -> &'a str {
        let text = self.0.trim_start();
        let run;
        (run, self.0) = text.split_at(text.find(|c| !belongs(&c)).unwrap_or(text.len()));
        run
    }

    fn number<T: std::str::FromStr>(&mut self) -> Option<T> {
        self.run(char::is_ascii_digit).parse().ok()
    }

    /// Takes one of the names, or at least its first three letters.
    fn name(&mut self, names: &[&str]) -> Option<usize> {
        let mut ahead = Scanner(self.0);
        let word = ahead.run(char::is_ascii_alphabetic);
        let index = names.iter().position(|name| word.len() >= 3 && name.starts_with(word))?;
        self.0 = ahead.0;
        Some(index)
    }

    /// Takes a weekday, which adds nothing to a date, with the marks around it.
    fn weekday(&mut self) {
        let mut ahead = Scanner(self.0);
        ahead.eat(&[",", "-"]);
        ahead.eat(&["(", "[", "【"]);
        if ahead.name(&WEEKDAYS).is_some() || ahead.eat(&["weds"]) || ahead.eat(&JAPANESE_WEEKDAYS)
        {
            ahead.eat(&["曜日", "曜", "."]);
            ahead.eat(&["・祝", "祝"]);
            ahead.eat(&[")", "]", "】"]);
            self.0 = ahead.0;
        }
        self.eat(&[","]);
    }

    fn date(&mut self) -> Option<civil::Date> {
        let (mut numbers, mut named_month) = (Vec::<i16>::new(), None);
        for part in 0..3 {
            if part > 0 {
                self.eat(&["-", "/", ".", ",", "年", "月", "of"]);
            }
            match self.name(&MONTHS) {
                Some(index) => named_month = Some(index as i16 + 1),
                None => numbers.push(self.number()?),
            }
            // Two weekdays start like a day's ending.
            if !["thu", "日曜"].iter().any(|it| self.0.trim_start().starts_with(it)) {
                self.eat(&["st", "nd", "rd", "th", "日"]);
            }
        }
        let (year, month, day) = match (named_month, &numbers[..]) {
            (Some(month), &[year @ (1000..), day] | &[day, year @ (1000..)]) => (year, month, day),
            (None, &[year @ (1000..), month, day]) => (year, month, day),
            (
                None,
                &[day @ (13..), month, year @ (1000..)] | &[month, day @ (13..), year @ (1000..)],
            ) => (year, month, day),
            (None, &[day, month, year @ (1000..)]) if day == month => (year, month, day),
            _ => return None,
        };
        civil::Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
    }

    fn clock(&mut self) -> Option<civil::Time> {
        let mut afternoon = self.half_of_day();
        let hour: i8 = self.number()?;
        let mut rest = [0; 2];
        if self.eat(&[":", "時"]) {
            for part in &mut rest {
                if !self.0.starts_with(|c: char| c.is_ascii_digit()) {
                    break;
                }
                *part = self.number()?;
                self.eat(&[":", "分", "秒"]);
            }
            // A record is exact to the second.
            if self.eat(&["."]) {
                self.run(char::is_ascii_digit);
            }
            afternoon = afternoon.or(self.half_of_day());
        } else {
            afternoon = Some(self.half_of_day()?);
        }
        let hour = match afternoon {
            Some(afternoon) if hour <= 12 => hour % 12 + if afternoon { 12 } else { 0 },
            _ => hour,
        };
        civil::Time::new(hour, rest[0], rest[1], 0).ok()
    }

    fn half_of_day(&mut self) -> Option<bool> {
        let morning = self.eat(&["am", "a.m.", "午前"]);
        (morning || self.eat(&["pm", "p.m.", "午後"])).then_some(!morning)
    }

    fn offset(&mut self) -> Option<i32> {
        if self.eat(&["jst"]) {
            return Some(9 * 60);
        }
        if self.eat(&["z", "utc", "gmt"]) && !self.0.trim_start().starts_with(['+', '-']) {
            return Some(0);
        }
        let sign = if self.eat(&["+"]) { 1 } else { self.eat(&["-"]).then_some(-1)? };
        let digits = self.run(char::is_ascii_digit);
        let (hours, minutes): (i32, i32) = match digits.parse().ok()? {
            both if digits.len() == 4 => (both / 100, both % 100),
            hours if self.eat(&[":"]) => (hours, self.number()?),
            hours => (hours, 0),
        };
        (hours < 26 && minutes < 60).then(|| sign * (hours * 60 + minutes))
    }
}
