//! Before a game: the address to read out, the seats with their colours and order, and the start.

use egui::{Align2, Ui, vec2};
use yosumi_protocol::{Action, Colour};

use super::{Request, TableUi, address, banner, dialogs::Dialog, seats};
use crate::{
    i18n::{Message, msg},
    present::{Intent, Lobby, Offer, Prompt, SeatView, Setting, TableView},
    ui::window::{
        theme,
        widgets::{
            Button, Icon, Page, Text, card, choice, form_row, from_the_right, joined, row,
            score_table,
        },
    },
};

const SEAT_HEIGHT: f32 = 42.0;
/// Beside its label, in a dialog.
const OPTIONS_WIDTH: f32 = 360.0;

pub fn show(ui: &mut Ui, table_ui: &mut TableUi, table: &TableView, lobby: &Lobby) {
    let mut page = Page::new(ui, table_ui.view.status.clone());
    page.body(ui, |ui| {
        banner::add(ui, table_ui);
        let way_in = address::WayIn::to(table_ui);
        // Once the night is under way, the address matters less than the score.
        match &table.score {
            Some(score) => card(ui, |ui| score_table(ui, score)),
            None => way_in.iter().for_each(|it| card(ui, |ui| it.show(ui))),
        }
        card(ui, |ui| {
            terms(ui, table_ui, table, lobby);
            ui.spacing_mut().item_spacing.y = 4.0;
            table.seats.iter().for_each(|it| seat(ui, table_ui, table, it));
            // Even with the seats full, so that Start does not move from under the pointer.
            if lobby.start.is_some() {
                ui.add_space(4.0);
                seats::level_row(ui, table_ui.app);
            }
        });
        way_in.iter().filter(|_| table.score.is_some()).for_each(|it| card(ui, |ui| it.show(ui)));
    });
    let club = Button::new(msg!("night-club")).quiet();
    table_ui.request(!table.club.is_empty() && page.corner(ui, club), Request::Open(Dialog::Club));
    let start = match &lobby.start {
        Some(start) if start.action().is_some() => Button::new(start.label.clone()).focused_first(),
        Some(start) => Button::new(start.label.clone()),
        None => Button::new(msg!("window-awaiting-start")),
    };
    let start = start.enabled(lobby.start.is_some() && !table_ui.view.is_sending);
    if page.foot(ui, table_ui.news.fresh(ui), start) {
        table_ui.requests.extend(lobby.start.clone().map(Request::Take));
    }
    table_ui.request(page.wants_back, Request::Leave);
}

fn terms(ui: &mut Ui, table_ui: &mut TableUi, table: &TableView, lobby: &Lobby) {
    row(ui, 28.0, |ui| {
        let right = &mut from_the_right(ui);
        let change =
            !lobby.settings.is_empty() && Button::new(msg!("offer-change-game")).show(right);
        table_ui.request(change, Request::Open(Dialog::ChangeGame));
        let words = ui.max_rect().with_max_x(right.min_rect().left() - theme::GAP);
        Text::aside(joined(table.terms.clone())).rows(2).put(ui, words, Align2::LEFT_CENTER);
    });
}

/// For a dialog. Each choice changes the table at once.
pub fn settings(ui: &mut Ui, table_ui: &mut TableUi) {
    let lobby = table_ui.view.table.as_ref().and_then(|table| table.lobby.as_ref());
    ui.spacing_mut().item_spacing.y = 3.0;
    for Setting { label, options, chosen } in lobby.iter().flat_map(|lobby| &lobby.settings) {
        let width =
            |it: &Offer| Text::body(it.label.clone()).layout(ui, f32::INFINITY).size().x + 6.0;
        let widest = options.iter().map(width).fold(1.0, f32::max);
        let rows = options.len().div_ceil(((OPTIONS_WIDTH / widest) as usize).max(1));
        let in_a_row = options.len().div_ceil(rows);
        for (first, line) in (0..).step_by(in_a_row).zip(options.chunks(in_a_row)) {
            let label = if first == 0 { label.clone() } else { Message::verbatim("") };
            let (mut picked, line) =
                (*chosen, (first..).zip(line.iter().map(|it| it.label.clone())));
            if form_row(ui, label, |ui| choice(ui, &mut picked, line)) {
                table_ui.requests.push(Request::Take(options[picked].clone()));
            }
        }
    }
}

