//! Choosing a file to open or to write, from a folder's list or by its path.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use egui::{Align2, Rect, Ui, vec2};

use super::file_name;
use crate::{
    documents::path_from,
    i18n::{Message, msg},
    name::fold,
    ui::window::{
        app_state::AppState,
        job::Job,
        theme,
        widgets::{Button, Field, Icon, List, Text, choice, dialog, dialog_buttons, row},
    },
};

const WRITTEN: [&str; 3] = ["blk", "blksgf", "svg"];
/// A file of another name can still be typed.
const READ: [&str; 4] = ["blk", "blksgf", "sgf", "txt"];
const PARENT: &str = "..";
const LONGEST_PATH: usize = 4096;

struct Item {
    path: PathBuf,
    name: String,
    is_folder: bool,
}

#[derive(Default)]
pub struct FileChooser {
    /// The name to write. `None` when a file is to be opened.
    name: Option<String>,
    /// The dialog's title and the extensions to list, where the file is not a record.
    other_kind: Option<(Message, &'static [&'static str])>,
    folder: PathBuf,
    items: Vec<Item>,
    listing: Option<Job<Result<Vec<Item>, Message>>>,
    list: List,
    typed: String,
    fault: Option<Message>,
}

impl FileChooser {
    pub fn to_open(app: &AppState) -> Self {
        Self::default().in_working_folder(app)
    }

