//! The words that the editor understands. Single letters are left to the pieces.

use std::{path::PathBuf, time::Duration};

use yosumi_protocol::{Player, Seat};

use crate::{
    app,
    bot::Reviewer,
    date::Time,
    documents::path_from,
    editor::{Autoplay, Entry, Field, Go},
    game::blokus::{Code, Corners, Rules, Scoring, Square, Variant},
    i18n::{Message, msg},
    present::edit::{Arrangement, Edit},
    record::{parse_colour, parse_reason},
    ui::text::console::normalise,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Edit(Edit),
    Autoplay(Duration),
    Hint,
    /// With this many simulations for each move.
    Analyse(u32),
    Review,
    Retry,
    NextMistake {
        backwards: bool,
    },
    /// Of one seat, or of all.
    Reach(Option<Seat>),
    Recover,
    Numbers,
    Show(Page),
    Save(Option<PathBuf>),
    Play,
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Board,
    Tree,
    Header,
    Comment,
    Help,
    Printed,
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
    let (word, rest) = split(line);
    match word.as_str() {
        "put" => {
            let code = normalise(rest).split_whitespace().nth(1).map(str::parse::<Code>);
            code.and_then(Result::err).map_or(msg!("set-up-usage"), |error| error.message())
        }
        "take" | "turn" | "setup" => msg!("set-up-usage"),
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
            ("auto", "") => Self::Autoplay(Autoplay::USUAL_PACE),
            ("auto", _) => {
                Self::Autoplay(Duration::try_from_secs_f32(normalise(typed).parse().ok()?).ok()?)
            }
            ("hint", "") => Self::Hint,
            ("analyse" | "analyze", "") => Self::Analyse(Reviewer::USUAL_SIMULATIONS),
            ("analyse" | "analyze", _) => {
                Self::Analyse(normalise(typed).parse().ok().filter(|&it| it > 0)?)
            }
            ("review", "") => Self::Review,
            ("retry", "") => Self::Retry,
            ("mistake", "") => Self::NextMistake { backwards: false },
            ("mistake", _) if normalise(typed) == "back" => Self::NextMistake { backwards: true },
            ("reach", "") => Self::Reach(None),
            ("reach", _) => Self::Reach(Some(Seat(index(&normalise(typed))?))),
            ("recover", "") => Self::Recover,
            _ => Self::Edit(parse_edit(line, rules)?),
        })
    }
}

fn parse_edit(line: &str, rules: Rules) -> Option<Edit> {
    if let Some(text) = line.trim_start().strip_prefix(['*', '＊']) {
        return Some(Edit::AddComment(text.trim().to_owned()));
    }
    let (word, typed) = split(line);
    let rest = normalise(typed);
    let steps = || rest.parse::<u16>().ok().map(i32::from);
    Some(match (word.as_str(), rest.as_str()) {
        ("" | "next" | "+" | ">", "") => Edit::Go(Go::Forward),
        ("back" | "-" | "<", "") => Edit::Go(Go::Back),
        ("next", _) => Edit::Go(Go::By(steps()?)),
        ("back", _) => Edit::Go(Go::By(-steps()?)),
        ("start", "") => Edit::Go(Go::Start),
        ("end", "") => Edit::Go(Go::End),
        ("go", ply) => Edit::Go(Go::Ply(ply.parse().ok()?)),
        ("up", "") => Edit::Go(Go::PreviousVariation),
        ("down", "") => Edit::Go(Go::NextVariation),
        ("main", "") => Edit::Go(Go::MainLine),
        ("v" | "var", number) => Edit::Choose(number.parse().ok()?),
        ("fix", "") => Edit::Correct(None),
        ("fix", what) => Edit::Correct(Some(entry(what)?)),
        ("x" | "cancel", "") => Edit::Cancel,
        ("resume", seat) => Edit::Resume(Seat(index(seat)?)),
        ("out", "none") => Edit::RemoveOut,
        ("out", what) => parse_out(what)?,
        ("put" | "take" | "turn", what) => Edit::Arrange(parse_arrangement(&word, what)?),
        ("undo" | "z", "") => Edit::Undo,
        ("redo", "") => Edit::Redo,
        ("comment", _) => Edit::Comment(typed.to_owned()),
        ("uncomment", "") => Edit::Comment(String::new()),
        ("promote", "") => Edit::Promote,
        ("raise", "") => Edit::Raise,
        ("lower", "") => Edit::Lower,
        ("delete", "") => Edit::Delete,
        ("delete", "line") => Edit::DeleteVariation,
        ("set", _) => parse_set(typed, rules)?,
        (word, "") => Edit::Enter(entry(word)?),
        _ => return None,
    })
}

fn parse_arrangement(verb: &str, words: &str) -> Option<Arrangement> {
    let words: Vec<&str> = words.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    Some(match (verb, &words[..]) {
        ("put", [seat, code]) => Arrangement::Put(Seat(index(seat)?), code.parse().ok()?),
        ("take", ["all"]) => Arrangement::Clear,
        ("take", [x, y]) => Arrangement::Take(Square::new(index(x)?.into(), index(y)?.into())?),
        ("turn", [seat]) => Arrangement::Turn(Seat(index(seat)?)),
        _ => return None,
    })
}

fn parse_out(words: &str) -> Option<Edit> {
    let (player, reason) = words.split_once(' ').unwrap_or((words, "resigned"));
    Some(Edit::PutOut(Player(index(player)?), parse_reason(reason)?))
}

fn parse_set(typed: &str, rules: Rules) -> Option<Edit> {
    let (item, value) = split(typed);
    let (word, (number, after_number)) = (normalise(value), split(value));
    let text = |field| Edit::Set(field, value.to_owned());
    let time = |field| match word == "now" {
        true => Edit::Set(field, Time::from(app::wall_time()).to_string()),
        false => text(field),
    };
    Some(match item.as_str() {
        "start" | "開始日時" => time(Field::Start),
        "end" | "終了日時" => time(Field::End),
        "event" | "tournament" | "大会名" => text(Field::Tournament),
        "place" | "場所" => text(Field::Place),
        "round" | "回戦" => text(Field::Round),
        "name" | "名前" => {
            Edit::Set(Field::Name(Player(index(&number)?)), after_number.to_owned())
        }
        "colour" | "color" | "色" => {
            Edit::Colour(Seat(index(&number)?), parse_colour(after_number)?)
        }
        "variant" => Edit::Rules(Rules { variant: Variant::from_word(&word)?, ..rules }),
        "corners" => Edit::Rules(Rules { corners: Corners::from_word(&word)?, ..rules }),
        "scoring" => Edit::Rules(Rules { scoring: Scoring::from_word(&word)?, ..rules }),
        _ => return None,
    })
}
