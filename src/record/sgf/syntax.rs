//! SGF's brackets, nodes and properties, as a flat series of tokens.

use crate::{
    i18n::{Message, msg},
    record::{Property, Remark, header_reader::excerpt},
};

pub(super) enum Token {
    Open,
    Close,
    Node(Vec<Property>),
}

/// Where the first game tree opens, if this is SGF: at the top, or on a line of its own after a
/// title.
pub(in crate::record) fn start_of(text: &str) -> Option<usize> {
    let opens =
        |rest: &str| rest.strip_prefix('(').is_some_and(|it| it.trim_start().starts_with(';'));
    let mut offset = 0;
    for line in text.split_inclusive('\n').take(20) {
        let start = offset + line.len() - line.trim_start().len();
        let rest = &text[start..];
        if opens(rest) && (text[..start].trim().is_empty() || rest.contains("GM[")) {
            return Some(start);
        }
        offset += line.len();
    }
    None
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// Of the start of `rest`.
    pub line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        let mut tokens = Self { rest: text, line: 1 };
        tokens.take(start);
        tokens
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// The next character that is not white space.
    pub fn peek(&mut self) -> Option<char> {
        let trimmed = self.rest.trim_start();
        // The end of the file counts as being on its last line with text.
        if !trimmed.is_empty() {
            self.take(self.rest.len() - trimmed.len());
        }
        trimmed.chars().next()
    }

    fn fault(&self, cause: Message) -> Remark {
        Remark::new(self.line, cause)
    }

    pub fn unexpected(&self) -> Remark {
        let typed = excerpt(self.rest.lines().next().unwrap_or_default());
        self.fault(msg!("record-sgf-unexpected", typed = typed))
    }

    /// A token inside a game tree, and its line.
    pub fn next(&mut self) -> Result<(usize, Token), Remark> {
        let first = self.peek().ok_or_else(|| self.fault(msg!("record-sgf-cut-short")))?;
        if !"();".contains(first) {
            return Err(self.unexpected());
        }
        let line = self.line;
        self.take(1);
        let token = match first {
            '(' => Token::Open,
            ')' => Token::Close,
            _ => Token::Node(self.properties()?),
        };
        Ok((line, token))
    }

    fn properties(&mut self) -> Result<Vec<Property>, Remark> {
        let mut properties = Vec::new();
        while self.peek().is_some_and(|c| c.is_ascii_alphanumeric()) {
            let end =
                self.rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(self.rest.len());
            if !self.rest[end..].trim_start().starts_with('[') {
                return Err(self.unexpected());
            }
            let name = property_name(self.take(end));
            let mut values = Vec::with_capacity(1);
            while self.peek() == Some('[') {
                values.push(self.value()?);
            }
            properties.push(Property { name, values });
        }
        Ok(properties)
    }

    fn value(&mut self) -> Result<String, Remark> {
        let mut value = String::new();
        let mut characters = self.rest.char_indices().skip(1);
        while let Some((index, character)) = characters.next() {
            match character {
                ']' => {
                    self.take(index + 1);
                    return Ok(value);
                }
                // Before a line end, the backslash joins the lines.
                '\\' => value.extend(characters.next().map(|(_, c)| c).filter(|&c| c != '\n')),
                _ => value.push(character),
            }
        }
        Err(self.fault(msg!("record-sgf-open-value")))
    }
}

/// Old SGF pads a name with small letters, as in `GaMe`.
fn property_name(typed: &str) -> String {
    if typed.contains(|c: char| c.is_ascii_uppercase()) {
        typed.replace(|c: char| c.is_ascii_lowercase(), "")
    } else {
        typed.to_ascii_uppercase()
    }
}

pub(super) fn write_property(text: &mut String, name: &str, values: &[impl AsRef<str>]) {
    *text += name;
    for value in values {
        text.push('[');
        for character in value.as_ref().chars() {
            if matches!(character, ']' | '\\') {
                text.push('\\');
            }
            text.push(character);
        }
        text.push(']');
    }
}
