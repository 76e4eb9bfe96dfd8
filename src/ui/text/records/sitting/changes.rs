//! Carrying out the commands that move the cursor or edit the record.

use std::time::Duration;

use super::Sitting;
use crate::{
    app,
    documents::{Document, Draft},
    editor::{Autoplay, Entry, Field, Go, Outcome, Refused},
    i18n::{Message, msg},
    record::Time,
    ui::text::{
        console::{Input, PROMPT, normalise},
        records::{
            advice,
            command::{Change, Page},
            prospects,
        },
    },
};

impl Sitting<'_> {
    pub(super) fn change(&mut self, change: Change, was_fixing: bool) -> Outcome {
        let editor = &mut self.document.editor;
        let done = |succeeded: bool, why: Message| {
            if succeeded { Ok(Vec::new()) } else { Err(why.into()) }
        };
        match change {
            Change::Go(step) => done(editor.go(step), msg!("editor-no-further")),
            Change::Choose(number) => {
                let choice = editor.choices().get(number.wrapping_sub(1)).copied();
                done(
                    choice.is_some_and(|it| editor.go(Go::Node(it))),
                    msg!("editor-no-such-choice"),
                )
            }
            Change::Enter(entry) => self.enter(entry, was_fixing),
            Change::Fix(Some(entry)) => self.enter(entry, true),
            Change::Fix(None) => {
                editor.check_correctable()?;
                self.fixing = true;
                Ok(Vec::new())
            }
            Change::Resume(seat) => editor.resume(seat),
            Change::Out(player, reason) => editor.put_out(player, reason),
            Change::RemoveOut => editor.remove_out(),
            Change::Undo => done(editor.undo(), msg!("editor-nothing-to-undo")),
            Change::Redo => done(editor.redo(), msg!("editor-nothing-to-redo")),
            Change::Promote => editor.promote(),
            Change::Raise => editor.move_up(),
            Change::Lower => editor.move_down(),
            Change::Delete => editor.delete(),
            Change::DeleteVariation => editor.delete_variation(),
            Change::Set(field @ (Field::Start | Field::End), text) if normalise(&text) == "now" => {
                editor.set_field(field, &Time::from(app::wall_time()).to_string())
            }
            Change::Set(field, text) => editor.set_field(field, &text),
            Change::Colour(seat, colour) => editor.set_colour(seat, colour),
            Change::Rules(rules) => editor.set_rules(rules),
            Change::Hint => {
                let (best, list) =
                    advice::hint(&editor.position()).ok_or_else(|| msg!("illegal-game-over"))?;
                self.picker.show(best);
                Ok(vec![list])
            }
            Change::Analyse(simulations) => self.analyse(simulations),
            Change::Recover => self.recover(),
            Change::Comment(text) => {
                editor.set_comment(&text);
                Ok(Vec::new())
            }
            Change::AddComment(line) => {
                editor.set_comment(&format!("{}\n{line}", editor.comment()));
                Ok(Vec::new())
            }
            Change::Autoplay(pace) => {
                self.autoplay(pace);
                Ok(Vec::new())
            }
            Change::Cancel => Ok(Vec::new()),
        }
    }

    fn enter(&mut self, entry: Entry, fixing: bool) -> Outcome {
        let outcome = if fixing { self.editor().correct(entry) } else { self.editor().play(entry) };
        // The squares at fault are marked, and another try is of the same kind.
        if let (Err(Refused::Illegal(_)), Entry::Place(code), true) =
            (&outcome, entry, self.is_interactive())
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
        editor.annotate(&analysis, lang)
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
