//! Carrying out commands.

use egui::{Color32, Ui};

use super::{
    Study, arranger::Arranger, command::Command, dialogs::Dialog, header::HeaderForm, plan::Tab,
};
use crate::{
    app,
    editor::{Autoplay, Go, Outcome},
    i18n::{Message, msg},
    present::edit::Edit,
    ui::window::{
        app_state::AppState,
        practice, theme,
        widgets::{News, Text, joined},
    },
};

impl Study {
    pub(super) fn obey(&mut self, ui: &Ui, app: &mut AppState, command: Command) {
        self.commit_typing();
        self.is_unprotected = false;
        match command {
            Command::KeepComment => {}
            Command::Numbers => self.numbered = !self.numbered,
            Command::TurnBoard => self.view = self.view.turned(),
            Command::Show(tab) => self.show_tab(tab),
            Command::Live => self.coach.is_live = !self.coach.is_live,
            Command::Map => self.coach.shows_map = !self.coach.shows_map,
            Command::Review if self.coach.is_running() && self.tab.is_review() => self.coach.stop(),
            Command::Review => self.begin_review(app),
            Command::Autoplay if self.autoplay.is_some() => self.autoplay = None,
            command => {
                self.autoplay = None;
                self.obey_at_rest(ui, app, command);
            }
        }
    }

    /// The commands that need the cursor to stay where it is.
    fn obey_at_rest(&mut self, ui: &Ui, app: &mut AppState, command: Command) {
        match command {
            Command::Open(dialog) => self.dialog = Some(*dialog),
            Command::Escape if self.correcting => self.correcting = false,
            Command::Escape => self.dialog = Some(Dialog::Menu),
            Command::Header => {
                self.correcting = false;
                self.header = Some(HeaderForm::new(false));
            }
            Command::BeginComment => self.comment.begin(&self.document.editor),
            Command::Retry => {
                let (editor, review) = (&self.document.editor, self.coach.review());
                if let Err(why) = practice::retry(app, editor.record(), review, editor.cursor()) {
                    self.tell(ui, app, why, theme::BAD);
                }
            }
            Command::HoldBetter => {
                if let Some(mistake) = self.coach.mistake().cloned() {
                    let node = self.editor().cursor();
                    let ply = self.editor().tree().ply(node);
                    self.document.editor.go(Go::Back);
                    self.workbench.hold(mistake.best().placement.code());
                    self.coach.replayed = Some((node, mistake));
                    self.news.tell(ui, msg!("study-better-held", ply = ply), theme::GOOD);
                }
            }
            Command::Edit(ref edit)
                if let Some(question) = edit.question(self.editor(), self.correcting) =>
            {
                self.dialog = Some(Dialog::CorrectOrBranch(question));
                ui.ctx().request_repaint();
            }
            Command::Hold(code) => self.workbench.hold(code),
            Command::Save(path, consent, then) => self.save(ui, app, path, consent, then),
            Command::SaveAs(extension, then) => self.ask_for_file(app, extension, then),
            Command::Leave(then) if self.document.has_unsaved_work() => {
                self.dialog = Some(Dialog::Unsaved(then));
            }
            Command::Leave(then) => self.go_on(app, then),
            Command::GiveUpChanges(then) => {
                self.document.give_up_changes();
                self.go_on(app, then);
            }
            command => {
                (self.news, self.coach.replayed) = (News::default(), None);
                self.comment.end();
                self.workbench.put_back();
                let (notices, ink) = match self.change(app, command) {
                    Ok(notices) => (notices, theme::CAUTION),
                    Err(refused) => (vec![refused.message()], theme::BAD),
                };
                if !notices.is_empty() {
                    self.tell(ui, app, joined(notices), ink);
                }
            }
        }
    }

    /// The commands that move the cursor or edit the record.
    fn change(&mut self, app: &AppState, command: Command) -> Outcome {
        let editor = &mut self.document.editor;
        let edit = match &command {
            Command::Edit(edit) => edit.clone(),
            Command::Correct if !self.correcting => {
                self.tab = Tab::Pieces;
                Edit::Correct(None)
            }
            _ => Edit::Cancel,
        };
        let outcome = edit.apply(editor, &mut self.correcting);
        match command {
            Command::BeginSetUp => {
                self.arranger = Some(Arranger::new(editor.begin_set_up()?));
                outcome
            }
            Command::AddBetterLines => self.coach.annotate(editor, app.context.lang),
            Command::Mistake(mistake) => self.coach.visit(editor, mistake),
            Command::Autoplay => {
                self.autoplay = Some(Autoplay::start(editor, self.pace, app::now()));
                outcome
            }
            // A key that is held down runs into the end of the line, which needs no word.
            Command::Edit(Edit::Go(_)) => Ok(Vec::new()),
            _ => outcome,
        }
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        self.tab = tab;
        self.correcting &= !tab.is_review();
        self.workbench.put_back();
        self.comment.end();
    }

    /// In the bar, or in a dialog if it would be cut short there.
    fn tell(&mut self, ui: &Ui, app: &mut AppState, message: Message, ink: Color32) {
        match Text::aside(message.clone()).layout(ui, ui.max_rect().width() - 80.0).rows.len() {
            1 => self.news.tell(ui, message, ink),
            _ => app.alert(message),
        }
    }
}
