//! The editor's loop: a line in, an edit made, the screen drawn.

mod study;

use std::{mem, ops::ControlFlow, time::Duration};

use super::{
    command::{Command, Page, explain},
    dialogue::{Dialogue, leave_draft},
    screen::{self, Screen},
};
use crate::{
    app::{self, Context},
    documents::{Document, Draft},
    editor::{Autoplay, Editor, Entry, Outcome, Refused},
    game::blokus::Blokus,
    i18n::{Message, msg},
    present::edit::{BoardView, Edit},
    review::Review,
    ui::text::{
        console::{Input, PROMPT, normalise},
        draw::Block,
        picker::{Mistake, Picked, Picker},
    },
};

/// The editor closes, perhaps to play a game.
type Flow = ControlFlow<Option<Blokus>>;

pub struct EditorLoop<'a> {
    context: &'a Context,
    dialogue: Dialogue<'a>,
    document: Document,
    picker: Picker,
    /// Whether the next entry corrects the move at the cursor.
    correcting: bool,
    numbered: bool,
    /// Asked for by the last line, and shown in place of the board.
    page: Option<Page>,
    notices: Vec<Message>,
}

impl From<Refused> for Mistake {
    fn from(refused: Refused) -> Self {
        match refused {
            Refused::Illegal(illegal) => illegal.into(),
            Refused::Because(why) => Self("edit", why),
        }
    }
}

impl<'a> EditorLoop<'a> {
    pub fn new(
        context: &'a Context,
        dialogue: Dialogue<'a>,
        document: Document,
        notices: Vec<Message>,
    ) -> Self {
        let (picker, correcting, numbered, page) = Default::default();
        Self { context, dialogue, document, picker, correcting, numbered, page, notices }
    }

    /// Begins with the review of the game.
    pub fn reviewing(mut self) -> Self {
        if let Err(refused) = self.change(Self::review) {
            self.notices.push(refused.message());
        }
        self
    }

    pub fn run(mut self) -> Option<Blokus> {
        loop {
            self.notices.extend(self.document.keep_draft().err());
            self.draw();
            let line = self.dialogue.console.read_line(PROMPT);
            let can_ask = self.is_interactive() && !self.dialogue.console.is_interrupted();
            let flow = match line {
                Some(line) => self.take(&line),
                None if can_ask => self.obey(Command::Quit),
                None => {
                    if self.document.has_unsaved_work() {
                        self.dialogue.say(&leave_draft(&mut self.document));
                    }
                    return None;
                }
            };
            match flow {
                Ok(Flow::Break(game)) => {
                    self.dialogue.console.print(&Block::default());
                    return game;
                }
                Ok(Flow::Continue(())) => {}
                Err(Mistake(_, why)) if self.is_interactive() => self.notices.push(why),
                Err(Mistake(code, why)) => {
                    let line = format!("refused: {code} {}", self.context.lang.text(&why));
                    self.dialogue.console.print(&Block(vec![line]));
                }
            }
        }
    }

    fn is_interactive(&self) -> bool {
        self.dialogue.console.is_interactive()
    }

    fn editor(&mut self) -> &mut Editor {
        &mut self.document.editor
    }

    fn board(&self) -> BoardView {
        BoardView::of(&self.document.editor, self.correcting)
    }

    fn draw(&mut self) {
        let (lang, notices) = (self.context.lang, mem::take(&mut self.notices));
        let review = Review::kept(self.document.editor.record());
        let verdict = review.verdict(self.document.editor.cursor()).filter(|_| !self.correcting);
        let screen = Screen {
            judgement: verdict.map(|verdict| &verdict.judgement),
            document: &self.document,
            view: self.board(),
            picker: &self.picker,
            correcting: self.correcting,
            numbered: self.numbered,
            notices: &notices,
            lang,
            size: self.dialogue.console.size(),
        };
        let console = &mut *self.dialogue.console;
        match self.page {
            Some(Page::Tree) => console.print(&screen.tree()),
            Some(Page::Header) => console.print(&screen.header()),
            Some(Page::Comment) => console.print(&screen.comment()),
            Some(Page::Printed) => console.print(&notices.iter().map(|it| lang.text(it)).collect()),
            Some(Page::Help) => console.print(&screen::help(lang)),
            None if !console.is_interactive() && self.picker.preview().is_none() => {
                let editor = &self.document.editor;
                let place = editor.record().whereabouts(editor.cursor());
                console.print(&notices.iter().chain([&place]).map(|it| lang.text(it)).collect());
            }
            Some(Page::Board) | None => {
                let (lasting, pinned) = screen.board();
                console.show(&lasting, &pinned);
            }
        }
    }

