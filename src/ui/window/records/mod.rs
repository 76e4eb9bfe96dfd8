//! Records in the window: the library, the editor that `study` shows, and HexaFlip's replay.

mod file_chooser;
mod library;
mod opener;
mod replay;
mod study;

use std::path::{Path, PathBuf};

use egui::Ui;

pub use self::file_chooser::FileChooser;
use self::opener::{Opener, Wanted};
use super::{app_state::AppState, widgets::has_input};

pub fn open_library(app: &mut AppState) {
    app.open(library::LibraryScreen::default());
}

/// Opens a file or a new record, after offering any work on it that was left unsaved.
pub fn edit(app: &mut AppState, path: Option<&Path>) {
    let wanted = path.map_or(Wanted::DraftOrNew, |path| Wanted::File(path.into()));
    let opener = Opener::new(app, wanted);
    app.open(opener);
}

/// Opens a finished game, and starts its review.
pub fn review(app: &mut AppState, path: &Path) {
    let mut opener = Opener::new(app, Wanted::File(path.into()));
    opener.starts_review = true;
    app.open(opener);
}

/// Offers the work that an editor left unsaved.
pub fn recover(app: &mut AppState) {
    let opener = Opener::new(app, Wanted::Draft);
    app.open(opener);
}

/// A file that has just been dropped on the window.
pub fn dropped_file(ui: &Ui) -> Option<PathBuf> {
    let path = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
    path.filter(|_| has_input(ui))
}

fn file_name(path: &Path) -> String {
    crate::i18n::printable(&path.file_name().unwrap_or_default().to_string_lossy())
}
