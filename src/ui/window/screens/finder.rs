//! Naming a host: one nearby, a recent address or a typed one.

use std::sync::Arc;

use egui::Ui;

use crate::{
    app::HostSearch,
    client::Destination,
    i18n::{Message, msg},
    ui::window::{
        app_state::AppState,
        theme,
        widgets::{Button, Field, Text, card},
    },
};

const MAX_ADDRESS_CHARS: usize = 300;
const RECENT_SHOWN: usize = 4;

#[derive(Default)]
pub struct HostFinder {
    typed: String,
    /// Shown under the address, until that is changed.
    pub fault: Option<Message>,
    search: Option<HostSearch>,
}

impl HostFinder {
    pub fn starting_at(Destination { address, invitation }: Destination) -> Self {
        let typed = invitation.map_or_else(|| address.to_string(), |it| it.url(&address.url()));
        Self { typed, ..Self::default() }
    }

    /// Returns whether Enter was pressed in it.
    pub fn address_row(&mut self, ui: &mut Ui, label: Message) -> bool {
        let before = self.typed.clone();
        let address = Field::new(msg!("window-address-hint"), &mut self.typed, MAX_ADDRESS_CHARS);
        let entered = address.focused_first().in_row(ui, label);
        self.fault.take_if(|_| self.typed != before);
        if let Some(why) = &self.fault {
            Text::aside(why.clone()).colour(theme::BAD).under_row(ui);
        }
        entered
    }

    /// Returns whether a host was clicked, which puts its address in the field.
    pub fn lists(&mut self, ui: &mut Ui, app: &AppState) -> bool {
        let search = self
            .search
            .get_or_insert_with(|| HostSearch::start(&app.context, Arc::clone(&app.wake)));
        let mut clicked = None;
        ui.columns_const(|[nearby, recent]| {
            card(nearby, |ui| {
                let hosts = search.hosts();
                heading(ui, msg!("window-nearby"), hosts.len(), msg!("window-nearby-none"));
                for host in hosts {
                    if Button::new(host.name.to_string()).detail(host.address.to_string()).show(ui)
                    {
                        clicked = Some(host.address.to_string());
                    }
                }
            });
            card(recent, |ui| {
                let addresses = &app.context.settings.recent_addresses;
                heading(ui, msg!("window-recent"), addresses.len(), msg!("window-recent-none"));
                for address in addresses.iter().take(RECENT_SHOWN) {
                    if Button::new(address.clone()).wide().show(ui) {
                        clicked = Some(address.clone());
                    }
                }
            });
        });
        clicked.map(|address| self.typed = address).is_some()
    }

    /// What is in the field, or else the fault is set.
    pub fn destination(&mut self) -> Option<Destination> {
        let parsed = match self.typed.trim().is_empty() {
            true => Err(msg!("window-address-missing")),
            false => self.typed.parse::<Destination>(),
        };
        self.fault = parsed.as_ref().err().cloned();
        parsed.ok()
    }

    /// Until the lists are shown again.
    pub fn stop_searching(&mut self) {
        self.search = None;
    }
}

fn heading(ui: &mut Ui, title: Message, count: usize, if_empty: Message) {
    ui.set_min_height(130.0);
    Text::label(title).show(ui);
    if count == 0 {
        Text::aside(if_empty).show(ui);
    }
}
