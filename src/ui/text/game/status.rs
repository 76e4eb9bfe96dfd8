//! The rows above the prompt: what has just happened, and what to do now.

use anstyle::Style;
use yosumi_protocol::{Call, Hold, Occupant, Phase, Rematch, Stage};

use super::{
    game_text::text_of,
    screen::{Confirm, Page, Screen},
};
use crate::{
    client::{Link, Question, Table, Target, explain_hold},
    i18n::{Message, msg},
    ui::text::draw::{ALERT, BOLD, Block, REVERSE, clip},
    ui::{clock, hall},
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
        let mut news = match &self.aids.news {
            None => Block::default(),
            Some(News::Note(note)) if *note == status => Block::default(),
            Some(News::Note(note)) => self.marked("* ", note.clone()),
            Some(News::Warning(why) | News::Refusal(why)) => {
                self.marked("! ", why.clone()).painted(ALERT)
            }
        };
        let status = self.marked(" ", status).painted(style);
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
            (_, Some(Confirm::Act(_, question) | Confirm::Leave(_, question))) => {
                return (REVERSE, question.clone());
            }
            (_, Some(Confirm::Stop)) => return (REVERSE, msg!("text-ask-stop-at-table")),
            _ if self.aids.page != Page::Board => return (BOLD, msg!("text-status-page")),
            _ => {}
        }
        if let Some(hall) = &model.hall {
            let is_playing = model.table.as_ref().is_some_and(Table::is_playing);
            let call = hall::call(hall, self.lang).filter(|_| model.table.is_some());
            match (&model.link, call) {
                (Link::Lost(_) | Link::Connecting, _) => return (ALERT, msg!("text-status-lost")),
                _ if hall.paused => return (ALERT, explain_hold(&Hold::Room, &[])),
                _ if is_playing => {}
                // The last result is still on the screen, where the call would otherwise be.
                (_, Some(call))
                    if matches!(hall.stage, Stage::Seated(_)) || is_away(&hall.call) =>
                {
                    return (BOLD, call);
                }
                _ => return (PLAIN, hall::progress(hall)),
            }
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
            (_, Link::Lost(_), _) if model.pending && model.can_take_over() => {
                (ALERT, msg!("text-status-lost-sending"))
            }
            _ if model.can_take_over() => (ALERT, msg!("text-status-lost-seated")),
            (_, Link::Lost(_) | Link::Connecting, _) => (ALERT, msg!("text-status-lost")),
            (.., Some(hold @ Hold::Gathering)) if table.is_owner => {
                (ALERT, msg!("text-status-gathering", why = explain_hold(hold, &table.players)))
            }
            (.., Some(Hold::Superseded)) => {
                (ALERT, msg!("text-status-superseded", owner = u8::from(table.is_owner)))
            }
            (.., Some(hold)) => (ALERT, explain_hold(hold, &table.players)),
            _ => match &table.phase {
                Phase::Lobby => lobby_status(table),
                Phase::Playing { .. } => self.playing_status(table),
                Phase::Over { rematch, .. } => over_status(table, rematch),
            },
        }
    }

    fn playing_status(&self, table: &Table) -> (Style, Message) {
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
        if table.players.iter().any(|person| person.lent) {
            return (REVERSE, msg!("text-status-lent"));
        }
        let (game, rules) = (text_of(table), table.rules());
        let choosers = table.players.iter().filter(|person| rules.must_choose(person.player));
        let Some(person) = table.on_turn().or(choosers.min_by_key(|person| !person.mine)) else {
            return (
                PLAIN,
                if rules.needs_kits() { msg!("text-opening") } else { msg!("text-status-over") },
            );
        };
        let name =
            short(person.substitute.as_ref().filter(|it| !it.is_empty()).unwrap_or(&person.name));
        let status = match () {
            _ if person.mine && self.model.pending => msg!("text-status-sending"),
            _ if person.mine => return (REVERSE, game.instruction(self, table, &name)),
            _ if person.occupant == Occupant::Vacant && table.is_spectator() => {
                msg!("text-status-sit")
            }
            _ if let Some((absent, left)) = table.absentee(self.now) => {
                let time = clock::time_left(left);
                msg!("text-status-away-trophy", name = short(&absent.name), time = time)
            }
            _ if rules.is_decided() => game.waiting(self, table, &name),
            _ if !person.present && table.is_owner => {
                msg!("text-status-away-owner", name = name, seat = person.player.0 + 1)
            }
            _ if !person.present => msg!("text-status-away", name = name),
            _ => game.waiting(self, table, &name),
        };
        (PLAIN, status)
    }
}

pub fn short(name: &str) -> String {
    clip(name, NAME_COLUMNS)
}

/// Whether an entrant has no game on this screen in this round.
fn is_away(call: &Call) -> bool {
    !matches!(call, Call::Table { on_board: false, .. })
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
        _ if table.asks_rematch() => (REVERSE, text_of(table).rematch_question(table)),
        Rematch::Offered { awaited } => {
            let people = awaited.iter().filter_map(|&player| table.person(player));
            let names: Vec<String> = people.map(|person| short(&person.name)).collect();
            match text_of(table).can_review() {
                true => (PLAIN, msg!("text-status-rematch", names = names.join(", "))),
                false => (PLAIN, msg!("text-status-rematch-plain", names = names.join(", "))),
            }
        }
        Rematch::DeclinedBy(_) | Rematch::NotOffered => (PLAIN, msg!("text-status-over")),
    }
}
