//! The main menu, and the ways to begin a game.

use egui::{Align2, Key, Rect, Ui, Vec2, vec2};

use super::{JoinForm, about::About, host::HostForm, settings::SettingsForm};
use crate::{
    app::{self, HostPlan, Opening, Sitter},
    game::blokus::Blokus,
    i18n::msg,
    ui::window::{
        blokus,
        desk::{Desk, Go, Screen},
        records, table,
        theme::{self, GAP, MARGIN},
        widgets::{Button, Confirmation, Icon, Text, card, last_height, note_height, within},
    },
};

/// It is taller where its entries need that.
const COLUMN: Vec2 = vec2(320.0, 380.0);

pub fn stop_hosting() -> Confirmation {
    Confirmation {
        title: msg!("window-stop-hosting-title"),
        text: msg!("window-stop-hosting-text"),
        agree: msg!("window-stop-hosting"),
    }
}

/// The mark and the name above the entries, and a board beside them.
fn front_page(ui: &mut Ui, entries: impl FnOnce(&mut Ui)) {
    let screen = ui.max_rect().shrink(2.0 * MARGIN);
    let gap = screen.width() * 0.055;
    let side = (screen.width() - COLUMN.x - gap).min(screen.height()).min(590.0);
    let both = Rect::from_center_size(screen.center(), vec2(COLUMN.x + gap + side, side));
    blokus::showpiece(ui, both.with_min_x(both.right() - side));
    let column =
        Align2::LEFT_CENTER.align_size_within_rect(COLUMN.max(vec2(0.0, last_height(ui))), both);
    let mark = Rect::from_min_size(column.min, Vec2::splat(80.0));
    blokus::logo(ui.painter(), mark);
    let words = Rect::from_x_y_ranges(mark.right() + 18.0..=column.right(), mark.y_range());
    Text::bold("yosumi".to_owned(), 48.0).colour(theme::IVORY).put(
        ui,
        words.translate(vec2(0.0, -5.0)),
        Align2::LEFT_TOP,
    );
    Text::aside(msg!("window-tagline")).put(ui, words.shrink(3.0), Align2::LEFT_BOTTOM);
    within(ui, column.with_min_y(mark.bottom() + 40.0), |ui| {
        ui.spacing_mut().item_spacing.y = 10.0;
        entries(ui);
        note_height(ui, ui.min_rect().bottom() - column.top());
    });
}

pub struct MainMenu {
    can_resume: bool,
    stopping: bool,
}

impl MainMenu {
    pub fn new(desk: &Desk) -> Self {
        Self { can_resume: app::can_resume(&desk.context), stopping: false }
    }

    fn entries(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let new_game = Button::new(msg!("window-new-game")).detail(msg!("window-new-game-detail"));
        if new_game.primary().focused_first().show(ui) {
            desk.open(NewGame(None));
        }
        if let Some(own) = desk.servers.last().and_then(|server| server.addresses().last()) {
            let address = own.address.into();
            card(ui, |ui| {
                Text::aside(msg!("window-still-hosting")).colour(theme::CAUTION).show(ui);
                if Button::new(msg!("window-return")).wide().show(ui) {
                    table::join(desk, table::plan_to_join(address, Sitter::default()));
                }
                self.stopping |= Button::new(msg!("window-stop-hosting")).danger().wide().show(ui);
            });
        } else if self.can_resume
            && Button::new(msg!("window-continue")).detail(msg!("window-continue-detail")).show(ui)
        {
            table::host(desk, HostPlan::new(Opening::Resume), Sitter::default());
        }
        ui.add_space(GAP);
        let entry = |words| Button::new(words).size(f32::INFINITY, 42.0);
        if entry(msg!("study-records")).show(ui) {
            records::open_library(desk);
        }
        if entry(msg!("window-settings")).show(ui) {
            desk.open(SettingsForm::new(desk));
        }
        if entry(msg!("window-about")).show(ui) {
            desk.open(About);
        }
        if entry(msg!("window-quit")).show(ui) {
            desk.go(Go::Quit);
        }
    }
}

impl Screen for MainMenu {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let was_hosting = !desk.servers.is_empty();
        front_page(ui, |ui| self.entries(ui, desk));
        if let Some(path) = records::dropped_file(ui) {
            records::edit(desk, Some(&path));
        }
        self.stopping &= was_hosting;
        if let Some(agreed) = self.stopping.then(|| stop_hosting().show(ui)).flatten() {
            desk.servers.retain(|_| !agreed);
            *self = Self::new(desk);
        }
    }

    fn uncovered(&mut self, desk: &Desk) {
        *self = Self::new(desk);
    }
}

/// Asks where to play on from this position.
pub fn play_from(game: Blokus) -> Box<dyn Screen> {
    Box::new(NewGame(Some(game)))
}

/// With the position to start from, if that is settled.
struct NewGame(Option<Blokus>);

impl Screen for NewGame {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        front_page(ui, |ui| {
            if Button::new(msg!("window-host"))
                .detail(msg!("window-host-detail"))
                .focused_first()
                .show(ui)
            {
                desk.open(HostForm::new(desk, true, self.0.clone()));
            }
            if self.0.is_none()
                && Button::new(msg!("window-join")).detail(msg!("window-join-detail")).show(ui)
            {
                desk.open(JoinForm::new(desk, None));
            }
            if Button::new(msg!("window-local")).detail(msg!("window-local-detail")).show(ui) {
                desk.open(HostForm::new(desk, false, self.0.clone()));
            }
            ui.add_space(GAP);
            if Button::new(msg!("window-back")).icon(Icon::Left).key(Key::Escape).quiet().show(ui) {
                desk.go(Go::Back);
            }
        });
    }
}
