//! A tournament as its entrant sees it between games: where to go next, and the standings.

mod standings;

use egui::{Key, Ui};
use yosumi_protocol::{Call, Fixture, GameId, Hall, Stage};

pub use self::standings::standings;
use super::{Deed, banner, result};
use crate::{
    client::{Model, Table},
    i18n::{Lang, Message, msg},
    ui::{
        hall as words,
        window::{
            theme,
            widgets::{Button, News, Page, Text, card},
        },
    },
};

/// Which of the hall's page and the last table is shown.
#[derive(Default)]
pub struct Outlook {
    /// The person has asked for the other one, which holds until there is a reason to change.
    flipped_at: Option<(GameId, bool)>,
}

impl Outlook {
    pub fn shown<'a>(&self, model: &'a Model) -> Option<&'a Hall> {
        let hall = model.hall.as_ref()?;
        let Some(table) = &model.table else { return Some(hall) };
        let is_past = is_past(hall, table);
        (is_past != (self.flipped_at == Some((table.game_id, is_past)))).then_some(hall)
    }

    pub fn flip(&mut self, model: &Model) {
        let now = model.hall.as_ref().zip(model.table.as_ref());
        let now = now.map(|(hall, table)| (table.game_id, is_past(hall, table)));
        self.flipped_at = now.filter(|_| self.flipped_at != now);
    }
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

/// Where the entrant is to go, unless that is the table that they have just played at.
pub fn next_call(model: &Model, hall: &Hall, lang: Lang) -> Option<Message> {
    let played = model.table.as_ref().filter(|it| it.is_over()).and_then(|it| it.options.fixture);
    let is_done = match (hall.stage, &hall.call) {
        (Stage::Playing { round, .. }, &Call::Table { number, .. }) => {
            played == Some(Fixture { round, table: number })
        }
        _ => false,
    };
    words::call(hall, lang).filter(|_| !is_done)
}

pub fn show(
    ui: &mut Ui,
    model: &Model,
    hall: &Hall,
    lang: Lang,
    news: &News,
    deeds: &mut Vec<Deed>,
) {
    let title = match hall.event.is_empty() {
        true => msg!("window-hall-untitled"),
        false => Message::verbatim(&hall.event),
    };
    let mut page = Page::new(ui, title);
    page.body(ui, |ui| {
        banner::show_in_hall(ui, model, hall, deeds);
        card(ui, |ui| summary(ui, model, hall, lang));
        if !hall.leaders.is_empty() {
            card(ui, |ui| standings(ui, hall, usize::MAX));
        }
    });
    let remark = news.fresh(ui).or_else(|| words::web_page(model).map(Text::aside));
    let (button, deed) = match (&model.table, &model.ending) {
        (Some(_), _) => (Button::new(msg!("window-hall-last-game")).key(Key::S), Deed::FlipOutlook),
        (None, Some(_)) => (Button::new(msg!("window-main-menu")).key(Key::Q), Deed::LeaveNow),
        (None, None) => (Button::new(msg!("window-hall-waiting")).enabled(false), Deed::Leave),
    };
    deeds.extend(page.foot(ui, remark, button).then_some(deed));
    let is_from_game = model.table.as_ref().is_some_and(|table| !is_past(hall, table));
    let back = if is_from_game { Deed::FlipOutlook } else { Deed::Leave };
    deeds.extend(page.wants_back.then_some(back));
}

fn summary(ui: &mut Ui, model: &Model, hall: &Hall, lang: Lang) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let place = hall.own.as_ref().filter(|_| hall.stage == Stage::Over);
    let place = place.map(|own| msg!("window-hall-your-place", rank = own.rank));
    let (main, progress) = match next_call(model, hall, lang).or(place) {
        Some(main) => (main, Some(words::progress(hall))),
        None => (words::progress(hall), None),
    };
    Text::bold(main, theme::HEADING + 2.0).colour(theme::IVORY).show(ui);
    progress.map(|progress| Text::body(progress).show(ui));
    let about = msg!("window-hall-size", plan = words::plan(hall), entrants = hall.entrants);
    Text::aside(model.table.as_ref().and_then(|it| last_result(hall, it)).unwrap_or(about))
        .show(ui);
    let is_sent_off = matches!(hall.call, Call::Withdrawn | Call::Table { on_board: true, .. });
    if hall.is_unlisted {
        Text::body(words::entry(hall)).colour(theme::CAUTION).show(ui);
    } else if hall.stage != Stage::Over && !is_sent_off {
        Text::aside(words::entry(hall)).show(ui);
    }
}

fn last_result(hall: &Hall, table: &Table) -> Option<Message> {
    let places = table.players.iter().zip(table.rules().outcome()?.places);
    let winners = places.filter(|(_, place)| place.rank == 1).map(|(person, _)| person.player);
    let title = words::table_title(hall, table.options.fixture?);
    Some(msg!("window-hall-result", table = title, result = result::headline(table, winners)))
}

/// For a dialog over a game.
pub fn overview(ui: &mut Ui, model: &Model, hall: &Hall) {
    Text::body(words::progress(hall)).show(ui);
    standings(ui, hall, usize::MAX);
    words::web_page(model).map(|page| Text::aside(page).show(ui));
}
