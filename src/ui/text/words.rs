//! Choices as people type them.

use std::time::Duration;

use yosumi_protocol::{Colour, Level, TimeControl};

use super::{console::normalise, draw};
use crate::{
    i18n::{Lang, Message, level_entry, level_name, msg},
    present::{Confirmation, list},
    record,
};

const MAX_CLOCK: Duration = Duration::from_secs(24 * 60 * 60);

/// A colour's name in any language, or its letter.
pub fn parse_colour(typed: &str) -> Result<Colour, Message> {
    let word = normalise(typed);
    let is_letter = |&colour: &Colour| word.eq_ignore_ascii_case(&draw::letter(colour).to_string());
    let colour = record::parse_colour(&word).or_else(|| Colour::ALL.into_iter().find(is_letter));
    colour.ok_or_else(|| msg!("text-bad-colour", typed = typed))
}

/// A level's number, or its name in any language.
pub fn parse_level(typed: &str) -> Result<Level, Message> {
    let word: String = normalise(typed).chars().map(to_katakana).collect();
    let is_meant = |&level: &Level| {
        let is_name = |lang: Lang| normalise(&lang.text(&level_name(level))) == word;
        word.parse() == Ok(level.0) || Lang::ALL.into_iter().any(is_name)
    };
    let level = Level::RANGE.map(Level).find(is_meant);
    level.ok_or_else(|| msg!("text-bad-level", typed = typed, levels = levels()))
}

/// All of them, the gentlest first.
pub fn levels() -> Message {
    list(Level::RANGE.map(Level).map(level_entry))
}

/// An input method gives hiragana until it is asked to convert.
fn to_katakana(letter: char) -> char {
    let shifted = char::from_u32(u32::from(letter) + u32::from('ァ') - u32::from('ぁ'));
    shifted.filter(|_| ('ぁ'..='ゖ').contains(&letter)).unwrap_or(letter)
}

/// `MIN+SEC` or `MIN`. Both may have a fraction.
pub fn parse_clock(typed: &str) -> Result<TimeControl, Message> {
    let text = normalise(typed);
    let (minutes, seconds) = text.split_once('+').unwrap_or((&text, "0"));
    let millis = |number: &str, unit: f64| {
        let time = Duration::try_from_secs_f64(number.trim().parse::<f64>().ok()? * unit).ok()?;
        u32::try_from(time.as_millis()).ok().filter(|_| time <= MAX_CLOCK)
    };
    let both = millis(minutes, 60.0).filter(|&initial| initial > 0).zip(millis(seconds, 1.0));
    both.map(|(initial_ms, increment_ms)| TimeControl { initial_ms, increment_ms })
        .ok_or_else(|| msg!("text-bad-clock", typed = typed))
}

/// Takes a normalised line.
pub fn parse_yes_or_no(line: &str) -> Option<bool> {
    match line {
        "y" | "yes" | "はい" => Some(true),
        "n" | "no" | "いいえ" => Some(false),
        _ => None,
    }
}

pub fn yes_or_no(question: &Confirmation) -> Message {
    msg!("text-confirm", title = question.title.clone(), text = question.text.clone())
}