    pub fn to_open_other(
        app: &AppState,
        title: Message,
        extensions: &'static [&'static str],
    ) -> Self {
        Self { other_kind: Some((title, extensions)), ..Self::default() }.in_working_folder(app)
    }

    fn in_working_folder(mut self, app: &AppState) -> Self {
        self.enter(app, &env::current_dir().ok().or_else(env::home_dir).unwrap_or_default());
        self
    }

    pub fn to_save(app: &AppState, proposal: &Path) -> Self {
        let mut chooser = Self { name: Some(file_name(proposal)), ..Self::default() };
        chooser.enter(app, proposal.ancestors().find(|it| it.is_dir()).unwrap_or(proposal));
        chooser
    }

    fn enter(&mut self, app: &AppState, folder: &Path) {
        let name = self.name.take();
        let of_records: &[&str] = if name.is_some() { &WRITTEN } else { &READ };
        let extensions = self.other_kind.as_ref().map_or(of_records, |(_, extensions)| extensions);
        let listed = folder.to_owned();
        *self = Self {
            typed: name.clone().unwrap_or_default(),
            name,
            other_kind: self.other_kind.take(),
            folder: folder.into(),
            listing: Some(Job::start(&app.wake, move |_| items_in(&listed, extensions))),
            ..Self::default()
        };
    }

    /// `Some(None)` is "Cancel".
    pub fn show(&mut self, ui: &Ui, app: &AppState) -> Option<Option<PathBuf>> {
        if let Some(listed) = self.listing.as_ref().and_then(Job::poll) {
            self.listing = None;
            self.items = listed.map_err(|why| self.fault = Some(why)).unwrap_or_default();
        }
        let (title, agree) = match self.name {
            Some(_) => (msg!("study-save-as-title"), msg!("study-save")),
            None => (msg!("study-open-title"), msg!("study-open")),
        };
        let title = self.other_kind.as_ref().map_or(title, |(title, _)| title.clone());
        dialog(ui, title, |ui| {
            if self.list.steer(ui, self.items.len()) {
                self.typed = self.selected().map(|it| it.name.clone()).unwrap_or_default();
            }
            row(ui, 28.0, |ui| self.places(ui, app));
            let clicked = self.files(ui);
            let field = Field::new(msg!("study-path-hint"), &mut self.typed, LONGEST_PATH);
            let entered = field.focused_first().show(ui);
            if self.name.is_some() {
                self.formats(ui);
            }
            if let Some(fault) = &self.fault {
                Text::aside(fault.clone()).colour(theme::BAD).rows(2).show(ui);
            }
            let filled = !self.typed.trim().is_empty();
            let agree = Button::new(agree).primary().enabled(filled);
            match dialog_buttons(ui, Some(agree), Button::cancel()) {
                Some(None) => Some(None),
                pressed if pressed.is_some() || clicked || (entered && filled) => {
                    self.take_typed(app).map(Some)
                }
                _ => None,
            }
        })
    }

    fn selected(&self) -> Option<&Item> {
        self.items.get(self.list.selected?)
    }

    fn places(&mut self, ui: &mut Ui, app: &AppState) {
        let library = Some(app.context.data.records()).filter(|it| it.is_dir());
        for (words, folder) in
            [(msg!("study-home"), env::home_dir()), (msg!("study-records"), library)]
        {
            if let Some(folder) = folder.filter(|_| Button::new(words).size(0.0, 28.0).show(ui)) {
                self.enter(app, &folder);
            }
        }
        Text::aside(msg!("window-path", path = &self.folder)).rows(2).show(ui);
    }

    /// Returns whether a click has chosen what is now typed.
    fn files(&mut self, ui: &mut Ui) -> bool {
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), 218.0));
        ui.painter().rect_filled(area, theme::ROUND, theme::WELL);
        let paint = |ui: &Ui, rect: Rect, index: usize| {
            let Item { name, is_folder, .. } = &self.items[index];
            if *is_folder {
                let icon = if name == PARENT { Icon::Up } else { Icon::Folder };
                icon.paint(ui.painter(), rect.left_center() + vec2(18.0, 0.0), theme::MUTED);
            }
            let words = Text::body(name.clone()).size(theme::BODY - 1.0).rows(1);
            words.put(ui, rect.shrink2(vec2(36.0, 0.0)), Align2::LEFT_CENTER);
        };
        let clicked = self.list.show(ui, area.shrink(4.0), (self.items.len(), 30.0), paint);
        let Some(item) = clicked.and_then(|index| self.items.get(index)) else { return false };
        let typed = std::mem::replace(&mut self.typed, item.name.clone());
        if item.is_folder && self.name.is_some() && Path::new(&typed).extension().is_some() {
            self.name = Some(typed);
        }
        item.is_folder || self.name.is_none()
    }

    fn formats(&mut self, ui: &mut Ui) {
        let typed = PathBuf::from(&self.typed);
        let proposed = self.name.as_ref().and_then(|name| Path::new(name).extension());
        let mut extension =
            typed.extension().or(proposed).and_then(|it| it.to_str()).unwrap_or_default();
        let words =
            [msg!("study-format-blk"), msg!("study-format-blksgf"), msg!("study-format-svg")];
        if choice(ui, &mut extension, WRITTEN.into_iter().zip(words)) {
            self.typed = typed.with_extension(extension).display().to_string();
        }
    }

    /// Goes into a folder, or gives a file.
    fn take_typed(&mut self, app: &AppState) -> Option<PathBuf> {
        // The list's name for a file may not be quite its own.
        let listed = self.items.iter().find(|it| it.name == self.typed).map(|it| it.path.clone());
        let mut path = listed.unwrap_or_else(|| self.folder.join(path_from(self.typed.trim())));
        if path.is_dir() {
            self.enter(app, &path);
            return None;
        }
        match &self.name {
            Some(name) if path.extension().is_none() => {
                path.set_extension(Path::new(name).extension().unwrap_or_default());
            }
            None if !path.exists() => {
                self.fault = Some(msg!("record-missing", path = &path));
                return None;
            }
            _ => {}
        }
        Some(path)
    }
}

/// The way up, the folders, and then the files.
fn items_in(folder: &Path, extensions: &[&str]) -> Result<Vec<Item>, Message> {
    let entries = fs::read_dir(folder)
        .map_err(|cause| msg!("record-unreadable", path = folder, cause = cause))?;
    let item = |path: PathBuf| Item { name: file_name(&path), is_folder: path.is_dir(), path };
    let is_listed = |item: &Item| {
        let extension = item.path.extension().unwrap_or_default();
        !item.name.starts_with('.')
            && (item.is_folder || extensions.iter().any(|it| extension.eq_ignore_ascii_case(it)))
    };
    let mut items: Vec<_> = entries.flatten().map(|it| item(it.path())).filter(is_listed).collect();
    items.sort_by_cached_key(|item| (!item.is_folder, fold(&item.name)));
    let up = folder.parent().map(|it| Item { name: PARENT.into(), ..item(it.into()) });
    Ok(up.into_iter().chain(items).collect())
}
