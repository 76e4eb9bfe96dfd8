//! Carrying out commands.

use egui::{Color32, Ui};

use super::{Study, command::Command, dialogs::Dialog, header::HeaderForm, plan::Tab};
use crate::{
    app,
    editor::{Autoplay, Outcome},
    i18n::{Message, msg},
    ui::window::{
        desk::Desk,
        theme,
        widgets::{News, Text},
    },
};

impl Study {
    pub(super) fn obey(&mut self, ui: &Ui, desk: &mut Desk, command: Command) {
        self.commit_typing();
        self.is_unprotected = false;
        match command {
            Command::KeepComment => {}
            Command::Numbers => self.numbered = !self.numbered,
            Command::TurnBoard => self.view = self.view.turned(),
            Command::Show(tab) => self.show_tab(tab),
            Command::NextTab => self.show_tab(self.tab.next()),
            Command::Analyse => {
                self.show_tab(Tab::Analysis);
                self.analyst.start_or_stop(desk, self.document.editor.record());
            }
            Command::Autoplay if self.autoplay.is_some() => self.autoplay = None,
            command => {
                self.autoplay = None;
                self.obey_at_rest(ui, desk, command);
            }
        }
    }

    /// The commands that need the cursor to stay where it is.
    fn obey_at_rest(&mut self, ui: &Ui, desk: &mut Desk, command: Command) {
        match command {
            Command::Open(dialog) => self.dialog = Some(*dialog),
            Command::Escape if self.correcting => self.correcting = false,
            Command::Escape => self.dialog = Some(Dialog::Menu),
            Command::Header => {
                self.correcting = false;
                self.header = Some(HeaderForm::new(false));
            }
            Command::BeginComment => {
                self.tab = Tab::Notes;
                self.comment.begin(&self.document.editor);
            }
            Command::Hold(code) => self.workbench.hold(code),
            Command::Save(path, consent, then) => self.save(ui, desk, path, consent, then),
            Command::SaveAs(extension, then) => self.ask_for_file(desk, extension, then),
            Command::Leave(then) if self.document.has_unsaved_work() => {
                self.dialog = Some(Dialog::Unsaved(then));
            }
            Command::Leave(then) => self.go_on(desk, then),
            Command::GiveUpChanges(then) => {
                self.document.give_up_changes();
                self.go_on(desk, then);
            }
            command => {
                self.news = News::default();
                self.comment.end();
                self.workbench.put_back();
                let (notices, ink) = match self.change(desk, command) {
                    Ok(notices) => (notices, theme::CAUTION),
                    Err(refused) => (vec![refused.message()], theme::BAD),
                };
                let both = |first: Message, second: Message| {
                    msg!("window-and", first = first, second = second)
                };
                notices
                    .into_iter()
                    .reduce(both)
                    .into_iter()
                    .for_each(|it| self.tell(ui, desk, it, ink));
            }
        }
    }

    /// The commands that move the cursor or edit the record.
    fn change(&mut self, desk: &Desk, command: Command) -> Outcome {
        let was_correcting = std::mem::take(&mut self.correcting);
        let editor = &mut self.document.editor;
        let or_else =
            |done: bool, why: Message| if done { Ok(Vec::new()) } else { Err(why.into()) };
        match command {
            Command::Enter(entry) if was_correcting => return editor.correct(entry),
            Command::Enter(entry) => return editor.play(entry),
            Command::Correct if !was_correcting => {
                editor.check_correctable()?;
                (self.correcting, self.tab) = (true, Tab::Pieces);
            }
            Command::Resume(seat) => return editor.resume(seat),
            Command::PutOut(player, reason) => return editor.put_out(player, reason),
            Command::RemoveOut => return editor.remove_out(),
            Command::Undo => return or_else(editor.undo(), msg!("editor-nothing-to-undo")),
            Command::Redo => return or_else(editor.redo(), msg!("editor-nothing-to-redo")),
            Command::Promote => return editor.promote(),
            Command::Raise => return editor.move_up(),
            Command::Lower => return editor.move_down(),
            Command::Delete => return editor.delete(),
            Command::DeleteVariation => return editor.delete_variation(),
            Command::AddBetterLines => return self.analyst.annotate(editor, desk.context.lang),
            Command::CostlyMove { backwards } => {
                return self.analyst.visit_costly(editor, backwards);
            }
            Command::Autoplay => {
                self.autoplay = Some(Autoplay::start(editor, self.pace, app::now()))
            }
            Command::Go(step) => _ = editor.go(step),
            _ => {}
        }
        Ok(Vec::new())
    }

    fn show_tab(&mut self, tab: Tab) {
        self.tab = tab;
        self.comment.end();
    }

    /// In the bar, or in a dialog if it would be cut short there.
    fn tell(&mut self, ui: &Ui, desk: &mut Desk, message: Message, ink: Color32) {
        match Text::aside(message.clone()).layout(ui, ui.max_rect().width() - 80.0).rows.len() {
            1 => self.news.tell(ui, message, ink),
            _ => desk.alert(message),
        }
    }
}
