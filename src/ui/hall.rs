//! A tournament in words, as both front ends tell it to an entrant or a spectator.

use yosumi_protocol::{Call, Fixture, Hall, Name, Placing, Stage};

use crate::{
    client::{Model, Target},
    game::game_title,
    i18n::{Lang, Message, msg},
    tournament,
};

fn round_title(hall: &Hall, round: u16) -> Message {
    tournament::round_title(round, round > hall.rounds)
}

/// "Round 2, table 7".
pub fn table_title(hall: &Hall, Fixture { round, table }: Fixture) -> Message {
    msg!("event-table", round = round_title(hall, round), table = table)
}

/// Where the event is, in a sentence.
pub fn progress(hall: &Hall) -> Message {
    match hall.stage {
        Stage::Over => msg!("ending-event-over"),
        stage => {
            tournament::progress(stage, hall.entrants as usize, hall.paused, |it| it > hall.rounds)
        }
    }
}

/// The game, the rounds, and whether a final follows.
pub fn plan(hall: &Hall) -> Message {
    let plan = msg!("hall-plan", game = game_title(hall.kind), rounds = hall.rounds);
    if hall.has_final { msg!("hall-plan-final", plan = plan) } else { plan }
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

/// Who the host takes this client for.
pub fn entry(hall: &Hall) -> Message {
    match &hall.name {
        Some(name) if hall.is_unlisted => msg!("hall-unlisted", name = name),
        Some(name) => msg!("text-hall-entered", name = name),
        None => msg!("text-hall-watching"),
    }
}

/// Where the host's web page is, if it serves one.
pub fn web_page(model: &Model) -> Option<Message> {
    let Target::Remote(host) = &model.host else { return None };
    let address = format!("http://{}/", host.with_port(model.hall.as_ref()?.web_port?));
    Some(msg!("text-hall-web", address = address))
}

pub fn standings_title(hall: &Hall) -> Message {
    match hall.stage {
        _ if hall.leaders.iter().any(|it| it.is_finalist) => msg!("hall-finalists-first"),
        Stage::Over => msg!("text-hall-final-standings"),
        _ => msg!("text-hall-standings"),
    }
}

/// At most this many places: the leaders, and always the entrant's own.
pub fn placings(hall: &Hall, most: usize) -> Vec<&Placing> {
    let mut shown: Vec<&Placing> = hall.leaders.iter().take(most).collect();
    if let Some(own) = hall.own.as_ref().filter(|own| !shown.contains(own)) {
        shown.truncate(most.saturating_sub(1));
        shown.push(own);
    }
    shown
}
