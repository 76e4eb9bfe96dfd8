//! Choosing a file to open or to write, in the system's dialog. Where there is none, its path is
//! typed.

use std::{
    env,
    path::{Path, PathBuf},
};

use egui::Ui;
use rfd::FileDialog;

use super::{dropped_file, file_name};
use crate::{
    documents::path_from,
    i18n::{Message, msg},
    ui::window::{
        app_state::AppState,
        job::Job,
        shell::file_dialog::{self, Answer},
        theme,
        widgets::{Button, Field, Text, choice, dialog, dialog_buttons},
    },
};

const READ: [&str; 5] = ["blk", "blksgf", "hexaflip", "sgf", "txt"];
const LONGEST_PATH: usize = 4096;

/// The extensions that a file may have in place of the proposed one: a record's, or a picture's.
fn formats_like(proposal: &Path) -> Vec<(&'static str, Message)> {
    let pictures = vec![
        ("png", msg!("file-dialog-png")),
        ("svg", msg!("study-format-svg")),
        ("gif", msg!("file-dialog-gif")),
    ];
    if pictures.iter().any(|(extension, _)| has_extension(proposal, extension)) {
        return pictures;
    }
    vec![("blk", msg!("study-format-blk")), ("blksgf", msg!("study-format-blksgf"))]
}

fn extensions_like(proposal: &Path) -> Vec<&'static str> {
    formats_like(proposal).into_iter().map(|(extension, _)| extension).collect()
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

pub struct FileChooser {
    title: Message,
    /// The file to write, unless another is named. `None` when a file is to be opened.
    proposal: Option<PathBuf>,
    /// Where the dialog opens, and what a typed name is in.
    folder: PathBuf,
    /// `None` once it is known that the system has no dialog.
    system_dialog: Option<Job<Answer>>,
    typed: String,
    fault: Option<Message>,
}

impl FileChooser {
    pub fn to_open(app: &AppState) -> Self {
        Self::to_open_other(app, msg!("study-open-title"), &READ)
    }

    pub fn to_open_other(app: &AppState, title: Message, extensions: &[&str]) -> Self {
        let dialog = FileDialog::new()
            .add_filter(listed(extensions), extensions)
            .add_filter(app.context.lang.text(&msg!("file-dialog-all")), &["*"]);
        let folder = env::current_dir().ok().or_else(env::home_dir).unwrap_or_default();
        Self::start(app, dialog, title, folder, None)
    }

    pub fn to_save(app: &AppState, proposal: &Path) -> Self {
        let dialog = FileDialog::new().set_file_name(file_name(proposal));
        // On Linux a chosen type would only filter the list, and leave the name's extension as it is.
        let dialog = if cfg!(target_os = "linux") {
            let extensions = extensions_like(proposal);
            dialog.add_filter(listed(&extensions), &extensions)
        } else {
            let mut formats = formats_like(proposal);
            formats.sort_by_key(|(extension, _)| !has_extension(proposal, extension));
            formats.iter().fold(dialog, |dialog, (extension, words)| {
                dialog.add_filter(app.context.lang.text(words), &[extension])
            })
        };
        let folder = proposal.ancestors().find(|it| it.is_dir()).unwrap_or(Path::new("."));
        Self::start(app, dialog, msg!("study-save-as-title"), folder.into(), Some(proposal))
    }

    fn start(
        app: &AppState,
        dialog: FileDialog,
        title: Message,
        folder: PathBuf,
        proposal: Option<&Path>,
    ) -> Self {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        let dialog = dialog.set_title(app.context.lang.text(&title)).set_directory(&folder);
        let show = if proposal.is_some() { FileDialog::save_file } else { FileDialog::pick_file };
        Self {
            title,
            proposal: proposal.map(Path::to_owned),
            folder,
            system_dialog: Some(Job::start(&app.wake, move |_| file_dialog::ask(dialog, show))),
            typed: proposal.map(file_name).unwrap_or_default(),
            fault: None,
        }
    }

    /// `Some(None)` is "Cancel".
    pub fn show(&mut self, ui: &Ui, _: &AppState) -> Option<Option<PathBuf>> {
        match self.system_dialog.as_ref().and_then(Job::poll) {
            Some(Answer::Chosen(path)) => return Some(Some(self.with_extension(path))),
            Some(Answer::Cancelled) => return Some(None),
            Some(Answer::NoDialog) => self.system_dialog = None,
            None => {}
        }
        dialog(ui, self.title.clone(), |ui| {
            if self.system_dialog.is_none() {
                return self.ask_for_path(ui);
            }
            Text::muted(msg!("file-dialog-waiting")).show(ui);
            if let Some(proposal) = &self.proposal {
                let extensions = listed(&extensions_like(proposal));
                Text::aside(msg!("file-dialog-formats", extensions = extensions)).show(ui);
            }
            dialog_buttons(ui, None, Button::cancel()).map(|_| None)
        })
    }

    fn ask_for_path(&mut self, ui: &mut Ui) -> Option<Option<PathBuf>> {
        Text::muted(msg!("file-dialog-missing")).show(ui);
        Text::aside(msg!("file-dialog-folder", path = &self.folder)).rows(2).show(ui);
        let field = Field::new(msg!("study-path-hint"), &mut self.typed, LONGEST_PATH);
        let entered = field.focused_first().show(ui);
        let agree = if let Some(proposal) = &self.proposal {
            self.choose_format(ui, formats_like(proposal));
            msg!("study-save")
        } else if let Some(path) = dropped_file(ui) {
            return Some(Some(path));
        } else {
            msg!("study-open")
        };
        if let Some(fault) = &self.fault {
            Text::aside(fault.clone()).colour(theme::BAD).rows(2).show(ui);
        }
        let filled = !self.typed.trim().is_empty();
        let agree = Button::new(agree).primary().enabled(filled);
        match dialog_buttons(ui, Some(agree), Button::cancel()) {
            Some(None) => Some(None),
            pressed if pressed.is_some() || (entered && filled) => {
                self.typed_path().map_err(|why| self.fault = Some(why)).ok().map(Some)
            }
            _ => None,
        }
    }

    fn choose_format(&mut self, ui: &mut Ui, formats: Vec<(&'static str, Message)>) {
        let typed = self.with_extension(PathBuf::from(&self.typed));
        let mut extension = typed.extension().and_then(|it| it.to_str()).unwrap_or_default();
        if choice(ui, &mut extension, formats) {
            self.typed = typed.with_extension(extension).display().to_string();
        }
    }

    fn typed_path(&self) -> Result<PathBuf, Message> {
        let path = self.folder.join(path_from(self.typed.trim()));
        if path.is_dir() {
            Err(msg!("file-dialog-is-folder", path = &path))
        } else if self.proposal.is_none() && !path.exists() {
            Err(msg!("record-missing", path = &path))
        } else {
            Ok(self.with_extension(path))
        }
    }

    /// A name to write that has no extension gets the proposed one.
    fn with_extension(&self, path: PathBuf) -> PathBuf {
        match self.proposal.as_deref().and_then(Path::extension) {
            Some(proposed) if path.extension().is_none() => path.with_extension(proposed),
            _ => path,
        }
    }
}

fn listed(extensions: &[&str]) -> String {
    format!(".{}", extensions.join(", ."))
}
