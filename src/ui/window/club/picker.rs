//! Choosing a club: this machine's, one nearby, or one at an address.

use egui::Ui;
use yosumi_protocol::club::ClubInfo;

use super::club_call::ClubCall;
use crate::{
    app::club::{Club, Home},
    client::Destination,
    i18n::{Message, msg},
    ui::window::{
        app_state::AppState,
        screens::HostFinder,
        widgets::{Button, Page, Text, card},
    },
};

/// It gives only a club that has answered.
#[derive(Default)]
pub struct ClubPicker {
    finder: HostFinder,
    call: ClubCall<Home>,
}

impl ClubPicker {
    /// `Some(None)` is "Back".
    pub fn show(&mut self, ui: &mut Ui, app: &AppState, title: Message) -> Option<Option<Home>> {
        match self.call.finish(ui, app) {
            Some(Ok(home)) => return Some(Some(home)),
            Some(Err(error)) => self.finder.fault = Some(error.message()),
            None => {}
        }
        let mut page = Page::new(ui, title);
        let (own, chosen) = page.body(ui, |ui| {
            let own = Button::new(msg!("window-club-own")).detail(msg!("window-club-own-detail"));
            let own = own.show(ui);
            let entered = card(ui, |ui| self.finder.address_row(ui, msg!("window-club-address")));
            (own, self.finder.lists(ui, app) || entered)
        });
        let waiting = self.call.is_running().then(|| Text::aside(msg!("window-club-asking")));
        if page.foot(ui, waiting, Button::new(msg!("window-club-choose"))) || chosen {
            self.finder.destination().into_iter().for_each(|it| self.visit(app, it));
        }
        own.then(|| Some(Home::default())).or(page.wants_back.then_some(None))
    }

    fn visit(&mut self, app: &AppState, destination: Destination) {
        self.call = ClubCall::start(app, &Club::reached_by(&app.context, destination), |club| {
            let ClubInfo { name, .. } = club.info()?;
            Ok(Home { address: club.address().cloned(), name: Some(name) })
        });
    }
}
