//! The hosting player's say over the seats of a game under way.

use egui::{Align, Align2, Layout, Rect, Ui, vec2};
use yosumi_protocol::{Action, Level, Occupant, Substitute};

use super::{Sitting, dialogs::Dialog, words};
use crate::{
    client::Person,
    i18n::{Message, msg},
    ui::last_table,
    ui::window::{
        desk::Desk,
        theme,
        widgets::{Button, Confirmation, Icon, Text, Words, choice, form_row, row, swatch},
    },
};

/// The level of the next computer player.
pub fn level(desk: &Desk) -> Level {
    last_table::level(&desk.context.settings)
}

pub fn level_row(ui: &mut Ui, desk: &mut Desk) {
    let Level(mut chosen) = level(desk);
    if form_row(ui, msg!("window-level"), |ui| {
        choice(ui, &mut chosen, Level::RANGE.map(|n| (n, n.to_string())))
    }) {
        desk.remember(|settings| settings.last_table.computer_level = Some(chosen));
    }
}

/// A person's colour and name, and under the name a remark on them.
pub fn name_plate(ui: &Ui, area: Rect, person: &Person, remark: Option<(Message, bool)>) {
    swatch(ui.painter(), area.left_center() + vec2(13.0, 0.0), 26.0, person.colour);
    let words = area.with_min_x(area.left() + 38.0).shrink2(vec2(0.0, 4.0));
    let name = match person.name.is_empty() && person.occupant == Occupant::Vacant {
        true => Text::body(msg!("window-seat-empty")).colour(theme::MUTED),
        false => Text::bold(Words::from(person.name.to_string()), theme::BODY),
    };
    name.rows(1).put(
        ui,
        words,
        if remark.is_some() { Align2::LEFT_TOP } else { Align2::LEFT_CENTER },
    );
    if let Some((remark, is_trouble)) = remark {
        let ink = if is_trouble { theme::CAUTION } else { theme::MUTED };
        Text::aside(remark).size(theme::SMALL - 1.0).colour(ink).rows(1).put(
            ui,
            words,
            Align2::LEFT_BOTTOM,
        );
    }
}

pub(super) fn show(ui: &mut Ui, sitting: &mut Sitting) {
    Text::aside(msg!("window-seats-about")).show(ui);
    let table = sitting.table;
    for person in &table.players {
        row(ui, 44.0, |ui| {
            let area = ui.max_rect();
            let free = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if !table.rules().is_out(person.player) {
                    ui.push_id(person.player, |ui| buttons(ui, sitting, person));
                }
                ui.min_rect().left()
            });
            name_plate(
                ui,
                area.with_max_x(free.inner - theme::GAP),
                person,
                Some(words::presence(table, person)),
            );
        });
    }
    level_row(ui, sitting.desk);
    sitting.news.fresh(ui).map(|news| news.show(ui));
}

fn buttons(ui: &mut Ui, sitting: &mut Sitting, person: &Person) {
    let player = person.player;
    if !person.mine && Button::icon_only(Icon::Cross, msg!("window-remove")).danger().show(ui) {
        let question = Confirmation {
            title: msg!("window-remove-title", name = &person.name),
            text: msg!("window-remove-text"),
            agree: msg!("window-remove"),
        };
        sitting.open(Dialog::confirm(question, Action::Remove(player)));
    }
    if person.substitute.is_some() && Button::new(msg!("window-give-back")).show(ui) {
        sitting.act(Action::GiveBack(player));
    }
    if !person.present {
        let computer = (msg!("window-give-computer"), Substitute::Computer(level(sitting.desk)));
        let newcomer = (person.occupant != Occupant::Vacant)
            .then(|| (msg!("window-give-newcomer"), Substitute::Newcomer));
        for (words, substitute) in [computer].into_iter().chain(newcomer) {
            if Button::new(words).show(ui) {
                sitting.act(Action::Substitute(player, substitute));
            }
        }
    }
}
