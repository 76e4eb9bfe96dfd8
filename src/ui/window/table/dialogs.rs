//! The dialogs that a person opens at a table.

use egui::Ui;
use yosumi_protocol::{Action, Name, Player};

use super::{Deed, Sitting, address::WayIn, allowed, hall, seats};
use crate::{
    client::{Command, Person, Shown},
    i18n::{Message, msg},
    ui::window::{
        screens::window_options,
        theme,
        widgets::{Button, Confirmation, Prompt, Text, dialog, dialog_buttons, until_closed},
    },
};

pub enum Dialog {
    Menu,
    Seats,
    Options,
    Standings,
    Help(fn(&mut Ui)),
    Rename(Player, Prompt),
    AddLocal(Prompt),
    /// With what was wrong with the last address typed.
    Follow(Prompt, Option<Message>),
    Confirm(Confirmation, Option<Deed>),
}

impl Dialog {
    pub fn rename(person: &Person) -> Self {
        Self::Rename(
            person.player,
            Prompt::new(msg!("window-rename"), msg!("window-name-hint"), person.name.to_string()),
        )
    }

    pub fn add_local() -> Self {
        Self::AddLocal(Prompt::new(
            msg!("window-add-local-title"),
            msg!("window-name-hint"),
            String::new(),
        ))
    }

    pub fn follow() -> Self {
        Self::Follow(
            Prompt::new(msg!("window-follow-title"), msg!("window-address-hint"), String::new()),
            None,
        )
    }

    pub fn confirm(question: Confirmation, action: Action) -> Self {
        Self::Confirm(question, Some(Deed::Send(Command::Act(action))))
    }

    /// Returns whether it has closed.
    pub fn show(&mut self, ui: &Ui, sitting: &mut Sitting) -> bool {
        let answer = self.answer(ui, sitting);
        let closed = answer.is_some();
        sitting.deeds.extend(answer.flatten());

        closed
    }

    fn answer(&mut self, ui: &Ui, sitting: &mut Sitting) -> Option<Option<Deed>> {
        let act = |action| Deed::Send(Command::Act(action));
        Some(match self {
            Self::Menu => dialog(ui, msg!("window-menu"), |ui| menu(ui, sitting))?,
            Self::Seats => until_closed(ui, msg!("window-seats"), |ui| seats::show(ui, sitting))
                .then_some(None)?,
            Self::Options => {
                until_closed(ui, msg!("window-settings"), |ui| window_options(ui, sitting.desk))
                    .then_some(None)?
            }
            Self::Standings => {
                let Some(event) = &sitting.model.hall else { return Some(None) };
                until_closed(ui, msg!("window-hall-untitled"), |ui| {
                    hall::overview(ui, sitting.model, event)
                })
                .then_some(None)?
            }
            Self::Help(contents) => {
                until_closed(ui, msg!("window-help-title"), *contents).then_some(None)?
            }
            Self::Rename(player, prompt) => {
                prompt.show(ui, None)?.map(|name| act(Action::Rename(*player, Name::clean(&name))))
            }
            Self::AddLocal(prompt) => {
                prompt.show(ui, None)?.map(|name| act(Action::AddLocal(Name::clean(&name))))
            }
            Self::Follow(prompt, fault) => {
                let remark = fault.clone().map(|fault| Text::aside(fault).colour(theme::BAD));
                let typed =
                    prompt.show(ui, remark.or(Some(Text::aside(msg!("window-follow-text")))))?;
                let address = typed
                    .map(|typed| typed.parse())
                    .transpose()
                    .map_err(|why| *fault = Some(why))
                    .ok()?;
                address.map(|address| Deed::Send(Command::Follow(address)))
            }
            Self::Confirm(question, deed) => question.show(ui)?.then(|| deed.take()).flatten(),
        })
    }
}

fn menu(ui: &mut Ui, sitting: &Sitting) -> Option<Option<Deed>> {
    if let Some(way_in) = WayIn::to(sitting) {
        ui.scope(|ui| way_in.show(ui));
        ui.add_space(theme::GAP);
    }
    let mut chosen = None;
    ui.columns(2, |columns| {
        for (index, (button, deed)) in entries(sitting).into_iter().enumerate() {
            if button.size(f32::INFINITY, 40.0).show(&mut columns[index % 2]) {
                chosen = Some(Some(deed));
            }
        }
    });
    dialog_buttons(ui, None, Button::close()).map(|_| None).or(chosen)
}

fn entries(sitting: &Sitting) -> Vec<(Button, Deed)> {
    let table = sitting.table;
    let open = |dialog| Deed::Open(Box::new(dialog));
    let act = |action| Deed::Send(Command::Act(action));
    let is_running = table.is_playing() && sitting.is_live() && !table.rules().is_decided();
    let mut entries = Vec::new();
    if is_running && allowed::may_pause(table) {
        entries.push(match table.paused_by() {
            Some(_) => (Button::new(msg!("window-resume")), act(Action::Resume)),
            None => (Button::new(msg!("window-pause")), act(Action::Pause)),
        });
        let withdrawable =
            table.mine().filter_map(|me| Some((table.rules().takeback_ply(me.player)?, me.player)));
        if let Some((ply, player)) = withdrawable.max() {
            entries.push((
                Button::new(msg!("window-takeback", ply = ply)),
                act(Action::Takeback(player)),
            ));
        }
    }
    if is_running && allowed::may_manage(table) {
        entries.push((Button::new(msg!("window-seats")), open(Dialog::Seats)));
    }
    if sitting.model.hall.is_some() {
        entries.push((Button::new(msg!("text-hall-standings")), open(Dialog::Standings)));
    }
    entries.push((Button::new(msg!("window-settings")), open(Dialog::Options)));
    entries.push((Button::new(msg!("window-leave")), Deed::Leave));
    for me in table.mine().filter(|me| is_running && !table.rules().is_out(me.player)) {
        let words = match table.mine().count() {
            1 => msg!("window-resign"),
            _ => msg!("window-resign-named", name = &me.name),
        };
        let question = Confirmation {
            title: msg!("window-resign-title", name = &me.name),
            text: match &table.game {
                _ if table.rules().has_stakes() => msg!("window-resign-trophy"),
                Shown::HexaFlip(_) => msg!("window-resign-loses"),
                Shown::Blokus(_) => msg!("window-resign-text"),
            },
            agree: msg!("window-resign"),
        };
        entries.push((
            Button::new(words).danger(),
            open(Dialog::confirm(question, Action::Resign(me.player))),
        ));
    }
    if is_running && allowed::may_manage(table) {
        let question = Confirmation {
            title: msg!("window-close-table-title"),
            text: msg!("window-close-table-text"),
            agree: msg!("window-close-table"),
        };
        entries.push((
            Button::new(msg!("window-close-table")).danger(),
            open(Dialog::confirm(question, Action::Close)),
        ));
    }
    entries
}
