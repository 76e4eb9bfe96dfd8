//! The presenter's view as JSON. `assets/web/play/types.d.ts` describes the same shapes.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Value, json};
use yosumi_protocol::{Action, Colour, Level, Name};

use super::{hexaflip, review::may_review};
use crate::{
    client::Model,
    colour::colour_word,
    i18n::{Lang, Message, level_title, msg},
    present::{
        Confirmation, HallView, Intent, Notice, Offer, Place, Prompt, QuestionView, ResultView,
        SeatView, Setting, Standing, TableView, Tone, View,
        scores::{Row, ScoreTable},
    },
};

/// Puts a view into words, and remembers the offers that it has named.
pub(super) struct Writer<'a> {
    model: &'a Model,
    lang: Lang,
    level: Level,
    offers: Vec<(String, Offer)>,
}

pub(super) fn colour_name(colour: Colour) -> &'static str {
    colour_word(colour, Lang::English)
}

impl<'a> Writer<'a> {
    pub fn new(model: &'a Model, lang: Lang, level: Level) -> Self {
        Self { model, lang, level, offers: Vec::new() }
    }

    pub fn into_offer(self, id: &str) -> Option<Offer> {
        self.offers.into_iter().find(|it| it.0 == id).map(|it| it.1)
    }

    pub fn view(&mut self, view: &View) -> Value {
        let question = match &view.question {
            Some(QuestionView::YesOrNo(question)) => Some(self.confirmation(question)),
            _ => None,
        };
        json!({
            "status": self.say(&view.status),
            "notice": view.notice.as_ref().map(|it| self.notice(it)),
            "question": question,
            "table": view.table.as_ref().map(|it| self.table(it)),
            "hall": view.hall.as_ref().map(|it| self.hall(it)),
            "leaving": view.leaving.as_ref().map(|it| self.confirmation(&it.question)),
            "isSending": view.is_sending,
            "hasEnded": self.model.ending.is_some(),
        })
    }

    fn say(&self, message: &Message) -> String {
        self.lang.text(message)
    }

    fn maybe(&self, message: &Option<Message>) -> Option<String> {
        message.as_ref().map(|it| self.say(it))
    }

