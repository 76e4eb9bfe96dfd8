//! Carrying out the commands that move the cursor or edit the record.

use std::time::Duration;

use super::EditorLoop;
use crate::{
    app,
    documents::{Document, Draft},
    editor::{Autoplay, Entry, Outcome, Refused},
    i18n::msg,
    present::edit::Edit,
    ui::text::{
        console::{Input, PROMPT},
        records::{
            advice,
            command::{Change, Page},
            prospects,
        },
    },
};

impl EditorLoop<'_> {
    pub(super) fn change(&mut self, change: Change) -> Outcome {
        self.fixing &= matches!(change, Change::Edit(_));
        match change {
            Change::Edit(edit) => self.edit(edit),
            Change::Hint => {
                let (best, list) = advice::hint(&self.editor().position())
                    .ok_or_else(|| msg!("illegal-game-over"))?;
                self.picker.show(best);
                Ok(vec![list])
            }
            Change::Analyse(simulations) => self.analyse(simulations),
            Change::Recover => self.recover(),
            Change::Autoplay(pace) => {
                self.autoplay(pace);
                Ok(Vec::new())
            }
        }
    }

    fn edit(&mut self, edit: Edit) -> Outcome {
        let fixing = self.fixing || matches!(edit, Edit::Correct(_));
        let outcome = edit.clone().apply(&mut self.document.editor, &mut self.fixing);
        // The squares at fault are marked, and another try is of the same kind.
        if let Edit::Enter(Entry::Place(code)) | Edit::Correct(Some(Entry::Place(code))) = edit
            && matches!(outcome, Err(Refused::Illegal(_)))
            && self.is_interactive()
        {
            self.picker.show(code);
            self.fixing = fixing;
        }
        outcome
    }

    fn analyse(&mut self, simulations: u32) -> Outcome {
        let (editor, lang) = (&mut self.document.editor, self.context.lang);
        let analysis = advice::analyse(&mut self.dialogue, editor.record(), simulations);
        analysis.0.first().ok_or_else(|| msg!("editor-nothing-analysed"))?;
        self.dialogue.console.print(&prospects::report(editor.record(), &analysis.0, lang));
        self.page = Some(Page::Analysis);
        editor.annotate(|record| analysis.annotate(record, lang))
    }

    fn recover(&mut self) -> Outcome {
        let (drafts, warnings) = Draft::abandoned(&self.context.data);
        let none = || warnings.first().cloned().unwrap_or_else(|| msg!("editor-no-draft"));
        let draft = drafts.into_iter().next().ok_or_else(none)?;
        self.dialogue.settle(&mut self.document)?;
        self.document = Document::recover(&self.context.data, draft);
        Ok(warnings)
    }

    /// At a terminal, Enter stops it.
    fn autoplay(&mut self, pace: Duration) {
        let mut autoplay = Autoplay::start(self.editor(), pace, app::now());
        while let Some(wait) = autoplay.tick(&mut self.document.editor, app::now()) {
            self.notices.extend(self.is_interactive().then(|| msg!("editor-autoplaying")));
            self.draw();
            if self.is_interactive() {
                self.dialogue.console.request(PROMPT);
            }
            if self.dialogue.console.wait(Some(wait)) != Input::Wake {
                return;
            }
        }
    }
}
