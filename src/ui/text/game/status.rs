//! The rows above the prompt: what has just happened, and what to do now.

use anstyle::Style;
use yosumi_protocol::{Hold, Occupant, Phase, Rematch};

use super::screen::{Confirm, Page, Screen, acting_seat};
use crate::{
    client::{Link, Question, Shown, Table, Target, explain_hold},
    i18n::{Message, msg},
    ui::text::draw::{ALERT, BOLD, Block, REVERSE, clip},
};

const PLAIN: Style = Style::new();
/// Names are cut to this in a status, so that the instruction stays in sight.
const NAME_COLUMNS: usize = 16;

#[derive(PartialEq)]
pub enum News {
    Note(Message),
    Warning(Message),
    Refusal(Message),
}

impl Screen<'_> {
    /// Where both do not fit in `rows`, a refusal goes before the status and the status before a note.
    pub fn footer(&self, rows: usize) -> Block {
        let (style, status) = self.status();
        let status = self.marked(" ", status).painted(style);
        let mut news = match &self.aids.news {
            None => Block::default(),
            Some(News::Note(note)) => self.marked("* ", note.clone()),
            Some(News::Warning(why) | News::Refusal(why)) => {
                self.marked("! ", why.clone()).painted(ALERT)
            }
        };
        if news.height() + status.height() > rows {
            if matches!(self.aids.news, Some(News::Refusal(_))) {
                return news;
            }
            news.0.truncate(rows.saturating_sub(status.height()));
        }
        news.append(status);
        news
    }

    fn marked(&self, mark: &str, message: Message) -> Block {
        Block::wrapped(&self.lang.text(&message), self.size.0.saturating_sub(2)).hanging(mark)
    }

    fn status(&self) -> (Style, Message) {
        let model = self.model;
        match (&model.question, &self.aids.confirm) {
            (Some(Question::Password { .. }), _) => return (BOLD, msg!("text-ask-password")),
            (Some(Question::PickTable(_)), _) => return (BOLD, msg!("text-ask-table")),
            (Some(_), _) => return (BOLD, msg!("text-ask-go-on")),
            (_, Some(Confirm::Act(_, question))) => return (REVERSE, question.clone()),
            (_, Some(Confirm::Stop)) => return (REVERSE, msg!("text-ask-stop-at-table")),
            _ if self.aids.page != Page::Board => return (BOLD, msg!("text-status-page")),
            _ => {}
        }
        let Some(table) = &model.table else {
            return match &model.host {
                Target::Remote(host) => {
                    (PLAIN, msg!("text-connecting", address = host.to_string()))
                }
                Target::Local => (PLAIN, msg!("text-opening")),
            };
        };
        match (&model.rival, &model.link, &table.hold) {
            (Some(rival), ..) => (ALERT, msg!("text-rival", address = rival.to_string())),
            _ if model.can_take_over() => (ALERT, msg!("text-status-lost-seated")),
            (_, Link::Lost(_) | Link::Connecting, _) => (ALERT, msg!("text-status-lost")),
            (.., Some(hold @ Hold::Gathering)) if table.is_owner => {
                (ALERT, msg!("text-status-gathering", why = explain_hold(hold)))
            }
            (.., Some(hold)) => (ALERT, explain_hold(hold)),
            _ => match &table.phase {
                Phase::Lobby => lobby_status(table),
                Phase::Playing { .. } => self.playing_status(table),
                Phase::Over { rematch, .. } => over_status(table, rematch),
            },
        }
    }

    fn playing_status(&self, table: &Table) -> (Style, Message) {
        let Shown::Blokus(game) = &table.game else { todo!() };
        if let Some(takeback) = table.takeback() {
            let name = table.person(takeback.by).map(|it| short(&it.name)).unwrap_or_default();
            return match table.asks_takeback() {
                true => (REVERSE, msg!("text-ask-takeback", name = name, ply = takeback.ply)),
                false => (BOLD, msg!("text-status-takeback", name = name, ply = takeback.ply)),
            };
        }
        if let Some(name) = table.paused_by() {
            return (ALERT, msg!("text-status-paused", name = short(name)));
        }
        let seat = game.position().turn().unwrap_or_default();
        let colour = table.seat_colours()[seat.index()];
        let advice = self.aids.picker.advice(game.position(), acting_seat(table));
        // A refusal may have said the same already.
        let advice = advice.filter(|advice| self.aids.news != Some(News::Refusal(advice.clone())));
        let Some(person) = table.on_turn() else { return (PLAIN, msg!("text-status-over")) };
        let name =
            short(person.substitute.as_ref().filter(|it| !it.is_empty()).unwrap_or(&person.name));
        let status = match advice {
            _ if person.mine && self.model.pending => msg!("text-status-sending"),
            Some(advice) if person.mine => return (REVERSE, advice),
            None if person.mine => {
                return (REVERSE, msg!("text-status-your-turn", name = name, colour = colour));
            }
            _ if person.occupant == Occupant::Vacant && table.is_spectator() => {
                msg!("text-status-sit")
            }
            _ if !person.present && table.is_owner => {
                msg!("text-status-away-owner", name = name, seat = person.player.0 + 1)
            }
            _ if !person.present => msg!("text-status-away", name = name),
            Some(_) => msg!("text-status-planning", name = name),
            None if table.is_spectator() => {
                msg!("text-status-watching", name = name, colour = colour)
            }
            None => msg!("text-status-waiting", name = name, colour = colour),
        };
        (PLAIN, status)
    }
}

fn short(name: &str) -> String {
    clip(name, NAME_COLUMNS)
}

fn lobby_status(table: &Table) -> (Style, Message) {
    match table.players.iter().filter(|person| !person.present).count() {
        0 if table.is_owner => (REVERSE, msg!("text-status-full-owner")),
        0 => (PLAIN, msg!("text-status-full")),
        _ if table.is_spectator() => (PLAIN, msg!("text-status-sit")),
        count => (PLAIN, msg!("text-status-seats", count = count)),
    }
}

fn over_status(table: &Table, rematch: &Rematch) -> (Style, Message) {
    match rematch {
        _ if table.asks_rematch() => (REVERSE, msg!("text-ask-rematch")),
        Rematch::Offered { awaited } => {
            let people = awaited.iter().filter_map(|&player| table.person(player));
            let names: Vec<String> = people.map(|person| short(&person.name)).collect();
            (PLAIN, msg!("text-status-rematch", names = names.join(", ")))
        }
        Rematch::DeclinedBy(_) | Rematch::NotOffered => (PLAIN, msg!("text-status-over")),
    }
}
