//! Tables of scores: a club's highscore list, an account's history, and the members.

use yosumi_protocol::{
    Name, WallTime,
    club::{Played, ScorePage, Scores, Standing},
};

use crate::{
    club::Rating,
    date::Time,
    i18n::{Message, msg},
};

const NONE: &str = "-";

#[derive(Debug, Clone, PartialEq)]
pub struct ScoreTable {
    /// Each with its heading.
    pub columns: Vec<(Kind, Message)>,
    pub rows: Vec<Row>,
}

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Rank,
    Names,
    Date,
    Figures,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    pub cells: Vec<String>,
    pub rank: Option<u32>,
    pub is_own: bool,
}

/// The reader's own row follows, if it is not on the page.
pub fn standings(page: &ScorePage) -> ScoreTable {
    let Scores { top, own, .. } = &page.scores;
    let row = |it: &Standing| {
        // A space keeps the figures of settled ratings in line with the others.
        let settled = if page.provisional.is_empty() { "" } else { " " };
        let rating = or_none(it.rating) + if page.is_provisional(it) { "?" } else { settled };
        let mut cells = vec![or_none(it.rank), it.name.to_string(), it.points.to_string()];
        cells.extend([it.wins.to_string(), it.games.to_string(), rating]);
        Row { cells, rank: it.rank, is_own: own.as_ref() == Some(it) }
    };
    let below = own.iter().filter(|own| own.rank.is_some() && !top.contains(own));
    let columns = vec![
        (Kind::Rank, msg!("club-column-rank")),
        (Kind::Names, msg!("club-column-name")),
        (Kind::Figures, msg!("club-column-points")),
        (Kind::Figures, msg!("club-column-wins")),
        (Kind::Figures, msg!("club-column-games")),
        (Kind::Figures, msg!("club-column-rating")),
    ];
    ScoreTable { columns, rows: top.iter().chain(below).map(row).collect() }
}

/// What the mark after a rating means, if the page has one.
pub fn legend(page: &ScorePage) -> Option<Message> {
    let legend = msg!("club-scores-provisional", count = Rating::SETTLED_AFTER);
    (!page.provisional.is_empty()).then_some(legend)
}

/// `None` for a guest.
pub fn own_place(scores: &Scores) -> Option<Message> {
    let Standing { name, rank, .. } = scores.own.as_ref()?;
    Some(match *rank {
        Some(rank) => msg!("club-own-place", name = name, rank = rank, of = scores.listed),
        None => msg!("club-own-unplaced", name = name),
    })
}

pub fn history(games: &[Played]) -> ScoreTable {
    let row = |it: &Played| {
        let opponents: Vec<&str> = it.opponents.iter().map(|name| name.as_str()).collect();
        let cells = vec![
            date(it.ended),
            format!("{}/{}", it.rank, opponents.len() + 1),
            or_none((it.points > 0).then(|| format!("+{}", it.points))),
            or_none(it.rating),
            opponents.join(", "),
        ];
        Row { cells, rank: (it.rank == 1).then_some(1), is_own: false }
    };
    let columns = vec![
        (Kind::Date, msg!("club-column-date")),
        (Kind::Rank, msg!("club-column-rank")),
        (Kind::Figures, msg!("club-column-points")),
        (Kind::Figures, msg!("club-column-rating")),
        (Kind::Names, msg!("club-column-opponents")),
    ];
    ScoreTable { columns, rows: games.iter().map(row).collect() }
}

pub fn member_columns() -> Vec<(Kind, Message)> {
    vec![
        (Kind::Names, msg!("club-column-name")),
        (Kind::Figures, msg!("club-column-games")),
        (Kind::Date, msg!("club-column-joined")),
        (Kind::Date, msg!("club-column-last-game")),
    ]
}

/// A row under [`member_columns`].
pub fn member_cells(
    name: &Name,
    games: u32,
    joined: WallTime,
    last_game: Option<WallTime>,
) -> [String; 4] {
    [name.to_string(), games.to_string(), date(joined), or_none(last_game.map(date))]
}

pub fn date(when: WallTime) -> String {
    or_none(Time::from(when).local().map(|it| it.date()))
}

fn or_none(value: Option<impl ToString>) -> String {
    value.map_or(NONE.to_owned(), |value| value.to_string())
}