fn seat(ui: &mut Ui, table_ui: &mut TableUi, table: &TableView, seat: &SeatView) {
    row(ui, SEAT_HEIGHT, |ui| {
        let area = ui.max_rect();
        ui.painter().rect_filled(area, theme::ROUND, theme::mix(theme::PANEL, theme::WELL, 0.55));
        let number = Text::bold((seat.player.0 + 1).to_string(), theme::BODY).colour(theme::FAINT);
        number.put(ui, area.with_max_x(area.left() + 32.0), Align2::CENTER_CENTER);
        let right = &mut from_the_right(ui);
        right.spacing_mut().item_spacing.x = 4.0;
        right.add_space(4.0);
        right.push_id(seat.player, |ui| buttons(ui, table_ui, table, seat));
        let words = area.with_min_x(area.left() + 34.0).with_max_x(right.min_rect().left() - 8.0);
        seats::name_plate(ui, words, seat);
    });
}

/// A button's place in a taken seat's row.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Remove,
    Later,
    Earlier,
    Colour(Colour),
    Rename,
}

fn slot(offer: &Offer) -> Option<Slot> {
    Some(match (&offer.intent, offer.action()) {
        (_, Some(Action::Remove(_))) => Slot::Remove,
        (_, Some(Action::Swap(own, other))) if own < other => Slot::Later,
        (_, Some(Action::Swap(..))) => Slot::Earlier,
        (_, Some(Action::ChooseColour(_, colour))) => Slot::Colour(*colour),
        (Intent::Ask(Prompt::Rename(..)), _) => Slot::Rename,
        _ => return None,
    })
}

/// From right to left. A button with no offer keeps its place, so that the rows line up.
fn buttons(ui: &mut Ui, table_ui: &mut TableUi, table: &TableView, seat: &SeatView) {
    for offer in seat.offers.iter().filter(|it| slot(it).is_none()) {
        table_ui.offer(ui, Button::new(offer.label.clone()).icon(Icon::Plus), offer);
    }
    let slots: Vec<Slot> = seat.offers.iter().filter_map(slot).collect();
    let mut all = table.seats.iter().flat_map(|it| &it.offers).filter_map(slot);
    let has_order = all.any(|it| matches!(it, Slot::Later | Slot::Earlier)) && !slots.is_empty();
    let mut add = |ui: &mut Ui, is_shown: bool, wanted: Slot, button: Button| {
        let offer = seat.offers.iter().find(|it| slot(it) == Some(wanted));
        if is_shown && button.size(32.0, 32.0).enabled(offer.is_some()).show(ui) {
            table_ui.requests.extend(offer.cloned().map(Request::Take));
        }
    };
    let small = |icon, words| Button::icon_only(icon, words).quiet();
    let remove = seat.offers.iter().find(|it| slot(it) == Some(Slot::Remove));
    let remove = remove.map_or(msg!("offer-remove"), |it| it.label.clone());
    add(ui, !slots.is_empty(), Slot::Remove, small(Icon::Cross, remove));
    add(ui, has_order, Slot::Later, small(Icon::Down, msg!("offer-move-later")));
    add(ui, has_order, Slot::Earlier, small(Icon::Up, msg!("offer-move-earlier")));
    ui.allocate_space(vec2(4.0, 0.0));
    let has_colours = slots.iter().any(|it| matches!(it, Slot::Colour(_)));
    for colour in Colour::ALL.into_iter().rev() {
        let swatch = Button::swatch(colour).selected(colour == seat.colour);
        add(ui, has_colours, Slot::Colour(colour), swatch);
    }
    add(ui, slots.contains(&Slot::Rename), Slot::Rename, small(Icon::Pencil, msg!("offer-rename")));
}
