//! The end of any game: the result, where the record went, and what comes next.

use std::path::Path;

use egui::{Align2, Key, Rect, ScrollArea, Ui, vec2};

use super::{Request, TableUi, banner, hall};
use crate::{
    i18n::{Message, msg},
    present::{ClubPage, HallView, Intent, Offer, ResultView},
    ui::window::{
        hexaflip::portrait,
        records,
        theme::{self, GAP},
        widgets::{Button, Text, panel, ranking, row, score_table, within},
    },
};

const FOOT_HEIGHT: f32 = 92.0;
const VOTE_HEIGHT: f32 = 40.0;
const BUTTON_HEIGHT: f32 = 42.0;
/// A call to a table of four takes several lines.
const FOOT_HEIGHT_IN_HALL: f32 = 116.0;
/// From this height on, there is room for five places of the standings and not three.
const TALL: f32 = 560.0;

pub fn show(ui: &mut Ui, area: Rect, table_ui: &mut TableUi, result: &ResultView) {
    let (inside, event) = (panel(ui, area).shrink(4.0), table_ui.view.hall.as_ref());
    let foot = match (event, &result.vote) {
        (Some(_), _) => FOOT_HEIGHT_IN_HALL,
        (None, Some(_)) if result.offers.len() > 1 => FOOT_HEIGHT + VOTE_HEIGHT,
        (None, _) => FOOT_HEIGHT,
    };
    let table = table_ui.view.table.as_ref();
    let (upper, lower) = inside.split_top_bottom_at_y(inside.bottom() - foot);
    within(ui, upper.with_max_y(upper.bottom() - GAP), |ui| {
        ScrollArea::vertical().id_salt("result").show(ui, |ui| {
            heading(result.headline.clone()).rows(2).show(ui);
            ranking(ui, &result.places);
            result.note.clone().map(|note| Text::aside(note).show(ui));
            if let Some((words, Some(tile))) = result.trophy.clone() {
                Text::body(words).colour(theme::IVORY).show(ui);
                let (_, area) = ui.allocate_space(vec2(ui.available_width(), 80.0));
                portrait(ui, area, tile, None);
            }
            // Beside a trophy there is room for it only in a large window. The lobby has it too.
            let has_room =
                !matches!(result.trophy, Some((_, Some(_)))) || area.height() > TALL + 80.0;
            let score = table.and_then(|it| it.score.as_ref());
            score
                .filter(|_| result.has_earlier_games && has_room)
                .inspect(|it| score_table(ui, it));
            let places = if area.height() < TALL { 3 } else { 5 };
            event.into_iter().for_each(|event| hall::standings(ui, event, places));
            result.record.iter().for_each(|path| record(ui, table_ui, result, path));
        })
    });
    match event {
        Some(event) => whats_next(ui, lower, table_ui, event),
        None => vote(ui, lower, table_ui, result),
    }
}

pub fn heading(headline: Message) -> Text {
    Text::bold(headline, theme::HEADING + 3.0).colour(theme::IVORY)
}

fn record(ui: &mut Ui, table_ui: &mut TableUi, result: &ResultView, path: &Path) {
    ui.add_space(4.0);
    Text::label(msg!("window-record-saved")).show(ui);
    Text::aside(msg!("window-path", path = path)).size(theme::SMALL - 1.0).show(ui);
    row(ui, 28.0, |ui| {
        if result.review_refusal.is_none() && Button::new(msg!("study-review")).key(Key::R).show(ui)
        {
            records::review(table_ui.app, path);
        }
        if Button::new(msg!("window-copy-path")).key(Key::C).show(ui) {
            ui.ctx().copy_text(path.display().to_string());
        }
        let mut club = table_ui.view.table.iter().flat_map(|table| &table.club);
        if let Some(store) = club.find(|it| it.intent == Intent::Club(ClubPage::Store)) {
            table_ui.offer(ui, Button::new(store.label.clone()), store);
        }
    });
}

fn whats_next(ui: &mut Ui, area: Rect, table_ui: &mut TableUi, event: &HallView) {
    let (upper, lower) = area.split_top_bottom_at_y(area.bottom() - theme::CONTROL_HEIGHT);
    let next = table_ui.view.notice.as_ref().map_or_else(|| event.next(), |it| it.text.clone());
    ui.painter().hline(area.x_range(), area.top(), (1.0, theme::LINE));
    let next = Text::body(next).size(theme::BODY - 1.0).colour(theme::CAUTION);
    next.rows(4).put(ui, upper, Align2::CENTER_CENTER);
    let button = Button::new(msg!("window-hall-open")).key(Key::S).wide();
    table_ui.request(within(ui, lower, |ui| button.show(ui)), Request::ToggleHall);
}

/// How the vote stands, over the main answer, over the others.
fn vote(ui: &mut Ui, area: Rect, table_ui: &mut TableUi, result: &ResultView) {
    let (main, others) = result.offers.split_at(usize::from(result.offers.len() > 1));
    let rows = if main.is_empty() { BUTTON_HEIGHT } else { FOOT_HEIGHT };
    let (upper, lower) = area.split_top_bottom_at_y(area.bottom() - rows);
    if let Some(state) = result.vote.clone() {
        Text::aside(state).colour(theme::CAUTION).rows(2).put(ui, upper, Align2::CENTER_CENTER);
    }
    within(ui, lower, |ui| {
        for offer in main {
            let button = banner::button(offer).size(f32::INFINITY, BUTTON_HEIGHT);
            table_ui.offer(ui, button.primary(), offer);
        }
        row(ui, BUTTON_HEIGHT, |ui| side_by_side(ui, table_ui, others));
    });
}

fn side_by_side(ui: &mut Ui, table_ui: &mut TableUi, offers: &[Offer]) {
    const SEAM: f32 = 4.0;
    ui.spacing_mut().item_spacing.x = SEAM;
    let width = (ui.available_width() + SEAM) / offers.len() as f32 - SEAM;
    offers
        .iter()
        .for_each(|it| table_ui.offer(ui, banner::button(it).size(width, BUTTON_HEIGHT), it));
}
