//! Saving, and leaving the editor.

use std::path::PathBuf;

use egui::Ui;

use super::{
    super::{
        file_chooser::FileChooser,
        opener::{Opener, Wanted},
    },
    Study,
    dialogs::Dialog,
};
use crate::{
    documents::{Consent, NotSaved},
    i18n::msg,
    ui::window::{
        app_state::{AppState, Go},
        screens::play_from,
        theme,
    },
};

/// What happens once the work is saved or given up.
#[derive(Clone)]
pub enum Then {
    Stay,
    Close,
    Quit,
    Play,
    Open(PathBuf),
}

impl Study {
    pub(super) fn save(
        &mut self,
        ui: &Ui,
        app: &mut AppState,
        path: Option<PathBuf>,
        consent: Consent,
        then: Then,
    ) {
        let saved = match &path {
            Some(path) => self.document.save_as(path, consent),
            None => self.document.save(consent),
        };
        match saved {
            Ok(message) => {
                self.news.tell(ui, message, theme::GOOD);
                match then {
                    Then::Stay => {}
                    // Only a picture was written.
                    _ if self.document.has_unsaved_work() => {
                        self.dialog = Some(Dialog::Unsaved(then))
                    }
                    _ => self.go_on(app, then),
                }
            }
            Err(NotSaved::Concerns(all)) => self.dialog = Some(Dialog::Concerns(all, path, then)),
            Err(NotSaved::Failed(why)) => app.alert(why),
        }
    }

    pub(super) fn ask_for_file(&mut self, app: &AppState, extension: Option<&str>, then: Then) {
        let mut proposal = self.document.save_path();
        extension.into_iter().for_each(|extension| _ = proposal.set_extension(extension));
        self.dialog = Some(Dialog::File(FileChooser::to_save(app, &proposal), then));
    }

    pub(super) fn go_on(&mut self, app: &mut AppState, then: Then) {
        let go = match then {
            Then::Stay => return,
            Then::Close => Go::Back,
            Then::Quit => Go::Quit,
            Then::Open(path) => Go::Instead(Box::new(Opener::new(app, Wanted::File(path)))),
            Then::Play => match self.editor().game_from_here() {
                Some(game) => Go::Instead(play_from(game)),
                None => return app.alert(msg!("editor-play-over")),
            },
        };
        app.go(go);
    }
}
