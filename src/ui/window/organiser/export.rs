//! Writing an event out: its standings for a spreadsheet, and all of it as web pages.

use std::{path::Path, sync::Arc};

use egui::Ui;

use super::Deed;
use crate::{
    app::Context,
    documents::path_from,
    event_export::export_standings,
    i18n::{Message, msg},
    present::scores::date,
    tournament::Event,
    ui::window::{
        app_state::AppState,
        job::Job,
        theme,
        widgets::{Button, Field, Text, dialog, dialog_buttons},
    },
    web::export_site,
};

pub const LONGEST_PATH: usize = 4096;
const LONGEST_NAME: usize = 40;

#[derive(Default)]
pub struct Export {
    /// As typed, once the dialog has been shown.
    folder: Option<String>,
    writing: Option<Job<Result<Message, Message>>>,
    outcome: Option<Result<Message, Message>>,
}

impl Export {
    pub fn show(&mut self, ui: &Ui, app: &AppState, event: &Arc<Event>) -> Option<Option<Deed>> {
        if let Some(outcome) = self.writing.as_ref().and_then(Job::poll) {
            (self.writing, self.outcome) = (None, Some(outcome));
        }
        let usual = || app.context.data.root().join("exports").display().to_string();
        let folder = self.folder.get_or_insert_with(usual);
        dialog(ui, msg!("organiser-export"), |ui| {
            Text::body(msg!("organiser-export-text")).colour(theme::MUTED).show(ui);
            let field = Field::new(msg!("organiser-folder-hint"), folder, LONGEST_PATH);
            let entered = field.focused_first().show(ui);
            match self.outcome.clone() {
                Some(Ok(written)) => _ = Text::aside(written).colour(theme::GOOD).show(ui),
                Some(Err(why)) => _ = Text::aside(why).colour(theme::BAD).show(ui),
                None => {}
            }
            let is_ready = self.writing.is_none() && !folder.trim().is_empty();
            let write = Button::new(msg!("organiser-write")).primary().enabled(is_ready);
            let pressed = dialog_buttons(ui, Some(write), Button::new(msg!("window-close")));
            if pressed == Some(Some(())) || (entered && is_ready) {
                let (event, context) = (Arc::clone(event), app.context.clone());
                let folder = path_from(folder.trim());
                self.writing =
                    Some(Job::start(&app.wake, move |_| export(&event, &context, &folder)));
                self.outcome = None;
            }
            (pressed == Some(None)).then_some(None)
        })
    }
}

/// The pages go first, since they know whether the name is another event's.
fn export(event: &Event, context: &Context, folder: &Path) -> Result<Message, Message> {
    let site = folder.join(file_name(event));
    let sheet = site.with_extension("csv");
    let notes = export_site(event, &context.data, context.lang, &site)?;
    export_standings(event, context.lang, &sheet)?;
    let done = msg!("organiser-exported", sheet = &sheet, site = &site.join("index.html"));
    Ok(notes.into_iter().fold(done, |first, next| msg!("roster-lines", first = first, next = next)))
}

/// Such as `2026-03-01-Spring-Open`. Only letters and digits of the event's name are safe everywhere.
fn file_name(event: &Event) -> String {
    let name: String = event.setup().options.event.chars().take(LONGEST_NAME).collect();
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let day = date(event.log().first().map(|entry| entry.at).unwrap_or_default());
    words.fold(day, |name, word| name + "-" + word)
}
