//! The name, the language and the window's options. Each change is kept at once.

use egui::Ui;

use super::name_row;
use crate::{
    i18n::{Lang, msg},
    store::WindowOptions,
    ui::window::{
        app_state::{AppState, Screen},
        widgets::{card, choice, form_row, switch},
    },
};

pub struct SettingsForm {
    name: String,
}

impl SettingsForm {
    pub fn new(app: &AppState) -> Self {
        Self { name: app.context.usual_name().to_string() }
    }
}

impl Screen for SettingsForm {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let mut page = app.page(ui, msg!("window-settings"));
        let name = self.name.clone();
        page.body(ui, |ui| {
            card(ui, |ui| {
                name_row(ui, &mut self.name);
                language_row(ui, app);
            });
            card(ui, |ui| window_options(ui, app));
        });
        if self.name != name {
            app.remember_name(&self.name);
        }
    }
}

fn language_row(ui: &mut Ui, app: &mut AppState) {
    let japanese = if app.has_japanese { "日本語" } else { "Japanese" };
    let names = [(Lang::English, "English".to_owned()), (Lang::Japanese, japanese.to_owned())];
    let mut lang = app.context.lang;
    if !form_row(ui, msg!("window-language"), |ui| choice(ui, &mut lang, names)) {
        return;
    }
    if lang == Lang::Japanese && !app.has_japanese {
        app.alert(msg!("window-no-japanese-font"));
    } else {
        app.context.lang = lang;
        app.remember(|settings| settings.language = Some(lang.code().into()));
    }
}

/// The switches, which a game offers too.
pub fn window_options(ui: &mut Ui, app: &mut AppState) {
    let mut options = app.context.settings.window.clone();
    let WindowOptions { confirm_placement, mark_corners, own_corner_nearest, animate, .. } =
        &mut options;
    let switches = [
        (confirm_placement, msg!("window-option-confirm"), msg!("window-option-confirm-detail")),
        (mark_corners, msg!("window-option-corners"), msg!("window-option-corners-detail")),
        (own_corner_nearest, msg!("window-option-nearest"), msg!("window-option-nearest-detail")),
        (animate, msg!("window-option-animate"), msg!("window-option-animate-detail")),
    ];
    if switches.map(|(on, label, detail)| switch(ui, on, label, detail)).contains(&true) {
        app.remember(|settings| settings.window = options.clone());
    }
    let mut sounds = !app.context.settings.muted;
    if switch(ui, &mut sounds, msg!("table-sound"), msg!("table-sound-detail")) {
        app.set_muted(!sounds);
    }
}
