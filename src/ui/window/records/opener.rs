//! The questions on the way to the editor: unsaved work that was found, and a damaged file.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::{replay::ReplayScreen, study::Study};
use crate::{
    app,
    documents::{Document, Draft, LoadError, Replay},
    i18n::{Message, msg},
    record::Record,
    ui::window::{
        app_state::{AppState, Go, Screen},
        blokus::backdrop,
        theme::MARGIN,
        widgets::{Button, ask, cancel},
    },
};

pub enum Wanted {
    New,
    Draft,
    DraftOrNew,
    File(PathBuf),
}

pub struct Opener {
    pub starts_review: bool,
    wanted: Wanted,
    /// Yet to be offered.
    drafts: Vec<Draft>,
    /// What to say of a damaged file, and the part of it that can be read.
    damaged: Option<([Message; 2], Box<Record>)>,
}

impl Opener {
    pub fn new(app: &mut AppState, wanted: Wanted) -> Self {
        let (mut drafts, warnings) = Draft::abandoned(&app.context.data);
        drafts.retain(|draft| match &wanted {
            Wanted::New => false,
            Wanted::Draft | Wanted::DraftOrNew => true,
            Wanted::File(path) => draft.is_of(path),
        });
        if matches!(wanted, Wanted::Draft | Wanted::DraftOrNew) {
            warnings.into_iter().for_each(|warning| app.alert(warning));
        }
        Self { starts_review: false, wanted, drafts, damaged: None }
    }

    fn offer_draft(&mut self, ui: &Ui, app: &AppState) -> Option<Go> {
        let answers = [
            (Button::new(msg!("study-draft-go-on")).primary(), Some(true)),
            (Button::new(msg!("study-draft-later")), None),
            (Button::new(msg!("study-draft-discard")).danger(), Some(false)),
        ];
        let found = [self.drafts.first()?.description()];
        let answer = ask(ui, msg!("study-draft-title"), &found, answers)?;
        let draft = self.drafts.remove(0);
        if answer? {
            return Some(self.study(app, Document::recover(&app.context.data, draft), Vec::new()));
        }
        draft.discard();
        None
    }

    fn offer_salvage(&mut self, ui: &Ui, app: &AppState) -> Option<Go> {
        let answers = [(Button::new(msg!("study-damaged-open")).primary(), Some(())), cancel()];
        let answer = ask(ui, msg!("study-damaged-title"), &self.damaged.as_ref()?.0, answers)?;
        Some(answer.and(self.damaged.take()).map_or(Go::Back, |(_, record)| {
            self.study(app, Document::of_record(&app.context.data, *record), Vec::new())
        }))
    }

    fn open(&mut self, app: &AppState, path: Option<&Path>) -> Result<Option<Go>, Message> {
        let context = &app.context;
        let Some(path) = path.filter(|it| !it.try_exists().is_ok_and(|exists| !exists)) else {
            let new = Document::start(&context.data, context.lang, app::wall_time());
            let new = path.into_iter().try_fold(new, Document::named)?;
            return Ok(Some(Go::Instead(Box::new(Study::new(new, true, Vec::new())))));
        };
        match Document::open(&context.data, path) {
            Ok((document, warnings)) => Ok(Some(self.study(app, document, warnings))),
            Err(LoadError { message, salvage: None }) => {
                let (replay, warnings) = Replay::open(path).ok_or(message)?;
                Ok(Some(Go::Instead(Box::new(ReplayScreen::new(replay, warnings)))))
            }
            Err(LoadError { message, salvage: Some((line, record)) }) => {
                self.damaged = Some(([message, msg!("study-damaged-text", line = line)], record));
                Ok(None)
            }
        }
    }

    fn study(&self, app: &AppState, document: Document, warnings: Vec<Message>) -> Go {
        let mut study = Study::new(document, false, warnings);
        if self.starts_review {
            study.begin_review(app);
        }
        Go::Instead(Box::new(study))
    }
}

impl Screen for Opener {
    fn show(&mut self, ui: &mut Ui, app: &mut AppState) {
        let damaged = self.damaged.as_ref().map(|(_, record)| &**record);
        if let Some(record) = self.drafts.first().map(Draft::record).or(damaged) {
            let area = ui.max_rect().shrink(2.0 * MARGIN);
            backdrop(ui, area, &record.final_position(), &record.colours());
        }
        let next = if !self.drafts.is_empty() {
            self.offer_draft(ui, app)
        } else if self.damaged.is_some() {
            self.offer_salvage(ui, app)
        } else {
            ui.ctx().request_repaint();
            let opened = match &self.wanted {
                Wanted::Draft => Ok(Some(Go::Back)),
                Wanted::New | Wanted::DraftOrNew => self.open(app, None),
                Wanted::File(path) => self.open(app, Some(&path.clone())),
            };
            opened.unwrap_or_else(|why| {
                app.alert(why);
                Some(Go::Back)
            })
        };
        next.into_iter().for_each(|go| app.go(go));
    }
}
