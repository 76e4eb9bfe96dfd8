//! The cells of a club's highscore list, and of an account's history.

use yosumi_protocol::{
    WallTime,
    club::{Played, Standing},
};

use crate::date::Time;

const NONE: &str = "-";

/// The place, name, points, wins, games and rating.
pub fn standing_cells(it: &Standing) -> [String; 6] {
    [
        or_none(it.rank),
        it.name.to_string(),
        it.points.to_string(),
        it.wins.to_string(),
        it.games.to_string(),
        or_none(it.rating),
    ]
}

/// The date, place, points, rating and opponents.
pub fn history_cells(it: &Played) -> [String; 5] {
    let opponents: Vec<&str> = it.opponents.iter().map(|name| name.as_str()).collect();
    [
        date(it.ended),
        format!("{}/{}", it.rank, opponents.len() + 1),
        if it.points > 0 { format!("+{}", it.points) } else { NONE.to_owned() },
        or_none(it.rating),
        opponents.join(", "),
    ]
}

fn or_none(number: Option<impl ToString>) -> String {
    number.map_or(NONE.to_owned(), |number| number.to_string())
}

pub fn date(when: WallTime) -> String {
    or_none(Time::from(when).local().map(|it| it.date()))
}
