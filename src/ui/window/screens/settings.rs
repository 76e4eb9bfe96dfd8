//! The name, the language and the window's options. Each change is kept at once.

use egui::Ui;

use super::name_row;
use crate::{
    i18n::{Lang, msg},
    ui::window::{
        desk::{Desk, Go, Screen},
        widgets::{Page, card, choice, form_row, switch},
    },
};

pub struct SettingsForm {
    name: String,
}

impl SettingsForm {
    pub fn new(desk: &Desk) -> Self {
        Self { name: desk.context.usual_name().to_string() }
    }
}

impl Screen for SettingsForm {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let mut page = Page::new(ui, msg!("window-settings"));
        let name = self.name.clone();
        page.body(ui, |ui| {
            card(ui, |ui| {
                name_row(ui, &mut self.name);
                language_row(ui, desk);
            });
            card(ui, |ui| window_options(ui, desk));
        });
        if self.name != name {
            desk.remember_name(&self.name);
        }
        if page.wants_back {
            desk.go(Go::Back);
        }
    }
}

fn language_row(ui: &mut Ui, desk: &mut Desk) {
    let japanese = if desk.has_japanese { "日本語" } else { "Japanese" };
    let names = [(Lang::English, "English".to_owned()), (Lang::Japanese, japanese.to_owned())];
    let mut lang = desk.context.lang;
    if !form_row(ui, msg!("window-language"), |ui| choice(ui, &mut lang, names)) {
        return;
    }
    if lang == Lang::Japanese && !desk.has_japanese {
        desk.alert(msg!("window-no-japanese-font"));
    } else {
        desk.context.lang = lang;
        desk.remember(|settings| settings.language = Some(lang.code().into()));
    }
}

/// The switches, which a game offers too.
pub fn window_options(ui: &mut Ui, desk: &mut Desk) {
    let mut options = desk.context.settings.window.clone();
    let switches = [
        (
            &mut options.confirm_placement,
            msg!("window-option-confirm"),
            msg!("window-option-confirm-detail"),
        ),
        (
            &mut options.mark_corners,
            msg!("window-option-corners"),
            msg!("window-option-corners-detail"),
        ),
        (
            &mut options.own_corner_nearest,
            msg!("window-option-nearest"),
            msg!("window-option-nearest-detail"),
        ),
        (&mut options.animate, msg!("window-option-animate"), msg!("window-option-animate-detail")),
    ];
    if switches.map(|(on, label, detail)| switch(ui, on, label, detail)).contains(&true) {
        desk.remember(|settings| settings.window = options.clone());
    }
}
