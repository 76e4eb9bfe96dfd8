//! The dialogs that a person opens at a table.

use egui::Ui;

use super::{Request, TableUi, address::WayIn, banner, hall, lobby, seats, shield::shield};
use crate::{
    i18n::{Message, msg},
    present::{self, Confirmation, Intent, Offer},
    ui::window::{
        screens::window_options,
        theme,
        widgets::{Button, Prompt, Text, button_grid, dialog, dialog_buttons, until_closed},
    },
};

pub enum Dialog {
    Menu,
    /// All of a notice that is too long for the bar.
    Notice,
    Seats,
    Options,
    Standings,
    ChangeGame,
    Club,
    Help(Box<dyn Fn(&mut Ui)>),
    /// With what was wrong with the last answer.
    Ask(present::Prompt, Prompt, Option<Message>),
    Confirm(Confirmation, Intent),
}

impl Dialog {
    pub fn ask(prompt: present::Prompt) -> Self {
        let (hint, text) = match &prompt {
            present::Prompt::Rename(_, name) => (msg!("form-name-hint"), name.to_string()),
            present::Prompt::AddLocal => (msg!("form-name-hint"), String::new()),
            present::Prompt::Follow => (msg!("window-address-hint"), String::new()),
        };
        let field = Prompt::new(prompt.title(), hint, text);
        Self::Ask(prompt, field, None)
    }

    /// `Some` once it has closed.
    pub fn show(&mut self, ui: &Ui, table_ui: &mut TableUi) -> Option<Option<Request>> {
        let is_closed = match self {
            Self::Menu => return dialog(ui, msg!("window-menu"), |ui| menu(ui, table_ui)),
            Self::Ask(prompt, field, fault) => {
                let remark = fault.clone().map(|fault| Text::aside(fault).colour(theme::BAD));
                let typed = field.show(ui, remark.or(prompt.about().map(Text::aside)))?;
                let command = typed.map(|typed| prompt.answer(&typed)).transpose();
                return Some(command.map_err(|why| *fault = Some(why)).ok()?.map(Request::Send));
            }
            Self::Confirm(question, intent) => {
                return Some(question.show(ui)?.then(|| Request::Do(intent.clone())));
            }
            Self::ChangeGame => {
                until_closed(ui, msg!("offer-change-game"), |ui| lobby::settings(ui, table_ui))
            }
            Self::Club => {
                let offers = table_ui.view.table.iter().flat_map(|table| table.club.clone());
                let entries =
                    offers.map(|it| (Button::new(it.label.clone()), Some(Request::Take(it))));
                return dialog(ui, msg!("night-club"), |ui| {
                    button_grid(ui, entries)
                        .or(dialog_buttons(ui, None, Button::close()).map(|_| None))
                });
            }
            Self::Notice => table_ui.view.notice.as_ref().is_none_or(|notice| {
                until_closed(ui, table_ui.view.status.clone(), |ui| {
                    banner::sentences(notice).for_each(|it| _ = Text::body(it).show(ui));
                })
            }),
            Self::Seats => until_closed(ui, msg!("offer-seats"), |ui| seats::show(ui, table_ui)),
            Self::Options => {
                until_closed(ui, msg!("window-settings"), |ui| window_options(ui, table_ui.app))
            }
            Self::Standings => until_closed(ui, msg!("hall-untitled"), |ui| {
                table_ui.view.hall.iter().for_each(|it| hall::overview(ui, it));
            }),
            Self::Help(contents) => until_closed(ui, msg!("window-help-title"), contents),
        };
        is_closed.then_some(None)
    }
}

fn menu(ui: &mut Ui, table_ui: &TableUi) -> Option<Option<Request>> {
    if let Some(way_in) = WayIn::to(table_ui) {
        ui.scope(|ui| way_in.show(ui));
        ui.add_space(theme::GAP);
    }
    let offers = table_ui.view.table.iter().flat_map(|table| table.offers.clone());
    let (grave, plain): (Vec<Offer>, _) = offers.partition(|offer| offer.confirm.is_some());
    let entry = |offer: Offer| (Button::new(offer.label.clone()), Request::Take(offer));
    let mut entries: Vec<_> = plain.into_iter().map(entry).collect();
    if table_ui.view.hall.is_some() {
        entries.push((Button::new(msg!("hall-standings")), Request::Open(Dialog::Standings)));
    }
    entries.push((Button::new(msg!("window-settings")), Request::Open(Dialog::Options)));
    entries.push((Button::new(msg!("leave-agree")), Request::Leave));
    entries.extend(grave.into_iter().map(entry).map(|(button, it)| (button.danger(), it)));
    // Another player's move can add an entry or take one away, which shifts the others.
    let count = entries.len();
    let grid = ui.scope(|ui| button_grid(ui, entries));
    shield(ui, "menu", grid.response.rect, count);
    dialog_buttons(ui, None, Button::close()).map(|_| None).or(grid.inner.map(Some))
}
