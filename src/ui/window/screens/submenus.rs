//! The ways to begin a game, and HexaFlip's menu.

use egui::{Key, Ui};
use yosumi_protocol::GameKind;

use super::{
    JoinForm,
    front::{front_page, hexaflip_page, side_by_side},
    host::HostForm,
};
use crate::{
    app::club::current_club,
    game::blokus::Blokus,
    i18n::msg,
    present::ClubPage,
    ui::window::{
        app_state::{AppState, Go, Screen},
        club::open_page,
        theme::GAP,
        widgets::{Button, Icon},
    },
};

/// Asks where to play on from this position.
pub fn play_from(game: Blokus) -> Box<dyn Screen> {
    Box::new(NewGame(Some(game)))
}

/// With the position to start from, if that is settled.
pub struct NewGame(pub Option<Blokus>);

impl Screen for NewGame {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        front_page(ui, |ui| {
            if host_entry().focused_first().show(ui) {
                app.open(HostForm::new(app, true, GameKind::BLOKUS, self.0.clone()));
            }
            if self.0.is_none() {
                join_entry(ui, app);
            }
            if Button::new(msg!("form-title-local")).detail(msg!("window-local-detail")).show(ui) {
                app.open(HostForm::new(app, false, GameKind::BLOKUS, self.0.clone()));
            }
            back_entry(ui, app);
        });
    }
}

pub struct HexaFlipMenu;

impl Screen for HexaFlipMenu {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        hexaflip_page(ui, |ui| {
            let computer = Button::new(msg!("window-play-computer"));
            if computer.detail(msg!("window-play-computer-detail")).focused_first().show(ui) {
                app.open(HostForm::new(app, false, GameKind::HEXAFLIP, None));
            }
            if host_entry().show(ui) {
                app.open(HostForm::new(app, true, GameKind::HEXAFLIP, None));
            }
            join_entry(ui, app);
            ui.add_space(GAP);
            match side_by_side(ui, [msg!("window-tiles-title"), msg!("window-store-title")]) {
                [true, _] => open_page(app, current_club(&app.context), ClubPage::Tiles),
                [_, true] => open_page(app, current_club(&app.context), ClubPage::Store),
                _ => {}
            }
            if Button::new(msg!("window-highscore")).wide().show(ui) {
                open_page(app, current_club(&app.context), ClubPage::Highscore(GameKind::HEXAFLIP));
            }
            back_entry(ui, app);
        });
    }
}

fn host_entry() -> Button {
    Button::new(msg!("form-title-host")).detail(msg!("window-host-detail"))
}

fn join_entry(ui: &mut Ui, app: &mut AppState) {
    if Button::new(msg!("window-join")).detail(msg!("window-join-detail")).show(ui) {
        app.open(JoinForm::new(app, None));
    }
}

fn back_entry(ui: &mut Ui, app: &mut AppState) {
    ui.add_space(GAP);
    if Button::new(msg!("window-back")).icon(Icon::Left).key(Key::Escape).quiet().show(ui) {
        app.go(Go::Back);
    }
}
