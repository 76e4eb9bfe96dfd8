//! Opening, saving and closing a document: the parts that ask questions.

use std::path::{Path, PathBuf};

use super::editor_loop::EditorLoop;
use crate::{
    app::{self, Context},
    documents::{Consent, Document, Draft, LoadError, NotSaved},
    game::blokus::Blokus,
    i18n::{Lang, Message, msg},
    present::edit::{CorrectOrBranch, Edit},
    ui::text::{
        console::{Console, PROMPT, normalise},
        words::parse_yes_or_no,
    },
};

/// Edits a file, or a new record. Returns a game if "Play from here" was chosen.
pub fn edit(
    context: &Context,
    console: &mut Console,
    path: Option<PathBuf>,
) -> Result<Option<Blokus>, Message> {
    Ok(editor_of(context, console, path)?.run())
}

/// Like [`edit`], and begins with the computer's review.
pub fn review_game(
    context: &Context,
    console: &mut Console,
    path: Option<PathBuf>,
) -> Result<Option<Blokus>, Message> {
    Ok(editor_of(context, console, path)?.reviewing().run())
}

fn editor_of<'a>(
    context: &'a Context,
    console: &'a mut Console,
    path: Option<PathBuf>,
) -> Result<EditorLoop<'a>, Message> {
    let mut dialogue = Dialogue { console, lang: context.lang };
    let (draft, mut notices) = dialogue.offer_drafts(context, path.as_deref());
    let document = match (draft, path) {
        (Some(draft), _) => Document::recover(&context.data, draft),
        (None, None) => Document::start(&context.data, context.lang, app::wall_time()),
        (None, Some(path)) => dialogue.open(context, &path, &mut notices)?,
    };
    Ok(EditorLoop::new(context, dialogue, document, notices))
}

pub struct Dialogue<'a> {
    pub console: &'a mut Console,
    pub lang: Lang,
}

impl Dialogue<'_> {
    pub fn say(&mut self, message: &Message) {
        self.console.say(&self.lang.text(message));
    }

    /// `None` at the end of input, and `Some(None)` for "cancel". A script is told `name` in place
    /// of the question.
    fn ask(&mut self, name: &str, question: &Message) -> Option<Option<bool>> {
        loop {
            match self.console.is_interactive() {
                true => self.say(question),
                false => self.console.say(&format!("prompt: {name}")),
            }
            match normalise(&self.console.read_line(PROMPT)?).as_str() {
                line if let Some(yes) = parse_yes_or_no(line) => return Some(Some(yes)),
                "" | "x" | "cancel" => return Some(None),
                // A script that did not expect the question must not answer it by accident later.
                _ if !self.console.is_interactive() => return None,
                _ => {}
            }
        }
    }

    /// The edit that the person means.
    pub fn correct_or_branch(&mut self, question: CorrectOrBranch) -> Edit {
        match self.ask("slip", &msg!("editor-ask-slip", text = question.text)).flatten() {
            Some(true) => question.correct,
            Some(false) => question.branch,
            None => Edit::Cancel,
        }
    }

    /// A script is only told of drafts, since it cannot know whether the question will come.
    fn offer_drafts(
        &mut self,
        context: &Context,
        path: Option<&Path>,
    ) -> (Option<Draft>, Vec<Message>) {
        let (drafts, mut notices) = Draft::abandoned(&context.data);
        for draft in drafts {
            if !self.console.is_interactive() || path.is_some_and(|path| !draft.is_of(path)) {
                notices.push(msg!("editor-draft-waiting", found = draft.description()));
                continue;
            }
            match self.ask("recover", &msg!("editor-ask-recover", found = draft.description())) {
                Some(Some(true)) => return (Some(draft), notices),
                Some(Some(false)) => draft.discard(),
                Some(None) => {}
                None => break,
            }
        }
        (None, notices)
    }

    fn open(
        &mut self,
        context: &Context,
        path: &Path,
        notices: &mut Vec<Message>,
    ) -> Result<Document, Message> {
        if path.try_exists().is_ok_and(|exists| !exists) {
            notices.push(msg!("editor-new-file", path = path));
            return Document::start(&context.data, context.lang, app::wall_time()).named(path);
        }
        match Document::open(&context.data, path) {
            Ok((document, warnings)) => {
                notices.extend(warnings);
                Ok(document)
            }
            Err(LoadError { message, salvage: None }) => Err(message),
            Err(LoadError { message, salvage: Some((line, record)) }) => {
                self.say(&message);
                if self.ask("damaged", &msg!("editor-ask-damaged", line = line)) != Some(Some(true))
                {
                    return Err(message);
                }
                notices.push(msg!("editor-copy-opened", path = path));
                Ok(Document::of_record(&context.data, *record))
            }
        }
    }

    /// Returns what to tell the person, whether it was saved or not.
    pub fn save(
        &mut self,
        document: &mut Document,
        path: Option<&Path>,
    ) -> Result<Message, Message> {
        let mut consent = Consent::NotAsked;
        loop {
            let outcome = match path {
                Some(path) => document.save_as(path, consent),
                None => document.save(consent),
            };
            match outcome {
                Ok(saved) => return Ok(saved),
                Err(NotSaved::Failed(why)) => return Err(why),
                Err(NotSaved::Concerns(concerns)) => concerns.iter().for_each(|it| self.say(it)),
            }
            if self.ask("save", &msg!("editor-ask-save-anyway")) != Some(Some(true)) {
                return Err(msg!("editor-not-saved"));
            }
            consent = Consent::Given;
        }
    }

    /// Settles unsaved work before the document is closed. An error means that it stays open.
    pub fn settle(&mut self, document: &mut Document) -> Result<(), Message> {
        if !document.has_unsaved_work() {
            return Ok(());
        }
        let told =
            match self.ask("unsaved", &msg!("editor-ask-unsaved", path = &document.save_path())) {
                Some(Some(true)) => self.save(document, None)?,
                Some(Some(false)) => {
                    document.give_up_changes();
                    return Ok(());
                }
                Some(None) => return Err(msg!("editor-not-saved")),
                None => leave_draft(document),
            };
        self.say(&told);
        Ok(())
    }
}

/// What to say on leaving without an answer.
pub fn leave_draft(document: &mut Document) -> Message {
    document.finish_draft().err().unwrap_or_else(|| msg!("editor-draft-kept"))
}
