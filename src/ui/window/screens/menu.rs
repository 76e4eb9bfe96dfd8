//! The main menu.

use egui::Ui;
use yosumi_protocol::{GameKind, Name};

use super::{
    about::About,
    begin,
    front::{front_page, pair},
    settings::SettingsForm,
    submenus::{HexaFlipMenu, NewGame},
};
use crate::{
    app::club::{Club, home_club},
    i18n::msg,
    present::stop_hosting,
    ui::{
        unfinished::Unfinished,
        window::{
            club::{ClubScreen, Highscore},
            desk::{Desk, Go, Screen},
            organiser::Events,
            records, table,
            theme::{self, CONTROL_HEIGHT, GAP},
            widgets::{Button, Text, card, half_of_row, row},
        },
    },
};

pub struct MainMenu {
    unfinished: Vec<Unfinished>,
    is_hosting: bool,
    /// At the home club, as far as this machine knows.
    account: Option<Name>,
    stopping: bool,
}

impl MainMenu {
    pub fn new(desk: &Desk) -> Self {
        let account = Club::home(&desk.context).last_sign_in().map(|it| it.name);
        let (unfinished, is_hosting) = (Unfinished::find(&desk.context), !desk.servers.is_empty());
        Self { unfinished, is_hosting, account, stopping: false }
    }

    fn games(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let new_game = Button::new(msg!("window-new-game")).detail(msg!("window-new-game-detail"));
        if new_game.primary().focused_first().show(ui) {
            desk.open(NewGame(None));
        }
        if self.is_hosting {
            self.still_hosting(ui, desk);
        }
        // A small window has room for no more.
        let room = if self.is_hosting { 0 } else { 2 };
        self.unfinished.iter().take(room).for_each(|it| offer(ui, desk, it));
    }

    fn still_hosting(&mut self, ui: &mut Ui, desk: &mut Desk) {
        card(ui, |ui| {
            Text::aside(msg!("window-still-hosting")).colour(theme::CAUTION).show(ui);
            row(ui, CONTROL_HEIGHT, |ui| {
                let wider = half_of_row(ui).x + 14.0;
                if Button::new(msg!("window-return")).size(wider, CONTROL_HEIGHT).show(ui)
                    && let Some(server) = desk.servers.pop()
                {
                    table::return_to(desk, server);
                }
                let stop = Button::new(msg!("window-stop-hosting")).danger();
                self.stopping |= stop.wide().show(ui);
            });
        });
    }

    fn club(&self, ui: &mut Ui, desk: &mut Desk) {
        let who = match &self.account {
            Some(name) => msg!("window-menu-signed-in", name = name),
            None => msg!("window-menu-guest"),
        };
        let home = home_club(&desk.context);
        let club = home.address.as_ref().map_or_else(|| msg!("window-club-own"), |_| home.title());
        if Button::new(who).detail(club).show(ui) {
            desk.open(ClubScreen::new(desk));
        }
    }
}

fn offer(ui: &mut Ui, desk: &mut Desk, unfinished: &Unfinished) {
    let (words, detail) = unfinished.words();
    match Button::new(words).detail(detail).show(ui) {
        true if *unfinished == Unfinished::Draft => records::recover(desk),
        true => begin(desk, unfinished.start(None)),
        false => {}
    }
}

fn places(ui: &mut Ui, desk: &mut Desk) {
    match pair(ui, [msg!("club-game-hexaflip"), msg!("window-tournament")]) {
        [true, _] => desk.open(HexaFlipMenu),
        [_, true] => desk.open(Events::new(desk)),
        _ => {}
    }
    match pair(ui, [msg!("window-highscore"), msg!("study-records")]) {
        [true, _] => desk.open(Highscore::new(desk, GameKind::BLOKUS)),
        [_, true] => records::open_library(desk),
        _ => {}
    }
}

fn small_print(ui: &mut Ui, desk: &mut Desk) {
    row(ui, CONTROL_HEIGHT, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let entry = |words, width| Button::new(words).quiet().size(width, CONTROL_HEIGHT);
        if entry(msg!("window-settings"), 88.0).show(ui) {
            desk.open(SettingsForm::new(desk));
        }
        if entry(msg!("window-about"), ui.available_width() - 88.0).show(ui) {
            desk.open(About);
        }
        if entry(msg!("window-quit"), 88.0).show(ui) {
            desk.go(Go::Quit);
        }
    });
}

impl Screen for MainMenu {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        // A host that has just stopped may have left a game to continue.
        if self.is_hosting && desk.servers.is_empty() {
            *self = Self::new(desk);
        }
        front_page(ui, |ui| {
            self.games(ui, desk);
            ui.add_space(GAP);
            places(ui, desk);
            ui.add_space(GAP);
            self.club(ui, desk);
            small_print(ui, desk);
        });
        if let Some(path) = records::dropped_file(ui) {
            records::edit(desk, Some(&path));
        }
        if let Some(agreed) = self.stopping.then(|| stop_hosting().show(ui)).flatten() {
            desk.servers.retain(|_| !agreed);
            *self = Self::new(desk);
        }
    }

    fn uncovered(&mut self, desk: &Desk) {
        *self = Self::new(desk);
    }
}
