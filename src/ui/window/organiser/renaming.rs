//! Correcting a player's name.

use std::cmp::Reverse;

use egui::Ui;
use yosumi_protocol::Name;

use super::dialogs::{Answer, buttons};
use crate::{
    i18n::msg,
    name::accent_key,
    tournament::{Command, Entrant, Event},
    ui::window::{
        theme,
        widgets::{Button, Field, Text, dialog},
    },
};

const MOST_OFFERED: usize = 3;

pub struct RenamingForm {
    name: Name,
    typed: String,
    /// The awaited names that are most like it.
    offered: Vec<Name>,
}

impl RenamingForm {
    pub fn new(event: &Event, entrant: &Entrant) -> Self {
        let own = accent_key(&entrant.name);
        let awaited = event.not_joined().filter(|_| event.is_unlisted(entrant));
        let mut offered: Vec<Name> = awaited.map(|it| it.name.clone()).collect();
        offered.sort_by_cached_key(|name| {
            let key = accent_key(name);
            Reverse((key == own, own.chars().filter(|&it| key.contains(it)).count()))
        });
        offered.truncate(MOST_OFFERED);
        let typed = event.listed_as(entrant).unwrap_or(entrant).name.to_string();
        Self { name: entrant.name.clone(), typed, offered }
    }

    pub fn show(&mut self, ui: &Ui) -> Answer {
        dialog(ui, msg!("organiser-rename"), |ui| {
            let field = Field::new(msg!("form-name-hint"), &mut self.typed, Name::MAX_CHARS);
            let entered = field.focused_first().show(ui);
            if !self.offered.is_empty() {
                let text = msg!("organiser-rename-text", name = &self.name);
                Text::body(text).colour(theme::MUTED).show(ui);
            }
            for name in self.offered.iter().map(Name::to_string) {
                if Button::new(name.clone()).selected(name == self.typed).wide().show(ui) {
                    self.typed = name;
                    ui.ctx().request_repaint();
                }
            }
            let order = || Command::Rename(self.name.clone(), Name::clean(&self.typed)).into();
            buttons(ui, Button::new(msg!("window-ok")), order).or(entered.then(order).map(Some))
        })
    }
}
