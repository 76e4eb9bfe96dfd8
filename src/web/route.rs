//! The names of the site's files. They are all in one folder, so the same links work when it is
//! served, behind a proxy, and from a disk.

use std::fmt;

use yosumi_protocol::Fixture;

use crate::{i18n::Lang, record::HEXAFLIP};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Route {
    Page(Page, Lang),
    StandingsCsv(Lang),
    EventJson(Lang),
    RoundJson(u16),
    TableJson(Fixture),
    /// With the extension of its game.
    Record(Fixture, &'static str),
    Style,
    Script,
    Icon,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Home,
    Seats,
    Standings,
    /// A large round has several parts, from 1.
    Round {
        round: u16,
        part: u16,
    },
    Table(Fixture),
    /// Of a round.
    Sheet(Sheet, u16),
    Log,
    Downloads,
    /// A slide, from 1.
    Projector(u16),
}

/// A page to be printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sheet {
    Seating,
    Cards,
    Slips,
}

impl Sheet {
    pub const ALL: [Self; 3] = [Self::Seating, Self::Cards, Self::Slips];

    fn word(self) -> &'static str {
        match self {
            Self::Seating => "seating",
            Self::Cards => "cards",
            Self::Slips => "slips",
        }
    }
}

pub(super) const BLK: &str = "blk";

impl Route {
    pub const ASSETS: [Self; 3] = [Self::Style, Self::Script, Self::Icon];

    /// `usual` is the language of a name that has none.
    pub fn parse(name: &str, usual: Lang) -> Option<Self> {
        let (stem, lang, extension) = match name.split('.').collect::<Vec<_>>()[..] {
            [""] => ("index", usual, "html"),
            [stem] => (stem, usual, "html"),
            [stem, extension] => (stem, usual, extension),
            [stem, code, extension] => {
                (stem, Lang::ALL.into_iter().find(|lang| lang.code() == code)?, extension)
            }
            _ => return None,
        };
        let mut parts = stem.split('-');
        let word = parts.next()?;
        let numbers: Option<Vec<u16>> =
            parts.map(|part| part.parse::<u16>().ok().filter(|&number| number > 0)).collect();
        Some(match (word, &numbers?[..], extension) {
            (word, numbers, "html") => Self::Page(Page::parse(word, numbers)?, lang),
            ("standings", [], "csv") => Self::StandingsCsv(lang),
            ("event", [], "json") => Self::EventJson(lang),
            ("round", &[round], "json") => Self::RoundJson(round),
            ("table", &[round, table], "json") => Self::TableJson(Fixture { round, table }),
            ("record", &[round, table], _) => {
                let known = [BLK, HEXAFLIP].into_iter().find(|&known| known == extension)?;
                Self::Record(Fixture { round, table }, known)
            }
            _ => Self::ASSETS.into_iter().find(|asset| asset.to_string() == name)?,
        })
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Page(..) => "text/html; charset=utf-8",
            Self::StandingsCsv(_) => "text/csv; charset=utf-8",
            Self::EventJson(_) | Self::RoundJson(_) | Self::TableJson(_) => "application/json",
            Self::Record(..) => "text/plain; charset=utf-8",
            Self::Style => "text/css; charset=utf-8",
            Self::Script => "text/javascript; charset=utf-8",
            Self::Icon => "image/svg+xml",
        }
    }

    pub fn is_download(self) -> bool {
        matches!(self, Self::StandingsCsv(_) | Self::Record(..))
    }

    /// Whether it can change while the event's log does not.
    pub fn follows_play(self) -> bool {
        match self {
            Self::Page(page, _) => !matches!(
                page,
                Page::Seats | Page::Standings | Page::Sheet(..) | Page::Log | Page::Downloads
            ),
            Self::RoundJson(_) | Self::TableJson(_) | Self::Record(..) => true,
            _ => false,
        }
    }
}

impl Page {
    fn parse(word: &str, numbers: &[u16]) -> Option<Self> {
        Some(match (word, numbers) {
            ("index", []) => Self::Home,
            ("seats", []) => Self::Seats,
            ("standings", []) => Self::Standings,
            ("round", &[round]) => Self::Round { round, part: 1 },
            ("round", &[round, part]) => Self::Round { round, part },
            ("table", &[round, table]) => Self::Table(Fixture { round, table }),
            ("log", []) => Self::Log,
            ("downloads", []) => Self::Downloads,
            ("projector", []) => Self::Projector(1),
            ("projector", &[slide]) => Self::Projector(slide),
            (_, &[round]) => {
                Self::Sheet(Sheet::ALL.into_iter().find(|it| it.word() == word)?, round)
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Page(page, lang) => write!(f, "{page}.{}.html", lang.code()),
            Self::StandingsCsv(lang) => write!(f, "standings.{}.csv", lang.code()),
            Self::EventJson(lang) => write!(f, "event.{}.json", lang.code()),
            Self::RoundJson(round) => write!(f, "round-{round}.json"),
            Self::TableJson(Fixture { round, table }) => write!(f, "table-{round}-{table}.json"),
            Self::Record(Fixture { round, table }, extension) => {
                write!(f, "record-{round}-{table}.{extension}")
            }
            Self::Style => f.write_str("yosumi.css"),
            Self::Script => f.write_str("yosumi.js"),
            Self::Icon => f.write_str("yosumi.svg"),
        }
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Home => f.write_str("index"),
            Self::Seats => f.write_str("seats"),
            Self::Standings => f.write_str("standings"),
            Self::Round { round, part: 1 } => write!(f, "round-{round}"),
            Self::Round { round, part } => write!(f, "round-{round}-{part}"),
            Self::Table(Fixture { round, table }) => write!(f, "table-{round}-{table}"),
            Self::Sheet(sheet, round) => write!(f, "{}-{round}", sheet.word()),
            Self::Log => f.write_str("log"),
            Self::Downloads => f.write_str("downloads"),
            Self::Projector(1) => f.write_str("projector"),
            Self::Projector(slide) => write!(f, "projector-{slide}"),
        }
    }
}
