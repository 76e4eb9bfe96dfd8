//! SGF's brackets, nodes and properties, as a flat series of tokens. They borrow the file's text, so
//! a property takes no memory of its own.

use std::{borrow::Cow, iter};

use crate::{
    i18n::{Message, msg},
    record::{Remark, header_reader::excerpt},
};

pub(super) enum Token<'a> {
    Open,
    Close,
    /// The text of its [`properties`].
    Node(&'a str),
}

pub(super) struct Property<'a> {
    pub name: Cow<'a, str>,
    /// As the file has them, in brackets. Only the type of a property tells what its `\:` means.
    pub values: &'a str,
}

/// Where the first game tree opens, if this is SGF: at the top, or on a line of its own after a
/// title.
pub(in crate::record) fn start_of(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive('\n').take(20) {
        let start = offset + line.len() - line.trim_start().len();
        let rest = &text[start..];
        if opens_tree(rest) && (text[..start].trim().is_empty() || rest.contains("GM[")) {
            return Some(start);
        }
        offset += line.len();
    }
    None
}

fn opens_tree(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|it| it.trim_start().starts_with(';'))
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

    fn excerpt(&self) -> String {
        excerpt(self.rest.lines().next().unwrap_or_default())
    }

    pub fn unexpected(&self) -> Remark {
        self.fault(msg!("record-sgf-unexpected", typed = self.excerpt()))
    }

    /// A warning about any text that follows the game tree.
    pub fn trailing(&mut self) -> Result<Option<Remark>, Remark> {
        match self.peek() {
            None => Ok(None),
            Some(_) if opens_tree(self.rest) => Err(self.fault(msg!("record-sgf-several-games"))),
            Some(_) => Ok(Some(self.fault(msg!("record-sgf-trailing", typed = self.excerpt())))),
        }
    }

    /// A token inside a game tree, and its line.
    pub fn next(&mut self) -> Result<(usize, Token<'a>), Remark> {
        let first = self.peek().ok_or_else(|| self.fault(msg!("record-sgf-cut-short")))?;
        if !"();".contains(first) {
            return Err(self.unexpected());
        }
        let line = self.line;
        self.take(1);
        let token = match first {
            '(' => Token::Open,
            ')' => Token::Close,
            _ => Token::Node(self.node()?),
        };
        Ok((line, token))
    }

    fn node(&mut self) -> Result<&'a str, Remark> {
        let whole = self.rest;
        while self.property()?.is_some() {}
        Ok(self.since(whole))
    }

    /// The text that has been taken since `earlier` was the rest.
    fn since(&self, earlier: &'a str) -> &'a str {
        &earlier[..earlier.len() - self.rest.len()]
    }

    /// Takes the nodes that follow while they are wanted, and gives their text.
    pub fn nodes_while(&mut self, mut is_wanted: impl FnMut(&str) -> bool) -> &'a str {
        let (whole, mut ahead) = (self.rest, self.clone());
        while matches!(ahead.next(), Ok((_, Token::Node(node))) if is_wanted(node)) {
            *self = ahead.clone();
        }
        self.since(whole)
    }

    fn property(&mut self) -> Result<Option<Property<'a>>, Remark> {
        if !self.peek().is_some_and(|c| c.is_ascii_alphanumeric()) {
            return Ok(None);
        }
        let end = self.rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(self.rest.len());
        if !self.rest[end..].trim_start().starts_with('[') {
            return Err(self.unexpected());
        }
        let name = property_name(self.take(end));
        let whole = self.rest;
        while self.peek() == Some('[') {
            let length = value_length(self.rest);
            self.take(length.ok_or_else(|| self.fault(msg!("record-sgf-open-value")))?);
        }
        Ok(Some(Property { name, values: self.since(whole).trim() }))
    }
}

/// Of the value that the text starts with, brackets included.
fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    });
    Some(end? + 1)
}

/// Of text that has been read as one node, or as a run of them.
pub(super) fn properties(nodes: &str) -> impl Iterator<Item = Property<'_>> {
    let mut tokens = Tokens::new(nodes, 0);
    iter::from_fn(move || {
        while tokens.peek() == Some(';') {
            tokens.take(1);
        }
        tokens.property().ok()?
    })
}

/// The text of a property's values, with `separator` between them.
pub(super) fn text_of(mut values: &str, separator: char) -> String {
    let mut text = String::new();
    while let Some(length) = value_length(values) {
        let mut characters = values[1..length - 1].chars();
        while let Some(character) = characters.next() {
            match character {
                // Before a line end, the backslash joins the lines.
                '\\' => text.extend(characters.next().filter(|&c| c != '\n')),
                _ => text.push(character),
            }
        }
        values = values[length..].trim_start();
        text.extend((!values.is_empty()).then_some(separator));
    }
    text
}

/// Old SGF pads a name with small letters, as in `GaMe`.
fn property_name(typed: &str) -> Cow<'_, str> {
    if !typed.contains(|c: char| c.is_ascii_lowercase()) {
        typed.into()
    } else if typed.contains(|c: char| c.is_ascii_uppercase()) {
        typed.replace(|c: char| c.is_ascii_lowercase(), "").into()
    } else {
        typed.to_ascii_uppercase().into()
    }
}

pub(super) fn write_property(text: &mut String, name: &str, value: &str) {
    text.extend([name, "["]);
    for character in value.chars() {
        if matches!(character, ']' | '\\') {
            text.push('\\');
        }
        text.push(character);
    }
    text.push(']');
}
