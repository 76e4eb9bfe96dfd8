//! Records in the window: the library, and the editor that `study` shows.

mod browser;
mod library;
mod opener;
mod study;

use std::path::{Path, PathBuf};

use egui::Ui;

pub use self::browser::Browser;
use self::opener::{Opener, Wanted};
use super::{desk::Desk, widgets::has_input};

pub fn open_library(desk: &mut Desk) {
    desk.open(library::Shelf::default());
}

/// Opens a file or a new record, after offering any work on it that was left unsaved.
pub fn edit(desk: &mut Desk, path: Option<&Path>) {
    let wanted = path.map_or(Wanted::DraftOrNew, |path| Wanted::File(path.into()));
    let opener = Opener::new(desk, wanted);
    desk.open(opener);
}

/// Offers the work that an editor left unsaved.
pub fn recover(desk: &mut Desk) {
    let opener = Opener::new(desk, Wanted::Draft);
    desk.open(opener);
}

/// A file that has just been dropped on the window.
pub fn dropped_file(ui: &Ui) -> Option<PathBuf> {
    let path = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
    path.filter(|_| has_input(ui))
}

fn file_name(path: &Path) -> String {
    crate::i18n::printable(&path.file_name().unwrap_or_default().to_string_lossy())
}