    fn take(&mut self, line: &str) -> Result<Flow, Mistake> {
        let (words, position) = (normalise(line), self.board().position);
        if self.page.take().is_some_and(|page| page != Page::Board) && words.is_empty() {
            return Ok(Flow::Continue(()));
        }
        let picked = position.turn().and_then(|seat| self.picker.read(&words, &position, seat));
        let command = match picked {
            Some(Picked::Redraw) => return Ok(Flow::Continue(())),
            Some(Picked::Refused(mistake)) => return Err(mistake),
            Some(Picked::Place(code)) => Some(Command::Edit(Edit::Enter(Entry::Place(code)))),
            None => Command::parse(line, position.rules()),
        };
        self.obey(command.ok_or_else(|| Mistake("syntax", explain(line)))?)
    }

    fn obey(&mut self, command: Command) -> Result<Flow, Mistake> {
        let unsaved = |why| Mistake("not-saved", why);
        self.correcting &= !matches!(
            command,
            Command::Hint
                | Command::Analyse(_)
                | Command::Review
                | Command::NextMistake { .. }
                | Command::Recover
                | Command::Autoplay(_)
        );
        match command {
            Command::Show(page) => self.page = Some(page),
            Command::Numbers => self.numbered = !self.numbered,
            Command::Save(path) => {
                let saved = self.dialogue.save(&mut self.document, path.as_deref());
                self.notices.push(saved.map_err(unsaved)?);
            }
            Command::Quit => {
                self.dialogue.settle(&mut self.document).map_err(unsaved)?;
                return Ok(Flow::Break(None));
            }
            Command::Play => {
                let game = self.editor().game_from_here();
                let game = game.ok_or_else(|| Mistake("game-over", msg!("editor-play-over")))?;
                self.dialogue.settle(&mut self.document).map_err(unsaved)?;
                return Ok(Flow::Break(Some(game)));
            }
            Command::Edit(edit) => self.change(|it| it.edit(edit))?,
            Command::Hint => self.change(Self::hint)?,
            Command::Analyse(simulations) => self.change(|it| it.analyse(simulations))?,
            Command::Review => self.change(Self::review)?,
            Command::NextMistake { backwards } => self.change(|it| it.next_mistake(backwards))?,
            Command::Retry => self.change(Self::retry)?,
            Command::Reach(seat) => self.change(|it| it.reach(seat))?,
            Command::Recover => self.change(Self::recover)?,
            Command::Autoplay(pace) => self.change(|it| it.autoplay(pace))?,
        }
        Ok(Flow::Continue(()))
    }

    /// Ends whatever was being entered.
    fn change(&mut self, work: impl FnOnce(&mut Self) -> Outcome) -> Result<(), Refused> {
        self.picker.clear();
        work(self).map(|notices| self.notices.extend(notices))
    }

    fn edit(&mut self, edit: Edit) -> Outcome {
        let edit = match edit.question(&self.document.editor, self.correcting) {
            Some(question) if self.is_interactive() => self.dialogue.correct_or_branch(question),
            _ => edit,
        };
        let correcting = self.correcting || matches!(edit, Edit::Correct(_));
        let outcome = edit.clone().apply(&mut self.document.editor, &mut self.correcting);
        // The squares at fault are marked, and another try is of the same kind.
        if let Edit::Enter(Entry::Place(code)) | Edit::Correct(Some(Entry::Place(code))) = edit
            && matches!(outcome, Err(Refused::Illegal(_)))
            && self.is_interactive()
        {
            self.picker.show(code);
            self.correcting = correcting;
        }
        outcome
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
    fn autoplay(&mut self, pace: Duration) -> Outcome {
        let mut autoplay = Autoplay::start(self.editor(), pace, app::now());
        while let Some(wait) = autoplay.tick(&mut self.document.editor, app::now()) {
            self.notices.extend(self.is_interactive().then(|| msg!("editor-autoplaying")));
            self.draw();
            if self.is_interactive() {
                self.dialogue.console.request(PROMPT);
            }
            if self.dialogue.console.wait(Some(wait)) != Input::Wake {
                break;
            }
        }
        Ok(Vec::new())
    }
}
