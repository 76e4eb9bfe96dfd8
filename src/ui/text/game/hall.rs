//! A tournament, as an entrant or a spectator sees it.

use yosumi_protocol::{Call, Fixture, Hall, Name, Placing, Stage};

use super::{roster::MOST_NAME_COLUMNS, screen::Screen};
use crate::{
    client::Target,
    i18n::{Lang, Message, msg},
    tournament::points_text,
    ui::text::draw::{BOLD, Block, clip, pad, paint},
};

fn round_title(hall: &Hall, round: u16) -> Message {
    if round > hall.rounds { msg!("event-final") } else { msg!("event-round", round = round) }
}

/// "Round 2, table 7".
pub fn table_title(hall: &Hall, Fixture { round, table }: Fixture) -> Message {
    msg!("event-table", round = round_title(hall, round), table = table)
}

/// Where the event is, in a sentence.
pub fn progress(hall: &Hall) -> Message {
    let (players, title) = (hall.entrants, |round| round_title(hall, round));
    let stage = match hall.stage {
        Stage::Registering { wanted: None } => msg!("event-registering", players = players),
        Stage::Registering { wanted: Some(wanted) } => {
            msg!("event-registering-until", players = players, wanted = wanted)
        }
        Stage::Seated(round) => msg!("event-seated", round = title(round)),
        Stage::Playing { round, tables_left } => {
            msg!("event-playing", round = title(round), tables = tables_left)
        }
        Stage::After(round) => msg!("event-after", round = title(round)),
        Stage::Over => return msg!("ending-event-over"),
    };
    if hall.paused { msg!("event-paused-at", stage = stage) } else { stage }
}

/// Where the entrant belongs in this round, if they have been told.
pub fn call(hall: &Hall, lang: Lang) -> Option<Message> {
    let round = match hall.stage {
        Stage::Seated(round) | Stage::Playing { round, .. } => Some(round),
        Stage::Registering { .. } | Stage::After(_) | Stage::Over => None,
    };
    match &hall.call {
        Call::Wait => None,
        Call::Withdrawn => Some(msg!("text-hall-withdrawn")),
        Call::Bye => Some(msg!("text-hall-bye", round = round_title(hall, round?))),
        Call::Table { number, players, on_board } => {
            let named = |player: &Option<Name>| match player {
                Some(name) => name.to_string(),
                None => lang.text(&msg!("event-stand-in")),
            };
            let others = players.iter().filter(|it| it.is_none() || **it != hall.name).map(named);
            let names = others.collect::<Vec<_>>().join(&lang.text(&msg!("text-score-separator")));
            let table = table_title(hall, Fixture { round: round?, table: *number });
            Some(match on_board {
                true => msg!("text-hall-on-board", table = table, names = names),
                false => msg!("text-hall-call", table = table, names = names),
            })
        }
    }
}

impl Screen<'_> {
    /// What is shown while there is no game to show, and by `standings`.
    pub fn hall_page(&self, hall: &Hall) -> Block {
        let title = match hall.event.is_empty() {
            true => msg!("text-hall-untitled", rounds = hall.rounds),
            false => msg!("text-hall-title", event = &hall.event, rounds = hall.rounds),
        };
        let mut page = self.text(title).painted(BOLD);
        page.append(self.text(match &hall.name {
            Some(name) => msg!("text-hall-entered", name = name),
            None => msg!("text-hall-watching"),
        }));
        if let (Some(port), Target::Remote(host)) = (hall.web_port, &self.model.host) {
            let address = format!("http://{}/", host.with_port(port));
            page.append(self.text(msg!("text-hall-web", address = address)));
        }
        page.push("");
        if let Some(call) = call(hall, self.lang) {
            page.append(self.text(call).painted(BOLD));
            page.push("");
        }
        if !hall.leaders.is_empty() {
            page.append(self.standings(hall, (self.size.0, usize::MAX)));
            page.push("");
        }
        page
    }

    /// As many of the leaders as fit, and always the entrant's own place.
    pub fn standings(&self, hall: &Hall, (columns, rows): (usize, usize)) -> Block {
        if hall.leaders.is_empty() || rows < 3 {
            return Block::default();
        }
        let mut shown: Vec<&Placing> = hall.leaders.iter().take(rows - 1).collect();
        if let Some(own) = hall.own.as_ref().filter(|own| !shown.contains(own)) {
            shown.truncate(rows - 2);
            shown.push(own);
        }
        let names = columns.saturating_sub("> 100. ".len() + " 10.75".len()).min(MOST_NAME_COLUMNS);
        let row = |placing: &Placing| {
            let (name, points) = (clip(&placing.name, names), points_text(placing.twelfths));
            let row = format!("{:>3}. {} {points:>5}", placing.rank, pad(&name, names));
            if hall.own.as_ref() == Some(placing) {
                paint(BOLD, format!(">{row}"))
            } else {
                format!(" {row}")
            }
        };
        let title = match hall.stage {
            Stage::Over => msg!("text-hall-final-standings"),
            _ => msg!("text-hall-standings"),
        };
        [paint(BOLD, self.lang.text(&title))]
            .into_iter()
            .chain(shown.into_iter().map(row))
            .collect()
    }
}
