//! The ways to begin a game, and HexaFlip's menu.

use egui::{Key, Ui};
use yosumi_protocol::GameKind;

use super::{
    JoinForm,
    front::{front_page, hexaflip_page, pair},
    host::HostForm,
};
use crate::{
    app::club::Club,
    game::blokus::Blokus,
    i18n::msg,
    ui::window::{
        club::{Highscore, SignInForm},
        desk::{Desk, Go, Screen},
        hexaflip::{HexaStore, MyTiles},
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
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        front_page(ui, |ui| {
            if host_entry().focused_first().show(ui) {
                desk.open(HostForm::new(desk, true, GameKind::BLOKUS, self.0.clone()));
            }
            if self.0.is_none() {
                join_entry(ui, desk);
            }
            if Button::new(msg!("window-local")).detail(msg!("window-local-detail")).show(ui) {
                desk.open(HostForm::new(desk, false, GameKind::BLOKUS, self.0.clone()));
            }
            back_entry(ui, desk);
        });
    }
}

pub struct HexaFlipMenu;

impl Screen for HexaFlipMenu {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        hexaflip_page(ui, |ui| {
            let computer = Button::new(msg!("window-play-computer"));
            if computer.detail(msg!("window-play-computer-detail")).focused_first().show(ui) {
                desk.open(HostForm::new(desk, false, GameKind::HEXAFLIP, None));
            }
            if host_entry().show(ui) {
                desk.open(HostForm::new(desk, true, GameKind::HEXAFLIP, None));
            }
            join_entry(ui, desk);
            ui.add_space(GAP);
            match pair(ui, [msg!("window-tiles-title"), msg!("window-store-title")]) {
                [true, _] => as_member(desk, |desk, club| desk.open(MyTiles::new(desk, club))),
                [_, true] => as_member(desk, |desk, club| desk.open(HexaStore::new(desk, club))),
                _ => {}
            }
            if Button::new(msg!("window-highscore")).wide().show(ui) {
                desk.open(Highscore::new(desk, GameKind::HEXAFLIP));
            }
            back_entry(ui, desk);
        });
    }
}

/// Opens a screen that needs an account at the home club, after a sign-in if need be.
fn as_member(desk: &mut Desk, open: fn(&mut Desk, Club)) {
    let club = Club::home(&desk.context);
    if club.last_sign_in().is_some() {
        return open(desk, club);
    }
    let form = SignInForm::new(club.clone(), &desk.context.usual_name()).unless_known(desk);
    desk.open(
        form.because(msg!("window-tiles-need-account")).then(move |desk, _| open(desk, club)),
    );
}

fn host_entry() -> Button {
    Button::new(msg!("window-host")).detail(msg!("window-host-detail"))
}

fn join_entry(ui: &mut Ui, desk: &mut Desk) {
    if Button::new(msg!("window-join")).detail(msg!("window-join-detail")).show(ui) {
        desk.open(JoinForm::new(desk, None));
    }
}

fn back_entry(ui: &mut Ui, desk: &mut Desk) {
    ui.add_space(GAP);
    if Button::new(msg!("window-back")).icon(Icon::Left).key(Key::Escape).quiet().show(ui) {
        desk.go(Go::Back);
    }
}
