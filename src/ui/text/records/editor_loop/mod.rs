//! The editor's loop: a line in, an edit made, the screen drawn.

mod changes;

use std::{mem, ops::ControlFlow};

use super::{
    command::{Change, Command, Page, explain},
    dialogue::{Dialogue, leave_draft},
    screen::{self, Screen},
};
use crate::{
    app::Context,
    documents::Document,
    editor::{Editor, Entry, Refused},
    game::blokus::Blokus,
    i18n::{Message, msg},
    present::edit::{BoardView, Edit},
    ui::text::{
        console::{PROMPT, normalise},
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
    fixing: bool,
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
        let picker = Picker::default();
        Self {
            context,
            dialogue,
            document,
            picker,
            fixing: false,
            numbered: false,
            page: None,
            notices,
        }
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
                    self.tell_script(format!("refused: {code} {}", self.context.lang.text(&why)))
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
        BoardView::of(&self.document.editor, self.fixing)
    }

    /// On one row, however long.
    fn tell_script(&mut self, line: String) {
        self.dialogue.console.print(&Block(vec![line]));
    }

    fn draw(&mut self) {
        let (lang, notices) = (self.context.lang, mem::take(&mut self.notices));
        let screen = Screen {
            document: &self.document,
            view: self.board(),
            picker: &self.picker,
            fixing: self.fixing,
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
            Some(Page::Analysis) => {
                console.print(&notices.iter().map(|it| lang.text(it)).collect())
            }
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
            Some(Picked::Place(code)) => {
                Some(Command::Change(Change::Edit(Edit::Enter(Entry::Place(code)))))
            }
            None => Command::parse(line, position.rules()),
        };
        self.obey(command.ok_or_else(|| Mistake("syntax", explain(line)))?)
    }

    fn obey(&mut self, command: Command) -> Result<Flow, Mistake> {
        let unsaved = |why| Mistake("not-saved", why);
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
            Command::Change(change) => {
                self.picker.clear();
                let notices = self.change(change)?;
                self.notices.extend(notices);
            }
        }
        Ok(Flow::Continue(()))
    }
}
