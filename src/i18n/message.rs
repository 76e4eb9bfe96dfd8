//! A sentence that has not been put into a language yet.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use yosumi_protocol::{Colour, Line};

use super::{Lang, msg};

/// A translation key and its arguments. It is also the error type of whatever fails in front of a
/// person, so it names the cause and what to do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub(super) key: &'static str,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    pub fn new(key: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { key, arguments }
    }

    /// Text that is the same in every language, such as a name.
    pub fn verbatim(text: impl Into<Argument>) -> Self {
        msg!("verbatim", text = text)
    }

    pub fn key(&self) -> &'static str {
        self.key
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Lang::English.text(self))
    }
}

impl std::error::Error for Message {}

impl From<Colour> for Message {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Blue => msg!("colour-blue"),
            Colour::Yellow => msg!("colour-yellow"),
            Colour::Red => msg!("colour-red"),
            Colour::Green => msg!("colour-green"),
        }
    }
}

/// A value inside a message. Text is made [`printable`] when it is rendered.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Argument {
    Text(String),
    Number(i64),
    Message(Message),
}

/// Text from a file or a peer with its control characters replaced, so it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { '?' } else { c }).collect()
}

macro_rules! arguments {
    ($($($source:ty),+ => |$value:ident| $argument:expr;)*) => {$($(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )+)*};
}

arguments! {
    &str, String, &String, char, io::Error, &io::Error => |text| Self::Text(text.to_string());
    &Path, &PathBuf => |path| Self::Text(path.display().to_string());
    u8, u16, u32, i32 => |number| Self::Number(number.into());
    usize, u64 => |number| Self::Number(number.try_into().unwrap_or(i64::MAX));
    Message => |message| Self::Message(message);
    Colour => |colour| Self::Message(colour.into());
}

impl<const MAX: usize> From<&Line<MAX>> for Argument {
    fn from(line: &Line<MAX>) -> Self {
        Self::Text(line.to_string())
    }
}
