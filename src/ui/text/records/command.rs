//! The words that the editor understands. Single letters are left to the pieces.

use std::{path::PathBuf, time::Duration};

use yosumi_protocol::{Colour, OutReason, Player, Seat};

use crate::{
    bot::Budget,
    documents::path_from,
    editor::{Autoplay, Entry, Field, Go},
    game::blokus::{Corners, Rules, Scoring, Variant},
    i18n::{Message, msg},
    record::{parse_colour, parse_reason},
    ui::text::console::normalise,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Change(Change),
    Numbers,
    Show(Page),
    Save(Option<PathBuf>),
    Play,
    Quit,
}

/// Moves the cursor or changes the record, and so ends whatever was being entered.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Go(Go),
    /// One of the moves that follow, from 1.
    Choose(usize),
    Autoplay(Duration),
    Enter(Entry),
    /// With no entry, the next one is the correction.
    Fix(Option<Entry>),
    Cancel,
    Resume(Seat),
    Out(Player, OutReason),
    RemoveOut,
    Undo,
    Redo,
    Comment(String),
    AddComment(String),
    Promote,
    Raise,
    Lower,
    Delete,
    DeleteVariation,
    Set(Field, String),
    Colour(Seat, Colour),
    Rules(Rules),
    Hint,
    /// With this many simulations for each move.
    Analyse(u32),
    Recover,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Board,
    Tree,
    Header,
    Comment,
    Help,
    /// Printed already.
    Analysis,
}

/// The first word, normalised, and the rest as it was typed.
pub fn split(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (normalise(word), rest.trim_start())
}

/// A seat or a player as people number them, from 1.
fn index(word: &str) -> Option<u8> {
    word.parse::<u8>().ok()?.checked_sub(1)
}

fn entry(word: &str) -> Option<Entry> {
    match word {
        "pass" | "パス" => Some(Entry::Skip),
        "stop" => Some(Entry::Stop),
        code => code.parse().ok().map(Entry::Place),
    }
}

/// What to say of a line that is no command. It may be the right word with the wrong rest.
pub fn explain(line: &str) -> Message {
    match split(line).0.as_str() {
        "set" => msg!("editor-usage-set"),
        "out" => msg!("editor-usage-out"),
        _ => msg!("editor-unknown-command"),
    }
}

impl Command {
    /// `rules` are the present ones, for a command that changes one of them.
    pub fn parse(line: &str, rules: Rules) -> Option<Self> {
        let (word, typed) = split(line);
        Some(match (word.as_str(), typed) {
            ("comment", "") => Self::Show(Page::Comment),
            ("numbers", "") => Self::Numbers,
            ("show" | "board", "") => Self::Show(Page::Board),
            ("tree", "") => Self::Show(Page::Tree),
            ("header", "") => Self::Show(Page::Header),
            ("help" | "?", "") => Self::Show(Page::Help),
            ("save", _) => Self::Save((!typed.is_empty()).then(|| path_from(typed))),
            ("play", "") => Self::Play,
            ("quit" | "exit", "") => Self::Quit,
            _ => Self::Change(Change::parse(line, rules)?),
        })
    }
}

impl Change {
    fn parse(line: &str, rules: Rules) -> Option<Self> {
        if let Some(text) = line.trim_start().strip_prefix(['*', '＊']) {
            return Some(Self::AddComment(text.trim().to_owned()));
        }
        let (word, typed) = split(line);
        let rest = normalise(typed);
        let steps = || rest.parse::<u16>().ok().map(i32::from);
        Some(match (word.as_str(), rest.as_str()) {
            ("" | "next" | "+" | ">", "") => Self::Go(Go::Forward),
            ("back" | "-" | "<", "") => Self::Go(Go::Back),
            ("next", _) => Self::Go(Go::By(steps()?)),
            ("back", _) => Self::Go(Go::By(-steps()?)),
            ("start", "") => Self::Go(Go::Start),
            ("end", "") => Self::Go(Go::End),
            ("go", ply) => Self::Go(Go::Ply(ply.parse().ok()?)),
            ("up", "") => Self::Go(Go::PreviousVariation),
            ("down", "") => Self::Go(Go::NextVariation),
            ("main", "") => Self::Go(Go::MainLine),
            ("v" | "var", number) => Self::Choose(number.parse().ok()?),
            ("auto", "") => Self::Autoplay(Autoplay::USUAL_PACE),
            ("auto", seconds) => {
                Self::Autoplay(Duration::try_from_secs_f32(seconds.parse().ok()?).ok()?)
            }
            ("fix", "") => Self::Fix(None),
            ("fix", what) => Self::Fix(Some(entry(what)?)),
            ("x" | "cancel", "") => Self::Cancel,
            ("resume", seat) => Self::Resume(Seat(index(seat)?)),
            ("out", "none") => Self::RemoveOut,
            ("out", what) => Self::out(what)?,
            ("undo" | "z", "") => Self::Undo,
            ("redo", "") => Self::Redo,
            ("comment", _) => Self::Comment(typed.to_owned()),
            ("uncomment", "") => Self::Comment(String::new()),
            ("promote", "") => Self::Promote,
            ("raise", "") => Self::Raise,
            ("lower", "") => Self::Lower,
            ("delete", "") => Self::Delete,
            ("delete", "line") => Self::DeleteVariation,
            ("set", _) => Self::set(typed, rules)?,
            ("hint", "") => Self::Hint,
            ("analyse" | "analyze", "") => Self::Analyse(Budget::USUAL_ADVICE),
            ("analyse" | "analyze", count) => {
                Self::Analyse(count.parse().ok().filter(|&it| it > 0)?)
            }
            ("recover", "") => Self::Recover,
            (word, "") => Self::Enter(entry(word)?),
            _ => return None,
        })
    }

    fn out(words: &str) -> Option<Self> {
        let (player, reason) = words.split_once(' ').unwrap_or((words, "resigned"));
        Some(Self::Out(Player(index(player)?), parse_reason(reason)?))
    }

    fn set(typed: &str, rules: Rules) -> Option<Self> {
        let (item, value) = split(typed);
        let (word, (number, after_number)) = (normalise(value), split(value));
        let text = |field| Self::Set(field, value.to_owned());
        Some(match item.as_str() {
            "start" | "開始日時" => text(Field::Start),
            "end" | "終了日時" => text(Field::End),
            "event" | "tournament" | "大会名" => text(Field::Tournament),
            "place" | "場所" => text(Field::Place),
            "round" | "回戦" => text(Field::Round),
            "name" | "名前" => {
                Self::Set(Field::Name(Player(index(&number)?)), after_number.to_owned())
            }
            "colour" | "color" | "色" => {
                Self::Colour(Seat(index(&number)?), parse_colour(after_number)?)
            }
            "variant" => Self::Rules(Rules { variant: Variant::from_word(&word)?, ..rules }),
            "corners" => Self::Rules(Rules { corners: Corners::from_word(&word)?, ..rules }),
            "scoring" => Self::Rules(Rules { scoring: Scoring::from_word(&word)?, ..rules }),
            _ => return None,
        })
    }
}