    fn each(&self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|it| self.say(it)).collect()
    }

    fn confirmation(&self, Confirmation { title, text, agree }: &Confirmation) -> Value {
        json!({ "title": self.say(title), "text": self.say(text), "agree": self.say(agree) })
    }

    /// An offer's id covers what it does, its game, and the seat or the question that it is
    /// `about`. So a tap on a screen that has fallen behind never does something else.
    fn offers(&mut self, offers: &[Offer], about: &str) -> Vec<Value> {
        offers.iter().filter_map(|offer| self.offer(offer, about)).collect()
    }

    fn offer(&mut self, offer: &Offer, about: &str) -> Option<Value> {
        let mut json = json!({ "label": self.say(&offer.label) });
        match &offer.intent {
            // A browser can neither host nor reach another host.
            Intent::Follow(_) | Intent::Ask(Prompt::Follow) | Intent::TakeOver => return None,
            Intent::PlayComputer(..) => return None,
            // An entrant stays for the next round.
            Intent::Leave if self.model.hall.is_some() && self.model.ending.is_none() => {
                return None;
            }
            Intent::Leave => json["label"] = self.say(&msg!("page-leave")).into(),
            Intent::Send(_) | Intent::Club(_) => {}
            Intent::Seats(_) => json["opensSeats"] = true.into(),
            Intent::Ask(prompt) => {
                let text = if let Prompt::Rename(_, name) = prompt { name.as_str() } else { "" };
                let title = self.say(&prompt.title());
                json["prompt"] = json!({ "title": title, "text": text, "limit": Name::MAX_CHARS });
            }
            Intent::Act(actions) => match actions.first() {
                Some(Action::ChooseColour(_, it)) => json["colour"] = colour_name(*it).into(),
                Some(Action::AddComputer(_)) => json["level"] = self.levels(),
                _ => {}
            },
        }
        json["confirm"] = offer.confirm.as_ref().map(|it| self.confirmation(it)).into();
        let mut hasher = DefaultHasher::new();
        let game = self.model.table.as_ref().map(|table| table.game_id);
        (game, about, format!("{:?}", (&offer.label, &offer.intent))).hash(&mut hasher);
        let id = format!("{:x}", hasher.finish());
        json["id"] = id.as_str().into();
        self.offers.push((id, offer.clone()));
        Some(json)
    }

    fn levels(&self) -> Value {
        let names = Vec::from_iter(Level::RANGE.map(|it| self.say(&level_title(Level(it)))));
        json!({ "chosen": self.level.0, "all": Vec::from_iter(Level::RANGE), "names": names })
    }

    fn notice(&mut self, notice: &Notice) -> Value {
        let parts = [notice.cause.as_ref(), Some(&notice.text), notice.detail.as_ref()];
        let text = Vec::from_iter(parts.into_iter().flatten().map(|it| self.say(it))).join(" ");
        let about = if notice.tone == Tone::Question { notice.text.to_string() } else { "".into() };
        json!({
            "kind": notice.text.key(),
            "tone": format!("{:?}", notice.tone).to_lowercase(),
            "text": text,
            "offers": self.offers(&notice.remedies, &about),
        })
    }

    fn table(&mut self, table: &TableView) -> Value {
        let lobby = table.lobby.as_ref().map(|lobby| {
            let start = lobby.start.as_ref().and_then(|it| self.offer(it, ""));
            let settings = Vec::from_iter(lobby.settings.iter().map(|it| self.setting(it)));
            json!({ "state": self.say(&lobby.state), "start": start, "settings": settings })
        });
        let watching = (table.spectators > 0).then_some(table.spectators);
        let watching = watching.map(|count| self.say(&msg!("page-watching", count = count)));
        json!({
            "terms": Vec::from_iter(self.each(&table.terms).into_iter().chain(watching)),
            "seats": Vec::from_iter(table.seats.iter().map(|it| self.seat(it))),
            "colourOnTurn": table.colour_on_turn.map(colour_name),
            "mayMove": table.may_move,
            "mayChoose": table.may_choose,
            "offers": self.offers(&table.offers, ""),
            "lobby": lobby,
            "score": table.score.as_ref().map(|it| self.score(it)),
            "result": table.result.as_ref().map(|it| self.result(it)),
        })
    }

    fn setting(&mut self, Setting { label, options, chosen }: &Setting) -> Value {
        json!({ "label": self.say(label), "options": self.offers(options, ""), "chosen": chosen })
    }

    fn score(&self, score: &ScoreTable) -> Value {
        let row = |it: &Row| json!({ "cells": it.cells, "isOwn": it.is_own });
        json!({
            "headings": Vec::from_iter(score.columns.iter().map(|it| self.say(&it.1))),
            "rows": Vec::from_iter(score.rows.iter().map(row)),
        })
    }

    fn seat(&mut self, seat: &SeatView) -> Value {
        json!({
            "name": seat.name.as_str(),
            "colour": colour_name(seat.colour),
            "isMine": seat.is_mine,
            "isOnTurn": seat.is_on_turn,
            "kind": self.maybe(&seat.kind),
            "trouble": self.maybe(&seat.trouble),
            "offers": self.offers(&seat.offers, seat.name.as_str()),
        })
    }

    fn result(&mut self, result: &ResultView) -> Value {
        let place = |it: &Place| {
            json!({
                "player": it.player.0,
                "rank": it.rank,
                "name": self.say(&it.name),
                "colour": colour_name(it.colour),
                "score": it.score,
                "parts": self.each(&it.parts),
            })
        };
        let places = Vec::from_iter(result.places.iter().map(place));
        let trophy = result.trophy.as_ref().map(|(text, tile)| {
            json!({ "text": self.say(text), "tile": tile.map(|it| hexaflip::tile(it, self.lang)) })
        });
        json!({
            "headline": self.say(&result.headline),
            "places": places,
            "note": self.maybe(&result.note),
            "hasEarlierGames": result.has_earlier_games,
            "mayReview": self.model.table.as_ref().is_some_and(may_review),
            "trophy": trophy,
            "vote": self.maybe(&result.vote),
            "offers": self.offers(&result.offers, ""),
        })
    }

    fn hall(&self, hall: &HallView) -> Value {
        let standing = |it: &Standing| {
            let name = it.name.as_str();
            json!({ "rank": it.rank, "name": name, "points": it.points, "isOwn": it.is_own })
        };
        let plan = msg!("page-hall-size", plan = hall.plan.clone(), entrants = hall.entrants);
        json!({
            "title": self.say(&hall.title),
            "plan": self.say(&plan),
            "entry": self.maybe(&hall.entry),
            "isUnlisted": hall.is_unlisted,
            "next": self.say(&hall.next()),
            "progress": hall.call.as_ref().map(|_| self.say(&hall.progress)),
            "table": self.maybe(&hall.table),
            "lastResult": self.maybe(&hall.last_result),
            "isTablePast": hall.is_table_past,
            "standingsTitle": self.say(&hall.standings_title),
            "standings": Vec::from_iter(hall.standings.iter().map(standing)),
        })
    }
}
