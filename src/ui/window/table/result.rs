//! The end of any game: the result, where the record went, and what comes next.

use std::path::Path;

use egui::{Align2, Key, Rect, ScrollArea, Ui};
use yosumi_protocol::{Action, Hall, Phase, Player, Rematch};

use super::{Deed, Sitting, hall};
use crate::{
    client::{Ending, Link, Shown, Table},
    i18n::{Message, msg},
    ui::{
        hall::progress,
        window::{
            records,
            theme::{self, GAP},
            widgets::{Button, Text, panel, row, within},
        },
    },
};

const FOOT_HEIGHT: f32 = 92.0;
/// A call to a table of four takes several lines.
const FOOT_HEIGHT_IN_HALL: f32 = 116.0;
/// From this height on, there is room for five places of the standings and not three.
const TALL: f32 = 560.0;

/// `ranking` adds the game's own account of it.
pub fn show(
    ui: &mut Ui,
    area: Rect,
    sitting: &mut Sitting,
    headline: Message,
    ranking: impl FnOnce(&mut Ui),
) {
    let (inside, model) = (panel(ui, area).shrink(4.0), sitting.model);
    let foot = if model.hall.is_some() { FOOT_HEIGHT_IN_HALL } else { FOOT_HEIGHT };
    let (upper, lower) = inside.split_top_bottom_at_y(inside.bottom() - foot);
    let places = if area.height() < TALL { 3 } else { 5 };
    within(ui, upper.with_max_y(upper.bottom() - GAP), |ui| {
        ScrollArea::vertical().id_salt("result").show(ui, |ui| {
            heading(headline).rows(2).show(ui);
            ranking(ui);
            model.hall.iter().for_each(|event| hall::standings(ui, event, places));
            model.record.iter().for_each(|path| record(ui, sitting, path));
        })
    });
    match &model.hall {
        Some(event) => whats_next(ui, lower, sitting, event),
        None => vote(ui, lower, sitting),
    }
}

pub fn heading(headline: Message) -> Text {
    Text::bold(headline, theme::HEADING + 3.0).colour(theme::IVORY)
}

pub fn headline(table: &Table, winners: impl IntoIterator<Item = Player>) -> Message {
    let mut winners = winners.into_iter().filter_map(|player| table.person(player));
    match (winners.next(), winners.next()) {
        (Some(winner), None) if winner.mine && table.mine().count() == 1 => msg!("window-you-win"),
        (Some(winner), None) => msg!("window-wins", name = &winner.name),
        _ => msg!("window-tie"),
    }
}

fn record(ui: &mut Ui, sitting: &mut Sitting, path: &Path) {
    // An entrant in the editor would not see the next round begin.
    let is_awaited = sitting.model.hall.is_some() && sitting.model.ending.is_none();
    let may_review = matches!(sitting.table.game, Shown::Blokus(_)) && !is_awaited;
    ui.add_space(4.0);
    Text::bold(msg!("window-record-saved"), theme::SMALL).colour(theme::MUTED).show(ui);
    Text::aside(msg!("window-path", path = path)).size(theme::SMALL - 1.0).show(ui);
    row(ui, 28.0, |ui| {
        if may_review && Button::new(msg!("study-review")).key(Key::R).show(ui) {
            records::edit(sitting.desk, Some(path));
        }
        if Button::new(msg!("window-copy-path")).key(Key::C).show(ui) {
            ui.ctx().copy_text(path.display().to_string());
        }
    });
}

fn whats_next(ui: &mut Ui, area: Rect, sitting: &mut Sitting, event: &Hall) {
    let (model, lang) = (sitting.model, sitting.desk.context.lang);
    let (upper, lower) = area.split_top_bottom_at_y(area.bottom() - theme::CONTROL_HEIGHT);
    let next = match (&model.ending, &model.link) {
        (Some(ending), _) => ending.message(),
        (None, Link::Lost(trouble)) => msg!("window-hall-lost", why = trouble.message()),
        _ => hall::next_call(model, event, lang)
            .filter(|_| !event.paused)
            .unwrap_or_else(|| progress(event)),
    };
    ui.painter().hline(area.x_range(), area.top(), (1.0, theme::LINE));
    let next = Text::body(next).size(theme::BODY - 1.0).colour(theme::CAUTION);
    next.rows(4).put(ui, upper, Align2::CENTER_CENTER);
    let button = Button::new(msg!("window-hall-open")).key(Key::S).wide();
    sitting.deeds.extend(within(ui, lower, |ui| button.show(ui)).then_some(Deed::FlipOutlook));
}

fn vote(ui: &mut Ui, area: Rect, sitting: &mut Sitting) {
    let asks = sitting.table.asks_rematch() && sitting.is_live();
    let (upper, lower) = area.split_top_bottom_at_y(area.top() + 50.0);
    let tall = |button: Button| button.size(f32::INFINITY, 42.0);
    if asks {
        if within(ui, upper, |ui| {
            tall(Button::new(msg!("window-rematch")).key(Key::Y).primary()).show(ui)
        }) {
            sitting.act(Action::AnswerRematch(true));
        }
        if within(ui, lower, |ui| tall(Button::new(msg!("window-no-rematch")).key(Key::N)).show(ui))
        {
            sitting.act(Action::AnswerRematch(false));
        }
        return;
    }
    if let Some(state) = state_of_vote(sitting) {
        Text::aside(state).colour(theme::CAUTION).rows(2).put(ui, upper, Align2::CENTER_CENTER);
    }
    if within(ui, lower, |ui| tall(Button::new(msg!("window-main-menu")).key(Key::Q)).show(ui)) {
        sitting.deeds.push(Deed::LeaveNow);
    }
}

fn state_of_vote(sitting: &Sitting) -> Option<Message> {
    let (model, table) = (sitting.model, sitting.table);
    let name = |player: &Player| table.person(*player).map(|person| &person.name);
    let Phase::Over { rematch, .. } = &table.phase else { return None };
    Some(match (&model.ending, &model.link, rematch) {
        (Some(ending), ..) => ending.message(),
        (_, _, Rematch::DeclinedBy(player)) => Ending::NoRematch(name(player).cloned()).message(),
        (_, _, Rematch::NotOffered) => Ending::NoRematch(None).message(),
        (_, Link::Lost(trouble), _) => trouble.message(),
        (_, _, Rematch::Offered { awaited }) => {
            let names: Vec<&str> =
                awaited.iter().filter_map(name).map(|name| name.as_str()).collect();
            msg!("window-rematch-awaits", names = names.join(", "))
        }
    })
}
