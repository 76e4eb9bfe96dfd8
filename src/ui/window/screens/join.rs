//! Joining: by a nearby host, a recent address or a typed one.

use std::sync::Arc;

use egui::Ui;

use super::name_row;
use crate::{
    app::{Browser, JoinPlan, Sitter},
    client::Address,
    i18n::{Message, msg},
    ui::window::{
        desk::{Desk, Go, Screen},
        table, theme,
        widgets::{Button, Field, Page, Text, card, choice, form_row},
    },
};

const MAX_ADDRESS_CHARS: usize = 300;
const RECENT_SHOWN: usize = 4;

pub struct JoinForm {
    name: String,
    address: String,
    watch: bool,
    malformed: Option<Message>,
    /// It searches only while the form is on top.
    browser: Option<Browser>,
}

impl JoinForm {
    /// With a plan, the form is what is left if that plan fails.
    pub fn new(desk: &Desk, tried: Option<&JoinPlan>) -> Self {
        let name = tried.and_then(|plan| plan.sitter.name.clone());
        Self {
            name: name.unwrap_or_else(|| desk.context.usual_name()).to_string(),
            address: tried.map(|plan| plan.address.to_string()).unwrap_or_default(),
            watch: tried.is_some_and(|plan| plan.watch),
            malformed: None,
            browser: None,
        }
    }

    /// Returns whether Enter was pressed in a field.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        let typed = self.address.clone();
        let address = Field::new(msg!("window-address-hint"), &mut self.address, MAX_ADDRESS_CHARS);
        let entered = form_row(ui, msg!("window-address"), |ui| address.focused_first().show(ui));
        self.malformed.take_if(|_| self.address != typed);
        if let Some(why) = &self.malformed {
            Text::aside(why.clone()).colour(theme::BAD).under_row(ui);
        }
        let entered = name_row(ui, &mut self.name) || entered;
        let roles = [(false, msg!("window-as-player")), (true, msg!("window-as-spectator"))];
        form_row(ui, msg!("window-join-as"), |ui| choice(ui, &mut self.watch, roles));
        entered
    }

    /// Returns the address that was clicked.
    fn lists(&mut self, ui: &mut Ui, desk: &Desk) -> Option<String> {
        let browser = self
            .browser
            .get_or_insert_with(|| Browser::start(&desk.context, Arc::clone(&desk.wake)));
        let mut clicked = None;
        ui.columns_const(|[nearby, recent]| {
            card(nearby, |ui| {
                let hosts = browser.hosts();
                heading(
                    ui,
                    msg!("window-nearby"),
                    hosts.is_empty().then(|| msg!("window-nearby-none")),
                );
                for host in hosts {
                    if Button::new(host.name.to_string()).detail(host.address.to_string()).show(ui)
                    {
                        clicked = Some(host.address.to_string());
                    }
                }
            });
            card(recent, |ui| {
                let addresses = &desk.context.settings.recent_addresses;
                heading(
                    ui,
                    msg!("window-recent"),
                    addresses.is_empty().then(|| msg!("window-recent-none")),
                );
                for address in addresses.iter().take(RECENT_SHOWN) {
                    if Button::new(address.clone()).wide().show(ui) {
                        clicked = Some(address.clone());
                    }
                }
            });
        });
        clicked
    }

    fn join(&mut self, desk: &mut Desk) {
        let address = match self.address.parse::<Address>() {
            Ok(address) => address,
            Err(_) if self.address.trim().is_empty() => {
                return self.malformed = Some(msg!("window-address-missing"));
            }
            Err(why) => return self.malformed = Some(why),
        };
        // Without a name, a seat held earlier comes back under whichever name it had.
        let is_usual = *desk.context.usual_name() == *self.name;
        let sitter = Sitter {
            name: desk.remember_name(&self.name).filter(|_| !is_usual),
            ..Sitter::default()
        };
        self.browser = None;
        table::join(desk, JoinPlan { watch: self.watch, ..table::plan_to_join(address, sitter) });
    }
}

fn heading(ui: &mut Ui, title: Message, if_empty: Option<Message>) {
    ui.set_min_height(130.0);
    Text::bold(title, theme::SMALL).colour(theme::MUTED).show(ui);
    if let Some(words) = if_empty {
        Text::aside(words).show(ui);
    }
}

impl Screen for JoinForm {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let mut page = Page::new(ui, msg!("window-join"));
        let (entered, clicked) =
            page.body(ui, |ui| (card(ui, |ui| self.fields(ui)), self.lists(ui, desk)));

        let pressed = page.foot(ui, None, Button::new(msg!("window-join-now")));
        if pressed || entered || clicked.is_some() {
            self.address = clicked.unwrap_or(std::mem::take(&mut self.address));
            self.join(desk);
            ui.ctx().request_repaint();
        } else if page.wants_back {
            desk.go(Go::Back);
        }
    }
}
