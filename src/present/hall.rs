//! A tournament, as an entrant or a spectator sees it.

use yosumi_protocol::{Call, Fixture, Hall, Name, Stage};

use super::{
    list,
    result::headline,
    scores::{Kind, Row, ScoreTable},
};
use crate::{
    client::{Model, Table, Target},
    i18n::{Message, game_title, msg},
    tournament::{self, points_text},
};

#[derive(Debug, Clone, PartialEq)]
pub struct HallView {
    pub title: Message,
    /// The game, the rounds, and whether a final follows.
    pub plan: Message,
    pub entrants: u32,
    /// Who the host takes this client for, while that matters.
    pub entry: Option<Message>,
    /// Whether the name is not on the organiser's list.
    pub is_unlisted: bool,
    pub web_page: Option<Message>,
    pub is_over: bool,
    /// Where the event is.
    pub progress: Message,
    /// Where the entrant is to go now, or their final place.
    pub call: Option<Message>,
    /// The round and the number of the last table that this client was led to.
    pub table: Option<Message>,
    pub last_result: Option<Message>,
    /// Whether that table's result has given way to the tournament's page.
    pub is_table_past: bool,
    pub standings_title: Message,
    /// The leaders, and the entrant's own place. Empty before the first result.
    pub standings: Vec<Standing>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub rank: String,
    pub name: Name,
    pub points: String,
    pub is_own: bool,
}

impl HallView {
    pub(super) fn of(model: &Model) -> Option<Self> {
        let (hall, table) = (model.hall.as_ref()?, model.table.as_ref());
        let title = table.and_then(|it| it.options.fixture).map(|it| table_title(hall, it));
        let plan = msg!("hall-plan", game = game_title(hall.kind), rounds = hall.rounds);
        let own = hall.own.iter().filter(|own| !hall.leaders.contains(own));
        let standings = hall.leaders.iter().chain(own.filter(|_| !hall.leaders.is_empty()));
        Some(Self {
            title: match hall.event.is_empty() {
                true => msg!("hall-untitled"),
                false => Message::verbatim(&hall.event),
            },
            plan: if hall.has_final { msg!("hall-plan-final", plan = plan) } else { plan },
            entrants: hall.entrants,
            entry: entry(hall),
            is_unlisted: hall.is_unlisted,
            web_page: web_page(model, hall),
            is_over: hall.stage == Stage::Over,
            progress: match hall.stage {
                Stage::Over => msg!("ending-event-over"),
                stage => tournament::progress(stage, hall.entrants as usize, hall.paused, |it| {
                    it > hall.rounds
                }),
            },
            call: call(hall, table),
            last_result: (title.clone().zip(table.and_then(headline)))
                .map(|(table, result)| msg!("hall-result", table = table, result = result)),
            table: title,
            is_table_past: table.is_none_or(|table| is_past(hall, table)),
            standings_title: match hall.stage {
                _ if hall.leaders.iter().any(|it| it.is_finalist) => msg!("hall-finalists-first"),
                Stage::Over => msg!("hall-final-standings"),
                _ => msg!("hall-standings"),
            },
            standings: Vec::from_iter(standings.map(|it| Standing {
                rank: it.rank.to_string(),
                name: it.name.clone(),
                points: points_text(it.twelfths),
                is_own: hall.own.as_ref() == Some(it),
            })),
        })
    }

    /// At most this many places, and always the entrant's own.
    pub fn top(&self, most: usize) -> impl Iterator<Item = &Standing> {
        let is_below = self.standings.iter().skip(most).any(|it| it.is_own);
        let leaders = most.saturating_sub(is_below.into());
        (0..).zip(&self.standings).filter(move |(at, it)| *at < leaders || it.is_own).map(|it| it.1)
    }

    /// [`Self::top`], under the standings' title.
    pub fn score_table(&self, most: usize) -> ScoreTable {
        let row = |it: &Standing| Row {
            cells: vec![it.rank.clone(), it.name.to_string(), it.points.clone()],
            rank: it.rank.parse().ok(),
            is_own: it.is_own,
        };
        let headings =
            [Message::verbatim(""), self.standings_title.clone(), msg!("club-column-points")];
        let columns = [Kind::Rank, Kind::Names, Kind::Figures].into_iter().zip(headings).collect();
        ScoreTable { columns, rows: self.top(most).map(row).collect() }
    }

    /// What the entrant waits for.
    pub fn next(&self) -> Message {
        self.call.clone().unwrap_or_else(|| self.progress.clone())
    }
}

fn round_title(hall: &Hall, round: u16) -> Message {
    tournament::round_title(round, round > hall.rounds)
}

/// "Round 2, table 7".
fn table_title(hall: &Hall, Fixture { round, table }: Fixture) -> Message {
    msg!("event-table", round = round_title(hall, round), table = table)
}

/// A result stays on the screen until a round begins without this client, or the event ends.
fn is_past(hall: &Hall, table: &Table) -> bool {
    let latest = match hall.stage {
        Stage::Over => return true,
        Stage::Playing { round, .. } | Stage::After(round) => round,
        Stage::Seated(round) => round.saturating_sub(1),
        Stage::Registering { .. } => 0,
    };
    table.is_over() && table.options.fixture.is_some_and(|it| it.round < latest)
}

fn call(hall: &Hall, last: Option<&Table>) -> Option<Message> {
    let round = match hall.stage {
        Stage::Seated(round) | Stage::Playing { round, .. } => Some(round),
        Stage::Registering { .. } | Stage::After(_) | Stage::Over => None,
    };
    match &hall.call {
        Call::Withdrawn => Some(msg!("hall-withdrawn")),
        _ if hall.stage == Stage::Over => {
            Some(msg!("hall-your-place", rank = hall.own.as_ref()?.rank))
        }
        Call::Wait => None,
        Call::Bye => Some(msg!("hall-bye", round = round_title(hall, round?))),
        Call::Table { number, players, on_board } => {
            let fixture = Fixture { round: round?, table: *number };
            let is_done =
                last.is_some_and(|it| it.is_over() && it.options.fixture == Some(fixture));
            let named =
                |it: &Option<Name>| it.as_ref().map_or(msg!("event-stand-in"), Message::verbatim);
            let others = players.iter().filter(|it| it.is_none() || **it != hall.name);
            let (table, names) = (table_title(hall, fixture), list(others.map(named)));
            match on_board {
                _ if is_done && !matches!(hall.stage, Stage::Seated(_)) => None,
                true => Some(msg!("hall-on-board", table = table, names = names)),
                false => Some(msg!("hall-call", table = table, names = names)),
            }
        }
    }
}

fn entry(hall: &Hall) -> Option<Message> {
    let is_sent_off = matches!(hall.call, Call::Withdrawn | Call::Table { on_board: true, .. });
    match &hall.name {
        Some(name) if hall.is_unlisted => Some(msg!("hall-unlisted", name = name)),
        _ if hall.stage == Stage::Over || is_sent_off => None,
        Some(name) => Some(msg!("hall-entered", name = name)),
        None => Some(msg!("hall-watching")),
    }
}

fn web_page(model: &Model, hall: &Hall) -> Option<Message> {
    let Target::Remote(host) = &model.host else { return None };
    Some(msg!("hall-web", address = format!("http://{}/", host.with_port(hall.web_port?))))
}
